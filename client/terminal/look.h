/* How the program looks: named inks, and what each becomes on this terminal.
 *
 * Screens say what a thing is, never its colour. Without colours only a pen's styles remain, so
 * nothing may be told apart by ink alone. */
#pragma once

#include "common/base/util.h"

enum {
    SNAKE_INKS = 10,
    HEAT_INKS = 6,
};

enum ink {
    INK_PLAIN, /* the terminal's own text, or its own background */
    INK_MUTED, /* hints and labels */
    INK_FAINT, /* frames and rules */
    INK_ACCENT,
    INK_GOOD,
    INK_WARNING,
    INK_DANGER,
    INK_FOOD,
    INK_GROUND,
    INK_WALL,
    INK_WALL_SHADE,
    INK_CLOSED, /* walls that have closed in */
    INK_CLOSED_SHADE,
    INK_HAZARD,
    INK_GOLD,
    INK_SILVER,
    INK_BRONZE,

    /* Papers, and the ink that is legible on the last two. */
    INK_ROCK,  /* dark */
    INK_FLOOR, /* grey */
    INK_PATH,  /* green */
    INK_ON_PAPER,

    INK_HEAT,                         /* the first of HEAT_INKS, from near to far */
    INK_SNAKE = INK_HEAT + HEAT_INKS, /* the first of SNAKE_INKS */
    INK_COUNT = INK_SNAKE + SNAKE_INKS,
};

enum {
    STYLE_BOLD = 1 << 0,
    STYLE_REVERSE = 1 << 1,
    STYLE_UNDERLINE = 1 << 2,
};

/* Zeroed, it writes plain text. */
struct pen {
    uint8_t ink;
    uint8_t style;
    uint8_t paper; /* an ink */
};

#define PEN(ink) ((struct pen){(uint8_t)(ink), 0, INK_PLAIN})
#define PEN_BOLD(ink) ((struct pen){(uint8_t)(ink), STYLE_BOLD, INK_PLAIN})
#define PEN_REVERSE(ink) ((struct pen){(uint8_t)(ink), STYLE_REVERSE, INK_PLAIN})

enum colours {
    COLOURS_NONE,
    COLOURS_8,
    COLOURS_256,
    COLOURS_TRUE
};

enum glyphs {
    GLYPHS_ASCII,
    GLYPHS_CONSOLE, /* what a PC console's font has: square lines, half blocks, shades, arrows */
    GLYPHS_FULL,
};

/* What is in force, once the terminal, the environment and the user have all had their say. */
struct look {
    enum colours colours;
    enum glyphs glyphs;
    bool light; /* the background */
};

enum theme {
    THEME_AUTO,
    THEME_DARK,
    THEME_LIGHT,
    THEME_COUNT
};

/* The user's say. Zeroed, it leaves everything to the terminal. */
struct look_choice {
    int theme; /* enum theme */
    bool ascii;
    bool no_colour;
};

static inline const char *look_pick(const struct look *look, const char *unicode, const char *ascii)
{
    return look->glyphs == GLYPHS_ASCII ? ascii : unicode;
}

/* The terminal's number for an ink, or -1 for its default. */
int look_colour(const struct look *look, enum ink ink);

/* The ink, or the plain one if thin letters in it would fade into the background. */
enum ink look_legible(const struct look *look, enum ink ink);

/* A pen for letters on a patch of that ink. */
struct pen look_badge(const struct look *look, enum ink ink);

/* The character, or the nearest to it among the look's glyphs. Letters stay as they are. */
int32_t look_character(const struct look *look, int32_t character);
