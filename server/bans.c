#include "server/bans.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <strings.h>

#include "common/base/alloc.h"
#include "common/os/file.h"

enum {
    IPV4_AT = 12, /* within an IPv6 address that maps one */
    NETWORK_BYTES = 8,
    BANS_PER_BLOCK = 256,
    FILE_BYTES_MAX = BANS_MAX * (ORIGIN_SIZE + NAME_SIZE + 1),
};

static const char header[] = "hopsnake bans 1";

static void origin_of_ipv6(char origin[ORIGIN_SIZE], struct in6_addr address)
{
    char network[INET6_ADDRSTRLEN];
    if (IN6_IS_ADDR_V4MAPPED(&address)) {
        inet_ntop(AF_INET, &address.s6_addr[IPV4_AT], origin, ORIGIN_SIZE);
    } else if (IN6_IS_ADDR_LOOPBACK(&address) || IN6_IS_ADDR_LINKLOCAL(&address)) {
        inet_ntop(AF_INET6, &address, origin, ORIGIN_SIZE);
    } else {
        memset(&address.s6_addr[NETWORK_BYTES], 0, sizeof address - NETWORK_BYTES);
        snprintf(origin, ORIGIN_SIZE, "%s/64",
                 inet_ntop(AF_INET6, &address, network, sizeof network));
    }
}

void origin_of_peer(char origin[ORIGIN_SIZE], const struct sockaddr *peer)
{
    if (peer->sa_family == AF_INET6)
        origin_of_ipv6(origin, ((const struct sockaddr_in6 *)peer)->sin6_addr);
    else
        inet_ntop(AF_INET, &((const struct sockaddr_in *)peer)->sin_addr, origin, ORIGIN_SIZE);
}

bool origin_parse(char origin[ORIGIN_SIZE], const char *text)
{
    struct in_addr ipv4;
    if (inet_pton(AF_INET, text, &ipv4) == 1)
        return inet_ntop(AF_INET, &ipv4, origin, ORIGIN_SIZE) != NULL;

    char address[ORIGIN_SIZE];
    int length = (int)strcspn(text, "/");
    snprintf(address, sizeof address, "%.*s", length, text);
    struct in6_addr ipv6;
    if (inet_pton(AF_INET6, address, &ipv6) != 1 ||
        (text[length] && strcmp(text + length, "/64") != 0))
        return false;
    origin_of_ipv6(origin, ipv6);
    return true;
}

static bool append(struct bans *bans, const char *origin, const char *note, struct error *error)
{
    if (bans->count == BANS_MAX)
        return error_input(error, "the list is at its limit of %d bans; lift some", BANS_MAX);
    if (bans->count % BANS_PER_BLOCK == 0)
        bans->list =
            xrealloc(bans->list, (size_t)(bans->count + BANS_PER_BLOCK) * sizeof *bans->list);
    struct ban *ban = &bans->list[bans->count++];
    snprintf(ban->origin, sizeof ban->origin, "%s", origin);
    text_name(ban->note, note, "");
    return true;
}

static bool parse(struct bans *bans, char *text, struct error *error)
{
    for (int number = 1; text; number++) {
        char line[ORIGIN_SIZE + NAME_SIZE];
        text_clean(line, sizeof line, strsep(&text, "\n"), sizeof line);
        char *note = line + strspn(line, " ");
        if (*note == '\0' || *note == '#' || strcmp(note, header) == 0)
            continue;
        char origin[ORIGIN_SIZE];
        const char *address = strsep(&note, " ");
        if (!origin_parse(origin, address))
            return error_input(error, "%s:%d: '%s' is not an IP address; mend or delete that line",
                               bans->path, number, address);
        if (!append(bans, origin, note ? note : "", error))
            return false;
    }
    return true;
}

static bool reload(struct bans *bans, struct error *error)
{
    if (!bans->path)
        return true;
    struct bans fresh = {.path = bans->path};
    struct buffer text = {0};
    bool loaded =
        !file_exists(bans->path) || (file_read(bans->path, FILE_BYTES_MAX, &text, error) &&
                                     parse(&fresh, buffer_text(&text), error));
    buffer_free(&text);
    if (!loaded) {
        free(fresh.list);
        return false;
    }
    free(bans->list);
    bans->list = fresh.list;
    bans->count = fresh.count;
    return true;
}

static bool save(const struct bans *bans, struct error *error)
{
    if (!bans->path)
        return true;
    struct buffer text = {0};
    buffer_printf(&text, "%s\n", header);
    for (int i = 0; i < bans->count; i++)
        buffer_printf(&text, "%s %s\n", bans->list[i].origin, bans->list[i].note);
    bool saved = file_replace(bans->path, text.bytes, text.size, 0600, error);
    buffer_free(&text);
    return saved;
}

bool bans_load(struct bans *bans, const char *path, struct error *error)
{
    bans->path = xstrdup(path);
    return reload(bans, error);
}

void bans_free(struct bans *bans)
{
    free(bans->path);
    free(bans->list);
    *bans = (struct bans){0};
}

bool bans_contain(const struct bans *bans, const char *origin)
{
    for (int i = 0; i < bans->count; i++)
        if (strcmp(bans->list[i].origin, origin) == 0)
            return true;
    return false;
}

/* Each change starts from the file, which another server of this user's may have added to. */
bool bans_add(struct bans *bans, const char *origin, const char *note, struct error *error)
{
    return reload(bans, error) &&
           (bans_contain(bans, origin) || (append(bans, origin, note, error) && save(bans, error)));
}

bool bans_remove(struct bans *bans, const char *origin_or_note, struct error *error)
{
    if (!reload(bans, error))
        return false;
    char origin[ORIGIN_SIZE] = "";
    origin_parse(origin, origin_or_note);
    int kept = 0;
    for (int i = 0; i < bans->count; i++) {
        const struct ban *ban = &bans->list[i];
        if (strcmp(ban->origin, origin) != 0 && strcasecmp(ban->note, origin_or_note) != 0)
            bans->list[kept++] = *ban;
    }
    if (kept == bans->count)
        return error_input(error, "'%s' is not banned; 'bans' lists who is", origin_or_note);
    bans->count = kept;
    return save(bans, error);
}
