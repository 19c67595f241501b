#include "common/bots/autopilot/pockets.h"

void pockets_open(struct pockets *pockets, const struct trail *trail)
{
    size_t size = trail->steps_max * sizeof(cell_t);
    *pockets = (struct pockets){
        .route.cells = xmalloc(size),
        .on_route = marks_create(trail->grid),
        .toured = marks_create(trail->grid),
        .stack = xmalloc(size),
        .tour = xmalloc(size),
    };
}

void pockets_close(struct pockets *pockets)
{
    free(pockets->route.cells);
    free(pockets->on_route.stamps);
    free(pockets->toured.stamps);
    free(pockets->stack);
    free(pockets->tour);
}

static ALWAYS_INLINE cell_t fresh_exit(const struct pockets *pockets, const struct trail *trail,
                                       cell_t from)
{
    for (int way = 0; way < 2; way++) {
        cell_t cell = trail->streets->exits[from][way];
        if (trail_can_enter(trail, cell) && !marks_has(&pockets->on_route, cell) &&
            !marks_has(&pockets->toured, cell))
            return cell;
    }
    return NO_CELL;
}

/* Finds a tour from the head that leads back to `resume`. Returns its size; it is listed from its
 * end. Cells stay marked after a failure, so that open ground is not searched again. */
static int find_tour(struct pockets *pockets, const struct trail *trail, cell_t resume,
                     int size_max)
{
    int depth = 0, size = 0;
    cell_t top = trail_head(trail);
    for (;;) {
        cell_t next = fresh_exit(pockets, trail, top);
        if (next != NO_CELL) {
            if (depth + size >= size_max)
                return 0;
            marks_add(&pockets->toured, next);
            pockets->stack[depth++] = top;
            top = next;
            continue;
        }
        if (!streets_lead(trail->streets, top, resume))
            return 0;
        if (depth == 0)
            return size;
        resume = pockets->tour[size++] = top;
        top = pockets->stack[--depth];
    }
}

void pockets_fill(struct pockets *pockets, struct trail *trail, int from, int to, int size_max)
{
    const struct path *route = &pockets->route;
    int room = trail->steps_max - trail_steps(trail);
    trail_save(trail, from, &pockets->route);
    trail_rewind(trail, from);
    marks_clear(&pockets->on_route);
    marks_clear(&pockets->toured);
    for (int i = 0; i < route->count; i++)
        marks_add(&pockets->on_route, route->cells[i]);

    for (int i = 0; i < route->count; i++) {
        if (from + i < to) {
            int size = find_tour(pockets, trail, route->cells[i], min_int(size_max, room));
            room -= size;
            while (size > 0)
                trail_push(trail, pockets->tour[--size]);
        }
        trail_push(trail, route->cells[i]);
    }
}
