/* The latest news of a match: deaths, arrivals, chat and notices. Old lines make way for new. */
#pragma once

#include "common/wire/mirror.h"

enum {
    FEED_LINES_MAX = 32,
    FEED_TEXT_SIZE = 512,
    FEED_AGE_MS_MAX = 60000,
};

enum news_kind {
    NEWS_DEATH,
    NEWS_NOTICE,
    NEWS_CHAT
};

/* Why a snake died, to follow its name or "You": "met", then the killer, then "head-on". */
struct death {
    const char *before, *after;
    int killer; /* or NO_SNAKE */
    char killer_name[NAME_SIZE];
};

struct news {
    enum news_kind kind;
    int snake; /* whom it is about or from, or NO_SNAKE */
    int age_ms;
    char name[NAME_SIZE]; /* comes before the text; may be empty */
    char text[FEED_TEXT_SIZE];
    struct death death; /* in place of the text, for NEWS_DEATH */
};

/* Zeroed, it is empty. */
struct feed {
    struct news lines[FEED_LINES_MAX];
    unsigned added;
};

struct news *feed_add(struct feed *feed, enum news_kind kind, int snake, const char *name,
                      const char *text);

void feed_age(struct feed *feed, int elapsed_ms);

/* Adds the deaths of a turn that the mirror has just applied, and ages the rest by a tick. */
void feed_note_turn(struct feed *feed, const struct mirror *mirror, const struct turn *turn);

/* Line 0 is the newest; NULL past the oldest. */
const struct news *feed_line(const struct feed *feed, int index);

/* How a snake last died. */
struct death feed_death_of(const struct mirror *mirror, int snake, bool as_you);
