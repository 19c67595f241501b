/* Map files: any that is accepted must survive being saved, and be playable or say why not. */
#include "common/maze/map_text.h"
#include "tests/fuzz/fuzz.h"

static void check_round_trip(const struct maze *maze)
{
    struct error error;
    struct buffer text = {0};
    struct maze again = {0};
    map_text_write(maze, &text);
    bool read = map_text_read(&again, text.bytes, text.size, &error);
    assert(read && again.grid.width == maze->grid.width && again.grid.size == maze->grid.size);
    assert(memcmp(again.grid.walls, maze->grid.walls, maze->grid.size) == 0);
    maze_free(&again);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct error error;
    struct maze maze = {0};
    if (map_text_read(&maze, bytes, size, &error)) {
        check_round_trip(&maze);
        if (maze_prepare(&maze, (int)(size % 7), &error)) {
            for (int i = 0; i < maze.start_count; i++)
                assert(!maze.grid.walls[maze.starts[i].cell]);
        }
    }
    maze_free(&maze);
    return 0;
}
