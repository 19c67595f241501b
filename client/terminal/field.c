#include "client/terminal/field.h"

#include <string.h>
#include <utf8proc.h>

#include "client/terminal/keys.h"
#include "common/base/text.h"

static int columns_max(const struct field *field)
{
    return field->columns_max ? field->columns_max : FIELD_SIZE;
}

void field_set(struct field *field, const char *text)
{
    text_clean(field->text, FIELD_SIZE, text, columns_max(field));
    field->cursor = (int)strlen(field->text);
}

/* The start of the character before (-1) or after (1) the cursor. */
static int beside_cursor(const struct field *field, int step)
{
    int at = field->cursor;
    if (step < 0 ? at == 0 : field->text[at] == '\0')
        return at;
    do
        at += step;
    while ((field->text[at] & 0xc0) == 0x80);
    return at;
}

static int word_before_cursor(const struct field *field)
{
    int at = field->cursor;
    while (at > 0 && field->text[at - 1] == ' ')
        at--;
    while (at > 0 && field->text[at - 1] != ' ')
        at--;
    return at;
}

static void erase_to(struct field *field, int other)
{
    char *end = field->text + max_int(field->cursor, other);
    field->cursor = min_int(field->cursor, other);
    memmove(field->text + field->cursor, end, strlen(end) + 1);
}

static void insert(struct field *field, int key)
{
    char letter[5] = "";
    size_t size = (size_t)utf8proc_encode_char(key, (uint8_t *)letter);
    if (strlen(field->text) + size >= FIELD_SIZE ||
        text_columns(field->text) + text_columns(letter) > columns_max(field))
        return;
    char *at = field->text + field->cursor;
    memmove(at + size, at, strlen(at) + 1);
    memcpy(at, letter, size);
    field->cursor += (int)size;
}

bool field_key(struct field *field, int key)
{
    if (key_is_printable(key))
        insert(field, key);
    else if (key == KEY_RUBOUT || key == KEY_DELETE)
        erase_to(field, beside_cursor(field, key == KEY_RUBOUT ? -1 : 1));
    else if (key == KEY_CONTROL('U') || key == KEY_CONTROL('W'))
        erase_to(field, key == KEY_CONTROL('U') ? 0 : word_before_cursor(field));
    else if (key == KEY_ARROW_LEFT || key == KEY_ARROW_RIGHT)
        field->cursor = beside_cursor(field, key == KEY_ARROW_LEFT ? -1 : 1);
    else if (key == KEY_LINE_START || key == KEY_LINE_END)
        field->cursor = key == KEY_LINE_START ? 0 : (int)strlen(field->text);
    else
        return false;
    return true;
}

void field_draw(const struct field *field, const struct canvas *canvas, int x, int y, int columns)
{
    struct canvas row = canvas_part(canvas, (struct rect){x, y, columns, 1});
    char before[FIELD_SIZE] = "";
    int cursor = text_columns(memcpy(before, field->text, (size_t)field->cursor));
    int scrolled = max_int(0, cursor + 2 - row.width);
    canvas_clear(&row);
    canvas_text(&row, -scrolled, 0, PEN(INK_PLAIN), field->text);
    if (row.width >= 2 && row.height > 0)
        canvas_tile(&row, cursor - scrolled, 0)->pen = PEN_REVERSE(INK_PLAIN);
}
