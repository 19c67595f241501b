#include "client/view/captions.h"

enum {
    LAST_SECONDS = 10,
    LOW_HEALTH = 25,
    ROUND_COLUMNS_MIN = 34, /* of the frame, as is the next */
    WIDE_COLUMNS = 60,
};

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

static void draw_round(const struct game_scene *scene, const struct canvas *frame)
{
    const struct roster *roster = &scene->mirror->roster;
    if (frame->width < ROUND_COLUMNS_MIN)
        return;
    int x = canvas_printf(frame, 3, 0, PEN(INK_MUTED), " Round %d ", roster->round);
    if (scene->own_count == 1 && roster->rounds_to_win > 1 && frame->width >= WIDE_COLUMNS)
        canvas_printf(frame, x, 0, PEN(INK_MUTED), "· won %d of %d ",
                      roster->players[scene->own[0]].rounds_won, roster->rounds_to_win);
}

static void draw_health(const struct game_scene *scene, int id, const struct canvas *frame)
{
    const struct rules *rules = &scene->mirror->world.rules;
    if (!rules->hunger || rules->constricts || !scene_is_alive(scene, id))
        return;
    int health = scene_snake(scene, id)->health;
    canvas_printf(frame, 2, frame->height - 1,
                  health <= LOW_HEALTH ? PEN_BOLD(INK_DANGER) : PEN(INK_PLAIN), " health %d ",
                  health);
}

void captions_draw(const struct game_view *view, const struct game_scene *scene, int followed,
                   const struct canvas *frame)
{
    const struct mirror *mirror = scene->mirror;
    const char *alert = alert_of(mirror);
    bool is_wide = frame->width >= WIDE_COLUMNS;
    if (scene->status)
        canvas_right(frame, frame->width - 2, frame->height - 1, PEN(INK_MUTED), " %s ",
                     scene->status);
    if (scene_is_solo(scene))
        return;
    draw_clock(view, mirror, frame);
    draw_round(scene, frame);
    if (alert && !is_wide)
        canvas_printf(frame, 2, frame->height - 1, PEN_BOLD(INK_WARNING), " %s ", alert);
    else
        draw_health(scene, followed, frame);
    if (is_wide)
        canvas_right(frame, frame->width - 3, 0, alert ? PEN_BOLD(INK_WARNING) : PEN(INK_MUTED),
                     " %s ", alert ? alert : mirror->roster.map);
}
