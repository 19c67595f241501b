#include "tools/cli/hosting.h"

#include <stdio.h>

#include "common/base/alloc.h"
#include "common/net/memory_link.h"
#include "common/os/file.h"
#include "server/console/console_port.h"
#include "server/runtime.h"
#include "tools/cli/config.h"

enum {
    DEFAULT_ROOMS_MAX = 32,
    DEFAULT_CLIENTS_MAX = 1000,
    DEFAULT_PER_ADDRESS_MAX = 128,
    DEFAULT_IDLE_SECONDS = 120,
    DEFAULT_RECORD_MB = 100,
    ARRIVALS_MAX = 256,
};

struct hosting {
    uv_idle_t courier; /* runs while the memory links have bytes to deliver */
    struct memory_net net;
    struct config config;
    struct server *server;
    struct listener *listener;
    struct console_port *console_port;
    struct invitation invitation;
};

static int given_or(const struct options *options, enum option_id id, int value, int fallback)
{
    return options->given[id] || value != 0 ? value : fallback;
}

static int local_people(const struct options *options, enum hosting_mode mode)
{
    return mode == HOSTING_DEMO || options->watch ? 0 : max_int(options->players, 1);
}

static struct server_settings settings_from(const struct options *options, enum hosting_mode mode)
{
    return (struct server_settings){
        .local = mode != HOSTING_PUBLIC,
        .brisk = mode == HOSTING_DEMO,
        .starts_with = local_people(options, mode),
        .rooms_max = mode != HOSTING_PUBLIC ? 1
                                            : given_or(options, OPTION_MAX_ROOMS,
                                                       options->max_rooms, DEFAULT_ROOMS_MAX),
        .clients_max =
            given_or(options, OPTION_MAX_CLIENTS, options->max_clients, DEFAULT_CLIENTS_MAX),
        .arrivals_max = ARRIVALS_MAX,
        .per_address_max = given_or(options, OPTION_MAX_PER_ADDRESS, options->max_per_address,
                                    DEFAULT_PER_ADDRESS_MAX),
        .idle_seconds =
            given_or(options, OPTION_IDLE_SECONDS, options->idle_seconds, DEFAULT_IDLE_SECONDS),
    };
}

static bool probe_bot(const struct bot_spec *spec, struct error *error)
{
    if (!spec || spec->kind == BOT_BUILT_IN || bot_spec_probe(spec, NULL, error))
        return true;
    error_prefix(error, "bot %s", spec->name);
    return false;
}

static bool add_bots(struct plan *plan, const struct options *options, struct error *error)
{
    for (int i = 0; i < options->bots.count; i++)
        if (!plan_add_bot(plan, options->bots.items[i], error) ||
            !probe_bot(plan->regulars[i], error))
            return false;
    return plan_set_filler(plan, options->filler ? options->filler : "normal", error) &&
           probe_bot(plan->filler, error);
}

/* Unless the user has chosen a number, there are slots for the bots and `people` at least. */
static bool add_plan(struct server *server, const struct config_room *room, int people,
                     struct error *error)
{
    const struct options *options = &room->options;
    struct setup_request request = options_setup_request(options);
    const struct rule_set *rules =
        request.rules ? rule_set_named(request.rules, error) : rule_set_at(0);
    if (!rules)
        return false;
    if (request.slots == 0 && rules->slots > 1 && rules->slots < options->bots.count + people)
        request.slots = min_int(options->bots.count + people, SNAKES_MAX);
    struct plan *plan = plan_open(room->name, &request, error);
    if (!plan)
        return false;
    plan->seeded = options->given[OPTION_SEED];
    plan->seed = options->seed;
    plan->no_autopilot = options->no_autopilot;
    plan->move_ms = options->move_ms;
    server_add_plan(server, plan);
    if (!add_bots(plan, options, error))
        return false;
    if (people > 1 && plan_seats_for_people(plan) < people)
        return error_input(error, "this game has no seats for %d players; add slots or drop a bot",
                           people);
    return true;
}

static bool add_plans(struct hosting *hosting, enum hosting_mode mode, struct error *error)
{
    const struct config *config = &hosting->config;
    for (int i = 0; i < config->room_count; i++) {
        const struct config_room *room = &config->rooms[i];
        if (add_plan(hosting->server, room, local_people(&config->server, mode), error))
            continue;
        if (room->line > 0)
            error_prefix(error, "%s:%d: room %s", config->server.config, room->line, room->name);
        return false;
    }
    return true;
}

/* A game is worth playing even where it cannot be recorded. */
static void open_recorder(struct server *server, const struct options *options)
{
    int megabytes = given_or(options, OPTION_RECORD_MB, options->record_mb, DEFAULT_RECORD_MB);
    if (megabytes == 0)
        return;
    struct error error;
    char *folder = file_state_path("replays/", &error);
    if (folder)
        server->recorder = recorder_open(server->platform, folder, (uint64_t)megabytes * 1000000);
    else
        platform_log(server->platform, "matches are not recorded: %s", error.text);
    free(folder);
}

