#include "common/route/wavefront.h"

#if defined(__x86_64__)
#include <immintrin.h>

typedef uint64_t vector __attribute__((vector_size(32)));
#define VECTOR_CODE __attribute__((target("avx2")))

static inline VECTOR_CODE vector lanes_up(vector lanes)
{
    return (vector){0, lanes[0], lanes[1], lanes[2]};
}

static inline VECTOR_CODE vector lanes_down(vector lanes)
{
    return (vector){lanes[1], lanes[2], lanes[3], 0};
}

static inline VECTOR_CODE bool any_bit(vector lanes)
{
    return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
}

#include "common/route/wavefront_kernel.h"

DEFINE_FORM(3)
DEFINE_FORM(5)
DEFINE_FORM(8)
DEFINE_FORM(16)

static const struct wavefront_form forms[] = {{3, run_3}, {5, run_5}, {8, run_8}, {16, run_16}};

const struct wavefront_kernel wavefront_avx2 = {"avx2", LANES, forms};
#endif
