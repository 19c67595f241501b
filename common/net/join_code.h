/* The secret that admits players and keys their traffic. It is read out loud, so letter case,
 * dashes and blanks do not matter, O is 0, and I and L are 1. */
#pragma once

#include "common/base/error.h"

enum {
    JOIN_CODE_SIZE = 128, /* as typed, with the terminator */
    JOIN_CODE_BITS_MIN = 60,
    JOIN_KEY_BYTES = 32,
};

/* A fresh random code, such as 7KQ2M-X9DFA-03TWB. */
void join_code_generate(char code[JOIN_CODE_SIZE]);

/* Whether a host may use a code of their own: letters and digits, and hard enough to guess. */
bool join_code_check(const char *code, struct error *error);

/* The pre-shared key for any text. That of "" is for servers open to all. */
void join_code_key(uint8_t key[JOIN_KEY_BYTES], const char *code);
