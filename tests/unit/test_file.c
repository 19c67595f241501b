#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/os/file.h"
#include "tests/support/check.h"
#include "tests/support/shell.h"

static void replace(const char *name)
{
    struct error error;
    char *path = check_scratch_path(name);
    assert_true(file_replace(path, "new", 3, 0600, &error));
    free(path);
}

static void replacing_follows_links_and_leaves_them_in_place(void **state)
{
    (void)state;
    shell_output("echo old >target; ln -s target link; ln -s absent dangling");
    replace("link");
    replace("dangling");
    assert_string_equal(shell_output("test -L link && test -L dangling && cat target absent"),
                        "newnew");
}

static void a_pipe_is_written_to_and_stays_a_pipe(void **state)
{
    (void)state;
    char *path = check_scratch_path("pipe");
    require(mkfifo(path, 0600) == 0);
    int reader = open(path, O_RDONLY | O_NONBLOCK);
    replace("pipe");
    char bytes[8] = "";
    assert_int_equal(read(reader, bytes, sizeof bytes), 3);
    shell_output("test -p pipe");
    close(reader);
    free(path);
}

static void a_file_over_its_limit_is_refused(void **state)
{
    (void)state;
    struct error error;
    struct buffer contents = {0};
    char *path = check_scratch_file("five", "12345");
    assert_true(file_read(path, 5, &contents, &error));
    assert_false(file_read(path, 4, &contents, &error));
    assert_contains(error.text, "over the limit of 4 bytes");
    buffer_free(&contents);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replacing_follows_links_and_leaves_them_in_place),
        cmocka_unit_test(a_pipe_is_written_to_and_stays_a_pipe),
        cmocka_unit_test(a_file_over_its_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
