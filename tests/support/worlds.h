/* Comparing worlds, and playing whole rounds among built-in bots. */
#pragma once

#include "server/match.h"

/* Fails the test, naming the seed, unless the two agree in everything that a player can see. */
void assert_worlds_equal(const struct world *a, const struct world *b, uint64_t seed);

/* A match with the named bot in every slot. Zeroed fields of the request keep their defaults. */
struct bot_match {
    struct setup setup;
    struct match match;
    struct seat *seats[SNAKES_MAX];
    struct turn turn;
};

struct bot_match *bot_match_open(struct setup_request request, const char *bot);
void bot_match_close(struct bot_match *game);

/* Plays one round to its end, and appends it to a replay that has its header. */
void bot_match_record(struct bot_match *game, uint64_t seed, struct buffer *replay);
