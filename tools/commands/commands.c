#include "tools/commands/commands.h"

/* clang-format off */
const struct command *const command_table[] = {
    &command_menu,
    &command_play,
    &command_host,
    &command_join,
    &command_console,
    &command_replay,
    &command_maze,
    &command_fill,
#if HOPSNAKE_FULL
    &command_tournament,
    &command_results,
    &command_bot_serve,
#endif
    &command_bot_check,
    &command_step,
    &command_manual,
    NULL,
};
/* clang-format on */
