#include "common/route/search.h"

#include <string.h>

#include "common/base/alloc.h"
#include "common/route/unrolled.h"

void search_set_walls(struct search *table, const struct grid *grid, bool wrapped)
{
    grid_copy(&table->grid, grid);
    table->wrapped = wrapped;
    table->floor = xrealloc(table->floor, grid->size);
    table->unseen = xrealloc(table->unseen, grid->size);
    table->hops = xrealloc(table->hops, grid->size * sizeof *table->hops);
    table->queue = xrealloc(table->queue, grid->size * sizeof *table->queue);
    for (cell_t cell = 0; cell < grid->size; cell++) {
        table->floor[cell] = table->unseen[cell] = !grid->walls[cell];
        table->hops[cell] = wrapped ? HOPS_EDGE : HOPS_WALL;
    }
    for (int y = 0; y < grid->height && wrapped; y++) {
        for (int x = 0; x < grid->width; x++)
            table->hops[grid_cell(grid, x, y)] = HOPS_WALL;
    }
    table->settled = false;
}

/* No branch depends on the walls: every neighbour is written to the queue, which grows by the byte
 * that says whether it was unseen. The table comes by value, so that stores cannot alias it. */
static ALWAYS_INLINE void flood(struct search table, ptrdiff_t tail, bool wrapped)
{
    for (ptrdiff_t head = 0, hops = 0; head < tail; hops++) {
        for (ptrdiff_t level_end = tail; head < level_end; head++) {
            ptrdiff_t cell = table.queue[head];
            table.hops[cell] = (int32_t)hops;
            UNROLLED
            FOR_EACH_DIRECTION (direction) {
                ptrdiff_t next = search_step(&table, cell, direction, wrapped);
                table.queue[tail] = (cell_t)next;
                tail += table.unseen[next];
                table.unseen[next] = 0;
            }
        }
    }
}

void search_build(struct search *table, struct cell_list targets, struct cell_list obstacles)
{
    memcpy(table->unseen, table->floor, table->grid.size);
    table->settled = false;
    for (int i = 0; i < obstacles.count; i++) {
        if (table->unseen[obstacles.cells[i]])
            table->hops[obstacles.cells[i]] = HOPS_OBSTACLE;
        table->unseen[obstacles.cells[i]] = 0;
    }
    int queued = 0;
    for (int i = 0; i < targets.count; i++) {
        table->queue[queued] = targets.cells[i];
        queued += table->unseen[targets.cells[i]];
        table->unseen[targets.cells[i]] = 0;
    }
    if (table->wrapped)
        flood(*table, queued, true);
    else
        flood(*table, queued, false);
}

void search_settle(struct search *table)
{
    uint8_t *end = table->unseen + table->grid.size;
    for (uint8_t *at = table->unseen; !table->settled && (at = memchr(at, 1, end - at));) {
        for (; *at; at++) {
            table->hops[at - table->unseen] = NO_ROUTE;
            *at = 0;
        }
    }
    table->settled = true;
}

void search_free(struct search *table)
{
    grid_free(&table->grid);
    free(table->floor);
    free(table->unseen);
    free(table->hops);
    free(table->queue);
}
