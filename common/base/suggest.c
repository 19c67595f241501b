#include "common/base/suggest.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    LETTERS_COMPARED = 32,
    CHOICES_LISTED_MAX = 16
};

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Letters to add, drop, change or swap with a neighbour to turn one word into the other. */
static int edit_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, LETTERS_COMPARED);
    int columns = (int)strnlen(b, LETTERS_COMPARED);
    int edits[LETTERS_COMPARED + 1][LETTERS_COMPARED + 1] = {0};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int best = min_int(edits[i - 1][j], edits[i][j - 1]) + 1;
            best = min_int(best, edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = min_int(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}

void suggest_offer(struct suggestion *suggestion, const char *word)
{
    size_t typed_length = strlen(suggestion->typed);
    bool cut_short = typed_length >= 3 && strncmp(word, suggestion->typed, typed_length) == 0;
    int distance = cut_short ? 1 : edit_distance(suggestion->typed, word);
    if (!suggestion->nearest || distance < suggestion->distance) {
        suggestion->nearest = word;
        suggestion->distance = distance;
    }
    size_t used = strlen(suggestion->choices);
    snprintf(suggestion->choices + used, sizeof suggestion->choices - used, "%s%s",
             suggestion->offers++ ? ", " : "", word);
}

bool suggest_error(const struct suggestion *suggestion, const char *what, struct error *error)
{
    const char *typed = suggestion->typed;
    if (!suggestion->nearest)
        return error_input(error, "unknown %s '%.80s'", what, typed);
    bool close = suggestion->distance <= 1 + (int)strnlen(typed, LETTERS_COMPARED) / 4;
    if (close || suggestion->offers > CHOICES_LISTED_MAX)
        return error_input(error, "unknown %s '%.80s'; did you mean '%s'?", what, typed,
                           suggestion->nearest);
    return error_input(error, "unknown %s '%.80s'; choose from %s", what, typed,
                       suggestion->choices);
}
