#include "client/preferences.h"
#include "client/terminal/keys.h"
#include "common/base/buffer.h"
#include "tests/support/check.h"

/* The names of the keys in those bytes, each followed by a space. A '|' stands for a silence. */
static void assert_keys(const char *bytes, const char *expected)
{
    struct key_decoder decoder = {0};
    struct buffer names = {0};
    for (const char *at = bytes; *at; at++) {
        char name[KEY_NAME_SIZE];
        int key = *at == '|' ? key_decode_silence(&decoder) : key_decode(&decoder, (uint8_t)*at);
        if (key == KEY_REPORT_DARK || key == KEY_REPORT_LIGHT)
            buffer_append_text(&names, key == KEY_REPORT_DARK ? "dark " : "light ");
        else if (key != KEY_NONE)
            buffer_printf(&names, "%s%s ", decoder.pasting ? "pasted-" : "", key_name(key, name));
    }
    assert_string_equal(buffer_text(&names), expected);
    buffer_free(&names);
}

static void arrows_are_known_in_every_spelling(void **state)
{
    (void)state;
    assert_keys("\033[A\033OB\033[1;5C\033[D", "Up Down Right Left ");
    assert_keys("\033[5~\033[6~\033[3~\033[H\033[4~", "PageUp PageDown Delete Home End ");
}

static void letters_of_any_script_are_one_key(void **state)
{
    (void)state;
    assert_keys("aé蛇\r\n\b", "a é 蛇 Enter Enter Backspace ");
    assert_keys("\xe8\x9bq\x80\xff\xffw", "q w ");
}

static void unknown_sequences_leave_no_letters_behind(void **state)
{
    (void)state;
    static const char *const sequences[] = {
        "\033[15~",  "\033[2 q",     "\033[?62;4c",    "\033Oq",        "\033[[A",     "\033q",
        "\033[Mqqq", "\033[<0;1;1M", "\033Pq;q\033\\", "\033]52;c;q\a", "\033[113;5u", "\033(q",
    };
    for (int index = 0; index < COUNT_OF(sequences); index++) {
        char *bytes = xformat("%sw", sequences[index]);
        assert_keys(bytes, "w ");
        free(bytes);
    }
    char *endless = xformat("\033[%01000dqw", 1);
    assert_keys(endless, "w ");
    free(endless);
}

static void escape_alone_is_a_key_after_a_short_silence(void **state)
{
    (void)state;
    struct key_decoder decoder = {0};
    assert_int_equal(key_decoder_patience_ms(&decoder), 0);
    key_decode(&decoder, KEY_ESCAPE);
    assert_in_range(key_decoder_patience_ms(&decoder), 1, 50);
    assert_keys("\033|q", "Esc q ");
    assert_keys("\033\033|", "Esc Esc ");
    assert_keys("\033|[A", "Esc Up ");
    assert_keys("\033[1;|w", "w ");
}

static void a_paste_is_marked_until_it_ends_or_stalls(void **state)
{
    (void)state;
    assert_keys("\033[200~q\003\033[201~w", "pasted-q pasted-Ctrl-C w ");
    assert_keys("\033[200~q|w", "pasted-q w ");
}

static void the_background_report_says_dark_or_light(void **state)
{
    (void)state;
    assert_keys("\033]11;rgb:ffff/ffff/dddd\033\\w", "light w ");
    assert_keys("\033]11;rgb:00/2b/36\a", "dark ");
    assert_keys("\033]11;nonsense\a", "");
}

static void names_of_keys_read_back(void **state)
{
    (void)state;
    const int keys[] = {'w', ' ', 0x86c7, KEY_TAB, KEY_ARROW_LEFT, KEY_CONTROL('X'), KEY_DELETE};
    char name[KEY_NAME_SIZE];
    for (int index = 0; index < COUNT_OF(keys); index++)
        assert_int_equal(key_named(key_name(keys[index], name)), keys[index]);
    assert_int_equal(key_named("pageup"), KEY_PAGE_UP);
    assert_int_equal(key_named("ww"), KEY_NONE);
    assert_int_equal(key_named(""), KEY_NONE);
}

static bool is_paste(const char *bytes, int quit_key)
{
    struct preferences preferences = preferences_default();
    preferences.keys[ACTION_QUIT][0] = quit_key;
    return key_burst_is_paste((struct key_decoder){0}, bytes, strlen(bytes),
                              preferences_roles(&preferences));
}

static void a_paste_without_brackets_is_told_from_quick_fingers(void **state)
{
    (void)state;
    assert_true(is_paste("sword", 'q'));
    assert_true(is_paste("sql", 'q'));
    assert_true(is_paste("Q1", 'q'));
    assert_true(is_paste("iraq", 'q'));
    assert_false(is_paste("qq", 'q'));
    assert_false(is_paste("wasd\033[Aq", 'q'));
    assert_false(is_paste("wasddd\033[A\033[B", 'q'));
    assert_false(is_paste("zq", 'x')); /* a U-turn, on a French keyboard */
}

static void caps_lock_does_not_stop_the_steering(void **state)
{
    (void)state;
    struct preferences preferences = preferences_default();
    assert_int_equal(preferences_action(&preferences, 'W'), ACTION_UP);
    assert_int_equal(preferences_action(&preferences, 'x'), NO_ACTION);
    assert_int_equal(preferences_action(&preferences, KEY_NONE), NO_ACTION);
    assert_true(preferences_is_second_player(&preferences, KEY_ARROW_DOWN));
    assert_false(preferences_is_second_player(&preferences, 'j'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_are_known_in_every_spelling),
        cmocka_unit_test(letters_of_any_script_are_one_key),
        cmocka_unit_test(unknown_sequences_leave_no_letters_behind),
        cmocka_unit_test(escape_alone_is_a_key_after_a_short_silence),
        cmocka_unit_test(a_paste_is_marked_until_it_ends_or_stalls),
        cmocka_unit_test(the_background_report_says_dark_or_light),
        cmocka_unit_test(names_of_keys_read_back),
        cmocka_unit_test(a_paste_without_brackets_is_told_from_quick_fingers),
        cmocka_unit_test(caps_lock_does_not_stop_the_steering),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
