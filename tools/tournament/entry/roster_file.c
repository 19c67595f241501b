#include "tools/tournament/entry/roster_file.h"

#include <utf8proc.h>

#include "common/base/alloc.h"
#include "common/os/file.h"

#define NO_BREAK_SPACE "\xc2\xa0"

static size_t blank_size(const char *text)
{
    if (*text == ' ' || *text == '\t' || *text == '\r')
        return 1;
    return strncmp(text, NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
}

static char *trim(char *text)
{
    while (blank_size(text))
        text += blank_size(text);
    char *end = text;
    for (char *at = text; *at;) {
        size_t blank = blank_size(at);
        at += blank ? blank : 1;
        end = blank ? end : at;
    }
    *end = '\0';
    return text;
}

/* As it would be on a command line. */
static char *unquote(char *text)
{
    size_t length = strlen(text);
    if (length < 2 || (text[0] != '"' && text[0] != '\'') || text[length - 1] != text[0])
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

static bool is_utf8(const char *text)
{
    return utf8proc_decompose((const utf8proc_uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

/* A name here may have spaces and accents. An = after the first colon belongs to the spec. */
static bool read_line(char *line, struct field *field, struct error *error)
{
    if (!is_utf8(line))
        return error_input(error, "it is in another encoding; save the file as UTF-8 text");
    line = unquote(line);
    char *divider = line + strcspn(line, ":=");
    if (*divider != '=')
        return field_add_spec(field, line, error) != NULL;
    *divider = '\0';
    struct bot_spec spec;
    const char *name = trim(line);
    if (!bot_spec_parse(&spec, unquote(trim(divider + 1)), error))
        return false;
    return field_add(field, name[0] ? name : spec.name, spec.text, error) != NULL;
}

static bool read_lines(const char *path, char *text, struct field *field, struct error *error)
{
    const char *line_end = strchr(text, '\n') ? "\n" : "\r";
    text += text_bom_size(text, strlen(text));
    for (int number = 1; text; number++) {
        char *line = trim(strsep(&text, line_end));
        if (line[0] == '\0' || line[0] == '#' || read_line(line, field, error))
            continue;
        error_prefix(error, "%s:%d (a line is NAME = SPEC, or a # comment)", path, number);
        return false;
    }
    return true;
}

bool roster_file_read(const char *path, struct field *field, struct error *error)
{
    struct buffer text = {0};
    int count_before = field->count;
    bool done = file_read(path, ROSTER_FILE_BYTES_MAX, &text, error);
    if (done && strlen(buffer_text(&text)) != text.size)
        done = error_input(error, "%s is UTF-16 or not plain text; save it as UTF-8 text", path);
    done = done && read_lines(path, buffer_text(&text), field, error);
    if (done && field->count == count_before)
        done = error_input(error, "%s lists no bots; give it lines such as: ann = cmd:./ann", path);
    buffer_free(&text);
    return done;
}
