#include "server/room/audience.h"

#include <stdio.h>

#include "common/wire/keyframe.h"
#include "server/room/seating.h"

enum {
    BACKLOG_BYTES_MAX = 64 * 1024, /* beyond one keyframe */
    KEPT_OUT_BYTES_MAX = 4096,
};

static const struct rate_limit keyframe_limit = {2 * US_PER_SECOND, 4};

static int flag_if(bool condition, int flag)
{
    return condition ? flag : 0;
}

static struct player describe_player(const struct room *room, int id)
{
    const struct slot *slot = &room->slots[id];
    struct player player = {
        .kind = slot->guest  ? PLAYER_PERSON
                : slot->spec ? PLAYER_BOT
                             : PLAYER_NONE,
        .flags = flag_if(snake_set_has(room->ready, id), PLAYER_READY) |
                 flag_if(snake_set_has(room->autopilot, id), PLAYER_AUTOPILOT) |
                 flag_if(snake_set_has(room->away, id), PLAYER_AWAY) |
                 flag_if(snake_set_has(room->waiting, id), PLAYER_WAITING) |
                 flag_if(snake_set_has(room->assisted, id), PLAYER_ASSISTED),
        .rounds_won = slot->rounds_won,
    };
    snprintf(player.name, sizeof player.name, "%s", seating_name(room, id));
    return player;
}

static uint64_t phase_deadline_us(const struct room *room)
{
    return room->phase == PHASE_PLAYING ? NEVER : room->deadline_us;
}

static int phase_left_ms(const struct room *room)
{
    uint64_t deadline_us = phase_deadline_us(room);
    uint64_t now_us = room->paused_since_us ? room->paused_since_us : server_now_us(room->server);
    if (deadline_us == NEVER)
        return 0;
    return deadline_us > now_us ? (int)((deadline_us - now_us + US_PER_MS - 1) / US_PER_MS) : 1;
}

static void encode_roster(struct buffer *out, const struct room *room, int left_ms)
{
    const struct setup *setup = &room->game->setup;
    struct roster roster = {
        .phase = room->phase,
        .flags = flag_if(room->paused_since_us, ROSTER_PAUSED) |
                 flag_if(room->fast_forward, ROSTER_FAST_FORWARD) |
                 flag_if(room->awaiting_turn, ROSTER_AWAITING_TURN) |
                 flag_if(room->plan->no_autopilot, ROSTER_NO_AUTOPILOT) |
                 flag_if(room->fill_promised, ROSTER_FILL_PROMISED),
        .phase_left_ms = left_ms,
        .tick_us = (int)room->tick_us,
        .round = max_int(room->round, 1),
        .rounds_to_win = setup->rounds_to_win,
        .teams = setup->teams,
        .watchers = room->guests.count - snake_set_count(room->people),
        .slots = room->slot_count,
    };
    snprintf(roster.map, sizeof roster.map, "%s", room_map_name(room));
    for (int id = 0; id < room->slot_count; id++)
        roster.players[id] = describe_player(room, id);
    roster_encode(out, &roster);
}

/* Rosters are compared with the deadline in place of the time left, which never stops changing. */
void audience_update_roster(struct room *room)
{
    struct buffer now = {0};
    encode_roster(&now, room, 0);
    put_varint(&now, phase_deadline_us(room));
    struct buffer *told = &room->told_roster;
    if (now.size != told->size || memcmp(now.bytes, told->bytes, now.size) != 0)
        encode_roster(&room->out, room, phase_left_ms(room));
    buffer_free(told);
    *told = now;
}

static void record(struct room *room)
{
    if (room->recording && room->out.size > room->out_recorded)
        recording_append(room->recording, room->out.bytes + room->out_recorded,
                         room->out.size - room->out_recorded);
    room->out_recorded = room->out.size;
}

static void encode_keyframe(struct buffer *out, struct room *room)
{
    size_t begin = out->size;
    keyframe_encode(out, &room->match.world);
    room->keyframe_bytes = out->size - begin;
}

void audience_show_round(struct room *room)
{
    room->told_roster.size = 0; /* a new recording needs it, changed or not */
    audience_update_roster(room);
    record(room);
    if (room->recording)
        recording_begin_round(room->recording, room->match.seed, room->match.spawner.maze);
    encode_keyframe(&room->out, room);
}

