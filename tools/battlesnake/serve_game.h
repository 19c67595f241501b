/* One snake in one game of another engine, played by one of our bots. When that game ends it can
 * play another, so a program's process is kept. One thread uses it at a time. */
#pragma once

#include "server/seats/spec.h"
#include "tools/battlesnake/position.h"

struct served_game;

/* The spec is borrowed. */
struct served_game *served_game_open(const struct bot_spec *spec, uint64_t seed,
                                     struct error *error);
void served_game_close(struct served_game *game);

/* Each answers a request that arrived at that uv_hrtime, in good time for its timeout. A position
 * of another game ends the one in play and starts that. An outside bot that misses a move gets a
 * safe one. They fail only on a position that cannot be. */
bool served_game_start(struct served_game *game, struct position *position, uint64_t arrived_ns,
                       struct error *error);
bool served_game_move(struct served_game *game, struct position *position, uint64_t arrived_ns,
                      enum direction *move, struct error *error);
void served_game_end(struct served_game *game, struct position *position, uint64_t arrived_ns);
