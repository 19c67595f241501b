#include "common/bots/territory.h"

#include "common/bots/processor.h"

enum {
    TURNS_MAX = 256
};

static const int holding_turns[HOLDING_STAGES] = {1, 2, 3, 5, 8, 13, 20};

/* Rows of a plane, as one vector. `first` is a multiple of four. */
typedef uint64_t four_rows __attribute__((vector_size(32), aligned(8), may_alias));
#define FOUR_ROWS(plane, first) (*(four_rows *)&(plane)->rows[first])

/* One side's part of a fill. */
struct side {
    struct plane front; /* reached on the latest turn */
    struct holding held;
    struct spot start; /* a head */
    int walled_in;     /* cells that it held until the walls closed */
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
    side->walled_in = holding_count(&side->held, &patch->poor);
    for (int row = 1; row <= patch->height; row++) {
        open->rows[row] &= ~patch->poor.rows[row];
        side->front.rows[row] &= ~patch->poor.rows[row];
        side->held.cells.rows[row] &= ~patch->poor.rows[row];
    }
}

static int count_reached(const struct patch *patch, const struct side *side)
{
    return holding_count(&side->held, &patch->ground) + side->walled_in;
}

static bool is_any(const four_rows *rows)
{
    return (*rows)[0] | (*rows)[1] | (*rows)[2] | (*rows)[3];
}

/* Moves a side's front one hop into open ground, which it takes. False if there was none. */
static bool spread(const struct survey *survey, struct side *side, struct plane *open, int turn)
{
    const struct patch *patch = survey->patch;
    struct holding *held = &side->held;
    if (UNLIKELY(patch->wraps_down)) {
        side->front.rows[0] = side->front.rows[patch->height];
        side->front.rows[patch->height + 1] = side->front.rows[1];
    }
    held->top -= held->top > 1;
    held->bottom += held->bottom < patch->height;

    four_rows reached = {0};
    four_rows food = {0};
    four_rows before = {0};
    four_rows here = FOUR_ROWS(&side->front, held->top & ~3);
    for (int row = held->top & ~3, bottom = held->bottom; row <= bottom; row += 4) {
        four_rows after = FOUR_ROWS(&side->front, row + 4);
        four_rows next = (four_rows){before[3], here[0], here[1], here[2]} |
                         (four_rows){here[1], here[2], here[3], after[0]} | here << 1 | here >> 1;
        if (UNLIKELY(patch->wraps_across))
            next |= here >> (patch->width - 1) | (here & 1) << (patch->width - 1);
        next &= FOUR_ROWS(open, row);
        FOUR_ROWS(open, row) ^= next;
        FOUR_ROWS(&held->cells, row) |= next;
        FOUR_ROWS(&side->front, row) = next;
        reached |= next;
        food |= next & FOUR_ROWS(&survey->food, row);
        before = here;
        here = after;
    }
    if (is_any(&food)) {
        side->claim.food_hops = min_int(side->claim.food_hops, turn);
        side->meals++;
    }
    return is_any(&reached);
}

/* A side with nowhere new to go may wander over its wide ground until a tail opens a way. One that
 * has come round to where it began can go round again for ever. */
static void stall(const struct patch *patch, struct side *side, int turn)
{
    int spare = holding_count_wide(&side->held) - turn + 1;
    bool roomy = spare > side->length || plane_has(&side->held.cells, side->start) ||
                 holding_count(&side->held, &patch->rim);
    side->front = side->held.cells;
    side->spreading = !roomy && spare > 0;
    side->claim.waits += side->spreading && side->stalled_turn == turn - 1;
    side->stalled_turn = turn;
    if (!side->held.first_stall)
        side->held.first_stall = turn;
    if (!side->claim.room)
        side->claim.room = count_reached(patch, side);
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
        .held.top = patch->wraps_down ? 1 : patch->height,
        .held.bottom = patch->wraps_down ? patch->height : 1,
        .claim = {.food_hops = NO_ROUTE, .lasts = NO_ROUTE},
    };
    FOR_EACH_SNAKE (id, snakes) {
        const struct snake *snake = &survey->world->snakes[id];
        struct spot spot = patch_spot(patch, &survey->world->grid, snake->head);
        if (!spot.bit)
            continue;
        side->start = spot;
        plane_add(&side->front, spot);
        side->held.top = min_int(side->held.top, spot.row);
        side->held.bottom = max_int(side->held.bottom, spot.row);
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
    side->claim.food = holding_count(&side->held, &survey->food);
    side->claim.cells = holding_count(&side->held, &survey->patch->ground) -
                        holding_count(&side->held, &survey->patch->poor);
}

/* Whether the snake has yet to find food, or room for its whole body. */
static bool is_unsettled(const struct patch *patch, const struct side *own, struct race race,
                         int turn)
{
    bool seeking = own->claim.food_hops == NO_ROUTE && turn < race.food_horizon;
    return own->spreading &&
           (seeking || (count_reached(patch, own) < own->length * 3 / 2 && turn < TURNS_MAX));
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

    for (int turn = 1, stage = 0; own.spreading || rivals.spreading; turn++) {
        if (turn > race.horizon && !is_unsettled(survey->patch, &own, race, turn))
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
        if (world->tick + turn == survey->patch->closes_at_tick) {
            close_walls(survey->patch, &own, &open);
            close_walls(survey->patch, &rivals, &open);
        }
        if (race.holdings && turn == holding_turns[stage]) {
            own.held.counts[stage] = own.spreading ? count_reached(survey->patch, &own) : 0;
            rivals.held.counts[stage] =
                rivals.spreading ? count_reached(survey->patch, &rivals) : 0;
            stage += stage < HOLDING_STAGES - 1;
        }
        if (turn == race.horizon || (turn < race.horizon && !own.spreading && !rivals.spreading)) {
            tally(survey, &own);
            tally(survey, &rivals);
        }
    }
    if (race.holdings) {
        race.holdings[0] = own.held;
        race.holdings[1] = rivals.held;
    }
    return (struct territory){own.claim, rivals.claim};
}
