/* Words as /bin/sh reads them. */
#pragma once

#include "common/base/buffer.h"

/* Appends the word, in quotes if it needs them. */
void shell_word_quote(struct buffer *out, const char *word);

/* Takes the next word of a command, without its quotes and with nothing expanded. Operators only
 * part words. False at the end. */
bool shell_word_next(const char **command, struct buffer *word);
