/* What libFuzzer calls, and what the targets share. */
#pragma once

#include "common/base/util.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
