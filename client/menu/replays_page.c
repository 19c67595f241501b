/* The matches that servers on this machine have recorded, newest first. */
#include <dirent.h>
#include <stdio.h>
#include <time.h>

#include "client/menu/page.h"
#include "common/base/alloc.h"
#include "common/os/file.h"
#include "common/wire/replay.h"
#include "common/wire/roster.h"

enum {
    OPENING_BYTES = 8192 /* room for the header and the longest roster */
};

static const char extension[] = ".replay";

static int is_replay(const struct dirent *file)
{
    const char *dot = strrchr(file->d_name, '.');
    return dot && strcmp(dot, extension) == 0;
}

void replays_page_free(struct replays_state *replays)
{
    for (int i = 0; i < replays->count; i++)
        free(replays->files[i]);
    free(replays->files);
    free(replays->folder);
    free(replays->chosen_path);
    buffer_free(&replays->players);
    *replays = (struct replays_state){.row = replays->row};
}

/* "braid: Ada, Bea, 4 bots" */
static void describe_players(struct buffer *text, const struct roster *roster)
{
    const char *joint = ": ";
    int bots = 0;
    buffer_append_text(text, roster->map);
    for (const struct player *player = roster->players; player < roster->players + roster->slots;
         player++) {
        bots += player->kind == PLAYER_BOT;
        if (player->kind == PLAYER_PERSON) {
            buffer_printf(text, "%s%s", joint, player->name);
            joint = ", ";
        }
    }
    if (bots > 0)
        buffer_printf(text, "%s%d bot%s", joint, bots, bots > 1 ? "s" : "");
}

/* A recording opens with its roster. False for a file that does not. */
static bool read_roster(const char *path, struct roster *roster)
{
    uint8_t bytes[OPENING_BYTES];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    struct replay replay;
    struct error ignored;
    struct frame frame;
    return replay_open(&replay, bytes, size, &ignored) &&
           frame_next(&replay.stream, FRAME_BYTES_MAX, &frame) && frame.type == FRAME_ROSTER &&
           roster_decode(&frame.body, roster);
}

static const char *name_at(const struct replays_state *replays, int row)
{
    return replays->files[replays->count - 1 - row]->d_name;
}

static void look_at_chosen(struct replays_state *replays)
{
    struct roster roster;
    free(replays->chosen_path);
    replays->chosen_path = xformat("%s%s", replays->folder, name_at(replays, replays->row));
    replays->players.size = 0;
    if (read_roster(replays->chosen_path, &roster))
        describe_players(&replays->players, &roster);
}

static void enter(struct menu *menu)
{
    struct replays_state *replays = &menu->replays;
    struct error error;
    replays_page_free(replays);
    replays->folder = file_state_path("replays/", &error);
    if (!replays->folder) {
        menu_notify(menu, error.text);
        return;
    }
    replays->count = max_int(0, scandir(replays->folder, &replays->files, is_replay, alphasort));
    replays->row = clamp_int(replays->row, 0, replays->count - 1);
    if (replays->count > 0)
        look_at_chosen(replays);
}

/* Servers name a recording after its time and room. Any other name is shown as it is. */
static void describe(char *text, size_t size, const char *name)
{
    struct tm time = {0};
    const char *room = strptime(name, "%Y%m%d-%H%M%S-", &time);
    size_t used = room ? strftime(text, size, "%e %b %Y  %H:%M  ", &time) : 0;
    const char *rest = room ? room : name;
    snprintf(text + used, size - used, "%.*s", (int)(strlen(rest) - strlen(extension)), rest);
}

static void draw(struct menu *menu, const struct canvas *canvas)
{
    struct replays_state *replays = &menu->replays;
    if (replays->count == 0) {
        canvas_wrap(canvas, 0, PEN(INK_MUTED),
                    "No match is recorded yet. Play one, and it will be here.\n\n"
                    "To watch a tournament's games:\nhopsnake replay FILE GAME");
        return;
    }
    int visible = canvas->height - 1;
    struct list_span span = list_in_view(replays->row, replays->count, visible);
    for (int row = span.first; row < span.end; row++) {
        char text[CANVAS_TEXT_SIZE];
        describe(text, sizeof text, name_at(replays, row));
        list_draw_row(canvas, row - span.first, canvas->width, text, row == replays->row);
    }
    int right = canvas_right(canvas, canvas->width, visible, PEN(INK_MUTED), "%d of %d",
                             replays->row + 1, replays->count);
    canvas_fit(canvas, 0, visible, right - 2, PEN(INK_MUTED), buffer_text(&replays->players));
}

static void take_key(struct menu *menu, int key)
{
    struct replays_state *replays = &menu->replays;
    if (key == KEY_RETURN && replays->count > 0) {
        page_choose(menu, (struct menu_choice){ITEM_REPLAYS, .replay_path = replays->chosen_path});
    } else if (key == KEY_RETURN || page_is_back(menu, key)) {
        page_turn(menu, &home_page);
    } else if (page_move(menu, key, &replays->row, replays->count)) {
        look_at_chosen(replays);
    }
}

static const struct hint help[] = {
    {"Enter", "watch the match"},
    {"Up Down", "choose"},
    {"PgUp PgDn", "move by ten"},
    {"Esc", "go back"},
    {0},
};

const struct page replays_page = {
    .title = "Replays",
    .columns = 44,
    .rows = PAGE_ROWS_MIN,
    .hints = PAGE_LIST_HINTS("watch"),
    .help = help,
    .enter = enter,
    .draw = draw,
    .key = take_key,
};
