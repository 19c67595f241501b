/* The built-in bots of one live room. They think in turn on another thread, on one mirror of the
 * match, so that thinking never delays a tick. A bot that has not answered by then makes a move
 * that is not plainly fatal. All of these functions are for the server's thread. */
#pragma once

#include "common/bots/bot.h"
#include "server/match.h"
#include "server/platform.h"

struct think_tank;

/* With `on_this_thread`, think_tank_ask returns only once the bots have answered. It adds the moves
 * that came too late to `*missed_moves`. */
struct think_tank *think_tank_open(struct platform *platform, const struct match *match,
                                   bool on_this_thread, uint64_t *missed_moves);

/* Its seats must be closed first. A thought in progress is cut short. */
void think_tank_close(struct think_tank *tank);

struct seat *think_tank_seat(struct think_tank *tank, const struct bot_config *config);

/* The match has a new world, or has played the turn in these frames. */
void think_tank_reset(struct think_tank *tank);
void think_tank_feed(struct think_tank *tank, const uint8_t *frames, size_t size);

/* Sets every bot to work that has yet to answer in this position. Those that search share the time
 * until the deadline. */
void think_tank_ask(struct think_tank *tank, snake_set people, uint64_t deadline_us);

bool think_tank_has_seat(const struct seat *seat);

/* Whether such a seat has answered in this position, and what. */
bool think_tank_answer(const struct seat *seat, enum direction *move);
