/* A replay of staged arena rounds (staged.h), as a server would record them. */
#pragma once

#include "common/base/buffer.h"

/* Appends it. Each round ends in a summary. */
void recording_make(struct buffer *out, int rounds);

/* Writes one to a new file in the scratch folder. */
void recording_write(const char *name, int rounds);
