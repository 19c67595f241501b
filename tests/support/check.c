#include "tests/support/check.h"

#include <stdio.h>
#include <unistd.h>

#include "common/os/file.h"

static char scratch[] = "/tmp/hopsnake-test-XXXXXX";
static pid_t scratch_owner;

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("expected \"%s\" in:\n%s\n", part, text);
    _fail(file, line);
}

char *check_data_path(const char *name)
{
    const char *folder = getenv("HOPSNAKE_DATA");
    char *path = xformat("%s/%s", folder ? folder : HOPSNAKE_SOURCE_DIR "/../shared/data", name);
    if (!file_exists(path)) {
        printf("SKIPPED: %s is missing; set HOPSNAKE_DATA to the test data folder\n", path);
        free(path);
        exit(EXIT_SKIPPED);
    }
    return path;
}

const char *check_program_folder(void)
{
    const char *folder = getenv("HOPSNAKE_BIN");
    return folder ? folder : HOPSNAKE_BUILD_DIR;
}

static void remove_scratch(void)
{
    if (getpid() == scratch_owner)
        file_remove_tree(scratch);
}

char *check_scratch_path(const char *name)
{
    if (!scratch_owner) {
        require(mkdtemp(scratch));
        scratch_owner = getpid();
        atexit(remove_scratch);
        setenv("XDG_STATE_HOME", scratch, 1);
        setenv("XDG_CONFIG_HOME", scratch, 1);
    }
    return xformat("%s/%s", scratch, name);
}

char *check_scratch_file(const char *name, const char *contents)
{
    struct error error;
    char *path = check_scratch_path(name);
    require(file_replace(path, contents, strlen(contents), 0700, &error));
    return path;
}
