#include "server/platform.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"

enum {
    LOG_LINE_SIZE = 1024
};

void platform_log(struct platform *platform, const char *format, ...)
{
    char line[LOG_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    char clean[LOG_LINE_SIZE];
    text_clean(clean, sizeof clean, line, LOG_LINE_SIZE);
    platform->write_log(platform, clean);
}
