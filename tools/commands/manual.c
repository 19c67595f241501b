#include "tools/cli/manual.h"

#include <string.h>

#include "common/base/suggest.h"
#include "tools/commands/commands.h"

static const struct {
    const char *name;
    void (*print)(const struct command *const *commands);
} formats[] = {
    {"man", manual_print_man},
    {"bash", manual_print_bash},
    {"zsh", manual_print_zsh},
};

static bool run(const struct options *options, struct error *error)
{
    struct suggestion suggestion = {.typed = options->arguments[0]};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (strcmp(options->arguments[0], formats[i].name) == 0) {
            formats[i].print(command_table);
            return true;
        }
        suggest_offer(&suggestion, formats[i].name);
    }
    return suggest_error(&suggestion, "format", error);
}

const struct command command_manual = {
    .name = "manual",
    .arguments = "man|bash|zsh",
    .arguments_min = 1,
    .arguments_max = 1,
    .summary = "print the man page or a shell's completions",
    .description = "Prints what an installation puts in place, for when you run hopsnake from its "
                   "build folder.\n",
    .examples = "hopsnake manual man | man -l -\n"
                "source <(hopsnake manual bash)\n",
    .run = run,
};
