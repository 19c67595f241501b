#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* More marks than this on one letter spill over neighbouring lines in some terminals. */
enum {
    MARKS_IN_A_ROW_MAX = 3,
    DROPPED = -1
};

/* The next character, or a negative number for a broken byte. */
static int32_t read_character(const char **text)
{
    int32_t character = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += size > 0 ? size : 1;
    return character;
}

static int32_t shown_as(int32_t character)
{
    if (character == '\t' || character == '\n')
        return ' ';
    switch (character < 0 ? UTF8PROC_CATEGORY_CN : utf8proc_category(character)) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return ' ';
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_CS:
        return DROPPED;
    default:
        return utf8proc_get_property(character)->ignorable ? DROPPED : character;
    }
}

/* utf8proc gives spacing marks no width, but wcwidth and terminals give them a column. */
static int columns_of(int32_t character)
{
    if (utf8proc_category(character) == UTF8PROC_CATEGORY_MC)
        return 1;
    return utf8proc_charwidth(character);
}

int text_clean(char *clean, size_t size, const char *text, int columns_max)
{
    size_t used = 0;
    int columns = 0;
    int marks = MARKS_IN_A_ROW_MAX; /* a leading mark would join whatever is printed before it */
    while (*text) {
        int32_t character = shown_as(read_character(&text));
        if (character == DROPPED)
            continue;
        int width = columns_of(character);
        marks = width == 0 ? marks + 1 : 0;
        if (marks > MARKS_IN_A_ROW_MAX)
            continue;
        uint8_t bytes[4];
        size_t length = (size_t)utf8proc_encode_char(character, bytes);
        if (used + length >= size || columns + width > columns_max)
            break;
        memcpy(clean + used, bytes, length);
        used += length;
        columns += width;
    }
    clean[used] = '\0';
    return columns;
}

int text_columns(const char *text)
{
    int columns = 0;
    while (*text) {
        int32_t character = read_character(&text);
        columns += character < 0 ? 0 : columns_of(character);
    }
    return columns;
}

size_t text_bom_size(const void *bytes, size_t size)
{
    return size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

void text_name(char name[NAME_SIZE], const char *text, const char *fallback)
{
    char whole[4 * NAME_SIZE];
    text_clean(whole, sizeof whole, text, sizeof whole);
    char *composed = (char *)utf8proc_NFC((const uint8_t *)whole + strspn(whole, " "));
    text_clean(name, NAME_SIZE, composed ? composed : "", NAME_COLUMNS_MAX);
    free(composed);

    size_t length = strlen(name);
    while (length > 0 && name[length - 1] == ' ')
        name[--length] = '\0';
    if (length == 0)
        text_clean(name, NAME_SIZE, fallback, NAME_COLUMNS_MAX);
}

void text_numbered_name(char numbered[NAME_SIZE], const char *name, int number)
{
    char suffix[16];
    int suffix_length = snprintf(suffix, sizeof suffix, "#%d", number);
    text_clean(numbered, NAME_SIZE - suffix_length, name, NAME_COLUMNS_MAX - suffix_length);
    memcpy(numbered + strlen(numbered), suffix, suffix_length + 1U);
}
