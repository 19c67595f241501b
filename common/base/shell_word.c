#include "common/base/shell_word.h"

static const char plain_characters[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.,:/@%+=-";
static const char separators[] = " \t\n;&|<>()";

void shell_word_quote(struct buffer *out, const char *word)
{
    if (word[0] && !word[strspn(word, plain_characters)]) {
        buffer_append_text(out, word);
        return;
    }
    buffer_append_text(out, "'");
    for (const char *at = word; *at; at++) {
        if (*at == '\'')
            buffer_append_text(out, "'\\'");
        buffer_append(out, at, 1);
    }
    buffer_append_text(out, "'");
}

bool shell_word_next(const char **command, struct buffer *word)
{
    const char *at = *command + strspn(*command, separators);
    bool found = *at != '\0';
    char quote = '\0';
    word->size = 0;
    for (; *at && (quote || !strchr(separators, *at)); at++) {
        if (*at == quote)
            quote = '\0';
        else if (!quote && (*at == '\'' || *at == '"'))
            quote = *at;
        else if (*at == '\\' && quote != '\'' && at[1])
            buffer_append(word, ++at, 1);
        else
            buffer_append(word, at, 1);
    }
    *command = at;
    return found;
}
