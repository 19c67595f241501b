#include "client/replay/viewer.h"

#include "client/replay/timeline.h"
#include "client/replay/track.h"
#include "client/view/game_view.h"
#include "common/base/alloc.h"

enum {
    USUAL_TICK_US = 100000, /* for games that were played without a clock */
    FRAME_MS_MIN = 25,
    CATCH_UP_MS_MAX = 250,
    ROUND_START_TICKS = 10,
    SUMMARY_TICKS = 25,
    SKIP_MOMENTS = 100,
    NEWS_MOMENTS = 100,   /* played through before a seek's goal, to fill the kill feed */
    VIEW_MARGIN_ROWS = 4, /* that the game view adds to a board */
    HINT_BAR_COLUMNS_MIN = 60,
    TENTHS = 10,
};

static const struct speed {
    const char *name;
    int quarters;
} speeds[] = {{"1/4", 1}, {"1/2", 2}, {"1x", 4},   {"2x", 8},
              {"4x", 16}, {"8x", 32}, {"16x", 64}, {"64x", 256}};

enum {
    NORMAL_SPEED = 2
};

struct viewer {
    struct screen screen;
    const struct preferences *preferences;
    struct timeline timeline;
    struct game_view view;
    bool paused;
    int speed;
    int64_t next_moment_us; /* when it is due; 0 to start the clock afresh */
};

static struct viewer *viewer_of(struct screen *screen)
{
    return CONTAINER_OF(screen, struct viewer, screen);
}

static void step(struct viewer *viewer)
{
    struct timeline *timeline = &viewer->timeline;
    enum mirror_change change = timeline_step(timeline);
    game_view_note(&viewer->view, &timeline->mirror, change, &timeline->turn);
}

static void seek(struct viewer *viewer, int moment)
{
    struct timeline *timeline = &viewer->timeline;
    int watched = viewer->view.watched;
    moment = clamp_int(moment, 0, timeline->moments - 1);
    timeline_seek(timeline, moment - NEWS_MOMENTS);
    viewer->view.feed = (struct feed){0};
    game_view_note(&viewer->view, &timeline->mirror, MIRROR_KEYFRAME, &timeline->turn);
    while (timeline->moment < moment)
        step(viewer);
    if (watched < timeline->mirror.world.slots)
        viewer->view.watched = watched;
}

/* How long the current moment stays on screen. */
static int64_t moment_us(const struct viewer *viewer)
{
    const struct mirror *mirror = &viewer->timeline.mirror;
    int64_t tick_us = mirror->roster.tick_us > 0 ? mirror->roster.tick_us : USUAL_TICK_US;
    if (mirror->roster.phase > PHASE_PLAYING)
        tick_us = (int64_t)SUMMARY_TICKS * USUAL_TICK_US;
    else if (mirror->world.tick == 0)
        tick_us = (int64_t)ROUND_START_TICKS * USUAL_TICK_US;
    return 1 + tick_us * speeds[NORMAL_SPEED].quarters / speeds[viewer->speed].quarters;
}

static void on_alarm(struct screen *screen)
{
    struct viewer *viewer = viewer_of(screen);
    if (viewer->paused)
        return;
    int64_t now_us = terminal_now_ms(screen->terminal) * 1000;
    if (viewer->next_moment_us == 0)
        viewer->next_moment_us = now_us + moment_us(viewer);
    else if (viewer->next_moment_us < now_us - CATCH_UP_MS_MAX * 1000)
        viewer->next_moment_us = now_us;
    while (viewer->next_moment_us <= now_us && !timeline_at_end(&viewer->timeline)) {
        step(viewer);
        viewer->next_moment_us += moment_us(viewer);
    }
    viewer->paused = timeline_at_end(&viewer->timeline);
    int wait_ms = (int)((viewer->next_moment_us - now_us + 999) / 1000);
    terminal_alarm(screen->terminal, viewer->paused ? -1 : max_int(wait_ms, FRAME_MS_MIN));
}

