#include <stdio.h>
#include <string.h>

#include "tools/cli/help.h"
#include "tools/cli/manual.h"

/* Whether a value or argument with this placeholder may be the name of a file. */
static bool names_a_file(const char *placeholder)
{
    return placeholder && (strstr(placeholder, "FILE") || strcmp(placeholder, "MAP") == 0);
}

static void print_choices(const char *placeholder)
{
    const struct help_value *value = help_value_named(placeholder);
    for (int i = 0; value && value->choice_at(i); i++)
        printf("%s%s", i ? " " : "", value->choice_at(i));
}

static void print_bash_values(void)
{
    for (enum option_id id = OPTION_END + 1; id < OPTION_COUNT; id++) {
        const struct option_row *row = option_row(id);
        if (!row->value)
            continue;
        printf("    --%s) files=%s words='", row->name, names_a_file(row->value) ? "-f" : "");
        print_choices(row->value);
        puts("' ;;");
    }
}

static void print_bash_command(const struct command *command)
{
    printf("        '%s '*) files=%s words='--help", command->name,
           names_a_file(command->arguments) ? "-f" : "");
    for (const enum option_id *id = command->options; id && *id != OPTION_END; id++)
        printf(" --%s", option_row(*id)->name);
    putchar(' ');
    print_choices(command->arguments);
    puts("' ;;");
}

/* The word at `index` of each command's name that has one. */
static void print_name_words(const struct command *const *commands, int index)
{
    for (; *commands; commands++) {
        const char *name = (*commands)->name;
        const char *second = strchr(name, ' ');
        if (index == 0)
            printf(" %.*s", (int)strcspn(name, " "), name);
        else if (second)
            fputs(second, stdout);
    }
}

void manual_print_bash(const struct command *const *commands)
{
    puts("_hopsnake() {\n"
         "    local files='' words=''\n"
         "    case $3 in");
    print_bash_values();
    puts("    *)\n"
         "        case \"${COMP_WORDS[*]:1:COMP_CWORD-1} \" in");
    for (int i = 0; commands[i]; i++)
        print_bash_command(commands[i]);
    fputs("        ' ') words='--help --version", stdout);
    print_name_words(commands, 0);
    fputs("' ;;\n        'bot ') words='", stdout);
    print_name_words(commands, 1);
    puts("' ;;\n"
         "        esac ;;\n"
         "    esac\n"
         "    local IFS=$'\\n'\n"
         "    COMPREPLY=($(IFS=' ' compgen ${files:+-f} -W \"$words\" -- \"$2\"))\n"
         "}\n"
         "complete -o filenames -F _hopsnake hopsnake");
}

/* Inside single quotes, and inside an _arguments description. */
static void print_zsh_text(const char *text)
{
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf(strchr("[]:", *text) ? "\\%c" : "%c", *text);
    }
}

static void print_zsh_action(const char *placeholder)
{
    putchar(':');
    print_zsh_text(placeholder);
    fputs(":{compadd -- ", stdout);
    print_choices(placeholder);
    fputs(names_a_file(placeholder) ? "; _files}" : "}", stdout);
}

static void print_zsh_command(const struct command *command)
{
    int words = strchr(command->name, ' ') ? 2 : 1;
    printf("'%s '*)\n    shift %d words; (( CURRENT -= %d ))\n    _arguments '--help[show help]'",
           command->name, words, words);
    for (const enum option_id *id = command->options; id && *id != OPTION_END; id++) {
        const struct option_row *row = option_row(*id);
        printf(" \\\n        '%s--%s[", row->kind == KIND_LIST ? "*" : "", row->name);
        print_zsh_text(row->help);
        putchar(']');
        if (row->value)
            print_zsh_action(row->value);
        putchar('\'');
    }
    if (command->arguments) {
        fputs(" \\\n        '*", stdout);
        print_zsh_action(command->arguments);
        putchar('\'');
    }
    puts(" ;;");
}

void manual_print_zsh(const struct command *const *commands)
{
    puts("#compdef hopsnake\ncase \"${words[2,CURRENT-1]} \" in");
    for (int i = 0; commands[i]; i++)
        print_zsh_command(commands[i]);
    fputs("' ') compadd -- --help --version", stdout);
    print_name_words(commands, 0);
    fputs(" ;;\n'bot ') compadd --", stdout);
    print_name_words(commands, 1);
    puts(" ;;\nesac");
}
