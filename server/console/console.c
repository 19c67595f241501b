#include "server/console/console.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "common/base/alloc.h"
#include "common/base/suggest.h"
#include "server/room/audience.h"

struct order {
    const struct console *console;
    struct server *server;
    struct room *room; /* from "in ROOM", else NULL */
    const char *argument;
    struct buffer *reply;
};

static bool concerns(const struct order *order, const struct room *room)
{
    return !order->room || order->room == room;
}

static void put_name(struct buffer *reply, const char *name)
{
    buffer_printf(reply, "%s%*s", name, NAME_COLUMNS_MAX + 1 - text_columns(name), "");
}

static void put_room(struct buffer *reply, const struct room *room)
{
    static const char *const phases[PHASE_COUNT] = {"lobby", "countdown", "playing", "round over",
                                                    "podium"};
    struct room_summary summary = room_summary(room);
    put_name(reply, summary.name);
    buffer_printf(reply, "%s on %s, %d of %d seats, %d watching, %s\n", summary.rules, summary.map,
                  summary.people, summary.slots, summary.watchers,
                  room->tank ? phases[room->phase] : "asleep");
}

static bool show_status(const struct order *order, struct error *error)
{
    (void)error;
    const struct server *server = order->server;
    const struct server_stats *stats = &server->stats;
    int clients = 0;
    FOR_EACH_NODE (node, &server->rooms)
        clients += room_at(node)->guests.count;
    uint64_t minutes = (server_now_us(server) - server->started_us) / US_PER_SECOND / 60;
    buffer_printf(order->reply, "%s\n", order->console->invitation->line);
    buffer_printf(order->reply, "up %" PRIu64 " h %d min, %d of %d clients, %d of %d rooms\n",
                  minutes / 60, (int)(minutes % 60), clients, server->settings.clients_max,
                  server->rooms.count, server->settings.rooms_max);
    buffer_printf(order->reply,
                  "%" PRIu64 " ticks, %" PRIu64 " late, %" PRIu64 " bot moves missed\n",
                  stats->ticks, stats->late_ticks, stats->missed_bot_moves);
    FOR_EACH_NODE (node, &server->rooms)
        if (concerns(order, room_at(node)))
            put_room(order->reply, room_at(node));
    return true;
}

static void put_players(struct buffer *reply, const struct room *room)
{
    FOR_EACH_NODE (node, &room->guests) {
        const struct guest *guest = guest_at(node);
        const char *state = guest->slot == NO_SNAKE ? "watching" : "playing";
        buffer_printf(reply, "#%-6d", guest->number);
        put_name(reply, guest->name);
        put_name(reply, room->name);
        buffer_printf(reply, "%-9s%s\n", guest->away_since_us ? "away" : state,
                      guest_is_remote(guest) ? guest->origin : "here");
    }
    for (int id = 0; id < room->slot_count; id++) {
        const struct slot *slot = &room->slots[id];
        if (!slot->spec)
            continue;
        buffer_printf(reply, "%-7s", "bot");
        put_name(reply, slot->bot->name);
        put_name(reply, room->name);
        buffer_printf(reply, "%s\n", slot->spec == room->plan->filler ? "filler" : "playing");
    }
}

static bool show_players(const struct order *order, struct error *error)
{
    (void)error;
    size_t size = order->reply->size;
    FOR_EACH_NODE (node, &order->server->rooms)
        if (concerns(order, room_at(node)))
            put_players(order->reply, room_at(node));
    if (order->reply->size == size)
        buffer_append_text(order->reply, "nobody is here\n");
    return true;
}

/* A number comes before a name, which a player could choose to look like one. */
static struct guest *find_guest(const struct order *order, struct error *error)
{
    struct guest *found = NULL;
    int namesakes = 0;
    FOR_EACH_NODE (room, &order->server->rooms) {
        FOR_EACH_NODE (node, &room_at(room)->guests) {
            struct guest *guest = guest_at(node);
            char number[16];
            snprintf(number, sizeof number, "#%d", guest->number);
            if (strcmp(number, order->argument) == 0)
                return guest;
            if (concerns(order, guest->room) && strcasecmp(guest->name, order->argument) == 0) {
                found = guest;
                namesakes++;
            }
        }
    }
    if (namesakes == 0)
        error_input(error, "nobody here is called '%s'; 'players' lists them", order->argument);
    if (namesakes > 1)
        error_input(error, "%d players are called '%s'; give the #number that 'players' shows",
                    namesakes, order->argument);
    return namesakes == 1 ? found : NULL;
}

