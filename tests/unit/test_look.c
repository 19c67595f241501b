#include <math.h>

#include "client/terminal/look.h"
#include "tests/support/check.h"

enum {
    USUAL_SNAKES = 6,
    DIFFERENCE_MIN = 20 /* in CIELAB, where 2 is just noticeable */
};

/* What becomes of linear red, green and blue: for most people, then in Machado, Oliveira and
 * Fernandes's model of the red-blind and the green-blind. */
static const double visions[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
};

static const double to_xyz[3][3] = {
    {0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}};

static void transform(double colour[3], const double matrix[3][3])
{
    double red = colour[0], green = colour[1], blue = colour[2];
    for (int row = 0; row < 3; row++)
        colour[row] =
            fmax(0, matrix[row][0] * red + matrix[row][1] * green + matrix[row][2] * blue);
}

static void as_seen(double lab[3], int rgb, const double vision[3][3])
{
    double colour[3];
    for (int part = 0; part < 3; part++)
        colour[part] = pow((rgb >> (16 - 8 * part) & 0xff) / 255.0, 2.2);
    transform(colour, vision);
    transform(colour, to_xyz);
    lab[0] = 116 * cbrt(colour[1]) - 16;
    lab[1] = 500 * (cbrt(colour[0]) - cbrt(colour[1]));
    lab[2] = 200 * (cbrt(colour[1]) - cbrt(colour[2]));
}

static void assert_apart(const struct look *look, enum ink one, enum ink other)
{
    for (int vision = 0; vision < COUNT_OF(visions); vision++) {
        double first[3], second[3];
        as_seen(first, look_colour(look, one), visions[vision]);
        as_seen(second, look_colour(look, other), visions[vision]);
        double difference =
            hypot(first[0] - second[0], hypot(first[1] - second[1], first[2] - second[2]));
        assert_in_range((int)difference, DIFFERENCE_MIN, 1000);
    }
}

static void snakes_and_walls_differ_for_the_colour_blind_too(void **state)
{
    (void)state;
    for (int light = 0; light < 2; light++) {
        struct look look = {COLOURS_TRUE, .light = light};
        for (int snake = 0; snake < USUAL_SNAKES; snake++) {
            assert_apart(&look, INK_SNAKE + snake, INK_WALL);
            for (int other = 0; other < snake; other++)
                assert_apart(&look, INK_SNAKE + snake, INK_SNAKE + other);
        }
    }
}

static void every_ink_fits_the_terminal(void **state)
{
    (void)state;
    for (int light = 0; light < 2; light++) {
        for (enum ink ink = INK_PLAIN + 1; ink < INK_COUNT; ink++) {
            assert_int_equal(look_colour(&(struct look){COLOURS_NONE, .light = light}, ink), -1);
            assert_true(look_colour(&(struct look){COLOURS_8, .light = light}, ink) < 8);
            assert_in_range(look_colour(&(struct look){COLOURS_256, .light = light}, ink), 16, 255);
        }
    }
    assert_int_equal(look_colour(&(struct look){COLOURS_TRUE}, INK_GOLD), 0xffd700);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snakes_and_walls_differ_for_the_colour_blind_too),
        cmocka_unit_test(every_ink_fits_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
