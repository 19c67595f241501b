#include "client/terminal/display.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#include "client/terminal/fitness.h"
#include "common/base/alloc.h"

#define PASTE_BRACKETS_ON "\033[?2004h"
#define PASTE_BRACKETS_OFF "\033[?2004l"
#define ASK_BACKGROUND "\033]11;?\033\\"

enum {
    GAP_COLUMNS_MAX = 4,
    SPLIT_CHANGES_MAX = 150,
};

struct display {
    SCREEN *curses;
    struct look_choice choice;
    struct look look;
    bool light_background;
    int width, height;
    struct tile *drawn; /* the frame being made */
    struct tile *shown; /* the last one; zeroed tiles match nothing */
};

static const char *environment(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool term_is(const char *family)
{
    return strncmp(environment("TERM"), family, strlen(family)) == 0;
}

/* COLORFGBG ends with the background's number among the basic 16. */
static bool environment_says_light(void)
{
    const char *background = strrchr(environment("COLORFGBG"), ';');
    return background && (strcmp(background, ";7") == 0 || strcmp(background, ";15") == 0);
}

static enum colours colours_for(struct look_choice choice)
{
    if (choice.no_colour || *environment("NO_COLOR") || COLORS < 8)
        return COLOURS_NONE;
    if (COLORS >= 1 << 24)
        return COLOURS_TRUE;
    return COLORS >= 256 ? COLOURS_256 : COLOURS_8;
}

static enum glyphs glyphs_for(struct look_choice choice)
{
    if (choice.ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        return GLYPHS_ASCII;
    return term_is("linux") ? GLYPHS_CONSOLE : GLYPHS_FULL;
}

static void forget_shown(struct display *display)
{
    memset(display->shown, 0, (size_t)display->width * display->height * sizeof(struct tile));
}

void display_choose_look(struct display *display, struct look_choice choice)
{
    bool light =
        choice.theme == THEME_AUTO ? display->light_background : choice.theme == THEME_LIGHT;
    display->choice = choice;
    display->look = (struct look){colours_for(choice), glyphs_for(choice), light};
    forget_shown(display);
}

void display_note_background(struct display *display, bool light)
{
    display->light_background = light;
    display_choose_look(display, display->choice);
}

void display_resize(struct display *display)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(min_int(size.ws_row, DISPLAY_ROWS_MAX + 1),
                    min_int(size.ws_col, DISPLAY_COLUMNS_MAX + 1));
    display->width = min_int(COLS, DISPLAY_COLUMNS_MAX);
    display->height = min_int(LINES, DISPLAY_ROWS_MAX);
    free(display->drawn);
    free(display->shown);
    display->drawn = xcalloc((size_t)display->width * display->height, sizeof(struct tile));
    display->shown = xcalloc((size_t)display->width * display->height, sizeof(struct tile));
    clear();
}

/* For what terminfo has no name for. ncurses has flushed its own output whenever this is called. */
static void send_raw(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

struct display *display_open(struct look_choice choice, struct error *error)
{
    if (!fitness_check(error))
        return NULL;
    SCREEN *curses = newterm(NULL, stdout, stdin);
    if (!curses) {
        error_set(error, false, "cannot take over the terminal");
        return NULL;
    }
    raw();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    curs_set(0);
    start_color();
    use_default_colors();

    struct display *display = xcalloc(1, sizeof *display);
    display->curses = curses;
    display->light_background = environment_says_light();
    display_resize(display);
    display_choose_look(display, choice);
    send_raw(PASTE_BRACKETS_ON);
    return display;
}

bool display_ask_background(const struct display *display)
{
    bool may_ask = display->look.colours >= COLOURS_256 && !term_is("linux");
    if (may_ask)
        send_raw(ASK_BACKGROUND);
    return may_ask;
}

void display_suspend(struct display *display)
{
    (void)display;
    send_raw(PASTE_BRACKETS_OFF);
    flushinp(); /* or the shell would run the keys that were meant for the game */
    endwin();
    /* ncurses saves the cursor to scroll, and libvterm then restores a hidden one with the screen.
     */
    if (tigetstr("cnorm"))
        putp(tigetstr("cnorm"));
    fflush(stdout);
}

void display_resume(struct display *display)
{
    doupdate();
    send_raw(PASTE_BRACKETS_ON);
    display_resize(display);
}

void display_close(struct display *display)
{
    display_suspend(display);
    delscreen(display->curses);
    free(display->drawn);
    free(display->shown);
    free(display);
}

struct canvas display_begin(struct display *display)
{
    for (int index = 0; index < display->width * display->height; index++)
        display->drawn[index] = (struct tile){{' '}, {0}, 1};
    return (struct canvas){display->drawn, display->width, display->width, display->height,
                           &display->look};
}

static bool same_tile(const struct tile *one, const struct tile *other)
{
    return memcmp(one, other, sizeof *one) == 0;
}

static bool leaves_blanks_blank(struct pen pen)
{
    return !(pen.style & ~STYLE_BOLD) && pen.paper == INK_PLAIN;
}

static bool is_blank(const struct tile *tile)
{
    return tile->characters[0] == ' ' && !tile->characters[1] && leaves_blanks_blank(tile->pen);
}

static void send_tile(const struct display *display, int at, struct pen pen)
{
    const struct tile *tile = &display->drawn[at];
    int ink = look_colour(&display->look, pen.ink);
    int paper = look_colour(&display->look, pen.paper);
    short pair = (short)(ink < 0 && paper < 0 ? 0 : max_int(0, alloc_pair(ink, paper)));
    attr_t attributes = (pen.style & STYLE_BOLD ? A_BOLD : 0) |
                        (pen.style & STYLE_REVERSE ? A_REVERSE : 0) |
                        (pen.style & STYLE_UNDERLINE ? A_UNDERLINE : 0);

    wchar_t text[TILE_CHARACTERS_MAX + 1] = {0};
    for (int index = 0; index < TILE_CHARACTERS_MAX; index++)
        text[index] = (wchar_t)tile->characters[index];
    /* What the locale lacks, or measures differently, would push the rest of the row aside. */
    bool showable = wcswidth(text, TILE_CHARACTERS_MAX) == tile->columns;
    cchar_t character;
    setcchar(&character, showable ? text : L"?", attributes, pair, NULL);
    for (int column = 0; column < (showable ? 1 : tile->columns); column++)
        mvadd_wch(at / display->width, at % display->width + column, &character);
}

/* ncurses would change pens for each blank, though a blank looks the same in any ink. So blanks go
 * in the pen of what came before: the changed ones, and those in gaps that it would write over
 * rather than jump. */
static void send_changes(const struct display *display, bool reversed)
{
    struct pen pen = PEN(INK_PLAIN);
    int last = -1;
    for (int index = 0; index < display->width * display->height; index++) {
        const struct tile *tile = &display->drawn[index];
        if (((tile->pen.style & STYLE_REVERSE) != 0) != reversed || tile->columns == 0 ||
            same_tile(tile, &display->shown[index]))
            continue;
        for (int gap = last + 1; gap < index && index - last <= GAP_COLUMNS_MAX + 1; gap++) {
            if (is_blank(&display->drawn[gap]) && leaves_blanks_blank(pen))
                send_tile(display, gap, pen);
        }
        if (!is_blank(tile) || !leaves_blanks_blank(pen))
            pen = tile->pen;
        send_tile(display, index, pen);
        last = index;
    }
}

/* ncurses goes row by row and spends 20 bytes on each trip in and out of reverse video. Snakes are
 * reversed and the cells that they leave are not, so those are sent apart. A scrolled board goes in
 * one piece, for ncurses to recognise. */
void display_show(struct display *display)
{
    int changes = 0;
    for (int index = 0; index < display->width * display->height; index++) {
        struct tile *tile = &display->drawn[index];
        if (is_blank(tile))
            tile->pen = PEN(INK_PLAIN);
        changes += !same_tile(tile, &display->shown[index]);
    }
    if (changes > 0) {
        send_changes(display, true);
        if (changes <= SPLIT_CHANGES_MAX)
            refresh();
        send_changes(display, false);
        refresh();
    }
    struct tile *spare = display->shown;
    display->shown = display->drawn;
    display->drawn = spare;
}
