#include "common/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "common/base/alloc.h"

enum {
    READ_BYTES = 64 * 1024,
    OPEN_FOLDERS_MAX = 16,
};

bool file_read(const char *path, size_t size_max, struct buffer *contents, struct error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_input(error, "cannot open %s: %s", path, strerror(errno));
    size_t total = 0;
    while (total <= size_max && !feof(file) && !ferror(file)) {
        size_t size = fread(buffer_reserve(contents, READ_BYTES), 1, READ_BYTES, file);
        contents->size += size;
        total += size;
    }
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause)
        return error_input(error, "cannot read %s: %s", path, strerror(cause));
    if (total > size_max)
        return error_input(error, "%s is over the limit of %zu bytes for such a file", path,
                           size_max);
    return true;
}

static bool write_and_close(int descriptor, const void *bytes, size_t size, bool to_disk)
{
    FILE *file = fdopen(descriptor, "wb");
    bool written = file && (size == 0 || fwrite(bytes, size, 1, file) == 1) && fflush(file) == 0 &&
                   (!to_disk || fsync(descriptor) == 0);
    return (file ? fclose(file) : close(descriptor)) == 0 && written;
}

/* On failure errno says why. */
static bool replace_by_renaming(const char *path, const void *bytes, size_t size, int mode)
{
    char *draft = xformat("%s.XXXXXX", path);
    int descriptor = mkstemp(draft);
    bool done = descriptor >= 0 && write_and_close(descriptor, bytes, size, true) &&
                chmod(draft, (mode_t)mode) == 0 && rename(draft, path) == 0;
    int cause = errno;
    if (!done && descriptor >= 0)
        unlink(draft);
    free(draft);
    errno = cause;
    return done;
}

static bool write_through(const char *path, const void *bytes, size_t size, int mode)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, (mode_t)mode);
    return descriptor >= 0 && write_and_close(descriptor, bytes, size, false);
}

/* Renaming over a link, a pipe or a device would put a plain file in its place. */
bool file_replace(const char *path, const void *bytes, size_t size, int mode, struct error *error)
{
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    struct stat status;
    bool is_special = lstat(target, &status) == 0 && !S_ISREG(status.st_mode);
    if (is_special ? write_through(target, bytes, size, mode)
                   : replace_by_renaming(target, bytes, size, mode))
        return true;
    return error_failure(error, "cannot write %s: %s", path, strerror(errno));
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void file_remove_tree(const char *path)
{
    nftw(path, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
}

static bool make_folders(char *path, struct error *error)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST)
            return error_failure(error,
                                 "cannot make %s: %s; set XDG_STATE_HOME to a folder of yours",
                                 path, strerror(errno));
        *slash = '/';
    }
    return true;
}

char *file_state_path(const char *name, struct error *error)
{
    const char *state = getenv("XDG_STATE_HOME");
    char home[PATH_MAX];
    char *path = NULL;
    if (state && state[0] == '/')
        path = xformat("%s/hopsnake/%s", state, name);
    else if (uv_os_homedir(home, &(size_t){sizeof home}) == 0)
        path = xformat("%s/.local/state/hopsnake/%s", home, name);
    else
        error_failure(error, "there is no home folder; set XDG_STATE_HOME to a folder of yours");

    if (path && !make_folders(path, error)) {
        free(path);
        return NULL;
    }
    return path;
}
