#include "common/base/alloc.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/base/buffer.h"

static void *or_exit(void *memory)
{
    if (!memory) {
        fputs("hopsnake: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *xmalloc(size_t size)
{
    return or_exit(malloc(size ? size : 1));
}

void *xcalloc(size_t count, size_t size)
{
    return or_exit(calloc(count ? count : 1, size ? size : 1));
}

void *xrealloc(void *memory, size_t size)
{
    return or_exit(realloc(memory, size ? size : 1));
}

char *xstrdup(const char *text)
{
    return or_exit(strdup(text));
}

char *xformat(const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return (char *)text.bytes;
}
