#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/os/file.h"
#include "common/wire/replay.h"
#include "tests/support/check.h"
#include "tests/support/sim.h"

struct rig {
    struct sim *sim;
    char *folder;
    glob_t files;
    size_t bytes;
};

static struct rig open_rig(const char *folder, uint64_t bytes_max)
{
    struct rig rig = {sim_open(sim_settings(), 1), check_scratch_path(folder)};
    require(mkdir(rig.folder, 0700) == 0);
    rig.sim->server->recorder = recorder_open(&rig.sim->platform, rig.folder, bytes_max);
    sim_add_room(rig.sim, "../a room",
                 (struct setup_request){.slots = 4, .teams = 2, .rounds_to_win = 2}, "easy");
    return rig;
}

static void look(struct rig *rig)
{
    char *pattern = xformat("%s*.replay", rig->folder);
    globfree(&rig->files);
    glob(pattern, 0, NULL, &rig->files);
    free(pattern);
    rig->bytes = 0;
    struct stat status;
    for (size_t i = 0; i < rig->files.gl_pathc; i++)
        rig->bytes += stat(rig->files.gl_pathv[i], &status) == 0 ? (size_t)status.st_size : 0;
}

static void close_rig(struct rig *rig)
{
    sim_close(rig->sim);
    globfree(&rig->files);
    free(rig->folder);
}

static struct replay_totals verify(const char *path)
{
    struct buffer bytes = {0};
    struct replay replay;
    struct replay_totals totals = {0};
    struct error error;
    if (!file_read(path, REPLAY_BYTES_MAX, &bytes, &error) ||
        !replay_open(&replay, bytes.bytes, bytes.size, &error) ||
        !replay_verify(replay, &totals, &error))
        fail_msg("%s", error.text);
    buffer_free(&bytes);
    return totals;
}

static void a_match_with_comings_and_goings_replays_by_the_rules(void **state)
{
    (void)state;
    struct rig rig = open_rig("whole/", 1000000);
    struct actor *ada = sim_join(rig.sim, "Ada", NULL, INTENT_PLAY);
    sim_play(ada);
    sim_run_ticks(ada, 50);
    struct actor *bob = sim_join(rig.sim, "Bob", NULL, INTENT_PLAY);
    sim_run_ticks(ada, 50);
    sim_leave(bob);
    sim_run_until(rig.sim, sim_roster(ada)->phase == PHASE_MATCH_OVER);
    look(&rig);
    assert_int_equal(rig.files.gl_pathc, 1);
    assert_contains(rig.files.gl_pathv[0], "----a-room.replay");
    struct replay_totals totals = verify(rig.files.gl_pathv[0]);
    assert_int_equal(totals.rounds, sim_roster(ada)->round);
    assert_int_equal(totals.turns, rig.sim->server->stats.ticks);
    close_rig(&rig);
}

static void a_match_that_is_given_up_is_kept_only_if_it_had_begun(void **state)
{
    (void)state;
    struct rig rig = open_rig("short/", 1000000);
    for (int ticks = 0; ticks <= 7; ticks += 7) {
        struct actor *ada = sim_join(rig.sim, "Ada", NULL, INTENT_PLAY);
        sim_play(ada);
        sim_run_ticks(ada, ticks);
        sim_leave(ada);
        sim_step(rig.sim, 0);
    }
    look(&rig);
    assert_int_equal(rig.files.gl_pathc, 1);
    assert_int_equal(verify(rig.files.gl_pathv[0]).turns, 7);
    close_rig(&rig);
}

static void the_oldest_recordings_make_way_and_other_files_stay(void **state)
{
    (void)state;
    struct rig rig = open_rig("capped/", 40000);
    char *oldest = check_scratch_file("capped/20000101-000000-main.replay", "old");
    char *renamed = check_scratch_file("capped/my best game.replay", "");
    sim_join(rig.sim, "Eve", NULL, INTENT_WATCH);
    for (int minute = 0; minute < 40; minute++) {
        sim_run_ms(rig.sim, 60000);
        look(&rig);
        assert_true(rig.bytes <= 40000);
    }
    assert_true(rig.bytes > 10000);
    assert_false(file_exists(oldest));
    assert_true(file_exists(renamed));
    assert_null(strstr(buffer_text(&rig.sim->log), "cannot record"));
    free(oldest);
    free(renamed);
    close_rig(&rig);
}

static void a_disk_that_fails_costs_only_the_recording(void **state)
{
    (void)state;
    struct rig rig = open_rig("gone/", 1000000);
    require(rmdir(rig.folder) == 0);
    struct actor *eve = sim_join(rig.sim, "Eve", NULL, INTENT_WATCH);
    sim_run_until(rig.sim, sim_roster(eve)->phase == PHASE_MATCH_OVER);
    assert_contains(buffer_text(&rig.sim->log), "cannot record to");
    close_rig(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_with_comings_and_goings_replays_by_the_rules),
        cmocka_unit_test(a_match_that_is_given_up_is_kept_only_if_it_had_begun),
        cmocka_unit_test(the_oldest_recordings_make_way_and_other_files_stay),
        cmocka_unit_test(a_disk_that_fails_costs_only_the_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
