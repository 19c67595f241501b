/* The output side of the terminal, and the only user of ncurses. It hands out a blank canvas for
 * each frame, and sends the tiles that differ from the last one. */
#pragma once

#include "client/terminal/canvas.h"
#include "common/base/error.h"

enum {
    DISPLAY_COLUMNS_MAX = 1024, /* the rest of a larger window stays blank */
    DISPLAY_ROWS_MAX = 512,
};

struct display;

/* Puts standard input and output into full-screen mode, until display_close. */
struct display *display_open(struct look_choice choice, struct error *error);
void display_close(struct display *display);

/* Gives the terminal back for a while, and takes it again. */
void display_suspend(struct display *display);
void display_resume(struct display *display);

/* Reads the window's size, and sends the next frame whole. */
void display_resize(struct display *display);

void display_choose_look(struct display *display, struct look_choice choice);

/* Asks, unless the terminal is too old to ignore the question. An answer may come as input. */
bool display_ask_background(const struct display *display);

/* What the terminal said of its background, which counts unless the user chose a theme. */
void display_note_background(struct display *display, bool light);

/* The canvas lasts until display_show. */
struct canvas display_begin(struct display *display);
void display_show(struct display *display);
