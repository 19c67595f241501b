#include "server/reception.h"

#include <openssl/crypto.h>
#include <stdio.h>

#include "server/room/audience.h"

static const struct rate_limit browse_limit = {US_PER_SECOND / 2, 10};

struct census {
    int guests, neighbours;
    struct guest *token_holder;
};

static struct census take_census(const struct guest *arrival, const uint8_t *token)
{
    struct census census = {0};
    FOR_EACH_NODE (room, &arrival->server->rooms) {
        FOR_EACH_NODE (node, &room_at(room)->guests) {
            struct guest *guest = guest_at(node);
            census.guests++;
            census.neighbours += strcmp(guest->origin, arrival->origin) == 0;
            if (CRYPTO_memcmp(guest->token, token, TOKEN_BYTES) == 0)
                census.token_holder = guest;
        }
    }
    return census;
}

static void list_rooms(struct guest *arrival)
{
    if (link_backlog(arrival->link) > 0 ||
        !rate_allows(&arrival->requests, browse_limit, server_now_us(arrival->server))) {
        guest_dismiss(arrival, GOODBYE_FLOODING, "this client asked for the rooms too often");
        return;
    }
    struct buffer out = {0};
    FOR_EACH_NODE (node, &arrival->server->rooms)
        message_encode(&out, &(struct message){MESSAGE_ROOM, .room = room_summary(room_at(node))});
    message_encode(&out, &(struct message){MESSAGE_ROOMS_END});
    link_send(arrival->link, out.bytes, out.size);
    buffer_free(&out);
}

static void welcome(struct guest *guest)
{
    struct message message = {MESSAGE_WELCOME};
    memcpy(message.welcome.name, guest->name, NAME_SIZE);
    memcpy(message.welcome.room, guest->room->name, NAME_SIZE);
    memcpy(message.welcome.token, guest->token, TOKEN_BYTES);
    message_send(guest->link, &message);
    room_review(guest->room);
}

static void resume(struct guest *guest, struct guest *arrival)
{
    guest_hang_up(guest, GOODBYE_REPLACED, "you have joined again from somewhere else");
    guest->away_since_us = arrival->arrived_us; /* so that it hears nothing before WELCOME */
    audience_announce(guest->room, "%s is back", guest->name);
    guest_take_link(guest, arrival->link);
    guest->keyframes = arrival->keyframes;
    memcpy(guest->origin, arrival->origin, ORIGIN_SIZE);
    arrival->link = NULL;
    guest_free(arrival);
    welcome(guest);
}

static void enter(struct guest *guest, struct room *room, const struct hello *hello)
{
    struct server *server = guest->server;
    room_unique_name(room, guest->name, hello->name);
    server->platform->fill_secret(server->platform, guest->token, TOKEN_BYTES);
    guest->number = ++server->last_guest_number;
    guest->wants_seat = hello->intent == INTENT_PLAY;
    guest->reading_us = server_now_us(server);
    platform_log(server->platform, "%s: %s joined from %s", room->name, guest->name,
                 guest_is_remote(guest) ? guest->origin : "here");
    audience_notice(room, "%s joined", guest->name);
    guest->room = room;
    list_append(&room->guests, &guest->node);
    welcome(guest);
}

static void find_room(struct guest *arrival, const struct hello *hello)
{
    static const uint8_t no_token[TOKEN_BYTES];
    struct room *room = server_room_named(arrival->server, hello->room);
    /* The room that a player comes back to may have been an overflow, and gone by now. */
    if (!room && hello->room[0] && memcmp(hello->token, no_token, TOKEN_BYTES) == 0) {
        char text[CHAT_SIZE];
        snprintf(text, sizeof text, "this server has no room '%s'; join --rooms lists them",
                 hello->room);
        guest_dismiss(arrival, GOODBYE_NO_SUCH_ROOM, text);
        return;
    }
    if (!room)
        room = server_default_room(arrival->server, hello->intent == INTENT_PLAY);
    if (room && !room_is_packed(room))
        enter(arrival, room, hello);
    else
        guest_dismiss(arrival, GOODBYE_FULL,
                      "the room is full, even for watchers; try again later");
}

static void refuse_version(struct guest *arrival, int version)
{
    char text[CHAT_SIZE];
    snprintf(text, sizeof text,
             "the server runs another version, hopsnake %s (protocol %d, yours is %d); %s",
             HOPSNAKE_VERSION, PROTOCOL_VERSION, version,
             version < PROTOCOL_VERSION ? "update hopsnake" : "ask the host to update");
    guest_dismiss(arrival, GOODBYE_VERSION, text);
}

void reception_greet(struct guest *arrival, const struct hello *hello)
{
    const struct server *server = arrival->server;
    struct census census = take_census(arrival, hello->token);
    if (hello->version != PROTOCOL_VERSION)
        refuse_version(arrival, hello->version);
    else if (bans_contain(&server->bans, arrival->origin))
        guest_dismiss(arrival, GOODBYE_BANNED, "the host has banned your address");
    else if (hello->intent == INTENT_BROWSE)
        list_rooms(arrival);
    else if (census.token_holder)
        resume(census.token_holder, arrival);
    else if (census.guests >= server->settings.clients_max)
        guest_dismiss(arrival, GOODBYE_FULL, "the server is full; try again later");
    else if (guest_is_remote(arrival) && census.neighbours >= server->settings.per_address_max)
        guest_dismiss(arrival, GOODBYE_FULL,
                      "too many players share your address; the host can raise --max-per-address");
    else
        find_room(arrival, hello);
}
