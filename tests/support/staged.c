#include "tests/support/staged.h"

#include <stdio.h>

#include "common/wire/keyframe.h"
#include "server/seats/builtin.h"
#include "tests/support/check.h"

struct staged *staged_open(struct setup_request request, uint64_t seed)
{
    struct staged *staged = xcalloc(1, sizeof *staged);
    const struct setup *setup = &staged->setup;
    struct bot_config config;
    struct error error;
    if (!setup_open(&staged->setup, &request, &error) ||
        !bot_config_parse(&config, "normal", &error))
        fail_msg("%s", error.text);

    staged->roster = (struct roster){.phase = PHASE_PLAYING,
                                     .tick_us = setup->tick_ms * 1000,
                                     .round = 1,
                                     .rounds_to_win = setup->rounds_to_win,
                                     .teams = setup->teams,
                                     .map = "test",
                                     .slots = setup->slots};
    for (int slot = 0; slot < setup->slots; slot++) {
        struct player *player = &staged->roster.players[slot];
        player->kind = slot ? PLAYER_BOT : PLAYER_PERSON;
        snprintf(player->name, NAME_SIZE, slot ? "normal#%d" : "Ada", slot);
        match_seat(&staged->match, slot, builtin_seat_open(&config));
    }
    match_start(&staged->match, setup, 0, seed);
    roster_encode(&staged->stream, &staged->roster);
    keyframe_encode(&staged->stream, &staged->match.world);
    return staged;
}

void staged_step(struct staged *staged)
{
    struct turn turn;
    match_ask(&staged->match);
    match_step(&staged->match, &turn, &staged->stream);
}

void staged_close(struct staged *staged)
{
    match_end(&staged->match);
    for (int slot = 0; slot < staged->setup.slots; slot++)
        seat_close(staged->match.seats[slot]);
    match_free(&staged->match);
    setup_close(&staged->setup);
    buffer_free(&staged->stream);
    free(staged);
}
