#include "server/seats/reply.h"
#include "server/seats/spec.h"
#include "tests/support/check.h"

static struct bot_spec parsed(const char *text)
{
    struct bot_spec spec;
    struct error error;
    require(bot_spec_parse(&spec, text, &error));
    return spec;
}

static void bots_are_named_after_what_they_run(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"hard", "hard"},
        {"master:ms=10", "master:ms=10"},
        {"master:nodes=50000", "master"},
        {"v2.1=master:nodes=50000", "v2.1"},
        {"sixteen_letters_=easy", "sixteen_letters_"},
        {"cmd:./snake", "snake"},
        {"cmd:/usr/bin/python3.11 -u 'bots/ada.py' --data x.json", "ada"},
        {"cmd:DEPTH=1.5 node grace.js", "grace"},
        {"cmd:mybot --greed 0.5", "mybot"},
        {"http://localhost:8000/snake?a=b", "localhost:8000"},
        {"HTTPS://user:secret@example.org", "example.org"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct bot_spec spec = parsed(cases[i][0]);
        assert_string_equal(spec.name, cases[i][1]);
    }
    assert_string_equal(parsed("a=cmd:X=1 ./bot").target, "X=1 ./bot");
}

static void mistakes_name_their_fix(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"./bot.py", "'cmd:./bot.py'"},
        {"localhost:8000", "http://localhost:8000"},
        {"cmd: ", "needs a command"},
        {"http://", "not a URL"},
        {"hrad", "hard"},
        {"seventeen_letters=easy", "at most 16"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct bot_spec spec;
        struct error error;
        assert_false(bot_spec_parse(&spec, cases[i][0], &error));
        assert_true(error.bad_input);
        assert_contains(error.text, cases[i][1]);
    }
}

static void repeated_names_are_numbered(void **state)
{
    (void)state;
    struct bot_spec specs[] = {parsed("easy"), parsed("hard"), parsed("easy"), parsed("easy=hard")};
    bot_specs_number(specs, COUNT_OF(specs));
    const char *const names[] = {"easy", "hard", "easy#2", "easy#3"};
    for (int i = 0; i < COUNT_OF(specs); i++)
        assert_string_equal(specs[i].name, names[i]);
}

static void the_probe_says_why_a_program_cannot_start(void **state)
{
    (void)state;
    struct bot_spec good = parsed("cmd:cat");
    struct bot_spec bad = parsed("cmd:echo first >&2; echo no module named x >&2; exit 7");
    struct error error;
    assert_true(bot_spec_probe(&good, NULL, &error));
    assert_false(bot_spec_probe(&bad, NULL, &error));
    assert_string_equal(error.text, "the command exited with status 7: no module named x");
}

static void an_http_bot_fits_an_arena_up_to_the_wall_limit(void **state)
{
    (void)state;
    struct bot_spec web = parsed("http://localhost");
    struct bot_spec program = parsed("cmd:cat");
    for (int width = 256; width <= 257; width++) {
        struct setup setup;
        struct error error;
        require(setup_open(&setup, &(struct setup_request){.width = width, .height = 256}, &error));
        assert_int_equal(bot_spec_fits(&web, &setup, &error), width == 256);
        assert_true(bot_spec_fits(&program, &setup, &error));
        setup_close(&setup);
    }
}

static void replies_are_read_as_people_write_them(void **state)
{
    (void)state;
    const struct {
        const char *text;
        struct reply reply;
    } cases[] = {
        {"{\"move\":\"left\"}", {true, LEFT}},
        {"\xef\xbb\xbf { \"shout\": \"move\", \"Move\": \"DOWN\" }\r", {true, DOWN}},
        {"{\"score\": 99999999999999999999, \"move\": \"up\"}", {true, UP}},
        {"{\"plan\": {\"move\": \"up\"}}", {true, NO_DIRECTION}},
        {"{\"move\": 1}", {true, NO_DIRECTION}},
        {"{'move': 'up'}", {false, NO_DIRECTION}},
        {"[{\"move\": \"up\"}]", {false, NO_DIRECTION}},
        {"up", {false, NO_DIRECTION}},
        {"", {false, NO_DIRECTION}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct reply reply = reply_parse(cases[i].text, strlen(cases[i].text));
        assert_int_equal(reply.is_object, cases[i].reply.is_object);
        assert_int_equal(reply.move, cases[i].reply.move);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_are_named_after_what_they_run),
        cmocka_unit_test(mistakes_name_their_fix),
        cmocka_unit_test(repeated_names_are_numbered),
        cmocka_unit_test(the_probe_says_why_a_program_cannot_start),
        cmocka_unit_test(an_http_bot_fits_an_arena_up_to_the_wall_limit),
        cmocka_unit_test(replies_are_read_as_people_write_them),
    };
    signal(SIGPIPE, SIG_IGN);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
