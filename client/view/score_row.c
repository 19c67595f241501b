#include "client/view/score_row.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ENTRY_COLUMNS_MIN = 6,
    NAME_COLUMNS_MIN = 4, /* rather than cut names shorter, the row drops entries */
    GAP_MAX = 2,
    PERSON_EXTRA_COLUMNS = 4, /* bots' names are cut first */
};

/* "bots B hard 17": a heading if it starts a group, a labelled name, a tag and a figure. */
struct entry {
    struct standing standing;
    int group;
    bool is_bot;
    char heading[NAME_SIZE + 16];
    char name[NAME_SIZE];
    char tag[8];
    char figure[16];
};

struct row {
    int count;
    struct entry entries[SNAKES_MAX];
};

/* Not by rank, because a row that reshuffles cannot be read at a glance. */
static int compare_entries(const void *first, const void *second)
{
    const struct entry *one = first, *other = second;
    if (one->group != other->group)
        return one->group - other->group;
    return one->standing.snake - other->standing.snake;
}

/* Figures are padded, so that the entries after them seldom move. */
static struct entry entry_of(const struct game_scene *scene, struct standing standing)
{
    const struct roster *roster = &scene->mirror->roster;
    const struct player *player = &roster->players[standing.snake];
    bool is_bot = player->kind == PLAYER_BOT;
    struct entry entry = {standing, roster->teams ? standing.side : is_bot, is_bot};
    const char *tag = scene_tag(scene, standing.snake);
    scene_short_name(player, entry.name);
    if (is_bot && roster->teams)
        snprintf(entry.name, sizeof entry.name, "%s", tag);
    if (!is_bot && *tag)
        snprintf(entry.tag, sizeof entry.tag, "%s ", tag);
    if (!roster->teams)
        snprintf(entry.figure, sizeof entry.figure, "%-2d ", standing.points);
    return entry;
}

/* Bots that are all of one kind are named once: "normal bots  B 17  C 4". */
static void head_bots(struct entry *first, struct entry *end)
{
    bool are_alike = end - first > 1;
    for (const struct entry *entry = first; entry < end; entry++)
        are_alike &= strcmp(entry->name, first->name) == 0;
    snprintf(first->heading, sizeof first->heading, " %s%sbot%s ", are_alike ? first->name : "",
             are_alike ? " " : "", end - first > 1 ? "s" : "");
    for (struct entry *entry = first; are_alike && entry < end; entry++)
        *entry->name = '\0';
}

static void head_team(const struct game_scene *scene, struct entry *first)
{
    char team[NAME_SIZE];
    scene_side_name(scene, first->standing.side, team);
    snprintf(first->heading, sizeof first->heading, " %s: %-2d ", team,
             first->standing.side_points);
}

static void list_entries(const struct game_scene *scene, const struct standings *standings,
                         struct row *row)
{
    struct entry *entries = row->entries, *end = entries + standings->count;
    row->count = standings->count;
    for (int index = 0; index < row->count; index++)
        entries[index] = entry_of(scene, standings->rows[index]);
    qsort(entries, (size_t)row->count, sizeof *entries, compare_entries);
    for (struct entry *entry = entries; entry < end; entry++) {
        if (entry > entries && entry[-1].group == entry->group)
            continue;
        if (scene->mirror->roster.teams)
            head_team(scene, entry);
        else if (entry->is_bot)
            head_bots(entry, end);
    }
}

/* Returns the column after the row, so a canvas with no height measures it. */
static int draw_entries(const struct game_scene *scene, const struct canvas *canvas, int x,
                        const struct row *row, int name_columns, int gap)
{
    struct pen heading = scene->mirror->roster.teams ? PEN_BOLD(INK_PLAIN) : PEN(INK_MUTED);
    for (const struct entry *entry = row->entries; entry < row->entries + row->count; entry++) {
        int snake = entry->standing.snake;
        int columns = 2 + name_columns + (entry->is_bot ? 0 : PERSON_EXTRA_COLUMNS);
        x = canvas_text(canvas, x, 0, heading, entry->heading);
        x = scene_draw_alias(scene, canvas, x, 0, columns, snake, entry->name) + !!*entry->name;
        x = canvas_text(canvas, x, 0, PEN(INK_MUTED), entry->tag);
        x = canvas_text(canvas, x, 0, scene_points_pen(scene, snake), entry->figure) + gap;
    }
    return x;
}

/* The columns that are left over; negative if the row does not fit. */
static int spare_columns(const struct game_scene *scene, const struct canvas *canvas,
                         const struct row *row, int name_columns)
{
    struct canvas measure = canvas_part(canvas, (struct rect){0});
    return canvas->width + 1 - draw_entries(scene, &measure, 0, row, name_columns, 0);
}

static void choose_entries(const struct game_scene *scene, const struct canvas *canvas,
                           struct row *row)
{
    struct standings standings;
    scene_standings(scene, BY_ROUND, &standings);
    int count = min_int(standings.count, canvas->width / ENTRY_COLUMNS_MIN);
    do {
        scene_keep_leaders(scene, &standings, count);
        list_entries(scene, &standings, row);
    } while (--count > 0 && spare_columns(scene, canvas, row, NAME_COLUMNS_MIN) < 0);
}

static void draw_solo(const struct game_scene *scene, const struct canvas *canvas)
{
    int x =
        canvas_printf(canvas, 1, 0, PEN_BOLD(INK_PLAIN), "Score %d", scene_snake(scene, 0)->points);
    if (scene->best_score > 0)
        canvas_printf(canvas, x + 2, 0, PEN(INK_MUTED), "Best %d", scene->best_score);
}

void score_row_draw(const struct game_scene *scene, const struct canvas *canvas)
{
    if (scene_is_solo(scene)) {
        draw_solo(scene, canvas);
        return;
    }
    struct row row;
    choose_entries(scene, canvas, &row);
    int name_columns = NAME_COLUMNS_MAX;
    while (name_columns > 0 && spare_columns(scene, canvas, &row, name_columns) < 0)
        name_columns--;
    int spare = max_int(0, spare_columns(scene, canvas, &row, name_columns));
    int gap = min_int(GAP_MAX, spare / max_int(1, row.count));
    draw_entries(scene, canvas, (spare - gap * (row.count - 1)) / 2, &row, name_columns, gap);
}