static void on_hidden(struct screen *screen)
{
    viewer_of(screen)->paused = true;
}

static void toggle_pause(struct viewer *viewer, int unused)
{
    (void)unused;
    viewer->paused = !viewer->paused;
    if (!viewer->paused && timeline_at_end(&viewer->timeline))
        seek(viewer, 0);
}

static void skip(struct viewer *viewer, int moments)
{
    seek(viewer, viewer->timeline.moment + moments);
}

static void step_paused(struct viewer *viewer, int direction)
{
    viewer->paused = true;
    if (direction > 0)
        step(viewer);
    else
        skip(viewer, direction);
}

static void seek_tenths(struct viewer *viewer, int tenths)
{
    seek(viewer, (int)((int64_t)(viewer->timeline.moments - 1) * tenths / TENTHS));
}

static void change_speed(struct viewer *viewer, int change)
{
    viewer->speed = clamp_int(viewer->speed + change, 0, COUNT_OF(speeds) - 1);
}

static const struct mark *jump(struct viewer *viewer, enum mark_kind kind, int direction,
                               const char *if_none)
{
    const struct mark *mark =
        timeline_mark(&viewer->timeline, kind, viewer->timeline.moment, direction);
    if (mark)
        seek(viewer, mark->moment);
    else
        feed_add(&viewer->view.feed, NEWS_NOTICE, NO_SNAKE, "", if_none);
    return mark;
}

static void jump_to_death(struct viewer *viewer, int direction)
{
    const struct mark *death =
        jump(viewer, MARK_DEATH, direction, direction > 0 ? "No later death" : "No earlier death");
    if (death) {
        viewer->paused = true;
        viewer->view.watched = death->snake;
    }
}

static void jump_to_round(struct viewer *viewer, int direction)
{
    jump(viewer, MARK_ROUND, direction, direction > 0 ? "No later round" : "No earlier round");
}

static void leave(struct viewer *viewer, int unused)
{
    (void)unused;
    terminal_leave(viewer->screen.terminal);
}

/* A key of the replay's own, or else the user's keys for an action of the game. */
static const struct control {
    int key;
    enum action action;
    void (*act)(struct viewer *viewer, int amount);
    int amount;
} controls[] = {
    {' ', ACTION_PAUSE, toggle_pause},
    {KEY_ARROW_LEFT, ACTION_LEFT, step_paused, -1},
    {KEY_ARROW_RIGHT, ACTION_RIGHT, step_paused, 1},
    {KEY_ARROW_UP, ACTION_FASTER, change_speed, 1},
    {KEY_ARROW_DOWN, ACTION_SLOWER, change_speed, -1},
    {'[', NO_ACTION, skip, -SKIP_MOMENTS},
    {']', NO_ACTION, skip, SKIP_MOMENTS},
    {KEY_LINE_START, ACTION_RETRY, seek_tenths, 0},
    {KEY_LINE_END, NO_ACTION, seek_tenths, TENTHS},
    {'b', NO_ACTION, jump_to_death, -1},
    {'n', NO_ACTION, jump_to_death, 1},
    {KEY_PAGE_UP, NO_ACTION, jump_to_round, -1},
    {KEY_PAGE_DOWN, NO_ACTION, jump_to_round, 1},
    {KEY_ESCAPE, ACTION_QUIT, leave},
};

static const struct control *find_control(int key, enum action action)
{
    for (int i = 0; i < COUNT_OF(controls); i++)
        if (controls[i].key == key)
            return &controls[i];
    for (int i = 0; i < COUNT_OF(controls) && action != NO_ACTION; i++)
        if (controls[i].action == action)
            return &controls[i];
    return NULL;
}

static void on_key(struct screen *screen, int key)
{
    struct viewer *viewer = viewer_of(screen);
    enum action action = preferences_action(viewer->preferences, key);
    const struct control *control = find_control(key, action);
    if (control) {
        control->act(viewer, control->amount);
    } else if (key >= '0' && key <= '9') {
        seek_tenths(viewer, key - '0');
    } else {
        game_view_act(&viewer->view, &viewer->timeline.mirror, action);
        return;
    }
    viewer->next_moment_us = 0;
    terminal_alarm(screen->terminal, viewer->paused ? -1 : 0);
}

