/* The matches that servers on this machine have recorded, newest first. */
#include <dirent.h>
#include <stdio.h>
#include <time.h>

#include "client/menu/page.h"
#include "common/base/alloc.h"
#include "common/os/file.h"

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
    *replays = (struct replays_state){.row = replays->row};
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
}

static const char *name_at(const struct replays_state *replays, int row)
{
    return replays->files[replays->count - 1 - row]->d_name;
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
    const struct replays_state *replays = &menu->replays;
    if (replays->count == 0) {
        canvas_wrap(canvas, 0, PEN(INK_MUTED),
                    "No match is recorded yet. Host one, and it will be here.\n\n"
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
    canvas_right(canvas, canvas->width, visible, PEN(INK_MUTED), "%d of %d", replays->row + 1,
                 replays->count);
}

static void take_key(struct menu *menu, int key)
{
    struct replays_state *replays = &menu->replays;
    if (key == KEY_RETURN && replays->count > 0) {
        replays->chosen_path = xformat("%s%s", replays->folder, name_at(replays, replays->row));
        page_choose(menu, (struct menu_choice){ITEM_REPLAYS, .replay_path = replays->chosen_path});
    } else if (key == KEY_RETURN || page_is_back(menu, key)) {
        page_turn(menu, &home_page);
    } else {
        page_move(menu, key, &replays->row, replays->count);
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
