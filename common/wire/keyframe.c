#include "common/wire/keyframe.h"

#include "common/base/alloc.h"
#include "common/wire/fields.h"

enum {
    PART_BYTES_MAX = FRAME_BYTES_MAX - 1,
    POINTS_AT_ONCE_MAX = 1000,
    TAIL_REPEATS_MAX = 255
};

enum snake_state {
    STATE_VACANT,
    STATE_DEAD,
    STATE_SOLID,
    STATE_GHOST
};

#define RULE(member, low, high)                   \
    {                                             \
        offsetof(struct rules, member), low, high \
    }

static const struct field rule_fields[] = {
    RULE(family, 0, FAMILY_OFFICIAL),
    RULE(start_length, 1, START_LENGTH_MAX),
    RULE(turn_cap, 0, TURN_CAP_MAX),
    RULE(wrapped, 0, 1),
    RULE(hunger, 0, HEALTH_MAX),
    RULE(hazard_damage, -HEALTH_MAX, HEALTH_MAX),
    RULE(grows_at_once, 0, 1),
    RULE(constricts, 0, 1),
    RULE(blocks_reverse, 0, 1),
    RULE(plays_on_alone, 0, 1),
    RULE(food_min, 0, FOOD_MIN_MAX),
    RULE(food_per_slot, 0, FOOD_MIN_MAX),
    RULE(food_chance, 0, 100),
    RULE(corpse_food, 0, 1),
    RULE(respawn_ticks, 0, TURN_CAP_MAX),
    RULE(ghost_ticks, 0, TURN_CAP_MAX),
    RULE(sudden_death, 0, TURN_CAP_MAX),
    RULE(shrink_ticks, 0, TURN_CAP_MAX),
    RULE(food_points, 0, POINTS_AT_ONCE_MAX),
    RULE(kill_points, 0, POINTS_AT_ONCE_MAX),
    RULE(survivor_points, 0, POINTS_AT_ONCE_MAX),
};

/* One bit a cell, lowest first, each row starting a new byte. */
static void walls_encode(struct buffer *out, const struct grid *grid)
{
    put_varint(out, grid->width);
    put_varint(out, grid->height);
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *row = grid->walls + grid_cell(grid, 0, y);
        for (int x = 0; x < grid->width; x += 8) {
            unsigned bits = 0;
            for (int bit = min_int(8, grid->width - x) - 1; bit >= 0; bit--)
                bits = bits << 1 | row[x + bit];
            put_byte(out, bits);
        }
    }
}

static bool walls_decode(struct reader *body, struct grid *grid)
{
    int width = get_int(body, 1, GRID_SIDE_MAX);
    int height = get_int(body, 1, GRID_SIDE_MAX);
    int row_bytes = (width + 7) / 8;
    const uint8_t *bits = get_bytes(body, (size_t)row_bytes * height);
    if (!bits)
        return false;
    grid_reset(grid, width, height);
    for (int y = 0; y < height; y++, bits += row_bytes) {
        uint8_t *row = grid->walls + grid_cell(grid, 0, y);
        for (int x = 0; x < width; x++)
            row[x] = (bits[x / 8] >> x % 8) & 1;
    }
    return true;
}

static void area_encode(struct buffer *out, struct area area)
{
    put_varint(out, area.left);
    put_varint(out, area.top);
    put_varint(out, area.right);
    put_varint(out, area.bottom);
}

static struct area area_decode(struct reader *body, struct area within)
{
    struct area area;
    area.left = get_int(body, within.left, within.right);
    area.top = get_int(body, within.top, within.bottom);
    area.right = get_int(body, area.left, within.right);
    area.bottom = get_int(body, area.top, within.bottom);
    return area;
}

/* NO_CELL, and a failed reader, unless it is on the board. */
static cell_t cell_decode(struct reader *body, const struct world *world)
{
    cell_t cell = get_int(body, 0, world->grid.size - 1);
    body->failed |= !world_is_on_board(world, cell);
    return body->failed ? NO_CELL : cell;
}

static void items_encode(struct buffer *out, const struct world *world)
{
    put_varint(out, world->food_count);
    for (int i = 0; i < world->food_count; i++)
        put_varint(out, world->food[i]);
    for (cell_t cell = 0; cell < world->grid.size; cell++) {
        if (world->cells[cell] & CELL_HAZARD) {
            put_byte(out, world_hazard_at(world, cell));
            put_varint(out, cell);
        }
    }
    put_byte(out, 0);
}

static void items_decode(struct reader *body, struct world *world)
{
    for (int count = get_int(body, 0, FOOD_MAX); count > 0; count--) {
        cell_t cell = cell_decode(body, world);
        body->failed |= (world->cells[cell] & CELL_FOOD) != 0;
        if (body->failed)
            return;
        world_add_food(world, cell);
    }
    for (int layers; (layers = get_byte(body)) > 0 && !body->failed;) {
        cell_t cell = cell_decode(body, world);
        while (layers-- > 0)
            world_add_hazard(world, cell);
    }
}

/* The head, then two bits for each step toward the tail, and no more for a tail's repeats. */
static void body_encode(struct buffer *out, const struct world *world, const struct snake *snake)
{
    int steps = snake->length - 1;
    while (steps > 0 && snake_segment(snake, steps - 1) == snake_segment(snake, steps))
        steps--;
    put_varint(out, snake->length);
    put_varint(out, steps);
    put_varint(out, snake->head);
    for (int first = 0; first < steps; first += 4) {
        unsigned bits = 0;
        for (int i = min_int(first + 4, steps) - 1; i >= first; i--) {
            cell_t from = snake_segment(snake, i);
            bits = bits << 2 | world_direction(world, from, snake_segment(snake, i + 1));
        }
        put_byte(out, bits);
    }
}

