/* Which edits to a bot keep a tournament from resuming, and which do not. */
#include "common/base/alloc.h"
#include "tests/support/check.h"
#include "tests/support/shell.h"
#include "tests/support/trial.h"

#define TOURNAMENT "hopsnake tournament --rules standard --move-ms 20000 --games-per-pair 2 "

static int prepare(void **state)
{
    shell_output("cp '" HOPSNAKE_SOURCE_DIR "/tests/fixtures/bots/upward.sh' bot.sh");
    return trial_prepare(state);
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

/* Runs the tournament, then edits files that are not the bot's and, one by one, those that are. */
static void assert_made_of(const char *options, const char *own_files, const char *other_files)
{
    char *run = xformat(TOURNAMENT "--bot easy --out made.db %s", options);
    shell_output("rm -f made.db; %s && for file in %s; do echo >>$file; done && %s", run,
                 other_files, run);
    assert_string_equal(shell_output("for file in %s; do cp $file kept; echo >>$file; "
                                     "%s 2>&1 | grep -q 'has changed' || echo $file; "
                                     "cp kept $file; done",
                                     own_files, run),
                        "");
    free(run);
}

static void a_script_is_made_of_what_it_imports_and_not_of_its_neighbours(void **state)
{
    (void)state;
    shell_output("mkdir -p py/maps; cd py; touch old.py deep.py maps/__init__.py maps/grid.py; "
                 "echo 'import deep, paths' >paths.py; "
                 "printf '%%s\\n' 'import os, maps.grid  # not old' 'from paths import *' "
                 "'old = os.execlp(\"sh\", \"sh\", os.environ[\"BOT\"])' >new.py");
    const char *own = "py/new.py py/paths.py py/deep.py py/maps/__init__.py py/maps/grid.py";
    assert_made_of("--bot 'cmd:BOT=bot.sh python3 py/new.py'", own, "py/old.py");
    assert_made_of("--bot 'cmd:cd py && BOT=../bot.sh python3 -m new'", own, "py/old.py");
}

static void other_languages_import_by_path(void **state)
{
    (void)state;
    shell_output("mkdir -p js/lib; touch js/lib/a.js js/lib/b.mjs js/rival.js; "
                 "echo \"const a = require('./lib/a');\" >js/main.js; "
                 "echo \"} from './b.mjs';\" >js/lib/a.js; echo '. ./bot.sh' >outer.sh");
    assert_made_of("--bot 'cmd:sh outer.sh js/main.js'", "bot.sh js/lib/a.js js/lib/b.mjs",
                   "js/rival.js");
}

static void a_folder_given_to_a_wrapper_belongs_to_the_bot(void **state)
{
    (void)state;
    shell_output(
        "mkdir ada; cp bot.sh ada/inner.sh; echo 'cd $1 && sh $2' >sandbox; touch ada/log");
    assert_made_of("--bot 'cmd:sh sandbox ada inner.sh .'", "ada/inner.sh", "ada/log bot.sh");
}

static void a_server_is_known_by_its_version(void **state)
{
    (void)state;
    shell_output("echo 1 >version");
    struct trial_server *server = trial_server_start(
        "python3 \"$SOURCE/tests/fixtures/bots/versioned_bot.py\" version 2>/dev/null");
    char *run = xformat(TOURNAMENT "--bot easy --bot web=%s --out web.db", server->url);
    assert_null(strstr(shell_run("%s && %s", run, run)->err, "changed"));
    assert_contains(shell_run("echo 2 >version; %s", run)->err, "web has changed");
    assert_contains(shell_output("%s --redo web", run), "2 standard duels");
    free(run);
    trial_server_stop(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edited_program_is_refused_until_it_is_redone),
        cmocka_unit_test(a_script_is_made_of_what_it_imports_and_not_of_its_neighbours),
        cmocka_unit_test(other_languages_import_by_path),
        cmocka_unit_test(a_folder_given_to_a_wrapper_belongs_to_the_bot),
        cmocka_unit_test(a_server_is_known_by_its_version),
    };
    return cmocka_run_group_tests(tests, prepare, NULL);
}
