/* Where connections come from, and the origins that the host has banned.
 *
 * An origin is an IPv4 address, or the /64 network of an IPv6 one, since that is what one household
 * is given. The list is a text file: a version line, then an origin and a note on each line. */
#pragma once

#include <sys/socket.h>

#include "common/base/error.h"
#include "common/base/text.h"

enum {
    ORIGIN_SIZE = 52,
    BANS_MAX = 10000
};

void origin_of_peer(char origin[ORIGIN_SIZE], const struct sockaddr *peer);

/* From an address or an origin as text. */
bool origin_parse(char origin[ORIGIN_SIZE], const char *text);

/* Zeroed, it is empty and kept nowhere. */
struct bans {
    char *path;
    struct ban {
        char origin[ORIGIN_SIZE];
        char note[NAME_SIZE]; /* who it was */
    } * list;
    int count;
};

/* Reads the file if there is one, and keeps every change there. */
bool bans_load(struct bans *bans, const char *path, struct error *error);
void bans_free(struct bans *bans);

bool bans_contain(const struct bans *bans, const char *origin);
bool bans_add(struct bans *bans, const char *origin, const char *note, struct error *error);

/* Lifts the bans with this origin or note. */
bool bans_remove(struct bans *bans, const char *origin_or_note, struct error *error);
