/* Finds what a mistyped word was meant to be. Offer every valid word, then report:
 *
 *     struct suggestion suggestion = {.typed = name};
 *     for (...)
 *         suggest_offer(&suggestion, row->name);
 *     return suggest_error(&suggestion, "bot", error);
 */
#pragma once

#include "common/base/error.h"

struct suggestion {
    const char *typed;
    const char *nearest; /* borrowed from the offer; NULL until one is made */
    int distance;
    int offers;
    char choices[256];
};

void suggest_offer(struct suggestion *suggestion, const char *word);

/* "unknown WHAT 'TYPED'", then the nearest word or the choices. Returns false. */
bool suggest_error(const struct suggestion *suggestion, const char *what, struct error *error);
