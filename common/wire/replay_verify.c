/* Plays a replay again from its seeds and moves. What the rules produce must equal the record, byte
 * for byte. */
#include "common/base/alloc.h"
#include "common/game/outcome.h"
#include "common/game/spawn.h"
#include "common/wire/delta.h"
#include "common/wire/keyframe.h"
#include "common/wire/mirror.h"
#include "common/wire/replay.h"

struct audit {
    struct mirror recorded;
    struct turn recorded_turn;
    struct reader seed_frame; /* of the round that the next keyframe starts */
    bool has_seed, in_round;

    struct maze maze;
    struct spawner spawner;
    struct world judged;
    struct turn judged_turn;

    struct buffer recorded_bytes, judged_bytes;
    struct replay_totals totals;
};

/* Compares the two encodings, and empties them. */
static bool bytes_agree(struct audit *audit)
{
    size_t size = audit->recorded_bytes.size;
    bool agree = size == audit->judged_bytes.size &&
                 memcmp(audit->recorded_bytes.bytes, audit->judged_bytes.bytes, size) == 0;
    audit->recorded_bytes.size = audit->judged_bytes.size = 0;
    return agree;
}

static bool start_round(struct audit *audit)
{
    const struct world *world = &audit->recorded.world;
    struct maze *maze = &audit->maze;
    uint64_t seed = 0;
    struct error cramped;
    grid_copy(&maze->grid, &world->grid);
    if (!replay_decode_seed(&audit->seed_frame, &seed, maze) ||
        !maze_prepare(maze, maze->start_count, &cramped) ||
        !spawn_has_room(&world->rules, maze, world->slots))
        return false;

    struct lineup lineup = {world->slots, audit->recorded.roster.teams, world->seated};
    audit->spawner = spawner_of(maze, seed);
    spawn_round(&audit->judged, &world->rules, lineup, &audit->spawner);
    return true;
}

static bool check_keyframe(struct audit *audit)
{
    if (audit->has_seed) {
        audit->has_seed = false;
        audit->totals.rounds++;
        audit->in_round = start_round(audit);
    }
    if (!audit->in_round)
        return false;
    keyframe_encode(&audit->recorded_bytes, &audit->recorded.world);
    keyframe_encode(&audit->judged_bytes, &audit->judged);
    return bytes_agree(audit);
}

/* Who came and went is, like the moves, an input to a turn. */
static void change_players(struct world *world, const struct turn *recorded, struct turn *turn)
{
    snake_set changed = 0;
    for (int i = 0; i < recorded->event_count; i++) {
        struct event event = recorded->events[i];
        if (event.kind == EVENT_SEAT && !snake_set_has(changed, event.snake))
            turn_seat(world, event.snake, turn);
        else if (event.kind == EVENT_UNSEAT && !snake_set_has(changed, event.snake))
            turn_unseat(world, event.snake, turn);
        else
            continue;
        changed |= snake_bit(event.snake);
    }
}

static bool check_turn(struct audit *audit)
{
    if (outcome_is_over(&audit->judged))
        return false;
    uint8_t moves[SNAKES_MAX] = {0};
    FOR_EACH_SNAKE (id, audit->recorded_turn.moved)
        moves[id] = audit->recorded_turn.steps[id].move;
    turn_resolve(&audit->judged, moves, &audit->judged_turn);
    change_players(&audit->judged, &audit->recorded_turn, &audit->judged_turn);
    turn_spawn(&audit->judged, &audit->spawner, &audit->judged_turn);

    audit->totals.turns++;
    delta_encode(&audit->recorded_bytes, &audit->recorded_turn);
    delta_encode(&audit->judged_bytes, &audit->judged_turn);
    return bytes_agree(audit);
}

static bool check_frame(struct audit *audit, struct frame frame)
{
    if (frame.type == FRAME_SEED) {
        audit->seed_frame = frame.body;
        audit->has_seed = true;
        return true;
    }
    switch (mirror_feed(&audit->recorded, frame, &audit->recorded_turn)) {
    case MIRROR_KEYFRAME:
        return check_keyframe(audit);
    case MIRROR_TURN:
        return check_turn(audit);
    case MIRROR_DRIFTED:
    case MIRROR_INVALID:
        return false;
    default:
        return frame.type != FRAME_DELTA;
    }
}

static bool check_stream(struct audit *audit, struct reader stream, struct error *error)
{
    struct frame frame;
    while (frame_next(&stream, FRAME_BYTES_MAX, &frame)) {
        if (!check_frame(audit, frame))
            return error_failure(error, "the record differs from the rules in round %d, at turn %d",
                                 audit->totals.rounds, audit->recorded.world.tick);
    }
    if (!reader_done(&stream) || audit->totals.rounds == 0)
        return error_failure(error, "the record is cut short or damaged after %ld sound turns",
                             audit->totals.turns);
    audit->totals.unfinished = !outcome_is_over(&audit->judged);
    return true;
}

bool replay_verify(struct replay replay, struct replay_totals *totals, struct error *error)
{
    if (replay.rules_version != RULES_VERSION)
        return error_failure(error,
                             "the game was played under rules version %d and this hopsnake has "
                             "%d, so it can be watched but not verified",
                             replay.rules_version, RULES_VERSION);
    struct audit *audit = xcalloc(1, sizeof *audit);
    bool sound = check_stream(audit, replay.stream, error);
    *totals = audit->totals;
    mirror_free(&audit->recorded);
    maze_free(&audit->maze);
    world_free(&audit->judged);
    buffer_free(&audit->recorded_bytes);
    buffer_free(&audit->judged_bytes);
    free(audit);
    return sound;
}
