#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "server/log_writer.h"
#include "tools/cli/config.h"
#include "tools/cli/hosting.h"
#include "tools/commands/commands.h"

static const int stop_signals[] = {SIGTERM, SIGINT, SIGHUP};

struct host {
    struct hosting *hosting;
    struct log_writer log;
    uv_signal_t signals[COUNT_OF(stop_signals)];
    int signal_count;
};

static void on_signal(uv_signal_t *signal, int number)
{
    (void)number;
    struct host *host = signal->data;
    log_writer_add(&host->log, "closing");
    hosting_stop(host->hosting);
    for (int i = 0; i < host->signal_count; i++)
        uv_close((uv_handle_t *)&host->signals[i], NULL);
}

/* Under nohup a hang-up is ignored, and must stay so. */
static void watch_signals(struct host *host, uv_loop_t *loop)
{
    for (int i = 0; i < COUNT_OF(stop_signals); i++) {
        struct sigaction action;
        sigaction(stop_signals[i], NULL, &action);
        if (stop_signals[i] == SIGHUP && action.sa_handler == SIG_IGN)
            continue;
        uv_signal_t *signal = &host->signals[host->signal_count++];
        uv_signal_init(loop, signal);
        signal->data = host;
        uv_signal_start(signal, on_signal, stop_signals[i]);
    }
}

static void invite(struct hosting *hosting)
{
    printf("%s\n", hosting_invitation(hosting));
    fflush(stdout);
    fprintf(stderr, "%s\n", hosting_reach(hosting));
    if (isatty(STDIN_FILENO))
        fputs("Type 'help' for commands. Ctrl-C stops the server.\n", stderr);
    hosting_read_terminal(hosting);
}

static bool run(const struct options *options, struct error *error)
{
    uv_loop_t loop;
    if (uv_loop_init(&loop) != 0)
        return error_failure(error, "cannot start: too many files are open");
    struct host host = {.log = {.loop = &loop, .descriptor = STDERR_FILENO}};
    struct hosting_request request = {HOSTING_PUBLIC, options, log_writer_add, &host.log};
    host.hosting = hosting_start(&loop, &request, error);
    if (host.hosting) {
        watch_signals(&host, &loop);
        invite(host.hosting);
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return host.hosting != NULL;
}

const struct command command_host = {
    .name = "host",
    .summary = "serve games for friends to join",
    .description =
        "Listens on TCP port 7345 of every interface, and prints the line for friends to paste. "
        "The "
        "join code in it is kept for next time, and all traffic is encrypted with it. Bots fill "
        "the "
        "seats that nobody takes.\n"
        "It needs no terminal, and logs one line an event to standard error. Commands typed on its "
        "terminal, or sent with 'hopsnake console', manage it while it runs.\n",
    .examples = "hopsnake host\n"
                "hopsnake host --slots 8 --teams 2 --filler hard\n"
                "hopsnake host --open --config rooms.ini\n",
    .options = OPTION_IDS(ROOM_OPTIONS, SERVER_OPTIONS, OPTION_CONFIG),
    .run = run,
};
