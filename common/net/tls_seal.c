#include "common/net/tls_seal.h"

#include <openssl/core_names.h>
#include <openssl/kdf.h>
#include <string.h>

static void expand_label(uint8_t *out, size_t size, uint8_t *secret, size_t secret_size,
                         char *label)
{
    static const char prefix[] = "tls13 ";
    int mode = EVP_KDF_HKDF_MODE_EXPAND_ONLY;
    OSSL_PARAM parameters[] = {
        OSSL_PARAM_construct_int(OSSL_KDF_PARAM_MODE, &mode),
        OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, "SHA256", 0),
        OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_KEY, secret, secret_size),
        OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_PREFIX, (char *)prefix, strlen(prefix)),
        OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_LABEL, label, strlen(label)),
        OSSL_PARAM_construct_end(),
    };
    EVP_KDF *method = EVP_KDF_fetch(NULL, OSSL_KDF_NAME_TLS1_3_KDF, NULL);
    EVP_KDF_CTX *derivation = EVP_KDF_CTX_new(method);
    if (EVP_KDF_derive(derivation, out, size, parameters) != 1)
        abort();
    EVP_KDF_CTX_free(derivation);
    EVP_KDF_free(method);
}

void tls_seal_take_secret(struct tls_seal *seal, bool is_server, const char *line)
{
    const char *name = is_server ? "SERVER_TRAFFIC_SECRET_0 " : "CLIENT_TRAFFIC_SECRET_0 ";
    if (strncmp(line, name, strlen(name)) != 0)
        return;
    uint8_t secret[EVP_MAX_MD_SIZE];
    size_t size = 0;
    seal->has_key =
        OPENSSL_hexstr2buf_ex(secret, sizeof secret, &size, strrchr(line, ' ') + 1, '\0');
    expand_label(seal->key, sizeof seal->key, secret, size, "key");
    expand_label(seal->iv, sizeof seal->iv, secret, size, "iv");
    OPENSSL_cleanse(secret, sizeof secret);
}

EVP_CIPHER_CTX *tls_seal_cipher(void)
{
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    if (!cipher || !EVP_EncryptInit_ex2(cipher, EVP_aes_128_gcm(), NULL, NULL, NULL))
        abort();
    return cipher;
}

void tls_seal_record(struct tls_seal *seal, EVP_CIPHER_CTX *cipher, uint8_t *record,
                     const uint8_t *plain, size_t size)
{
    assert(seal->has_key && size <= TLS_PLAIN_BYTES_MAX);
    uint8_t nonce[sizeof seal->iv];
    uint64_t sequence = seal->sequence++;
    for (int i = COUNT_OF(nonce) - 1; i >= 0; i--, sequence >>= 8)
        nonce[i] = seal->iv[i] ^ (uint8_t)sequence;

    size_t length = size + TLS_SEAL_BYTES - SSL3_RT_HEADER_LENGTH;
    const uint8_t header[SSL3_RT_HEADER_LENGTH] = {SSL3_RT_APPLICATION_DATA, TLS1_2_VERSION_MAJOR,
                                                   TLS1_2_VERSION_MINOR, (uint8_t)(length >> 8),
                                                   (uint8_t)length};
    uint8_t *body = record + sizeof header;
    memcpy(record, header, sizeof header);
    memcpy(body, plain, size);
    body[size++] = SSL3_RT_APPLICATION_DATA;

    int written = 0;
    if (!EVP_EncryptInit_ex2(cipher, NULL, seal->key, nonce, NULL) ||
        !EVP_EncryptUpdate(cipher, NULL, &written, header, sizeof header) ||
        !EVP_EncryptUpdate(cipher, body, &written, body, (int)size) ||
        !EVP_EncryptFinal_ex(cipher, body + size, &written) ||
        EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_AEAD_GET_TAG, EVP_GCM_TLS_TAG_LEN, body + size) != 1)
        abort();
}
