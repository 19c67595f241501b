#include "tools/battlesnake/serve_pool.h"

#include "common/base/alloc.h"

struct entry {
    struct served_game *game; /* NULL until first needed */
    uint64_t key;
    uint64_t used_ns; /* 0 unless it is in a game */
    bool lent;
};

struct serve_pool {
    const struct bot_spec *spec;
    uint64_t seed;
    uv_mutex_t mutex;
    uv_cond_t given_back;
    struct entry entries[SERVE_GAMES_MAX];
};

struct serve_pool *serve_pool_open(const struct bot_spec *spec, uint64_t seed, struct error *error)
{
    struct served_game *first = served_game_open(spec, seed, error);
    if (!first)
        return NULL;
    struct serve_pool *pool = xmalloc(sizeof *pool);
    *pool = (struct serve_pool){.spec = spec, .seed = seed, .entries[0].game = first};
    uv_mutex_init(&pool->mutex);
    uv_cond_init(&pool->given_back);
    return pool;
}

void serve_pool_close(struct serve_pool *pool)
{
    for (int i = 0; i < SERVE_GAMES_MAX; i++)
        if (pool->entries[i].game)
            served_game_close(pool->entries[i].game);
    uv_cond_destroy(&pool->given_back);
    uv_mutex_destroy(&pool->mutex);
    free(pool);
}

/* Entries fill from the front, so the first free one is the likeliest to have its bot running. */
static struct entry *choose(struct serve_pool *pool, uint64_t key)
{
    struct entry *quietest = NULL;
    for (struct entry *entry = pool->entries; entry < pool->entries + SERVE_GAMES_MAX; entry++) {
        if (entry->used_ns > 0 && entry->key == key)
            return entry;
        if (!entry->lent && (!quietest || entry->used_ns < quietest->used_ns))
            quietest = entry;
    }
    return quietest;
}

struct served_game *serve_pool_borrow(struct serve_pool *pool, uint64_t key, struct error *error)
{
    uv_mutex_lock(&pool->mutex);
    struct entry *entry = choose(pool, key);
    for (; entry && entry->lent; entry = choose(pool, key))
        uv_cond_wait(&pool->given_back, &pool->mutex);
    if (!entry)
        error_set(error, false, "already busy with %d games", SERVE_GAMES_MAX);
    else if (!entry->game)
        entry->game = served_game_open(pool->spec, pool->seed, error);
    struct served_game *game = entry ? entry->game : NULL;
    if (game)
        *entry = (struct entry){game, key, uv_hrtime(), .lent = true};
    uv_mutex_unlock(&pool->mutex);
    return game;
}

void serve_pool_give_back(struct serve_pool *pool, struct served_game *game, bool ended)
{
    uv_mutex_lock(&pool->mutex);
    struct entry *entry = pool->entries;
    while (entry->game != game)
        entry++;
    entry->lent = false;
    if (ended)
        entry->used_ns = 0;
    uv_cond_broadcast(&pool->given_back);
    uv_mutex_unlock(&pool->mutex);
}
