#include "common/bots/master/lifetimes.h"

#include <string.h>

#include "common/base/alloc.h"
#include "common/bots/processor.h"
#include "common/game/closing.h"

enum {
    STRIDE = PATCH_WIDTH_MAX + 2,
    LIFE_MAX = UINT8_MAX,
    FRESH_TICKS = 32, /* the rest of the table is for the look-ahead */
    SLACK_MAX = 63,
    FRAMES = LIFETIMES_TICKS + CLOSING_STEPS + 1,
};

/* A life for each cell, with a border of zeros. */
struct life_frame {
    uint8_t lives[(PATCH_HEIGHT_MAX + 2) * STRIDE];
};

struct chamber {
    struct spot spots[PATCH_WIDTH_MAX * PATCH_HEIGHT_MAX];
    int size;
};

static int place_of(struct spot spot)
{
    return spot.row * STRIDE + 1 + __builtin_ctzll(spot.bit);
}

/* Leaves the cells that lie on or between loops. */
static void peel_dead_ends(struct plane *plane, int height)
{
    for (uint64_t peeled = 1; peeled;) {
        peeled = 0;
        for (int row = 1; row <= height; row++) {
            uint64_t here = plane->rows[row];
            uint64_t above = plane->rows[row - 1];
            uint64_t below = plane->rows[row + 1];
            uint64_t two_ways = (above & below) | (here << 1 & here >> 1) |
                                ((above | below) & (here << 1 | here >> 1));
            peeled |= here & ~two_ways;
            plane->rows[row] = here & two_ways;
        }
    }
}

static void take_spot(struct chamber *chamber, struct plane *ground, struct spot spot)
{
    if (plane_has(ground, spot)) {
        plane_remove(ground, spot);
        chamber->spots[chamber->size++] = spot;
    }
}

/* Takes out of `ground` all that is connected to a spot. */
static void take_chamber(struct chamber *chamber, struct plane *ground, struct spot first)
{
    chamber->size = 0;
    take_spot(chamber, ground, first);
    for (int i = 0; i < chamber->size; i++) {
        struct spot spot = chamber->spots[i];
        take_spot(chamber, ground, (struct spot){spot.row - 1, spot.bit});
        take_spot(chamber, ground, (struct spot){spot.row + 1, spot.bit});
        take_spot(chamber, ground, (struct spot){spot.row, spot.bit << 1});
        take_spot(chamber, ground, (struct spot){spot.row, spot.bit >> 1});
    }
}

/* The most life that each cell allows between one step and the next. */
static void find_limits(struct life_frame *limits, const struct patch *patch,
                        const struct world *world, int step, int room_needed)
{
    struct plane ground;
    patch_plane_of(patch, closing_area(&world->grid, step), &ground);
    for (int row = 1; row <= patch->height; row++)
        ground.rows[row] &= patch->ground.rows[row];
    struct plane looped = ground;
    peel_dead_ends(&looped, patch->height);

    struct chamber chamber;
    *limits = (struct life_frame){0};
    for (int row = 1; row <= patch->height; row++) {
        while (ground.rows[row]) {
            take_chamber(&chamber, &ground,
                         (struct spot){row, ground.rows[row] & -ground.rows[row]});
            int room = 0;
            bool goes_on = false;
            for (int i = 0; i < chamber.size; i++) {
                room += plane_has(&looped, chamber.spots[i]);
                goes_on |= plane_has(&patch->rim, chamber.spots[i]);
            }
            int lasts = (room + chamber.size + 1) / 2 * LIFE_PER_STEP / world->rules.shrink_ticks;
            int limit = goes_on || room >= room_needed
                            ? LIFE_MAX
                            : step * LIFE_PER_STEP + clamp_int(lasts, 1, LIFE_PER_STEP - 1);
            for (int i = 0; i < chamber.size; i++)
                limits->lives[place_of(chamber.spots[i])] = (uint8_t)limit;
        }
    }
}

static uint8_t longer(uint8_t a, uint8_t b)
{
    return a > b ? a : b;
}

/* One tick back: a head lasts as long as its best neighbour will, and at least `least`. */
static void step_back(uint8_t *restrict lives, const uint8_t *restrict later,
                      const uint8_t *restrict limits, int height, uint8_t least)
{
    for (int row = 1; row <= height + 1 && row <= PATCH_HEIGHT_MAX; row++) {
        for (int x = 0; x < PATCH_WIDTH_MAX; x++) {
            ptrdiff_t at = (ptrdiff_t)row * STRIDE + 1 + x;
            uint8_t life = longer(longer(longer(later[at - 1], later[at + 1]), later[at]),
                                  longer(longer(later[at - STRIDE], later[at + STRIDE]), least));
            lives[at] = life < limits[at] ? life : limits[at];
        }
    }
}

