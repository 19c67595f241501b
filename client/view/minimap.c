#include "client/view/minimap.h"

#include "client/view/sight.h"

enum {
    LABELS_MAX = 10 /* more would fill the map with letters, so they become dots */
};

struct rect minimap_size(const struct grid *grid, int columns_max, int rows_max)
{
    int columns = max_int(1, columns_max - 2), rows = max_int(1, rows_max - 2);
    if (grid->width * 2 * rows > grid->height * columns)
        rows = max_int(1, (grid->height * columns / grid->width + 1) / 2);
    else
        columns = max_int(1, grid->width * 2 * rows / grid->height);
    return (struct rect){0, 0, columns + 2, rows + 2};
}

/* The characters that cover those cells. */
static struct rect scaled(const struct canvas *map, const struct grid *grid, struct rect cells)
{
    int left = cells.x * map->width / grid->width, top = cells.y * map->height / grid->height;
    int right = (cells.x + cells.width - 1) * map->width / grid->width;
    int bottom = (cells.y + cells.height - 1) * map->height / grid->height;
    return (struct rect){left, top, right - left + 1, bottom - top + 1};
}

static void draw_head(const struct game_scene *scene, const struct canvas *map, int snake,
                      bool labelled)
{
    const struct grid *grid = &scene->mirror->world.grid;
    cell_t head = sight_head(scene, snake);
    struct rect at = scaled(map, grid, (struct rect){grid_x(grid, head), grid_y(grid, head), 1, 1});
    bool own = scene_own_index(scene, snake) >= 0;
    canvas_put(map, at.x, at.y, own ? PEN_REVERSE(INK_PLAIN) : PEN_BOLD(scene_ink(scene, snake)),
               own || labelled ? scene_label(scene, snake) : L'·');
}

void minimap_draw(const struct game_scene *scene, const struct board *board,
                  const struct canvas *canvas, struct rect rect)
{
    const struct world *world = &scene->mirror->world;
    canvas_box(canvas, rect, NULL);
    struct canvas map =
        canvas_part(canvas, (struct rect){rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2});

    struct area safe = world->closes_at_tick ? world->next_safe : world->safe;
    struct rect open = {safe.left, safe.top, safe.right - safe.left, safe.bottom - safe.top};
    canvas_fill(&map, (struct rect){0, 0, map.width, map.height}, PEN(INK_CLOSED), "▒");
    canvas_fill(&map, scaled(&map, &world->grid, open), PEN(INK_PLAIN), " ");
    canvas_fill(&map, scaled(&map, &world->grid, board->cells), PEN(INK_FAINT), "░");
    FOR_EACH_SNAKE (id, world->alive)
        draw_head(scene, &map, id, world->slots <= LABELS_MAX);
    if (scene_is_alive(scene, board->followed))
        draw_head(scene, &map, board->followed, true);
}
