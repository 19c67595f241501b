#include "client/replay/timeline.h"
#include "common/base/rng.h"
#include "tests/support/check.h"
#include "tests/support/recording.h"

enum {
    ROUNDS = 12,
    SEEKS = 400
};

static struct buffer recorded;
static struct error error;

static bool open_first(struct timeline *timeline, size_t size)
{
    struct replay replay;
    require(replay_open(&replay, recorded.bytes, size, &error));
    return timeline_open(timeline, replay, &error);
}

/* All that a view shows of a moment. */
static uint64_t fingerprint(const struct mirror *mirror)
{
    uint64_t hash = rng_mix(world_checksum(&mirror->world)) + (uint64_t)mirror->roster.round;
    hash = rng_mix(hash) + (uint64_t)mirror->roster.phase;
    for (int cell = 0; cell < mirror->world.grid.size; cell++)
        hash = rng_mix(hash) + (mirror->world.cells[cell] & (CELL_BLOCKED | CELL_FOOD));
    return hash;
}

static void a_seek_gives_what_playing_from_the_start_does(void **state)
{
    (void)state;
    struct timeline timeline;
    require(open_first(&timeline, recorded.size));
    assert_false(timeline.damaged);
    uint64_t *expected = xcalloc((size_t)timeline.moments, sizeof *expected);
    do
        expected[timeline.moment] = fingerprint(&timeline.mirror);
    while (timeline_step(&timeline) != MIRROR_UNCHANGED);
    assert_int_equal(timeline.mirror.roster.phase, PHASE_ROUND_OVER);

    struct rng rng = rng_seeded(1, 0);
    for (int i = 0; i < SEEKS; i++) {
        int moment = rng_below(&rng, timeline.moments);
        timeline_seek(&timeline, moment);
        assert_int_equal(fingerprint(&timeline.mirror), expected[moment]);
    }
    free(expected);
    timeline_close(&timeline);
}

static void a_far_seek_skips_what_lies_between(void **state)
{
    (void)state;
    struct buffer copy = {0};
    struct replay replay;
    struct timeline timeline;
    buffer_append(&copy, recorded.bytes, recorded.size);
    require(replay_open(&replay, copy.bytes, copy.size, &error));
    require(timeline_open(&timeline, replay, &error));
    assert_true(timeline.snapshots.size < copy.size);

    require(copy.bytes);
    memset(copy.bytes, 0, copy.size / 2);
    timeline_seek(&timeline, INT32_MAX);
    assert_true(timeline_at_end(&timeline));
    assert_int_equal(timeline.mirror.roster.round, ROUNDS);
    timeline_close(&timeline);
    buffer_free(&copy);
}

static void marks_lead_to_each_round_and_death_both_ways(void **state)
{
    (void)state;
    struct timeline timeline;
    require(open_first(&timeline, recorded.size));
    int rounds = 0, deaths = 0;
    const struct mark *mark;
    for (int at = timeline.moments; (mark = timeline_mark(&timeline, MARK_ROUND, at, -1));) {
        timeline_seek(&timeline, at = mark->moment);
        assert_int_equal(timeline.mirror.world.tick, 0);
        assert_int_equal(timeline.mirror.roster.round, ROUNDS - rounds++);
    }
    assert_int_equal(rounds, ROUNDS);
    for (; (mark = timeline_mark(&timeline, MARK_DEATH, timeline.moment, 1)); deaths++) {
        timeline_seek(&timeline, mark->moment - 1);
        assert_true(snake_set_has(timeline.mirror.world.alive, mark->snake));
        timeline_step(&timeline);
        assert_false(snake_set_has(timeline.mirror.world.alive, mark->snake));
    }
    assert_true(deaths >= ROUNDS);
    timeline_close(&timeline);
}

static void a_replay_cut_at_any_byte_shows_what_it_has(void **state)
{
    (void)state;
    struct buffer header = {0};
    replay_encode_header(&header);
    int moments = 0, damaged = 0;
    for (size_t size = header.size; size < 1000; size++) {
        struct timeline timeline;
        if (open_first(&timeline, size)) {
            timeline_seek(&timeline, INT32_MAX);
            assert_true(timeline.mirror.has_world);
        }
        assert_true(timeline.moments >= moments);
        moments = timeline.moments;
        damaged += timeline.damaged;
        timeline_close(&timeline);
    }
    assert_true(moments > 1 && damaged > 0);
    buffer_free(&header);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seek_gives_what_playing_from_the_start_does),
        cmocka_unit_test(a_far_seek_skips_what_lies_between),
        cmocka_unit_test(marks_lead_to_each_round_and_death_both_ways),
        cmocka_unit_test(a_replay_cut_at_any_byte_shows_what_it_has),
    };
    recording_make(&recorded, ROUNDS);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    buffer_free(&recorded);
    return failures;
}
