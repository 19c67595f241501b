#include "server/seats/request.h"

#include "common/game/moves.h"
#include "server/seats/point.h"

enum {
    ROYALE_SHRINK_TURNS = 25 /* sent under every rule set, and bots divide by it */
};

const char *request_type_name(enum request_type type)
{
    static const char *const names[REQUEST_TYPE_COUNT] = {"start", "move", "end"};
    return names[type];
}

static bool is_royale(const struct rules *rules)
{
    return rules->family == FAMILY_OFFICIAL && rules->shrink_ticks > 0;
}

/* There is one damage for the whole board. Where real hazards need theirs, a wall is as many layers
 * as it takes to kill. */
static int damage_among_walls(const struct rules *rules)
{
    return is_royale(rules) && rules->hazard_damage > 0 ? rules->hazard_damage : HEALTH_MAX;
}

static int layers_in_a_wall(const struct rules *rules)
{
    int damage = damage_among_walls(rules);
    return (HEALTH_MAX + damage - 1) / damage;
}

/* The walls on the board, or all its cells if walls will close in. */
static int most_walls(const struct rules *rules, const struct grid *grid)
{
    int area = grid->width * grid->height;
    if (rules->sudden_death > 0)
        return area;
    int walls = 0;
    for (cell_t cell = 0; cell < grid->size; cell++)
        walls += grid->walls[cell];
    return walls - (grid->size - area);
}

int64_t request_wall_entries(const struct rules *rules, const struct grid *grid)
{
    return (int64_t)most_walls(rules, grid) * layers_in_a_wall(rules);
}

/* Names are clean text, so these two are all that JSON needs escaped. */
static void print_string(struct buffer *out, const char *before, const char *text)
{
    buffer_append_text(out, before);
    buffer_append_text(out, "\"");
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            buffer_append_text(out, "\\");
        buffer_append(out, text, 1);
    }
    buffer_append_text(out, "\"");
}

/* An item of a list, with its comma. */
static void print_cell(struct buffer *out, const struct grid *grid, cell_t cell)
{
    struct point point = point_of(grid, cell);
    print_number(out, "{\"x\":", point.x);
    print_number(out, ",\"y\":", point.y);
    buffer_append_text(out, "},");
}

static const char *name_in(const struct match *match, int slot)
{
    return match->seats[slot] ? match->seats[slot]->name : "";
}

uint64_t request_hash(uint64_t hash, const char *text)
{
    do
        hash = rng_mix(hash + (uint8_t)*text);
    while (*text++);
    return hash;
}

/* Bots keep state by game id, and a tournament plays one seed many times at once. */
static void print_game_id(struct buffer *out, const struct match *match, const char *map)
{
    uint64_t hash = request_hash(request_hash(match->seed, match->world.rules.name), map);
    for (int slot = 0; slot < match->world.slots; slot++)
        hash = request_hash(hash, name_in(match, slot));
    unsigned words[8];
    for (int i = 0; i < COUNT_OF(words); i++)
        words[i] = rng_mix(hash + (uint64_t)i) & 0xffff;
    buffer_printf(out, "\"%04x%04x-%04x-%04x-%04x-%04x%04x%04x\"", words[0], words[1], words[2],
                  words[3], words[4], words[5], words[6], words[7]);
}

static const char *rules_name(const struct rules *rules, enum dialect dialect)
{
    if (dialect == DIALECT_PROGRAM || rules->family == FAMILY_OFFICIAL)
        return rules->name;
    return rules->wrapped ? "wrapped" : "standard";
}

