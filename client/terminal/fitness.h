/* Whether standard input and output are a terminal that a game can be drawn on. */
#pragma once

#include "common/base/error.h"

/* Writes nothing to the terminal. */
bool fitness_check(struct error *error);
