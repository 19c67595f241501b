#include "common/wire/fields.h"

void fields_encode(struct buffer *out, const struct field *fields, int count, const void *record)
{
    for (const struct field *field = fields; field < fields + count; field++) {
        int value = *(const int *)((const char *)record + field->offset);
        assert(value >= field->low && value <= field->high);
        put_varint(out, (uint64_t)(value - field->low));
    }
}

void fields_decode(struct reader *body, const struct field *fields, int count, void *record)
{
    for (const struct field *field = fields; field < fields + count; field++) {
        int value = field->low + get_int(body, 0, field->high - field->low);
        *(int *)((char *)record + field->offset) = value;
    }
}
