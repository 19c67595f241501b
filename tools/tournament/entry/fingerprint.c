#include "tools/tournament/entry/fingerprint.h"

#include <stdio.h>

#include "common/base/alloc.h"
#include "tools/tournament/entry/folder.h"
#include "tools/tournament/entry/language.h"
#include "tools/tournament/shell_word.h"

/* FNV-1a */
uint64_t fingerprint_add(uint64_t fingerprint, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        fingerprint = (fingerprint ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3U;
    return fingerprint;
}

static uint64_t add_text(uint64_t fingerprint, const char *text)
{
    return fingerprint_add(fingerprint, text, strlen(text) + 1);
}

static uint64_t add_if_program(uint64_t fingerprint, const char *path)
{
    FILE *file = language_is_program(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return fingerprint;
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        fingerprint = fingerprint_add(fingerprint, block, size);
    fclose(file);
    return fingerprint;
}

static uint64_t add_submission(uint64_t fingerprint, const char *path, int depth, int *files_left)
{
    if (!folder_exists(path) || depth > FINGERPRINT_DEPTH_MAX)
        return add_if_program(fingerprint, path);
    struct folder folder;
    folder_list(&folder, path, &(struct error){0});
    for (int i = 0; i < folder.count && --*files_left >= 0; i++)
        fingerprint = add_submission(fingerprint, folder.paths[i], depth + 1, files_left);
    folder_free(&folder);
    return fingerprint;
}

static char *resolve(const char *folder, const char *word)
{
    const char *home = getenv("HOME");
    if (home && strncmp(word, "~/", 2) == 0)
        return xformat("%s%s", home, word + 1);
    return word[0] == '/' ? xstrdup(word) : xformat("%s/%s", folder, word);
}

/* Follows `cd`, and looks inside quoted commands, as in: sh -c 'cd ann && python3 bot.py' */
static uint64_t add_command(uint64_t fingerprint, const char *command, const char *start_folder)
{
    char *folder = xstrdup(start_folder);
    struct buffer word = {0};
    bool after_cd = false;
    for (const char *rest = command; shell_word_next(&rest, &word);) {
        const char *text = buffer_text(&word);
        char *path = resolve(folder, text);
        fingerprint = add_if_program(fingerprint, path);
        if (strchr(text, ' ') && word.size < strlen(command))
            fingerprint = add_command(fingerprint, text, folder);
        free(after_cd ? folder : path);
        folder = after_cd ? path : folder;
        after_cd = strcmp(text, "cd") == 0;
    }
    buffer_free(&word);
    free(folder);
    return fingerprint;
}

uint64_t fingerprint_of(const struct entrant *entrant)
{
    const uint64_t start = 0xcbf29ce484222325U;
    if (entrant->submission)
        return add_submission(start, entrant->submission, 0, &(int){FINGERPRINT_FILES_MAX});
    struct bot_spec spec = entrant_spec(entrant);
    uint64_t fingerprint = add_text(start, spec.text);
    if (spec.kind == BOT_PROGRAM)
        return add_command(fingerprint, spec.target, ".");
    return spec.kind == BOT_BUILT_IN ? add_text(fingerprint, HOPSNAKE_VERSION) : fingerprint;
}
