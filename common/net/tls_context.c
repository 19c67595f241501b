#include "common/net/tls_context.h"

#include <string.h>

#include "common/base/alloc.h"
#include "common/net/tls_seal.h"

static const char identity[] = "hopsnake";

static unsigned copy_key(SSL *ssl, unsigned char *key, unsigned key_size)
{
    const struct tls_context *context = SSL_CTX_get_app_data(SSL_get_SSL_CTX(ssl));
    assert(key_size >= sizeof context->key);
    memcpy(key, context->key, sizeof context->key);
    return sizeof context->key;
}

static unsigned offer_key(SSL *ssl, const char *hint, char *name, unsigned name_size,
                          unsigned char *key, unsigned key_size)
{
    (void)hint;
    snprintf(name, name_size, "%s", identity);
    return copy_key(ssl, key, key_size);
}

static unsigned find_key(SSL *ssl, const char *name, unsigned char *key, unsigned key_size)
{
    return strcmp(name, identity) == 0 ? copy_key(ssl, key, key_size) : 0;
}

static void pass_on_secret(const SSL *ssl, const char *line)
{
    struct tls_seal *seal = SSL_get_app_data(ssl);
    if (seal)
        tls_seal_take_secret(seal, SSL_is_server(ssl), line);
}

struct tls_context *tls_context_open(enum tls_role role, const char *code)
{
    struct tls_context *context = xcalloc(1, sizeof *context);
    SSL_CTX *ssl = SSL_CTX_new(role == TLS_SERVER ? TLS_server_method() : TLS_client_method());
    context->socket_method = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "link");
    if (!ssl || !context->socket_method || !SSL_CTX_set_min_proto_version(ssl, TLS1_3_VERSION) ||
        !SSL_CTX_set_ciphersuites(ssl, "TLS_AES_128_GCM_SHA256") ||
        !SSL_CTX_set1_groups_list(ssl, "X25519"))
        abort();
    SSL_CTX_set_app_data(ssl, context);
    SSL_CTX_set_keylog_callback(ssl, pass_on_secret);
    SSL_CTX_set_mode(ssl, SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_session_cache_mode(ssl, SSL_SESS_CACHE_OFF);
    if (role == TLS_SERVER) {
        SSL_CTX_set_psk_server_callback(ssl, find_key);
        /* A ticket would still get in after the code has changed. */
        SSL_CTX_set_num_tickets(ssl, 0);
    } else {
        SSL_CTX_set_psk_client_callback(ssl, offer_key);
        /* No authority is trusted, so a server that offers a certificate for the key fails. */
        SSL_CTX_set_verify(ssl, SSL_VERIFY_PEER, NULL);
    }
    context->ssl = ssl;
    context->cipher = tls_seal_cipher();
    tls_context_set_code(context, code);
    return tls_context_hold(context);
}

void tls_context_set_code(struct tls_context *context, const char *code)
{
    join_code_key(context->key, code);
}

struct tls_context *tls_context_hold(struct tls_context *context)
{
    context->holders++;
    return context;
}

void tls_context_release(struct tls_context *context)
{
    if (--context->holders > 0)
        return;
    SSL_CTX_free(context->ssl);
    EVP_CIPHER_CTX_free(context->cipher);
    BIO_meth_free(context->socket_method);
    free(context);
}
