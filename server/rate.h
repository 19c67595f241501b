/* Limits how often something happens, allowing for bursts. */
#pragma once

#include "common/base/util.h"

struct rate_limit {
    uint64_t interval_us; /* between events, in the long run */
    uint64_t burst;
};

/* Zeroed, it allows a whole burst. */
struct rate {
    uint64_t paid_until_us;
};

/* Counts one event, unless it would be over the limit. */
static inline bool rate_allows(struct rate *rate, struct rate_limit limit, uint64_t now_us)
{
    uint64_t from_us = rate->paid_until_us > now_us ? rate->paid_until_us : now_us;
    if (from_us + limit.interval_us > now_us + limit.burst * limit.interval_us)
        return false;
    rate->paid_until_us = from_us + limit.interval_us;
    return true;
}
