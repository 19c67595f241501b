#include "server/guest.h"

#include <stdio.h>

#include "common/base/alloc.h"
#include "server/reception.h"
#include "server/room/audience.h"
#include "server/room/seating.h"
#include "server/room/steering.h"

/* Requests past their limit are ignored, so that a stuck key or a paste costs nobody their game.
 * Only a flood far beyond that ends the link. */
static const struct rate_limit request_limit = {US_PER_SECOND / 100, 200};
static const struct rate_limit frame_limit = {US_PER_SECOND / 1000, 20000};
static const struct rate_limit chat_limit = {2 * US_PER_SECOND, 5};

void guest_notify(struct guest *guest, const char *text)
{
    struct message message = {MESSAGE_CHAT};
    text_clean(message.chat.text, CHAT_SIZE, text, CHAT_COLUMNS_MAX);
    if (!guest->away_since_us)
        message_send(guest->link, &message);
}

void guest_hang_up(struct guest *guest, enum goodbye_reason reason, const char *text)
{
    if (!guest->link)
        return;
    struct message message = {MESSAGE_GOODBYE, .goodbye.reason = reason};
    text_clean(message.goodbye.text, CHAT_SIZE, text, CHAT_SIZE);
    message_send(guest->link, &message);
    link_close(guest->link);
    guest->link = NULL;
}

void guest_free(struct guest *guest)
{
    if (guest->link)
        link_close(guest->link);
    seating_release(guest);
    list_remove(&guest->node);
    free(guest);
}

void guest_leave(struct guest *guest, const char *how)
{
    list_remove(&guest->node);
    if (guest->room)
        audience_announce(guest->room, "%s %s", guest->name, how);
    guest_free(guest);
}

void guest_dismiss(struct guest *guest, enum goodbye_reason reason, const char *text)
{
    if (!guest->room)
        server_log_refusal(guest->server, guest->origin, text);
    else if (reason != GOODBYE_CLOSING)
        platform_log(guest->server->platform, "%s: sent %s away: %s", guest->room->name,
                     guest->name, text);
    guest_hang_up(guest, reason, text);
    guest_free(guest);
}

static void throw_out(struct guest *guest, enum goodbye_reason reason)
{
    struct room *room = guest->room;
    guest_dismiss(guest, reason,
                  reason == GOODBYE_FLOODING ? "this client sent far too much"
                                             : "this client sent something that makes no sense");
    if (room)
        room_review(room);
}

static void say(struct guest *guest, const char *text, uint64_t now_us)
{
    if (text[strspn(text, " ")] == '\0')
        return;
    if (rate_allows(&guest->chats, chat_limit, now_us))
        audience_chat(guest->room, guest->name, text);
    else
        guest_notify(guest, "Not sent: you are chatting too fast.");
}

/* Returns whether the room needs a review, which the most frequent requests are spared. */
static bool obey(struct guest *guest, const struct message *message, uint64_t now_us)
{
    if (message->type == MESSAGE_PING)
        return audience_answer_ping(guest, &message->ping, now_us);
    if (message->type == MESSAGE_RESYNC) {
        guest->behind = true;
        return rate_allows(&guest->requests, request_limit, now_us);
    }
    if (!rate_allows(&guest->requests, request_limit, now_us))
        return false;
    guest->idle_seconds = 0;
    if (message->type != MESSAGE_SAY)
        return steering_obey(guest, message);
    say(guest, message->chat.text, now_us);
    return false;
}

static void on_frame(void *context, struct frame frame)
{
    struct guest *guest = context;
    struct room *room = guest->room;
    uint64_t now_us = server_now_us(guest->server);
    struct message message;
    if (guest_is_remote(guest) && !rate_allows(&guest->frames, frame_limit, now_us)) {
        throw_out(guest, GOODBYE_FLOODING);
    } else if (frame.type >= MESSAGE_GOODBYE || !message_decode(frame, &message)) {
        throw_out(guest, GOODBYE_NONSENSE);
    } else if (message.type == MESSAGE_BYE) {
        guest_leave(guest, "left");
        if (room)
            room_review(room);
    } else if (message.type == MESSAGE_HELLO) {
        if (!room)
            reception_greet(guest, &message.hello);
    } else if (room && obey(guest, &message, now_us)) {
        room_review(room);
    }
}

static void on_end(void *context, enum link_end end)
{
    struct guest *guest = context;
    struct room *room = guest->room;
    if (end == LINK_GARBAGE) {
        throw_out(guest, GOODBYE_NONSENSE);
        return;
    }
    if (guest->slot != NO_SNAKE && guest_is_remote(guest) && room->phase != PHASE_LOBBY) {
        link_close(guest->link);
        guest->link = NULL;
        guest->away_since_us = server_now_us(guest->server);
        audience_announce(room, "%s lost the connection", guest->name);
    } else {
        guest_leave(guest, "left");
    }
    if (room)
        room_review(room);
}

void guest_take_link(struct guest *guest, struct link *link)
{
    static const struct link_handler handler = {on_frame, on_end};
    link_set_handler(link, &handler, guest);
    link->frame_bytes_max = REQUEST_BYTES_MAX;
    guest->link = link;
    guest->behind = true;
    guest->away_since_us = 0;
    guest->acked_bytes = 0;
    guest->reading_us = server_now_us(guest->server);
}

void guest_open(struct server *server, struct link *link, const char *origin)
{
    struct guest *guest = xcalloc(1, sizeof *guest);
    guest->server = server;
    guest->slot = NO_SNAKE;
    guest->arrived_us = server_now_us(server);
    snprintf(guest->origin, sizeof guest->origin, "%s", origin);
    guest_take_link(guest, link);
    list_append(&server->arrivals, &guest->node);
}
