/* Plays a game on an open terminal, until the user leaves it: for `play`, `join` and the menu.
 *
 * Each returns false only for a failure to report. The terminal stays open either way, and the next
 * terminal_run says whether the user asked to end the whole program. */
#pragma once

#include "client/preferences.h"
#include "client/terminal/terminal.h"
#include "common/base/buffer.h"
#include "tools/cli/options.h"

/* Lays --name and --ascii over the preferences, and opens the terminal, which they must outlive. */
struct terminal *playing_take_terminal(struct preferences *preferences,
                                       const struct options *options, struct error *error);

/* The same, after loading the stored preferences, unless for --guest. */
struct terminal *playing_open_terminal(struct preferences *preferences,
                                       const struct options *options, struct error *error);

/* A game in this process, from the game options and --players. It opens no port. */
bool playing_local(struct terminal *terminal, const struct preferences *preferences,
                   const struct options *options, struct error *error);

/* Hosts as `hopsnake host` would with these options, plays too, and shows the line for friends. */
bool playing_host(struct terminal *terminal, const struct preferences *preferences,
                  const struct options *options, struct error *error);

/* Joins HOST[:PORT] with --code, --room, --watch, --players and --guest. Asks for the code if the
 * server wants one and none is given. */
bool playing_join(struct terminal *terminal, const struct preferences *preferences,
                  const char *address, const struct options *options, struct error *error);

/* Appends a struct room_summary for each of a server's rooms. It needs no terminal. */
bool playing_list_rooms(const char *address, const struct options *options, struct buffer *rooms,
                        struct error *error);
