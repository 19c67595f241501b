/* Where a server is, as people write it. */
#pragma once

#include "common/base/error.h"

enum {
    DEFAULT_PORT = 7345,
    HOST_SIZE = 256,
    ADDRESS_TEXT_SIZE = HOST_SIZE + 8,
};

struct address {
    char host[HOST_SIZE]; /* a name, or an IPv4 or IPv6 address without brackets */
    int port;
};

/* Reads HOST, HOST:PORT, a bare IPv6 address, [IPV6] or [IPV6]:PORT. */
bool address_parse(struct address *address, const char *text, int default_port,
                   struct error *error);

/* HOST:PORT, with brackets around an IPv6 address. */
void address_format(char text[ADDRESS_TEXT_SIZE], const struct address *address);
