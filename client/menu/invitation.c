#include "client/menu/invitation.h"

#include <stdio.h>
#include <string.h>

#include "common/base/alloc.h"

/* Takes the next word, or quoted words, off the line. Empty at its end. */
static char *next_word(char **rest)
{
    char *word = *rest + strspn(*rest, " =`");
    bool is_quoted = *word == '"' || *word == '\'';
    char *end = is_quoted ? strchr(word + 1, *word) : NULL;
    word += is_quoted;
    if (!end)
        end = word + strcspn(word, " =`\"'");
    *rest = end + (*end != '\0');
    *end = '\0';
    while (end > word && strchr(".,;!)", end[-1]))
        *--end = '\0';
    return word;
}

static char *after_command(char *line)
{
    static const char *const commands[] = {"hopsnake join ", "join "};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        char *found = strcasestr(line, commands[i]);
        if (found && (i == 0 || found == line || found[-1] == ' '))
            return found + strlen(commands[i]);
    }
    return line;
}

/* The name of an option, after its dashes or the long dash that chat programs make of them. */
static const char *option_name(const char *word)
{
    static const char *const dashes[] = {"--", "—", "–"};
    for (int i = 0; i < COUNT_OF(dashes); i++)
        if (strncmp(word, dashes[i], strlen(dashes[i])) == 0)
            return word + strlen(dashes[i]);
    return NULL;
}

static void take_option(struct invitation *invitation, const char *name, char **rest)
{
    if (strcmp(name, "code") == 0)
        snprintf(invitation->code, sizeof invitation->code, "%s", next_word(rest));
    else if (strcmp(name, "room") == 0)
        text_name(invitation->room, next_word(rest), "");
    else if (strcmp(name, "watch") == 0)
        invitation->watch = true;
    else if (strcmp(name, "name") == 0)
        next_word(rest);
}

bool invitation_parse(struct invitation *invitation, const char *line, struct error *error)
{
    *invitation = (struct invitation){0};
    char *copy = xstrdup(line);
    char *rest = after_command(copy);
    bool has_command = rest != copy, has_more_words = false;
    while (*rest) {
        const char *word = next_word(&rest);
        if (option_name(word))
            take_option(invitation, option_name(word), &rest);
        else if (!invitation->address[0])
            snprintf(invitation->address, sizeof invitation->address, "%s", word);
        else if (!invitation->code[0])
            snprintf(invitation->code, sizeof invitation->code, "%s", word);
        else
            has_more_words |= *word != '\0';
    }
    free(copy);
    /* The first word of some other text on the clipboard is not a host to look up. */
    if (!invitation->address[0] || (has_more_words && !has_command))
        return error_input(error, "Paste the host's line, or type an address such as "
                                  "192.168.1.20:7345.");
    struct address address;
    return address_parse(&address, invitation->address, DEFAULT_PORT, error);
}
