/* What is in a folder, in an order that is the same on every machine. */
#pragma once

#include "common/base/error.h"

struct folder {
    char **paths; /* without hidden entries, or those that tools leave behind */
    int count;
};

/* After a failure it is empty. */
bool folder_list(struct folder *folder, const char *path, struct error *error);
void folder_free(struct folder *folder);

bool folder_exists(const char *path);
