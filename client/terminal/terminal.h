/* The user's terminal: ncurses on a libuv loop, showing one screen at a time.
 *
 * It deals with what every screen needs: resizing, windows too small, Ctrl-Z, Ctrl-C, hang-up,
 * Escape, pasted text, unknown sequences, the `?` overlay and restoring the terminal. It wakes only
 * for input, a signal or a screen's alarm. Screens follow one another, and never nest:
 *
 *     while (terminal_run(terminal, &menu.screen) && menu.choice != CHOICE_QUIT)
 *         playing_local(terminal, ...);
 */
#pragma once

#include <uv.h>

#include "client/terminal/canvas.h"
#include "client/terminal/keys.h"
#include "common/base/error.h"

struct terminal;
struct screen;

struct screen_type {
    int width_min, height_min; /* a smaller window shows what is needed instead */

    /* Draws the whole screen on a blank canvas. */
    void (*draw)(struct screen *screen, const struct canvas *canvas);

    /* A redraw follows each of these two by itself. `alarm` may be NULL. */
    void (*key)(struct screen *screen, int key);
    void (*alarm)(struct screen *screen);

    /* The list for the `?` overlay, which any key closes. It must outlive the call. */
    const struct hint *(*help)(struct screen *screen);

    /* May be NULL. The screen has just been hidden: by the overlay, a tiny window or Ctrl-Z. */
    void (*hidden)(struct screen *screen);
};

/* Embed it, and find the whole with CONTAINER_OF. */
struct screen {
    const struct screen_type *type;
    struct terminal *terminal; /* set by terminal_run */

    /* Set it while a field has the keyboard: `?` is then a letter, and pasted text arrives as
     * printable keys. At other times pasted text is dropped. */
    bool typing;
};

/* Takes over the terminal. Fails without one, or with a TERM that is unknown or cannot draw. */
struct terminal *terminal_open(struct look_choice choice, struct error *error);

/* Restores the terminal, then runs the loop until every handle that is closing has closed. After a
 * hang-up or SIGTERM the process then ends by that signal. */
void terminal_close(struct terminal *terminal);

/* The loop is the terminal's own. Others may put handles on it, and close them before it closes. */
uv_loop_t *terminal_loop(struct terminal *terminal);

void terminal_set_look(struct terminal *terminal, struct look_choice choice);

/* For telling a paste from quick fingers. Until then, `q` quits and nothing steers. */
void terminal_set_key_roles(struct terminal *terminal, struct key_roles roles);

/* Makes Ctrl-Z do nothing, for a guest who has no shell to return to. */
void terminal_forbid_suspend(struct terminal *terminal);

/* Runs the loop until the screen calls terminal_leave. False, now and from then on, if the whole
 * program is to end instead: Ctrl-C, SIGTERM or a hang-up. */
bool terminal_run(struct terminal *terminal, struct screen *screen);
void terminal_leave(struct terminal *terminal);

/* Opens the `?` overlay, for a screen that is typing but has no use for that letter. */
void terminal_show_help(struct terminal *terminal);

/* Asks for a frame before the loop next sleeps. Cheap, however often it is called. */
void terminal_redraw(struct terminal *terminal);

/* Calls the screen's `alarm` once, in place of any earlier request; a negative delay cancels.
 * terminal_run starts with an alarm at once, so a screen that animates sets its first one there. */
void terminal_alarm(struct terminal *terminal, int delay_ms);

/* A steady clock. */
int64_t terminal_now_ms(struct terminal *terminal);