static void body_decode(struct reader *body, struct world *world, int id, bool ghost)
{
    int length = get_int(body, 1, world_length_max(world));
    int steps = get_int(body, max_int(0, length - 1 - TAIL_REPEATS_MAX), length - 1);
    cell_t head = cell_decode(body, world);
    const uint8_t *bits = get_bytes(body, (steps + 3U) / 4);
    if (!bits || body->failed)
        return;

    cell_t *cells = xmalloc(length * sizeof *cells);
    cells[0] = head;
    for (int i = 0; i + 1 < length && !body->failed; i++) {
        cells[i + 1] =
            i < steps ? world_step(world, cells[i], (bits[i / 4] >> i % 4 * 2) & 3) : cells[i];
        body->failed = !world_is_on_board(world, cells[i + 1]);
    }
    if (!body->failed)
        world_place_snake(world, id, cells, length, ghost);
    free(cells);
}

static enum snake_state state_of(const struct world *world, int id)
{
    if (snake_set_has(world->alive, id))
        return snake_set_has(world->ghosts, id) ? STATE_GHOST : STATE_SOLID;
    return snake_set_has(world->seated, id) ? STATE_DEAD : STATE_VACANT;
}

static void snake_encode(struct buffer *out, const struct world *world, int id)
{
    const struct snake *snake = &world->snakes[id];
    enum snake_state state = state_of(world, id);
    put_byte(out, state);
    if (state >= STATE_SOLID) {
        body_encode(out, world, snake);
        put_byte(out, snake->heading);
        put_byte(out, snake->health);
    } else {
        put_byte(out, snake->cause);
        put_byte(out, snake->killer);
    }
    put_byte(out, snake->team);
    put_varint(out, snake->points);
    put_varint(out, snake->since_tick);
}

static void snake_decode(struct reader *body, struct world *world, int id)
{
    struct snake *snake = &world->snakes[id];
    enum snake_state state = get_int(body, STATE_VACANT, STATE_GHOST);
    if (state >= STATE_SOLID) {
        body_decode(body, world, id, state == STATE_GHOST);
        snake->heading = (uint8_t)get_int(body, UP, DOWN);
        snake->health = get_int(body, 1, HEALTH_MAX);
    } else {
        snake->cause = (uint8_t)get_int(body, CAUSE_NONE, CAUSE_COUNT - 1);
        snake->killer = get_byte(body);
        body->failed |= snake->killer >= world->slots && snake->killer != NO_SNAKE;
        world->seated |= state == STATE_DEAD ? snake_bit(id) : 0;
    }
    snake->team = (uint8_t)get_int(body, 0, world->slots - 1);
    snake->points = get_int(body, 0, POINTS_MAX);
    snake->since_tick = get_int(body, 0, world->tick);
}

static void world_encode(struct buffer *out, const struct world *world)
{
    put_text(out, world->rules.name);
    fields_encode(out, rule_fields, COUNT_OF(rule_fields), &world->rules);
    put_varint(out, world->slots);
    walls_encode(out, &world->grid);
    put_varint(out, world->tick);
    area_encode(out, world->safe);
    area_encode(out, world->next_safe);
    put_varint(out, world->closes_at_tick);
    items_encode(out, world);
    for (int id = 0; id < world->slots; id++)
        snake_encode(out, world, id);
}

/* A world's rings are sized by its turn cap, so only a lone snake may go without one. */
static bool are_playable(const struct rules *rules, int slots)
{
    return (rules->turn_cap || slots == 1) && (rules->shrink_ticks || !rules->sudden_death);
}

bool keyframe_decode(struct reader *bodies, struct world *world)
{
    struct rules rules = {0};
    struct grid grid = {0};
    get_text(bodies, rules.name, sizeof rules.name, sizeof rules.name);
    fields_decode(bodies, rule_fields, COUNT_OF(rule_fields), &rules);
    int slots = get_int(bodies, 1, SNAKES_MAX);
    if (!are_playable(&rules, slots) || !walls_decode(bodies, &grid))
        return false;
    world_reset(world, &rules, &grid, slots);
    grid_free(&grid);

    world->tick = get_int(bodies, 0, TICK_MAX);
    world->safe = area_decode(bodies, world->safe);
    world->next_safe = area_decode(bodies, world->safe);
    world->closes_at_tick = get_int(bodies, 0, TICK_MAX + TURN_CAP_MAX);
    items_decode(bodies, world);
    for (int id = 0; id < slots; id++)
        snake_decode(bodies, world, id);
    return reader_done(bodies);
}

static void encode_in_parts(struct buffer *out, const uint8_t *bytes, size_t size)
{
    while (size > 0) {
        size_t part = size < PART_BYTES_MAX ? size : PART_BYTES_MAX;
        size_t frame = frame_begin(out, part < size ? FRAME_KEYFRAME_PART : FRAME_KEYFRAME);
        buffer_append(out, bytes, part);
        frame_end(out, frame);
        bytes += part;
        size -= part;
    }
}

/* Nearly every keyframe fits one frame, so it is written in place and cut up only if it must be. */
void keyframe_encode(struct buffer *out, const struct world *world)
{
    size_t frame = frame_begin(out, FRAME_KEYFRAME);
    size_t first = out->size;
    world_encode(out, world);
    if (out->size - first <= PART_BYTES_MAX) {
        frame_end(out, frame);
        return;
    }
    struct buffer whole = {0};
    buffer_append(&whole, out->bytes + first, out->size - first);
    out->size = frame;
    encode_in_parts(out, whole.bytes, whole.size);
    buffer_free(&whole);
}
