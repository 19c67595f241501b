/* Tournaments among programs: a class's folder, roster files, edits and interruptions. */
#include "tests/support/check.h"
#include "tests/support/shell.h"

#define TOURNAMENT "hopsnake tournament --rules standard --move-ms 20000 --games-per-pair 2 "

/* Runs the command in $ON_MOVE, then always goes up. */
static const char bot_script[] = "while read -r line; do\n"
                                 "  case $line in *'\"move\"'*)\n"
                                 "    eval \"$ON_MOVE\"; echo '{\"move\": \"up\"}' ;;\n"
                                 "  esac\n"
                                 "done\n";

static int write_bot(void **state)
{
    (void)state;
    free(check_scratch_file("bot.sh", bot_script));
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
        "Ann B=hard\rrandom\rc=cmd:A=1 sh bot.sh\r",
    };
    shell_output(TOURNAMENT "--bot a=hard --bot random --bot 'c=cmd:sh bot.sh' --csv | "
                            "cut -d, -f1-10 | sed 's/,a,/,Ann B,/' >expected; grep Ann expected");
    for (int i = 0; i < COUNT_OF(rosters); i++) {
        free(check_scratch_file("roster.txt", rosters[i]));
        shell_output(TOURNAMENT "--roster roster.txt --csv | cut -d, -f1-10 | cmp - expected");
    }
}

static void a_bad_roster_gets_its_line_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"printf 'easy\\n\\nbob = hrad\\n'", "bad.txt:3"},
        {"printf '\\377\\376e\\0a\\0'", "save it as UTF-8"},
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

static void an_edited_program_is_refused_until_it_is_redone(void **state)
{
    (void)state;
    const char *run = TOURNAMENT "--bot easy --bot hard --out edit.db "
                                 "--bot \"mine=cmd:cd 'my bot' && sh mine.sh 2>>log\"";
    shell_output("mkdir 'my bot'; cp bot.sh 'my bot/mine.sh'; %s", run);
    shell_output("echo more >>'my bot/log'; %s && cp edit.db before", run);
    const struct shell_result *result = shell_run("echo '# new' >>'my bot/mine.sh'; %s", run);
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "mine has changed");
    shell_output("cmp edit.db before");

    result = shell_run("%s --redo mine", run);
    assert_contains(result->err, "2 of 6 games stored");
    assert_contains(result->out, "6 standard duels");
    shell_output("%s", run);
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
        cmocka_unit_test(too_few_bots_that_start_leave_no_file),
        cmocka_unit_test(a_bot_that_stops_starting_keeps_its_games_and_its_place),
        cmocka_unit_test(a_roster_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_bad_roster_gets_its_line_and_cause),
        cmocka_unit_test(an_edited_program_is_refused_until_it_is_redone),
        cmocka_unit_test(standard_error_is_kept_capped_and_harmless),
        cmocka_unit_test(a_bots_losses_are_listed_as_commands),
        cmocka_unit_test(an_interrupted_game_is_not_scored_and_its_bot_ends),
        cmocka_unit_test(seats_are_recycled_in_a_large_field),
    };
    return cmocka_run_group_tests(tests, write_bot, NULL);
}
