/* The bots of a tournament. */
#pragma once

#include "server/seats/spec.h"
#include "tools/tournament/plan.h"

/* Owns its text. */
struct entrant {
    char name[NAME_SIZE];
    char *spec;              /* without the name */
    char *submission;        /* the file or folder that the spec was made from, or NULL */
    char *problem;           /* why it cannot play, or NULL */
    char version[NAME_SIZE]; /* as an HTTP bot gave it in this run */
    uint64_t fingerprint;
    int wave;
};

/* Zeroed, it is empty. */
struct field {
    int count;
    struct entrant entrants[ENTRANTS_MAX];
};

/* Each adds a bot at the end, or fails and returns NULL if the field is full. A name that is too
 * long loses its middle. */
struct entrant *field_add(struct field *field, const char *name, const char *spec,
                          struct error *error);
struct entrant *field_add_spec(struct field *field, const char *named_spec, struct error *error);
struct entrant *field_add_copy(struct field *field, const struct entrant *entrant,
                               struct error *error);

/* Gives repeated names #2, #3 and so on. */
void field_number_names(struct field *field);

/* The index of the bot with this name, or -1. The second also suggests what was meant. */
int field_find(const struct field *field, const char *name);
int field_require(const struct field *field, const char *name, struct error *error);

void field_free(struct field *field);

/* For an entrant that was added with a valid spec. The result points into it. */
struct bot_spec entrant_spec(const struct entrant *entrant);