static bool kick(const struct order *order, struct error *error)
{
    struct guest *guest = find_guest(order, error);
    if (!guest)
        return false;
    struct room *room = guest->room;
    buffer_printf(order->reply, "kicked %s\n", guest->name);
    guest_dismiss(guest, GOODBYE_KICKED, "the host kicked you out");
    room_review(room);
    return true;
}

static void dismiss_origin(const struct order *order, const char *origin)
{
    FOR_EACH_NODE (room, &order->server->rooms) {
        FOR_EACH_NODE (node, &room_at(room)->guests) {
            struct guest *guest = guest_at(node);
            if (strcmp(guest->origin, origin) != 0)
                continue;
            buffer_printf(order->reply, "kicked %s\n", guest->name);
            guest_dismiss(guest, GOODBYE_BANNED, "the host has banned your address");
        }
        room_review(room_at(room));
    }
}

static bool ban(const struct order *order, struct error *error)
{
    char origin[ORIGIN_SIZE];
    const char *note = "";
    if (!origin_parse(origin, order->argument)) {
        const struct guest *guest = find_guest(order, error);
        if (!guest)
            return false;
        if (!guest_is_remote(guest))
            return error_input(error, "%s is the host, who cannot be banned", guest->name);
        memcpy(origin, guest->origin, sizeof origin);
        note = guest->name;
    }
    if (!bans_add(&order->server->bans, origin, note, error))
        return false;
    buffer_printf(order->reply, "banned %s\n", origin);
    dismiss_origin(order, origin);
    return true;
}

static bool unban(const struct order *order, struct error *error)
{
    if (!bans_remove(&order->server->bans, order->argument, error))
        return false;
    buffer_printf(order->reply, "unbanned %s\n", order->argument);
    return true;
}

static bool show_bans(const struct order *order, struct error *error)
{
    (void)error;
    const struct bans *bans = &order->server->bans;
    for (int i = 0; i < bans->count; i++)
        buffer_printf(order->reply, "%s %s\n", bans->list[i].origin, bans->list[i].note);
    if (bans->count == 0)
        buffer_append_text(order->reply, "nobody is banned\n");
    return true;
}

static bool change_plan(const struct order *order,
                        bool (*change)(struct plan *, const char *, struct error *),
                        const char *outcome, struct error *error)
{
    struct plan *plan = order->room ? order->room->plan : order->server->plans[0];
    if (!change(plan, order->argument, error))
        return false;
    FOR_EACH_NODE (node, &order->server->rooms)
        if (room_at(node)->plan == plan)
            room_review(room_at(node));
    buffer_printf(order->reply, "%s: %s %s\n", plan->name, outcome, order->argument);
    return true;
}

static bool add_bot(const struct order *order, struct error *error)
{
    return change_plan(order, plan_add_bot, "added", error);
}

static bool remove_bot(const struct order *order, struct error *error)
{
    return change_plan(order, plan_remove_bot, "removed", error);
}

static bool set_filler(const struct order *order, struct error *error)
{
    return change_plan(order, plan_set_filler, "empty seats now go to", error);
}

static bool set_map(const struct order *order, struct error *error)
{
    return change_plan(order, plan_set_map, "from the next round the map is", error);
}

static bool change_code(const struct order *order, struct error *error)
{
    struct invitation *invitation = order->console->invitation;
    if (!invitation_change_code(invitation, *order->argument ? order->argument : NULL, error))
        return false;
    listener_set_code(order->console->listener, invitation->code);
    buffer_printf(order->reply, "%s\n", invitation->line);
    return true;
}