static void tell_slot(struct guest *guest)
{
    guest->told_slot = guest->slot;
    message_send(guest->link, &(struct message){MESSAGE_SEAT, .snake = guest->slot});
}

static void catch_up(struct guest *guest)
{
    struct room *room = guest->room;
    if (guest_is_remote(guest) &&
        !rate_allows(&guest->keyframes, keyframe_limit, server_now_us(room->server)))
        return;
    tell_slot(guest);
    struct buffer out = {0};
    encode_roster(&out, room, phase_left_ms(room));
    if (room->phase != PHASE_LOBBY)
        encode_keyframe(&out, room);
    link_send(guest->link, out.bytes, out.size);
    buffer_free(&out);
    guest->behind = false;
}

/* Whether more may be sent. A guest whose link is clogged stalls here. */
static bool is_reading(struct guest *guest)
{
    if (!guest->away_since_us && guest_is_remote(guest) &&
        link_backlog(guest->link) > guest->room->keyframe_bytes + BACKLOG_BYTES_MAX)
        guest->away_since_us = server_now_us(guest->server);
    return !guest->away_since_us;
}

void audience_flush(struct room *room)
{
    FOR_EACH_NODE (node, &room->guests) {
        struct guest *guest = guest_at(node);
        if (!is_reading(guest))
            continue;
        if (guest->behind) {
            catch_up(guest);
            continue;
        }
        if (guest->told_slot != guest->slot)
            tell_slot(guest);
        link_send(guest->link, room->out.bytes, room->out.size);
    }
    record(room);
    room->out.size = room->out_recorded = 0;
    if (room->out.capacity > KEPT_OUT_BYTES_MAX)
        buffer_free(&room->out);
}

bool audience_answer_ping(struct guest *guest, const struct ping *ping, uint64_t now_us)
{
    bool wakes = guest->away_since_us && link_backlog(guest->link) == 0;
    bool reads = ping->received_bytes > guest->acked_bytes &&
                 ping->received_bytes <= guest->link->sent_bytes;
    if (reads)
        guest->acked_bytes = ping->received_bytes;
    if (reads || wakes)
        guest->reading_us = now_us;
    if (wakes) {
        guest->away_since_us = 0;
        guest->behind = true;
    }
    if (is_reading(guest))
        message_send(guest->link, &(struct message){MESSAGE_PONG, .ping.stamp = ping->stamp});
    return wakes;
}

static void send_to_all(struct room *room, const char *name, const char *text)
{
    struct message message = {MESSAGE_CHAT};
    snprintf(message.chat.name, NAME_SIZE, "%s", name);
    text_clean(message.chat.text, CHAT_SIZE, text, CHAT_COLUMNS_MAX);
    FOR_EACH_NODE (node, &room->guests)
        if (is_reading(guest_at(node)))
            message_send(guest_at(node)->link, &message);
}

void audience_chat(struct room *room, const char *name, const char *text)
{
    platform_log(room->server->platform, "%s: <%s> %s", room->name, name, text);
    send_to_all(room, name, text);
}

PRINTF_LIKE(3, 0)
static void tell(struct room *room, bool logged, const char *format, va_list arguments)
{
    char text[CHAT_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    if (logged)
        platform_log(room->server->platform, "%s: %s", room->name, text);
    if (!room->server->settings.local)
        send_to_all(room, "", text);
}

void audience_notice(struct room *room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(room, false, format, arguments);
    va_end(arguments);
}

void audience_announce(struct room *room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(room, true, format, arguments);
    va_end(arguments);
}

void audience_start_recording(struct room *room)
{
    record(room);
    if (room->server->recorder)
        room->recording = recording_open(room->server->recorder, room->name);
}

/* A match in which no turn was played is not worth a file. */
void audience_stop_recording(struct room *room)
{
    record(room);
    if (room->recording)
        recording_close(room->recording, room->round > 1 || room->match.world.tick > 0);
    room->recording = NULL;
}

void audience_free(struct room *room)
{
    buffer_free(&room->out);
    buffer_free(&room->told_roster);
    room->out_recorded = 0;
}
