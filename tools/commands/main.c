#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/suggest.h"
#include "tools/cli/help.h"
#include "tools/commands/commands.h"

enum {
    EXIT_BAD_INPUT = 2
};

/* How many of the words the command's name takes up; 0 if they do not start with it. */
static int words_matched(const char *name, char **words)
{
    for (int count = 0; words[count]; count++) {
        size_t length = strcspn(name, " ");
        if (strlen(words[count]) != length || strncmp(words[count], name, length) != 0)
            return 0;
        if (!name[length])
            return count + 1;
        name += length + 1;
    }
    return 0;
}

static bool refuse_command(char **words, struct error *error)
{
    char typed[128];
    bool has_two_words = strcmp(words[0], "bot") == 0 && words[1];
    snprintf(typed, sizeof typed, has_two_words ? "%s %s" : "%s", words[0], words[1]);
    struct suggestion suggestion = {.typed = typed};
    for (int i = 0; command_table[i]; i++)
        suggest_offer(&suggestion, command_table[i]->name);
    return suggest_error(&suggestion, "command", error);
}

static bool check_arguments(const struct command *command, const struct options *options,
                            struct error *error)
{
    if (options->argument_count < command->arguments_min)
        return error_input(error, "%s needs %s; see 'hopsnake %s --help'", command->name,
                           command->arguments, command->name);
    if (options->argument_count > command->arguments_max)
        return error_input(error, "%s does not expect '%s'; see 'hopsnake %s --help'",
                           command->name, options->arguments[command->arguments_max],
                           command->name);
    return true;
}

static bool run_command(const struct command *command, int argc, char **argv, bool wants_help,
                        struct error *error)
{
    struct options options = {0};
    if (!wants_help && !options_parse(&options, command->options, argc, argv, &wants_help, error))
        return false;
    if (!wants_help)
        return check_arguments(command, &options, error) && command->run(&options, error);
    help_print_command(command);
    return true;
}

static bool is_help(const char *word)
{
    return strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static bool run(int argc, char **argv, struct error *error)
{
    bool wants_help = argc > 1 && is_help(argv[1]);
    char **words = argv + 1 + wants_help;
    if (wants_help && !words[0]) {
        help_print_overview(command_table);
        return true;
    }
    if (words[0] && strcmp(words[0], "--version") == 0) {
        puts("hopsnake " HOPSNAKE_VERSION);
        return true;
    }
    if (!words[0] || words[0][0] == '-')
        return run_command(command_table[0], argc, argv, wants_help, error);
    for (int i = 0; command_table[i]; i++) {
        int count = words_matched(command_table[i]->name, words);
        if (count > 0)
            return run_command(command_table[i], argc - count, argv + count, wants_help, error);
    }
    return refuse_command(words, error);
}

/* A reader that has had enough, such as `head`, is no failure. */
static bool flush_output(struct error *error)
{
    if ((fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE)
        return true;
    return error_failure(error, "cannot write the output: %s", strerror(errno));
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    signal(SIGPIPE, SIG_IGN);
    struct error error = {0};
    if (run(argc, argv, &error) && flush_output(&error))
        return EXIT_SUCCESS;
    fprintf(stderr, "hopsnake: %s\n", error.text);
    return error.bad_input ? EXIT_BAD_INPUT : EXIT_FAILURE;
}
