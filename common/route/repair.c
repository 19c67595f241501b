#include "common/route/repair.h"

#include "common/base/alloc.h"
#include "common/route/unrolled.h"

enum role {
    ROLE_FREE,
    ROLE_TARGET,
    ROLE_OBSTACLE
};

enum {
    SORT_DIGIT_BITS = 6,
    SORT_DIGITS = 1 << SORT_DIGIT_BITS,
};

/* A cell with a count that its neighbours may not have heard of. */
struct seed {
    int32_t hops;
    cell_t cell;
};

void repair_reset(struct repair *repair, int size)
{
    free(repair->roles);
    repair->roles = xcalloc(size, 1);
    repair->listed.size = 0;
}

static struct cell_list cells_in(const struct buffer *buffer)
{
    return (struct cell_list){(const cell_t *)buffer->bytes, (int)(buffer->size / sizeof(cell_t))};
}

/* The lowest count next to a cell; HOPS_NONE or more if there is none. */
static ALWAYS_INLINE uint32_t lowest_around(const struct search *table, ptrdiff_t cell,
                                            bool wrapped)
{
    uint32_t lowest = UINT32_MAX;
    UNROLLED
    FOR_EACH_DIRECTION (direction) {
        uint32_t hops = (uint16_t)table->hops[search_step(table, cell, direction, wrapped)];
        lowest = hops < lowest ? hops : lowest;
    }
    return lowest;
}

/* Queues the neighbours that have a count, and returns the queue's new length. */
static ALWAYS_INLINE ptrdiff_t suspect_neighbours(const struct search *table, ptrdiff_t cell,
                                                  ptrdiff_t tail, bool wrapped)
{
    UNROLLED
    FOR_EACH_DIRECTION (direction) {
        ptrdiff_t next = search_step(table, cell, direction, wrapped);
        table->queue[tail] = (cell_t)next;
        tail += search_is_count(table->hops[next]);
    }
    return tail;
}

/* Gives a cell its role, if it has another, and queues the cells whose counts are then in doubt. */
static ptrdiff_t take_role(const struct search *table, cell_t cell, enum role role, ptrdiff_t tail)
{
    int16_t *hops = &table->hops[cell];
    enum role was = *hops == HOPS_BLOCKED ? ROLE_OBSTACLE : *hops == 0 ? ROLE_TARGET : ROLE_FREE;
    if (role == was || !table->floor[cell])
        return tail;
    if (role == ROLE_FREE && was == ROLE_OBSTACLE) {
        /* Counting it at once saves the routes that it is about to back. */
        *hops = (int16_t)min_int((int)lowest_around(table, cell, true) + 1, HOPS_NONE);
    } else {
        *hops = role == ROLE_TARGET ? 0 : role == ROLE_OBSTACLE ? HOPS_BLOCKED : HOPS_NONE;
    }
    if (!search_is_count(*hops))
        return suspect_neighbours(table, cell, tail, true);
    table->queue[tail] = cell;
    return tail + 1;
}

/* Works through the queued suspects. One that no lower neighbour backs loses its count, and its
 * neighbours are suspected in turn. The others are gathered at the front of the queue. Returns how
 * many, or -1 on passing `tail_max`. */
static ALWAYS_INLINE ptrdiff_t withdraw(struct search table, ptrdiff_t tail, ptrdiff_t tail_max,
                                        bool wrapped)
{
    ptrdiff_t backed = 0;
    for (ptrdiff_t head = 0; head < tail; head++) {
        ptrdiff_t cell = table.queue[head];
        int16_t hops = table.hops[cell];
        if (!search_is_count(hops))
            continue;
        if (hops == 0 || lowest_around(&table, cell, wrapped) < (uint32_t)hops) {
            table.queue[backed++] = (cell_t)cell;
            continue;
        }
        if (tail > tail_max)
            return -1;
        table.hops[cell] = HOPS_NONE;
        tail = suspect_neighbours(&table, cell, tail, wrapped);
    }
    return backed;
}

static void sort_by_digit(const struct seed *seeds, struct seed *sorted, int count, int lowest,
                          int shift)
{
    int places[SORT_DIGITS] = {0};
    for (int i = 0; i < count; i++)
        places[(seeds[i].hops - lowest) >> shift & (SORT_DIGITS - 1)]++;
    for (int digit = 0, total = 0; digit < SORT_DIGITS; digit++) {
        total += places[digit];
        places[digit] = total - places[digit];
    }
    for (int i = 0; i < count; i++)
        sorted[places[(seeds[i].hops - lowest) >> shift & (SORT_DIGITS - 1)]++] = seeds[i];
}

