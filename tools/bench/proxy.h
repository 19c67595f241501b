/* A bad network on loopback: a TCP proxy, on a thread of its own, that delays what it carries. */
#pragma once

#include "common/base/error.h"

struct proxy_options {
    int server_port;
    int delay_ms;  /* each way */
    int jitter_ms; /* each piece is early or late by up to this, but keeps its order */
};

struct proxy;

struct proxy *proxy_start(struct proxy_options options, struct error *error);
int proxy_port(const struct proxy *proxy);

/* While it is down, it drops every connection, old or new. */
void proxy_set_down(struct proxy *proxy, bool down);

void proxy_stop(struct proxy *proxy);
