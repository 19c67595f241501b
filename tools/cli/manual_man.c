#include <stdio.h>
#include <string.h>

#include "common/base/buffer.h"
#include "tools/cli/help.h"
#include "tools/cli/manual.h"

/* Prints text as lines of roff, with `line_break` between them. */
static void print_lines(const char *text, const char *line_break)
{
    fputs("\\&", stdout);
    for (; *text; text++) {
        if (*text == '\n' && text[1] && text[1] != '\n')
            printf("\n%s\\&", line_break);
        else if (*text == '-')
            fputs("\\-", stdout);
        else if (*text == '\\')
            fputs("\\e", stdout);
        else if (*text == '\'')
            fputs("\\(aq", stdout);
        else if (*text != '\n')
            putchar(*text);
    }
    putchar('\n');
}

static void print_command(const struct command *command)
{
    printf(".SS \"hopsnake %s %s\"\n", command->name, command->arguments ? command->arguments : "");
    print_lines(command->description, ".PP\n");
    for (const enum option_id *id = command->options; id && *id != OPTION_END; id++) {
        const struct option_row *row = option_row(*id);
        char term[64];
        snprintf(term, sizeof term, "--%s %s", row->name, row->value ? row->value : "");
        fputs(".TP\n.B ", stdout);
        print_lines(term, "");
        print_lines(row->help, "");
    }
    puts(".PP\nExamples:\n.PP\n.RS 4\n.EX");
    print_lines(command->examples, "");
    puts(".EE\n.RE");
}

void manual_print_man(const struct command *const *commands)
{
    puts(".TH HOPSNAKE 6 \"\" \"hopsnake " HOPSNAKE_VERSION "\"\n"
         ".SH NAME\nhopsnake \\- a multiplayer snake arena in mazes, with bots and tournaments\n"
         ".SH SYNOPSIS\n.B hopsnake\n.RI [ COMMAND \"] [\" OPTIONS ]\n"
         ".SH DESCRIPTION\nWithout a command, hopsnake opens its menu. The commands are:");
    for (int i = 0; commands[i]; i++) {
        printf(".TP 14\n.B %s\n", commands[i]->name);
        print_lines(commands[i]->summary, "");
    }
    puts(".SH COMMANDS");
    for (int i = 0; commands[i]; i++)
        print_command(commands[i]);
    puts(".SH VALUES");
    for (int i = 0; help_value_at(i); i++) {
        struct buffer text = {0};
        printf(".TP\n.B %s\n", help_value_at(i)->placeholder);
        print_lines(help_describe_value(help_value_at(i), &text), "");
        buffer_free(&text);
    }
    puts(".SH EXIT STATUS\n0 when done, 1 after a failure, 2 for bad usage or bad input.\n"
         ".SH FILES\n.TP\n.I $XDG_STATE_HOME/hopsnake\n"
         "Settings, best scores, the join code, bans, recorded matches and tournament results.\n"
         "The default is\n.IR \\(ti/.local/state/hopsnake .");
}
