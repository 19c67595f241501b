#include "tools/tournament/store/result.h"

#include <limits.h>

enum fate result_fate(const struct result *result, int slot)
{
    if (result->seats[slot].place > 0)
        return FATE_LOST;
    for (int other = 0; other < result->slots; other++)
        if (other != slot && result->seats[other].place == 0)
            return FATE_DREW;
    return FATE_WON;
}

int result_slot_of(const struct result *result, int bot)
{
    for (int slot = 0; slot < result->slots; slot++)
        if (result->seats[slot].bot == bot)
            return slot;
    return -1;
}

/* A seat is varints: its bot, its place, and a set of flags that says which of the rest follow.
 * Bit 0 stands for the tally, and bit n for a count of deaths by cause n. */
enum {
    HAS_TALLY = 1 << CAUSE_NONE
};

static void encode_seat(struct buffer *out, const struct seat_result *seat)
{
    const struct seat_tally *tally = &seat->tally;
    int flags = tally->timeouts || tally->errors || tally->timed_moves ? HAS_TALLY : 0;
    for (int cause = CAUSE_NONE + 1; cause < CAUSE_COUNT; cause++)
        flags |= (seat->deaths[cause] > 0) << cause;
    put_varint(out, (uint64_t)seat->bot);
    put_varint(out, (uint64_t)seat->place);
    put_varint(out, (uint64_t)flags);
    for (unsigned causes = flags & ~HAS_TALLY; causes; causes &= causes - 1)
        put_varint(out, (uint64_t)seat->deaths[__builtin_ctz(causes)]);
    if (flags & HAS_TALLY) {
        put_varint(out, (uint64_t)tally->timeouts);
        put_varint(out, (uint64_t)tally->errors);
        put_varint(out, (uint64_t)tally->timed_moves);
        put_varint(out, tally->move_time_total_us);
        put_varint(out, tally->move_time_max_us);
    }
}

static void decode_seat(struct reader *bytes, int bot_count, struct seat_result *seat)
{
    *seat = (struct seat_result){.bot = get_int(bytes, 0, bot_count - 1)};
    seat->place = get_int(bytes, 0, PAIRING_SLOTS_MAX - 1);
    int flags = get_int(bytes, 0, (1 << CAUSE_COUNT) - 1);
    for (unsigned causes = flags & ~HAS_TALLY; causes; causes &= causes - 1)
        seat->deaths[__builtin_ctz(causes)] = get_int(bytes, 1, INT_MAX);
    if (flags & HAS_TALLY) {
        seat->tally.timeouts = get_int(bytes, 0, INT_MAX);
        seat->tally.errors = get_int(bytes, 0, INT_MAX);
        seat->tally.timed_moves = get_int(bytes, 0, INT_MAX);
        seat->tally.move_time_total_us = get_varint(bytes);
        seat->tally.move_time_max_us = get_varint(bytes);
    }
}

void result_encode_seats(struct buffer *out, const struct result *result)
{
    for (int slot = 0; slot < result->slots; slot++)
        encode_seat(out, &result->seats[slot]);
}

bool result_decode_seats(struct reader bytes, int bot_count, struct result *result)
{
    for (int slot = 0; slot < result->slots; slot++) {
        decode_seat(&bytes, bot_count, &result->seats[slot]);
        if (result_slot_of(result, result->seats[slot].bot) != slot)
            return false;
    }
    return reader_done(&bytes);
}
