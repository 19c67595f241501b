/* Tournaments among built-in bots: formats, resuming, refusals and shards. */
#include <jansson.h>

#include "common/wire/replay.h"
#include "tests/support/check.h"
#include "tests/support/shell.h"
#include "tools/tournament/archive.h"

#define DUELS "hopsnake tournament --rules standard --bot random --bot easy --bot normal "
#define LONG_RUN "hopsnake tournament --rules standard --bot random --bot easy --games 60000 "

/* The figures that follow `"KEY": ` in the output, in order, as in "12 12 8 ". */
static const char *figures(const char *command, const char *key)
{
    return shell_output("%s | grep -o '\"%s\": [0-9]*,' | tr -cs 0-9 ' ' | cut -c2- | tr -d '\\n'",
                        command, key);
}

static void assert_refused(const char *command, const char *message)
{
    const struct shell_result *result = shell_run("%s", command);
    assert_contains(result->err, message);
    assert_int_equal(result->status, 2);
    assert_string_equal(result->out, "");
}

static void with_no_options_it_ranks_the_built_in_bots(void **state)
{
    (void)state;
    const char *out = shell_output("hopsnake tournament 2>notes | tee first");
    assert_contains(out, "240 arena duels on braid");
    assert_contains(out, "Crosstable");
    assert_contains(out, "Causes of death");
    assert_contains(out, "  4  random");
    assert_contains(shell_output("cat notes"), "/hopsnake/tournaments/");
    shell_output("eval \"$(tail -n 1 notes)\" | cmp - first");
}

static void json_has_the_promised_fields_and_adds_up(void **state)
{
    (void)state;
    json_t *json = json_loads(shell_output(DUELS "--games 61 --json"), 0, NULL);
    json_t *bots = NULL;
    int games = 0;
    int turns = 0;
    require(json_unpack(json, "{si si so}", "games", &games, "turns", &turns, "bots", &bots) == 0);
    assert_int_equal(games, 66);
    assert_true(turns > games);
    int half_points = 0;
    double last_elo = 1e9;
    for (size_t i = 0; i < 3; i++) {
        const char *name = NULL;
        int played = 0, wins = 0, draws = 0, timeouts = 1, errors = 1;
        double elo = 0, low = 0, high = 0;
        require(json_unpack(json_array_get(bots, i), "{ss si si si sf sf sf si si}", "name", &name,
                            "games", &played, "wins", &wins, "draws", &draws, "elo", &elo,
                            "elo_low", &low, "elo_high", &high, "timeouts", &timeouts, "errors",
                            &errors) == 0);
        assert_int_equal(played, 44);
        assert_int_equal(timeouts + errors, 0);
        assert_true(low < elo && elo < high && elo <= last_elo);
        half_points += 2 * wins + draws;
        last_elo = elo;
    }
    assert_int_equal(half_points, 2 * games);
    json_decref(json);
}

static void results_depend_on_the_seed_and_not_on_the_jobs(void **state)
{
    (void)state;
    shell_output("run='hopsnake tournament --games 36 --csv'; $run --jobs 1 >one && "
                 "$run --jobs 5 | cmp - one && $run --seed 2 >two && ! cmp one two");
}

static void copies_of_a_bot_play_different_games_on_one_seed(void **state)
{
    (void)state;
    /* If a seed's two games were the same, each copy would lose exactly one of them, or neither. */
    shell_output("hopsnake tournament --rules standard --bot random --bot random --out copies.db");
    shell_output("hopsnake results copies.db --losses random | "
                 "awk '{ print int(($4 - 1) / 2) }' | uniq -d | grep .");
}

static void formats_play_the_games_that_they_promise(void **state)
{
    (void)state;
    assert_string_equal(figures(DUELS "--games-per-pair 9 --json", "games"), "30 20 20 20 ");
    assert_contains(shell_output(DUELS "--gauntlet --games 8 --csv"), ",random,8,");
    assert_contains(shell_output(DUELS "--gauntlet --games 8 --csv"), ",easy,4,");
    assert_contains(shell_output(DUELS "--slots 3 --games 8"), "9 standard games of 3");
    assert_contains(shell_output("hopsnake tournament --slots 8 --games 1 --csv"), ",hard#2,8,");
    assert_contains(shell_output(DUELS "--map open --map rooms --size 21x21 --games 1"),
                    "12 standard duels on open 21x21, rooms 21x21");
    assert_contains(shell_output("yes random | head -n 17 >many; " DUELS "--roster many"),
                    "1900 standard duels");
}

