/* All that a result file says of its tournament, apart from the games. */
#pragma once

#include "tools/tournament/entry/field.h"
#include "tools/tournament/store/database.h"
#include "tools/tournament/store/settings.h"

/* Zeroed, it is empty. */
struct manifest {
    struct settings settings;
    struct format format; /* its seed and gauntlet are stored only as settings */
    int games;            /* planned, in all shards together */
    struct field bots;    /* by their numbers in the file */
    struct field left_out;
};

/* Failures stick to the database. */
void manifest_load(struct manifest *manifest, struct database *database);
void manifest_save(const struct manifest *manifest, struct database *database);

/* Whether two are of one tournament, as shards or copies. The first is "there" in the error. */
bool manifest_is_sibling(const struct manifest *there, const struct manifest *here,
                         struct error *error);

void manifest_free(struct manifest *manifest);
