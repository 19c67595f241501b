/* Tournaments among programs: a class's folder, roster files and interruptions. */
#include "tests/support/check.h"
#include "tests/support/shell.h"

#define TOURNAMENT "hopsnake tournament --rules standard --move-ms 20000 --games-per-pair 2 "

static int write_bot(void **state)
{
    (void)state;
    shell_output("cp '" HOPSNAKE_SOURCE_DIR "/tests/fixtures/bots/upward.sh' bot.sh");
    return 0;
}

static void a_folder_enters_what_runs_and_names_the_rest(void **state)
{
    (void)state;
    shell_output("mkdir -p class/team class/hollow class/__MACOSX; cd class; "
                 "for to in \"José o'B.sh\" team/main.sh team/a.sh; do cp ../bot.sh \"$to\"; done; "
                 "{ echo '#!/bin/sh'; cat ../bot.sh; } >./-plain; chmod +x ./-plain; "
                 "echo 'echo no licence >&2; exit 3' >broken.sh; touch notes.txt raw.c .hidden");
    const struct shell_result *result = shell_run(TOURNAMENT "--roster class --out class.db --csv");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "\xef\xbb\xbfrank,name,");
    assert_contains(result->out, ",José o'B,4,");
    assert_contains(result->out, ",team,4,");
    assert_contains(result->out, ",\"'-plain\",4,");
    assert_contains(result->err, "Left out broken: ");
    assert_contains(result->err, "status 3: no licence");
    assert_contains(result->err, "Left out hollow: its folder needs a program");
    assert_contains(result->err, "Left out notes.txt: it is not a program");
    assert_contains(result->err, "Left out raw.c: it is source code");
    assert_null(strstr(result->err, "hidden"));
    assert_null(strstr(result->err, "MACOSX"));
    assert_contains(shell_output("hopsnake results class.db"), "no licence");

    result = shell_run("cp bot.sh class/broken.sh; " TOURNAMENT "--roster ./class/ --out class.db");
    assert_contains(result->err, "6 of 12 games stored");
    assert_contains(result->out, "12 standard duels");
    result = shell_run("echo >>class/team/a.sh; " TOURNAMENT "--roster class --out class.db");
    assert_contains(result->err, "team has changed");
}

static void a_folder_may_come_from_an_archive_or_a_windows_drive(void **state)
{
    (void)state;
    shell_output("mkdir -p usb/ann/ann-main usb/bob; cd usb; cp ../bot.sh ann/ann-main/bot.sh; "
                 "cp ../bot.sh bob/snake.sh; echo 'touch ran' | tee notes.txt >bob/log.txt; "
                 "ln -s nowhere lost.py; chmod -R +x .");
    const struct shell_result *result = shell_run(TOURNAMENT "--roster usb --out usb.db");
    assert_contains(result->out, "2 standard duels");
    assert_contains(result->err, "Left out notes.txt: it is not a program");
    assert_contains(result->err, "Left out lost.py: it cannot be read");
    shell_output("echo more >>usb/bob/log.txt; " TOURNAMENT "--roster usb --out usb.db && "
                 "test ! -e ran");
}

static void names_stay_apart_and_stay_text(void **state)
{
    (void)state;
    static const char *const names[][2] = {
        {"assignment-three-ann", ",assignmen~ee-ann,"},
        {"assignment-three-bob", ",assignmen~ee-bob,"},
        {"李小龙李小龙李小龙王", ",李小龙李~小龙王,"},
        {"007", ",\"'007\","},
        {"1-2", ",\"'1-2\","},
        {"1e3", ",\"'1e3\","},
        {"20270042", ",20270042,"},
        {"2fast", ",2fast,"},
        {"@a, \"b\"", ",\"'@a, \"\"b\"\"\","},
    };
    for (int i = 0; i < COUNT_OF(names); i++)
        shell_output("echo '%s = random' >>names.txt", names[i][0]);
    const char *csv = shell_output(TOURNAMENT "--roster names.txt --csv");
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_contains(csv, names[i][1]);
}

