#include "client/view/scores.h"

#include "client/view/digits.h"

enum {
    FULL_SPEED_TICK_US = 100, /* a shorter tick is as quick as the machine allows */
    WIN_MARKS_MAX = 5,        /* more are given as a number */
};

int scores_table_rows(const struct game_scene *scene)
{
    const struct roster *roster = &scene->mirror->roster;
    int rows = roster->teams;
    for (int id = 0; id < roster->slots; id++)
        rows += roster->players[id].kind != PLAYER_NONE;
    return rows;
}

static int wins_columns(const struct roster *roster)
{
    return roster->rounds_to_win > WIN_MARKS_MAX ? 3 : roster->rounds_to_win;
}

static void draw_wins(const struct roster *roster, const struct canvas *canvas, int y, int won)
{
    int x = canvas->width - wins_columns(roster);
    if (roster->rounds_to_win > WIN_MARKS_MAX) {
        canvas_right(canvas, canvas->width, y, PEN(INK_GOLD), "%d", won);
        return;
    }
    for (int round = 0; round < roster->rounds_to_win; round++)
        canvas_put(canvas, x + round, y, PEN(round < won ? INK_GOLD : INK_FAINT),
                   round < won ? L'●' : L'·');
}

static void draw_player(const struct game_scene *scene, const struct canvas *canvas, int y,
                        int points_right, const struct standing *row)
{
    const char *tag = scene_tag(scene, row->snake);
    int x = scene->mirror->roster.teams ? 1 : 0;
    int end = canvas_right(canvas, points_right, y, scene_points_pen(scene, row->snake), " %3d",
                           row->points);
    x = scene_draw_name(scene, canvas, x, y, end - x - (*tag ? text_columns(tag) + 1 : 0),
                        row->snake);
    canvas_text(canvas, x + 1, y, PEN(INK_MUTED), tag);
}

int scores_draw_table(const struct game_scene *scene, const struct canvas *canvas,
                      enum ranking ranking)
{
    const struct roster *roster = &scene->mirror->roster;
    struct standings standings;
    scene_standings(scene, ranking, &standings);
    scene_keep_leaders(scene, &standings,
                       canvas->height - min_int(roster->teams, canvas->height / 2));
    int points_right = canvas->width - wins_columns(roster) - 1;
    int y = 0;
    for (int index = 0; index < standings.count; index++, y++) {
        const struct standing *row = &standings.rows[index];
        bool leads_side = index == 0 || row[-1].side != row->side;
        if (leads_side)
            draw_wins(roster, canvas, y, row->rounds_won);
        if (leads_side && roster->teams) {
            char name[NAME_SIZE];
            scene_side_name(scene, row->side, name);
            canvas_text(canvas, 0, y,
                        PEN_BOLD(look_legible(canvas->look, scene_ink(scene, row->snake))), name);
            canvas_right(canvas, points_right, y++, PEN_BOLD(INK_PLAIN), "%d", row->side_points);
        }
        draw_player(scene, canvas, y, points_right, row);
    }
    return min_int(y, canvas->height);
}

static void draw_figure(const struct canvas *canvas, int y, const char *name, const char *format,
                        double value)
{
    canvas_text(canvas, 0, y, PEN(INK_MUTED), name);
    canvas_right(canvas, canvas->width, y, PEN(INK_PLAIN), format, value);
}

int scores_draw_solo(const struct game_scene *scene, const struct canvas *canvas)
{
    const struct mirror *mirror = scene->mirror;
    const struct snake *snake = scene_snake(scene, 0);
    bool is_record = scene->best_score > 0 && snake->points > scene->best_score &&
                     !(mirror->roster.players[0].flags & PLAYER_ASSISTED);
    int y = 0;
    if (canvas->look->glyphs != GLYPHS_ASCII) {
        digits_draw(canvas, 0, PEN(is_record ? INK_GOLD : INK_SNAKE), snake->points);
        y = DIGITS_ROWS + 1;
    }
    draw_figure(canvas, y++, "Score", "%.0f", snake->points);
    draw_figure(canvas, y++, "Best", "%.0f", is_record ? snake->points : scene->best_score);
    draw_figure(canvas, y++, "Length", "%.0f", snake->length);
    draw_figure(canvas, y++, "Speed",
                mirror->roster.tick_us < FULL_SPEED_TICK_US ? "full" : "%.1f/s",
                1e6 / max_int(1, mirror->roster.tick_us));
    if (mirror->roster.players[0].flags & PLAYER_ASSISTED)
        draw_figure(canvas, y++, "Moves", "%.0f", mirror->world.tick);
    return y;
}
