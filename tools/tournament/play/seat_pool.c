#include "tools/tournament/play/seat_pool.h"

#include "tools/tournament/entry/fingerprint.h"

static void on_stderr(void *context, const char *bytes, size_t size)
{
    const struct pooled_seat *pooled = context;
    exchange_log(pooled->exchange, pooled->bot, bytes, size);
}

static void on_fault(void *context, enum fault fault, const char *detail)
{
    static const char *const words[FAULT_COUNT] = {
        [FAULT_NOT_JSON] = "printed a line that is not a JSON object: ",
        [FAULT_NO_MOVE] = "answered without a valid move: ",
        [FAULT_UNASKED] = "answered when no move was asked for: ",
        [FAULT_TOO_LONG] = "printed far more than a move needs",
        [FAULT_NOT_READING] = "answered without reading its input",
        [FAULT_EXITED] = "",
        [FAULT_REQUEST] = "failed a request: ",
    };
    struct pooled_seat *pooled = context;
    if (pooled->faulted_game == pooled->game)
        return;
    pooled->faulted_game = pooled->game;
    char *line = xformat("[hopsnake] In game %d it %s%s\n", pooled->game, words[fault], detail);
    on_stderr(pooled, line, strlen(line));
    free(line);
}

static void close_least_used(struct seat_pool *pool)
{
    struct pooled_seat *oldest = NULL;
    for (int bot = 0; bot < pool->bots->count; bot++) {
        struct pooled_seat *pooled = &pool->seats[bot];
        if (pooled->seat && (!oldest || pooled->last_use < oldest->last_use))
            oldest = pooled;
    }
    assert(oldest);
    seat_close(oldest->seat);
    oldest->seat = NULL;
    pool->open_count--;
}

struct seat *seat_pool_get(struct seat_pool *pool, int bot, int game)
{
    struct pooled_seat *pooled = &pool->seats[bot];
    if (!pooled->seat) {
        if (pool->open_count == pool->open_max)
            close_least_used(pool);
        struct bot_spec spec = entrant_spec(&pool->bots->entrants[bot]);
        struct seat_options options = {
            .loop = pool->loop,
            .move_ms = pool->move_ms,
            .on_stderr = on_stderr,
            .on_fault = on_fault,
            .context = pooled,
        };
        *pooled = (struct pooled_seat){.bot = bot, .exchange = pool->exchange, .game = game};
        pooled->seat = seat_open(&spec, &options);
        /* By name, or copies of a bot would play one game again from every seat. */
        pooled->seat->stream = fingerprint_add_text(FINGERPRINT_START, spec.name);
        pool->open_count++;
    }
    pooled->game = game;
    pooled->last_use = ++pool->uses;
    return pooled->seat;
}

void seat_pool_close(struct seat_pool *pool)
{
    while (pool->open_count > 0)
        close_least_used(pool);
}
