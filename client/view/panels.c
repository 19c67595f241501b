#include "client/view/panels.h"

#include <stdio.h>

#include "client/view/digits.h"
#include "client/view/scores.h"
#include "common/game/outcome.h"

enum {
    PODIUM_PLACES = 3,
    PODIUM_ROWS = 6,
    POINTER_COLUMNS = 9,
    POINTER_TICKS = 6,
};

/* In the middle of the board, or above or below it if that would hide the followed snake's head. */
static struct canvas open_panel(const struct game_scene *scene, const struct board *board,
                                const struct canvas *canvas, int columns, int rows)
{
    struct rect rect = canvas_middle(canvas, columns + 4, rows + 2);
    if (scene_snake(scene, board->followed)) {
        struct rect head = board_head(board, scene, board->followed);
        bool hides = head.y >= rect.y - 2 && head.y < rect.y + rect.height + 2 &&
                     head.x >= rect.x - POINTER_COLUMNS &&
                     head.x < rect.x + rect.width + POINTER_COLUMNS;
        int y = head.y < canvas->height / 2 ? head.y + 3 : head.y - 2 - rect.height;
        rect.y = hides ? clamp_int(y, 0, canvas->height - rect.height) : rect.y;
    }
    return canvas_box(canvas, rect, NULL);
}

/* On the side that the snake is not about to move to, if there is room there. */
static void draw_pointer(const struct game_scene *scene, const struct board *board,
                         const struct canvas *canvas, int own)
{
    int snake = scene->own[own];
    struct rect head = board_head(board, scene, snake);
    const char *who = scene->own_count == 1 ? "YOU" : own == 0 ? "P1" : "P2";
    bool above =
        head.y > board->frame.y + 2 && (scene_snake(scene, snake)->heading != UP ||
                                        head.y + 3 >= board->frame.y + board->frame.height);
    int step = above ? -1 : 1;
    enum ink ink = scene_ink(scene, snake);
    canvas_text(canvas, head.x, head.y + step, PEN_BOLD(ink), above ? "▼▼" : "▲▲");
    canvas_printf(canvas, max_int(0, head.x - 1), head.y + 2 * step, look_badge(canvas->look, ink),
                  " %s ", who);
}

void panels_point_out(const struct game_scene *scene, const struct board *board,
                      const struct canvas *canvas, int own)
{
    const struct roster *roster = &scene->mirror->roster;
    const struct world *world = &scene->mirror->world;
    int id = scene->own[own];
    if (!scene_is_alive(scene, id) || (roster->flags & ROSTER_PAUSED))
        return;
    bool has_respawned = roster->phase == PHASE_PLAYING && snake_set_has(world->ghosts, id) &&
                         world->tick - world->snakes[id].since_tick < POINTER_TICKS;
    if (roster->phase == PHASE_COUNTDOWN || has_respawned)
        draw_pointer(scene, board, canvas, own);
}

static void draw_countdown(const struct game_scene *scene, const struct board *board,
                           const struct canvas *canvas)
{
    struct canvas panel = open_panel(scene, board, canvas, 9, DIGITS_ROWS + 1);
    canvas_centre(&panel, 0, PEN(INK_MUTED), "Round %d", scene->mirror->roster.round);
    digits_draw(&panel, 1, PEN(INK_GOLD), (scene->phase_left_ms + 999) / 1000);
}

static void draw_pause(const struct game_scene *scene, const struct board *board,
                       const struct canvas *canvas)
{
    struct canvas panel = open_panel(scene, board, canvas, 17, 2);
    canvas_centre(&panel, 0, PEN_BOLD(INK_WARNING), "Paused");
    canvas_centre(&panel, 1, PEN(INK_MUTED), "any key resumes");
}

static void draw_winner(const struct game_scene *scene, const struct canvas *panel,
                        const struct standing *winner, const char *prize)
{
    char name[NAME_SIZE];
    scene_side_name(scene, winner->side, name);
    struct pen pen = PEN_BOLD(look_legible(panel->look, scene_ink(scene, winner->snake)));
    if (scene->own_count == 1 && scene->own[0] == winner->snake && !scene->mirror->roster.teams)
        canvas_centre(panel, 0, pen, "★ You win the %s! ★", prize);
    else
        canvas_centre(panel, 0, pen, "%s wins the %s", name, prize);
}

static void draw_table_between(const struct game_scene *scene, const struct canvas *panel, int top,
                               enum ranking ranking)
{
    int columns = min_int(panel->width, SCORES_TABLE_COLUMNS);
    struct rect rect = {(panel->width - columns) / 2, top, columns, panel->height - top - 2};
    struct canvas table = canvas_part(panel, rect);
    scores_draw_table(scene, &table, ranking);
}

