#include "client/explorer/saving.h"

#include "common/base/alloc.h"
#include "common/base/shell_word.h"
#include "common/game/rules.h"
#include "common/maze/map_text.h"
#include "common/os/file.h"

enum {
    MAP_FILE_MODE = 0644
};

char *saving_path(const char *typed)
{
    const char *home = getenv("HOME");
    bool in_home = home && strncmp(typed, "~/", 2) == 0;
    const char *slash = strrchr(typed, '/');
    bool has_extension = strchr(slash ? slash : typed, '.') != NULL;
    return xformat("%s%s%s", in_home ? home : "", typed + in_home, has_extension ? "" : ".txt");
}

/* The most snakes, up to `wanted`, that have room to start on it. */
static int count_slots(const struct maze *maze, int wanted)
{
    struct maze copy = {0};
    struct error cramped;
    maze_copy(&copy, maze);
    while (wanted > 0 && !maze_prepare(&copy, wanted, &cramped))
        wanted--;
    maze_free(&copy);
    return wanted;
}

static void advise(const struct maze *maze, const char *path, struct buffer *message)
{
    int usual = rule_set_at(0)->slots;
    int slots = count_slots(maze, usual);
    if (slots < 2) {
        buffer_printf(message, "Saved as %s, but it is too cramped for two snakes.", path);
        return;
    }
    buffer_append_text(message, "Saved. Play it with: hopsnake play --map ");
    shell_word_quote(message, path);
    if (slots < usual)
        buffer_printf(message, " --slots %d", slots);
}

bool saving_write(const struct study *study, const char *path, struct buffer *message)
{
    struct buffer text = {0};
    struct error error;
    map_text_write(&study->maze, &text);
    bool written = file_replace(path, text.bytes, text.size, MAP_FILE_MODE, &error);
    buffer_free(&text);
    if (written)
        advise(&study->maze, path, message);
    else
        buffer_printf(message, "Not saved: %s", error.text);
    return written;
}
