#include "client/view/board.h"

#include "client/view/cells.h"

enum {
    FRAME_COLUMNS = 2, /* at each side */
    LINGER_TICKS = 10,
};

struct rect board_size(const struct game_view *view, const struct world *world)
{
    const struct grid *grid = &world->grid;
    return (struct rect){0, 0, grid->width * (view->zoomed_out ? 1 : 2) + 2 * FRAME_COLUMNS,
                         (view->zoomed_out ? (grid->height + 1) / 2 : grid->height) + 2};
}

/* The view stays for a moment where a snake died, or until it respawns. */
static bool holds_view(const struct game_scene *scene, int id)
{
    const struct world *world = &scene->mirror->world;
    const struct snake *snake = scene_snake(scene, id);
    return scene_is_alive(scene, id) ||
           (snake && snake->length > 0 &&
            world->tick - snake->since_tick <= max_int(world->rules.respawn_ticks, LINGER_TICKS));
}

/* One of the viewer's own while it lives, else the one being watched. */
static int followed_snake(struct game_view *view, const struct game_scene *scene)
{
    const struct world *world = &scene->mirror->world;
    for (int own = 0; own < scene->own_count; own++) {
        if (scene_is_alive(scene, scene->own[own]))
            return view->watched = scene->own[own];
    }
    if (!holds_view(scene, view->watched) && world->alive)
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

static void aim_camera(struct camera *camera, const struct game_scene *scene, struct board *board)
{
    const struct grid *grid = &scene->mirror->world.grid;
    struct rect *cells = &board->cells;
    cell_t head = sight_head(scene, board->followed);
    cells->x = camera->x = follow(camera->x, grid_x(grid, head), cells->width, grid->width);
    cells->y = camera->y = follow(camera->y, grid_y(grid, head), cells->height, grid->height);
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

static void draw_inside(struct game_view *view, const struct game_scene *scene,
                        const struct canvas *canvas, const struct board *board)
{
    struct rect frame = board->frame;
    struct canvas inside =
        canvas_part(canvas, (struct rect){frame.x + FRAME_COLUMNS, frame.y + 1,
                                          frame.width - 2 * FRAME_COLUMNS, frame.height - 2});
    struct sight sight;
    sight_open(&sight, scene, board->cells);
    if (board->small)
        cells_draw_small(&sight, &inside);
    else
        cells_draw(&sight, &inside);
    if (!board->small && view->shows_routes) {
        bool alive = scene_is_alive(scene, board->followed);
        cells_draw_routes(&sight, &inside, food_routes_get(&view->routes, &scene->mirror->world),
                          alive ? sight_head(scene, board->followed) : NO_CELL);
    }
    sight_close(&sight);
}

static struct board draw_following(struct game_view *view, const struct game_scene *scene,
                                   const struct canvas *canvas, struct rect area,
                                   struct camera *camera, int snake)
{
    const struct world *world = &scene->mirror->world;
    struct canvas part = canvas_part(canvas, area);
    struct board board = lay_out(view, &world->grid, &part);
    board.frame.x += area.x;
    board.followed = snake;
    if (scene_snake(scene, snake))
        aim_camera(camera, scene, &board);
    draw_frame(canvas, &board, world);
    draw_inside(view, scene, canvas, &board);
    return board;
}

struct board board_draw(struct game_view *view, const struct game_scene *scene,
                        const struct canvas *canvas)
{
    return draw_following(view, scene, canvas, (struct rect){0, 0, canvas->width, canvas->height},
                          &view->cameras[0], followed_snake(view, scene));
}

int board_draw_for_each_player(struct game_view *view, const struct game_scene *scene,
                               const struct canvas *canvas, struct board boards[OWN_SNAKES_MAX])
{
    if (scene->own_count < 2 || !lay_out(view, &scene->mirror->world.grid, canvas).scrolls) {
        boards[0] = board_draw(view, scene, canvas);
        return 1;
    }
    int watched = followed_snake(view, scene), width = canvas->width / scene->own_count;
    for (int own = 0; own < scene->own_count; own++) {
        struct rect area = {own * width, 0, width, canvas->height};
        int snake = holds_view(scene, scene->own[own]) ? scene->own[own] : watched;
        boards[own] = draw_following(view, scene, canvas, area, &view->cameras[own], snake);
    }
    return scene->own_count;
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
