#include "common/route/search.h"

#include <string.h>

#include "common/base/alloc.h"
#include "common/route/unrolled.h"

enum {
    QUEUE_CACHED_CELLS = 4096 /* past this the queue starts again at the front */
};

static void clear(struct search *table)
{
    const struct grid *grid = &table->grid;
    memcpy(table->unseen, table->floor, grid->size);
    memset(table->hops, HOPS_BLOCKED, grid->size * sizeof *table->hops);
    table->settled = false;
    free(table->long_hops);
    table->long_hops = NULL;
    if (!table->wrapped)
        return;
    for (int x = 0; x < grid->width; x++)
        table->hops[grid_cell(grid, x, -1)] = table->hops[grid_cell(grid, x, grid->height)] =
            HOPS_EDGE;
    for (int y = 0; y < grid->height; y++)
        table->hops[grid_cell(grid, -1, y)] = table->hops[grid_cell(grid, grid->width, y)] =
            HOPS_EDGE;
}

void search_set_walls(struct search *table, const struct grid *grid, bool wrapped)
{
    grid_copy(&table->grid, grid);
    table->wrapped = wrapped;
    table->floor = xrealloc(table->floor, grid->size);
    table->unseen = xrealloc(table->unseen, grid->size);
    table->hops = xrealloc(table->hops, grid->size * sizeof *table->hops);
    table->queue = xrealloc(table->queue, grid->size * sizeof *table->queue);
    for (cell_t cell = 0; cell < grid->size; cell++)
        table->floor[cell] = !grid->walls[cell];
    clear(table);
}

/* No branch depends on the walls: every neighbour is written to the queue, which grows by the byte
 * that says whether it was unseen. Returns the queue's new length. */
static ALWAYS_INLINE ptrdiff_t visit_level(const struct search *table, ptrdiff_t head,
                                           ptrdiff_t tail, int16_t entry, bool wrapped)
{
    for (ptrdiff_t end = tail; head < end; head++) {
        ptrdiff_t cell = table->queue[head];
        table->hops[cell] = entry;
        UNROLLED
        FOR_EACH_DIRECTION (direction) {
            ptrdiff_t next = search_step(table, cell, direction, wrapped);
            table->queue[tail] = (cell_t)next;
            tail += table->unseen[next];
            table->unseen[next] = 0;
        }
    }
    return tail;
}

/* Goes on from the first `tail` cells of the queue as far as an entry can count, and leaves there
 * the cells that are next. The table comes by value, so that stores cannot alias it. */
static ALWAYS_INLINE ptrdiff_t flood(struct search table, ptrdiff_t tail, bool wrapped)
{
    ptrdiff_t head = 0;
    for (int hops = 0; head < tail && hops < HOPS_NONE; hops++) {
        ptrdiff_t next_head = tail;
        tail = visit_level(&table, head, tail, (int16_t)hops, wrapped);
        head = next_head;
        if (UNLIKELY(head > QUEUE_CACHED_CELLS || hops == HOPS_NONE - 1)) {
            tail -= head;
            memmove(table.queue, table.queue + head, tail * sizeof *table.queue);
            head = 0;
        }
    }
    return tail - head;
}

static void flood_long_routes(struct search *table, ptrdiff_t tail)
{
    table->long_hops = xmalloc(table->grid.size * sizeof *table->long_hops);
    for (ptrdiff_t head = 0, hops = HOPS_NONE; head < tail; hops++) {
        ptrdiff_t end = tail;
        tail = visit_level(table, head, tail, HOPS_LONG, true);
        for (; head < end; head++)
            table->long_hops[table->queue[head]] = (int32_t)hops;
    }
}

void search_build(struct search *table, struct cell_list targets, struct cell_list obstacles)
{
    clear(table);
    for (int i = 0; i < obstacles.count; i++)
        table->unseen[obstacles.cells[i]] = 0;
    ptrdiff_t queued = 0;
    for (int i = 0; i < targets.count; i++) {
        table->queue[queued] = targets.cells[i];
        queued += table->unseen[targets.cells[i]];
        table->unseen[targets.cells[i]] = 0;
    }
    queued = table->wrapped ? flood(*table, queued, true) : flood(*table, queued, false);
    if (queued > 0)
        flood_long_routes(table, queued);
}

void search_settle(struct search *table)
{
    uint8_t *end = table->unseen + table->grid.size;
    for (uint8_t *at = table->unseen; !table->settled && (at = memchr(at, 1, end - at));) {
        for (; *at; at++) {
            table->hops[at - table->unseen] = HOPS_NONE;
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
    free(table->long_hops);
    free(table->queue);
}
