#include "common/bots/territory.h"

#include "common/bots/processor.h"

enum {
    TURNS_MAX = 256
};

/* One side's part of a fill. */
struct side {
    struct plane front; /* reached on the latest turn */
    struct plane held;
    int top, bottom;   /* the first and last row that those can be in */
    struct spot start; /* a head */
    int count;         /* of the cells held */
    int length;        /* of its longest snake */
    int stalled_turn;  /* the latest */
    int meals;         /* turns on which it reached food */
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
    for (int i = 0; i < patch->food_count; i++)
        if (world->cells[patch->food[i]] & CELL_FOOD)
            plane_add(&survey->food, patch_spot(patch, &world->grid, patch->food[i]));
}

static int count_held(const struct side *side, const struct plane *plane)
{
    int count = 0;
    for (int row = side->top; row <= side->bottom; row++)
        count += __builtin_popcountll(side->held.rows[row] & plane->rows[row]);
    return count;
}

/* Opens the cells that tails leave on this turn. The meals of one snake hold its tail back. */
static void free_tails(const struct survey *survey, struct plane *open, struct plane *shut,
                       int turn, int eater, int meals)
{
    const struct world *world = survey->world;
    const struct patch *patch = survey->patch;
    FOR_EACH_SNAKE (id, world->rules.constricts ? 0 : survey->bodies) {
        const struct snake *snake = &world->snakes[id];
        int index = snake->length - turn + (id == eater ? meals : 0);
        if (index < 0)
            continue;
        cell_t cell = snake_segment(snake, index);
        if (index > 0 && snake_segment(snake, index - 1) == cell)
            continue;
        struct spot spot = patch_spot(patch, &world->grid, cell);
        open->rows[spot.row] |= spot.bit & shut->rows[spot.row];
        plane_remove(shut, spot);
    }
}

/* What the walls close in on is lost, to those who hold it too. */
static void close_walls(const struct patch *patch, struct side *side, struct plane *open)
{
    for (int row = 1; row <= patch->height; row++) {
        open->rows[row] &= ~patch->poor.rows[row];
        side->front.rows[row] &= ~patch->poor.rows[row];
        side->held.rows[row] &= ~patch->poor.rows[row];
    }
}

/* Moves a side's front one hop into open ground, which it takes. False if there was none. */
static bool spread(const struct survey *survey, struct side *side, struct plane *open, int turn)
{
    const struct patch *patch = survey->patch;
    uint64_t *front = side->front.rows;
    uint64_t last_column = patch->wraps_across ? (uint64_t)1 << (patch->width - 1) : 0;
    uint64_t food = 0;
    uint64_t above = patch->wraps_down ? front[patch->height] : 0;
    front[patch->height + 1] = patch->wraps_down ? front[1] : 0;
    int top = side->top -= side->top > 1;
    int bottom = side->bottom += side->bottom < patch->height;
    int reached = 0;
    for (int row = top; row <= bottom; row++) {
        uint64_t here = front[row];
        uint64_t next = above | front[row + 1] | here << 1 | here >> 1;
        if (UNLIKELY(last_column))
            next |= (here >= last_column) | (here & 1) * last_column;
        next &= open->rows[row];
        open->rows[row] ^= next;
        side->held.rows[row] |= next;
        front[row] = next;
        reached += __builtin_popcountll(next);
        food |= next & survey->food.rows[row];
        above = here;
    }
    if (food)
        side->claim.food_hops = min_int(side->claim.food_hops, turn);
    side->meals += food != 0;
    side->count += reached;
    return reached;
}

/* The cells held that are part of a 2x2 square. In all others, a snake can only go on or back. */
static int count_wide(const struct side *side)
{
    int count = 0;
    uint64_t above = 0;
    for (int row = side->top; row <= side->bottom; row++) {
        uint64_t pairs = side->held.rows[row] & side->held.rows[row + 1];
        uint64_t corners = pairs & pairs >> 1;
        count += __builtin_popcountll(above | corners | corners << 1);
        above = corners | corners << 1;
    }
    return count;
}

/* A side with nowhere new to go may wander over its wide ground until a tail opens a way. One that
 * has come round to where it began can go round again for ever. */
