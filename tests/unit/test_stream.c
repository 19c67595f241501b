#include "common/wire/delta.h"
#include "common/wire/keyframe.h"
#include "common/wire/mirror.h"
#include "common/wire/replay.h"
#include "tests/support/check.h"
#include "tests/support/worlds.h"

enum {
    SEEDS = 12,
    TICKS_CHECKED_MAX = 1200
};

static const struct setup_request games[] = {
    {.rules = "arena"},
    {.rules = "arena", .slots = 20, .teams = 3, .width = 50, .height = 41},
    {.rules = "classic", .width = 6, .height = 5},
    {.rules = "standard"},
    {.rules = "standard", .slots = 64, .width = 30, .height = 17},
    {.rules = "solo"},
    {.rules = "wrapped", .slots = 8},
    {.rules = "constrictor", .slots = 12},
    {.rules = "wrapped_constrictor"},
    {.rules = "royale", .shrink_ticks = {true, 3}},
};

static enum mirror_change feed_all(struct mirror *mirror, struct buffer *stream)
{
    static struct turn turn;
    enum mirror_change change = MIRROR_UNCHANGED;
    struct reader reader = reader_of(stream->bytes, stream->size);
    for (struct frame frame; frame_next(&reader, FRAME_BYTES_MAX, &frame);)
        change = mirror_feed(mirror, frame, &turn);
    assert_true(reader_done(&reader));
    stream->size = 0;
    return change;
}

static void come_and_go(struct bot_match *game, struct rng *rng)
{
    if (game->setup.slots == 1 || rng_below(rng, 40) > 0)
        return;
    int slot = rng_below(rng, game->setup.slots);
    match_seat(&game->match, slot, rng_below(rng, 3) ? game->seats[slot] : NULL);
}

static void follow_round(struct bot_match *game, uint64_t seed)
{
    struct world *world = &game->match.world;
    struct rng rng = rng_seeded(seed, 0);
    struct mirror from_start = {0};
    struct mirror late = {0};
    struct buffer stream = {0};
    match_start(&game->match, &game->setup, 0, seed);
    keyframe_encode(&stream, world);
    assert_int_equal(feed_all(&from_start, &stream), MIRROR_KEYFRAME);

    while (!outcome_is_over(world) && world->tick < TICKS_CHECKED_MAX) {
        come_and_go(game, &rng);
        match_step(&game->match, &game->turn, &stream);
        assert_int_equal(feed_all(&from_start, &stream), MIRROR_TURN);
        assert_worlds_equal(world, &from_start.world, seed);

        keyframe_encode(&stream, world);
        checksum_encode(&stream, world);
        feed_all(&late, &stream);
        assert_true(late.has_world);
        assert_worlds_equal(world, &late.world, seed);
    }
    match_end(&game->match);
    mirror_free(&from_start);
    mirror_free(&late);
    buffer_free(&stream);
}

static void mirrors_equal_the_server_after_every_delta_and_keyframe(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            struct bot_match *game = bot_match_open(games[i], seed % 2 ? "random" : "normal");
            follow_round(game, seed);
            bot_match_close(game);
        }
    }
}

static void look_ahead(struct world *world, struct rng *rng, int depth, uint64_t seed)
{
    struct world before = {0};
    struct turn *turn = xmalloc(sizeof *turn);
    uint8_t moves[SNAKES_MAX];
    for (int id = 0; id < world->slots; id++)
        moves[id] = (uint8_t)(rng_below(rng, 2) ? world->snakes[id].heading : rng_below(rng, 4));
    world_copy(&before, world);
    turn_resolve(world, moves, turn);
    if (depth > 1)
        look_ahead(world, rng, depth - 1, seed);
    turn_undo(world, turn);
    assert_worlds_equal(&before, world, seed);
    world_free(&before);
    free(turn);
}

static void undo_restores_the_world(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct bot_match *game = bot_match_open(games[i], "normal");
        struct world *world = &game->match.world;
        for (uint64_t seed = 0; seed < SEEDS / 2; seed++) {
            struct rng rng = rng_seeded(seed, 0);
            match_start(&game->match, &game->setup, 0, seed);
            while (!outcome_is_over(world) && world->tick < TICKS_CHECKED_MAX) {
                look_ahead(world, &rng, 4, seed);
                match_step(&game->match, &game->turn, NULL);
            }
        }
        bot_match_close(game);
    }
}

static void a_checksum_exposes_drift(void **state)
{
    (void)state;
    struct bot_match *game = bot_match_open(games[0], "normal");
    struct mirror mirror = {0};
    struct buffer stream = {0};
    match_start(&game->match, &game->setup, 0, 1);
    keyframe_encode(&stream, &game->match.world);
    feed_all(&mirror, &stream);
    mirror.world.snakes[2].points++;
    checksum_encode(&stream, &game->match.world);
    assert_int_equal(feed_all(&mirror, &stream), MIRROR_DRIFTED);
    assert_false(mirror.has_world);
    mirror_free(&mirror);
    buffer_free(&stream);
    bot_match_close(game);
}

