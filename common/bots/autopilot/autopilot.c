#include "common/bots/autopilot/autopilot.h"

#include "common/bots/autopilot/pilot.h"
#include "common/bots/types.h"

struct flight {
    struct grid map;     /* the latest one */
    struct pilot *pilot; /* for the part of it that the snake is in */
    uint32_t walls_version;
    bool started;

    /* The position that the rest of the pilot's path is for. */
    int steps_taken;
    int tick;
    cell_t head, food;
};

bool autopilot_promises_full_board(const struct grid *grid)
{
    struct streets streets = {0};
    bool promised = streets_lay(&streets, grid);
    streets_free(&streets);
    return promised;
}

static bool grids_match(const struct grid *a, const struct grid *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->walls, b->walls, a->size) == 0;
}

static void take_off(struct flight *flight, const struct world *world, cell_t head, int effort)
{
    if (!flight->pilot || !grids_match(&flight->map, &world->grid) ||
        flight->pilot->grid.walls[head]) {
        pilot_destroy(flight->pilot);
        grid_copy(&flight->map, &world->grid);
        flight->pilot =
            pilot_create(&world->grid, head, effort ? effort : AUTOPILOT_EFFORT_DEFAULT);
    }
    flight->walls_version = world->walls_version;
    flight->started = true;
    flight->head = NO_CELL;
}

static enum direction autopilot_move(struct bot *bot, const struct bot_view *view)
{
    struct flight *flight = bot->memory;
    const struct world *world = view->world;
    const struct snake *snake = &world->snakes[view->snake];
    if (world->rules.family != FAMILY_CLASSIC)
        return bot_normal.move(bot, view);
    if (world->food_count == 0)
        return NO_DIRECTION;
    if (!flight->started || flight->walls_version != world->walls_version)
        take_off(flight, world, snake->head, bot->config.effort);

    struct pilot *pilot = flight->pilot;
    bool on_course = flight->head == snake->head && flight->tick == world->tick &&
                     flight->food == world->food[0];
    if (!on_course)
        pilot_restart(pilot);
    if (!on_course || flight->steps_taken == pilot->path.count) {
        flight->head = NO_CELL;
        flight->steps_taken = 0;
        flight->food = world->food[0];
        if (!pilot_plan(pilot, snake, flight->food))
            return NO_DIRECTION;
    }
    flight->head = pilot->path.cells[flight->steps_taken++];
    flight->tick = world->tick + 1;
    return world_direction(world, snake->head, flight->head);
}

static void autopilot_start(struct bot *bot)
{
    if (!bot->memory)
        bot->memory = xcalloc(1, sizeof(struct flight));
    ((struct flight *)bot->memory)->started = false;
}

static void autopilot_free(struct bot *bot)
{
    struct flight *flight = bot->memory;
    pilot_destroy(flight->pilot);
    grid_free(&flight->map);
    free(flight);
}

const struct bot_type bot_autopilot = {
    .name = "autopilot",
    .version = "0.1.0",
    .summary = "fills the board of the classic game",
    .settings = {"effort"},
    .move = autopilot_move,
    .start = autopilot_start,
    .free = autopilot_free,
};
