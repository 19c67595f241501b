#include "client/terminal/field.h"
#include "client/terminal/keys.h"
#include "tests/support/check.h"
#include "tests/support/sheet.h"

static const struct look full = {COLOURS_256, GLYPHS_FULL};
static const struct pen plain = {0};

static void assert_sheet_and_close(struct sheet *sheet, const char *expected)
{
    assert_string_equal(sheet_text(sheet), expected);
    sheet_close(sheet);
}

static void text_is_clipped_by_columns(void **state)
{
    (void)state;
    struct sheet *sheet = sheet_open(5, 3, full);
    assert_int_equal(canvas_text(&sheet->canvas, 0, 0, plain, "蛇蛇蛇"), 6);
    canvas_text(&sheet->canvas, -1, 1, plain, "蛇e\u0301");
    canvas_text(&sheet->canvas, 0, -1, plain, "above");
    canvas_fit(&sheet->canvas, 0, 2, 4, plain, "蛇蛇蛇");
    assert_sheet_and_close(sheet, "蛇蛇 \n e\u0301   \n蛇…  \n");
}

static void half_a_wide_character_never_remains(void **state)
{
    (void)state;
    struct sheet *sheet = sheet_open(6, 2, full);
    canvas_text(&sheet->canvas, 0, 0, plain, "蛇蛇蛇");
    canvas_text(&sheet->canvas, 1, 0, plain, "龍");
    canvas_text(&sheet->canvas, 0, 1, plain, "蛇蛇蛇");
    struct canvas part = canvas_part(&sheet->canvas, (struct rect){1, 1, 4, 9});
    canvas_fill(&part, (struct rect){-9, -9, 99, 99}, plain, "x");
    assert_sheet_and_close(sheet, " 龍 蛇\n xxxx \n");
}

static void escapes_and_overrides_are_never_drawn(void **state)
{
    (void)state;
    struct sheet *sheet = sheet_open(6, 1, full);
    canvas_text(&sheet->canvas, 0, 0, plain, "a\033[m\xe2\x80\xae\xe2\x80\xac\xc2\x9b\xffz");
    assert_sheet_and_close(sheet, "a[mz  \n");
}

static void text_wraps_at_spaces_and_breaks_long_words(void **state)
{
    (void)state;
    struct sheet *sheet = sheet_open(5, 5, full);
    assert_int_equal(canvas_wrap(&sheet->canvas, 0, plain, "to be serpents\n\nok"), 5);
    assert_sheet_and_close(sheet, "to be\nserpe\nnts  \n     \nok   \n");
}

static void the_ascii_look_has_stand_ins_for_lines_and_arrows(void **state)
{
    (void)state;
    struct sheet *sheet = sheet_open(8, 3, (struct look){COLOURS_NONE, GLYPHS_ASCII});
    struct canvas inside = canvas_box(&sheet->canvas, (struct rect){0, 0, 8, 3}, NULL);
    canvas_text(&inside, 0, 0, plain, "↑►·●!");
    assert_sheet_and_close(sheet, "+------+\n| ^>.* |\n+------+\n");
}

static void a_field_edits_whole_characters_within_its_limit(void **state)
{
    (void)state;
    struct field field = {.columns_max = 6};
    field_set(&field, "a蛇 b");
    const int keys[] = {'c', 'd', KEY_CONTROL('W'), KEY_ARROW_LEFT, KEY_RUBOUT, 0xe9};
    for (int index = 0; index < COUNT_OF(keys); index++)
        assert_true(field_key(&field, keys[index]));
    assert_string_equal(field.text, "aé ");
    assert_false(field_key(&field, KEY_RETURN));

    field = (struct field){0};
    for (int count = 0; count < FIELD_SIZE; count++)
        field_key(&field, 0x86c7);
    assert_int_equal(strlen(field.text), (FIELD_SIZE - 1) / 3 * 3);
    struct sheet *sheet = sheet_open(6, 1, full);
    field_draw(&field, &sheet->canvas, 0, 0, 6);
    assert_int_equal(canvas_tile(&sheet->canvas, 4, 0)->pen.style, STYLE_REVERSE);
    assert_sheet_and_close(sheet, "蛇蛇  \n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_clipped_by_columns),
        cmocka_unit_test(half_a_wide_character_never_remains),
        cmocka_unit_test(escapes_and_overrides_are_never_drawn),
        cmocka_unit_test(text_wraps_at_spaces_and_breaks_long_words),
        cmocka_unit_test(the_ascii_look_has_stand_ins_for_lines_and_arrows),
        cmocka_unit_test(a_field_edits_whole_characters_within_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
