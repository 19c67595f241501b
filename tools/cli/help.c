#include "tools/cli/help.h"

#include <stdio.h>
#include <string.h>

#include "common/bots/bot.h"

enum {
    LINE_COLUMNS = 79,
    OPTION_HELP_COLUMN = 24,
    COMMAND_HELP_COLUMN = 14
};

static const char *rules_name_at(int index)
{
    return rule_set_at(index) ? rule_set_at(index)->rules.name : NULL;
}

static const char *bot_name_at(int index)
{
    return bot_type_at(index) ? bot_type_at(index)->name : NULL;
}

static const struct help_value values[] = {
    {"RULES", rules_name_at, ""},
    {"MAP", maze_source_name_at, ", or the path of a map file"},
    {"SPEC", bot_name_at, ", cmd:COMMAND or an http:// URL; NAME= in front names it"},
};

const struct help_value *help_value_at(int index)
{
    return index < COUNT_OF(values) ? &values[index] : NULL;
}

const struct help_value *help_value_named(const char *placeholder)
{
    for (int i = 0; placeholder && i < COUNT_OF(values); i++) {
        if (strcmp(placeholder, values[i].placeholder) == 0)
            return &values[i];
    }
    return NULL;
}

const char *help_describe_value(const struct help_value *value, struct buffer *text)
{
    for (int i = 0; value->choice_at(i); i++)
        buffer_printf(text, "%s%s", i ? ", " : "", value->choice_at(i));
    buffer_append_text(text, value->others);
    return buffer_text(text);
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

static bool takes_value(const struct command *command, const struct help_value *value)
{
    bool takes = help_value_named(command->arguments) == value;
    for (const enum option_id *id = command->options; id && *id != OPTION_END; id++)
        takes |= help_value_named(option_row(*id)->value) == value;
    return takes;
}

static void print_values(const struct command *command)
{
    const char *heading = "\nValues:\n";
    for (const struct help_value *value = values; value < values + COUNT_OF(values); value++) {
        if (!takes_value(command, value))
            continue;
        struct buffer text = {0};
        fputs(heading, stdout);
        heading = "";
        print_entry(value->placeholder, COMMAND_HELP_COLUMN, help_describe_value(value, &text));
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
    print_values(command);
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
