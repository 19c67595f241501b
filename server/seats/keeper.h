/* Runs a shell command so that nothing it starts outlives us, however we end.
 *
 * Between us and the command stands a keeper: a forked process that only waits. When the command
 * exits, or our end of the lifeline closes (as it does even on kill -9), the keeper kills the
 * command's process group. On Linux it also adopts and kills those that left the group. It then
 * writes the command's wait status to the lifeline, and exits. */
#pragma once

#include <sys/types.h>

/* What the keeper is handed, in the order of the descriptors that they become. */
enum keeper_channel {
    KEEPER_INPUT,
    KEEPER_OUTPUT,
    KEEPER_ERRORS,
    KEEPER_LIFELINE, /* a socket */
    KEEPER_CHANNEL_COUNT,
};

/* The keeper's process id, to be waited for; or -1, with errno set. Safe on any thread. */
pid_t keeper_start(const char *command, const int channels[KEEPER_CHANNEL_COUNT]);
