#include "client/view/game_view.h"

#include "client/view/board.h"
#include "client/view/captions.h"
#include "client/view/lobby.h"
#include "client/view/minimap.h"
#include "client/view/news.h"
#include "client/view/panels.h"
#include "client/view/score_row.h"
#include "client/view/scores.h"

enum {
    SIDE_COLUMNS_MIN = 24,
    SOLO_SIDE_COLUMNS = 22,
    SCROLLING_COLUMNS_MIN = 80, /* a board is never made to scroll in less for a side panel */
    PAGE_COLUMNS_MIN = 80,      /* a small board still leaves this for hints */
    PAGE_ROWS_MIN = 24,
    SIDE_DROP_ROWS_MAX = 4,
    MINIMAP_COLUMNS = 16,
    MINIMAP_ROWS = 7,
};

void game_view_note(struct game_view *view, const struct mirror *mirror, enum mirror_change change,
                    const struct turn *turn)
{
    if (change == MIRROR_TURN)
        feed_note_turn(&view->feed, mirror, turn);
    if (change == MIRROR_KEYFRAME) {
        food_routes_free(&view->routes);
        view->routes = (struct food_routes){0};
        feed_age(&view->feed, FEED_AGE_MS_MAX);
    }
    if (change == MIRROR_ROSTER && !(mirror->roster.flags & ROSTER_FAST_FORWARD))
        view->usual_tick_us = mirror->roster.tick_us;
}

static void watch_next(struct game_view *view, const struct mirror *mirror)
{
    for (int step = 1; mirror->has_world && step <= SNAKES_MAX; step++) {
        int next = (view->watched + step) % SNAKES_MAX;
        if (snake_set_has(mirror->world.alive, next)) {
            view->watched = next;
            return;
        }
    }
}

bool game_view_act(struct game_view *view, const struct mirror *mirror, enum action action)
{
    if (action == ACTION_ROUTES) {
        view->shows_routes = !view->shows_routes;
        view->zoomed_out = false; /* a half block has no room for a number */
    } else if (action == ACTION_ZOOM) {
        view->zoomed_out = !view->zoomed_out;
    } else if (action == ACTION_WATCH_NEXT) {
        watch_next(view, mirror);
    } else {
        return false;
    }
    return true;
}

/* In the lower right corner of the board, or the lower left when the head comes near. */
static void draw_inset_minimap(const struct game_scene *scene, const struct board *board,
                               const struct canvas *canvas)
{
    struct rect frame = board->frame;
    struct rect rect = minimap_size(&scene->mirror->world.grid, MINIMAP_COLUMNS, MINIMAP_ROWS);
    if (!board->scrolls || frame.width < 3 * rect.width || frame.height < 2 * rect.height + 2 ||
        !scene_snake(scene, board->followed))
        return;
    rect.x = frame.x + frame.width - 1 - rect.width;
    rect.y = frame.y + frame.height - 1 - rect.height;
    if (board_head(board, scene, board->followed).x >= rect.x - 12)
        rect.x = frame.x + 1;
    minimap_draw(scene, board, canvas, rect);
}

/* Returns the rows that are left above it. */
static int draw_side_minimap(const struct game_scene *scene, const struct board *board,
                             const struct canvas *side, int top)
{
    int rows = min_int(side->height - top, max_int(MINIMAP_ROWS, side->height / 3));
    if (!board->scrolls || rows < 5)
        return side->height;
    struct rect rect = minimap_size(&scene->mirror->world.grid, side->width, rows);
    rect.x = (side->width - rect.width) / 2;
    rect.y = side->height - rect.height;
    minimap_draw(scene, board, side, rect);
    return rect.y;
}

/* Returns whether the hints found room in it. */
static bool draw_solo_side(const struct game_scene *scene, const struct board *board,
                           const struct canvas *side)
{
    int top = scores_draw_solo(scene, side) + 1;
    int bottom = draw_side_minimap(scene, board, side, top);
    int count = 0;
    while (scene->hints && scene->hints[count].keys)
        count++;
    if (count > bottom - top)
        return false;
    for (int index = 0; index < count; index++) {
        const struct hint *hint = &scene->hints[index];
        int y = bottom - count + index;
        int x = canvas_text(side, 0, y, PEN_BOLD(INK_ACCENT), hint->keys);
        canvas_text(side, max_int(x + 1, 6), y, PEN(INK_MUTED), hint->action);
    }
    return true;
}

