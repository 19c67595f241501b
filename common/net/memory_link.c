#include "common/net/memory_link.h"

#include "common/base/alloc.h"

struct memory_link {
    struct link link;
    struct memory_net *net;   /* NULL once that is closed */
    struct memory_link *peer; /* NULL once that has closed, or the link is cut */
    struct buffer inbox;
    struct list_node node;
    bool delivering, closed;
};

static struct memory_link *memory_link_of(const struct link *link)
{
    return CONTAINER_OF(link, struct memory_link, link);
}

static void await_delivery(struct memory_link *end)
{
    struct memory_net *net = end->net;
    if (!net || end->node.list == &net->waiting)
        return;
    list_append(&net->waiting, &end->node);
    if (net->wake)
        net->wake(net->context);
}

static void part_from_peer(struct memory_link *end)
{
    if (!end->peer)
        return;
    end->peer->peer = NULL;
    await_delivery(end->peer);
    end->peer = NULL;
}

static void send_to_peer(struct link *link, const uint8_t *bytes, size_t size)
{
    struct memory_link *peer = memory_link_of(link)->peer;
    if (!peer)
        return;
    buffer_append(&peer->inbox, bytes, size);
    await_delivery(peer);
}

static size_t undelivered_bytes(const struct link *link)
{
    const struct memory_link *peer = memory_link_of(link)->peer;
    return peer ? peer->inbox.size : 0;
}

static void free_end(struct memory_link *end)
{
    list_remove(&end->node);
    buffer_free(&end->inbox);
    buffer_free(&end->link.partial);
    free(end);
}

static void close_end(struct link *link)
{
    struct memory_link *end = memory_link_of(link);
    part_from_peer(end);
    end->closed = true;
    if (!end->delivering)
        free_end(end);
}

static struct memory_link *open_end(struct memory_net *net)
{
    static const struct link_type type = {send_to_peer, undelivered_bytes, close_end};
    struct memory_link *end = xcalloc(1, sizeof *end);
    end->link = (struct link){.type = &type, .frame_bytes_max = FRAME_BYTES_MAX};
    end->net = net;
    list_append(&net->quiet, &end->node);
    return end;
}

void memory_link_pair(struct memory_net *net, struct link **one, struct link **other)
{
    struct memory_link *first = open_end(net);
    struct memory_link *second = open_end(net);
    first->peer = second;
    second->peer = first;
    *one = &first->link;
    *other = &second->link;
}

void memory_link_deliver(struct link *link, size_t bytes_max)
{
    struct memory_link *end = memory_link_of(link);
    if (end->node.list != &end->net->waiting)
        return;

    /* The bytes leave the inbox first, since a handler may cause more to arrive. */
    struct buffer taken = end->inbox;
    end->inbox = (struct buffer){0};
    if (taken.size > bytes_max) {
        buffer_append(&end->inbox, taken.bytes + bytes_max, taken.size - bytes_max);
        taken.size = bytes_max;
    }
    list_append(end->inbox.size > 0 ? &end->net->waiting : &end->net->quiet, &end->node);

    end->delivering = true;
    link_receive(link, taken.bytes, taken.size);
    if (!end->peer && end->inbox.size == 0)
        link_report_end(link, LINK_LOST);
    end->delivering = false;
    buffer_free(&taken);
    if (end->closed)
        free_end(end);
}

void memory_link_cut(struct link *link)
{
    struct memory_link *end = memory_link_of(link);
    if (end->peer)
        end->peer->inbox.size = 0;
    end->inbox.size = 0;
    part_from_peer(end);
    await_delivery(end);
}

void memory_net_deliver(struct memory_net *net)
{
    for (int left = net->waiting.count; left > 0 && net->waiting.first; left--) {
        struct memory_link *end = CONTAINER_OF(net->waiting.first, struct memory_link, node);
        size_t bytes = net->allowance ? net->allowance(net->context, &end->link) : SIZE_MAX;
        list_append(&net->waiting, &end->node);
        if (bytes > 0)
            memory_link_deliver(&end->link, bytes);
    }
}

static void disown_all(struct list *ends)
{
    FOR_EACH_NODE (node, ends) {
        CONTAINER_OF(node, struct memory_link, node)->net = NULL;
        list_remove(node);
    }
}

void memory_net_close(struct memory_net *net)
{
    disown_all(&net->waiting);
    disown_all(&net->quiet);
}
