#include <fcntl.h>
#include <unistd.h>

#include "server/log_writer.h"
#include "tests/support/check.h"

static void a_log_that_nobody_reads_drops_lines_and_says_so(void **state)
{
    (void)state;
    int ends[2];
    require(pipe(ends) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0);
    struct log_writer log = {.loop = uv_default_loop(), .descriptor = ends[1]};
    for (int i = 0; i < 100000; i++) {
        log_writer_add(&log, "main: Ada joined from 192.0.2.1");
        if (i % 100 == 0)
            uv_run(log.loop, UV_RUN_NOWAIT);
    }
    assert_in_range(log.waiting.size, 1, LOG_BACKLOG_BYTES_MAX + 100);

    struct buffer text = {0};
    for (bool more = true; more;) {
        more = uv_run(log.loop, UV_RUN_NOWAIT);
        for (ssize_t size; (size = read(ends[0], buffer_reserve(&text, 4096), 4096)) > 0;)
            text.size += (size_t)size;
    }
    assert_contains(buffer_text(&text), " 192.0.2.1\n(");
    assert_contains(buffer_text(&text), " lines were dropped");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_log_that_nobody_reads_drops_lines_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
