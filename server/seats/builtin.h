/* A built-in bot that thinks on the match's own thread, for games that are not on a clock. */
#pragma once

#include "common/bots/bot.h"
#include "server/seats/seat.h"

struct seat *builtin_seat_open(const struct bot_config *config);