void request_print_game(struct buffer *game, const struct match *match, enum dialect dialect,
                        int timeout_ms)
{
    const struct rules *rules = &match->world.rules;
    const struct maze *maze = match->spawner.maze;
    const char *map = maze && !maze_is_open(maze) ? maze->name : "standard";
    bool walls_are_hazards = dialect == DIALECT_HTTP && most_walls(rules, &match->world.grid) > 0;
    game->size = 0;
    buffer_append_text(game, "\"game\":{\"id\":");
    print_game_id(game, match, map);
    print_string(game, ",\"ruleset\":{\"name\":", rules_name(rules, dialect));
    buffer_printf(game,
                  ",\"version\":\"hopsnake\",\"settings\":{\"foodSpawnChance\":%d,"
                  "\"minimumFood\":%d,\"hazardDamagePerTurn\":%d,\"hazardMap\":\"\","
                  "\"hazardMapAuthor\":\"\",\"royale\":{\"shrinkEveryNTurns\":%d},"
                  "\"squad\":{\"allowBodyCollisions\":false,\"sharedElimination\":false,"
                  "\"sharedHealth\":false,\"sharedLength\":false}}}",
                  rules->food_chance, rules->food_min + rules->food_per_slot * match->world.slots,
                  walls_are_hazards ? damage_among_walls(rules) : rules->hazard_damage,
                  is_royale(rules) ? rules->shrink_ticks : ROYALE_SHRINK_TURNS);
    print_string(game, ",\"map\":", map);
    buffer_printf(game, ",\"timeout\":%d,\"source\":\"\"}", timeout_ms);
}

static void print_snake(struct buffer *out, const struct match *match, int id, enum dialect dialect)
{
    const struct world *world = &match->world;
    const struct snake *snake = &world->snakes[id];
    print_number(out, "{\"id\":\"snake-", id);
    print_string(out, "\",\"name\":", name_in(match, id));
    print_number(out, ",\"latency\":\"", match->seats[id] ? match->seats[id]->tally.latest_ms : 0);
    print_number(out, "\",\"health\":", snake->health);
    buffer_append_text(out, ",\"body\":[");
    for (int i = 0; i < snake->length; i++)
        print_cell(out, &world->grid, snake_segment(snake, i));
    print_list_end(out);
    buffer_append_text(out, ",\"head\":");
    print_cell(out, &world->grid, snake->head);
    print_number(out, "\"length\":", snake->length);
    buffer_append_text(out, ",\"shout\":\"\",\"squad\":\"");
    if (world_team(world, id) != snake_bit(id))
        print_number(out, "", snake->team + 1);
    buffer_append_text(out, "\",\"customizations\":{\"color\":\"#888888\",\"head\":\"default\","
                            "\"tail\":\"default\"}");
    if (dialect == DIALECT_PROGRAM && world->rules.family == FAMILY_ARENA) {
        buffer_append_text(out, snake_set_has(world->ghosts, id) ? ",\"ghost\":true"
                                                                 : ",\"ghost\":false");
        print_number(out, ",\"points\":", snake->points);
    }
    buffer_append_text(out, "}");
}

/* Lists each cell once for a layer of hazard, if `hazards`, and `wall_layers` times for a wall. */
static void print_layers(struct buffer *out, const struct world *world, bool hazards,
                         int wall_layers)
{
    const struct grid *grid = &world->grid;
    buffer_append_text(out, "[");
    for (int y = 0; y < grid->height; y++) {
        for (cell_t cell = grid_cell(grid, 0, y); cell < grid_cell(grid, grid->width, y); cell++) {
            int layers = hazards ? world_hazard_at(world, cell) : 0;
            for (int i = max_int(layers, grid->walls[cell] * wall_layers); i > 0; i--)
                print_cell(out, grid, cell);
        }
    }
    print_list_end(out);
}

static void update_hazards(struct request_board *board, const struct world *world)
{
    if (board->hazards.size > 0 && board->hazards_walls_version == world->walls_version &&
        memcmp(&board->hazards_safe, &world->safe, sizeof world->safe) == 0)
        return;
    const struct rules *rules = &world->rules;
    bool with_walls = board->dialect == DIALECT_HTTP && most_walls(rules, &world->grid) > 0;
    bool with_hazards = !with_walls || damage_among_walls(rules) == rules->hazard_damage;
    board->hazards.size = 0;
    print_layers(&board->hazards, world, with_hazards, with_walls ? layers_in_a_wall(rules) : 0);
    board->hazards_walls_version = world->walls_version;
    board->hazards_safe = world->safe;
}