static void stall(const struct patch *patch, struct side *side, int turn)
{
    int spare = count_wide(side) - turn + 1;
    bool roomy = spare > side->length || plane_has(&side->held, side->start) ||
                 count_held(side, &patch->rim);
    side->front = side->held;
    side->spreading = !roomy && spare > 0;
    side->claim.waits += side->spreading && side->stalled_turn == turn - 1;
    side->stalled_turn = turn;
    if (!side->claim.room)
        side->claim.room = side->count;
    if (!roomy && !side->spreading)
        side->claim.lasts = turn - 1;
}

static void advance(const struct survey *survey, struct side *side, struct plane *open, int turn)
{
    if (side->spreading && !spread(survey, side, open, turn))
        stall(survey->patch, side, turn);
}

static void line_up(const struct survey *survey, struct side *side, snake_set snakes)
{
    const struct patch *patch = survey->patch;
    *side = (struct side){
        .top = patch->wraps_down ? 1 : patch->height,
        .bottom = patch->wraps_down ? patch->height : 1,
        .claim = {.food_hops = NO_ROUTE, .lasts = NO_ROUTE},
    };
    FOR_EACH_SNAKE (id, snakes) {
        const struct snake *snake = &survey->world->snakes[id];
        struct spot spot = patch_spot(patch, &survey->world->grid, snake->head);
        if (!spot.bit)
            continue;
        side->start = spot;
        plane_add(&side->front, spot);
        side->top = min_int(side->top, spot.row);
        side->bottom = max_int(side->bottom, spot.row);
        side->length = max_int(side->length, snake->length);
        side->spreading = true;
    }
}

/* Takes the given first move, whoever else could get there: head-ons are the caller's to judge. */
static void commit(const struct survey *survey, struct side *side, struct plane *open, cell_t cell)
{
    struct spot spot = patch_spot(survey->patch, &survey->world->grid, cell);
    struct plane only = {0};
    plane_add(&only, spot);
    spread(survey, side, &only, 1);
    plane_remove(open, spot);
}

static void tally(const struct survey *survey, struct side *side)
{
    side->claim.food = count_held(side, &survey->food);
    side->claim.cells =
        count_held(side, &survey->patch->ground) - count_held(side, &survey->patch->poor);
}

/* Whether the snake has yet to find food, or room for its whole body. */
static bool is_unsettled(const struct side *own, struct race race, int turn)
{
    bool seeking = own->claim.food_hops == NO_ROUTE && turn < race.food_horizon;
    return own->spreading && (seeking || (own->count < own->length * 3 / 2 && turn < TURNS_MAX));
}

FOR_THIS_PROCESSOR struct territory territory_split(const struct survey *survey, struct race race)
{
    const struct world *world = survey->world;
    struct plane open = survey->open;
    struct plane shut = survey->patch->ground; /* but for what tails have left */
    struct side own;
    struct side rivals;
    line_up(survey, &own, snake_bit(race.snake));
    line_up(survey, &rivals, race.rivals);
    struct side *first = own.length > rivals.length ? &own : &rivals;
    struct side *second = first == &own ? &rivals : &own;

    for (int turn = 1; own.spreading || rivals.spreading; turn++) {
        if (turn > race.horizon && !is_unsettled(&own, race, turn))
            break;
        free_tails(survey, &open, &shut, turn, race.snake, own.meals);
        if (turn == 1 && race.first_move != NO_DIRECTION) {
            cell_t head = world->snakes[race.snake].head;
            commit(survey, &own, &open, world_step(world, head, race.first_move));
            advance(survey, &rivals, &open, turn);
        } else {
            advance(survey, first, &open, turn);
            advance(survey, second, &open, turn);
        }
        if (world->tick + turn == world->closes_at_tick) {
            close_walls(survey->patch, &own, &open);
            close_walls(survey->patch, &rivals, &open);
        }
        if (turn == race.horizon || (turn < race.horizon && !own.spreading && !rivals.spreading)) {
            tally(survey, &own);
            tally(survey, &rivals);
        }
    }
    return (struct territory){own.claim, rivals.claim};
}