static void the_largest_map_spans_frames(void **state)
{
    (void)state;
    const char *const maps[] = {"rooms"};
    struct setup_request huge = {.maps = maps, .map_count = 1, .width = 2048, .height = 2048};
    struct bot_match *game = bot_match_open(huge, "random");
    struct mirror mirror = {0};
    struct buffer stream = {0};
    match_start(&game->match, &game->setup, 0, 1);
    keyframe_encode(&stream, &game->match.world);
    assert_true(stream.size > (size_t)30 * FRAME_BYTES_MAX);
    assert_int_equal(feed_all(&mirror, &stream), MIRROR_KEYFRAME);
    assert_worlds_equal(&game->match.world, &mirror.world, 1);
    mirror_free(&mirror);
    buffer_free(&stream);
    bot_match_close(game);
}

static void frames_wait_for_their_end_and_refuse_bad_lengths(void **state)
{
    (void)state;
    struct frame frame;
    struct reader partial = reader_of("\x03\x01\x02", 3);
    assert_false(frame_next(&partial, FRAME_BYTES_MAX, &frame));
    assert_false(partial.failed);
    assert_int_equal(reader_left(&partial), 3);

    const char *const bad[] = {"\x00\x00", "\x80\x80", "\x65\x01"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        struct reader stream = reader_of(bad[i], 2);
        assert_false(frame_next(&stream, 100, &frame));
        assert_true(stream.failed);
    }
}

static bool verifies(const struct buffer *bytes, struct error *error)
{
    struct replay replay;
    struct replay_totals totals;
    return replay_open(&replay, bytes->bytes, bytes->size, error) &&
           replay_verify(replay, &totals, error) && totals.rounds == 2 && !totals.unfinished;
}

static void honest_replays_verify_and_altered_ones_do_not(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct error error;
        struct bot_match *game = bot_match_open(games[i], "random");
        struct buffer replay = {0};
        replay_encode_header(&replay);
        bot_match_record(game, 7, &replay);
        bot_match_record(game, 8, &replay);
        assert_true(verifies(&replay, &error));

        struct turn *bonus = &game->turn;
        bonus->moved = game->match.world.alive;
        bonus->event_count = 1;
        bonus->events[0] = (struct event){.kind = EVENT_SCORE, .value = 50};
        delta_encode(&replay, bonus);
        assert_false(verifies(&replay, &error));
        assert_contains(error.text, "differs from the rules in round 2");
        buffer_free(&replay);
        bot_match_close(game);
    }
}

static void a_replay_cut_between_turns_is_unfinished(void **state)
{
    (void)state;
    struct error error;
    struct bot_match *game = bot_match_open(games[3], "random");
    struct buffer bytes = {0};
    struct buffer last_turn = {0};
    replay_encode_header(&bytes);
    bot_match_record(game, 1, &bytes);
    delta_encode(&last_turn, &game->turn);

    struct replay replay;
    struct replay_totals totals;
    require(replay_open(&replay, bytes.bytes, bytes.size - last_turn.size, &error));
    assert_true(replay_verify(replay, &totals, &error) && totals.unfinished);
    buffer_free(&bytes);
    buffer_free(&last_turn);
    bot_match_close(game);
}

static void a_replay_with_moved_food_does_not_verify(void **state)
{
    (void)state;
    struct error error;
    struct bot_match *game = bot_match_open(games[3], "normal");
    struct buffer replay = {0};
    replay_encode_header(&replay);
    bot_match_record(game, 1, &replay);

    struct match *match = &game->match;
    match_start(match, &game->setup, 0, 2);
    replay_encode_seed(&replay, 2, match->spawner.maze);
    keyframe_encode(&replay, &match->world);
    rng_next(&match->spawner.rng);
    while (!outcome_is_over(&match->world))
        match_step(match, &game->turn, &replay);
    assert_false(verifies(&replay, &error));
    assert_contains(error.text, "differs from the rules in round 2");
    buffer_free(&replay);
    bot_match_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirrors_equal_the_server_after_every_delta_and_keyframe),
        cmocka_unit_test(undo_restores_the_world),
        cmocka_unit_test(a_checksum_exposes_drift),
        cmocka_unit_test(the_largest_map_spans_frames),
        cmocka_unit_test(frames_wait_for_their_end_and_refuse_bad_lengths),
        cmocka_unit_test(honest_replays_verify_and_altered_ones_do_not),
        cmocka_unit_test(a_replay_cut_between_turns_is_unfinished),
        cmocka_unit_test(a_replay_with_moved_food_does_not_verify),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
