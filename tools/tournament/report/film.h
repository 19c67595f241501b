/* A replay as JSON that player.js can show with no rules and no decoder of its own.
 *
 * Cells are y * width + x. `walls` has the lengths of the runs of free cells and walls in turn.
 * `bodies` has each snake at the start, tail first. `frames` has the start and then each turn:
 *
 *     s  for each snake [points], or while it lives [points, head, cells, length, health, ghost]
 *     f  the cells where food came or went
 *     d  deaths, as [snake, cause, on whom or -1]
 *     a  the safe area and the next one, as left, top, right, bottom; only when they change
 */
#pragma once

#include <jansson.h>

#include "common/base/buffer.h"
#include "common/base/error.h"

enum {
    FILM_TURNS_MAX = 20000 /* a longer game is cut short */
};

/* A new reference. */
json_t *film_of(int game, const struct buffer *bytes, struct error *error);
