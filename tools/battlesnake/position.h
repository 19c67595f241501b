/* A Battlesnake position read from JSON, and the world that it describes.
 *
 * The parsers take any bytes. What they accept is on the board and within the limits; whether the
 * snakes can lie as they do is found when the world is built. A zeroed position is ready, and may
 * be parsed into again and again. */
#pragma once

#include "common/base/text.h"
#include "common/game/world.h"
#include "server/seats/point.h"

enum {
    POSITION_BYTES_MAX = 8 * 1024 * 1024,
    POSITION_REQUEST_SIDE_MAX = 256,
    POSITION_TIMEOUT_MS_MAX = 60000,
};

/* Some of the position's points. */
struct point_run {
    int first, count;
};

struct position_snake {
    struct point_run body;
    int health;
    int slot;         /* in the world; its place in the list, unless the caller says otherwise */
    enum cause cause; /* of a snake that is out already, and may be off the board */
    enum direction move;
    uint64_t key; /* a hash of its id */
    char name[NAME_SIZE];
};

struct position {
    struct rules rules;
    int width, height;
    int turn;
    struct buffer points;
    struct point_run food, hazards;
    struct position_snake snakes[SNAKES_MAX];
    int snake_count;
    int slots;

    /* Of a request. */
    bool is_request;
    uint64_t key; /* a hash of the ids of the game and of `you` */
    int you;      /* its place in the list, or NO_SNAKE once it is out */
    int timeout_ms;
    char map[NAME_SIZE];
};

/* A line for `step`: ruleset, width, height, hazard_damage, before and moves. */
bool position_parse_step(struct position *position, const void *bytes, size_t size,
                         struct error *error);

/* The body of a request from an engine. As the official one does, it reads an unknown rule set as
 * standard. Hazards off the board, where some maps keep their notes, are left out. */
bool position_parse_request(struct position *position, const void *bytes, size_t size,
                            struct error *error);

/* With `lethal_as_walls`, a hazard that kills at any health is also a wall, unless food or a snake
 * is on it. `scratch` is any grid.
 *
 * Our own arena sends its ghosts as snakes, so in a request a snake that lies across another, or
 * itself, is no error: it is cut short there, or left out. `you` is laid first. */
bool position_build(const struct position *position, bool lethal_as_walls, struct world *world,
                    struct grid *scratch, struct error *error);

/* The official name of a cause of death; "" for none. */
const char *position_cause_name(enum cause cause);

void position_free(struct position *position);

static inline const struct point *position_points(const struct position *position,
                                                  struct point_run run)
{
    return run.count > 0 ? (const struct point *)position->points.bytes + run.first : NULL;
}
