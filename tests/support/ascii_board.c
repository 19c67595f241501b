#include "tests/support/ascii_board.h"

struct search {
    char character;
    struct board_point point;
};

bool ascii_board_find(struct pty *pty, char character, struct board_point *point)
{
    int count = 0, y = 0;
    for (const char *row = pty_text(pty); *row; row += strcspn(row, "\n") + 1) {
        const char *left = memchr(row, 'I', strcspn(row, "\n"));
        if (!left)
            continue;
        for (const char *at = left + 1; *at != 'I' && *at != '\n'; at++) {
            if (*at == character) {
                *point = (struct board_point){(int)(at - left - 1) / 2, y};
                count++;
            }
        }
        y++;
    }
    return count == 1;
}

static bool is_found(struct pty *pty, void *context)
{
    struct search *search = context;
    return ascii_board_find(pty, search->character, &search->point);
}

struct board_point ascii_board_await(struct pty *pty, char character)
{
    struct search search = {character};
    pty_wait_until(pty, is_found, &search);
    return search.point;
}

static bool head_is_at(struct pty *pty, void *context)
{
    const struct board_point *wanted = context;
    struct board_point head;
    return ascii_board_find(pty, '@', &head) && head.x == wanted->x && head.y == wanted->y;
}

void ascii_board_await_head(struct pty *pty, struct board_point point)
{
    pty_wait_until(pty, head_is_at, &point);
}
