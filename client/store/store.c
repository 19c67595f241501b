#include "client/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <strings.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/base/text.h"
#include "common/os/file.h"

enum {
    PRIVATE_MODE = 0600 /* recent servers come with their join codes */
};

static const char version_key[] = "version";
static const char blanks[] = " \t";

static char *trimmed(char *text)
{
    text += strspn(text, blanks);
    for (size_t size = strlen(text); size > 0 && strchr(" \t\r", text[size - 1]); size--)
        text[size - 1] = '\0';
    return text;
}

static void append_line(struct store *store, const char *key, const char *value, int number)
{
    bool is_full = (store->count & (store->count - 1)) == 0;
    if (is_full)
        store->lines = xrealloc(store->lines, max_int(1, 2 * store->count) * sizeof *store->lines);
    store->lines[store->count++] =
        (struct store_line){xstrdup(key), value ? xstrdup(value) : NULL, number};
}

static void read_line(struct store *store, char *line, int number)
{
    char *equals = line[0] == '#' ? NULL : strchr(line, '=');
    if (equals)
        *equals = '\0';
    if (equals || line[0])
        append_line(store, trimmed(line), equals ? trimmed(equals + 1) : NULL, number);
}

static void read_lines(struct store *store, struct buffer *contents)
{
    for (size_t i = 0; i < contents->size; i++)
        if (contents->bytes[i] == '\0')
            contents->bytes[i] = ' ';
    char *rest = buffer_text(contents);
    rest += text_bom_size(rest, contents->size);
    for (int number = 1; rest; number++)
        read_line(store, trimmed(strsep(&rest, "\n")), number);
}

static bool take_version(struct store *store, struct error *error)
{
    const char *version = store_get(store, version_key);
    if (version && strtol(version, NULL, 10) > STORE_VERSION)
        return error_input(error, "%s is from a newer hopsnake; upgrade, or move the file away",
                           store->path);
    store_remove(store, version_key);
    return true;
}

/* The lock is a file apart, since saving replaces the store's own. */
static bool lock(struct store *store, struct error *error)
{
    char *path = xformat("%s.lock", store->path);
    store->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_MODE);
    bool locked = store->lock >= 0 && flock(store->lock, LOCK_EX) == 0;
    if (!locked)
        error_failure(error, "cannot lock %s: %s", path, strerror(errno));
    free(path);
    return locked;
}

bool store_open(struct store *store, const char *name, enum store_access access,
                struct error *error)
{
    *store = (struct store){.path = file_state_path(name, error), .lock = -1};
    if (!store->path || (access == STORE_WRITE && !lock(store, error)))
        return false;
    if (!file_exists(store->path))
        return true;
    struct buffer contents = {0};
    bool was_read = file_read(store->path, STORE_BYTES_MAX, &contents, error);
    if (was_read)
        read_lines(store, &contents);
    buffer_free(&contents);
    return was_read && take_version(store, error);
}

static void free_line(struct store_line *line)
{
    free(line->key);
    free(line->value);
}

void store_close(struct store *store)
{
    for (int i = 0; i < store->count; i++)
        free_line(&store->lines[i]);
    free(store->lines);
    free(store->path);
    if (store->lock >= 0)
        close(store->lock);
}

static bool has_key(const struct store_line *line, const char *key)
{
    return line->value && strcasecmp(line->key, key) == 0;
}

const char *store_get(const struct store *store, const char *key)
{
    for (int i = store->count - 1; i >= 0; i--)
        if (has_key(&store->lines[i], key))
            return store->lines[i].value;
    return NULL;
}

void store_remove(struct store *store, const char *key)
{
    int kept = 0;
    for (int i = 0; i < store->count; i++) {
        if (has_key(&store->lines[i], key))
            free_line(&store->lines[i]);
        else
            store->lines[kept++] = store->lines[i];
    }
    store->count = kept;
}

void store_set(struct store *store, const char *key, const char *value)
{
    assert(!strpbrk(key, "=\n") && !strchr(value, '\n'));
    store_remove(store, key);
    append_line(store, key, value, 0);
}

bool store_save(const struct store *store, struct error *error)
{
    assert(store->lock >= 0);
    struct buffer text = {0};
    buffer_printf(&text, "%s = %d\n", version_key, STORE_VERSION);
    for (int i = 0; i < store->count; i++) {
        const struct store_line *line = &store->lines[i];
        if (line->value)
            buffer_printf(&text, "%s = %s\n", line->key, line->value);
        else
            buffer_printf(&text, "%s\n", line->key);
    }
    bool saved = text.size <= STORE_BYTES_MAX
                     ? file_replace(store->path, text.bytes, text.size, PRIVATE_MODE, error)
                     : error_failure(error, "%s is full; delete some of its lines", store->path);
    buffer_free(&text);
    return saved;
}
