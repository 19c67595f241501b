/* FOR_THIS_PROCESSOR compiles a hot function, with all that it calls in its file, both for every
 * x86-64 and for those with AVX2 and popcnt. The loader picks one, and their results are equal. */
#pragma once

#include <stdint.h> /* for __GLIBC__ */

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define FOR_THIS_PROCESSOR __attribute__((flatten, target_clones("arch=x86-64-v3", "default")))
#else
#define FOR_THIS_PROCESSOR __attribute__((flatten))
#endif
