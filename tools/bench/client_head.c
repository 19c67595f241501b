#include "tools/bench/client_head.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"

static void move_cursor(struct place *cursor, char command, int first, int second)
{
    if (command == 'H')
        *cursor = (struct place){second - 1, first - 1};
    else if (command == 'G')
        cursor->x = first - 1;
    else if (command == 'd')
        cursor->y = first - 1;
    else if (command == 'A' || command == 'B')
        cursor->y += command == 'A' ? -first : first;
    else if (command == 'C' || command == 'D' || command == 'b')
        cursor->x += command == 'D' ? -first : first;
}

/* Returns its size, or 0 if some of it is still to come. */
static size_t read_sequence(struct place *cursor, const char *text)
{
    size_t size = text[1] == '[' ? 2 + strspn(text + 2, "0123456789;?") : 1 + (text[1] == '(');
    if (!text[size])
        return 0;
    if (text[1] == '[') {
        char *rest = NULL;
        int first = (int)strtol(text + 2, &rest, 10);
        int second = *rest == ';' ? (int)strtol(rest + 1, NULL, 10) : 0;
        move_cursor(cursor, text[size], max_int(1, first), max_int(1, second));
    }
    cursor->y -= text[1] == 'M';
    return size + 1;
}

static void read_character(struct head_tracker *tracker, char character)
{
    struct place *cursor = &tracker->cursor;
    if (character == '@')
        tracker->head = (struct place){cursor->x / 2, cursor->y};
    cursor->x = character == '\r' ? 0 : cursor->x + (character >= ' ') - (character == '\b');
    cursor->y += character == '\n';
}

void head_tracker_read(struct head_tracker *tracker, struct buffer *output)
{
    for (size_t size = 1; size > 0 && tracker->read_size < output->size;) {
        const char *text = buffer_text(output) + tracker->read_size;
        size = *text == '\033' ? read_sequence(&tracker->cursor, text) : 1;
        if (*text != '\033')
            read_character(tracker, *text);
        tracker->read_size += size;
    }
}
