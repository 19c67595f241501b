/* Two lanes, which the compiler turns into SSE2, NEON or plain words. */
#include "common/route/wavefront.h"

typedef uint64_t vector __attribute__((vector_size(16)));
#define VECTOR_CODE

static inline vector lanes_up(vector lanes)
{
    return (vector){0, lanes[0]};
}

static inline vector lanes_down(vector lanes)
{
    return (vector){lanes[1], 0};
}

static inline bool any_bit(vector lanes)
{
    return (lanes[0] | lanes[1]) != 0;
}

#include "common/route/wavefront_kernel.h"

DEFINE_FORM(6)
DEFINE_FORM(10)
DEFINE_FORM(16)
DEFINE_FORM(32)

static const struct wavefront_form forms[] = {{6, run_6}, {10, run_10}, {16, run_16}, {32, run_32}};

const struct wavefront_kernel wavefront_portable = {"portable", LANES, forms};
