/* Where a game's mazes come from: a generator, a built-in map or a map file.
 *
 * Once prepared, a source never changes, so rooms and threads may share one. */
#pragma once

#include "common/maze/maze.h"

enum {
    MAP_FILE_BYTES_MAX = 8 << 20
};

struct maze_source;

/* The names of the generators, then of the built-in maps; NULL past the last. */
const char *maze_source_name_at(int index);

/* `name` is one of those or the path of a file. The size applies to generators alone. */
struct maze_source *maze_source_open(const char *name, int width, int height, struct error *error);

/* The name that its mazes carry; a file's has no folder or extension. */
const char *maze_source_name(const struct maze_source *source);

/* False for a plain open board. */
bool maze_source_has_walls(const struct maze_source *source);

/* Whether each seed gives a different maze. */
bool maze_source_varies(const struct maze_source *source);

/* The walls and marks for a seed, unprepared and the caller's to change. */
void maze_source_build(const struct maze_source *source, uint64_t seed, struct maze *maze);

/* Readies it for games that need `start_count` fair starts, or says why it is too cramped. */
bool maze_source_prepare(struct maze_source *source, int start_count, struct error *error);

/* The prepared maze for a seed: the source's own, or one generated in `scratch`. */
const struct maze *maze_source_draw(const struct maze_source *source, uint64_t seed,
                                    struct maze *scratch);

void maze_source_close(struct maze_source *source);
