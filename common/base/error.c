#include "common/base/error.h"

#include <stdarg.h>

#include "common/base/buffer.h"
#include "common/base/text.h"

/* Errors quote files, arguments and peers, so they are cleaned once here for every printer. */
static void store(struct error *error, struct buffer *text)
{
    text_clean(error->text, sizeof error->text, buffer_text(text), ERROR_TEXT_SIZE);
    buffer_free(text);
}

void error_set(struct error *error, bool bad_input, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    error->bad_input = bad_input;
    store(error, &text);
}

void error_prefix(struct error *error, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    buffer_printf(&text, ": %s", error->text);
    store(error, &text);
}
