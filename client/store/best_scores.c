#include "client/store/best_scores.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/store/store.h"
#include "common/base/buffer.h"

static const char store_name[] = "best-scores";

/* A board may be named after a file, so whatever a line could not hold is escaped as in a URL. */
static const char *board_key(struct buffer *key, const char *board)
{
    for (const char *at = board; *at; at++) {
        bool is_outer_space = *at == ' ' && (at == board || !at[1]);
        if ((uint8_t)*at < ' ' || strchr("=#%", *at) || is_outer_space)
            buffer_printf(key, "%%%02x", (unsigned)*at);
        else
            buffer_append(key, at, 1);
    }
    return buffer_text(key);
}

static int stored_score(const struct store *store, const char *key)
{
    const char *text = store_get(store, key);
    long score = text ? strtol(text, NULL, 10) : 0;
    return score > 0 && score <= INT_MAX ? (int)score : 0;
}

int best_scores_get(const char *board)
{
    struct store store;
    struct error error;
    struct buffer key = {0};
    int best = store_open(&store, store_name, STORE_READ, &error)
                   ? stored_score(&store, board_key(&key, board))
                   : 0;
    buffer_free(&key);
    store_close(&store);
    return best;
}

static bool raise_score(struct store *store, const char *key, int score, struct error *error)
{
    if (score <= stored_score(store, key))
        return true;
    char digits[16];
    snprintf(digits, sizeof digits, "%d", score);
    store_set(store, key, digits);
    return store_save(store, error);
}

bool best_scores_record(const char *board, int score, struct error *error)
{
    struct store store;
    struct buffer key = {0};
    bool recorded = store_open(&store, store_name, STORE_WRITE, error) &&
                    raise_score(&store, board_key(&key, board), score, error);
    buffer_free(&key);
    store_close(&store);
    return recorded;
}