static void the_report_of_a_class_fits_80_columns(void **state)
{
    (void)state;
    shell_output("seq -f 'sixteen-columns%%g = random' 30 >thirty.txt; " TOURNAMENT
                 "--roster thirty.txt --out thirty.db >report");
    assert_string_equal(shell_output("awk 'length > 80' report"), "");
    assert_contains(shell_output("cat report"), " 29  30\n");
}

static void too_few_bots_that_start_leave_no_file(void **state)
{
    (void)state;
    const struct shell_result *result =
        shell_run(TOURNAMENT "--bot easy --bot cmd:./no --out few.db");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "a game needs 2 bots and 1 can start");
    shell_output("test ! -e few.db");
}

static void a_bot_that_stops_starting_keeps_its_games_and_its_place(void **state)
{
    (void)state;
    const char *run = TOURNAMENT "--out flaky.db --bot 'flaky=cmd:test -z $DOWN && sh bot.sh' "
                                 "--bot easy --bot random";
    shell_output("%s", run);
    assert_contains(shell_run("DOWN=1 %s --bot hard", run)->err, "10 of the 12 games planned");
    assert_contains(shell_output("%s --bot hard", run), "12 standard duels");
}

static void a_roster_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    static const char *const rosters[] = {
        "Ann B=hard\nrandom\nc=cmd:A=1 sh bot.sh\n",
        "\xef\xbb\xbf# Class\r\n\r\n  Ann B = hard \r\nrandom\xc2\xa0\r\nc\t=\tcmd:A=1 sh bot.sh",
        "Ann B = 'hard'\n\"random\"\nc = \"cmd:A=1 sh bot.sh\"\n",
        "Ann B=hard\rrandom\rc=cmd:A=1 sh bot.sh\r",
    };
    for (int i = 0; i < COUNT_OF(rosters); i++) {
        free(check_scratch_file("roster.txt", rosters[i]));
        assert_string_equal(shell_output(TOURNAMENT "--roster roster.txt --json | "
                                                    "grep -oE '\"(name|spec)\": \"[^\"]*' | "
                                                    "cut -d'\"' -f4 | "
                                                    "paste -d= - - | LC_ALL=C sort"),
                            "Ann B=hard\nc=cmd:A=1 sh bot.sh\nrandom=random\n");
    }
}

static void a_bad_roster_gets_its_line_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"printf 'easy\\n\\nbob = hrad\\n'", "bad.txt:3"},
        {"printf '\\377\\376e\\0a\\0'", "save it as UTF-8"},
        {"printf 'easy\\nJos\\351 = hard'", "another encoding"},
        {"echo '# nobody'", "lists no bots"},
        {"yes '#' | head -c 1048577", "over the limit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct shell_result *result =
            shell_run("%s >bad.txt; " TOURNAMENT "--roster bad.txt", cases[i][0]);
        assert_int_equal(result->status, 2);
        assert_contains(result->err, cases[i][1]);
    }
}

static void standard_error_is_kept_capped_and_harmless(void **state)
{
    (void)state;
    free(check_scratch_file("talk", "echo debug; printf 'a\\033b\\n' >&2"));
    shell_output(TOURNAMENT "--out logs.db --bot 'talker=cmd:ON_MOVE=\". ./talk\" sh bot.sh' "
                            "--bot 'flood=cmd:ON_MOVE=\"yes | head -c 100000 >&2\" sh bot.sh'");
    const char *talk = shell_output("hopsnake results logs.db --stderr talker");
    assert_contains(talk, "ab\n");
    assert_contains(talk, "In game 2 it printed a line that is not a JSON object: debug");
    assert_int_equal(strlen(shell_output("hopsnake results logs.db --stderr flood")), 65536);
    assert_contains(shell_run("hopsnake results logs.db --stderr flod")->err,
                    "did you mean 'flood'");
}

