/* The servers that the user joined last, with their codes, kept in the store `recent-servers`. */
#pragma once

#include "common/net/address.h"
#include "common/net/join_code.h"

enum {
    RECENT_SERVERS_MAX = 8 /* older ones are forgotten */
};

struct recent_server {
    char address[ADDRESS_TEXT_SIZE];
    char code[JOIN_CODE_SIZE]; /* empty for an open server */
};

struct recent_servers {
    struct recent_server servers[RECENT_SERVERS_MAX]; /* newest first */
    int count;
};

/* None, if the file cannot be read. */
void recent_servers_load(struct recent_servers *recent);

/* The code may be NULL. */
bool recent_servers_add(const char *address, const char *code, struct error *error);
bool recent_servers_forget(const char *address, struct error *error);
