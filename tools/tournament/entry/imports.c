#include "tools/tournament/entry/imports.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>

static const char import_pattern[] = "^[[:space:]]*(use|source|\\.)[[:space:]]"
                                     "|(^|[^[:alnum:]])(import|require|include|dofile)[^[:alnum:]]"
                                     "|from ['\"]";
static const char separators[] = " \t\r\n\"'`,;=(){}[]*";

static void append_words(char *line, struct buffer *words)
{
    char *rest = NULL;
    for (char *word = strtok_r(line, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest))
        buffer_append(words, word, strlen(word) + 1);
}

void imports_list(const char *script, struct buffer *words)
{
    FILE *file = fopen(script, "rb");
    if (!file)
        return;
    regex_t import;
    int status = regcomp(&import, import_pattern, REG_EXTENDED | REG_NOSUB);
    assert(status == 0);
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, file) > 0;) {
        line[strcspn(line, "#")] = '\0';
        if (regexec(&import, line, 0, NULL, 0) == 0)
            append_words(line, words);
    }
    free(line);
    regfree(&import);
    fclose(file);
}
