#include "client/view/lobby.h"

#include <stdio.h>

#include "client/view/news.h"

enum {
    LOBBY_COLUMNS = 78,
    LOBBY_ROWS = 22,
    SEATS_COLUMNS = 34,
    CHAT_COLUMNS_MIN = 24,
};

static void draw_seat(const struct game_scene *scene, const struct canvas *canvas, int y, int slot)
{
    const struct roster *roster = &scene->mirror->roster;
    const struct player *player = &roster->players[slot];
    if (player->kind == PLAYER_NONE) {
        canvas_text(canvas, 0, y, PEN(INK_MUTED), "· free seat");
        return;
    }
    int end = canvas->width;
    const char *tag = scene_tag(scene, slot);
    if (player->kind == PLAYER_BOT || (player->flags & PLAYER_AWAY))
        end = canvas_right(canvas, end, y, PEN(INK_MUTED), " %9s", tag);
    else if (player->flags & PLAYER_READY)
        end = canvas_right(canvas, end, y, PEN_BOLD(INK_GOOD), "   ✓ ready");
    else
        end = canvas_right(canvas, end, y, PEN(INK_WARNING), "   waiting");
    if (roster->teams) {
        char team[NAME_SIZE];
        scene_side_name(scene, slot % roster->teams, team);
        end = canvas_right(canvas, end, y, PEN(INK_MUTED), " %s", team);
    }
    scene_draw_name(scene, canvas, 0, y, end, slot);
}

/* People first, since they are who everyone is waiting for. */
static void draw_seats(const struct game_scene *scene, const struct canvas *canvas)
{
    static const enum player_kind order[] = {PLAYER_PERSON, PLAYER_BOT, PLAYER_NONE};
    const struct roster *roster = &scene->mirror->roster;
    int rows = roster->slots > canvas->height ? canvas->height - 1 : roster->slots;
    int y = 0;
    for (int kind = 0; kind < COUNT_OF(order); kind++) {
        for (int slot = 0; slot < roster->slots && y < rows; slot++) {
            if (roster->players[slot].kind == (int)order[kind])
                draw_seat(scene, canvas, y++, slot);
        }
    }
    if (y < roster->slots)
        canvas_printf(canvas, 0, y, PEN(INK_MUTED), "and %d more", roster->slots - y);
    else if (roster->watchers > 0)
        canvas_printf(canvas, 0, y, PEN(INK_MUTED), "%d watching", roster->watchers);
}

/* Outside any box, so that it can be selected and copied whole. Returns the row after it. */
static int draw_invitation(const struct game_scene *scene, const struct canvas *canvas, int y)
{
    if (!scene->invitation || !*scene->invitation)
        return y;
    canvas_text(canvas, 0, y, PEN(INK_MUTED), "Friends join with");
    y = canvas_wrap(canvas, y + 1, PEN_BOLD(INK_PLAIN), scene->invitation);
    if (scene->reach && canvas->height >= LOBBY_ROWS - 2)
        y = canvas_wrap(canvas, y, PEN(INK_MUTED), scene->reach);
    return y + 1;
}

static void draw_heading(const struct game_scene *scene, const struct canvas *canvas)
{
    const struct roster *roster = &scene->mirror->roster;
    int x = canvas_text(canvas, 0, 0, PEN_BOLD(INK_SNAKE), "hopsnake");
    x = canvas_text(canvas, x + 1, 0, PEN_BOLD(INK_PLAIN), "Lobby");
    if (scene->room)
        x = canvas_printf(canvas, x, 0, PEN(INK_MUTED), " · room %s", scene->room);
    if (*roster->map)
        x = canvas_printf(canvas, x, 0, PEN(INK_MUTED), " · %s", roster->map);
    canvas_printf(canvas, x, 0, PEN(INK_MUTED), " · first to %d", roster->rounds_to_win);
}

static void draw_footer(const struct game_scene *scene, const struct canvas *row)
{
    if (scene->typed) {
        news_draw_typed(scene->typed, row);
        return;
    }
    int end = scene->hints ? canvas_hints(row, 0, 0, scene->hints) : 0;
    if (scene->status && end + 2 + text_columns(scene->status) <= row->width)
        canvas_right(row, row->width, 0, PEN(INK_MUTED), "%s", scene->status);
}

void lobby_draw(const struct feed *feed, const struct game_scene *scene,
                const struct canvas *canvas)
{
    int rows = max_int(LOBBY_ROWS, scene->mirror->roster.slots + 12);
    struct canvas page = canvas_part(canvas, canvas_middle(canvas, LOBBY_COLUMNS, rows));
    draw_heading(scene, &page);
    int top = draw_invitation(scene, &page, page.height > 12 ? 2 : 1);
    int height = page.height - top - 2;
    int width = SEATS_COLUMNS + (scene->mirror->roster.teams ? 7 : 0);
    bool has_chat = page.width >= width + CHAT_COLUMNS_MIN;

    struct canvas seats =
        canvas_box(&page, (struct rect){0, top, has_chat ? width : page.width, height}, "Players");
    draw_seats(scene, &seats);
    if (has_chat) {
        struct canvas chat = canvas_box(
            &page, (struct rect){width + 1, top, page.width - width - 1, height}, "Chat");
        news_draw_list(feed, scene, &chat, false);
    }
    char start[32] = "";
    if (scene->phase_left_ms > 0)
        snprintf(start, sizeof start, " · starts in %d", (scene->phase_left_ms + 999) / 1000);
    canvas_centre(&page, page.height - 2, PEN_BOLD(INK_ACCENT), "%s%s",
                  scene->prompt ? scene->prompt : "Waiting for players", start);
    struct canvas footer = canvas_part(&page, (struct rect){0, page.height - 1, page.width, 1});
    draw_footer(scene, &footer);
}
