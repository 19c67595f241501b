#include "client/view/news.h"

#include <stdio.h>

#include "common/game/outcome.h"

enum {
    GAP = 2,
    INDENT = 2,
};

/* Returns the column after it. */
static int draw_killer(const struct game_scene *scene, const struct canvas *canvas, int x, int y,
                       struct pen pen, const struct death *death)
{
    if (death->killer != NO_SNAKE)
        x = scene_draw_alias(scene, canvas, x + 1, y, 2 + NAME_COLUMNS_MAX, death->killer,
                             death->killer_name);
    else if (*death->killer_name)
        x = canvas_text(canvas, x + 1, y, pen, death->killer_name);
    return *death->after ? canvas_text(canvas, x + 1, y, pen, death->after) : x;
}

/* What is too long for the row goes on an indented one, if there are more. Returns the next. */
static int draw_death(const struct game_scene *scene, const struct canvas *canvas, int y,
                      const struct news *news)
{
    struct canvas measure = canvas_part(canvas, (struct rect){0});
    struct pen pen = PEN(INK_MUTED);
    bool wraps = canvas->height != 1;
    int x = scene_draw_alias(scene, canvas, 0, y, canvas->width, news->snake, news->name);
    if (wraps && x + 1 + text_columns(news->death.before) > canvas->width)
        x = INDENT - 1, y++;
    x = canvas_text(canvas, x + 1, y, pen, news->death.before);
    if (wraps && draw_killer(scene, &measure, x, y, pen, &news->death) > canvas->width)
        x = INDENT - 1, y++;
    draw_killer(scene, canvas, x, y, pen, &news->death);
    return y + 1;
}

/* Returns the row after it. A canvas one row high cuts it rather than wrapping. */
static int draw_news(const struct game_scene *scene, const struct canvas *canvas, int y,
                     const struct news *news)
{
    if (news->kind == NEWS_DEATH)
        return draw_death(scene, canvas, y, news);
    const char *label = news->snake == NO_SNAKE ? "" : "? "; /* drawn over below */
    const char *joint = news->kind == NEWS_CHAT ? ": " : *news->name ? " " : "";
    struct pen pen = PEN(news->kind == NEWS_CHAT ? INK_PLAIN : INK_MUTED);
    char text[NAME_SIZE + FEED_TEXT_SIZE + 8];
    snprintf(text, sizeof text, "%s%s%s%s", label, news->name, joint, news->text);
    int next = y + 1;
    if (canvas->height == 1)
        canvas_fit(canvas, 0, y, canvas->width, pen, text);
    else
        next = canvas_wrap(canvas, y, pen, text);
    if (news->snake == NO_SNAKE)
        canvas_text(canvas, 0, y, PEN(INK_ACCENT), news->name);
    else
        scene_draw_alias(scene, canvas, 0, y, canvas->width, news->snake, news->name);
    return next;
}

void news_draw_list(const struct feed *feed, const struct game_scene *scene,
                    const struct canvas *canvas, bool with_deaths)
{
    struct canvas measure = canvas_part(canvas, (struct rect){0, 0, canvas->width, 0});
    int count = 0;
    for (int rows = 0; feed_line(feed, count) && canvas->width > 0; count++) {
        if (with_deaths || feed_line(feed, count)->kind != NEWS_DEATH)
            rows += draw_news(scene, &measure, 0, feed_line(feed, count));
        if (rows > canvas->height && count > 0)
            break;
    }
    for (int y = 0; count-- > 0;) {
        if (with_deaths || feed_line(feed, count)->kind != NEWS_DEATH)
            y = draw_news(scene, canvas, y, feed_line(feed, count));
    }
}

void news_draw_typed(const struct field *typed, const struct canvas *row)
{
    int x = canvas_text(row, 0, 0, PEN_BOLD(INK_ACCENT), "Say: ");
    field_draw(typed, row, x, 0, row->width - x);
}

/* Words outlast deaths, and are not pushed aside by them. Nothing ages while the game stands still.
 */
static const struct news *fresh_news(const struct feed *feed, bool with_deaths)
{
    static const int shown_ms[] = {[NEWS_DEATH] = 4000, [NEWS_NOTICE] = 4000, [NEWS_CHAT] = 7000};
    const struct news *death = NULL;
    for (int index = 0; feed_line(feed, index); index++) {
        const struct news *news = feed_line(feed, index);
        if (news->age_ms >= shown_ms[news->kind])
            continue;
        if (news->kind != NEWS_DEATH)
            return news;
        if (with_deaths && !death)
            death = news;
    }
    return death;
}

