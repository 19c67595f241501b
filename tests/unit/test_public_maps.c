/* Routing tables on the Moving AI maps, against values that other software computed. */
#include "tests/support/check.h"

#include <stdio.h>

#include "common/maze/source.h"
#include "common/route/routes.h"
#include "common/route/sweep.h"

enum column {
    START_X,
    START_Y,
    GOAL_X,
    GOAL_Y,
    HOPS,
    REACH,
    SUM_HOPS,
    COLUMNS
};

static void check_row(const struct grid *grid, struct routes *routes, const long long *row)
{
    cell_t goal = grid_cell(grid, (int)row[GOAL_X], (int)row[GOAL_Y]);
    routes_update(routes, (struct cell_list){&goal, 1}, (struct cell_list){0});
    struct sweep sweep = {0};
    for (sweep_begin(&sweep, grid, goal); !sweep.finished;)
        sweep_pass(&sweep);
    long long reach = 0;
    long long sum = 0;
    for (cell_t cell = 0; cell < grid->size; cell++) {
        int hops = routes_hops(routes, cell);
        require(hops == sweep_hops(&sweep, cell));
        reach += hops != NO_ROUTE;
        sum += hops == NO_ROUTE ? 0 : hops;
    }
    assert_int_equal(routes_hops(routes, grid_cell(grid, (int)row[START_X], (int)row[START_Y])),
                     row[HOPS] < 0 ? NO_ROUTE : row[HOPS]);
    assert_int_equal(reach, row[REACH]);
    assert_int_equal(sum, row[SUM_HOPS]);
    sweep_free(&sweep);
}

static void load(const char *name, struct maze *maze, struct routes *routes)
{
    char *relative = xformat("maps/%s", name);
    char *path = check_data_path(relative);
    struct error error;
    struct maze_source *source = maze_source_open(path, 0, 0, &error);
    if (!source || !maze_source_prepare(source, 8, &error))
        fail_msg("%s", error.text);
    maze_source_build(source, 0, maze);
    routes_set_walls(routes, &maze->grid, false);
    maze_source_close(source);
    free(path);
    free(relative);
}

static void tables_equal_every_expected_row(void **state)
{
    (void)state;
    char *path = check_data_path("maps/expected.tsv");
    FILE *file = fopen(path, "r");
    char line[256];
    char loaded[sizeof line] = "";
    require(file && fgets(line, sizeof line, file));
    struct maze maze = {0};
    struct routes *routes = routes_create();
    int rows = 0;
    for (; fgets(line, sizeof line, file); rows++) {
        char *rest = strchr(line, '\t');
        require(rest);
        *rest++ = '\0';
        if (strcmp(line, loaded) != 0)
            load(memcpy(loaded, line, sizeof loaded), &maze, routes);
        long long row[COLUMNS];
        for (int i = 0; i < COLUMNS; i++)
            row[i] = strtoll(rest, &rest, 10);
        check_row(&maze.grid, routes, row);
    }
    assert_true(rows > 0);
    routes_destroy(routes);
    maze_free(&maze);
    fclose(file);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(tables_equal_every_expected_row)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
