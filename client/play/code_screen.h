/* Asks for a server's join code. */
#pragma once

#include "client/terminal/terminal.h"
#include "common/net/join_code.h"

/* `code` holds the one that was just refused, or "". False if the user gives up. */
bool code_screen_run(struct terminal *terminal, const char *server, char code[JOIN_CODE_SIZE]);
