#include "tools/commands/commands.h"

const struct command *const command_table[] = {
    &command_menu,       &command_play,    &command_host,      &command_join,
    &command_console,    &command_replay,  &command_maze,      &command_fill,
#if HOPSNAKE_FULL
    &command_tournament, &command_results, &command_bot_serve,
#endif
};