static void every_stored_game_replays_by_the_rules(void **state)
{
    (void)state;
    const char *turns =
        figures("hopsnake tournament --slots 3 --map braid --map pillars --games 24 "
                "--jobs 3 --out replays.db --json",
                "turns");
    char *path = check_scratch_path("replays.db");
    struct error error;
    struct buffer bytes = {0};
    struct archive *archive = archive_open(path, &error);
    require(archive);
    long replayed = 0;
    for (int game = 0; archive_next_game(archive, &game, &error) && game;) {
        struct replay replay;
        struct replay_totals totals = {0};
        require(archive_replay(archive, game, &bytes, &error) &&
                replay_open(&replay, bytes.bytes, bytes.size, &error) &&
                replay_verify(replay, &totals, &error));
        replayed += totals.turns;
    }
    assert_int_equal(replayed, strtol(turns, NULL, 10));
    assert_false(archive_replay(archive, 25, &bytes, &error));
    assert_contains(error.text, "has no game 25; it has games 1 to 24");
    archive_close(archive);
    buffer_free(&bytes);
    free(path);
}

static void a_sequential_test_stops_at_the_same_game_on_any_jobs(void **state)
{
    (void)state;
    const char *test = "hopsnake tournament --rules standard --sprt";
    assert_contains(shell_output("%s --bot normal --bot random --jobs 1 --json | tee one", test),
                    "\"verdict\": \"better\"");
    shell_output("%s --bot normal --bot random --jobs 4 --json --out sprt.db | cmp - one", test);
    long games = strtol(figures("cat one", "games"), NULL, 10);
    assert_in_range(games, 20, 200);
    assert_contains(shell_run("hopsnake results sprt.db --html x --game %ld", games + 1)->err,
                    "has no game");
    assert_contains(shell_output("%s --bot random --bot normal", test),
                    "SPRT: random is not better than normal");
    assert_contains(shell_output("%s --bot easy --bot easy", test), "too close to call");
    assert_contains(shell_output("%s --bot normal --bot random --games 4", test),
                    "SPRT: undecided");

    /* Neither of the two wins much here, so it is their places that count. */
    const char *crowd = "--slots 4 --bot hard --bot hard";
    assert_contains(shell_output("%s --bot easy --bot random %s", test, crowd),
                    "SPRT: easy is better than random");
    assert_contains(shell_output("%s --bot random --bot easy %s", test, crowd),
                    "SPRT: random is not better than easy");
}

static void a_late_entrant_adds_only_its_own_games(void **state)
{
    (void)state;
    shell_output(DUELS "--games-per-pair 6 --out late.db");
    assert_contains(shell_run(DUELS "--bot hard --games-per-pair 6 --out late.db --csv >late")->err,
                    "18 of 36 games stored");
    shell_output(DUELS "--bot hard --games-per-pair 6 --csv | cmp - late");
}

static void another_tournaments_file_is_refused_untouched(void **state)
{
    (void)state;
    shell_output("yes ......... | head -n 9 >own.map; " DUELS "--map own.map --out kept.db && "
                 "cp kept.db before");
    assert_refused(DUELS "--map own.map --out kept.db --seed 2", "seed is 1 there, but 2 here");
    assert_refused(DUELS "--map own.map --out kept.db --games 6", "games is 240 there, but 6 here");
    assert_refused(DUELS "--map own.map --out kept.db --gauntlet", "gauntlet is none there");
    assert_refused(DUELS "--map own.map --out kept.db --shard 1/2", "shard is 1/1 there");
    assert_refused("hopsnake tournament --rules standard --map own.map --out kept.db --bot random "
                   "--bot easy --bot hard",
                   "it has the bot normal, which is missing here");
    assert_refused("hopsnake results kept.db --html kept.db", "is a result file");
    assert_refused("ln -s kept.db link; hopsnake results kept.db --html link", "is a result file");
    shell_output("{ echo '....#....'; tail -n 8 own.map; } >edited && mv edited own.map");
    assert_refused(DUELS "--map own.map --out kept.db", "map checksum is");
    shell_output("cmp kept.db before");
}

static void foreign_and_damaged_files_are_refused(void **state)
{
    (void)state;
    shell_output(DUELS "--out whole.db; head -c 20000 whole.db >cut.db; echo my notes >notes.txt; "
                       "{ head -c 68 whole.db; printf else; tail -c +73 whole.db; } >other.db; "
                       "{ head -c 60 whole.db; printf zzzz; tail -c +65 whole.db; } >newer.db; "
                       "cksum cut.db notes.txt other.db newer.db >sums");
    assert_refused(DUELS "--out notes.txt", "is not a result file");
    assert_refused(DUELS "--out other.db", "is not a result file");
    assert_refused(DUELS "--out newer.db", "from a newer hopsnake");
    assert_refused(DUELS "--out cut.db", "cut.db is damaged");
    assert_refused(DUELS "--out no/such/folder.db", "No such file");
    assert_refused("hopsnake results cut.db", "cut.db is damaged");
    assert_refused("hopsnake results other.db", "is not a result file");
    assert_refused("hopsnake results absent.db", "No such file");
    shell_output("cksum cut.db notes.txt other.db newer.db | cmp - sums");
}