/* How many columns or rows on each side are outside the area. Leaves the object open. */
static void print_margins(struct buffer *out, const struct grid *grid, struct area area)
{
    print_number(out, "{\"left\":", area.left);
    print_number(out, ",\"right\":", grid->width - area.right);
    print_number(out, ",\"bottom\":", grid->height - area.bottom);
    print_number(out, ",\"top\":", area.top);
}

static void print_arena_clock(struct buffer *out, const struct world *world)
{
    if (world->rules.turn_cap > 0)
        print_number(out, ",\"ticks_left\":", world->rules.turn_cap - world->tick);
    else
        buffer_append_text(out, ",\"ticks_left\":null");
    buffer_append_text(out, ",\"closed\":");
    print_margins(out, &world->grid, world->safe);
    buffer_append_text(out, "},\"closing\":");
    if (world->closes_at_tick == 0) {
        buffer_append_text(out, "null");
        return;
    }
    print_margins(out, &world->grid, world->next_safe);
    print_number(out, ",\"in_ticks\":", world->closes_at_tick - world->tick);
    buffer_append_text(out, "}");
}

/* The text leaves the board object open, for `walls`. */
void request_print_board(struct request_board *board, const struct match *match)
{
    const struct world *world = &match->world;
    struct buffer *out = &board->text;
    out->size = 0;
    print_number(out, ",\"turn\":", world->tick);
    if (board->dialect == DIALECT_PROGRAM && world->rules.family == FAMILY_ARENA)
        print_arena_clock(out, world);
    print_number(out, ",\"board\":{\"height\":", world->grid.height);
    print_number(out, ",\"width\":", world->grid.width);
    buffer_append_text(out, ",\"snakes\":[");
    FOR_EACH_SNAKE (id, world->alive) {
        board->snakes[id].start = out->size;
        print_snake(out, match, id, board->dialect);
        board->snakes[id].size = out->size - board->snakes[id].start;
        buffer_append_text(out, ",");
    }
    print_list_end(out);
    buffer_append_text(out, ",\"food\":[");
    for (int i = 0; i < world->food_count; i++)
        print_cell(out, &world->grid, world->food[i]);
    print_list_end(out);
    update_hazards(board, world);
    buffer_append_text(out, ",\"hazards\":");
    buffer_append(out, board->hazards.bytes, board->hazards.size);
}

void request_board_forget(struct request_board *board)
{
    board->hazards.size = 0;
}

void request_board_free(struct request_board *board)
{
    buffer_free(&board->text);
    buffer_free(&board->hazards);
}

static void print_routes(struct buffer *out, struct match *match, int you)
{
    const struct world *world = &match->world;
    const struct snake *snake = &world->snakes[you];
    const struct routes *routes = food_routes_get(&match->food_routes, world);
    unsigned open = moves_open(world, you); /* the table would let a ghost into its own neck */
    FOR_EACH_DIRECTION (direction) {
        bool refused = !(open & 1U << direction);
        int hops = routes_hops(routes, world_step(world, snake->head, direction));
        print_string(out, direction == UP ? ",\"routes\":{" : ",", direction_name(direction));
        if (refused || hops == NO_ROUTE)
            buffer_append_text(out, ":null");
        else
            print_number(out, ":", hops + 1);
    }
    buffer_append_text(out, "}");
}

void request_print(struct buffer *out, enum request_type type, const struct buffer *game,
                   const struct request_board *board, struct match *match, int you)
{
    bool to_program = board->dialect == DIALECT_PROGRAM;
    buffer_append_text(out, "{");
    if (to_program) {
        print_string(out, "\"type\":", request_type_name(type));
        buffer_append_text(out, ",");
    }
    buffer_append(out, game->bytes, game->size);
    buffer_append(out, board->text.bytes, board->text.size);
    if (to_program && type == REQUEST_START) {
        buffer_append_text(out, ",\"walls\":");
        print_layers(out, &match->world, false, 1);
    }
    buffer_append_text(out, "},\"you\":");
    if (snake_set_has(match->world.alive, you))
        buffer_append(out, board->text.bytes + board->snakes[you].start, board->snakes[you].size);
    else
        print_snake(out, match, you, board->dialect);
    if (to_program && type == REQUEST_MOVE)
        print_routes(out, match, you);
    buffer_append_text(out, "}");
}
