/* Links over TCP on a libuv loop, under TLS 1.3 with the join code as the pre-shared key. */
#pragma once

#include <uv.h>

#include "common/net/address.h"
#include "common/net/link.h"

enum {
    DIAL_TIMEOUT_MS = 8000
};

/* Looks the host up, tries each of its addresses and shakes hands. A failure arrives through
 * `on_end`. The code is as the user typed it, or "" for a server that is open to all, so
 * LINK_WRONG_CODE after "" means that a code is needed. */
struct link *tls_link_dial(uv_loop_t *loop, const struct address *address, const char *code);
