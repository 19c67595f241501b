/* Keys, decoded from the bytes that a terminal sends. Sequences that mean nothing here are
 * swallowed whole, so their letters never act as keys. */
#pragma once

#include "common/base/util.h"

/* A key is a Unicode character, a control letter or one of these. */
enum {
    KEY_NONE = 0,
    KEY_TAB = '\t',
    KEY_RETURN = '\r',
    KEY_ESCAPE = 0x1b,
    KEY_RUBOUT = 0x7f, /* Backspace */

    KEY_ARROW_UP = 0x110000, /* these four in the order of enum direction */
    KEY_ARROW_LEFT,
    KEY_ARROW_RIGHT,
    KEY_ARROW_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_LINE_START, /* Home */
    KEY_LINE_END,
    KEY_DELETE,
    KEY_BACK_TAB,

    /* Not keys: the terminal's answer about its background. Screens never get these. */
    KEY_REPORT_DARK,
    KEY_REPORT_LIGHT,
};

#define KEY_CONTROL(letter) ((letter)&0x1f)

enum {
    KEY_NAME_SIZE = 16,
    KEY_SEQUENCE_SIZE = 64, /* the rest of a longer one is swallowed unread */
};

static inline bool key_is_printable(int key)
{
    return key >= ' ' && key != KEY_RUBOUT && key < KEY_ARROW_UP;
}

/* "w", "Space", "Up", "Ctrl-X"; empty for KEY_NONE. Returns `name`. */
const char *key_name(int key, char name[KEY_NAME_SIZE]);

/* The reverse, with words in any letter case; KEY_NONE for anything else. */
int key_named(const char *name);

/* Zeroed, it is ready. */
struct key_decoder {
    int state;
    bool pasting; /* between the brackets of a paste */
    int size;
    char sequence[KEY_SEQUENCE_SIZE];
};

/* The key that this byte completes, or KEY_NONE. */
int key_decode(struct key_decoder *decoder, uint8_t byte);

/* How long to wait for another byte before calling key_decode_silence; 0 for as long as it takes.
 */
int key_decoder_patience_ms(const struct key_decoder *decoder);

/* Gives up on what was unfinished. Returns KEY_ESCAPE if that was all of it, else KEY_NONE. */
int key_decode_silence(struct key_decoder *decoder);

enum key_role {
    KEY_ROLE_OTHER,
    KEY_ROLE_STEERS,
    KEY_ROLE_QUITS
};

struct key_roles {
    enum key_role (*of)(const void *context, int key);
    const void *context;
};

/* Whether bytes that arrived together look pasted, by a terminal that does not bracket pastes. A
 * slow link joins real keys too, but not many letters, and only steering ones before a quit. */
bool key_burst_is_paste(struct key_decoder decoder, const char *bytes, size_t size,
                        struct key_roles roles);
