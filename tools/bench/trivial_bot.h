/* A bot that costs almost nothing, as a program and as a server. It circles by the turn number, so
 * games last until the snakes starve, about 100 turns. */
#pragma once

#include "common/base/error.h"

enum {
    TRIVIAL_URL_SIZE = 32
};

struct trivial_server;

/* Until standard input ends. */
bool trivial_bot_answer_input(void);

/* Serves on loopback, from one thread of its own. */
struct trivial_server *trivial_server_start(char url[TRIVIAL_URL_SIZE], struct error *error);
void trivial_server_stop(struct trivial_server *server);