static void impossible_requests_name_the_fix(void **state)
{
    (void)state;
    assert_refused(DUELS "--slots 4", "need 4 bots, not 3");
    assert_refused(DUELS "--slots 9", "2 to 8 snakes");
    assert_refused(DUELS "--sprt", "--sprt compares two bots");
    assert_refused(DUELS "--shard 3/2", "I from 1 to N");
    assert_refused(DUELS "--games 2 --games-per-pair 2", "give one");
    assert_refused(DUELS "--json --csv", "give one");
    assert_refused(DUELS "--games-per-pair 100000000", "over the limit of 100000000");
    assert_refused(DUELS "--bot hrad", "did you mean 'hard'");
    assert_refused("yes easy | head -n 257 >crowd; hopsnake tournament --roster crowd",
                   "at most 256 bots");
}

/* Sends the signal once the run has stored something more, or has ended. */
static void cut_short(const char *signal_name)
{
    shell_run("stored() { hopsnake results short.db 2>/dev/null | cut -d' ' -f1 | head -n 1; }; "
              "first=$(stored); " LONG_RUN "--jobs 1 --out short.db & "
              "while test \"$(stored)\" = $first -a $first != 60000; do sleep 0.05; done; "
              "kill -%s $!; wait",
              signal_name);
}

static void a_run_that_is_cut_short_resumes_to_the_same_standings(void **state)
{
    (void)state;
    shell_output(LONG_RUN "--json >unbroken");
    const struct shell_result *full = shell_run("ulimit -f 200; " LONG_RUN "--out short.db");
    assert_int_equal(full->status, 1);
    assert_contains(full->err, "This resumes the run");
    shell_output("test ! -e short.db-journal");
    cut_short("KILL");
    cut_short("INT");
    shell_output(LONG_RUN "--out short.db --json | cmp - unbroken");
}

static void shards_merge_and_gaps_are_named(void **state)
{
    (void)state;
    shell_output(DUELS "--json >whole; for i in 1 2 3 4; do " DUELS
                       "--shard $i/4 --out shard-$i.db; done; "
                       "hopsnake results shard-3.db shard-4.db shard-1.db shard-2.db --json | "
                       "cmp - whole");
    const struct shell_result *result = shell_run("hopsnake results shard-[14].db shard-4.db");
    assert_contains(result->out, "120 standard duels");
    assert_contains(result->err, "Missing shards: 2-3 of 4.");
    assert_contains(result->err, "Repeated shards, counted once: 4 of 4.");
    shell_output(DUELS "--shard 2/4 --seed 5 --out stray.db");
    shell_output(DUELS "--shard 2/5 --out fifth.db");
    shell_output(DUELS "--bot hard --shard 2/4 --out wider.db");
    assert_refused("hopsnake results shard-1.db stray.db", "seed is 1 there, but 5 here");
    assert_refused("hopsnake results shard-1.db fifth.db", "one of 5 shards, not of 4");
    assert_refused("hopsnake results shard-1.db wider.db", "the bot hard is missing there");
}

static void gnu_parallel_runs_the_shards(void **state)
{
    (void)state;
    if (shell_run("parallel --version | grep GNU")->status != 0)
        skip();
    shell_output(DUELS "--json >whole; HOME=$PWD parallel " DUELS
                       "--jobs 1 --shard {}/5 --out part-{}.db ::: 1 2 3 4 5 && "
                       "hopsnake results part-*.db --json | cmp - whole");
}

static void a_file_of_the_first_format_still_opens(void **state)
{
    (void)state;
    shell_output("cp '" HOPSNAKE_SOURCE_DIR "/tests/fixtures/results-1.db' old.db");
    assert_string_equal(figures("hopsnake results old.db --json", "wins"), "8 3 0 ");
    shell_output("hopsnake results old.db --html old.html");
    /* These bots play as they did then, so their games still count. */
    assert_contains(shell_output("hopsnake tournament --rules standard --games 12 --out old.db "
                                 "--bot random --bot easy --bot normal --bot hard"),
                    "24 standard");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_options_it_ranks_the_built_in_bots),
        cmocka_unit_test(json_has_the_promised_fields_and_adds_up),
        cmocka_unit_test(results_depend_on_the_seed_and_not_on_the_jobs),
        cmocka_unit_test(copies_of_a_bot_play_different_games_on_one_seed),
        cmocka_unit_test(formats_play_the_games_that_they_promise),
        cmocka_unit_test(every_stored_game_replays_by_the_rules),
        cmocka_unit_test(a_sequential_test_stops_at_the_same_game_on_any_jobs),
        cmocka_unit_test(a_late_entrant_adds_only_its_own_games),
        cmocka_unit_test(another_tournaments_file_is_refused_untouched),
        cmocka_unit_test(foreign_and_damaged_files_are_refused),
        cmocka_unit_test(impossible_requests_name_the_fix),
        cmocka_unit_test(a_run_that_is_cut_short_resumes_to_the_same_standings),
        cmocka_unit_test(shards_merge_and_gaps_are_named),
        cmocka_unit_test(gnu_parallel_runs_the_shards),
        cmocka_unit_test(a_file_of_the_first_format_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
