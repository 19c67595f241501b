/* Maps as text: a plain drawing, or the Moving AI `.map` format. docs/maps.md describes both. */
#pragma once

#include "common/base/buffer.h"
#include "common/maze/maze.h"

/* Reads either format into an unprepared maze, leaving its name alone. Any bytes are safe. An error
 * reads "line N: CAUSE", and leaves the maze fit only to be reused or freed. */
bool map_text_read(struct maze *maze, const void *bytes, size_t size, struct error *error);

/* Appends a drawing that reads back as the same walls and marks. A mark on the exit is lost. */
void map_text_write(const struct maze *maze, struct buffer *text);
