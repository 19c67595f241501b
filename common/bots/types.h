/* The rows of the table in bot.c, each defined in the file of its name. */
#pragma once

#include "common/bots/bot.h"

extern const struct bot_type bot_random;
extern const struct bot_type bot_easy;
extern const struct bot_type bot_normal;
extern const struct bot_type bot_hard;
extern const struct bot_type bot_master;
extern const struct bot_type bot_auto;