static void a_bot_that_keeps_failing_is_pointed_out(void **state)
{
    (void)state;
    assert_contains(shell_output(TOURNAMENT "--bot 'up=cmd:sh bot.sh' --bot easy "
                                            "--bot 'quits=cmd:ON_MOVE=exit sh bot.sh'"),
                    "Held back by many timeouts or errors: quits.\n");
}

static void a_bots_losses_are_listed_as_commands(void **state)
{
    (void)state;
    shell_output(TOURNAMENT "--bot 'up=cmd:sh bot.sh' --bot hard --out 'my games.db'");
    const char *losses = shell_output("hopsnake results 'my games.db' --losses up");
    assert_contains(losses, "hopsnake replay 'my games.db' 1  # to hard in ");
    assert_contains(losses, "hopsnake replay 'my games.db' 2  # to hard in ");
    assert_string_equal(shell_output("hopsnake results 'my games.db' --losses hard"), "");
}

static void an_interrupted_game_is_not_scored_and_its_bot_ends(void **state)
{
    (void)state;
    static const char *const signals[] = {"INT", "TERM", "KILL"};
    const char *run = "hopsnake tournament --rules standard --move-ms 0 --games 2 --bot hard "
                      "--bot 'up=cmd:sh bot.sh' --jobs 1 --out stopped.db";
    for (int i = 0; i < COUNT_OF(signals); i++) {
        const struct shell_result *result =
            shell_run("rm -f pid; ON_MOVE='echo $$ >pid; sleep 500' %s & "
                      "until test -s pid; do sleep 0.02; done; kill -%s $!; wait $!",
                      run, signals[i]);
        assert_int_equal(result->status, i < 2 ? 1 : 137);
        shell_output(
            "for i in $(seq 999); do kill -0 $(cat pid) || exit 0; sleep 0.02; done; false");
        assert_contains(shell_run("hopsnake results stopped.db")->err, "0 of the 2 games planned");
    }
    assert_contains(shell_output("%s", run), "2 standard duels");
}

/* Left alone, the check would last two seconds, and so see the bot wake. */
static void an_interrupt_cuts_the_first_check_of_bots_short(void **state)
{
    (void)state;
    const struct shell_result *result =
        shell_run(TOURNAMENT "--out early.db --bot easy "
                             "--bot 'cmd:until test -s run; do :; done; kill -INT $(cat run); "
                             " sleep 1.9; touch woke' & "
                             "echo $! >run; wait $!");
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "interrupted before any game");
    shell_output("test ! -e woke -a ! -e early.db");
}

/* With 96 jobs each keeps two seats open, so they close and open again all the time. */
static void seats_are_recycled_in_a_large_field(void **state)
{
    (void)state;
    shell_output(
        "run() { hopsnake tournament --rules standard --move-ms 20000 --csv --jobs $1 "
        "--bot 'up=cmd:sh bot.sh' --bot random --bot easy --bot normal | cut -d, -f1-12; }; "
        "run 1 >few; grep up,120 few && run 96 | cmp - few");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_enters_what_runs_and_names_the_rest),
        cmocka_unit_test(a_folder_may_come_from_an_archive_or_a_windows_drive),
        cmocka_unit_test(names_stay_apart_and_stay_text),
        cmocka_unit_test(the_report_of_a_class_fits_80_columns),
        cmocka_unit_test(too_few_bots_that_start_leave_no_file),
        cmocka_unit_test(a_bot_that_stops_starting_keeps_its_games_and_its_place),
        cmocka_unit_test(a_roster_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_bad_roster_gets_its_line_and_cause),
        cmocka_unit_test(standard_error_is_kept_capped_and_harmless),
        cmocka_unit_test(a_bot_that_keeps_failing_is_pointed_out),
        cmocka_unit_test(a_bots_losses_are_listed_as_commands),
        cmocka_unit_test(an_interrupted_game_is_not_scored_and_its_bot_ends),
        cmocka_unit_test(an_interrupt_cuts_the_first_check_of_bots_short),
        cmocka_unit_test(seats_are_recycled_in_a_large_field),
    };
    return cmocka_run_group_tests(tests, write_bot, NULL);
}
