#include <signal.h>

#include "tools/battlesnake/serve.h"
#include "tools/commands/commands.h"

enum {
    DEFAULT_PORT = 8000 /* as Battlesnake's starter bots have it */
};

static bool run(const struct options *options, struct error *error)
{
    struct bot_spec spec;
    if (!bot_spec_parse(&spec, options->arguments[0], error))
        return false;
    if (!bot_spec_probe(&spec, NULL, error)) {
        error_prefix(error, "%s cannot start", spec.name);
        return false;
    }

    /* Blocked before any thread starts, so that they all leave these to sigwait. */
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);

    const char *address = options->bind ? options->bind : "127.0.0.1";
    int port = options->given[OPTION_PORT] ? options->port : DEFAULT_PORT;
    struct bot_server *server = bot_server_start(&spec, options->seed, address, port, error);
    if (!server)
        return false;
    printf(strchr(address, ':') ? "http://[%s]:%d\n" : "http://%s:%d\n", address,
           bot_server_port(server));
    fflush(stdout);
    fprintf(stderr, "Serving %s at that URL until Ctrl-C.\n", spec.name);
    sigwait(&endings, &(int){0});
    bot_server_stop(server);
    return true;
}

const struct command command_bot_serve = {
    .name = "bot serve",
    .arguments = "SPEC",
    .arguments_min = 1,
    .arguments_max = 1,
    .summary = "offer a bot over the Battlesnake API",
    .description = "Serves any bot to the official engine, or to another copy of hopsnake, for "
                   "several games at once. Each move comes inside the request's timeout. Hazards "
                   "that kill at any health are read as walls.\n"
                   "Listens on 127.0.0.1 port 8000 by default, and prints its URL. There is no "
                   "password: anyone who can reach the port can play the bot.",
    .examples = "hopsnake bot serve hard\n"
                "hopsnake bot serve 'cmd:python3 bot.py' --port 8001\n",
    .options = OPTION_IDS(OPTION_BIND, OPTION_PORT, OPTION_SEED),
    .run = run,
};
