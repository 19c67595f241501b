#include "tools/tournament/play/exchange.h"

#include "tools/tournament/store/bot_log.h"

void exchange_open(struct exchange *exchange, struct game_set to_play, uv_async_t *wake_collector)
{
    *exchange = (struct exchange){.to_play = to_play, .wake_collector = wake_collector};
    uv_mutex_init(&exchange->lock);
    uv_cond_init(&exchange->has_room);
}

void exchange_close(struct exchange *exchange)
{
    uv_mutex_destroy(&exchange->lock);
    uv_cond_destroy(&exchange->has_room);
    yield_free(&exchange->yield);
    free(exchange->to_play.bits);
}

static int next_game(struct exchange *exchange)
{
    while (!exchange->stopping && exchange->last_given < exchange->to_play.last)
        if (game_set_has(exchange->to_play, ++exchange->last_given))
            return exchange->last_given;
    return 0;
}

int exchange_trade(struct exchange *exchange, struct buffer *batch)
{
    uv_mutex_lock(&exchange->lock);
    buffer_append(&exchange->yield.games, batch->bytes, batch->size);
    batch->size = 0;
    while (exchange->yield.games.size >= EXCHANGE_BYTES_MAX && !exchange->stopping) {
        uv_async_send(exchange->wake_collector);
        uv_cond_wait(&exchange->has_room, &exchange->lock);
    }
    int game = next_game(exchange);
    uv_mutex_unlock(&exchange->lock);
    return game;
}

void exchange_log(struct exchange *exchange, int bot, const char *bytes, size_t size)
{
    uv_mutex_lock(&exchange->lock);
    if (exchange->yield.logs[bot].size < BOT_LOG_BYTES_MAX)
        buffer_append(&exchange->yield.logs[bot], bytes, size);
    uv_mutex_unlock(&exchange->lock);
}

void exchange_leave(struct exchange *exchange)
{
    if (--exchange->job_count == 0)
        uv_async_send(exchange->wake_collector);
}

void exchange_collect(struct exchange *exchange, struct yield *yield)
{
    struct yield emptied = *yield;
    emptied.games.size = 0;
    for (int bot = 0; bot < ENTRANTS_MAX; bot++)
        emptied.logs[bot].size = 0;
    uv_mutex_lock(&exchange->lock);
    *yield = exchange->yield;
    exchange->yield = emptied;
    uv_cond_broadcast(&exchange->has_room);
    uv_mutex_unlock(&exchange->lock);
}

void exchange_stop(struct exchange *exchange)
{
    uv_mutex_lock(&exchange->lock);
    exchange->stopping = true;
    uv_cond_broadcast(&exchange->has_room);
    uv_mutex_unlock(&exchange->lock);
}

void yield_free(struct yield *yield)
{
    buffer_free(&yield->games);
    for (int bot = 0; bot < ENTRANTS_MAX; bot++)
        buffer_free(&yield->logs[bot]);
}
