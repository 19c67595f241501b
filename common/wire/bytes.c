#include "common/wire/bytes.h"

#include "common/base/text.h"

uint8_t get_byte(struct reader *reader)
{
    if (reader->at < reader->end)
        return *reader->at++;
    reader->failed = true;
    return 0;
}

uint64_t get_varint(struct reader *reader)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint8_t byte = get_byte(reader);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    reader->failed = true;
    return 0;
}

int get_int(struct reader *reader, int low, int high)
{
    uint64_t value = get_varint(reader);
    reader->failed |= high < low || value < (uint64_t)low || value > (uint64_t)high;
    return reader->failed ? low : (int)value;
}

const uint8_t *get_bytes(struct reader *reader, size_t size)
{
    if (size > reader_left(reader)) {
        reader->failed = true;
        return NULL;
    }
    reader->at += size;
    return reader->at - size;
}

void put_text(struct buffer *out, const char *text)
{
    put_varint(out, strlen(text));
    buffer_append_text(out, text);
}

void get_text(struct reader *reader, char *text, size_t size, int columns_max)
{
    int length = get_int(reader, 0, FRAME_BYTES_MAX);
    const uint8_t *bytes = get_bytes(reader, length);
    char raw[FRAME_BYTES_MAX + 1];
    if (bytes)
        memcpy(raw, bytes, length);
    raw[bytes ? length : 0] = '\0';
    text_clean(text, size, raw, columns_max);
}

/* frame_begin left one byte for the length, which is all that a delta usually needs. */
void frame_end(struct buffer *out, size_t begin)
{
    size_t length = out->size - begin - 1;
    assert(length <= FRAME_BYTES_MAX);
    if (length < 0x80) {
        out->bytes[begin] = (uint8_t)length;
        return;
    }
    put_byte(out, 0);
    memmove(out->bytes + begin + 2, out->bytes + begin + 1, length);
    out->bytes[begin] = (uint8_t)(length | 0x80);
    out->bytes[begin + 1] = (uint8_t)(length >> 7);
}

bool frame_next(struct reader *stream, size_t bytes_max, struct frame *frame)
{
    struct reader ahead = *stream;
    size_t length = get_byte(&ahead);
    if (length >= 0x80)
        length = (length & 0x7f) | (size_t)get_byte(&ahead) << 7;
    if (ahead.failed)
        return false;
    if (length == 0 || length > bytes_max || length > FRAME_BYTES_MAX) {
        stream->failed = true;
        return false;
    }
    const uint8_t *bytes = get_bytes(&ahead, length);
    if (!bytes)
        return false;
    *frame = (struct frame){bytes[0], reader_of(bytes + 1, length - 1)};
    *stream = ahead;
    return true;
}
