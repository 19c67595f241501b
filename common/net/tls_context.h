/* What the TLS links of one thread and one join code share. */
#pragma once

#include <openssl/ssl.h>

#include "common/net/join_code.h"

enum {
    TLS_READ_BYTES = 16 * 1024
};

enum tls_role {
    TLS_CLIENT,
    TLS_SERVER
};

struct tls_context {
    SSL_CTX *ssl;
    BIO_METHOD *socket_method; /* tls_link.c says what it does */
    EVP_CIPHER_CTX *cipher;    /* for tls_seal_record */
    uint8_t key[JOIN_KEY_BYTES];
    int holders;
    char read_space[TLS_READ_BYTES]; /* each read is used up before the next begins */
};

/* An SSL that is made from it may name a tls_seal as its app data, which then gets its key. */
struct tls_context *tls_context_open(enum tls_role role, const char *code);

/* Handshakes that begin from now on need this code. */
void tls_context_set_code(struct tls_context *context, const char *code);

struct tls_context *tls_context_hold(struct tls_context *context);
void tls_context_release(struct tls_context *context);