static bool choose_code(struct invitation *invitation, const struct options *options,
                        struct error *error)
{
    if (options->open + options->new_code + (options->code != NULL) > 1)
        return error_input(error, "choose just one of --code, --new-code and --open");
    if (options->code)
        return invitation_use_code(invitation, options->code, error);
    return options->open || options->new_code || invitation_recall_code(invitation, error);
}

/* The kept code is replaced only once the port is ours, so that a failed start loses nothing. */
static bool open_port(struct hosting *hosting, struct error *error)
{
    const struct options *options = &hosting->config.server;
    struct invitation *invitation = &hosting->invitation;
    struct address local = {.port = given_or(options, OPTION_PORT, options->port, DEFAULT_PORT)};
    if (!choose_code(invitation, options, error) ||
        (options->bind && !address_parse(&local, options->bind, local.port, error)))
        return false;
    hosting->listener =
        listener_open(hosting->courier.loop, hosting->server, options->bind ? local.host : NULL,
                      local.port, invitation->code, error);
    if (!hosting->listener)
        return false;
    struct sockaddr_storage bound = listener_address(hosting->listener);
    if (!invitation_locate(invitation, (struct sockaddr *)&bound, options->advertise, error) ||
        (options->new_code && !invitation_change_code(invitation, NULL, error)))
        return false;
    if (options->new_code)
        listener_set_code(hosting->listener, invitation->code);
    return true;
}

static bool load_bans(struct server *server, struct error *error)
{
    char *path = file_state_path("bans", error);
    bool loaded = path && bans_load(&server->bans, path, error);
    free(path);
    return loaded;
}

/* Only a socket that the host asked for by name is worth failing over. */
static bool open_console(struct hosting *hosting, struct error *error)
{
    struct console console = {hosting->server, hosting->listener, &hosting->invitation};
    hosting->console_port = console_port_open(hosting->courier.loop, &console);
    if (hosting->config.server.console)
        return console_port_listen(hosting->console_port, hosting->config.server.console, error);
    char *path = console_port_path(hosting->invitation.port, error);
    if (!path || !console_port_listen(hosting->console_port, path, error))
        platform_log(hosting->server->platform, "%s", error->text);
    free(path);
    return true;
}

static bool set_up(struct hosting *hosting, const struct hosting_request *request,
                   struct error *error)
{
    if (!config_read(&hosting->config, request->options, error))
        return false;
    struct server_settings settings = settings_from(&hosting->config.server, request->mode);
    settings.rooms_max = max_int(settings.rooms_max, hosting->config.room_count);
    hosting->server = runtime_open_server(hosting->courier.loop, &settings,
                                          (struct runtime_log){request->on_log, request->context});
    if (!add_plans(hosting, request->mode, error))
        return false;
    if (request->mode != HOSTING_DEMO)
        open_recorder(hosting->server, &hosting->config.server);
    return request->mode != HOSTING_PUBLIC ||
           (load_bans(hosting->server, error) && open_port(hosting, error) &&
            open_console(hosting, error));
}

static void deliver(uv_idle_t *courier)
{
    struct hosting *hosting = courier->data;
    memory_net_deliver(&hosting->net);
    if (hosting->net.waiting.count == 0)
        uv_idle_stop(courier);
}

static void call_courier(void *context)
{
    uv_idle_start(context, deliver);
}

struct hosting *hosting_start(uv_loop_t *loop, const struct hosting_request *request,
                              struct error *error)
{
    struct hosting *hosting = xcalloc(1, sizeof *hosting);
    uv_idle_init(loop, &hosting->courier);
    hosting->courier.data = hosting;
    hosting->net = (struct memory_net){.wake = call_courier, .context = &hosting->courier};
    if (set_up(hosting, request, error))
        return hosting;
    hosting_stop(hosting);
    return NULL;
}

struct link *hosting_connect(struct hosting *hosting)
{
    struct link *clients = NULL;
    struct link *servers = NULL;
    memory_link_pair(&hosting->net, &clients, &servers);
    server_admit(hosting->server, servers, "");
    return clients;
}

const char *hosting_invitation(const struct hosting *hosting)
{
    return hosting->invitation.line;
}

const char *hosting_reach(const struct hosting *hosting)
{
    return hosting->invitation.reach;
}

const struct server *hosting_server(const struct hosting *hosting)
{
    return hosting->server;
}

void hosting_read_terminal(struct hosting *hosting)
{
    console_port_read_terminal(hosting->console_port);
}

static void on_closed(uv_handle_t *courier)
{
    free(courier->data);
}

void hosting_stop(struct hosting *hosting)
{
    if (hosting->console_port)
        console_port_close(hosting->console_port);
    if (hosting->listener)
        listener_close(hosting->listener);
    if (hosting->server)
        runtime_close_server(hosting->server);
    memory_net_close(&hosting->net);
    config_free(&hosting->config);
    uv_close((uv_handle_t *)&hosting->courier, on_closed);
}
