/* Runs the real program on a pseudo-terminal, and reads its screen through libvterm.
 *
 *     struct pty *pty = pty_open((struct pty_options){0}, "hopsnake play");
 *     pty_wait_for(pty, "Round 1");
 *     pty_type(pty, "q");
 *     assert_int_equal(pty_wait_exit(pty), 0);
 *     pty_assert_restored(pty);
 *     pty_close(pty);
 *
 * Screens change only during the waits, each of which reads every open terminal. A wait that runs
 * out fails the test and prints the screen. Columns and rows count from 0. */
#pragma once

#include <vterm_keycodes.h>

#include "common/base/buffer.h"

enum {
    PTY_DEFAULT_COLOR = -1,
    PTY_TYPE_COUNT = 4
};

/* The values of TERM that every screen must work on. */
extern const char *const pty_types[PTY_TYPE_COUNT];

/* Zeroed: xterm-256color, 80x24, in a UTF-8 locale. */
struct pty_options {
    const char *term;
    int columns, rows;
    const char *locale;
    const char *environment; /* as a shell takes it: "NO_COLOR=1 COLORFGBG='0;15'" */
};

struct pty_cell {
    uint32_t glyph;             /* a code point; 0 for the right half of a wide one */
    int foreground, background; /* 0 to 255, or PTY_DEFAULT_COLOR */
    bool bold, reverse, underline;
};

struct pty;

/* Starts one simple command as a shell's foreground job, where shell_run would: in the scratch
 * folder, with the built `hopsnake` first on the PATH. */
struct pty *pty_open(struct pty_options options, const char *format, ...) PRINTF_LIKE(2, 3);

/* Kills the program if it still runs. */
void pty_close(struct pty *pty);

/* What a user does. Each waits for the program to have read the keys before it.
 * Enter is "\r", Escape "\033", Ctrl-C "\003" and Ctrl-Z "\032". */
void pty_type(struct pty *pty, const char *bytes);
void pty_press(struct pty *pty, VTermKey key);     /* such as VTERM_KEY_UP */
void pty_paste(struct pty *pty, const char *text); /* bracketed, if asked for */
void pty_resize(struct pty *pty, int columns, int rows);
void pty_signal(struct pty *pty, int signal); /* SIGCONT is `fg` */
void pty_hang_up(struct pty *pty);

/* Text is looked for within a row. The rest of its frame may not have arrived yet. */
void pty_wait_for(struct pty *pty, const char *text);
void pty_wait_gone(struct pty *pty, const char *text);
void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, void *context), void *context);

/* Until nothing has been written for that long, so never on a screen that keeps moving. */
void pty_wait_quiet(struct pty *pty, int quiet_ms);

/* Lets time pass, to see that something does not happen. */
void pty_watch(struct pty *pty, int duration_ms);

/* Until Ctrl-Z has taken effect. */
void pty_wait_stopped(struct pty *pty);

/* Returns the exit status, or 128 + a signal. */
int pty_wait_exit(struct pty *pty);

bool pty_is_running(const struct pty *pty);
int pty_pid(const struct pty *pty);

/* The screen in UTF-8, each row padded with spaces and ended by a newline. Valid until the next
 * call on this terminal. */
const char *pty_text(struct pty *pty);
bool pty_shows(struct pty *pty, const char *text);

/* Where text first appears, in reading order. */
bool pty_find(struct pty *pty, const char *text, int *column, int *row);
struct pty_cell pty_cell(const struct pty *pty, int column, int row);
bool pty_cursor_is_visible(const struct pty *pty);

/* Every byte that the program has written, and how often those cleared the whole screen. */
const struct buffer *pty_output(const struct pty *pty);
int pty_clears(const struct pty *pty);

/* Fails unless the line settings, screen, cursor, pen, keypad and paste mode are as a shell would
 * want them. */
void pty_assert_restored(struct pty *pty);
