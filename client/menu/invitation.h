/* The line that a host gives to friends, as they paste it: whole, in part, quoted or in a sentence.
 *
 *     hopsnake join example.org:7345 --code 7KQ2M-X9DFA-03TWB --room duel
 *     example.org 7KQ2M-X9DFA-03TWB
 */
#pragma once

#include "common/base/text.h"
#include "common/net/address.h"
#include "common/net/join_code.h"

/* Text that the line does not give is empty. */
struct invitation {
    char address[ADDRESS_TEXT_SIZE];
    char code[JOIN_CODE_SIZE];
    char room[NAME_SIZE];
    bool watch;
};

bool invitation_parse(struct invitation *invitation, const char *line, struct error *error);
