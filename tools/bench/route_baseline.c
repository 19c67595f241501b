#include "tools/bench/route_baseline.h"

#include <string.h>

#include "common/base/alloc.h"

struct baseline baseline_open(const struct grid *grid)
{
    struct baseline baseline = {
        .size = grid->size,
        .stride = grid->stride,
        .floor = xmalloc(grid->size),
        .unseen = xmalloc(grid->size),
        .hops = xcalloc(grid->size, sizeof *baseline.hops),
        .queue = xcalloc(grid->size, sizeof *baseline.queue),
    };
    for (cell_t cell = 0; cell < grid->size; cell++)
        baseline.floor[cell] = !grid->walls[cell];
    return baseline;
}

void baseline_close(struct baseline *baseline)
{
    free(baseline->floor);
    free(baseline->unseen);
    free(baseline->hops);
    free(baseline->queue);
}

static ALWAYS_INLINE size_t push(uint32_t *queue, size_t tail, uint8_t *unseen, size_t cell)
{
    queue[tail] = (uint32_t)cell;
    tail += unseen[cell];
    unseen[cell] = 0;
    return tail;
}

int baseline_build(struct baseline *baseline, struct cell_list targets, struct cell_list obstacles)
{
    uint8_t *unseen = baseline->unseen;
    uint16_t *hops = baseline->hops;
    uint32_t *queue = baseline->queue;
    size_t stride = baseline->stride;
    size_t tail = 0;
    memcpy(unseen, baseline->floor, baseline->size);
    memset(hops, 0xff, baseline->size * sizeof *hops);
    for (int i = 0; i < obstacles.count; i++)
        unseen[obstacles.cells[i]] = 0;
    for (int i = 0; i < targets.count; i++)
        tail = push(queue, tail, unseen, targets.cells[i]);
    for (size_t head = 0, level = 0; head < tail; level++) {
        for (size_t level_end = tail; head < level_end; head++) {
            size_t cell = queue[head];
            hops[cell] = (uint16_t)level;
            tail = push(queue, tail, unseen, cell - stride);
            tail = push(queue, tail, unseen, cell - 1);
            tail = push(queue, tail, unseen, cell + 1);
            tail = push(queue, tail, unseen, cell + stride);
        }
    }
    return (int)tail;
}
