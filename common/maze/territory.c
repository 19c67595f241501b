#include "common/maze/territory.h"

#include "common/base/alloc.h"

enum {
    DISPUTED = MAZE_STARTS_MAX
};

struct claim {
    uint32_t turn : 24; /* hops from the owner, plus one; 0 if not reached yet */
    uint32_t owner : 8;
};

static void measure(const struct maze *maze, int *territories)
{
    const struct grid *grid = &maze->grid;
    struct claim *claims = xcalloc(grid->size, sizeof *claims);
    cell_t *queue = xmalloc(maze->ground_count * sizeof *queue);
    int count = 0;
    for (; count < maze->start_count; count++) {
        queue[count] = maze->starts[count].cell;
        claims[queue[count]] = (struct claim){1, count};
    }
    for (int i = 0; i < count; i++) {
        struct claim onward = {claims[queue[i]].turn + 1, claims[queue[i]].owner};
        territories[onward.owner]++;
        FOR_EACH_DIRECTION (direction) {
            cell_t next = grid_step(grid, queue[i], direction);
            if (!grid->walls[next] && claims[next].turn == 0)
                claims[queue[count++] = next] = onward;
            else if (claims[next].turn == onward.turn && claims[next].owner != onward.owner)
                claims[next].owner = DISPUTED;
        }
    }
    free(queue);
    free(claims);
}

int territory_balance_percent(const struct maze *maze)
{
    if (maze->start_count < 2)
        return 100;
    int territories[DISPUTED + 1] = {0};
    measure(maze, territories);
    int smallest = maze->ground_count;
    int largest = 1;
    for (int i = 0; i < maze->start_count; i++) {
        smallest = min_int(smallest, territories[i]);
        largest = max_int(largest, territories[i]);
    }
    return 100 * smallest / largest;
}
