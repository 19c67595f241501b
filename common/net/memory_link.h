/* Links within one thread, for local games and the simulation. Bytes that are sent wait until
 * whoever owns the net delivers them, so the owner decides how slow or broken the network is. */
#pragma once

#include "common/base/list.h"
#include "common/net/link.h"

/* Zeroed, it is ready. */
struct memory_net {
    struct list waiting;         /* the links that have something to receive */
    struct list quiet;           /* the others */
    void (*wake)(void *context); /* asks for memory_net_deliver soon; may be NULL */
    /* How many bytes memory_net_deliver may hand a link this time; NULL for all. */
    size_t (*allowance)(void *context, const struct link *link);
    void *context;
};

void memory_link_pair(struct memory_net *net, struct link **one, struct link **other);

/* Hands every link what is waiting for it now. Replies may wait for the next call. */
void memory_net_deliver(struct memory_net *net);

/* Hands one link at most this many of the bytes that wait for it. After the last byte from a peer
 * that has closed, the link ends. */
void memory_link_deliver(struct link *link, size_t bytes_max);

/* Loses all that is in flight or sent later. Both ends learn of it at their next delivery. */
void memory_link_cut(struct link *link);

/* Links that are still open stay their owners' to close, but receive nothing more. */
void memory_net_close(struct memory_net *net);
