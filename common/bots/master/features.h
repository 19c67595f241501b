/* What a network is told about a position.
 *
 * Each feature is a small whole number, such as the cells that a snake reaches first, and each of
 * its values has a row of weights to itself. After any change to a network's features, its weights
 * must be fitted again. */
#pragma once

#include <stdlib.h>

#include "common/base/util.h"

enum {
    FEATURES_MAX = 68,
    FEATURE_ROWS = 1585
};

struct features {
    float hunch; /* log-odds by a rule of thumb, which the network then corrects */
    uint16_t count;
    uint16_t rows[FEATURES_MAX];
};

/* Kept apart from the features, so that the compiler can work out its counts. */
struct feature_writer {
    uint16_t *rows;
    int count;
    int first_free_row;
};

/* Adds a feature with the values 0 to `values` - 1. Others count as the nearest of those. */
static inline void feature_put(struct feature_writer *writer, int value, int values)
{
    writer->rows[writer->count++] =
        (uint16_t)(writer->first_free_row + clamp_int(value, 0, values - 1));
    writer->first_free_row += values;
}

static inline void feature_put_signed(struct feature_writer *writer, int value, int limit)
{
    feature_put(writer, value + limit, 2 * limit + 1);
}

/* Exact while small, then in fours. */
static inline void feature_put_count(struct feature_writer *writer, int count, int limit)
{
    feature_put(writer, min_int(count, 9 + count / 4), 10 + limit / 4);
}

/* Exact below 8, then in four steps to each doubling. The limit is a power of two. */
static inline void feature_put_size(struct feature_writer *writer, int size, int limit)
{
    int shift = 29 - __builtin_clz((unsigned)max_int(size, 4));
    feature_put(writer, 4 * shift + (size >> shift), 4 * __builtin_ctz((unsigned)limit) - 3);
}

/* Finely near 0, and ever more coarsely away from it. */
static inline void feature_put_lead(struct feature_writer *writer, int lead)
{
    int size = abs(lead);
    int steps = size < 4 ? size
                         : 2 * (30 - __builtin_clz((unsigned)size)) +
                               (size >> (30 - __builtin_clz((unsigned)size)));
    feature_put_signed(writer, lead < 0 ? -steps : steps, 14);
}

static inline uint16_t feature_count(const struct feature_writer *writer)
{
    assert(writer->count <= FEATURES_MAX && writer->first_free_row <= FEATURE_ROWS);
    return (uint16_t)writer->count;
}
