/* Both map formats, as people really save them. */
#include "tests/support/check.h"

#include "common/maze/map_text.h"
#include "common/maze/source.h"

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"

static void assert_reads_as(const char *text, const char *drawing)
{
    struct maze maze = {0};
    struct error error;
    struct buffer written = {0};
    if (!map_text_read(&maze, text, strlen(text), &error))
        fail_msg("%s", error.text);
    map_text_write(&maze, &written);
    assert_string_equal(buffer_text(&written), drawing);
    buffer_free(&written);
    maze_free(&maze);
}

static void assert_refused(const char *text, const char *message)
{
    struct maze maze = {0};
    struct error error;
    assert_false(map_text_read(&maze, text, strlen(text), &error));
    assert_contains(error.text, message);
    assert_true(error.bad_input);
    maze_free(&maze);
}

static void a_drawing_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    static const char *const forms[] = {
        ".*.#\n....\n#X..\n", ".*.#\r\n....\r\n#X..\r\n",     ".*.#\r\r\n....\r\r\n#X..\r\r\n",
        ".*.#\r....\r#X..\r", "\xef\xbb\xbf.*.#\n....\n#X..", "\n  \r\n.*.#  \n....\t\n#X..\n\n \n",
        " * #\n\n#x",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_reads_as(forms[i], forms[0]);
}

static void a_moving_ai_map_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    static const char *const forms[] = {
        HEADER ".GS@\nOTW.\n",
        HEADER "...@  \n@@@.",
        "\xef\xbb\xbf\r\ntype octile\r\nheight 2\r\nwidth 4\r\nmap\r\n...@\r\n@@@.\r\n\r\n",
        "Type octile\nWIDTH\t4 \n  Height  2\n\nMap\n\n...@\n@@@.\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_reads_as(forms[i], "...#\n###.\n");
}

static void a_broken_map_gets_its_line_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "line 1: the map is empty"},
        {"\n\n..\n.o\n", "line 4: column 2 has 'o', but a drawing holds only"},
        {"My map\n###\n", "line 1: column 1 has 'M'"},
        {"#\t#\n", "line 1: column 2 has a tab"},
        {"..\n█.\n", "line 2: column 1 has a character that is not ASCII"},
        {"#\033[2J", "column 2 has a control character"},
        {"X.\n.X\n", "line 2: a second exit"},
        {"\xff\xfe#", "UTF-16"},
        {HEADER "....\n...\n", "line 6: this row has 3 cells, but the header says width 4"},
        {HEADER "....\n", "line 5: the file ends after 1 of the 2 rows"},
        {HEADER "....\n....\n....\n", "line 7: one row too many"},
        {HEADER "....\n.#..\n", "line 6: column 2 has '#', but the rows of a .map"},
        {"type octile\nheight -2\n", "line 2: the height must be a whole number"},
        {"type octile\nheight 2\nwidth 99999999999999\n", "line 3: the width is over the limit"},
        {"type octile\nheight 2\nmap\n", "line 3: the header gives no width"},
        {"type octile\nheight 1\nwidth 1\n.\n", "line 4: expected"},
        {"type octile\n", "line 1: the file ends before"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

static void check_limit(const char *piece, int limit, const char *message)
{
    struct buffer text = {0};
    struct maze maze = {0};
    struct error error;
    for (int i = 0; i < limit; i++)
        buffer_append_text(&text, piece);
    assert_true(map_text_read(&maze, text.bytes, text.size, &error));
    buffer_append_text(&text, piece);
    assert_refused(buffer_text(&text), message);
    buffer_free(&text);
    maze_free(&maze);
}

static void each_limit_holds_exactly(void **state)
{
    (void)state;
    check_limit(".", GRID_SIDE_MAX, "line 1: the drawing is over the limit of 2048 columns");
    check_limit(".\n", GRID_SIDE_MAX, "line 2049: the drawing is over the limit of 2048 rows");
    check_limit("*", MAZE_STARTS_MAX, "line 1: more than 64 starts");
}

static void check_oversized_file(char filler, const char *message)
{
    char *text = xcalloc(MAP_FILE_BYTES_MAX + 2, 1);
    memset(text, filler, MAP_FILE_BYTES_MAX + 1);
    text[0] = '.';
    char *path = check_scratch_file("huge.txt", text);
    struct error error;
    assert_null(maze_source_open(path, 1, 1, &error));
    assert_contains(error.text, message);
    free(path);
    free(text);
}

static void an_oversized_file_is_named_with_the_line_at_fault(void **state)
{
    (void)state;
    check_oversized_file('#', "huge.txt: line 1: the drawing is over the limit");
    check_oversized_file('\n', "huge.txt is over the limit of 8388608 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_moving_ai_map_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_broken_map_gets_its_line_and_cause),
        cmocka_unit_test(each_limit_holds_exactly),
        cmocka_unit_test(an_oversized_file_is_named_with_the_line_at_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
