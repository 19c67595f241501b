#include "common/bots/autopilot/escape.h"

#include "common/base/rng.h"

enum {
    LOOSE_STEPS = 4, /* the first steps of a way onto the streets may go in any direction */
    STREET_TRIES = 8,
    STREET_VISITS_PER_CELL = 4,
    LOOP_TRIES = 16,
    LOOP_VISITS_PER_CELL = 16,
    VISITS_MIN = 32,
    /* A step's appeal is a whim of up to this... */
    WHIM = 16,
    STREET_APPEAL = 8,   /* ...plus this if it follows a street, on a way onto them... */
    HUGGING_APPEAL = 12, /* ...or this for each wall or body beside it, which wastes least room */
};

/* One depth of a search. */
struct escape_frame {
    cell_t choices[4]; /* still to try, best last */
    int choice_count;
    int astray; /* see trail_steps_astray */
};

struct walk {
    struct escape *escape;
    struct trail *trail;
    struct rng rng;
    bool to_streets;
    int loop_time; /* cells that open after it were body when the walk began, or have been since */
};

void escape_open(struct escape *escape, const struct trail *trail)
{
    escape->frames = xmalloc(trail->steps_max * sizeof *escape->frames);
    escape->avoided = marks_create(trail->grid);
    for (int i = 0; i < 2; i++)
        escape->pair[i].cells = xmalloc(trail->steps_max * sizeof(cell_t));
}

void escape_close(struct escape *escape)
{
    free(escape->frames);
    free(escape->avoided.stamps);
    for (int i = 0; i < 2; i++)
        free(escape->pair[i].cells);
}

static struct walk begin_walk(struct escape *escape, struct trail *trail, bool to_streets)
{
    struct rng rng = rng_seeded(trail_head(trail), trail->length);
    return (struct walk){escape, trail, rng, to_streets, trail_now(trail)};
}

/* How promising a step is; zero if it is not allowed. */
static int appeal(struct walk *walk, cell_t cell, int depth)
{
    const struct trail *trail = walk->trail;
    if (!trail_can_enter(trail, cell) || marks_has(&walk->escape->avoided, cell))
        return 0;
    int chance = 1 + rng_below(&walk->rng, WHIM);
    if (walk->to_streets) {
        bool on_street = streets_lead(trail->streets, trail_head(trail), cell);
        return on_street ? chance + STREET_APPEAL : depth < LOOSE_STEPS ? chance : 0;
    }
    if (trail->opens_at[cell] > walk->loop_time)
        return INT32_MAX;
    FOR_EACH_DIRECTION (direction)
        chance += HUGGING_APPEAL * !trail_can_enter(trail, grid_step(trail->grid, cell, direction));
    return chance;
}

static void list_choices(struct walk *walk, int depth, int astray)
{
    struct escape_frame *frame = &walk->escape->frames[depth];
    int appeals[4];
    frame->choice_count = 0;
    frame->astray = astray;
    FOR_EACH_DIRECTION (direction) {
        cell_t cell = grid_step(walk->trail->grid, trail_head(walk->trail), direction);
        int value = appeal(walk, cell, depth);
        if (value == 0)
            continue;
        int at = frame->choice_count++;
        for (; at > 0 && appeals[at - 1] > value; at--) {
            appeals[at] = appeals[at - 1];
            frame->choices[at] = frame->choices[at - 1];
        }
        appeals[at] = value;
        frame->choices[at] = cell;
    }
}

static int astray_after(const struct trail *trail, int astray, cell_t cell)
{
    if (streets_lead(trail->streets, trail_head(trail), cell))
        return astray - 1;
    return trail->length - (cell != trail->streets->spare);
}

