/* Against what the official engine really computed and sent. */
#include <jansson.h>

#include "common/os/file.h"
#include "server/seats/request.h"
#include "tests/support/check.h"
#include "tests/support/shell.h"
#include "tools/battlesnake/position.h"

static bool has_item(const json_t *list, const json_t *item)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), item))
            return true;
    return false;
}

/* Food is in any order, and of a snake that is out only the cause counts. */
static bool same_outcome(const json_t *ours, const json_t *theirs)
{
    const json_t *food = json_object_get(ours, "food");
    const json_t *snakes = json_object_get(ours, "snakes");
    bool same = json_array_size(food) == json_array_size(json_object_get(theirs, "food")) &&
                json_array_size(snakes) == json_array_size(json_object_get(theirs, "snakes"));
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach (json_object_get(theirs, "food"), i, item)
        same = same && has_item(food, item);
    json_array_foreach (json_object_get(theirs, "snakes"), i, item) {
        const json_t *cause = json_object_get(item, "eliminated");
        const json_t *snake = json_array_get(snakes, i);
        same = same && (json_string_length(cause) > 0
                            ? json_equal(json_object_get(snake, "eliminated"), cause)
                            : json_equal(snake, item));
    }
    return same;
}

static void step_matches_every_vector(void **state)
{
    (void)state;
    char *path = check_data_path("battlesnake/vectors.jsonl");
    FILE *vectors = fopen(path, "r");
    require(vectors);
    const char *output = shell_output("hopsnake step < '%s'", path);
    int line = 0;
    for (json_t *vector = NULL; (vector = json_loadf(vectors, JSON_DISABLE_EOF_CHECK, NULL));) {
        size_t length = strcspn(output, "\n");
        json_t *after = json_loadb(output, length, 0, NULL);
        line++;
        if (!after || !same_outcome(after, json_object_get(vector, "after")))
            fail_msg("line %d gave %.*s", line, (int)length, output);
        output += length + 1;
        json_decref(after);
        json_decref(vector);
    }
    assert_true(line > 0 && feof(vectors));
    assert_string_equal(output, "");
    fclose(vectors);
    free(path);
}

/* The same keys and types throughout; lists are compared by their first items. */
static void assert_same_shape(const json_t *ours, json_t *theirs)
{
    require(ours && json_typeof(ours) == json_typeof(theirs));
    assert_int_equal(json_object_size(ours), json_object_size(theirs));
    assert_int_equal(json_array_size(ours), json_array_size(theirs));
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (theirs, key, value)
        assert_same_shape(json_object_get(ours, key), value);
    if (json_array_size(theirs) > 0)
        assert_same_shape(json_array_get(ours, 0), json_array_get(theirs, 0));
}

static void reprint(const char *body, int walls, struct buffer *out)
{
    struct position position = {0};
    struct match match = {0};
    struct grid grid = {0};
    struct error error;
    require(position_parse_request(&position, body, strlen(body), &error));
    require(position_build(&position, true, &match.world, &grid, &error));
    assert_int_equal(request_wall_entries(&match.world.rules, &grid), walls);

    struct buffer game = {0};
    struct request_board board = {.dialect = DIALECT_HTTP};
    request_print_game(&game, &match, DIALECT_HTTP, position.timeout_ms);
    request_print_board(&board, &match);
    request_print(out, REQUEST_MOVE, &game, &board, &match, position.you);
    buffer_free(&game);
    request_board_free(&board);
    position_free(&position);
    match_free(&match);
    grid_free(&grid);
}

static void assert_reprinted_alike(const char *name, int walls)
{
    char *path = check_data_path(name);
    struct buffer theirs = {0};
    struct buffer ours = {0};
    struct error error;
    require(file_read(path, POSITION_BYTES_MAX, &theirs, &error));
    const char *body = strchr(buffer_text(&theirs), '{');
    require(body);
    reprint(body, walls, &ours);
    json_t *our_json = json_loads(buffer_text(&ours), 0, NULL);
    json_t *their_json = json_loads(body, 0, NULL);
    require(their_json);
    assert_same_shape(our_json, their_json);
    json_decref(our_json);
    json_decref(their_json);
    buffer_free(&ours);
    buffer_free(&theirs);
    free(path);
}

static void real_requests_are_read_and_ours_have_their_shape(void **state)
{
    (void)state;
    assert_reprinted_alike("battlesnake/standard/start.http", 0);
    assert_reprinted_alike("battlesnake/standard/move.http", 0);
    assert_reprinted_alike("battlesnake/arcade_maze/move.http", 187);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(step_matches_every_vector),
        cmocka_unit_test(real_requests_are_read_and_ours_have_their_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