static void fill(struct lifetimes *table, const struct patch *patch, const struct world *world)
{
    const struct rules *rules = &world->rules;
    struct life_frame limits;
    struct life_frame spares[2] = {0};
    const struct life_frame *later = &spares[0];
    int end = table->first_tick + LIFETIMES_TICKS;
    int tick = max_int(rules->turn_cap, end);
    for (int step = closing_steps_by(rules, rules->turn_cap); step >= table->steps; step--) {
        /* How cramped it is right now is for the territory fill to say. */
        find_limits(&limits, patch, world, step, step > table->steps ? table->room_needed : 0);
        int first = step > table->steps ? closing_tick(rules, step) : table->first_tick;
        /* Beyond the table, a slow timetable needs only enough ticks to cross the patch. */
        tick = min_int(tick, max_int(first, end) + LIFETIMES_TICKS);
        for (; tick > first; tick--) {
            struct life_frame *frame = tick <= end ? &table->frames[tick - 1 - table->first_tick]
                                                   : &spares[later == &spares[0]];
            step_back(frame->lives, later->lives, limits.lives, patch->height,
                      (uint8_t)((step + 1) * LIFE_PER_STEP));
            later = frame;
        }
        table->frames[LIFETIMES_TICKS + step] = *later;
    }
}

static const struct life_frame *frame_at(const struct lifetimes *table, int tick)
{
    return &table->frames[min_int(tick - table->first_tick, LIFETIMES_TICKS - 1)];
}

static void mark_lives(struct plane *plane, const struct life_frame *frame, int height, int least,
                       int most)
{
    for (int row = 1; row <= height; row++) {
        uint64_t bits = 0;
        const uint8_t *lives = &frame->lives[row * STRIDE + 1];
        for (int x = 0; x < PATCH_WIDTH_MAX; x++)
            bits |= (uint64_t)((lives[x] >= least) & (lives[x] <= most)) << x;
        plane->rows[row] = bits;
    }
}

static void mark_best_ground(struct lifetimes *table, const struct rules *rules, int height)
{
    for (int ahead = 0; ahead < LIFETIMES_STEPS; ahead++) {
        int step = table->steps + 1 + ahead;
        const struct life_frame *frame =
            frame_at(table, max_int(closing_tick(rules, step), table->first_tick));
        uint8_t best = 1;
        for (int place = 0; place < (height + 1) * STRIDE; place++)
            best = longer(best, frame->lives[place]);
        mark_lives(&table->best[ahead], frame, height, best, best);
        mark_lives(&table->lasting[ahead], frame, height, min_int(best, (step + 2) * LIFE_PER_STEP),
                   best);
    }
}

static bool fits(const struct lifetimes *table, const struct patch *patch, int tick, int steps,
                 int room_needed)
{
    return table->frames && tick >= table->first_tick && tick < table->first_tick + FRESH_TICKS &&
           table->steps == steps && table->left == patch->left && table->top == patch->top &&
           table->room_needed == room_needed &&
           memcmp(&table->ground, &patch->ground, sizeof table->ground) == 0;
}

static void find_refuge(struct lifetimes *table, int height, int life)
{
    int last_step = max_int((life - 1) / LIFE_PER_STEP, table->steps);
    mark_lives(&table->refuge, &table->frames[LIFETIMES_TICKS + last_step], height, life, life);
    patch_routes_aim(&table->to_refuge, &table->refuge);
    table->refuge_life = life;
}

FOR_THIS_PROCESSOR void lifetimes_update(struct lifetimes *table, const struct patch *patch,
                                         const struct world *world, const struct snake *snake)
{
    int steps = closing_steps_by(&world->rules, world->tick);
    int room_needed = min_int(snake->length, world->rules.shrink_ticks) * 9 / 8 + 1;
    if (!fits(table, patch, world->tick, steps, room_needed)) {
        *table = (struct lifetimes){
            .frames = table->frames ? table->frames : xcalloc(FRAMES, sizeof *table->frames),
            .first_tick = world->tick,
            .to_refuge = table->to_refuge,
            .ground = patch->ground,
            .left = patch->left,
            .top = patch->top,
            .steps = steps,
            .room_needed = room_needed,
        };
        fill(table, patch, world);
        mark_best_ground(table, &world->rules, patch->height);
        patch_routes_set_ground(&table->to_refuge, patch, &patch->ground);
    }
    struct spot head = patch_spot(patch, &world->grid, snake->head);
    int life = frame_at(table, world->tick)->lives[place_of(head)];
    if (life != table->refuge_life)
        find_refuge(table, patch->height, life);
}

struct prospect lifetimes_prospect(const struct lifetimes *table, struct spot spot, int tick)
{
    if (!spot.bit)
        return (struct prospect){0};
    int place = place_of(spot);
    struct prospect prospect = {.life = frame_at(table, tick)->lives[place]};
    /* Waiting never lengthens a life, so the slack is found by halves. */
    for (int more = (SLACK_MAX + 1) / 2; more > 0; more /= 2)
        if (frame_at(table, tick + prospect.slack + more)->lives[place] >= prospect.life)
            prospect.slack += more;
    prospect.fallback = frame_at(table, tick + prospect.slack + 1)->lives[place];
    return prospect;
}

void lifetimes_free(struct lifetimes *table)
{
    free(table->frames);
    patch_routes_free(&table->to_refuge);
    *table = (struct lifetimes){0};
}
