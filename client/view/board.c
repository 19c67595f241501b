#include "client/view/board.h"

#include "client/view/cells.h"

enum {
    FRAME_COLUMNS = 2, /* at each side */
};

struct rect board_size(const struct game_view *view, const struct world *world)
{
    const struct grid *grid = &world->grid;
    return (struct rect){0, 0, grid->width * (view->zoomed_out ? 1 : 2) + 2 * FRAME_COLUMNS,
                         (view->zoomed_out ? (grid->height + 1) / 2 : grid->height) + 2};
}

/* One of the viewer's own while it lives or is about to respawn, else the one being watched. */
static int followed_snake(struct game_view *view, const struct game_scene *scene)
{
    const struct world *world = &scene->mirror->world;
    for (int own = 0; own < scene->own_count; own++) {
        if (scene_is_alive(scene, scene->own[own]))
            return view->watched = scene->own[own];
    }
    const struct snake *watched = scene_snake(scene, view->watched);
    bool lingers = watched && watched->length > 0 &&
                   world->tick - watched->since_tick <= max_int(world->rules.respawn_ticks, 10);
    if (!scene_is_alive(scene, view->watched) && !lingers && world->alive)
        view->watched = __builtin_ctzll(world->alive);
    return scene_snake(scene, view->watched) ? view->watched : 0;
}

/* Keeps the target within the middle fifth, so that the board stands still for small moves. */
static int follow(int camera, int target, int in_sight, int whole)
{
    int margin = in_sight * 2 / 5;
    if (target < camera || target >= camera + in_sight)
        camera = target - in_sight / 2;
    camera = clamp_int(camera, target + margin + 1 - in_sight, target - margin);
    return clamp_int(camera, 0, whole - in_sight);
}

static void aim_camera(struct game_view *view, const struct game_scene *scene, struct board *board)
{
    const struct grid *grid = &scene->mirror->world.grid;
    cell_t first = sight_head(scene, board->followed), second = first;
    if (scene->own_count == 2 && scene_is_alive(scene, scene->own[1]))
        second = sight_head(scene, scene->own[1]);
    int x = (grid_x(grid, first) + grid_x(grid, second)) / 2;
    int y = (grid_y(grid, first) + grid_y(grid, second)) / 2;
    /* Two players share the view while they can, and then the first keeps it. */
    int reach_x = max_int(0, board->cells.width * 2 / 5 - 1);
    int reach_y = max_int(0, board->cells.height * 2 / 5 - 1);
    x = clamp_int(x, grid_x(grid, first) - reach_x, grid_x(grid, first) + reach_x);
    y = clamp_int(y, grid_y(grid, first) - reach_y, grid_y(grid, first) + reach_y);
    board->cells.x = view->camera_x = follow(view->camera_x, x, board->cells.width, grid->width);
    board->cells.y = view->camera_y = follow(view->camera_y, y, board->cells.height, grid->height);
}

static struct board lay_out(const struct game_view *view, const struct grid *grid,
                            const struct canvas *canvas)
{
    struct board board = {.small = view->zoomed_out};
    int columns = max_int(0, canvas->width - 2 * FRAME_COLUMNS);
    int rows = max_int(0, canvas->height - 2);
    board.cells.width = min_int(grid->width, board.small ? columns : columns / 2);
    board.cells.height = min_int(grid->height, board.small ? 2 * rows : rows);
    board.scrolls = board.cells.width < grid->width || board.cells.height < grid->height;
    columns = board.small ? board.cells.width : 2 * board.cells.width;
    rows = board.small ? (board.cells.height + 1) / 2 : board.cells.height;
    board.frame = canvas_middle(canvas, columns + 2 * FRAME_COLUMNS, rows + 2);
    return board;
}

/* A side is solid where the board ends in a wall, and dotted where it goes on or wraps. */
static void draw_frame(const struct canvas *canvas, const struct board *board,
                       const struct world *world)
{
    static const char *const solid[] = {"▄", "█", "█", "▀"}, *const ascii[] = {"-", "I", "I", "-"};
    struct rect frame = board->frame, cells = board->cells;
    const struct rect sides[] = {
        [UP] = {frame.x + 1, frame.y, frame.width - 2, 1},
        [LEFT] = {frame.x + 1, frame.y + 1, 1, frame.height - 2},
        [RIGHT] = {frame.x + frame.width - 2, frame.y + 1, 1, frame.height - 2},
        [DOWN] = {frame.x + 1, frame.y + frame.height - 1, frame.width - 2, 1},
    };
    const bool goes_on[] = {
        [UP] = cells.y > 0,
        [LEFT] = cells.x > 0,
        [RIGHT] = cells.x + cells.width < world->grid.width,
        [DOWN] = cells.y + cells.height < world->grid.height,
    };
    FOR_EACH_DIRECTION (side) {
        const char *wall = look_pick(canvas->look, solid[side], ascii[side]);
        canvas_fill(canvas, sides[side], PEN(INK_WALL),
                    goes_on[side] || world->rules.wrapped ? "·" : wall);
    }
}

struct board board_draw(struct game_view *view, const struct game_scene *scene,
                        const struct canvas *canvas)
{
    const struct world *world = &scene->mirror->world;
    struct board board = lay_out(view, &world->grid, canvas);
    board.followed = followed_snake(view, scene);
    if (scene_snake(scene, board.followed))
        aim_camera(view, scene, &board);
    draw_frame(canvas, &board, world);

    struct rect frame = board.frame;
    struct canvas inside =
        canvas_part(canvas, (struct rect){frame.x + FRAME_COLUMNS, frame.y + 1,
                                          frame.width - 2 * FRAME_COLUMNS, frame.height - 2});
    struct sight sight;
    sight_open(&sight, scene, board.cells);
    if (board.small)
        cells_draw_small(&sight, &inside);
    else
        cells_draw(&sight, &inside);
    if (!board.small && view->shows_routes) {
        bool alive = scene_is_alive(scene, board.followed);
        cells_draw_routes(&sight, &inside, food_routes_get(&view->routes, world),

                          alive ? sight_head(scene, board.followed) : NO_CELL);
    }
    sight_close(&sight);
    return board;
}

struct rect board_head(const struct board *board, const struct game_scene *scene, int snake)
{
    const struct grid *grid = &scene->mirror->world.grid;
    cell_t head = sight_head(scene, snake);
    int x = grid_x(grid, head) - board->cells.x, y = grid_y(grid, head) - board->cells.y;
    int width = board->small ? 1 : 2;
    return (struct rect){board->frame.x + FRAME_COLUMNS + x * width,
                         board->frame.y + 1 + (board->small ? y / 2 : y), width, 1};
}
