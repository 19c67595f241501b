#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/os/file.h"
#include "server/console/console_port.h"
#include "tools/commands/commands.h"

static int connect_to(const char *path, struct error *error)
{
    int descriptor = path ? console_port_connect(path) : -1;
    if (path && descriptor < 0)
        error_failure(error, "no server answers at %s: %s; start one with 'hopsnake host'", path,
                      strerror(errno));
    return descriptor;
}

/* Sockets that a crash left behind do not count. */
static int connect_to_only_server(struct error *error)
{
    char *pattern = file_state_path("console-*", error);
    if (!pattern)
        return -1;
    glob_t sockets = {0};
    glob(pattern, 0, NULL, &sockets);
    int found = -1;
    int servers = 0;
    for (size_t i = 0; i < sockets.gl_pathc; i++) {
        int descriptor = console_port_connect(sockets.gl_pathv[i]);
        if (descriptor >= 0 && servers++ == 0)
            found = descriptor;
        else if (descriptor >= 0)
            close(descriptor);
    }
    globfree(&sockets);
    free(pattern);
    if (servers == 1)
        return found;
    if (servers == 0) {
        error_failure(error, "no server of yours is running; start one with 'hopsnake host'");
    } else {
        close(found);
        error_input(error, "%d servers of yours are running; choose one with --port", servers);
    }
    return -1;
}

static int connect_to_server(const struct options *options, struct error *error)
{
    if (options->console)
        return connect_to(options->console, error);
    if (!options->given[OPTION_PORT])
        return connect_to_only_server(error);
    char *path = console_port_path(options->port, error);
    int descriptor = connect_to(path, error);
    free(path);
    return descriptor;
}

/* A command that the server refuses is bad input; any other failure is the connection's. */
static bool ask(FILE *server, const char *command, struct error *error)
{
    dprintf(fileno(server), "%.*s\n", (int)strcspn(command, "\n"), command);
    bool obeyed = true;
    char line[2 * CONSOLE_LINE_BYTES_MAX];
    while (fgets(line, sizeof line, server)) {
        line[strcspn(line, "\n")] = '\0';
        if (line[0] == '\0')
            return obeyed;
        if (strncmp(line, CONSOLE_ERROR_PREFIX, strlen(CONSOLE_ERROR_PREFIX)) == 0)
            obeyed = error_input(error, "%s", line + strlen(CONSOLE_ERROR_PREFIX));
        else
            puts(line);
    }
    return error_failure(error, "the server closed the console");
}

static bool ask_arguments(FILE *server, const struct options *options, struct error *error)
{
    struct buffer command = {0};
    for (int i = 0; i < options->argument_count; i++)
        buffer_printf(&command, "%s ", options->arguments[i]);
    bool obeyed = ask(server, buffer_text(&command), error);
    buffer_free(&command);
    return obeyed;
}

/* A person at a terminal may try again, while a script stops at its first mistake. */
static bool ask_each_line(FILE *server, struct error *error)
{
    bool interactive = isatty(STDIN_FILENO);
    char *line = NULL;
    size_t capacity = 0;
    bool going = true;
    while (going) {
        fputs(interactive ? "> " : "", stdout);
        fflush(stdout);
        if (getline(&line, &capacity, stdin) < 0)
            break;
        going = ask(server, line, error);
        if (!going && interactive && error->bad_input)
            going = fprintf(stderr, "%s\n", error->text) > 0;
    }
    free(line);
    return going;
}

static bool run(const struct options *options, struct error *error)
{
    int descriptor = connect_to_server(options, error);
    if (descriptor < 0)
        return false;
    FILE *server = fdopen(descriptor, "r");
    if (!server)
        return error_failure(error, "cannot read the console: %s", strerror(errno));
    bool done = options->argument_count > 0 ? ask_arguments(server, options, error)
                                            : ask_each_line(server, error);
    fclose(server);
    return done;
}

const struct command command_console = {
    .name = "console",
    .arguments = "[COMMAND...]",
    .arguments_max = INT_MAX,
    .summary = "manage a server that you are running",
    .description =
        "Sends one command to your server on this machine, or reads commands from standard input. "
        "'hopsnake console help' lists them. With several servers running, choose one by its "
        "port.\n",
    .examples = "hopsnake console status\n"
                "hopsnake console kick Ada\n"
                "hopsnake console --port 7346 map rooms\n",
    .options = OPTION_IDS(OPTION_PORT, OPTION_CONSOLE),
    .run = run,
};
