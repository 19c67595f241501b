#include "client/view/game_view.h"

#include "client/view/board.h"
#include "client/view/lobby.h"
#include "client/view/minimap.h"
#include "client/view/news.h"
#include "client/view/panels.h"
#include "client/view/scores.h"

enum {
    SIDE_COLUMNS_MIN = 24,
    SOLO_SIDE_COLUMNS = 22,
    SCROLLING_COLUMNS_MIN = 80, /* a board is never made to scroll in less for a side panel */
    MINIMAP_COLUMNS = 16,
    MINIMAP_ROWS = 7,
    LAST_SECONDS = 10,
};

void game_view_note(struct game_view *view, const struct mirror *mirror, enum mirror_change change,
                    const struct turn *turn)
{
    if (change == MIRROR_TURN)
        feed_note_turn(&view->feed, mirror, turn);
    if (change == MIRROR_KEYFRAME) {
        food_routes_free(&view->routes);
        view->routes = (struct food_routes){0};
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
        view->routes_shown = (view->routes_shown + 1) % ROUTES_SHOWN_COUNT;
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

static void draw_clock(const struct game_view *view, const struct mirror *mirror,
                       const struct canvas *row)
{
    const struct world *world = &mirror->world;
    int tick_us = view->usual_tick_us ? view->usual_tick_us : mirror->roster.tick_us;
    if (world->rules.family != FAMILY_ARENA || world->rules.turn_cap == 0) {
        canvas_centre(row, 0, PEN(INK_PLAIN), " turn %d ", world->tick);
        return;
    }
    int64_t left_us = (int64_t)max_int(0, world->rules.turn_cap - world->tick) * tick_us;
    int seconds = (int)((left_us + 999999) / 1000000);
    canvas_centre(row, 0, PEN_BOLD(seconds <= LAST_SECONDS ? INK_DANGER : INK_PLAIN), " %d:%02d ",
                  seconds / 60, seconds % 60);
}

static const char *alert_of(const struct mirror *mirror)
{
    const struct world *world = &mirror->world;
    if (mirror->roster.phase != PHASE_PLAYING)
        return NULL;
    if (mirror->roster.flags & ROSTER_FAST_FORWARD)
        return "►► fast forward";
    if (world->rules.sudden_death && world->tick >= world->rules.sudden_death)
        return "SUDDEN DEATH";
    return world->closes_at_tick ? "walls closing" : NULL;
}

/* Set into the board's frame, since 80x24 has no other room. */
static void draw_captions(const struct game_view *view, const struct game_scene *scene,
                          const struct canvas *frame)
{
    const struct mirror *mirror = scene->mirror;
    if (scene->status)
        canvas_right(frame, frame->width - 3, frame->height - 1, PEN(INK_MUTED), " %s ",
                     scene->status);
    if (scene_is_solo(scene))
        return;
    draw_clock(view, mirror, frame);
    if (frame->width >= 34)
        canvas_printf(frame, 3, 0, PEN(INK_MUTED), " Round %d ", mirror->roster.round);
    if (alert_of(mirror) && frame->width >= 50)
        canvas_right(frame, frame->width - 3, 0, PEN_BOLD(INK_WARNING), " %s ", alert_of(mirror));
    else if (alert_of(mirror))
        canvas_printf(frame, 2, frame->height - 1, PEN_BOLD(INK_WARNING), " %s ", alert_of(mirror));
    else if (frame->width >= 54)
        canvas_right(frame, frame->width - 3, 0, PEN(INK_MUTED), " %s ", mirror->roster.map);
}

/* In the lower right corner of the board, or the upper left when the head comes near. */
static void draw_inset_minimap(const struct game_scene *scene, const struct board *board,
                               const struct canvas *canvas)
{
    struct rect frame = board->frame;
    struct rect rect = minimap_size(&scene->mirror->world.grid, MINIMAP_COLUMNS, MINIMAP_ROWS);
    if (frame.width < 3 * rect.width || frame.height < 2 * rect.height + 2 ||
        !scene_snake(scene, board->followed))
        return;
    rect.x = frame.x + frame.width - 1 - rect.width;
    rect.y = frame.y + frame.height - 1 - rect.height;
    if (board_head(board, scene, board->followed).x >= rect.x - 12)
        rect.x = frame.x + 1;
    minimap_draw(scene, board, canvas, rect);
}

static void draw_side(const struct game_view *view, const struct game_scene *scene,
                      const struct board *board, const struct canvas *side)
{
    int y = 0;
    if (scene_is_solo(scene)) {
        y = scores_draw_solo(scene, side) + 1;
    } else {
        struct canvas table = canvas_part(side, (struct rect){0, 0, side->width, side->height / 2});
        y = scores_draw_table(scene, &table, BY_ROUND) + 1;
    }
    int bottom = side->height;
    if (board->scrolls && side->height - y >= 5) {
        struct rect rect = minimap_size(&scene->mirror->world.grid, side->width,
                                        min_int(side->height - y, max_int(7, side->height / 3)));
        rect.x = (side->width - rect.width) / 2;
        rect.y = bottom -= rect.height;
        minimap_draw(scene, board, side, rect);
    }
    if (scene_is_solo(scene) || bottom <= y)
        return;
    canvas_fill(side, (struct rect){0, y - 1, side->width, 1}, PEN(INK_FAINT), "─");
    struct canvas list = canvas_part(side, (struct rect){0, y, side->width, bottom - y});
    news_draw_list(&view->feed, scene, &list, true);
}

/* The width of the side panel, or 0 if the window has no room for one. */
static int side_columns(const struct game_view *view, const struct game_scene *scene, int width)
{
    int spare =
        width - min_int(board_columns(view, &scene->mirror->world), SCROLLING_COLUMNS_MIN) - 1;
    int wanted = scene_is_solo(scene) ? SOLO_SIDE_COLUMNS : SCORES_TABLE_COLUMNS;
    return spare < min_int(wanted, SIDE_COLUMNS_MIN) ? 0 : min_int(spare, wanted);
}

static void draw_match(struct game_view *view, const struct game_scene *scene,
                       const struct canvas *canvas)
{
    const struct world *world = &scene->mirror->world;
    int side = side_columns(view, scene, canvas->width);
    int board_rows = (view->zoomed_out ? (world->grid.height + 1) / 2 : world->grid.height) + 2;
    int width = side ? board_columns(view, world) + side + 1 : canvas->width;
    struct canvas page =
        canvas_part(canvas, canvas_middle(canvas, max_int(width, 80), max_int(board_rows + 2, 24)));
    int top = side && page.height < board_rows + 2 ? 0 : 1;
    int left = max_int(0, page.width - width) / 2;
    struct canvas field = canvas_part(
        &page, (struct rect){left, top, min_int(width, page.width) - (side ? side + 1 : 0),
                             page.height - top - 1});

    struct board board = board_draw(view, scene, &field);
    struct canvas frame = canvas_part(&field, board.frame);
    draw_captions(view, scene, &frame);
    if (side) {
        struct canvas panel =
            canvas_part(&page, (struct rect){left + field.width, top + 1, side, field.height - 2});
        draw_side(view, scene, &board, &panel);
    } else {
        scores_draw_row(scene, &page);
        if (board.scrolls)
            draw_inset_minimap(scene, &board, &field);
    }
    struct canvas row = canvas_part(&page, (struct rect){1, page.height - 1, page.width - 2, 1});
    if (scene->typed)
        news_draw_typed(scene->typed, &row);
    else
        news_draw_row(view, scene, &board, &row, !side);
    panels_draw(scene, &board, &field);
}

void game_view_draw(struct game_view *view, const struct game_scene *scene,
                    const struct canvas *canvas)
{
    if (scene->mirror->roster.phase == PHASE_LOBBY && scene->mirror->roster.slots > 0) {
        lobby_draw(&view->feed, scene, canvas);
    } else if (scene->mirror->has_world) {
        draw_match(view, scene, canvas);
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
