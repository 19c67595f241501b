/* Keeps a large table current at the cost of the entries that change, rather than of the board.
 *
 * First it withdraws the counts that no neighbour backs any more. Then the cells that border those,
 * with freed cells and new targets, spread their counts outward, lowest first. */
#pragma once

#include "common/base/buffer.h"
#include "common/route/search.h"

/* Zeroed, it is ready to be reset. */
struct repair {
    uint8_t *roles;       /* indexed by cell: what the last update asked for */
    struct buffer listed; /* that update's targets, then its obstacles */
    struct buffer seeds, sorted_seeds;
};

/* Forgets the last update, for a table with new walls and this many cells. */
void repair_reset(struct repair *repair, int size);

/* Call it for every update. False if building afresh is quicker, which the caller must then do. */
bool repair_update(struct repair *repair, struct search *table, struct cell_list targets,
                   struct cell_list obstacles);

void repair_free(struct repair *repair);
