/* The games being served, lent to the threads that answer requests.
 *
 * An engine may vanish without ending its game, so when all are taken the one that has been quiet
 * longest gives way. If that game does go on, it is started afresh. */
#pragma once

#include "tools/battlesnake/serve_game.h"

enum {
    SERVE_GAMES_MAX = 64
};

struct serve_pool;

/* Starts one game's bot ahead of need. The spec is borrowed. */
struct serve_pool *serve_pool_open(const struct bot_spec *spec, uint64_t seed, struct error *error);
void serve_pool_close(struct serve_pool *pool);

/* The game with that key or one free to play it, for this thread alone until it is given back.
 * Fails if every one is answering another game. */
struct served_game *serve_pool_borrow(struct serve_pool *pool, uint64_t key, struct error *error);
void serve_pool_give_back(struct serve_pool *pool, struct served_game *game, bool ended);
