/* The Battlesnake request object, as outside bots are sent it.
 *
 * It is printed in three parts, each as seldom as it can be: the game once a round, the board once
 * a turn for all the bots of a dialect, and the rest for each message. */
#pragma once

#include "common/base/buffer.h"
#include "server/match.h"

enum {
    /* Hazard entries that stand for walls in one HTTP request: about a megabyte. */
    REQUEST_WALLS_MAX = 65536
};

enum request_type {
    REQUEST_START,
    REQUEST_MOVE,
    REQUEST_END,
    REQUEST_TYPE_COUNT
};

enum dialect {
    DIALECT_PROGRAM, /* adds `type`, `walls`, `routes` and the arena's fields */
    DIALECT_HTTP,    /* only what the official engine sends; walls are lethal hazards */
};

/* Zeroed but for its dialect, it is ready. */
struct request_board {
    enum dialect dialect;
    struct buffer text;
    struct {
        size_t start, size;
    } snakes[SNAKES_MAX]; /* where the living are in the text */

    /* Hazards take a scan of every cell, and seldom change. */
    struct buffer hazards;
    uint32_t hazards_walls_version;
    struct area hazards_safe;
};

/* "start", "move" or "end". */
const char *request_type_name(enum request_type type);

/* Adds text to a hash, to make or compare ids. */
uint64_t request_hash(uint64_t hash, const char *text);

/* How many hazard entries the walls of a round may come to in an HTTP request. */
int64_t request_wall_entries(const struct rules *rules, const struct grid *grid);

/* Replaces `game`. The same round among the same bots always gets the same id. */
void request_print_game(struct buffer *game, const struct match *match, enum dialect dialect,
                        int timeout_ms);

/* Replaces the board with the current position. Forget it between rounds. */
void request_print_board(struct request_board *board, const struct match *match);
void request_board_forget(struct request_board *board);
void request_board_free(struct request_board *board);

/* Appends the whole request for one snake, on one line without a newline. */
void request_print(struct buffer *out, enum request_type type, const struct buffer *game,
                   const struct request_board *board, struct match *match, int you);
