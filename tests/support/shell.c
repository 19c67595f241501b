#include "tests/support/shell.h"

#include <sys/wait.h>

#include "common/os/file.h"
#include "tests/support/check.h"

enum {
    OUTPUT_BYTES_MAX = 256 << 20,
    SIGNAL_STATUS = 128
};

static char *read_output(const char *name)
{
    struct error error;
    struct buffer text = {0};
    char *path = check_scratch_path(name);
    require(file_read(path, OUTPUT_BYTES_MAX, &text, &error));
    free(path);
    return buffer_text(&text);
}

PRINTF_LIKE(1, 0) static const struct shell_result *run(const char *format, va_list arguments)
{
    static struct shell_result result;
    struct buffer script = {0};
    char *folder = check_scratch_path("");
    buffer_printf(&script, "PATH='%s':$PATH; cd '%s' && (\n", check_program_folder(), folder);
    buffer_vprintf(&script, format, arguments);
    buffer_append_text(&script, "\n) </dev/null >.stdout 2>.stderr");
    int status = system(buffer_text(&script));
    buffer_free(&script);
    free(folder);

    free(result.out);
    free(result.err);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status);
    result.out = read_output(".stdout");
    result.err = read_output(".stderr");
    return &result;
}

const struct shell_result *shell_run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct shell_result *result = run(format, arguments);
    va_end(arguments);
    return result;
}

const char *shell_output(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct shell_result *result = run(format, arguments);
    va_end(arguments);
    if (result->status != 0)
        fail_msg("exit status %d from %s:\n%s%s", result->status, format, result->out, result->err);
    return result->out;
}
