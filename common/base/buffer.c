#include "common/base/buffer.h"

#include <stdio.h>

#include "common/base/alloc.h"

enum {
    FIRST_CAPACITY = 64
};

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

void buffer_grow(struct buffer *buffer, size_t extra)
{
    size_t needed = buffer->size + extra;
    size_t doubled = buffer->capacity ? 2 * buffer->capacity : FIRST_CAPACITY;
    buffer->capacity = needed > doubled ? needed : doubled;
    buffer->bytes = xrealloc(buffer->bytes, buffer->capacity);
}

void buffer_drop_front(struct buffer *buffer, size_t size)
{
    assert(size <= buffer->size);
    buffer->size -= size;
    if (buffer->size > 0)
        memmove(buffer->bytes, buffer->bytes + size, buffer->size);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *end = (char *)buffer_reserve(buffer, 1);
    size_t room = buffer->capacity - buffer->size;
    int length = vsnprintf(end, room, format, arguments);
    assert(length >= 0);
    if ((size_t)length >= room)
        vsnprintf((char *)buffer_reserve(buffer, length + 1U), length + 1U, format, again);
    va_end(again);
    buffer->size += length;
}
