#include "client/explorer/saving.h"

#include "common/base/alloc.h"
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

static bool holds_a_duel(const struct maze *maze)
{
    struct maze copy = {0};
    struct error cramped;
    maze_copy(&copy, maze);
    bool holds = maze_prepare(&copy, 2, &cramped);
    maze_free(&copy);
    return holds;
}

bool saving_write(const struct study *study, const char *path, struct buffer *message)
{
    struct buffer text = {0};
    struct error error;
    map_text_write(&study->maze, &text);
    bool written = file_replace(path, text.bytes, text.size, MAP_FILE_MODE, &error);
    buffer_free(&text);
    if (!written)
        buffer_printf(message, "Not saved: %s", error.text);
    else if (holds_a_duel(&study->maze))
        buffer_printf(message, "Saved. Play it with: hopsnake play --map %s", path);
    else
        buffer_printf(message, "Saved as %s, but it is too cramped for two snakes.", path);
    return written;
}
