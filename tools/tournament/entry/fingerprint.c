#include "tools/tournament/entry/fingerprint.h"

#include <stdio.h>
#include <sys/stat.h>

#include "common/base/alloc.h"
#include "common/base/shell_word.h"
#include "tools/tournament/entry/folder.h"
#include "tools/tournament/entry/imports.h"
#include "tools/tournament/entry/language.h"

/* The search for one bot's files. */
struct search {
    uint64_t fingerprint;
    int looks_left;
    const char *root;   /* the folder of the script that a command runs; NULL to skip imports */
    struct buffer seen; /* a `struct stat` for each program, as imports may run in a circle */
};

/* FNV-1a */
uint64_t fingerprint_add(uint64_t fingerprint, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        fingerprint = (fingerprint ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3U;
    return fingerprint;
}

uint64_t fingerprint_add_text(uint64_t fingerprint, const char *text)
{
    return fingerprint_add(fingerprint, text, strlen(text) + 1);
}

static bool is_first_visit(struct search *search, const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return false;
    const struct stat *seen = (const struct stat *)search->seen.bytes;
    for (size_t i = 0; i < search->seen.size / sizeof *seen; i++)
        if (seen[i].st_ino == file.st_ino && seen[i].st_dev == file.st_dev)
            return false;
    buffer_append(&search->seen, &file, sizeof file);
    return true;
}

static char *folder_of(const char *path)
{
    return xformat("%.*s", (int)(strrchr(path, '/') - path), path);
}

static void add_imports(struct search *search, const char *script);

static void add_if_program(struct search *search, const char *path)
{
    FILE *file =
        language_is_program(path) && is_first_visit(search, path) ? fopen(path, "rb") : NULL;
    if (!file)
        return;
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        search->fingerprint = fingerprint_add(search->fingerprint, block, size);
    fclose(file);
    if (search->root && language_of(path))
        add_imports(search, path);
}

static void add_programs_under(struct search *search, const char *path, int depth)
{
    if (!folder_exists(path) || depth > FINGERPRINT_DEPTH_MAX) {
        add_if_program(search, path);
        return;
    }
    struct folder folder;
    folder_list(&folder, path, &(struct error){0});
    for (int i = 0; i < folder.count && --search->looks_left >= 0; i++)
        add_programs_under(search, folder.paths[i], depth + 1);
    folder_free(&folder);
}

/* Not `.`, `..` or `/usr`, which hold much more than one bot. */
static bool may_be_own_folder(const char *word)
{
    return word[0] != '/' && word[strspn(word, "./")] != '\0';
}

/* Makes a.b into a/b, from `name` on. On the way Python would load a/__init__.py. */
static void enter_packages(struct search *search, const char *path, char *name)
{
    for (char *dot = strchr(name, '.'); dot; dot = strchr(dot, '.')) {
        *dot = '/';
        char *package = xformat("%.*s/__init__.py", (int)(dot - path), path);
        add_if_program(search, package);
        free(package);
    }
}

/* A module is a folder, or a file that may be named without its extension. */
static void add_module(struct search *search, const char *folder, const char *name,
                       const char *extension)
{
    if (!may_be_own_folder(name))
        return;
    char *path = xformat("%s/%s", folder, name);
    add_if_program(search, path);
    if (!strchr(name, '/'))
        enter_packages(search, path, path + strlen(folder));
    char *file = xformat("%s%s", path, extension);
    add_if_program(search, file);
    add_programs_under(search, path, 0);
    free(file);
    free(path);
}

static void add_imports(struct search *search, const char *script)
{
    const char *extension = language_of(script)->extension;
    char *folder = folder_of(script);
    struct buffer words = {0};
    imports_list(script, &words);
    for (size_t at = 0; at < words.size && --search->looks_left >= 0;) {
        const char *word = (const char *)words.bytes + at;
        add_module(search, folder, word, extension);
        add_module(search, search->root, word, extension);
        at += strlen(word) + 1;
    }
    buffer_free(&words);
    free(folder);
}

static char *resolve(const char *folder, const char *word)
{
    const char *home = getenv("HOME");
    if (home && strncmp(word, "~/", 2) == 0)
        return xformat("%s%s", home, word + 1);
    return word[0] == '/' ? xstrdup(word) : xformat("%s/%s", folder, word);
}

static void add_argument(struct search *search, const char *folder, const char *word,
                         bool is_python_module)
{
    char *path = resolve(folder, word);
    char *root = is_python_module ? xstrdup(folder) : folder_of(path);
    search->root = root;
    if (is_python_module)
        add_module(search, folder, word, ".py");
    else if (may_be_own_folder(word))
        add_programs_under(search, path, 0);
    else
        add_if_program(search, path);
    search->root = NULL;
    free(root);
    free(path);
}

/* Follows `cd`, and looks inside quoted commands, as in: sh -c 'cd ann && python3 bot.py' */
static void add_command(struct search *search, const char *command, const char *start_folder)
{
    char *folder = xstrdup(start_folder);
    struct buffer word = {0};
    bool after_cd = false;
    bool after_m = false;
    for (const char *rest = command; shell_word_next(&rest, &word);) {
        const char *text = buffer_text(&word);
        if (after_cd) {
            char *outer = folder;
            folder = resolve(outer, text);
            free(outer);
        } else {
            add_argument(search, folder, text, after_m);
            if (strchr(text, ' ') && word.size < strlen(command))
                add_command(search, text, folder);
        }
        after_cd = strcmp(text, "cd") == 0;
        after_m = strcmp(text, "-m") == 0;
    }
    buffer_free(&word);
    free(folder);
}

static void add_spec(struct search *search, const struct entrant *entrant)
{
    struct bot_spec spec = entrant_spec(entrant);
    const char *version = spec.kind == BOT_BUILT_IN ? spec.config.type->version : entrant->version;
    search->fingerprint = fingerprint_add_text(search->fingerprint, spec.text);
    search->fingerprint = fingerprint_add_text(search->fingerprint, version);
    if (spec.kind == BOT_PROGRAM)
        add_command(search, spec.target, ".");
}

uint64_t fingerprint_of(const struct entrant *entrant)
{
    struct search search = {FINGERPRINT_START, FINGERPRINT_FILES_MAX};
    if (entrant->submission)
        add_programs_under(&search, entrant->submission, 0);
    else
        add_spec(&search, entrant);
    buffer_free(&search.seen);
    return search.fingerprint;
}
