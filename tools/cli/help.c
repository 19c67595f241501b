#include "tools/cli/help.h"

#include <stdio.h>
#include <string.h>

#include "common/base/buffer.h"
#include "common/bots/bot.h"

enum {
    LINE_COLUMNS = 79,
    OPTION_HELP_COLUMN = 24,
    COMMAND_HELP_COLUMN = 14
};

const char *help_choice_at(const char *placeholder, int index)
{
    if (strcmp(placeholder, "RULES") == 0)
        return rule_set_at(index) ? rule_set_at(index)->rules.name : NULL;
    if (strcmp(placeholder, "BOT") == 0)
        return bot_type_at(index) ? bot_type_at(index)->name : NULL;
    return strcmp(placeholder, "MAP") == 0 ? maze_source_name_at(index) : NULL;
}

/* Prints a term, and its text wrapped in a column beside it. Newlines in the text are kept. */
static void print_entry(const char *term, int text_column, const char *text)
{
    int column = *term ? printf("  %s ", term) : 0;
    while (*text) {
        int length = (int)strcspn(text, " \n");
        if (column > text_column && column + 1 + length > LINE_COLUMNS) {
            putchar('\n');
            column = 0;
        }
        int gap = column > text_column ? 1 : text_column - column;
        column += printf("%*s%.*s", gap, "", length, text);
        text += length + strspn(text + length, " ");
        for (; *text == '\n' && text[1]; text++, column = 0)
            putchar('\n');
        text += *text == '\n';
    }
    putchar('\n');
}

static void print_examples(const char *examples)
{
    puts("\nExamples:");
    for (int length; *examples; examples += length + (examples[length] != '\0')) {
        length = (int)strcspn(examples, "\n");
        printf("  %.*s\n", length, examples);
    }
}

static bool takes_value(const struct command *command, const char *placeholder)
{
    if (command->arguments && strstr(command->arguments, placeholder))
        return true;
    for (const enum option_id *id = command->options; id && *id != OPTION_END; id++) {
        if (option_row(*id)->value && strcmp(option_row(*id)->value, placeholder) == 0)
            return true;
    }
    return false;
}

static void print_choices(const struct command *command)
{
    static const char *const placeholders[][2] = {
        {"RULES", ""},
        {"MAP", ", or the path of a map file"},
        {"BOT", ", cmd:COMMAND or an http:// URL; NAME= in front names it"},
    };
    const char *heading = "\nValues:\n";
    for (int i = 0; i < COUNT_OF(placeholders); i++) {
        const char *placeholder = placeholders[i][0];
        if (!takes_value(command, placeholder))
            continue;
        struct buffer text = {0};
        for (int n = 0; help_choice_at(placeholder, n); n++)
            buffer_printf(&text, "%s%s", n ? ", " : "", help_choice_at(placeholder, n));
        buffer_append_text(&text, placeholders[i][1]);
        fputs(heading, stdout);
        heading = "";
        print_entry(placeholder, COMMAND_HELP_COLUMN, buffer_text(&text));
        buffer_free(&text);
    }
}

void help_print_command(const struct command *command)
{
    printf("Usage: hopsnake %s%s%s%s\n\n", command->name, command->options ? " [OPTIONS]" : "",
           command->arguments ? " " : "", command->arguments ? command->arguments : "");
    print_entry("", 0, command->description);
    if (command->options)
        puts("\nOptions:");
    for (const enum option_id *id = command->options; id && *id != OPTION_END; id++) {
        const struct option_row *row = option_row(*id);
        char term[64];
        snprintf(term, sizeof term, "--%s %s", row->name, row->value ? row->value : "");
        print_entry(term, OPTION_HELP_COLUMN, row->help);
    }
    print_choices(command);
    print_examples(command->examples);
}

void help_print_overview(const struct command *const *commands)
{
    puts("Usage: hopsnake [COMMAND] [OPTIONS]\n\n"
         "A multiplayer snake arena in mazes. Without a command it opens the menu.\n\n"
         "Commands:");
    for (; *commands; commands++)
        print_entry((*commands)->name, COMMAND_HELP_COLUMN, (*commands)->summary);
    print_examples("hopsnake\nhopsnake host\nhopsnake tournament\n");
    puts("\n'hopsnake COMMAND --help' describes a command. --version prints the version.");
}