static void draw_side(const struct game_view *view, const struct game_scene *scene,
                      const struct board *board, const struct canvas *side)
{
    struct canvas table = canvas_part(side, (struct rect){0, 0, side->width, side->height / 2});
    int top = scores_draw_table(scene, &table, BY_ROUND) + 1;
    int bottom = draw_side_minimap(scene, board, side, top);
    canvas_fill(side, (struct rect){0, top - 1, side->width, 1}, PEN(INK_FAINT), "─");
    struct canvas list = canvas_part(side, (struct rect){0, top, side->width, bottom - top});
    news_draw_list(&view->feed, scene, &list, true);
}

/* The width of the side panel, or 0 if those columns are too few for one. */
static int side_columns(const struct game_scene *scene, int spare)
{
    int wanted = scene_is_solo(scene) ? SOLO_SIDE_COLUMNS : SCORES_TABLE_COLUMNS;
    return spare < min_int(wanted, SIDE_COLUMNS_MIN) ? 0 : min_int(spare, wanted);
}

/* The parts of the window. There is either a row of scores or a side panel. */
struct layout {
    struct canvas scores, field, side, news;
};

static struct layout lay_out(const struct game_view *view, const struct game_scene *scene,
                             const struct canvas *canvas)
{
    struct rect board = board_size(view, &scene->mirror->world);
    board.width = max_int(board.width, PANELS_COLUMNS);
    int side = side_columns(scene, canvas->width - min_int(board.width, SCROLLING_COLUMNS_MIN) - 1);
    int width = side ? min_int(board.width + 1 + side, canvas->width) : canvas->width;
    struct canvas page =
        canvas_part(canvas, canvas_middle(canvas, max_int(width, PAGE_COLUMNS_MIN),
                                          max_int(board.height + 2, PAGE_ROWS_MIN)));
    int left = (page.width - width) / 2;
    int top = side && page.height < board.height + 2 ? 0 : 1;
    int rows = page.height - top - 1;
    /* Beside a short board, the panel starts level with it. */
    int side_top =
        1 + clamp_int((rows - board.height) / 2, 0, scene_is_solo(scene) ? 0 : SIDE_DROP_ROWS_MAX);
    int indent = 1 + (side ? left : max_int(0, width - max_int(board.width, PAGE_COLUMNS_MIN)) / 2);
    return (struct layout){
        .scores = canvas_part(&page, (struct rect){0, 0, page.width, 1}),
        .field =
            canvas_part(&page, (struct rect){left, top, side ? width - side - 1 : width, rows}),
        .side = canvas_part(
            &page, (struct rect){left + width - side, top + side_top, side, rows - 1 - side_top}),
        .news =
            canvas_part(&page, (struct rect){indent, page.height - 1, page.width - indent - 1, 1}),
    };
}

static void draw_match(struct game_view *view, struct game_scene scene, const struct canvas *canvas)
{
    struct layout layout = lay_out(view, &scene, canvas);
    struct board boards[OWN_SNAKES_MAX];
    int parts = board_draw_for_each_player(view, &scene, &layout.field, boards);
    struct board board = boards[0];
    struct rect whole = board.frame, last = boards[parts - 1].frame;
    whole.width = last.x + last.width - whole.x;
    struct canvas frame = canvas_part(&layout.field, whole);
    captions_draw(view, &scene, board.followed, &frame);
    if (layout.side.width == 0) {
        score_row_draw(&scene, &layout.scores);
        if (parts == 1 && scene.mirror->roster.phase <= PHASE_PLAYING)
            draw_inset_minimap(&scene, &board, &layout.field);
    } else if (!scene_is_solo(&scene)) {
        draw_side(view, &scene, &board, &layout.side);
    } else if (draw_solo_side(&scene, &board, &layout.side)) {
        scene.hints = NULL;
    }
    if (scene.typed)
        news_draw_typed(scene.typed, &layout.news);
    else
        news_draw_row(view, &scene, &board, &layout.news,
                      layout.side.width == 0 || scene_is_solo(&scene));
    panels_draw(&scene, &board, &layout.field);
    for (int own = 0; own < scene.own_count; own++)
        panels_point_out(&scene, &boards[min_int(own, parts - 1)], &layout.field, own);
}

void game_view_draw(struct game_view *view, const struct game_scene *scene,
                    const struct canvas *canvas)
{
    if (scene->mirror->roster.phase == PHASE_LOBBY && scene->mirror->roster.slots > 0) {
        lobby_draw(&view->feed, scene, canvas);
    } else if (scene->mirror->has_world) {
        draw_match(view, *scene, canvas);
    }
}

void game_view_draw_board(struct game_view *view, const struct game_scene *scene,
                          const struct canvas *canvas)
{
    if (scene->mirror->has_world)
        board_draw(view, scene, canvas);
}

void game_view_free(struct game_view *view)
{
    food_routes_free(&view->routes);
}
