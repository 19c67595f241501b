#include "tools/tournament/report/report.h"

#include "tools/tournament/report/csv.h"
#include "tools/tournament/report/html.h"
#include "tools/tournament/report/json.h"
#include "tools/tournament/report/one_bot.h"
#include "tools/tournament/report/remarks.h"
#include "tools/tournament/report/text.h"

static const enum option_id forms[] = {OPTION_JSON, OPTION_CSV, OPTION_HTML, OPTION_LOSSES,
                                       OPTION_STDERR};

bool report_check_options(const struct options *options, struct error *error)
{
    const char *chosen = NULL;
    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (!options->given[forms[i]])
            continue;
        const char *name = option_row(forms[i])->name;
        if (chosen)
            return error_input(error, "--%s and --%s are two kinds of output; give one", chosen,
                               name);
        chosen = name;
    }
    if (options->given[OPTION_GAME] && !options->html)
        return error_input(error, "--game chooses the replays of a page; add --html FILE");
    return true;
}

static void print_json(const struct standings *standings)
{
    json_t *json = standings_json(standings);
    json_dumpf(json, stdout, STANDINGS_JSON_FLAGS);
    putchar('\n');
    json_decref(json);
}

static void warn_of_gaps(const struct standings *standings)
{
    struct buffer text = {0};
    remarks_gaps(&text, standings);
    fflush(stdout);
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

bool report_show(const struct options *options, char *const *paths, int path_count,
                 struct error *error)
{
    if (options->stderr_of)
        return one_bot_stderr(options->stderr_of, paths, path_count, error);
    if (options->losses_of)
        return one_bot_losses(options->losses_of, paths, path_count, error);
    struct standings *standings = standings_read(paths, path_count, NULL, error);
    if (!standings)
        return false;
    bool done = true;
    if (options->html)
        done = html_report(options, standings, paths, path_count, error);
    else if (options->json)
        print_json(standings);
    else if (options->csv)
        csv_report(stdout, standings);
    else
        text_report(stdout, standings);
    warn_of_gaps(standings);
    standings_free(standings);
    return done;
}