/* Those of the cells that still have a count, lowest first, and then one with HOPS_NONE. */
static const struct seed *sort_seeds(struct repair *repair, const int16_t *hops,
                                     struct cell_list cells)
{
    size_t size = (cells.count + 1) * sizeof(struct seed);
    struct seed *seeds = (struct seed *)buffer_reserve(&repair->seeds, size);
    struct seed *spare = (struct seed *)buffer_reserve(&repair->sorted_seeds, size);
    int count = 0;
    int lowest = HOPS_NONE;
    int highest = 0;
    for (int i = 0; i < cells.count; i++) {
        struct seed seed = {hops[cells.cells[i]], cells.cells[i]};
        seeds[count] = seed;
        count += seed.hops != HOPS_NONE;
        lowest = min_int(lowest, seed.hops);
        highest = max_int(highest, seed.hops == HOPS_NONE ? 0 : seed.hops);
    }
    for (int shift = 0; count > 1 && (highest - lowest) >> shift; shift += SORT_DIGIT_BITS) {
        sort_by_digit(seeds, spare, count, lowest, shift);
        struct seed *sorted = spare;
        spare = seeds;
        seeds = sorted;
    }
    seeds[count].hops = HOPS_NONE;
    return seeds;
}

static ALWAYS_INLINE ptrdiff_t offer_around(const struct search *table, ptrdiff_t cell,
                                            int16_t offer, ptrdiff_t tail, bool wrapped)
{
    UNROLLED
    FOR_EACH_DIRECTION (direction) {
        ptrdiff_t next = search_step(table, cell, direction, wrapped);
        int16_t hops = table->hops[next];
        int16_t best = hops < offer ? hops : offer;
        table->queue[tail] = (cell_t)next;
        tail += (uint16_t)best < (uint16_t)hops;
        table->hops[next] = best;
    }
    return tail;
}

/* A breadth-first search that each seed joins when it gets to that seed's count. False
 * if a route grows too long for an entry. */
static ALWAYS_INLINE bool spread(struct search table, const struct seed *seed, bool wrapped)
{
    while (seed->hops != HOPS_NONE) {
        ptrdiff_t head = 0;
        ptrdiff_t tail = 0;
        int32_t hops = seed->hops;
        do {
            int16_t offer = (int16_t)(hops + 1);
            if (offer == HOPS_NONE)
                return false;
            ptrdiff_t level_end = tail;
            for (; seed->hops == hops; seed++)
                tail = offer_around(&table, seed->cell, offer, tail, wrapped);
            for (; head < level_end; head++)
                tail = offer_around(&table, table.queue[head], offer, tail, wrapped);
            hops++;
        } while (head < tail);
    }
    return true;
}

static ALWAYS_INLINE bool mend(struct repair *repair, struct search *table, struct cell_list cells,
                               bool wrapped)
{
    ptrdiff_t tail_max = table->grid.size / 2;
    ptrdiff_t tail = 0;
    for (int i = 0; i < cells.count; i++) {
        if (tail > tail_max)
            return false;
        tail = take_role(table, cells.cells[i], repair->roles[cells.cells[i]], tail);
    }
    struct cell_list backed = {table->queue, (int)withdraw(*table, tail, tail_max, wrapped)};
    return backed.count >= 0 && spread(*table, sort_seeds(repair, table->hops, backed), wrapped);
}

static void set_roles(struct repair *repair, struct cell_list cells, enum role role)
{
    for (int i = 0; i < cells.count; i++)
        repair->roles[cells.cells[i]] = role;
}

/* With most targets new, most of the table is. */
static bool keeps_most_targets(const struct repair *repair, struct cell_list targets)
{
    int kept = 0;
    for (int i = 0; i < targets.count; i++)
        kept += repair->roles[targets.cells[i]] == ROLE_TARGET;
    return 2 * kept > targets.count;
}

bool repair_update(struct repair *repair, struct search *table, struct cell_list targets,
                   struct cell_list obstacles)
{
    bool repaired = !table->long_hops && keeps_most_targets(repair, targets);
    size_t old_size = repair->listed.size;
    set_roles(repair, cells_in(&repair->listed), ROLE_FREE);
    set_roles(repair, targets, ROLE_TARGET);
    set_roles(repair, obstacles, ROLE_OBSTACLE);
    buffer_append(&repair->listed, targets.cells, targets.count * sizeof(cell_t));
    buffer_append(&repair->listed, obstacles.cells, obstacles.count * sizeof(cell_t));
    if (repaired) {
        struct cell_list old_and_new = cells_in(&repair->listed);
        search_settle(table);
        repaired = table->wrapped ? mend(repair, table, old_and_new, true)
                                  : mend(repair, table, old_and_new, false);
    }
    buffer_drop_front(&repair->listed, old_size);
    return repaired;
}

void repair_free(struct repair *repair)
{
    free(repair->roles);
    buffer_free(&repair->listed);
    buffer_free(&repair->seeds);
    buffer_free(&repair->sorted_seeds);
}
