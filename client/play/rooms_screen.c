#include "client/play/rooms_screen.h"

#include "client/terminal/list.h"

enum {
    LIST_COLUMNS = 72,
    LIST_ROWS_MIN = 6,
};

struct rooms_screen {
    struct screen screen;
    struct terminal *terminal;
    const struct venue *venue;
    struct visit *visit;
    struct session session;
    int chosen;
};

static const struct hint hints[] = {{"Enter", "play"},
                                    {"w", "watch"},
                                    {"↑↓", "choose"},
                                    {"r", "refresh"},
                                    {"Esc", "back"},
                                    {"q", "quit"},
                                    {0}};

static struct link *dial(void *context)
{
    const struct venue *venue = ((struct rooms_screen *)context)->venue;
    return venue->dial(venue->context);
}

static int64_t now_ms(void *context)
{
    return terminal_now_ms(((struct rooms_screen *)context)->terminal);
}

static void leave(struct rooms_screen *rooms, enum visit_result result)
{
    rooms->visit->result = result;
    terminal_leave(rooms->terminal);
}

static void on_change(void *context, const struct session *session, enum mirror_change change,
                      const struct turn *turn)
{
    (void)change, (void)turn;
    struct rooms_screen *rooms = context;
    if (session->state == SESSION_ENDED) {
        rooms->visit->ending = session->ending;
        leave(rooms, VISIT_ENDED);
    }
    int last = session_room_count(session) - 1;
    if (last >= 0 && strcmp(session_room(session, last)->name, rooms->visit->room) == 0)
        rooms->chosen = last;
    terminal_redraw(rooms->terminal);
}

static void ask_for_list(struct rooms_screen *rooms)
{
    static const struct session_handler handler = {dial, now_ms, on_change};
    rooms->chosen = 0;
    session_open(&rooms->session, &(struct session_request){
                                      .intent = INTENT_BROWSE,
                                      .in_process = rooms->venue->kind != VENUE_REMOTE,
                                      .handler = &handler,
                                      .context = rooms,
                                  });
}

static void on_alarm(struct screen *screen)
{
    struct rooms_screen *rooms = CONTAINER_OF(screen, struct rooms_screen, screen);
    session_poll(&rooms->session);
    terminal_alarm(rooms->terminal,
                   rooms->session.state == SESSION_OPENING ? PING_INTERVAL_MS : -1);
}

static void draw_room(const struct canvas *list, int y, const struct room_summary *room,
                      bool chosen)
{
    struct pen pen = list_pen(chosen);
    list_draw_row(list, y, list->width, room->name, chosen);
    canvas_printf(list, 21, y, pen, "%d/%d", room->people, room->slots);
    canvas_fit(list, 28, y, 12, pen, room->rules);
    canvas_text(list, 41, y, pen, room->map);
    canvas_printf(list, 59, y, pen, "%d", room->watchers);
}

static void draw(struct screen *screen, const struct canvas *canvas)
{
    struct rooms_screen *rooms = CONTAINER_OF(screen, struct rooms_screen, screen);
    int count = session_room_count(&rooms->session);
    struct rect rect = canvas_middle(canvas, LIST_COLUMNS, max_int(count, LIST_ROWS_MIN) + 5);
    struct canvas list = canvas_box(canvas, rect, "Rooms");
    canvas_text(&list, 3, 0, PEN(INK_MUTED),
                "room              people rules        map               watching");
    struct list_span span = list_in_view(rooms->chosen, count, list.height - 3);
    for (int index = span.first; index < span.end; index++)
        draw_room(&list, 1 + index - span.first, session_room(&rooms->session, index),
                  index == rooms->chosen);
    if (count == 0)
        canvas_centre(&list, 2, PEN(INK_MUTED),
                      rooms->session.state == SESSION_LISTED ? "%s has no rooms" : "Asking %s…",
                      rooms->venue->name);
    canvas_hints(&list, 1, list.height - 1, hints);
}

static void take_key(struct screen *screen, int key)
{
    struct rooms_screen *rooms = CONTAINER_OF(screen, struct rooms_screen, screen);
    int count = session_room_count(&rooms->session);
    list_move(key == 'k' ? KEY_ARROW_UP : key == 'j' ? KEY_ARROW_DOWN : key, &rooms->chosen, count);
    if ((key == KEY_RETURN || key == 'w') && count > 0) {
        memcpy(rooms->visit->room, session_room(&rooms->session, rooms->chosen)->name, NAME_SIZE);
        rooms->visit->watches = key == 'w';
        leave(rooms, VISIT_WANTS_ROOM);
    } else if (key == KEY_ESCAPE || key == 'q') {
        leave(rooms, key == 'q' ? VISIT_LEFT : VISIT_WANTS_ROOM);
    } else if (key == 'r' && rooms->session.state == SESSION_LISTED) {
        session_close(&rooms->session);
        ask_for_list(rooms);
        terminal_alarm(rooms->terminal, PING_INTERVAL_MS);
    }
}

static const struct hint *help(struct screen *screen)
{
    (void)screen;
    return hints;
}

void rooms_screen_run(struct terminal *terminal, const struct venue *venue, struct visit *visit)
{
    static const struct screen_type type = {40, 8, draw, take_key, on_alarm, help};
    struct rooms_screen rooms = {{&type}, terminal, venue, visit};
    ask_for_list(&rooms);
    if (!terminal_run(terminal, &rooms.screen))
        visit->result = VISIT_LEFT;
    session_close(&rooms.session);
}
