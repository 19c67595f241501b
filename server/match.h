/* The one game loop: ask each seat for a move, step the world, emit a delta.
 *
 * It has no clock. A room steps it when a tick is due, and a tournament once no seat is busy:
 *
 *     match_start(match, setup, map, seed);
 *     while (!outcome_is_over(&match->world)) {
 *         match_ask(match);
 *         match_step(match, &turn, &stream);
 *     }
 *     match_end(match);
 */
#pragma once

#include "common/game/food_routes.h"
#include "common/game/outcome.h"
#include "common/game/setup.h"
#include "common/game/spawn.h"
#include "server/seats/seat.h"

/* Zeroed, it is ready, and it plays round after round. It borrows its seats. */
struct match {
    struct world world;
    struct seat *seats[SNAKES_MAX]; /* NULL where vacant */
    struct food_routes food_routes; /* shared by the seats on this thread */
    uint64_t seed;
    bool running;
    snake_set changed; /* slots with a new player or none, from the next step */
    struct spawner spawner;
    struct maze generated;
};

/* Gives a slot to a new player, or to nobody. In a running round the old snake goes at the next
 * step, and the new one spawns when the rules allow, with no points. */
void match_seat(struct match *match, int slot, struct seat *seat);

/* Puts another driver in a taken slot, and leaves its snake and points alone. */
void match_hand_over(struct match *match, int slot, struct seat *seat);

/* Sets up a round on map number `map` of the setup, and starts the seats. */
void match_start(struct match *match, const struct setup *setup, int map, uint64_t seed);

/* Shows the position to the seats of living snakes. */
void match_ask(struct match *match);

/* Whether any seat is still at work. */
bool match_is_busy(const struct match *match);

/* Takes the moves and plays one turn, appending its delta to `stream` unless that is NULL. */
void match_step(struct match *match, struct turn *turn, struct buffer *stream);

/* Tells the seats that the round is over. */
void match_end(struct match *match);

/* The random stream for the bot in a slot, apart from the round's own. */
struct rng match_seat_rng(const struct match *match, int slot);

void match_free(struct match *match);
