/* JSON from bots and engines: replies, requests for `bot serve`, and lines for `step`. */
#include "common/game/turn.h"
#include "server/seats/reply.h"
#include "tests/fuzz/fuzz.h"
#include "tools/battlesnake/position.h"

static void play_a_turn(const struct position *position, bool lethal_as_walls)
{
    static struct turn turn;
    struct error error;
    struct world world = {0};
    struct grid scratch = {0};
    uint8_t moves[SNAKES_MAX] = {0};
    if (position_build(position, lethal_as_walls, &world, &scratch, &error)) {
        turn_resolve(&world, moves, &turn);
        turn_undo(&world, &turn);
    }
    world_free(&world);
    grid_free(&scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct reply reply = reply_parse(bytes, size);
    assert(reply.move <= NO_DIRECTION && (reply.is_object || reply.move == NO_DIRECTION));

    struct error error;
    struct position position = {0};
    if (position_parse_step(&position, bytes, size, &error))
        play_a_turn(&position, false);
    if (position_parse_request(&position, bytes, size, &error))
        play_a_turn(&position, true);
    position_free(&position);
    return 0;
}
