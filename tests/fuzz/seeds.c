/* Writes valid inputs for each fuzz target to start from, into FOLDER/TARGET/. */
#include <stdio.h>
#include <sys/stat.h>

#include "common/maze/map_text.h"
#include "common/os/file.h"
#include "common/wire/message.h"
#include "common/wire/replay.h"
#include "tests/support/check.h"
#include "tests/support/staged.h"
#include "tests/support/worlds.h"

enum {
    TURNS = 60
};

static const char *const texts[][2] = {
    {"map", "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@T\r\n..S\r\n"},
    {"map", "\357\273\277\n##########\n#*      X#\n#  ##    #\n#       *#\n##########"},
    {"bot_json", "{\"move\": \"up\", \"shout\": \"hello\"}"},
    {"bot_json",
     "{\"ruleset\":\"wrapped\",\"width\":5,\"height\":5,\"hazard_damage\":14,\"before\":{\"food\":"
     "[[1,3]],\"hazards\":[[1,3],[2,2]],\"snakes\":[{\"body\":[[1,2],[1,1],[1,1]],\"health\":9},{"
     "\"body\":[[2,1],[3,1]],\"health\":99}]},\"moves\":[\"up\",\"left\"]}"},
    {"bot_json",
     "{\"game\":{\"id\":\"g\",\"ruleset\":{\"name\":\"royale\",\"settings\":{"
     "\"hazardDamagePerTurn\":100,\"royale\":{\"shrinkEveryNTurns\":5}}},\"timeout\":500},\"turn\":"
     "3,\"board\":{\"width\":4,\"height\":4,\"food\":[{\"x\":0,\"y\":0}],\"hazards\":[{\"x\":3,"
     "\"y\":3}],\"snakes\":[{\"id\":\"a\",\"name\":\"a\",\"health\":50,\"body\":[{\"x\":1,\"y\":1},"
     "{\"x\":1,\"y\":2}]}]},\"you\":{\"id\":\"a\"}}"},
};

/* Empties `bytes`. */
static void save(const char *folder, const char *target, int number, struct buffer *bytes)
{
    struct error error;
    char *path = xformat("%s/%s", folder, target);
    mkdir(path, 0777);
    char *file = xformat("%s/seed-%d", path, number);
    require(file_replace(file, bytes->bytes, bytes->size, 0666, &error));
    free(file);
    free(path);
    bytes->size = 0;
}

static void encode_each(struct buffer *out, enum message_type first, enum message_type last)
{
    for (enum message_type type = first; type <= last; type++)
        message_encode(out, &(struct message){.type = type});
}

static void encode_client(struct buffer *out, enum intent intent)
{
    struct message hello = {MESSAGE_HELLO, .hello = {PROTOCOL_VERSION, (int)intent, "Ada"}};
    message_encode(out, &hello);
    message_encode(out, &(struct message){MESSAGE_SAY, .chat = {.text = "hello"}});
    for (int i = 0; i < 12; i++)
        encode_each(out, MESSAGE_TURN, i ? MESSAGE_AUTOPILOT : MESSAGE_RESYNC);
    encode_each(out, MESSAGE_BYE, MESSAGE_BYE);
}

static void encode_server(struct buffer *out, struct setup_request request, enum phase last_phase)
{
    encode_each(out, MESSAGE_WELCOME, MESSAGE_PONG);
    struct staged *staged = staged_open(request, 1);
    while (!outcome_is_over(&staged->match.world))
        staged_step(staged);
    buffer_append(out, staged->stream.bytes, staged->stream.size);
    staged->roster.phase = (int)last_phase;
    roster_encode(out, &staged->roster);
    staged_close(staged);
}

static void save_game(const char *folder, int number, struct buffer *bytes)
{
    struct setup_request request = {.rules = rule_set_at(number)->rules.name,
                                    .width = 14,
                                    .height = 14,
                                    .turn_cap = {true, TURNS}};
    struct bot_match *game = bot_match_open(request, "normal");
    replay_encode_header(bytes);
    bot_match_record(game, 1, bytes);
    save(folder, "replay", number, bytes);
    map_text_write(game->match.spawner.maze, bytes);
    save(folder, "map", COUNT_OF(texts) + number, bytes);
    bot_match_close(game);

    encode_server(bytes, request, (enum phase)(number % PHASE_COUNT));
    save(folder, "to_client", number, bytes);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Usage: fuzz.seeds FOLDER\n", stderr);
        return 2;
    }
    struct buffer bytes = {0};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        buffer_append_text(&bytes, texts[i][1]);
        save(argv[1], texts[i][0], i, &bytes);
    }
    for (int i = 0; rule_set_at(i); i++)
        save_game(argv[1], i, &bytes);
    for (enum intent intent = 0; intent < INTENT_COUNT; intent++) {
        encode_client(&bytes, intent);
        save(argv[1], "to_server", (int)intent, &bytes);
    }
    buffer_free(&bytes);
    return 0;
}