static bool say(const struct order *order, struct error *error)
{
    (void)error;
    FOR_EACH_NODE (node, &order->server->rooms)
        if (concerns(order, room_at(node)))
            audience_notice(room_at(node), "The host says: %s", order->argument);
    return true;
}

static bool show_help(const struct order *order, struct error *error);

static const struct command {
    const char *name;
    const char *argument; /* "" for none; in brackets if it may be left out */
    const char *help;
    bool (*run)(const struct order *order, struct error *error);
    enum {
        UNLOGGED,
        LOGGED,
        LOGGED_BY_NAME /* its argument is a secret */
    } logging;
} commands[] = {
    {"status", "", "the invitation, the load and the rooms", show_status},
    {"players", "", "everyone here, with their number and address", show_players},
    {"kick", "NAME|#NUMBER", "disconnect a player", kick, LOGGED},
    {"ban", "NAME|#NUMBER|ADDRESS", "keep an address out, also after a restart", ban, LOGGED},
    {"unban", "NAME|ADDRESS", "lift a ban", unban, LOGGED},
    {"bans", "", "list the bans", show_bans},
    {"add", "SPEC", "add a bot that keeps its seat", add_bot, LOGGED},
    {"remove", "NAME", "remove such a bot", remove_bot, LOGGED},
    {"filler", "SPEC|none", "choose the bot for empty seats", set_filler, LOGGED},
    {"map", "NAME|FILE", "change the map from the next round", set_map, LOGGED},
    {"code", "[CODE]", "replace the join code; players stay", change_code, LOGGED_BY_NAME},
    {"say", "TEXT", "tell the players something", say, LOGGED},
    {"help", "", "show this list", show_help},
};

static bool show_help(const struct order *order, struct error *error)
{
    (void)error;
    for (int i = 0; i < COUNT_OF(commands); i++)
        buffer_printf(order->reply, "%-8s%-22s%s\n", commands[i].name, commands[i].argument,
                      commands[i].help);
    buffer_append_text(order->reply, "Put 'in ROOM' before a command to aim it at that room.\n");
    return true;
}

static const struct command *command_named(const char *name, struct error *error)
{
    struct suggestion suggestion = {.typed = name};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcasecmp(commands[i].name, name) == 0)
            return &commands[i];
        suggest_offer(&suggestion, commands[i].name);
    }
    suggest_error(&suggestion, "command", error);
    return NULL;
}

static char *take_word(char **line)
{
    char *word = *line + strspn(*line, " \t");
    char *end = word + strcspn(word, " \t");
    *line = end + strspn(end, " \t");
    *end = '\0';
    return word;
}

/* Names may hold spaces, so this takes the longest that the line starts with. */
static bool take_room(struct order *order, char **line, struct error *error)
{
    size_t longest = 0;
    FOR_EACH_NODE (node, &order->server->rooms) {
        size_t length = strlen(room_at(node)->name);
        if (length > longest && strncasecmp(*line, room_at(node)->name, length) == 0 &&
            (*line)[length] == ' ') {
            longest = length;
            order->room = room_at(node);
        }
    }
    *line += longest;
    return order->room || error_input(error, "write 'in ROOM COMMAND'; 'status' lists the rooms");
}

bool console_run(const struct console *console, char *line, struct buffer *reply,
                 struct error *error)
{
    for (size_t length = strlen(line); length > 0 && strchr(" \t\r", line[length - 1]);)
        line[--length] = '\0';
    struct order order = {.console = console, .server = console->server, .reply = reply};
    const char *name = take_word(&line);
    if (*name == '\0')
        return true;
    if (strcasecmp(name, "in") == 0 && !take_room(&order, &line, error))
        return false;
    const struct command *command = command_named(order.room ? take_word(&line) : name, error);
    if (!command)
        return false;
    if (command->argument[0] != '[' && (*line == '\0') != (command->argument[0] == '\0'))
        return error_input(error, "usage: %s %s", command->name, command->argument);
    order.argument = line;
    if (command->logging != UNLOGGED)
        platform_log(order.server->platform, "console: %s %s", command->name,
                     command->logging == LOGGED ? line : "");
    return command->run(&order, error);
}
