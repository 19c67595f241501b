#include "common/net/link.h"

void link_send(struct link *link, const void *bytes, size_t size)
{
    if (link->ended || size == 0)
        return;
    link->sent_bytes += size;
    link->type->send(link, bytes, size);
}

size_t link_backlog(const struct link *link)
{
    return link->type->backlog(link);
}

void link_close(struct link *link)
{
    link->ended = true;
    link->type->close(link);
}

void link_receive(struct link *link, const uint8_t *bytes, size_t size)
{
    if (link->ended)
        return;
    link->received_bytes += size;
    struct buffer joined = link->partial;
    link->partial = (struct buffer){0};
    struct reader stream = reader_of(bytes, size);
    if (joined.size > 0) {
        buffer_append(&joined, bytes, size);
        stream = reader_of(joined.bytes, joined.size);
    }

    struct frame frame;
    while (!link->ended && frame_next(&stream, link->frame_bytes_max, &frame))
        link->handler->on_frame(link->context, frame);
    if (stream.failed)
        link_report_end(link, LINK_GARBAGE);
    if (!link->ended)
        buffer_append(&link->partial, stream.at, reader_left(&stream));
    buffer_free(&joined);
}

void link_report_end(struct link *link, enum link_end end)
{
    if (link->ended)
        return;
    link->ended = true;
    link->handler->on_end(link->context, end);
}