static const char *state_name(const struct viewer *viewer)
{
    if (timeline_at_end(&viewer->timeline))
        return viewer->timeline.damaged ? "Cut short" : "End";
    return viewer->paused ? "Paused" : "Playing";
}

static void draw_bar(const struct viewer *viewer, const struct canvas *bar)
{
    canvas_clear(bar);
    int x = canvas_printf(bar, 1, 0, PEN_BOLD(viewer->paused ? INK_WARNING : INK_ACCENT), "%-7s ",
                          state_name(viewer));
    x = canvas_printf(bar, x, 0, PEN(INK_PLAIN), "%-3s ", speeds[viewer->speed].name);
    int right = bar->width - 1;
    if (bar->width >= HINT_BAR_COLUMNS_MIN)
        right = canvas_right(bar, right, 0, PEN(INK_MUTED), " ? keys");
    right = canvas_right(bar, right, 0, PEN(INK_MUTED), " turn %-4d",
                         viewer->timeline.mirror.world.tick);
    struct canvas track = canvas_part(bar, (struct rect){x, 0, right - x, 1});
    track_draw(&viewer->timeline, &track);
}

static void draw(struct screen *screen, const struct canvas *canvas)
{
    static const struct hint hints[] = {
        {"?", "keys"},   {"Space", "pause"},  {"←→", "step"},   {"↑↓", "speed"},
        {"[ ]", "seek"}, {"n", "next death"}, {"Esc", "leave"}, {0}};
    struct viewer *viewer = viewer_of(screen);
    const struct mirror *mirror = &viewer->timeline.mirror;
    /* Where the board only just fits, the bar stands in for its bottom wall. */
    bool is_tight = canvas->height == mirror->world.grid.height + VIEW_MARGIN_ROWS;
    struct canvas game =
        canvas_part(canvas, (struct rect){0, 0, canvas->width, canvas->height - !is_tight});
    struct canvas bar =
        canvas_part(canvas, (struct rect){0, canvas->height - 1 - is_tight, canvas->width, 1});
    game_view_draw(&viewer->view, &(struct game_scene){.mirror = mirror, .hints = hints}, &game);
    draw_bar(viewer, &bar);
}

static const struct hint *help(struct screen *screen)
{
    static const struct hint hints[] = {
        {"Space", "pause or play"},
        {"Left Right", "step one turn"},
        {"Up Down", "faster or slower"},
        {"[ ]", "back or on 100 turns"},
        {"0-9 Home End", "go to that tenth, or an end"},
        {"b n", "the death before, or the next"},
        {"PgUp PgDn", "the round before, or the next"},
        {"Tab", "watch the next snake"},
        {"o", "show the routes to the food"},
        {"z", "see twice as far"},
        {"Esc q", "leave"},
        {0},
    };
    (void)screen;
    return hints;
}

static const struct screen_type viewer_type = {
    .width_min = GAME_VIEW_WIDTH_MIN,
    .height_min = GAME_VIEW_HEIGHT_MIN + 1,
    .draw = draw,
    .key = on_key,
    .alarm = on_alarm,
    .help = help,
    .hidden = on_hidden,
};

bool viewer_run(struct terminal *terminal, const struct preferences *preferences,
                struct replay replay, struct error *error)
{
    struct viewer *viewer = xcalloc(1, sizeof *viewer);
    viewer->screen.type = &viewer_type;
    viewer->preferences = preferences;
    viewer->speed = NORMAL_SPEED;
    bool opened = timeline_open(&viewer->timeline, replay, error);
    if (opened) {
        seek(viewer, 0);
        terminal_run(terminal, &viewer->screen);
    }
    game_view_free(&viewer->view);
    timeline_close(&viewer->timeline);
    free(viewer);
    return opened;
}
