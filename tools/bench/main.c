#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/suggest.h"
#include "tools/bench/groups.h"
#include "tools/cli/options.h"

static const struct bench_group *const groups[] = {
    &bench_route,   &bench_engine, &bench_fill,   &bench_master,   &bench_tournament,
    &bench_outside, &bench_client, &bench_server, &bench_commands,
};

static void print_help(void)
{
    puts("Usage: hopsnake-bench [GROUP [ARGUMENTS]] [--json]\n\n"
         "Prints a line for each figure. Without a group it runs them all.\n\nGroups:");
    for (int i = 0; i < COUNT_OF(groups); i++) {
        printf("  %s %s\n      %s\n", groups[i]->name,
               groups[i]->arguments ? groups[i]->arguments : "", groups[i]->summary);
    }
}

static bool run_all(const struct bench *bench, struct error *error)
{
    for (int i = 0; i < COUNT_OF(groups); i++) {
        if (!groups[i]->run(bench, error))
            return false;
    }
    return true;
}

static bool run_named(const struct bench *bench, const char *name, struct error *error)
{
    struct suggestion suggestion = {.typed = name};
    for (int i = 0; i < COUNT_OF(groups); i++) {
        if (strcmp(name, groups[i]->name) == 0)
            return groups[i]->run(bench, error);
        suggest_offer(&suggestion, groups[i]->name);
    }
    return suggest_error(&suggestion, "group", error);
}

static bool run(int argc, char **argv, struct error *error)
{
    static const enum option_id accepted[] = {OPTION_JSON, OPTION_END};
    struct options options = {0};
    bool wants_help = false;
    if (!options_parse(&options, accepted, argc, argv, &wants_help, error))
        return false;
    if (wants_help) {
        print_help();
        return true;
    }
    const char *name = options.argument_count > 0 ? options.arguments[0] : NULL;
    struct bench bench = {options.json, options.arguments + 1,
                          max_int(0, options.argument_count - 1)};
    if (!bench_open(&bench, error))
        return false;
    bool done = name ? run_named(&bench, name, error) : run_all(&bench, error);
    bench_close(&bench);
    return done;
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    signal(SIGPIPE, SIG_IGN);
    struct error error = {0};
    if (run(argc, argv, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "hopsnake-bench: %s\n", error.text);
    return error.bad_input ? 2 : EXIT_FAILURE;
}