static bool descend(struct walk *walk, int visits)
{
    struct trail *trail = walk->trail;
    int base = trail->count;
    list_choices(walk, 0, walk->to_streets ? trail_steps_astray(trail) : 0);
    while (visits > 0) {
        int depth = trail->count - base;
        struct escape_frame *frame = &walk->escape->frames[depth];
        if (frame->choice_count == 0 || depth + 1 == trail->steps_max) {
            if (depth == 0)
                return false;
            trail_rewind(trail, trail->count - 1);
            continue;
        }
        cell_t cell = frame->choices[--frame->choice_count];
        int astray = walk->to_streets ? astray_after(trail, frame->astray, cell) : 0;
        bool arrives = walk->to_streets ? astray <= 0 : trail->opens_at[cell] > walk->loop_time;
        trail_push(trail, cell);
        if (arrives)
            return true;
        list_choices(walk, depth + 1, astray);
        visits--;
    }
    return false;
}

/* One search, which leaves the trail as it was. */
static bool try_walk(struct walk *walk, struct path *path)
{
    int base = walk->trail->count;
    int per_cell = walk->to_streets ? STREET_VISITS_PER_CELL : LOOP_VISITS_PER_CELL;
    bool found = descend(walk, VISITS_MIN + per_cell * walk->trail->length);
    if (found)
        trail_save(walk->trail, base, path);
    trail_rewind(walk->trail, base);
    return found;
}

static bool walk_avoiding(struct walk walk, cell_t avoided, int tries, struct path *path)
{
    marks_clear(&walk.escape->avoided);
    marks_add(&walk.escape->avoided, avoided);
    for (int i = 0; i < tries; i++) {
        if (try_walk(&walk, path))
            return true;
    }
    return false;
}

/* Food appears on one free cell, so of two ways that share none it can block only one. */
bool escape_is_assured(struct escape *escape, struct trail *trail)
{
    struct walk walk = begin_walk(escape, trail, true);
    const struct path *first = &escape->pair[0];
    for (int i = 0; i < STREET_TRIES; i++) {
        marks_clear(&escape->avoided);
        if (!try_walk(&walk, &escape->pair[0]))
            continue;
        for (int step = 0; step < first->count; step++) {
            if (trail->opens_at[first->cells[step]] <= trail_now(trail))
                marks_add(&escape->avoided, first->cells[step]);
        }
        if (try_walk(&walk, &escape->pair[1]))
            return true;
    }
    return false;
}

bool escape_to_streets(struct escape *escape, struct trail *trail, cell_t food, struct path *path)
{
    if (!escape_is_assured(escape, trail))
        return walk_avoiding(begin_walk(escape, trail, true), food, STREET_TRIES, path);
    const struct path *clear = &escape->pair[marks_has(&escape->avoided, food)];
    path->count = clear->count;
    memcpy(path->cells, clear->cells, clear->count * sizeof *path->cells);
    return true;
}

/* Whether the head has enough free cells to use up until some body beside them opens. A search
 * would take very long to find that it has not. */
static bool has_room_to_wait(struct escape *escape, const struct trail *trail)
{
    struct marks *seen = &escape->avoided;
    cell_t *room = escape->pair[0].cells;
    int count = 0, steps_needed = trail->length;
    marks_clear(seen);
    room[count++] = trail_head(trail);
    for (int i = 0; i < count && count < steps_needed; i++) {
        FOR_EACH_DIRECTION (direction) {
            cell_t cell = grid_step(trail->grid, room[i], direction);
            if (trail->grid->walls[cell] || marks_has(seen, cell))
                continue;
            marks_add(seen, cell);
            int wait = trail->opens_at[cell] - trail_now(trail);
            if (wait > 0)
                steps_needed = min_int(steps_needed, wait);
            else
                room[count++] = cell;
        }
    }
    return count >= steps_needed;
}

static bool seek_loop(struct walk walk, cell_t avoided, int tries, struct path *path)
{
    return has_room_to_wait(walk.escape, walk.trail) && walk_avoiding(walk, avoided, tries, path);
}

bool escape_sees_loop(struct escape *escape, struct trail *trail)
{
    return seek_loop(begin_walk(escape, trail, false), NO_CELL, 1, &escape->pair[0]);
}

bool escape_to_loop(struct escape *escape, struct trail *trail, cell_t avoided, struct path *path)
{
    return seek_loop(begin_walk(escape, trail, false), avoided, LOOP_TRIES, path);
}
