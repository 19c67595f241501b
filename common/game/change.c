#include "common/game/change.h"

void change_hatch(struct world *world, int id, cell_t cell, enum direction heading, bool ghost)
{
    cell_t body[START_LENGTH_MAX];
    for (int i = 0; i < START_LENGTH_MAX; i++)
        body[i] = cell;
    world_place_snake(world, id, body, world->rules.start_length, ghost);
    world->snakes[id].heading = (uint8_t)heading;
}

static void grow(struct world *world, int id, cell_t old_tail)
{
    struct snake *snake = &world->snakes[id];
    cell_t tail = world->rules.grows_at_once ? old_tail : snake_tail(snake);
    change_segment(snake, snake->length++, tail);
    change_mark_body(world, id, max_int(1, snake->length - 2));
    snake->health = HEALTH_MAX;
}

static void kill(struct world *world, int id, enum cause cause, int killer)
{
    struct snake *snake = &world->snakes[id];
    for (int i = 0; i < snake->length; i++) {
        cell_t cell = snake_segment(snake, i);
        if (world_snake_at(world, cell) == id)
            change_unmark(world, cell);
    }
    snake->cause = (uint8_t)cause;
    snake->killer = (uint8_t)killer;
    snake->since_tick = world->tick;
    world->alive &= ~snake_bit(id);
    world->ghosts &= ~snake_bit(id);
}

static void revive(struct world *world, int id, int since_tick, bool ghost)
{
    struct snake *snake = &world->snakes[id];
    snake->cause = CAUSE_NONE;
    snake->killer = NO_SNAKE;
    snake->since_tick = since_tick;
    world->alive |= snake_bit(id);
    if (ghost)
        world->ghosts |= snake_bit(id);
    else
        change_mark_body(world, id, 1);
}

static void put_food_in_slot(struct world *world, cell_t cell, int slot)
{
    world->food[slot] = cell;
    world->cells[cell] &= ~(uint32_t)CELL_FOOD_SLOT;
    world->cells[cell] |= CELL_FOOD | (uint32_t)slot << CELL_FOOD_SLOT_SHIFT;
}

/* The last food takes over the slot, which is returned. */
static int remove_food(struct world *world, cell_t cell)
{
    int slot = (int)((world->cells[cell] & CELL_FOOD_SLOT) >> CELL_FOOD_SLOT_SHIFT);
    put_food_in_slot(world, world->food[--world->food_count], slot);
    world->cells[cell] &= ~(uint32_t)(CELL_FOOD | CELL_FOOD_SLOT);
    return slot;
}

/* The order of the list comes back too, since bots break ties by it. */
static void restore_food(struct world *world, cell_t cell, int slot)
{
    if (slot < world->food_count)
        put_food_in_slot(world, world->food[slot], world->food_count);
    put_food_in_slot(world, cell, slot);
    world->food_count++;
}

static void announce(struct world *world, enum direction side, int cells)
{
    struct area *next = &world->next_safe;
    if (side == UP)
        next->top += min_int(cells, next->bottom - next->top);
    else if (side == DOWN)
        next->bottom -= min_int(cells, next->bottom - next->top);
    else if (side == LEFT)
        next->left += min_int(cells, next->right - next->left);
    else
        next->right -= min_int(cells, next->right - next->left);
    world->closes_at_tick = world->tick + world->rules.shrink_ticks;
}

static void close_cells(struct world *world, int y, int from_x, int to_x)
{
    for (int x = from_x; x < to_x; x++) {
        cell_t cell = grid_cell(&world->grid, x, y);
        if (!world->rules.sudden_death) {
            world_add_hazard(world, cell);
            continue;
        }
        if (world->cells[cell] & CELL_FOOD)
            remove_food(world, cell);
        world->cells[cell] |= CELL_WALL;
        world->grid.walls[cell] = 1;
    }
}

static void close_in(struct world *world)
{
    struct area old = world->safe;
    struct area safe = world->next_safe;
    for (int y = old.top; y < old.bottom; y++) {
        bool row_stays = y >= safe.top && y < safe.bottom;
        close_cells(world, y, old.left, row_stays ? safe.left : safe.right);
        close_cells(world, y, safe.right, old.right);
    }
    world->safe = safe;
    world->closes_at_tick = 0;
    world->walls_version += world->rules.sudden_death != 0;
}

static void change_player(struct world *world, int id, bool seated)
{
    struct snake *snake = &world->snakes[id];
    snake->points = 0;
    snake->since_tick = world->tick;
    snake->cause = CAUSE_NONE;
    snake->killer = NO_SNAKE;
    world->seated = seated ? world->seated | snake_bit(id) : world->seated & ~snake_bit(id);
}

void change_make(struct world *world, const struct turn *turn, struct event *event)
{
    int id = event->snake;
    struct snake *snake = &world->snakes[id];
    switch ((enum event_kind)event->kind) {
    case EVENT_EAT:
    case EVENT_GROW:
        event->value = snake->head;
        event->before = snake->health;
        grow(world, id, turn->steps[id].old_tail);
        break;
    case EVENT_CLEAR:
        event->before = remove_food(world, event->value);
        break;
    case EVENT_DEATH:
        event->before = snake->since_tick;
        kill(world, id, (enum cause)event->value, event->other);
        break;
    case EVENT_SCORE:
        snake->points += event->value;
        break;
    case EVENT_HEALTH:
        event->before = snake->health;
        snake->health = event->value;
        break;
    case EVENT_FOOD:
        world_add_food(world, event->value);
        break;
    case EVENT_SPAWN:
        change_hatch(world, id, event->value, (enum direction)event->other, true);
        break;
    case EVENT_SOLID:
        world->ghosts &= ~snake_bit(id);
        change_mark_body(world, id, 0);
        break;
    case EVENT_WARN:
        announce(world, (enum direction)event->other, event->value);
        break;
    case EVENT_CLOSE:
        close_in(world);
        break;
    case EVENT_SEAT:
    case EVENT_UNSEAT:
        change_player(world, id, event->kind == EVENT_SEAT);
        break;
    case EVENT_KIND_COUNT:
        assert(!"not an event");
    }
}

void change_revert(struct world *world, const struct turn *turn, const struct event *event)
{
    struct snake *snake = &world->snakes[event->snake];
    switch (event->kind) {
    case EVENT_EAT:
    case EVENT_GROW:
        snake->length--;
        snake->health = event->before;
        break;
    case EVENT_CLEAR:
        restore_food(world, event->value, event->before);
        break;
    case EVENT_DEATH:
        revive(world, event->snake, event->before, snake_set_has(turn->ghosts, event->snake));
        break;
    case EVENT_SCORE:
        snake->points -= event->value;
        break;
    case EVENT_HEALTH:
        snake->health = event->before;
        break;
    default:
        assert(!"only turn_resolve can be undone");
    }
}
