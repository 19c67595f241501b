/* Frames, and the numbers and text inside them. All decoding goes through this one reader.
 *
 * A frame is its length as a varint, then that many bytes: a type, and a body. */
#pragma once

#include "common/base/buffer.h"

enum {
    FRAME_BYTES_MAX = 16383, /* after the length, which so takes two bytes at most */
    VARINT_BYTES_MAX = 10,
};

/* The stream, which replays store too. A connection's other messages are numbered from
 * FRAME_SESSION_FIRST. */
enum frame_type {
    FRAME_DELTA = 1,
    FRAME_KEYFRAME_PART = 2, /* more follows */
    FRAME_KEYFRAME = 3,
    FRAME_CHECKSUM = 4,
    FRAME_ROSTER = 5,
    FRAME_SEED = 6, /* in replays alone */
    FRAME_SESSION_FIRST = 16,
};

/* Reading past the end, or a value out of range, sets `failed` and yields a harmless value, so a
 * decoder checks once, at its end. */
struct reader {
    const uint8_t *at, *end;
    bool failed;
};

static inline struct reader reader_of(const void *bytes, size_t size)
{
    const uint8_t *first = size ? bytes : "";
    return (struct reader){first, first + size, false};
}

static inline size_t reader_left(const struct reader *reader)
{
    return (size_t)(reader->end - reader->at);
}

/* All was read, and all was valid. */
static inline bool reader_done(const struct reader *reader)
{
    return !reader->failed && reader->at == reader->end;
}

static inline void put_byte(struct buffer *out, unsigned value)
{
    *buffer_reserve(out, 1) = (uint8_t)value;
    out->size++;
}

uint8_t get_byte(struct reader *reader);

/* Seven bits a byte, lowest first; the top bit says that more follow. */
static inline void put_varint(struct buffer *out, uint64_t value)
{
    uint8_t *at = buffer_reserve(out, VARINT_BYTES_MAX);
    for (; value >= 0x80; value >>= 7)
        *at++ = (uint8_t)(value | 0x80);
    *at++ = (uint8_t)value;
    out->size = (size_t)(at - out->bytes);
}

uint64_t get_varint(struct reader *reader);

/* A varint within [low, high], both at least 0. Yields `low` on failure. */
int get_int(struct reader *reader, int low, int high);

/* The next `size` bytes in place, or NULL. */
const uint8_t *get_bytes(struct reader *reader, size_t size);

/* Text is its size as a varint, then UTF-8. It is cleaned (text.h) as it is read. */
void put_text(struct buffer *out, const char *text);
void get_text(struct reader *reader, char *text, size_t size, int columns_max);

/* Write the body between these two, passing on what the first returns. */
static inline size_t frame_begin(struct buffer *out, int type)
{
    put_byte(out, 0);
    put_byte(out, (unsigned)type);
    return out->size - 2;
}

void frame_end(struct buffer *out, size_t begin);

struct frame {
    int type;
    struct reader body;
};

/* Takes the next whole frame from a stream. False if it has not all arrived, which leaves the
 * stream as it was, or if its length is 0 or over `bytes_max`, which fails the stream. */
bool frame_next(struct reader *stream, size_t bytes_max, struct frame *frame);
