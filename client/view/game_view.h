/* A match on screen, drawn from its mirror: the board, the scores, the kill feed, and the panels
 * between rounds. Playing, watching, replays and the menu's backdrop all share it.
 *
 * It has no clock and does no I/O. Tell it of every change to the mirror, and draw when you like.
 */
#pragma once

#include "client/preferences.h"
#include "client/terminal/canvas.h"
#include "client/view/feed.h"
#include "client/view/scene.h"
#include "common/game/food_routes.h"

enum {
    GAME_VIEW_WIDTH_MIN = 40,
    GAME_VIEW_HEIGHT_MIN = 12,
};

/* Zeroed, it is ready. */
struct game_view {
    int watched; /* the snake to follow while none of our own is alive */
    bool shows_routes;
    bool zoomed_out;
    struct camera {
        int x, y; /* the cell at the top left */
    } cameras[OWN_SNAKES_MAX];
    int usual_tick_us; /* when not fast-forwarding */
    struct feed feed;
    struct food_routes routes;
};

/* Call it with the result of each mirror_feed. */
void game_view_note(struct game_view *view, const struct mirror *mirror, enum mirror_change change,
                    const struct turn *turn);

/* Does ACTION_ROUTES, ACTION_ZOOM or ACTION_WATCH_NEXT. False for any other. */
bool game_view_act(struct game_view *view, const struct mirror *mirror, enum action action);

/* Everything, on the whole canvas: a row of scores, the board, and a row of news or hints. */
void game_view_draw(struct game_view *view, const struct game_scene *scene,
                    const struct canvas *canvas);

/* The board alone, in the middle of the canvas. It needs only the mirror's world. A board of WxH
 * cells takes 2 * (W + 2) columns and H + 2 rows, and scrolls in less. */
void game_view_draw_board(struct game_view *view, const struct game_scene *scene,
                          const struct canvas *canvas);

void game_view_free(struct game_view *view);
