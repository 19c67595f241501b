/* The two JSON shapes of a position. They differ at the top, and share points and snakes. */
#include "tools/battlesnake/position.h"

#include <jansson.h>
#include <limits.h>

#include "common/base/suggest.h"
#include "server/seats/request.h"
#include "server/seats/spec.h"

enum {
    DAMAGE_MAX = 1000000,
    TURN_MAX = INT_MAX / 2,
    COORDINATE_MAX = 1000000,
};

/* What becomes of a point that is off the board. */
enum off_board {
    OFF_BOARD_FAILS,
    OFF_BOARD_DROPPED,
    OFF_BOARD_KEPT
};

static bool is_within(const json_t *value, int low, int high)
{
    return json_is_integer(value) && json_integer_value(value) >= low &&
           json_integer_value(value) <= high;
}

static bool read_int(const json_t *object, const char *key, int low, int high, int *number,
                     struct error *error)
{
    const json_t *value = json_object_get(object, key);
    if (!is_within(value, low, high))
        return error_input(error, "\"%s\" must be a whole number from %d to %d", key, low, high);
    *number = (int)json_integer_value(value);
    return true;
}

/* Leaves the number alone if the key is missing. */
static bool read_optional_int(const json_t *object, const char *key, int low, int high, int *number,
                              struct error *error)
{
    return !json_object_get(object, key) || read_int(object, key, low, high, number, error);
}

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static bool read_point(const json_t *json, struct point *point)
{
    bool is_pair = json_array_size(json) == 2;
    const json_t *x = is_pair ? json_array_get(json, 0) : json_object_get(json, "x");
    const json_t *y = is_pair ? json_array_get(json, 1) : json_object_get(json, "y");
    if (!is_within(x, -COORDINATE_MAX, COORDINATE_MAX) ||
        !is_within(y, -COORDINATE_MAX, COORDINATE_MAX))
        return false;
    *point = (struct point){(int)json_integer_value(x), (int)json_integer_value(y)};
    return true;
}

/* A list that is missing or null is empty. */
static bool read_points(struct position *position, const json_t *object, const char *key,
                        enum off_board off_board, struct point_run *run, struct error *error)
{
    const json_t *list = json_object_get(object, key);
    if (list && !json_is_null(list) && !json_is_array(list))
        return error_input(error, "\"%s\" must be a list of cells", key);
    *run = (struct point_run){.first = (int)(position->points.size / sizeof(struct point))};
    for (size_t i = 0; i < json_array_size(list); i++) {
        struct point point;
        if (!read_point(json_array_get(list, i), &point))
            return error_input(error, "item %zu of \"%s\" is not a cell such as [3,4]", i + 1, key);
        bool on_board =
            point.x >= 0 && point.x < position->width && point.y >= 0 && point.y < position->height;
        if (!on_board && off_board == OFF_BOARD_FAILS)
            return error_input(error, "(%d,%d) in \"%s\" is off the %dx%d board", point.x, point.y,
                               key, position->width, position->height);
        if (on_board || off_board == OFF_BOARD_KEPT) {
            buffer_append(&position->points, &point, sizeof point);
            run->count++;
        }
    }
    return true;
}

static bool read_cause(const json_t *json, enum cause *cause, struct error *error)
{
    struct suggestion suggestion = {.typed = text_at(json, "eliminated")};
    for (*cause = CAUSE_NONE; *cause <= CAUSE_HAZARD; (*cause)++) {
        if (strcmp(suggestion.typed, position_cause_name(*cause)) == 0)
            return true;
        if (*cause != CAUSE_NONE)
            suggest_offer(&suggestion, position_cause_name(*cause));
    }
    return suggest_error(&suggestion, "cause of elimination", error);
}

static bool read_snake(struct position *position, const json_t *json, struct position_snake *snake,
                       struct error *error)
{
    if (!read_cause(json, &snake->cause, error))
        return false;
    bool alive = snake->cause == CAUSE_NONE;
    return read_points(position, json, "body", alive ? OFF_BOARD_FAILS : OFF_BOARD_KEPT,
                       &snake->body, error) &&
           (snake->body.count > 0 || error_input(error, "\"body\" must list its cells")) &&
           read_int(json, "health", alive ? 1 : -1, HEALTH_MAX, &snake->health, error);
}

static bool read_board(struct position *position, const json_t *board, enum off_board hazards,
                       struct error *error)
{
    const json_t *snakes = json_object_get(board, "snakes");
    if (!json_is_array(snakes) || json_array_size(snakes) > SNAKES_MAX)
        return error_input(error, "\"snakes\" must be a list of at most %d", SNAKES_MAX);
    position->points.size = 0;
    position->snake_count = (int)json_array_size(snakes);
    position->slots = max_int(position->snake_count, 1);
    for (int i = 0; i < position->snake_count; i++) {
        position->snakes[i].slot = i;
        if (!read_snake(position, json_array_get(snakes, (size_t)i), &position->snakes[i], error)) {
            error_prefix(error, "snake %d", i + 1);
            return false;
        }
    }
    return read_points(position, board, "hazards", hazards, &position->hazards, error) &&
           read_points(position, board, "food", OFF_BOARD_FAILS, &position->food, error) &&
           (position->food.count <= FOOD_MAX ||
            error_input(error, "\"food\" is over the limit of %d", FOOD_MAX));
}

