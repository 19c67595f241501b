/* Goes before a short loop of constant length that is worth writing out in full. */
#pragma once

#define UNROLLED _Pragma("GCC unroll 32")
