/* Plays one turn of a position given as JSON, and prints what it becomes. Nothing spawns. */
#pragma once

#include "tools/battlesnake/position.h"

/* Memory kept from line to line. Zeroed, it is ready. */
struct stepper {
    struct position position;
    struct world world;
    struct grid grid;
};

/* Takes any bytes, and appends one line to `out`. */
bool stepper_step(struct stepper *stepper, const void *line, size_t size, struct buffer *out,
                  struct error *error);

void stepper_free(struct stepper *stepper);
