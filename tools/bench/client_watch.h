/* A server on loopback in this process, and a watcher that knows what really happens in it. */
#pragma once

#include "common/wire/mirror.h"
#include "tools/cli/hosting.h"

/* Embed it, set `on_turn`, and zero the rest. */
struct watch {
    void (*on_turn)(struct watch *watch, const struct turn *turn);
    struct mirror mirror;
    struct hosting *hosting;
    struct link *link;
};

/* Adds the address to the options, which must last until watch_stop. The seed is 1 by default. */
bool watch_start(struct watch *watch, uv_loop_t *loop, struct options *options,
                 struct error *error);
void watch_stop(struct watch *watch);

int watch_port(const struct watch *watch);
