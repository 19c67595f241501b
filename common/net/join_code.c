#include "common/net/join_code.h"

#include <math.h>
#include <openssl/evp.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

/* Crockford's base 32, which leaves out the letters that look like digits. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum {
    GROUPS = 3,
    GROUP_SYMBOLS = 5,
    DISTINCT_SYMBOLS_MIN = 6,
    /* Whoever records a handshake can try codes at leisure, so each try is made to cost. */
    STRETCH_ROUNDS = 20000,
};

void join_code_generate(char code[JOIN_CODE_SIZE])
{
    do {
        uint8_t random[GROUPS * GROUP_SYMBOLS];
        if (uv_random(NULL, NULL, random, sizeof random, 0, NULL) != 0)
            abort();
        char *at = code;
        for (int i = 0; i < COUNT_OF(random); i++) {
            if (i > 0 && i % GROUP_SYMBOLS == 0)
                *at++ = '-';
            *at++ = alphabet[random[i] % (sizeof alphabet - 1)];
        }
        *at = '\0';
    } while (!join_code_check(code, &(struct error){0}));
}

/* The one spelling of a code. Returns its length. */
static int normalise(char plain[JOIN_CODE_SIZE], const char *code)
{
    int length = 0;
    for (; *code && length < JOIN_CODE_SIZE - 1; code++) {
        int symbol = *code >= 'a' && *code <= 'z' ? *code - 'a' + 'A' : *code;
        if (!strchr("- \t\r\n", symbol))
            plain[length++] = symbol == 'O' ? '0' : symbol == 'I' || symbol == 'L' ? '1' : symbol;
    }
    plain[length] = '\0';
    return length;
}

/* How much of the text comes before it starts to repeat itself from the beginning. */
static int unrepeated_length(const char *text, int length)
{
    for (int period = 1; period <= length / 2; period++)
        if (memcmp(text, text + period, (size_t)(length - period)) == 0)
            return period;
    return length;
}

static int distinct_symbols(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += strchr(text + 1, *text) == NULL;
    return count;
}

bool join_code_check(const char *code, struct error *error)
{
    char plain[JOIN_CODE_SIZE];
    int length = normalise(plain, code);
    if (strlen(code) >= JOIN_CODE_SIZE)
        return error_input(error, "a join code may have at most %d characters", JOIN_CODE_SIZE - 1);
    if (plain[strspn(plain, "0123456789ABCDEFGHJKMNPQRSTUVWXYZ")] != '\0')
        return error_input(error,
                           "a join code may hold only the letters A to Z, digits and dashes");

    bool digits_only = plain[strspn(plain, "0123456789")] == '\0';
    double bits = unrepeated_length(plain, length) * log2(digits_only ? 10 : 32);
    if (bits < JOIN_CODE_BITS_MIN || distinct_symbols(plain) < DISTINCT_SYMBOLS_MIN)
        return error_input(error, "that join code is too weak; use at least 12 varied letters and "
                                  "digits, or leave it out to get a random one");
    return true;
}

void join_code_key(uint8_t key[JOIN_KEY_BYTES], const char *code)
{
    static const uint8_t salt[] = "hopsnake join code";
    char plain[JOIN_CODE_SIZE];
    int length = normalise(plain, code);
    if (!PKCS5_PBKDF2_HMAC(plain, length, salt, sizeof salt - 1, STRETCH_ROUNDS, EVP_sha256(),
                           JOIN_KEY_BYTES, key))
        abort();
}
