/* How one game went for each bot in it, and the compact form in which that is stored. */
#pragma once

#include "common/game/world.h"
#include "common/wire/bytes.h"
#include "server/seats/seat.h"
#include "tools/tournament/plan.h"

struct seat_result {
    int bot;
    int place; /* how many did better */
    int deaths[CAUSE_COUNT];
    struct seat_tally tally;
};

struct result {
    int game;
    int rotation;
    int turns;
    int slots;
    struct seat_result seats[PAIRING_SLOTS_MAX];
};

enum fate {
    FATE_LOST,
    FATE_DREW, /* shared the first place */
    FATE_WON
};

/* How a seat did in the game, and against one other seat. A fate is worth as many half points. */
enum fate result_fate(const struct result *result, int slot);

static inline enum fate result_fate_against(const struct result *result, int slot, int other)
{
    int lead = result->seats[other].place - result->seats[slot].place;
    return (enum fate)(FATE_DREW + (lead > 0) - (lead < 0));
}

/* The slot that a bot played from, or -1. */
int result_slot_of(const struct result *result, int bot);

/* How bot 0 did against bot 1, in a game that both played. */
static inline enum fate result_fate_of_challenger(const struct result *result)
{
    return result_fate_against(result, max_int(result_slot_of(result, 0), 0),
                               max_int(result_slot_of(result, 1), 0));
}

/* The seats alone. Decoding needs `slots` set, and refuses bots that are not below `bot_count`. */
void result_encode_seats(struct buffer *out, const struct result *result);
bool result_decode_seats(struct reader bytes, int bot_count, struct result *result);
