/* A real client session over TLS to a port on this machine, without a screen. All remotes share
 * libuv's default loop, which runs only during the waits. */
#pragma once

#include <uv.h>

#include "client/session/session.h"
#include "common/net/address.h"

struct remote {
    struct session session;
    struct address address;
    const char *code;
    uv_timer_t beat;
    long turns;
    struct buffer heard; /* the chat, as "NAME: TEXT" lines */
};

/* Only dials. The address is HOST:PORT, and the code must outlive the remote. */
struct remote *remote_dial(const char *address, const char *code, const char *name,
                           const char *room);

/* Dials 127.0.0.1, and waits until the session has joined or ended. */
struct remote *remote_join(int port, const char *code, const char *name, const char *room);

void remote_close(struct remote *remote);

/* Needs an open remote to wake the loop. Fails the test after a minute. */
#define remote_wait_until(condition)                                 \
    for (uint64_t end_ns = uv_hrtime() + 60000000000U; !(condition); \
         uv_run(uv_default_loop(), UV_RUN_ONCE))                     \
    require(uv_hrtime() < end_ns)

/* Presses Enter whenever that is needed, until the remote has seen this many more turns. */
void remote_play(struct remote *remote, int turns);
