#include "common/os/folder.h"

#include <dirent.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/base/buffer.h"

struct entry {
    char *path;
    uint64_t size;
    time_t changed;
};

static int oldest_first(const void *a, const void *b)
{
    const struct entry *one = a;
    const struct entry *other = b;
    if (one->changed != other->changed)
        return one->changed < other->changed ? -1 : 1;
    return strcmp(one->path, other->path);
}

static void list_entries(struct buffer *entries, const char *folder, const char *pattern)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *file; (file = readdir(listing));) {
        char *path = xformat("%s%s", folder, file->d_name);
        struct stat status;
        if (fnmatch(pattern, file->d_name, 0) == 0 && stat(path, &status) == 0)
            buffer_append(entries, &(struct entry){path, (uint64_t)status.st_size, status.st_mtime},
                          sizeof(struct entry));
        else
            free(path);
    }
    closedir(listing);
}

uint64_t folder_prune(const char *folder, const char *pattern, uint64_t bytes_max,
                      const char *spared_path)
{
    struct buffer list = {0};
    list_entries(&list, folder, pattern);
    struct entry *entries = (struct entry *)list.bytes;
    size_t count = list.size / sizeof *entries;
    if (count == 0)
        return 0;
    qsort(entries, count, sizeof *entries, oldest_first);

    uint64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += entries[i].size;
    for (size_t i = 0; i < count; i++) {
        bool spared = spared_path && strcmp(entries[i].path, spared_path) == 0;
        if (total > bytes_max && !spared && unlink(entries[i].path) == 0)
            total -= entries[i].size;
        free(entries[i].path);
    }
    buffer_free(&list);
    return total;
}
