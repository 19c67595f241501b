#include "client/terminal/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

enum {
    ESCAPE_PATIENCE_MS = 25,
    SEQUENCE_PATIENCE_MS = 300,
    PASTE_PATIENCE_MS = 2000, /* a paste that never ends must not keep the keyboard */
    PASTE_LETTERS_MIN = 5,    /* different ones */
};

enum state {
    GROUND,
    IN_CHARACTER,
    AFTER_ESCAPE,
    AFTER_LONE_ESCAPE, /* already reported, but a slow link may yet bring the rest of an arrow */
    IN_CONTROL,        /* after "ESC [" or "ESC O" */
    IN_STRING,         /* after "ESC ]" and its kin, until BEL or "ESC \" */
    IN_TAIL,           /* swallowing `size` more bytes */
};

static const struct {
    int key;
    const char *name;
} names[] = {
    {' ', "Space"},
    {KEY_TAB, "Tab"},
    {KEY_RETURN, "Enter"},
    {KEY_ESCAPE, "Esc"},
    {KEY_RUBOUT, "Backspace"},
    {KEY_ARROW_UP, "Up"},
    {KEY_ARROW_LEFT, "Left"},
    {KEY_ARROW_RIGHT, "Right"},
    {KEY_ARROW_DOWN, "Down"},
    {KEY_PAGE_UP, "PageUp"},
    {KEY_PAGE_DOWN, "PageDown"},
    {KEY_LINE_START, "Home"},
    {KEY_LINE_END, "End"},
    {KEY_DELETE, "Delete"},
    {KEY_BACK_TAB, "Shift-Tab"},
};

/* A sequence is known by its last byte and, if that is '~', its first number. */
static const struct {
    char last;
    int number;
    int key;
} sequences[] = {
    {'A', 0, KEY_ARROW_UP},   {'B', 0, KEY_ARROW_DOWN}, {'C', 0, KEY_ARROW_RIGHT},
    {'D', 0, KEY_ARROW_LEFT}, {'H', 0, KEY_LINE_START}, {'F', 0, KEY_LINE_END},
    {'Z', 0, KEY_BACK_TAB},   {'~', 1, KEY_LINE_START}, {'~', 7, KEY_LINE_START},
    {'~', 4, KEY_LINE_END},   {'~', 8, KEY_LINE_END},   {'~', 3, KEY_DELETE},
    {'~', 5, KEY_PAGE_UP},    {'~', 6, KEY_PAGE_DOWN},
};

const char *key_name(int key, char name[KEY_NAME_SIZE])
{
    memset(name, 0, KEY_NAME_SIZE);
    if (key_is_printable(key))
        utf8proc_encode_char(key, (uint8_t *)name);
    else if (key > KEY_NONE && key < ' ')
        snprintf(name, KEY_NAME_SIZE, "Ctrl-%c", key + '@');
    for (int row = 0; row < COUNT_OF(names); row++) {
        if (names[row].key == key)
            snprintf(name, KEY_NAME_SIZE, "%s", names[row].name);
    }
    return name;
}

int key_named(const char *name)
{
    for (int row = 0; row < COUNT_OF(names); row++) {
        if (strcasecmp(names[row].name, name) == 0)
            return names[row].key;
    }
    if (strncasecmp(name, "Ctrl-", 5) == 0 && strlen(name) == 6)
        return KEY_CONTROL(name[5]);
    int32_t key = KEY_NONE;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)name, -1, &key);
    return size > 0 && key_is_printable(key) && name[size] == '\0' ? key : KEY_NONE;
}

static int enter(struct key_decoder *decoder, enum state state)
{
    decoder->state = (int)state;
    decoder->size = 0;
    memset(decoder->sequence, 0, sizeof decoder->sequence);
    return KEY_NONE;
}

static void keep(struct key_decoder *decoder, uint8_t byte)
{
    if (decoder->size < KEY_SEQUENCE_SIZE - 1)
        decoder->sequence[decoder->size++] = (char)byte;
}

static int finish(struct key_decoder *decoder, int key)
{
    enter(decoder, GROUND);
    return key;
}

static int swallow(struct key_decoder *decoder, int bytes)
{
    decoder->state = IN_TAIL;
    decoder->size = bytes;
    return KEY_NONE;
}

static int decode_ground(struct key_decoder *decoder, uint8_t byte)
{
    if (byte == KEY_ESCAPE)
        return enter(decoder, AFTER_ESCAPE);
    if (byte >= 0xc0) {
        enter(decoder, IN_CHARACTER);
        keep(decoder, byte);
        return KEY_NONE;
    }
    if (byte == '\n' || byte == '\b')
        return finish(decoder, byte == '\n' ? KEY_RETURN : KEY_RUBOUT);
    return finish(decoder, byte < 0x80 ? byte : KEY_NONE);
}

