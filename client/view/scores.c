#include "client/view/scores.h"

#include <stdio.h>

#include "client/view/digits.h"

enum {
    ENTRY_COLUMNS_MIN = 11,
    WIN_MARKS_MAX = 5, /* more are given as a number */
    TAG_COLUMNS = 4,
};

static const char bots_label[] = "bots";

static bool is_bot(const struct game_scene *scene, int snake)
{
    return scene->mirror->roster.players[snake].kind == PLAYER_BOT;
}

/* Drops the last rows but for the viewer's own, until at most `count` are left. */
static void keep_leaders(const struct game_scene *scene, struct standings *standings, int count)
{
    for (int index = standings->count - 1; index >= 0 && standings->count > count; index--) {
        if (scene_own_index(scene, standings->rows[index].snake) >= 0)
            continue;
        standings->count--;
        memmove(&standings->rows[index], &standings->rows[index + 1],
                (size_t)(standings->count - index) * sizeof standings->rows[0]);
    }
}

static struct pen points_pen(const struct game_scene *scene, int snake)
{
    bool is_out = scene->mirror->roster.phase == PHASE_PLAYING && !scene_is_alive(scene, snake);
    return is_out ? PEN(INK_MUTED) : PEN_BOLD(INK_PLAIN);
}

/* What follows a name in the row. Its width seldom changes, so neither do the places after it. */
static int row_suffix(const struct game_scene *scene, const struct standing *row, char text[32])
{
    const char *tag = is_bot(scene, row->snake) ? "" : scene_tag(scene, row->snake);
    return snprintf(text, 32, " %s%s%-2d ", tag, *tag ? " " : "", row->points);
}

/* A bot's label tells it from its namesakes, so the row has no need of its "#2". */
static int row_name(const struct game_scene *scene, int snake, char name[NAME_SIZE])
{
    memcpy(name, scene->mirror->roster.players[snake].name, NAME_SIZE);
    if (is_bot(scene, snake))
        name[strcspn(name, "#")] = '\0';
    return text_columns(name);
}

static int row_columns(const struct game_scene *scene, const struct standings *standings,
                       int name_columns_max)
{
    char name[NAME_SIZE], suffix[32];
    int columns = -1, label_columns = 0;
    for (int index = 0; index < standings->count; index++) {
        const struct standing *row = &standings->rows[index];
        columns += 2 + min_int(row_name(scene, row->snake, name), name_columns_max) +
                   row_suffix(scene, row, suffix);
        label_columns |= is_bot(scene, row->snake) ? (int)sizeof bots_label : 0;
    }
    return columns + label_columns;
}

static void draw_solo_row(const struct game_scene *scene, const struct canvas *canvas)
{
    int points = scene_snake(scene, 0)->points;
    int x = canvas_printf(canvas, 1, 0, PEN_BOLD(INK_PLAIN), "Score %d", points);
    if (scene->best_score > 0)
        canvas_printf(canvas, x + 2, 0, PEN(INK_MUTED), "Best %d", scene->best_score);
}

void scores_draw_row(const struct game_scene *scene, const struct canvas *canvas)
{
    if (scene_is_solo(scene)) {
        draw_solo_row(scene, canvas);
        return;
    }
    struct standings standings;
    scene_standings(scene, BY_ROUND, &standings);
    keep_leaders(scene, &standings, (canvas->width - (int)sizeof bots_label) / ENTRY_COLUMNS_MIN);
    int names_max = NAME_COLUMNS_MAX;
    while (names_max > 2 && row_columns(scene, &standings, names_max) > canvas->width)
        names_max--;
    int spare = max_int(0, canvas->width - row_columns(scene, &standings, names_max));
    int gap = min_int(2, spare / max_int(1, standings.count));

    /* In order of slot, because a row that reshuffles cannot be read at a glance. */
    const struct standing *of_slot[SNAKES_MAX] = {0};
    for (int index = 0; index < standings.count; index++)
        of_slot[standings.rows[index].snake] = &standings.rows[index];
    int x = (spare - gap * (standings.count - 1)) / 2;
    bool labelled = false;
    for (int turn = 0; turn < 2 * SNAKES_MAX; turn++) {
        int snake = turn % SNAKES_MAX;
        if (!of_slot[snake] || is_bot(scene, snake) != (turn >= SNAKES_MAX))
            continue;
        if (is_bot(scene, snake) && !labelled)
            x = canvas_text(canvas, x, 0, PEN(INK_MUTED), bots_label) + 1;
        labelled = is_bot(scene, snake);
        char name[NAME_SIZE], suffix[32];
        row_name(scene, snake, name);
        row_suffix(scene, of_slot[snake], suffix);
        x = scene_draw_alias(scene, canvas, x, 0, 2 + names_max, snake, name);
        x = canvas_text(canvas, x, 0, points_pen(scene, snake), suffix) + gap;
    }
}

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
    int end =
        canvas_right(canvas, points_right, y, points_pen(scene, row->snake), " %3d", row->points);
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
    keep_leaders(scene, &standings, canvas->height - min_int(roster->teams, canvas->height / 2));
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
            canvas_text(canvas, 0, y, PEN_BOLD(scene_ink(scene, row->snake)), name);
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
    draw_figure(canvas, y++, "Speed", "%.1f/s", 1e6 / max_int(1, mirror->roster.tick_us));
    if (mirror->roster.players[0].flags & PLAYER_ASSISTED)
        draw_figure(canvas, y++, "Moves", "%.0f", mirror->world.tick);
    return y;
}
