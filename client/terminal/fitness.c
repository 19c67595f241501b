#include "client/terminal/fitness.h"

#include <curses.h>
#include <stdlib.h>
#include <term.h>
#include <unistd.h>

static bool refuse_type(const char *fault, struct error *error)
{
    const char *type = getenv("TERM");
    return error_input(error, "the terminal type TERM='%s' %s; try TERM=xterm-256color",
                       type ? type : "", fault);
}

bool fitness_check(struct error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_input(error,
                           "this needs a terminal, but standard %s is not one (over ssh, add -t)",
                           isatty(STDIN_FILENO) ? "output" : "input");
    int status = 0;
    if (setupterm(NULL, STDOUT_FILENO, &status) != OK)
        return refuse_type("is unknown here", error);
    bool moves_cursor = cursor_address != NULL;
    del_curterm(cur_term);
    return moves_cursor || refuse_type("cannot move the cursor", error);
}