static int decode_character(struct key_decoder *decoder, uint8_t byte)
{
    if ((byte & 0xc0) != 0x80)
        return decode_ground(decoder, byte);
    keep(decoder, byte);
    int32_t key = KEY_NONE;
    if (utf8proc_iterate((const uint8_t *)decoder->sequence, decoder->size, &key) > 0)
        return finish(decoder, key);
    return KEY_NONE;
}

static int decode_escape(struct key_decoder *decoder, uint8_t byte)
{
    if (byte == KEY_ESCAPE)
        return KEY_ESCAPE;
    if (byte == '[' || byte == 'O')
        return enter(decoder, IN_CONTROL);
    if (byte != 0 && strchr("]P_^X", byte))
        return enter(decoder, IN_STRING);
    if (byte != 0 && strchr("N()#%", byte))
        return swallow(decoder, 1);
    return finish(decoder, KEY_NONE); /* Alt and a key */
}

static int decode_control(struct key_decoder *decoder, uint8_t byte)
{
    if (byte < ' ')
        return decode_ground(decoder, byte);
    if (byte < '@') {
        keep(decoder, byte);
        return KEY_NONE;
    }
    /* Linux's function keys and X10's mouse reports go on past their last byte. */
    if (decoder->size == 0 && (byte == '[' || byte == 'M'))
        return swallow(decoder, byte == '[' ? 1 : 3);

    long number = byte == '~' ? strtol(decoder->sequence, NULL, 10) : 0;
    if (number == 200 || number == 201)
        decoder->pasting = number == 200;
    for (int row = 0; row < COUNT_OF(sequences); row++) {
        if (sequences[row].last == (char)byte && sequences[row].number == number)
            return finish(decoder, sequences[row].key);
    }
    return finish(decoder, KEY_NONE);
}

/* Reads "11;rgb:RRRR/GGGG/BBBB", where the first digit of each part is precise enough. */
static int background_report(const char *text)
{
    char red[2], green[2], blue[2];
    if (sscanf(text, "11;rgb%*[a:]%1s%*[^/]/%1s%*[^/]/%1s", red, green, blue) != 3)
        return KEY_NONE;
    long luma = 3 * strtol(red, NULL, 16) + 6 * strtol(green, NULL, 16) + strtol(blue, NULL, 16);
    return luma >= 80 ? KEY_REPORT_LIGHT : KEY_REPORT_DARK;
}

static int decode_string(struct key_decoder *decoder, uint8_t byte)
{
    if (byte != '\a' && byte != KEY_ESCAPE) {
        keep(decoder, byte);
        return KEY_NONE;
    }
    int key = background_report(decoder->sequence);
    enter(decoder, byte == KEY_ESCAPE ? AFTER_ESCAPE : GROUND);
    return key;
}

int key_decode(struct key_decoder *decoder, uint8_t byte)
{
    switch ((enum state)decoder->state) {
    case IN_CHARACTER:
        return decode_character(decoder, byte);
    case AFTER_ESCAPE:
        return decode_escape(decoder, byte);
    case AFTER_LONE_ESCAPE:
        return byte == '[' ? enter(decoder, IN_CONTROL) : decode_ground(decoder, byte);
    case IN_CONTROL:
        return decode_control(decoder, byte);
    case IN_STRING:
        return decode_string(decoder, byte);
    case IN_TAIL:
        return --decoder->size > 0 ? KEY_NONE : finish(decoder, KEY_NONE);
    default:
        return decode_ground(decoder, byte);
    }
}

int key_decoder_patience_ms(const struct key_decoder *decoder)
{
    if (decoder->pasting)
        return PASTE_PATIENCE_MS;
    if (decoder->state == AFTER_ESCAPE)
        return ESCAPE_PATIENCE_MS;
    return decoder->state == GROUND ? 0 : SEQUENCE_PATIENCE_MS;
}

int key_decode_silence(struct key_decoder *decoder)
{
    bool escape = decoder->state == AFTER_ESCAPE && !decoder->pasting;
    decoder->pasting = false;
    enter(decoder, escape ? AFTER_LONE_ESCAPE : GROUND);
    return escape ? KEY_ESCAPE : KEY_NONE;
}

static bool is_among(int key, const int *keys, int count)
{
    for (int index = 0; index < count; index++) {
        if (keys[index] == key)
            return true;
    }
    return false;
}

bool key_burst_is_paste(struct key_decoder decoder, const char *bytes, size_t size,
                        struct key_roles roles)
{
    int letters[PASTE_LETTERS_MIN] = {0};
    int count = 0;
    bool quits = false, has_text = false;
    for (size_t at = 0; at < size; at++) {
        int key = key_decode(&decoder, (uint8_t)bytes[at]);
        if (!key_is_printable(key) || decoder.pasting)
            continue;
        enum key_role role = roles.of(roles.context, key);
        has_text |= role == KEY_ROLE_OTHER || (quits && role == KEY_ROLE_STEERS);
        quits |= role == KEY_ROLE_QUITS;
        if (count < PASTE_LETTERS_MIN && !is_among(key, letters, count))
            letters[count++] = key;
    }
    return quits ? has_text : count == PASTE_LETTERS_MIN;
}
