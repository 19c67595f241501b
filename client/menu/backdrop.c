#include "client/menu/backdrop.h"

#include "common/wire/message.h"

enum {
    BOARD_WIDTH_MAX = 128,
    BOARD_HEIGHT_MAX = 72,
    CELLS_PER_SNAKE = 120,
    SNAKES_MIN = 2,
    SNAKES_SHOWN_MAX = 12,
    SETTLE_MS = 60, /* lets a held key or a dragged window come to rest */
};

static void on_frame(void *context, struct frame frame)
{
    struct backdrop *backdrop = context;
    struct turn turn;
    enum mirror_change change = mirror_feed(&backdrop->mirror, frame, &turn);
    game_view_note(&backdrop->view, &backdrop->mirror, change, &turn);
    if (change != MIRROR_UNCHANGED)
        terminal_redraw(backdrop->terminal);
}

/* The last position stays on screen. */
static void on_end(void *context, enum link_end end)
{
    (void)context, (void)end;
}

static void hang_up(struct backdrop *backdrop)
{
    if (!backdrop->link)
        return;
    link_close(backdrop->link);
    backdrop->link = NULL;
    backdrop->source.stop(backdrop->source.context);
}

void backdrop_refresh(struct backdrop *backdrop)
{
    static const struct link_handler handler = {on_frame, on_end};
    if (backdrop->wanted.slots == 0)
        return;
    hang_up(backdrop);
    backdrop->link = backdrop->source.start(backdrop->source.context, backdrop->wanted);
    if (!backdrop->link)
        return;
    link_set_handler(backdrop->link, &handler, backdrop);
    message_send(backdrop->link, &(struct message){MESSAGE_HELLO, .hello = {PROTOCOL_VERSION,
                                                                            INTENT_WATCH, "menu"}});
}

static void want(struct backdrop *backdrop, const struct canvas *canvas, const char *map)
{
    int width = min_int(canvas->width / 2 - 2, BOARD_WIDTH_MAX);
    int height = min_int(canvas->height - 2, BOARD_HEIGHT_MAX);
    struct backdrop_request *wanted = &backdrop->wanted;
    if (wanted->map == map && wanted->width == width && wanted->height == height)
        return;
    int slots = clamp_int(width * height / CELLS_PER_SNAKE, SNAKES_MIN, SNAKES_SHOWN_MAX);
    *wanted = (struct backdrop_request){map, width, height, slots};
    terminal_alarm(backdrop->terminal, backdrop->link ? SETTLE_MS : 0);
}

void backdrop_draw(struct backdrop *backdrop, const struct canvas *canvas, const char *map)
{
    want(backdrop, canvas, map);
    if (backdrop->mirror.has_world)
        game_view_draw_board(&backdrop->view, &(struct game_scene){&backdrop->mirror}, canvas);
}

void backdrop_stop(struct backdrop *backdrop)
{
    hang_up(backdrop);
    mirror_free(&backdrop->mirror);
    game_view_free(&backdrop->view);
    *backdrop = (struct backdrop){backdrop->source, backdrop->terminal};
}
