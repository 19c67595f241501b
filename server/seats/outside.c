#include "server/seats/outside.h"

enum {
    QUOTE_BYTES = 80
};

void outside_init(struct outside *outside, const struct seat_type *type, enum dialect dialect,
                  const struct seat_options *options)
{
    outside->seat.type = type;
    outside->options = *options;
    outside->board.dialect = dialect;
    uv_timer_init(options->loop, &outside->timer);
    outside->timer.data = outside;
}

void outside_free(struct outside *outside)
{
    buffer_free(&outside->game);
    request_board_free(&outside->board);
}

void outside_start(struct outside *outside)
{
    int move_ms = outside->options.move_ms;
    outside->board_is_current = false;
    outside->faulted = false;
    outside->move = NO_DIRECTION; /* a seat that takes over in mid-turn is not asked */
    outside->settled = true;
    request_board_forget(&outside->board);
    request_print_game(&outside->game, outside->seat.match, outside->board.dialect,
                       move_ms > 0 ? move_ms : MOVE_MS_DEFAULT);
}

void outside_ask(struct outside *outside)
{
    outside->move = NO_DIRECTION;
    outside->settled = false;
}

enum direction outside_take(struct outside *outside)
{
    outside->seat.tally.timeouts += !outside->settled;
    outside->board_is_current = false;
    outside->faulted = false;

    /* There is no last move to repeat yet, and the official engine goes up. */
    const struct world *world = &outside->seat.match->world;
    bool goes_up = world->tick == 0 && world->rules.family == FAMILY_OFFICIAL;
    return outside->move == NO_DIRECTION && goes_up ? UP : outside->move;
}

/* This turn's board, as the first seat of its kind to need it printed it. */
static const struct request_board *shared_board(struct outside *outside)
{
    const struct match *match = outside->seat.match;
    FOR_EACH_SNAKE (id, match->world.alive) {
        const struct seat *seat = match->seats[id];
        if (!seat || seat->type != outside->seat.type)
            continue;
        const struct outside *other = CONTAINER_OF(seat, struct outside, seat);
        if (other->board_is_current)
            return &other->board;
    }
    request_print_board(&outside->board, match);
    outside->board_is_current = true;
    return &outside->board;
}

void outside_print(struct outside *outside, enum request_type type, struct buffer *out)
{
    struct seat *seat = &outside->seat;
    const struct request_board *board = &outside->board;
    if (type == REQUEST_MOVE) {
        board = shared_board(outside);
    } else {
        request_print_board(&outside->board, seat->match);
        outside->board_is_current = false;
    }
    request_print(out, type, &outside->game, board, seat->match, seat->snake);
}

void outside_wait(struct outside *outside, int limit_ms, uv_timer_cb on_time_up)
{
    outside->seat.busy = true;
    if (outside->options.move_ms == 0)
        return;
    /* The loop's time is as old as its last turn, and rounded down. */
    uv_update_time(outside->timer.loop);
    uv_timer_start(&outside->timer, on_time_up, (uint64_t)limit_ms + 1, 0);
}

void outside_finish(struct outside *outside)
{
    uv_timer_stop(&outside->timer);
    if (outside->seat.busy)
        seat_finish(&outside->seat);
}

void outside_time_move(struct outside *outside, uint64_t sent_ns)
{
    struct seat_tally *tally = &outside->seat.tally;
    uint64_t time_us = (uv_hrtime() - sent_ns) / 1000;
    tally->timed_moves++;
    tally->move_time_total_us += time_us;
    if (time_us > tally->move_time_max_us)
        tally->move_time_max_us = time_us;
    tally->latest_ms = (int)(time_us / 1000);
}

void outside_fault(struct outside *outside, enum fault fault, const char *detail)
{
    const struct seat_options *options = &outside->options;
    if (options->on_fault && detail) {
        char clean[ERROR_TEXT_SIZE];
        text_clean(clean, sizeof clean, detail, ERROR_TEXT_SIZE);
        options->on_fault(options->context, fault, clean);
    }
    outside->seat.tally.errors += !outside->faulted;
    outside->faulted = true;
}

void outside_fault_quoting(struct outside *outside, enum fault fault, const void *bytes,
                           size_t size)
{
    char quote[QUOTE_BYTES + 1] = "";
    if (size > 0)
        memcpy(quote, bytes, size < QUOTE_BYTES ? size : QUOTE_BYTES);
    outside_fault(outside, fault, quote);
}
