/* Keeps a folder's files within a size. */
#pragma once

#include "common/base/util.h"

/* Deletes files whose names match the shell pattern, those longest unchanged first, until the rest
 * fit `bytes_max`. The file at `spared_path`, which may be NULL, counts but stays. The folder's
 * name ends in '/'. Returns the size of what is left. */
uint64_t folder_prune(const char *folder, const char *pattern, uint64_t bytes_max,
                      const char *spared_path);
