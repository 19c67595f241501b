/* What a script may load, guessed from its text in any of the usual languages. */
#pragma once

#include "common/base/buffer.h"

/* Appends the words of each line that imports, requires or sources something, each with its
 * terminator. Most name no file; the rest are like `util`, `util.paths` or `./util.js`. */
void imports_list(const char *script, struct buffer *words);
