#include "client/view/news.h"

#include <stdio.h>

#include "common/game/outcome.h"

enum {
    DEATH_SHOWN_MS = 2500,
    WORDS_SHOWN_MS = 7000,
};

/* Returns the row after it. A canvas one row high cuts it rather than wrapping. */
static int draw_news(const struct game_scene *scene, const struct canvas *canvas, int y,
                     const struct news *news)
{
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

/* Words outlast deaths, and are not pushed aside by them. */
static const struct news *fresh_news(const struct feed *feed)
{
    const struct news *death = NULL;
    for (int index = 0; feed_line(feed, index); index++) {
        const struct news *news = feed_line(feed, index);
        if (news->kind != NEWS_DEATH &&
            news->age_ms < (news->kind == NEWS_CHAT ? WORDS_SHOWN_MS : DEATH_SHOWN_MS))
            return news;
        if (!death && news->kind == NEWS_DEATH && news->age_ms < DEATH_SHOWN_MS)
            death = news;
    }
    return death;
}

static void draw_watching(const struct game_scene *scene, const struct board *board,
                          const struct canvas *canvas, int x)
{
    if (!scene_is_alive(scene, board->followed) || scene_own_index(scene, board->followed) >= 0)
        return;
    x = canvas_text(canvas, x, 0, PEN(INK_MUTED), "watching ");
    x = scene_draw_name(scene, canvas, x, 0, 2 + NAME_COLUMNS_MAX, board->followed);
    if (scene->hints)
        canvas_hints(canvas, x + 2, 0, scene->hints);
}

static bool draw_own_death(const struct game_scene *scene, const struct board *board,
                           const struct canvas *canvas, int own)
{
    const struct mirror *mirror = scene->mirror;
    const struct snake *snake = scene_snake(scene, scene->own[own]);
    const struct player *player = &mirror->roster.players[scene->own[own]];
    if (!snake || scene_is_alive(scene, scene->own[own]))
        return false;
    bool returns = outcome_allows_spawn(&mirror->world);
    int x = 0;
    if (snake->cause == CAUSE_NONE || snake->cause == CAUSE_LEFT ||
        (player->flags & PLAYER_WAITING)) {
        x = canvas_text(canvas, 0, 0, PEN_BOLD(INK_ACCENT),
                        returns ? "You join in a moment" : "You join next round");
    } else {
        char death[FEED_TEXT_SIZE];
        feed_describe_death(death, mirror, scene->own[own], scene->own_count == 1);
        x = canvas_printf(canvas, 0, 0, (struct pen){INK_DANGER, STYLE_BOLD | STYLE_REVERSE},
                          " %s %s ", scene->own_count == 1 ? "You" : player->name, death);
        if (returns)
            x = canvas_text(canvas, x + 2, 0, PEN(INK_PLAIN), "back in a moment");
    }
    draw_watching(scene, board, canvas, x + 2);
    return true;
}

/* What the viewer needs to know about who is steering, or NULL. */
static const char *steering_notice(const struct game_scene *scene)
{
    const struct roster *roster = &scene->mirror->roster;
    if (scene->own_count == 0)
        return NULL;
    if (roster->flags & ROSTER_AWAITING_TURN)
        return "Press a direction to go";
    if (roster->phase == PHASE_COUNTDOWN)
        return "Choose your first direction";
    if (!(roster->players[scene->own[0]].flags & PLAYER_AUTOPILOT))
        return NULL;
    if (!scene_is_solo(scene))
        return "Autopilot: steer to take over";
    return roster->flags & ROSTER_FILL_PROMISED ? "Autopilot: sure to fill the board"
                                                : "Autopilot: no promise of a full board";
}

void news_draw_row(const struct game_view *view, const struct game_scene *scene,
                   const struct board *board, const struct canvas *canvas, bool with_feed)
{
    int phase = scene->mirror->roster.phase;
    const struct news *news = with_feed && !scene_is_solo(scene) ? fresh_news(&view->feed) : NULL;
    if (news && phase != PHASE_PLAYING && news->kind != NEWS_CHAT)
        news = NULL;
    for (int own = 0; phase == PHASE_PLAYING && own < scene->own_count; own++) {
        bool is_old =
            scene_snake(scene, scene->own[own]) &&
            scene->mirror->world.tick - scene_snake(scene, scene->own[own])->since_tick > 30;
        if (!(news && is_old) && draw_own_death(scene, board, canvas, own))
            return;
    }
    const char *notice = phase <= PHASE_PLAYING ? steering_notice(scene) : NULL;
    int x = notice && !news ? canvas_text(canvas, 0, 0, PEN_BOLD(INK_WARNING), notice) + 2 : 0;
    if (news)
        draw_news(scene, canvas, 0, news);
    else if (scene->own_count == 0 && board->scrolls && scene_is_alive(scene, board->followed))
        draw_watching(scene, board, canvas, 0);
    else if (scene->hints)
        canvas_hints(canvas, x, 0, scene->hints);
}
