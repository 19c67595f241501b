/* Seals outgoing TLS 1.3 records (RFC 8446, 5.2 and 5.3) with OpenSSL's AES-128-GCM, taking over
 * from libssl once the handshake is done, as kernel TLS does.
 *
 * A server sends each of thousands of links a few bytes a tick, and SSL_write then spends its time
 * fetching that link's scattered state from memory. Here a link's state is 40 bytes. The handshake
 * and everything that arrives stay with libssl, which so also checks every record made here. */
#pragma once

#include <openssl/evp.h>
#include <openssl/ssl.h>

#include "common/base/util.h"

enum {
    TLS_PLAIN_BYTES_MAX = SSL3_RT_MAX_PLAIN_LENGTH,
    TLS_SEAL_BYTES = SSL3_RT_HEADER_LENGTH + 1 + EVP_GCM_TLS_TAG_LEN, /* what a record adds */
};

/* One direction of one link. Nothing else may send records under its key. */
struct tls_seal {
    uint64_t sequence;
    uint8_t key[16];
    uint8_t iv[12];
    bool has_key;
};

/* Takes the key from a line of OpenSSL's key log, if that holds this end's traffic secret. */
void tls_seal_take_secret(struct tls_seal *seal, bool is_server, const char *line);

/* A cipher for any number of seals on one thread; free it with EVP_CIPHER_CTX_free. */
EVP_CIPHER_CTX *tls_seal_cipher(void);

/* Writes the next record, of `size` + TLS_SEAL_BYTES bytes. `size` is TLS_PLAIN_BYTES_MAX at most.
 */
void tls_seal_record(struct tls_seal *seal, EVP_CIPHER_CTX *cipher, uint8_t *record,
                     const uint8_t *plain, size_t size);
