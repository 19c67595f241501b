/* The page of `results --html`, in headless Chromium. */
#include <stdio.h>
#include <unistd.h>

#include "tests/support/check.h"
#include "tests/support/shell.h"

static const char browser[] =
    "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync "
    "--disable-background-networking --disable-component-update --user-data-dir=profile "
    "--virtual-time-budget=20000 --dump-dom";

static void the_page_shows_names_as_text_and_plays_its_games(void **state)
{
    (void)state;
    free(check_scratch_file("roster", "</script><b> = hard\n<!--<script> = easy\nZoë = random\n"));
    shell_output("for i in 1 2; do hopsnake tournament --roster roster --slots 3 --games 12 "
                 "--shard $i/2 --out $i.db; done && "
                 "hopsnake results 1.db 2.db --html page.html --game 4 --game 1 --game 12");
    shell_output("{ echo '<script>'; cat '%s/tests/e2e/tournament_page_check.js'; "
                 "echo '</script>'; } >>page.html",
                 HOPSNAKE_SOURCE_DIR);
    assert_contains(shell_output("%s %s \"file://$PWD/page.html\" | grep '<body>'", browser,
                                 geteuid() == 0 ? "--no-sandbox" : ""),
                    "names %3C!--%3Cscript%3E,%3C%2Fscript%3E%3Cb%3E,Zo%C3%AB; dots 3; "
                    "crosstable 6; games 4,1,12; step true; back true; play true; death true; "
                    "faults 0; requests 0");

    const struct shell_result *result = shell_run("hopsnake results 1.db 2.db --html x --game 13");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "none of these files has game 13");
}

int main(void)
{
    if (shell_run("command -v chromium")->status != 0) {
        puts("Skipped: chromium is not on the PATH.");
        return EXIT_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_shows_names_as_text_and_plays_its_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
