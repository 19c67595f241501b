#include "tools/tournament/resume.h"

#include <inttypes.h>

#include "common/base/shell_word.h"

static void append_text(struct buffer *out, const char *name, const char *text)
{
    buffer_printf(out, " --%s ", name);
    shell_word_quote(out, text);
}

static void append_option(struct buffer *out, const struct option_row *row, const void *value)
{
    const struct text_list *list = value;
    const struct pair *pair = value;
    switch (row->kind) {
    case KIND_FLAG:
        buffer_printf(out, " --%s", row->name);
        break;
    case KIND_INT:
        buffer_printf(out, " --%s %d", row->name, *(const int *)value);
        break;
    case KIND_SEED:
        buffer_printf(out, " --%s %" PRIu64, row->name, *(const uint64_t *)value);
        break;
    case KIND_TEXT:
        append_text(out, row->name, *(const char *const *)value);
        break;
    case KIND_LIST:
        for (int i = 0; i < list->count; i++)
            append_text(out, row->name, list->items[i]);
        break;
    case KIND_PAIR:
        buffer_printf(out, " --%s %d%c%d", row->name, pair->first, row->value[1], pair->second);
        break;
    }
}

char *resume_command(const struct options *options, const char *path)
{
    struct buffer command = {0};
    buffer_append_text(&command, "hopsnake tournament");
    for (enum option_id id = OPTION_END + 1; id < OPTION_COUNT; id++)
        if (options->given[id] && id != OPTION_OUT && id != OPTION_REDO)
            append_option(&command, option_row(id), (const char *)options + option_row(id)->offset);
    append_text(&command, "out", path);
    return buffer_text(&command);
}
