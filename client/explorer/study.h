/* A maze with an entrance and an exit, and the routing table between them. It is what
 * `hopsnake maze` prints and what the explorer shows and edits. */
#pragma once

#include "common/base/buffer.h"
#include "common/maze/source.h"
#include "common/route/routes.h"
#include "common/route/sweep.h"

struct study_end {
    bool given;
    int x, y;
};

/* Zeroed, it asks for a 20x20 `scatter` maze between its corners. */
struct study_request {
    const char *map;
    int width, height;
    bool seeded; /* whether the user chose the seed */
    uint64_t seed;
    struct study_end from, to;
    bool sweep; /* build the table by passes */
};

/* Zeroed, it is ready to open. */
struct study {
    struct maze maze; /* its first mark is the entrance */
    bool generated;   /* from `seed` */
    uint64_t seed;
    struct routes *routes;
    struct sweep sweep;
    bool sweeping; /* the table is the sweep's, however far that has got */

    /* What the table says. */
    int reach; /* cells with a route */
    int hops_max;
    uint8_t *on_path; /* indexed by cell: 1 along the route from the entrance */
};

/* Loads the maze, with an empty table. On failure the study is as it was. */
bool study_open(struct study *study, const struct study_request *request, struct error *error);
void study_close(struct study *study);

static inline cell_t study_entrance(const struct study *study)
{
    return study->maze.marks[0];
}

/* After a change to the walls or ends, call one of these. The first empties the table, for
 * study_sweep to build; the second builds it by the fast method. */
void study_clear(struct study *study);
void study_solve(struct study *study);

/* Makes passes until there have been `passes` more, or `cells` have changed, or it has finished.
 * After study_solve this only counts them. */
void study_sweep(struct study *study, int passes, int cells);

/* As routes_hops and routes_next. */
int study_hops(const struct study *study, cell_t cell);
enum direction study_next(const struct study *study, cell_t cell);

/* The cell after this one, which has a route; NO_CELL after the exit. */
cell_t study_follow(const struct study *study, cell_t cell);

/* 'S' for the entrance, 'X' for the exit, else 0. */
char study_end_mark(const struct study *study, cell_t cell);

/* Columns that hold any hop count with a mark before it. */
int study_cell_columns(const struct study *study);

/* Append a line, without its newline: which maze it is, and what the table says of it. */
void study_title(const struct study *study, struct buffer *text);
void study_verdict(const struct study *study, struct buffer *text);