static void draw_round_summary(const struct game_scene *scene, const struct canvas *canvas)
{
    char title[32];
    snprintf(title, sizeof title, "Round %d", scene->mirror->roster.round);
    struct rect rect =
        canvas_middle(canvas, SCORES_TABLE_COLUMNS + 6, scores_table_rows(scene) + 6);
    struct canvas panel = canvas_box(canvas, rect, title);
    struct standings standings;
    scene_standings(scene, BY_ROUND, &standings);
    if (standings.count > 0 && outcome_winners(&scene->mirror->world))
        draw_winner(scene, &panel, &standings.rows[0], "round");
    else
        canvas_centre(&panel, 0, PEN_BOLD(INK_PLAIN), "A draw");
    draw_table_between(scene, &panel, 2, BY_ROUND);
    if (scene->phase_left_ms > 0)
        canvas_centre(&panel, panel.height - 1, PEN(INK_MUTED), "next round in %d",
                      (scene->phase_left_ms + 999) / 1000);
}

static void draw_step(const struct game_scene *scene, const struct canvas *podium, int place,
                      const struct standing *row)
{
    static const struct {
        int position;
        enum ink ink;
        const char *text;
    } steps[PODIUM_PLACES] = {{1, INK_GOLD, "1st"}, {0, INK_SILVER, "2nd"}, {2, INK_BRONZE, "3rd"}};
    int columns = podium->width / PODIUM_PLACES;
    struct canvas step = canvas_part(
        podium, (struct rect){steps[place].position * columns, place, columns, PODIUM_ROWS});
    char name[NAME_SIZE];
    scene_side_name(scene, row->side, name);
    canvas_centre(&step, 0, PEN_BOLD(look_legible(podium->look, scene_ink(scene, row->snake))),
                  "%s", name);
    canvas_fill(&step, (struct rect){1, 1, columns - 2, step.height}, PEN_REVERSE(steps[place].ink),
                " ");
    canvas_centre(&step, 1, look_badge(step.look, steps[place].ink), "%s", steps[place].text);
}

static void draw_prompt(const struct game_scene *scene, const struct canvas *panel)
{
    if (scene->prompt)
        canvas_centre(panel, panel->height - 1, PEN_BOLD(INK_ACCENT), "%s", scene->prompt);
}

static void draw_podium(const struct game_scene *scene, const struct canvas *canvas)
{
    int rows = scores_table_rows(scene) + 6;
    int steps_rows = canvas->height >= min_int(rows, 12) + PODIUM_ROWS ? PODIUM_ROWS : 0;
    struct rect rect = canvas_middle(canvas, PANELS_COLUMNS, rows + steps_rows);
    struct canvas panel = canvas_box(canvas, rect, "Match over");
    struct standings standings;
    scene_standings(scene, BY_MATCH, &standings);
    if (standings.count > 0)
        draw_winner(scene, &panel, &standings.rows[0], "match");

    struct canvas podium = canvas_part(&panel, (struct rect){0, 2, panel.width, steps_rows - 2});
    for (int index = 0, place = 0; index < standings.count && place < PODIUM_PLACES; index++) {
        const struct standing *row = &standings.rows[index];
        if (index == 0 || row[-1].side != row->side)
            draw_step(scene, &podium, place++, row);
    }
    draw_table_between(scene, &panel, max_int(2, steps_rows + 1), BY_MATCH);
    draw_prompt(scene, &panel);
}

static void draw_solo_end(const struct game_scene *scene, const struct board *board,
                          const struct canvas *canvas)
{
    const struct mirror *mirror = scene->mirror;
    int points = mirror->world.snakes[0].points;
    struct canvas panel = open_panel(scene, board, canvas, 30, 5);
    if (outcome_winners(&mirror->world)) {
        canvas_centre(&panel, 0, PEN_BOLD(INK_GOLD), "★ You win! ★");
        canvas_centre(&panel, 1, PEN(INK_PLAIN), "A full board in %d moves", mirror->world.tick);
    } else {
        canvas_centre(&panel, 0, PEN_BOLD(INK_DANGER), "Game over");
        canvas_centre(&panel, 1, PEN(INK_PLAIN), "You %s",
                      scene_is_alive(scene, 0) ? "can eat no more"
                                               : feed_death_of(mirror, 0, true).before);
    }
    if (mirror->roster.players[0].flags & PLAYER_ASSISTED)
        canvas_centre(&panel, 2, PEN(INK_MUTED), "Score %d, with the autopilot", points);
    else if (scene->own_count > 0 && points > scene->best_score)
        canvas_centre(&panel, 2, PEN_BOLD(INK_GOLD), "Score %d, a new best!", points);
    else
        canvas_centre(&panel, 2, PEN(INK_MUTED), "Score %d", points);
    draw_prompt(scene, &panel);
}

void panels_draw(const struct game_scene *scene, const struct board *board,
                 const struct canvas *canvas)
{
    const struct roster *roster = &scene->mirror->roster;
    bool is_over = roster->phase == PHASE_ROUND_OVER || roster->phase == PHASE_MATCH_OVER;
    if (roster->flags & ROSTER_PAUSED)
        draw_pause(scene, board, canvas);
    else if (roster->phase == PHASE_COUNTDOWN && scene->phase_left_ms > 0)
        draw_countdown(scene, board, canvas);
    else if (is_over && scene_is_solo(scene))
        draw_solo_end(scene, board, canvas);
    else if (roster->phase == PHASE_ROUND_OVER)
        draw_round_summary(scene, canvas);
    else if (roster->phase == PHASE_MATCH_OVER)
        draw_podium(scene, canvas);
}
