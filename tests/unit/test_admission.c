/* Addresses, join codes, invitations and bans. */
#include <uv.h>

#include "common/base/buffer.h"
#include "server/bans.h"
#include "server/invitation.h"
#include "tests/support/check.h"

static void addresses_are_read_as_people_write_them(void **state)
{
    (void)state;
    static const char *const good[][2] = {
        {"example.org", "example.org:7345"},
        {"10.0.0.1:80", "10.0.0.1:80"},
        {"::1", "[::1]:7345"},
        {"[::1]", "[::1]:7345"},
        {"[fe80::1%eth0]:65535", "[fe80::1%eth0]:65535"},
    };
    static const char *const bad[] = {"",     ":80",  "a:",     "a:0", "a:65536",
                                      "a:8x", "[::1", "[::1]x", "a b", "http://a"};
    struct address address;
    struct error error;
    char text[ADDRESS_TEXT_SIZE];
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(address_parse(&address, good[i][0], DEFAULT_PORT, &error));
        address_format(text, &address);
        assert_string_equal(text, good[i][1]);
    }
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(address_parse(&address, bad[i], DEFAULT_PORT, &error));
}

static bool same_key(const char *one, const char *other)
{
    uint8_t keys[2][JOIN_KEY_BYTES];
    join_code_key(keys[0], one);
    join_code_key(keys[1], other);
    return memcmp(keys[0], keys[1], JOIN_KEY_BYTES) == 0;
}

static void a_code_may_be_misheard_but_not_changed(void **state)
{
    (void)state;
    assert_true(same_key("7KQ2M-X9DFA-01T1B", " 7kq2mx9dfa oITlb\n"));
    assert_false(same_key("7KQ2M-X9DFA-01T1B", "7KQ2M-X9DFA-01T1C"));
}

static void weak_codes_are_refused(void **state)
{
    (void)state;
    static const char *const weak[] = {
        "", "secret", "7KQ2-MX9D-FA0", "aaaaaaaaaaaaaaab", "passwordpassword", "493817265049"};
    struct error error;
    for (int i = 0; i < COUNT_OF(weak); i++) {
        assert_false(join_code_check(weak[i], &error));
        assert_contains(error.text, "too weak");
    }
    assert_false(join_code_check("7KQ2M;X9DFA;03TWB", &error));
    assert_true(join_code_check("7KQ2-MX9D-FA03", &error));
    assert_true(join_code_check("correct horse battery", &error));
}

static void random_codes_use_all_32_symbols(void **state)
{
    (void)state;
    bool seen[128] = {false};
    int symbols = 0;
    for (int i = 0; i < 2000; i++) {
        char code[JOIN_CODE_SIZE];
        join_code_generate(code);
        assert_int_equal(strlen(code), 17);
        symbols += !seen[(int)code[16]];
        seen[(int)code[16]] = true;
    }
    assert_int_equal(symbols, 32);
}

static struct invitation invitation_at(const char *bound, const char *advertised)
{
    struct sockaddr_storage address;
    require(uv_ip4_addr(bound, 99, (struct sockaddr_in *)&address) == 0 ||
            uv_ip6_addr(bound, 99, (struct sockaddr_in6 *)&address) == 0);
    struct invitation invitation = {0};
    require(invitation_locate(&invitation, (struct sockaddr *)&address, advertised,
                              &(struct error){0}));
    return invitation;
}

static void an_invitation_says_who_can_use_it(void **state)
{
    (void)state;
    struct invitation invitation = invitation_at("192.168.1.5", NULL);
    assert_string_equal(invitation.line, "hopsnake join 192.168.1.5:99");
    assert_contains(invitation.reach, "forward TCP port 99");
    invitation = invitation_at("2001:db8::5", NULL);
    assert_string_equal(invitation.line, "hopsnake join [2001:db8::5]:99");
    assert_contains(invitation.reach, "anywhere");
    invitation = invitation_at("0.0.0.0", NULL);
    assert_null(strstr(invitation.line, "0.0.0.0"));
    invitation = invitation_at("10.0.0.2", "example.org");
    assert_string_equal(invitation.line, "hopsnake join example.org:99");
}

static void an_ipv6_household_is_one_origin(void **state)
{
    (void)state;
    static const char *const origins[][2] = {{"::ffff:192.0.2.7", "192.0.2.7"},
                                             {"2001:DB8:0:1::77", "2001:db8:0:1::/64"},
                                             {"::1", "::1"}};
    for (int i = 0; i < COUNT_OF(origins); i++) {
        char origin[ORIGIN_SIZE];
        assert_true(origin_parse(origin, origins[i][0]));
        assert_string_equal(origin, origins[i][1]);
    }
}

static void the_first_stored_formats_still_open(void **state)
{
    (void)state;
    setenv("XDG_STATE_HOME", HOPSNAKE_SOURCE_DIR "/tests/fixtures/state-1", true);
    struct error error;
    struct invitation invitation = {0};
    assert_true(invitation_recall_code(&invitation, &error));
    assert_string_equal(invitation.code, "7KQ2M-X9DFA-03TWB");
    struct bans bans = {0};
    assert_true(
        bans_load(&bans, HOPSNAKE_SOURCE_DIR "/tests/fixtures/state-1/hopsnake/bans", &error));
    assert_true(bans_contain(&bans, "192.0.2.7") && bans_contain(&bans, "2001:db8:0:1::/64"));
    bans_free(&bans);
}

static void an_edited_ban_list_is_read_or_its_bad_line_named(void **state)
{
    (void)state;
    struct bans bans = {0};
    struct error error;
    char *path = check_scratch_file(
        "bans", "\xef\xbb\xbfhopsnake bans 1\r\n\r\n# spam\r\n 192.0.2.7\tMal Lory");
    assert_true(bans_load(&bans, path, &error));
    assert_true(bans_contain(&bans, "192.0.2.7"));
    assert_true(bans_remove(&bans, "mal lory", &error));
    assert_int_equal(bans.count, 0);
    free(check_scratch_file("bans", "hopsnake bans 1\n192.0.2.777\n"));
    assert_false(bans_add(&bans, "192.0.2.8", "", &error));
    assert_contains(error.text, "bans:2: '192.0.2.777'");
    bans_free(&bans);
    free(path);
}

static void the_ban_list_has_a_limit(void **state)
{
    (void)state;
    struct buffer text = {0};
    for (int i = 0; i < BANS_MAX; i++)
        buffer_printf(&text, "10.0.%d.%d\n", i / 256, i % 256);
    char *path = check_scratch_file("many-bans", buffer_text(&text));
    struct bans bans = {0};
    struct error error;
    assert_true(bans_load(&bans, path, &error));
    assert_false(bans_add(&bans, "192.0.2.8", "", &error));
    assert_contains(error.text, "limit");
    bans_free(&bans);
    buffer_free(&text);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_read_as_people_write_them),
        cmocka_unit_test(a_code_may_be_misheard_but_not_changed),
        cmocka_unit_test(weak_codes_are_refused),
        cmocka_unit_test(random_codes_use_all_32_symbols),
        cmocka_unit_test(an_invitation_says_who_can_use_it),
        cmocka_unit_test(an_ipv6_household_is_one_origin),
        cmocka_unit_test(the_first_stored_formats_still_open),
        cmocka_unit_test(an_edited_ban_list_is_read_or_its_bad_line_named),
        cmocka_unit_test(the_ban_list_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
