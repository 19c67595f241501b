#include "client/view/score_row.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ENTRY_COLUMNS_MIN = 11,
    GAP_MAX = 2,
    PERSON_EXTRA_COLUMNS = 4, /* bots' names are cut first */
};

/* "bots 2 normal 17": a heading if it starts a group, a labelled name, and a figure. */
struct entry {
    struct standing standing;
    int group;
    int extra_columns;
    char heading[NAME_SIZE + 16];
    char name[NAME_SIZE];
    char figure[32];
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
static void describe(const struct game_scene *scene, struct entry *entry, bool starts_group)
{
    const struct roster *roster = &scene->mirror->roster;
    const struct standing *standing = &entry->standing;
    bool is_bot = roster->players[standing->snake].kind == PLAYER_BOT;
    const char *tag = is_bot ? "" : scene_tag(scene, standing->snake);
    memcpy(entry->name, roster->players[standing->snake].name, NAME_SIZE);
    if (is_bot)
        entry->name[strcspn(entry->name, "#")] = '\0'; /* its label tells it from its namesakes */
    else
        entry->extra_columns = PERSON_EXTRA_COLUMNS;
    int size = snprintf(entry->figure, sizeof entry->figure, "%s%s ", *tag ? " " : "", tag);

    if (!roster->teams) {
        snprintf(entry->figure + size, sizeof entry->figure - (size_t)size, "%-2d ",
                 standing->points);
        if (starts_group && is_bot)
            snprintf(entry->heading, sizeof entry->heading, "bots ");
        return;
    }
    char team[NAME_SIZE];
    scene_side_name(scene, standing->side, team);
    if (starts_group)
        snprintf(entry->heading, sizeof entry->heading, " %s %-2d ", team, standing->side_points);
    if (is_bot)
        snprintf(entry->name, NAME_SIZE, "bot");
}

static int list_entries(const struct game_scene *scene, int count_max, struct entry *entries)
{
    const struct roster *roster = &scene->mirror->roster;
    struct standings standings;
    scene_standings(scene, BY_ROUND, &standings);
    scene_keep_leaders(scene, &standings, count_max);
    for (int index = 0; index < standings.count; index++) {
        struct standing row = standings.rows[index];
        bool is_bot = roster->players[row.snake].kind == PLAYER_BOT;
        entries[index] = (struct entry){row, roster->teams ? row.side : is_bot};
    }
    qsort(entries, (size_t)standings.count, sizeof *entries, compare_entries);
    for (int index = 0; index < standings.count; index++)
        describe(scene, &entries[index],
                 index == 0 || entries[index - 1].group != entries[index].group);
    return standings.count;
}

static int row_columns(const struct entry *entries, int count, int name_columns_max)
{
    int columns = -1;
    for (const struct entry *entry = entries; entry < entries + count; entry++) {
        columns += text_columns(entry->heading) + 2 +
                   min_int(text_columns(entry->name), name_columns_max + entry->extra_columns) +
                   text_columns(entry->figure);
    }
    return columns;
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
    struct entry entries[SNAKES_MAX];
    int count = list_entries(scene, (canvas->width - 5) / ENTRY_COLUMNS_MIN, entries);
    int names_max = NAME_COLUMNS_MAX;
    while (names_max > 0 && row_columns(entries, count, names_max) > canvas->width)
        names_max--;
    int spare = max_int(0, canvas->width - row_columns(entries, count, names_max));
    int gap = min_int(GAP_MAX, spare / max_int(1, count));

    struct pen heading = scene->mirror->roster.teams ? PEN_BOLD(INK_PLAIN) : PEN(INK_MUTED);
    int x = (spare - gap * (count - 1)) / 2;
    for (const struct entry *entry = entries; entry < entries + count; entry++) {
        int snake = entry->standing.snake;
        x = canvas_text(canvas, x, 0, heading, entry->heading);
        x = scene_draw_alias(scene, canvas, x, 0, 2 + names_max + entry->extra_columns, snake,
                             entry->name);
        x = canvas_text(canvas, x, 0, scene_points_pen(scene, snake), entry->figure) + gap;
    }
}
