#include "common/bots/territory.h"

/* One side's part of a fill. */
struct side {
    struct plane front; /* reached on the latest turn */
    struct plane held;
    int length; /* of its longest snake */
    bool spreading;
    struct claim claim;
};

void territory_survey(struct survey *survey, const struct patch *patch, const struct world *world)
{
    *survey = (struct survey){.patch = patch, .world = world, .open = patch->ground};
    FOR_EACH_SNAKE (id, world->alive & ~world->ghosts) {
        const struct snake *snake = &world->snakes[id];
        for (int i = 0; i < snake->length; i++) {
            struct spot spot = patch_spot(patch, &world->grid, snake_segment(snake, i));
            plane_remove(&survey->open, spot);
            survey->bodies |= spot.bit ? snake_bit(id) : 0;
        }
    }
    for (int i = 0; i < world->food_count; i++)
        plane_add(&survey->food, patch_spot(patch, &world->grid, world->food[i]));
    if (world->rules.family != FAMILY_ARENA)
        return;
    for (int row = 1; row <= patch->height; row++)
        survey->food.rows[row] &= ~patch->poor.rows[row];
}

static int count_shared(const struct patch *patch, const struct plane *a, const struct plane *b)
{
    int count = 0;
    for (int row = 1; row <= patch->height; row++) {
        uint64_t shared = a->rows[row] & b->rows[row];
        count += shared ? __builtin_popcountll(shared) : 0;
    }
    return count;
}

/* Opens the cells that tails leave on this turn, and walls in what the arena closes. */
static void pass_turn(const struct survey *survey, struct plane *open, int turn)
{
    const struct world *world = survey->world;
    const struct patch *patch = survey->patch;
    FOR_EACH_SNAKE (id, world->rules.constricts ? 0 : survey->bodies) {
        const struct snake *snake = &world->snakes[id];
        int index = snake->length - turn;
        if (index < 0)
            continue;
        cell_t cell = snake_segment(snake, index);
        if (index > 0 && snake_segment(snake, index - 1) == cell)
            continue;
        struct spot spot = patch_spot(patch, &world->grid, cell);
        open->rows[spot.row] |= spot.bit & patch->ground.rows[spot.row];
    }
    if (world->tick + turn == world->closes_at_tick)
        for (int row = 1; row <= patch->height; row++)
            open->rows[row] &= ~patch->poor.rows[row];
}

/* Moves a side's front one hop into open ground, which it takes. False if there was none. */
static bool spread(const struct survey *survey, struct side *side, struct plane *open, int turn)
{
    const struct patch *patch = survey->patch;
    uint64_t *front = side->front.rows;
    int last_column = patch->width - 1;
    uint64_t reached = 0;
    uint64_t food = 0;
    uint64_t above = patch->wraps_down ? front[patch->height] : 0;
    front[patch->height + 1] = patch->wraps_down ? front[1] : 0;
    for (int row = 1; row <= patch->height; row++) {
        uint64_t here = front[row];
        uint64_t next = above | front[row + 1] | here << 1 | here >> 1;
        if (patch->wraps_across)
            next |= here >> last_column | (here & 1) << last_column;
        next &= open->rows[row];
        open->rows[row] ^= next;
        side->held.rows[row] |= next;
        front[row] = next;
        reached |= next;
        food |= next & survey->food.rows[row];
        above = here;
    }
    if (food)
        side->claim.food_hops = min_int(side->claim.food_hops, turn);
    return reached;
}

/* A side with nowhere new to go may wander over its spare cells until a tail opens a way. */
static void stall(const struct patch *patch, struct side *side, int turn)
{
    int room = count_shared(patch, &side->held, &side->held);
    bool roomy = room > turn + side->length || count_shared(patch, &side->held, &patch->rim);
    side->front = side->held;
    side->spreading = !roomy && room > turn;
    if (!roomy && !side->spreading)
        side->claim.lasts = room;
}

static void advance(const struct survey *survey, struct side *side, struct plane *open, int turn)
{
    if (side->spreading && !spread(survey, side, open, turn))
        stall(survey->patch, side, turn);
}

/* Takes the given first move, whoever else could get there: head-ons are the caller's to judge. */
static void commit(const struct survey *survey, struct side *side, struct plane *open, cell_t cell)
{
    struct spot spot = patch_spot(survey->patch, &survey->world->grid, cell);
    side->front = (struct plane){0};
    plane_add(&side->front, spot);
    plane_add(&side->held, spot);
    plane_remove(open, spot);
    if (plane_has(&survey->food, spot))
        side->claim.food_hops = 1;
}

static void line_up(const struct survey *survey, struct side *side, snake_set snakes)
{
    *side = (struct side){.claim = {.food_hops = NO_ROUTE, .lasts = NO_ROUTE}};
    FOR_EACH_SNAKE (id, snakes) {
        const struct snake *snake = &survey->world->snakes[id];
        struct spot spot = patch_spot(survey->patch, &survey->world->grid, snake->head);
        if (!spot.bit)
            continue;
        plane_add(&side->front, spot);
        side->length = max_int(side->length, snake->length);
        side->spreading = true;
    }
}

static struct claim tally(const struct survey *survey, struct side *side)
{
    const struct patch *patch = survey->patch;
    side->claim.food = count_shared(patch, &side->held, &survey->food);
    side->claim.cells = count_shared(patch, &side->held, &side->held) -
                        count_shared(patch, &side->held, &patch->poor);
    return side->claim;
}

struct territory territory_split(const struct survey *survey, struct race race)
{
    const struct world *world = survey->world;
    struct plane open = survey->open;
    struct side own;
    struct side rivals;
    line_up(survey, &own, snake_bit(race.snake));
    line_up(survey, &rivals, race.rivals);
    struct side *first = own.length > rivals.length ? &own : &rivals;
    struct side *second = first == &own ? &rivals : &own;

    for (int turn = 1; turn <= race.horizon && (own.spreading || rivals.spreading); turn++) {
        pass_turn(survey, &open, turn);
        if (turn == 1 && race.first_move != NO_DIRECTION) {
            cell_t head = world->snakes[race.snake].head;
            commit(survey, &own, &open, world_step(world, head, race.first_move));
            advance(survey, &rivals, &open, turn);
            continue;
        }
        advance(survey, first, &open, turn);
        advance(survey, second, &open, turn);
    }
    return (struct territory){tally(survey, &own), tally(survey, &rivals)};
}
