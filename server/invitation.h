/* The line that friends paste to join: an address that reaches this server, and its join code. The
 * code is kept in the user's state folder, so that an invitation survives a restart. */
#pragma once

#include <sys/socket.h>

#include "common/net/address.h"
#include "common/net/join_code.h"

struct invitation {
    struct address address;
    int port;                  /* the one listened on; an advertised address may name another */
    char code[JOIN_CODE_SIZE]; /* "" admits anyone */
    char line[ADDRESS_TEXT_SIZE + JOIN_CODE_SIZE + 32];
    char reach[256]; /* who can use that address, and what to do about it */
};

/* Takes the kept code, or makes and keeps one if there is none. */
bool invitation_recall_code(struct invitation *invitation, struct error *error);

/* Takes a code of the host's own, for this run alone. */
bool invitation_use_code(struct invitation *invitation, const char *code, struct error *error);

/* Takes and keeps this code, or a random one for NULL. On failure the old one stays. */
bool invitation_change_code(struct invitation *invitation, const char *code, struct error *error);

/* Works out the address for a server bound to `bound`, unless the host advertises one. */
bool invitation_locate(struct invitation *invitation, const struct sockaddr *bound,
                       const char *advertised, struct error *error);