static bool read_rules(struct position *position, const char *name, struct error *error)
{
    struct suggestion suggestion = {.typed = name};
    for (int i = 0; rule_set_at(i); i++) {
        const struct rules *rules = &rule_set_at(i)->rules;
        if (rules->family != FAMILY_OFFICIAL)
            continue;
        suggest_offer(&suggestion, rules->name);
        if (strcmp(name, rules->name) == 0) {
            position->rules = *rules;
            position->rules.turn_cap = 0;
            return true;
        }
    }
    return suggest_error(&suggestion, "\"ruleset\"", error);
}

static bool read_size(struct position *position, const json_t *object, int side_max,
                      struct error *error)
{
    return read_int(object, "width", 1, side_max, &position->width, error) &&
           read_int(object, "height", 1, side_max, &position->height, error);
}

static bool read_moves(struct position *position, const json_t *moves, struct error *error)
{
    if (!json_is_array(moves) || json_array_size(moves) != (size_t)position->snake_count)
        return error_input(error, "\"moves\" must list one move for each of the %d snakes",
                           position->snake_count);
    for (int i = 0; i < position->snake_count; i++) {
        struct position_snake *snake = &position->snakes[i];
        const char *name = json_string_value(json_array_get(moves, (size_t)i));
        snake->move = name ? direction_named(name) : NO_DIRECTION;
        if (snake->move == NO_DIRECTION && snake->cause == CAUSE_NONE)
            return error_input(error, "move %d must be \"up\", \"down\", \"left\" or \"right\"",
                               i + 1);
    }
    return true;
}

static bool read_step(struct position *position, const json_t *json, struct error *error)
{
    const json_t *before = json_object_get(json, "before");
    if (!json_is_object(before))
        return error_input(error, "\"before\" must be an object with food, hazards and snakes");
    position->turn = 0;
    position->is_request = false;
    position->you = NO_SNAKE;
    return read_rules(position, text_at(json, "ruleset"), error) &&
           read_size(position, json, GRID_SIDE_MAX, error) &&
           read_optional_int(json, "hazard_damage", -DAMAGE_MAX, DAMAGE_MAX,
                             &position->rules.hazard_damage, error) &&
           read_board(position, before, OFF_BOARD_FAILS, error) &&
           read_moves(position, json_object_get(json, "moves"), error);
}

static bool read_game(struct position *position, const json_t *game, struct error *error)
{
    const json_t *ruleset = json_object_get(game, "ruleset");
    const json_t *settings = json_object_get(ruleset, "settings");
    struct rules *rules = &position->rules;
    if (!read_rules(position, text_at(ruleset, "name"), error))
        read_rules(position, "standard", error);
    text_clean(position->map, NAME_SIZE, text_at(game, "map"), NAME_SIZE);
    int timeout_ms = 0;
    bool read = read_optional_int(game, "timeout", 0, INT_MAX, &timeout_ms, error);
    position->timeout_ms =
        timeout_ms ? min_int(timeout_ms, POSITION_TIMEOUT_MS_MAX) : MOVE_MS_DEFAULT;
    return read &&
           read_optional_int(settings, "hazardDamagePerTurn", -DAMAGE_MAX, DAMAGE_MAX,
                             &rules->hazard_damage, error) &&
           read_optional_int(settings, "minimumFood", 0, INT_MAX, &rules->food_min, error) &&
           read_optional_int(settings, "foodSpawnChance", 0, INT_MAX, &rules->food_chance, error);
}

static bool read_request(struct position *position, const json_t *json, struct error *error)
{
    const json_t *game = json_object_get(json, "game");
    const json_t *board = json_object_get(json, "board");
    const json_t *you = json_object_get(json, "you");
    if (!json_is_object(board) || !json_is_object(you))
        return error_input(error, "a request must have \"board\" and \"you\" objects");
    position->turn = 0;
    position->is_request = true;
    if (!read_game(position, game, error) ||
        !read_optional_int(json, "turn", 0, TURN_MAX, &position->turn, error) ||
        !read_size(position, board, POSITION_REQUEST_SIDE_MAX, error) ||
        !read_board(position, board, OFF_BOARD_DROPPED, error))
        return false;

    uint64_t your_key = request_hash(0, text_at(you, "id"));
    position->key = request_hash(your_key, text_at(game, "id"));
    position->you = NO_SNAKE;
    for (int i = 0; i < position->snake_count; i++) {
        const json_t *listed = json_array_get(json_object_get(board, "snakes"), (size_t)i);
        struct position_snake *snake = &position->snakes[i];
        snake->key = request_hash(0, text_at(listed, "id"));
        text_name(snake->name, text_at(listed, "name"), "snake");
        if (snake->key == your_key && snake->cause == CAUSE_NONE)
            position->you = i;
    }
    return true;
}

typedef bool shape_reader(struct position *position, const json_t *json, struct error *error);

static bool parse(struct position *position, const void *bytes, size_t size, shape_reader *read,
                  struct error *error)
{
    if (size > POSITION_BYTES_MAX)
        return error_input(error, "it is over the limit of %d bytes", POSITION_BYTES_MAX);
    json_error_t problem;
    json_t *json = json_loadb(size > 0 ? bytes : "", size, 0, &problem);
    if (!json)
        return error_input(error, "not JSON at column %d: %s", problem.column, problem.text);
    bool parsed = json_is_object(json) ? read(position, json, error)
                                       : error_input(error, "a position must be a JSON object");
    json_decref(json);
    return parsed;
}

bool position_parse_step(struct position *position, const void *bytes, size_t size,
                         struct error *error)
{
    return parse(position, bytes, size, read_step, error);
}

bool position_parse_request(struct position *position, const void *bytes, size_t size,
                            struct error *error)
{
    return parse(position, bytes, size, read_request, error);
}
