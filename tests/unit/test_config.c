#include "server/server.h"
#include "tests/support/check.h"
#include "tools/cli/config.h"

static bool read_text(struct config *config, struct options *options, const char *text,
                      struct error *error)
{
    char *path = check_scratch_file("rooms.ini", text);
    require(options_set(options, OPTION_CONFIG, path, error));
    *config = (struct config){0};
    bool read = config_read(config, options, error);
    free(path);
    return read;
}

static void rooms_inherit_from_the_file_and_the_command_line(void **state)
{
    (void)state;
    struct options options = {0};
    struct config config;
    struct error error;
    require(options_set(&options, OPTION_PORT, "9", &error));
    assert_true(read_text(&config, &options,
                          "port = 8\nslots = 4\nbot = easy\n[room duel]\nslots = 2\nbot = hard\n"
                          "bot = cmd:cd x ; ./bot # y\n[plain]\n[server]\nopen = yes\n",
                          &error));
    assert_int_equal(config.server.port, 9);
    assert_true(config.server.open);
    assert_int_equal(config.room_count, 2);
    assert_string_equal(config.rooms[0].name, "duel");
    assert_int_equal(config.rooms[0].options.slots, 2);
    assert_int_equal(config.rooms[0].options.bots.count, 2);
    assert_string_equal(config.rooms[0].options.bots.items[1], "cmd:cd x ; ./bot # y");
    assert_int_equal(config.rooms[1].options.slots, 4);
    assert_string_equal(config.rooms[1].options.bots.items[0], "easy");
    config_free(&config);
}

static void files_read_the_same_however_they_were_saved(void **state)
{
    (void)state;
    static const char *const variants[] = {
        "[attic]\ntick-ms = 70\nslots = 3\n",
        "\xef\xbb\xbf[attic]\r\ntick-ms = 70\r\nslots = 3",
        "[attic] # upstairs\ntick-ms = 70  # brisk\nslots = 3\t; few\n",
        "[attic]\ntick-ms = \"70\"\nslots = '3' # \"few\"\n",
        "[attic]\rtick-ms=70\rslots: 3\r",
        "\n# a title\n\n  [ Room attic ]  \n\tTick_MS = 70  \n    --slots = 3\n; the end\n\n",
    };
    for (int i = 0; i < COUNT_OF(variants); i++) {
        struct config config;
        struct error error = {0};
        read_text(&config, &(struct options){0}, variants[i], &error);
        assert_string_equal(error.text, "");
        assert_string_equal(config.rooms[0].name, "attic");
        assert_int_equal(config.rooms[0].options.tick_ms, 70);
        assert_int_equal(config.rooms[0].options.slots, 3);
        config_free(&config);
    }
}

static void a_map_is_found_beside_the_file(void **state)
{
    (void)state;
    char *map = check_scratch_file("yard.txt", "....\n....\n");
    struct config config;
    assert_true(read_text(&config, &(struct options){0}, "map = yard.txt\n", &(struct error){0}));
    assert_string_equal(config.rooms[0].options.maps.items[0], map);
    config_free(&config);
    free(map);
}

static void assert_refused(const char *text, const char *where, const char *why)
{
    struct config config;
    struct error error;
    assert_false(read_text(&config, &(struct options){0}, text, &error));
    assert_true(error.bad_input);
    assert_contains(error.text, where);
    assert_contains(error.text, why);
    config_free(&config);
}

static void a_mistake_names_file_line_and_fix(void **state)
{
    (void)state;
    assert_refused("[a]\n[b]\n\nslost = 4\n", "rooms.ini:4:", "slots");
    assert_refused("slots = many\n", "rooms.ini:1:", "many");
    assert_refused("slots = 2\nslots = 3\n", "rooms.ini:2:", "twice");
    assert_refused("[a]\nport = 1\n", "rooms.ini:2:", "whole server");
    assert_refused("[a]\nrules = arna\n", "rooms.ini:2:", "arena");
    assert_refused("\nbot = hrad\n", "rooms.ini:2:", "hard");
    assert_refused("map = braidd\n", "rooms.ini:1:", "braid");
    assert_refused("[a]\n[A]\n", "rooms.ini:2:", "line 1");
    assert_refused("[a]\njust words\nslots = 2\n", "rooms.ini:2:", "key = value");
    assert_refused("[a\nslots = 2\n", "rooms.ini:1:", "[room NAME]");
    assert_refused("[a name that is far too long]\n", "rooms.ini:1:", "16 columns");
}

static void lines_and_rooms_have_limits(void **state)
{
    (void)state;
    struct buffer text = {0};
    buffer_printf(&text, "bot = cmd:%0*d\n", CONFIG_LINE_BYTES_MAX - 11, 0);
    struct config config;
    assert_true(read_text(&config, &(struct options){0}, buffer_text(&text), &(struct error){0}));
    assert_int_equal(strlen(config.server.bots.items[0]), CONFIG_LINE_BYTES_MAX - 7);
    config_free(&config);
    buffer_printf(&text, "bot = cmd:%0*d\n", CONFIG_LINE_BYTES_MAX, 0);
    assert_refused(buffer_text(&text), "rooms.ini:2:", "4095 bytes");

    text.size = 0;
    for (int i = 0; i <= PLANS_MAX; i++)
        buffer_printf(&text, "[room %d]\n", i);
    assert_refused(buffer_text(&text), "rooms.ini:257:", "256 rooms");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_inherit_from_the_file_and_the_command_line),
        cmocka_unit_test(files_read_the_same_however_they_were_saved),
        cmocka_unit_test(a_map_is_found_beside_the_file),
        cmocka_unit_test(a_mistake_names_file_line_and_fix),
        cmocka_unit_test(lines_and_rooms_have_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
