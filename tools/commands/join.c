#include <stdio.h>

#include "common/net/address.h"
#include "common/wire/message.h"
#include "tools/cli/playing.h"
#include "tools/commands/commands.h"

static void print_column(const char *text)
{
    printf("%s%*s  ", text, NAME_COLUMNS_MAX - text_columns(text), "");
}

static bool print_rooms(const struct options *options, struct error *error)
{
    struct buffer list = {0};
    if (!playing_list_rooms(options->arguments[0], options, &list, error))
        return false;
    print_column("room");
    print_column("rules");
    print_column("map");
    puts("people  watching");
    for (size_t at = 0; at < list.size; at += sizeof(struct room_summary)) {
        const struct room_summary *room = (const void *)(list.bytes + at);
        print_column(room->name);
        print_column(room->rules);
        print_column(room->map);
        printf("%3d/%-2d  %8d\n", room->people, room->slots, room->watchers);
    }
    buffer_free(&list);
    return true;
}

static bool run(const struct options *options, struct error *error)
{
    struct address address;
    if (!address_parse(&address, options->arguments[0], DEFAULT_PORT, error))
        return false;
    if (options->rooms)
        return print_rooms(options, error);
    struct preferences preferences;
    struct terminal *terminal = playing_open_terminal(&preferences, options, error);
    if (!terminal)
        return false;
    bool played = playing_join(terminal, &preferences, options->arguments[0], options, error);
    terminal_close(terminal);
    return played;
}

const struct command command_join = {
    .name = "join",
    .arguments = "HOST[:PORT]",
    .arguments_min = 1,
    .arguments_max = 1,
    .summary = "play or watch on a server",
    .description =
        "Joins a server that `hopsnake host` runs, on port 7345 unless another is given. It asks "
        "for the join code if the server wants one and --code is missing.\n"
        "A lost connection is retried for 30 seconds, while a bot looks after your snake.",
    .examples = "hopsnake join 192.168.1.20 --code 7KQ2M-X9DFA-03TWB\n"
                "hopsnake join snakes.example.org --rooms\n"
                "hopsnake join snakes.example.org --room duel --watch\n",
    .options = OPTION_IDS(OPTION_CODE, OPTION_NAME, OPTION_ROOM, OPTION_ROOMS, OPTION_WATCH,
                          OPTION_PLAYERS, OPTION_ASCII, OPTION_GUEST),
    .run = run,
};
