/* The floor that the real server's CPU time is compared to: plain libuv with no TLS and no game. It
 * writes to each room of clients every tick, reads what they send and answers their pings. */
#pragma once

#include <uv.h>

enum {
    ROOM_PLAYERS = 8,
    ROOM_TICK_MS = 50,
    BARE_PING = 'p',         /* the first byte of a message that is answered */
    BARE_MESSAGE_BYTES = 30, /* a turn, ping or pong in a TLS record */
};

/* Serves on loopback until the process ends. Returns the port, or 0. */
int bare_server_start(uv_loop_t *loop, int tick_bytes);
