#include "client/menu/invitation.h"
#include "tests/support/check.h"

static void the_line_reads_the_same_however_it_was_passed_on(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "hopsnake join example.org:9 --code AB-12",
        "  $ ./build/hopsnake join example.org:9 --code=AB-12  ",
        "tools/run join --code 'AB-12' \"example.org:9\"",
        "Come and join us: `hopsnake join example.org:9 --code AB-12`, it starts at eight!",
        "Hopsnake join example.org:9 —code AB-12.",
        "hopsnake join --name 'Ada L' example.org:9 --ascii --code AB-12",
        "example.org:9 AB-12",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        struct invitation invitation;
        struct error error;
        assert_true(invitation_parse(&invitation, lines[i], &error));
        assert_string_equal(invitation.address, "example.org:9");
        assert_string_equal(invitation.code, "AB-12");
    }
}

static void a_room_and_an_ipv6_address_carry_over(void **state)
{
    (void)state;
    struct invitation invitation;
    struct error error;
    assert_true(
        invitation_parse(&invitation, "hopsnake join '[::1]:9' --room 'big one' --watch", &error));
    assert_string_equal(invitation.address, "[::1]:9");
    assert_string_equal(invitation.code, "");
    assert_string_equal(invitation.room, "big one");
    assert_true(invitation.watch);
}

static void a_line_without_a_usable_address_is_refused(void **state)
{
    (void)state;
    static const char *const lines[] = {"", " ' ", "hopsnake join --code AB-12", "host:99999",
                                        "a shopping list"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        struct invitation invitation;
        struct error error = {0};
        assert_false(invitation_parse(&invitation, lines[i], &error));
        assert_true(error.bad_input);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_reads_the_same_however_it_was_passed_on),
        cmocka_unit_test(a_room_and_an_ipv6_address_carry_over),
        cmocka_unit_test(a_line_without_a_usable_address_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
