/* A host's INI file, whose keys are the command-line options.
 *
 * Keys before any section, or under [server], are the server's and the defaults of every room; the
 * command line overrides them. Each other section, [NAME] or [room NAME], is a room. */
#pragma once

#include "common/base/buffer.h"
#include "tools/cli/options.h"

#define ROOM_OPTIONS GAME_OPTIONS, LIVE_OPTIONS, OPTION_MOVE_MS, OPTION_NO_AUTOPILOT
#define SERVER_OPTIONS                                                                     \
    OPTION_BIND, OPTION_PORT, OPTION_CODE, OPTION_OPEN, OPTION_NEW_CODE, OPTION_ADVERTISE, \
        OPTION_CONSOLE, OPTION_MAX_ROOMS, OPTION_MAX_CLIENTS, OPTION_MAX_PER_ADDRESS,      \
        OPTION_IDLE_SECONDS, OPTION_RECORD_MB

enum {
    CONFIG_BYTES_MAX = 1 << 20,
    CONFIG_LINE_BYTES_MAX = 4096,
};

struct config_room {
    char name[NAME_SIZE];
    int line; /* of its section; 0 for the one room of a file without any */
    struct options options;
};

/* Zeroed, it is ready to be read into. It owns the text that it read, and borrows the rest. */
struct config {
    struct options server;
    struct config_room *rooms;
    int room_count;
    struct buffer texts; /* of pointers */
};

/* Merges the command line with its --config file, if it has one. There is always a room. An error
 * names file and line. Free the config after a failure too. */
bool config_read(struct config *config, const struct options *command_line, struct error *error);

void config_free(struct config *config);
