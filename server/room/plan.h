/* What is played in a room, and in the rooms that it overflows into. The host may change it while
 * they play. */
#pragma once

#include "common/base/list.h"
#include "common/game/setup.h"
#include "server/seats/spec.h"

/* A round keeps its setup, even once the plan has moved on to another map. */
struct held_setup {
    struct setup setup;
    int holders;
};

struct held_setup *held_setup_hold(struct held_setup *held);
void held_setup_release(struct held_setup *held); /* which may be NULL */

struct plan {
    char name[NAME_SIZE];
    struct setup_request request; /* its text is borrowed */
    struct held_setup *game;
    const struct bot_spec *regulars[SNAKES_MAX]; /* bots that keep their seats */
    int regular_count;
    const struct bot_spec *filler; /* for the seats that nobody wants; NULL for none */
    struct list specs;             /* owns those, and earlier ones that a seat may still use */

    /* For the caller to set. */
    bool seeded; /* rounds count up from `seed`, rather than each drawing a secret one */
    uint64_t seed;
    bool no_autopilot;
    int move_ms; /* for outside bots; 0 for a tick */
};

/* A plan without bots. */
struct plan *plan_open(const char *name, const struct setup_request *request, struct error *error);
void plan_close(struct plan *plan);

/* On failure these change nothing. */
bool plan_add_bot(struct plan *plan, const char *spec, struct error *error);
bool plan_remove_bot(struct plan *plan, const char *name, struct error *error);
bool plan_set_filler(struct plan *plan, const char *spec_or_none, struct error *error);
bool plan_set_map(struct plan *plan, const char *map, struct error *error);

bool plan_has_regular(const struct plan *plan, const struct bot_spec *spec);

static inline int plan_seats_for_people(const struct plan *plan)
{
    return plan->game->setup.slots - plan->regular_count;
}
