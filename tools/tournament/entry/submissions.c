#include "tools/tournament/entry/submissions.h"

#include <stdio.h>
#include <strings.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/base/shell_word.h"
#include "tools/tournament/entry/folder.h"
#include "tools/tournament/entry/language.h"

enum {
    FIRST_LINE_SIZE = 256,
    WRAPPING_FOLDERS_MAX = 2,
};

/* What the program in a bot's own folder may be called, by preference. */
static const char *const entry_names[] = {"run", "bot", "main"};

static const char *file_name(const char *path)
{
    return strrchr(path, '/') + 1;
}

static char *stem_of(const char *path)
{
    char *stem = xstrdup(file_name(path));
    if (language_of(stem) && !folder_exists(path))
        *strrchr(stem, '.') = '\0';
    return stem;
}

/* One that was saved on Windows names an interpreter that ends in a carriage return. */
static bool has_usable_shebang(const char *path)
{
    char line[FIRST_LINE_SIZE] = "";
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool usable = fgets(line, sizeof line, file) && strncmp(line, "#!", 2) == 0;
    fclose(file);
    return usable && !strchr(line, '\r');
}

/* What goes before the file in a command: "" if it runs by itself, NULL if it cannot be run. */
static const char *runner_of(const char *path)
{
    if (!language_is_program(path))
        return NULL;
    const struct language *language = language_of(path);
    if (!language || (access(path, X_OK) == 0 && has_usable_shebang(path)))
        return "";
    return language->runner;
}

static void append_run(struct buffer *spec, const char *runner, const char *path)
{
    buffer_printf(spec, "%s%s", runner, runner[0] ? " " : "");
    if (path[0] == '-' || !strchr(path, '/'))
        buffer_append_text(spec, "./");
    shell_word_quote(spec, path);
}

/* These two append the command, or else return the problem. */
static const char *describe_file(const char *path, struct buffer *spec)
{
    if (access(path, R_OK) != 0)
        return "it cannot be read";
    const char *runner = runner_of(path);
    if (!runner)
        return language_of(path)
                   ? "it is source code; build it, and enter the program"
                   : "it is not a program; unpack an archive, or give a script #! and chmod +x";
    /* Else one student's random.py would replace the standard module for the whole class. */
    if (language_of(path) == language_of(".py"))
        buffer_append_text(spec, "PYTHONSAFEPATH=1 ");
    append_run(spec, runner, path);
    return NULL;
}

/* Lower is better, and any other name comes last. */
static int entry_rank(const char *path)
{
    char *stem = stem_of(path);
    int rank = 0;
    while (rank < COUNT_OF(entry_names) && strcasecmp(stem, entry_names[rank]) != 0)
        rank++;
    free(stem);
    return rank;
}

static const char *find_entry(const struct folder *folder)
{
    const char *best = NULL;
    int programs = 0;
    for (int i = 0; i < folder->count; i++) {
        if (!runner_of(folder->paths[i]))
            continue;
        programs++;
        if (!best || entry_rank(folder->paths[i]) < entry_rank(best))
            best = folder->paths[i];
    }
    return best && (programs == 1 || entry_rank(best) < COUNT_OF(entry_names)) ? best : NULL;
}

/* An unpacked archive often has all its files in one more folder. */
static const char *describe_folder(const char *path, int depth, struct buffer *spec)
{
    struct folder folder;
    folder_list(&folder, path, &(struct error){0});
    const char *entry = find_entry(&folder);
    const char *problem = NULL;
    if (folder.count == 1 && folder_exists(folder.paths[0]) && depth < WRAPPING_FOLDERS_MAX) {
        problem = describe_folder(folder.paths[0], depth + 1, spec);
    } else if (!entry) {
        problem = "its folder needs a program called run, bot or main, such as bot.py";
    } else {
        buffer_append_text(spec, "cd -- ");
        shell_word_quote(spec, path);
        buffer_append_text(spec, " && ");
        append_run(spec, runner_of(entry), file_name(entry));
    }
    folder_free(&folder);
    return problem;
}

static bool add_submission(const char *path, struct field *field, struct error *error)
{
    struct buffer spec = {0};
    buffer_append_text(&spec, "cmd:");
    const char *problem =
        folder_exists(path) ? describe_folder(path, 0, &spec) : describe_file(path, &spec);
    char *stem = stem_of(path);
    struct entrant *entrant = problem ? field_add(field, file_name(path), path, error)
                                      : field_add(field, stem, buffer_text(&spec), error);
    if (entrant) {
        entrant->submission = xstrdup(path);
        entrant->problem = problem ? xstrdup(problem) : NULL;
    }
    free(stem);
    buffer_free(&spec);
    return entrant != NULL;
}

bool submissions_read(const char *path, struct field *field, struct error *error)
{
    struct folder folder;
    bool done = folder_list(&folder, path, error);
    if (done && folder.count == 0)
        done = error_input(error, "%s is empty; put a program in it for each bot", path);
    for (int i = 0; done && i < folder.count; i++)
        done = add_submission(folder.paths[i], field, error);
    folder_free(&folder);
    return done;
}
