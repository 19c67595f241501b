#include "common/route/wavefront.h"

#if defined(__x86_64__)
#include <immintrin.h>

typedef uint64_t vector __attribute__((vector_size(64)));
#define VECTOR_CODE __attribute__((target("avx512f")))

static inline VECTOR_CODE vector lanes_up(vector lanes)
{
    return (vector)_mm512_alignr_epi64((__m512i)lanes, _mm512_setzero_si512(), 7);
}

static inline VECTOR_CODE vector lanes_down(vector lanes)
{
    return (vector)_mm512_alignr_epi64(_mm512_setzero_si512(), (__m512i)lanes, 1);
}

static inline VECTOR_CODE bool any_bit(vector lanes)
{
    return _mm512_test_epi64_mask((__m512i)lanes, (__m512i)lanes) != 0;
}

#include "common/route/wavefront_kernel.h"

DEFINE_FORM(2)
DEFINE_FORM(3)
DEFINE_FORM(4)
DEFINE_FORM(6)
DEFINE_FORM(8)

static const struct wavefront_form forms[] = {
    {2, run_2}, {3, run_3}, {4, run_4}, {6, run_6}, {8, run_8}};

const struct wavefront_kernel wavefront_avx512 = {"avx512", LANES, forms};
#endif