/* One of the viewer's snakes that is out of play, or NO_SNAKE. */
static int own_casualty(const struct game_scene *scene)
{
    if (scene_is_solo(scene) || scene->mirror->roster.phase < PHASE_PLAYING)
        return NO_SNAKE;
    for (int own = 0; own < scene->own_count; own++) {
        if (scene_snake(scene, scene->own[own]) && !scene_is_alive(scene, scene->own[own]))
            return scene->own[own];
    }
    return NO_SNAKE;
}

/* This and the next two return the column for whatever follows. */
static int draw_casualty(const struct game_scene *scene, const struct canvas *row, int id)
{
    const struct mirror *mirror = scene->mirror;
    const struct player *player = &mirror->roster.players[id];
    enum cause cause = scene_snake(scene, id)->cause;
    bool returns = mirror->roster.phase == PHASE_PLAYING && outcome_allows_spawn(&mirror->world);
    if (cause == CAUSE_NONE || cause == CAUSE_LEFT || (player->flags & PLAYER_WAITING))
        return GAP + canvas_text(row, 0, 0, PEN_BOLD(INK_ACCENT),
                                 returns ? "You join in a moment" : "You join next round");
    struct death death = feed_death_of(mirror, id, scene->own_count == 1);
    int x = canvas_printf(row, 0, 0, (struct pen){INK_DANGER, STYLE_BOLD | STYLE_REVERSE},
                          " %s %s ", scene->own_count == 1 ? "You" : player->name, death.before);
    x = GAP + draw_killer(scene, row, x, 0, PEN_BOLD(INK_DANGER), &death);
    return returns ? GAP + canvas_text(row, x, 0, PEN(INK_PLAIN), "back in a moment") : x;
}

static int draw_watching(const struct game_scene *scene, const struct board *board,
                         const struct canvas *row, int x)
{
    if (scene->mirror->roster.phase != PHASE_PLAYING || !scene_is_alive(scene, board->followed) ||
        scene_own_index(scene, board->followed) >= 0 || scene_is_solo(scene))
        return x;
    x = canvas_text(row, x, 0, PEN(INK_MUTED), "watching ");
    char name[NAME_SIZE];
    scene_short_name(&scene->mirror->roster.players[board->followed], name);
    return GAP + scene_draw_alias(scene, row, x, 0, 2 + NAME_COLUMNS_MAX, board->followed, name);
}

static bool has_autopilot(const struct game_scene *scene)
{
    int flags = 0;
    for (int own = 0; own < scene->own_count; own++)
        flags |= scene->mirror->roster.players[scene->own[own]].flags;
    return flags & PLAYER_AUTOPILOT;
}

static int draw_steering(const struct game_scene *scene, const struct canvas *row)
{
    const struct roster *roster = &scene->mirror->roster;
    const char *notice = NULL;
    if (scene->own_count == 0 || roster->phase > PHASE_PLAYING)
        return 0;
    if (roster->flags & ROSTER_AWAITING_TURN)
        notice = "Press a direction to go";
    else if (roster->phase == PHASE_COUNTDOWN && !has_autopilot(scene))
        notice = "Choose your first direction";
    else if (!has_autopilot(scene))
        return 0;
    else if (!scene_is_solo(scene))
        notice = "Autopilot: steer to take over";
    else if (roster->flags & ROSTER_FILL_PROMISED)
        notice = "Autopilot: sure to fill the board";
    else
        notice = "Autopilot: no promise of a full board";
    return GAP + canvas_text(row, 0, 0, PEN_BOLD(INK_WARNING), notice);
}

void news_draw_row(const struct game_view *view, const struct game_scene *scene,
                   const struct board *board, const struct canvas *row, bool with_feed)
{
    bool in_play = scene->mirror->roster.phase == PHASE_PLAYING && !scene_is_solo(scene);
    const struct news *news = with_feed ? fresh_news(&view->feed, in_play) : NULL;
    int casualty = own_casualty(scene);
    if (news && news->kind == NEWS_DEATH && news->snake == casualty)
        news = NULL;
    int x = 0;
    if (casualty != NO_SNAKE && !(news && news->kind == NEWS_CHAT))
        x = draw_casualty(scene, row, casualty);
    if (news) {
        struct canvas rest = canvas_part(row, (struct rect){x, 0, row->width, 1});
        draw_news(scene, &rest, 0, news);
        return;
    }
    x = draw_watching(scene, board, row, casualty == NO_SNAKE ? draw_steering(scene, row) : x);
    if (scene->hints)
        canvas_hints(row, x, 0, scene->hints);
}
