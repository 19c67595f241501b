#include "tools/tournament/entry/folder.h"

#include <string.h>
#include <sys/stat.h>
#include <uv.h>

#include "common/base/alloc.h"

/* Such as .git and an editor's backups. */
static bool is_clutter(const char *name)
{
    return name[0] == '.' || name[strlen(name) - 1] == '~' || strcmp(name, "__pycache__") == 0 ||
           strcmp(name, "__MACOSX") == 0;
}

bool folder_list(struct folder *folder, const char *path, struct error *error)
{
    uv_fs_t request;
    int entries = uv_fs_scandir(NULL, &request, path, 0, NULL); /* sorts by strcmp */
    *folder = (struct folder){xcalloc((size_t)max_int(entries, 1), sizeof(char *)), 0};
    const char *slash = path[0] && path[strlen(path) - 1] == '/' ? "" : "/";
    for (uv_dirent_t entry; entries > 0 && uv_fs_scandir_next(&request, &entry) == 0;)
        if (!is_clutter(entry.name))
            folder->paths[folder->count++] = xformat("%s%s%s", path, slash, entry.name);
    uv_fs_req_cleanup(&request);
    return entries >= 0 || error_input(error, "cannot list %s: %s", path, uv_strerror(entries));
}

void folder_free(struct folder *folder)
{
    for (int i = 0; i < folder->count; i++)
        free(folder->paths[i]);
    free(folder->paths);
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}
