#include "client/view/scene.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/game/outcome.h"

int scene_own_index(const struct game_scene *scene, int snake)
{
    for (int index = 0; index < scene->own_count; index++) {
        if (scene->own[index] == snake)
            return index;
    }
    return -1;
}

bool scene_is_solo(const struct game_scene *scene)
{
    return scene_snake(scene, 0) && scene->mirror->world.rules.family == FAMILY_CLASSIC;
}

const struct snake *scene_snake(const struct game_scene *scene, int snake)
{
    const struct mirror *mirror = scene->mirror;
    return mirror->has_world && snake < mirror->world.slots ? &mirror->world.snakes[snake] : NULL;
}

bool scene_is_alive(const struct game_scene *scene, int snake)
{
    return scene_snake(scene, snake) && snake_set_has(scene->mirror->world.alive, snake);
}

enum ink scene_ink(const struct game_scene *scene, int snake)
{
    int teams = scene->mirror->roster.teams;
    if (teams > 0) {
        int home = scene->own_count ? scene->own[0] % teams : 0;
        return INK_SNAKE + (snake + teams - home) % teams % SNAKE_INKS;
    }
    if (scene_own_index(scene, snake) >= 0)
        return INK_SNAKE + scene_own_index(scene, snake);
    int among_others = snake;
    for (int index = 0; index < scene->own_count; index++)
        among_others -= scene->own[index] < snake;
    return INK_SNAKE + scene->own_count + among_others % (SNAKE_INKS - scene->own_count);
}

/* Letters come first, so that a label is never read as a score or a hop count. */
char scene_label(const struct game_scene *scene, int snake)
{
    static const char labels[SNAKES_MAX + 1] =
        "ABCDEFGHJKLMNOPQRSTUVWXYZabcdefghijkmnopqrstuwyz1234567890%=+?!~";
    int own = scene_own_index(scene, snake);
    return own >= 0 ? "@&"[own] : labels[snake];
}

void scene_draw_label(const struct game_scene *scene, const struct canvas *canvas, int x, int y,
                      int snake)
{
    canvas_put(canvas, x, y, look_badge(canvas->look, scene_ink(scene, snake)),
               scene_label(scene, snake));
}

int scene_draw_alias(const struct game_scene *scene, const struct canvas *canvas, int x, int y,
                     int columns, int snake, const char *name)
{
    enum ink ink = look_legible(canvas->look, scene_ink(scene, snake));
    struct pen pen = scene_own_index(scene, snake) >= 0 ? PEN_BOLD(ink) : PEN(ink);
    scene_draw_label(scene, canvas, x, y, snake);
    return canvas_fit(canvas, x + 2, y, columns - 2, pen, name);
}

int scene_draw_name(const struct game_scene *scene, const struct canvas *canvas, int x, int y,
                    int columns, int snake)
{
    return scene_draw_alias(scene, canvas, x, y, columns, snake,
                            scene->mirror->roster.players[snake].name);
}

void scene_short_name(const struct player *player, char name[NAME_SIZE])
{
    memcpy(name, player->name, NAME_SIZE);
    if (player->kind == PLAYER_BOT)
        name[strcspn(name, "#")] = '\0';
}

const char *scene_tag(const struct game_scene *scene, int snake)
{
    const struct player *player = &scene->mirror->roster.players[snake];
    if (player->kind == PLAYER_BOT)
        return "bot";
    if (player->flags & PLAYER_AWAY)
        return "away";
    if (player->flags & PLAYER_AUTOPILOT)
        return "auto";
    return player->flags & PLAYER_WAITING ? "next" : "";
}

static int descending(int one, int other)
{
    return (one < other) - (one > other);
}

static int compare_by_round(const void *first, const void *second)
{
    const struct standing *one = first, *other = second;
    if (one->merit != other->merit)
        return descending(one->merit, other->merit);
    if (one->side_points != other->side_points)
        return descending(one->side_points, other->side_points);
    if (one->side != other->side)
        return one->side - other->side;
    if (one->points != other->points)
        return descending(one->points, other->points);
    return one->snake - other->snake;
}

static int compare_by_match(const void *first, const void *second)
{
    const struct standing *one = first, *other = second;
    if (one->rounds_won != other->rounds_won)
        return descending(one->rounds_won, other->rounds_won);
    return compare_by_round(first, second);
}

static struct standing standing_of(const struct game_scene *scene, int id)
{
    const struct mirror *mirror = scene->mirror;
    const struct snake *snake = scene_snake(scene, id);
    struct standing standing = {
        .snake = id,
        .side = mirror->roster.teams ? id % mirror->roster.teams : id,
        .rounds_won = mirror->roster.players[id].rounds_won,
    };
    if (snake) {
        standing.points = mirror->world.rules.food_points ? snake->points : snake->length;
        standing.merit = outcome_merit(&mirror->world, id);
    }
    return standing;
}

void scene_standings(const struct game_scene *scene, enum ranking ranking,
                     struct standings *standings)
{
    const struct roster *roster = &scene->mirror->roster;
    struct standing *rows = standings->rows;
    int count = 0;
    for (int id = 0; id < roster->slots; id++) {
        if (roster->players[id].kind != PLAYER_NONE)
            rows[count++] = standing_of(scene, id);
    }
    for (struct standing *row = rows; row < rows + count; row++) {
        for (const struct standing *mate = rows; mate < rows + count; mate++) {
            if (mate->side != row->side)
                continue;
            row->side_points += mate->points;
            row->rounds_won = max_int(row->rounds_won, mate->rounds_won);
        }
    }
    qsort(rows, (size_t)count, sizeof *rows,
          ranking == BY_MATCH ? compare_by_match : compare_by_round);
    standings->count = count;
}

void scene_side_name(const struct game_scene *scene, int side, char name[NAME_SIZE])
{
    const struct roster *roster = &scene->mirror->roster;
    if (roster->teams)
        snprintf(name, NAME_SIZE, "Team %d", side + 1);
    else
        snprintf(name, NAME_SIZE, "%s", roster->players[side].name);
}

void scene_keep_leaders(const struct game_scene *scene, struct standings *standings, int count)
{
    for (int index = standings->count - 1; index >= 0 && standings->count > count; index--) {
        if (scene_own_index(scene, standings->rows[index].snake) >= 0)
            continue;
        standings->count--;
        memmove(&standings->rows[index], &standings->rows[index + 1],
                (size_t)(standings->count - index) * sizeof standings->rows[0]);
    }
}

struct pen scene_points_pen(const struct game_scene *scene, int snake)
{
    bool is_out = scene->mirror->roster.phase == PHASE_PLAYING && !scene_is_alive(scene, snake);
    return PEN(is_out ? INK_MUTED : INK_PLAIN);
}
