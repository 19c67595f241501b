/* Encodes and checks the int members of a struct from one table, so that the two directions cannot
 * differ. Each goes as a varint: its distance above the lowest value allowed. */
#pragma once

#include "common/wire/bytes.h"

struct field {
    size_t offset;
    int low, high;
};

void fields_encode(struct buffer *out, const struct field *fields, int count, const void *record);
void fields_decode(struct reader *body, const struct field *fields, int count, void *record);
