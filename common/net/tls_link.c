#include "common/net/tls_link.h"

#include <openssl/err.h>

#include "common/base/alloc.h"
#include "common/net/tls_context.h"
#include "common/net/tls_seal.h"
#include "common/os/stream.h"

/* A peer may send this much that carries no frames: a handshake, then a share for each byte that
 * does. It bounds what padding, key updates and endless handshakes can cost. */
enum {
    HANDSHAKE_BYTES_MAX = 8 * 1024,
    WIRE_BYTES_PER_BYTE_MAX = 32,
};

struct tls_link {
    struct link link;
    SSL *ssl;                  /* made at the first shake, so that a silent peer costs little */
    uv_tcp_t *socket;          /* NULL until attached */
    struct tls_opener *opener; /* NULL once open */
    struct tls_context *context;
    struct tls_seal seal;
    struct reader input;  /* what OpenSSL has yet to take of the bytes at hand */
    struct buffer early;  /* bytes that wait for a shake */
    struct buffer unsent; /* frames that wait for the link to open */
    uint64_t wire_bytes;
    bool has_spoken;
};

static struct tls_link *tls_link_of(const struct link *link)
{
    return CONTAINER_OF(link, struct tls_link, link);
}

/* OpenSSL reads and writes through these three, which spares each link two memory buffers. */
static int give_input(BIO *bio, char *bytes, int size_max)
{
    struct tls_link *tls = BIO_get_data(bio);
    int size = min_int(size_max, (int)reader_left(&tls->input));
    BIO_clear_retry_flags(bio);
    if (size == 0) {
        BIO_set_retry_read(bio);
        return -1;
    }
    memcpy(bytes, get_bytes(&tls->input, (size_t)size), (size_t)size);
    return size;
}

/* Once the link is open, OpenSSL may send nothing more, not even an alert: it
 * would use a key and a record number that are the seal's. */
static int take_output(BIO *bio, const char *bytes, int size)
{
    struct tls_link *tls = BIO_get_data(bio);
    tls->has_spoken = true;
    if (tls->opener)
        stream_write((uv_stream_t *)tls->socket, bytes, (size_t)size);
    return size;
}

static long answer_control(BIO *bio, int command, long number, void *pointer)
{
    (void)bio, (void)number, (void)pointer;
    return command == BIO_CTRL_FLUSH;
}

static void start_tls(struct tls_link *tls)
{
    BIO_METHOD *method = tls->context->socket_method;
    BIO_meth_set_read(method, give_input);
    BIO_meth_set_write(method, take_output);
    BIO_meth_set_ctrl(method, answer_control);
    BIO *bio = BIO_new(method);
    tls->ssl = SSL_new(tls->context->ssl);
    if (!bio || !tls->ssl)
        abort();
    BIO_set_data(bio, tls);
    SSL_set_app_data(tls->ssl, &tls->seal);
    SSL_set_bio(tls->ssl, bio, bio);
    if (SSL_is_server(tls->ssl))
        SSL_set_accept_state(tls->ssl);
    else
        SSL_set_connect_state(tls->ssl);
}

static void decrypt_input(struct tls_link *tls)
{
    uint8_t plain[TLS_PLAIN_BYTES_MAX];
    while (!tls->link.ended && reader_left(&tls->input) > 0) {
        int size = SSL_read(tls->ssl, plain, sizeof plain);
        if (size > 0) {
            link_receive(&tls->link, plain, (size_t)size);
        } else if (SSL_get_error(tls->ssl, size) != SSL_ERROR_WANT_READ) {
            ERR_clear_error();
            link_report_end(&tls->link, LINK_LOST);
        }
    }
}

static enum link_end handshake_failure(void)
{
    int reason = ERR_GET_REASON(ERR_peek_error());
    ERR_clear_error();
    /* OpenSSL has answered a wrong key with either alert, depending on its version. */
    bool wrong_key = reason == SSL_R_BINDER_DOES_NOT_VERIFY ||
                     reason == SSL_R_SSLV3_ALERT_ILLEGAL_PARAMETER ||
                     reason == SSL_R_TLSV1_ALERT_DECRYPT_ERROR;
    return wrong_key ? LINK_WRONG_CODE : LINK_GARBAGE;
}

static void send_frames(struct link *link, const uint8_t *bytes, size_t size)
{
    struct tls_link *tls = tls_link_of(link);
    if (tls->opener) {
        buffer_append(&tls->unsent, bytes, size);
        return;
    }
    for (size_t part = 0; size > 0; bytes += part, size -= part) {
        uint8_t record[TLS_PLAIN_BYTES_MAX + TLS_SEAL_BYTES];
        part = size < TLS_PLAIN_BYTES_MAX ? size : TLS_PLAIN_BYTES_MAX;
        tls_seal_record(&tls->seal, tls->context->cipher, record, bytes, part);
        stream_write((uv_stream_t *)tls->socket, record, part + TLS_SEAL_BYTES);
    }
}

static void finish_opening(struct tls_link *tls)
{
    struct tls_opener *opener = tls->opener;
    tls->opener = NULL;
    send_frames(&tls->link, tls->unsent.bytes, tls->unsent.size);
    buffer_free(&tls->unsent);
    opener->on_done(opener, true);
    decrypt_input(tls);
}

void tls_link_shake(struct link *link)
{
    struct tls_link *tls = tls_link_of(link);
    if (!tls->ssl)
        start_tls(tls);
    tls->input = reader_of(tls->early.bytes, tls->early.size);
    ERR_clear_error(); /* other users of OpenSSL on this thread may have left some */
    int result = SSL_do_handshake(tls->ssl);
    if (result == 1 && SSL_session_reused(tls->ssl))
        finish_opening(tls);
    else if (result == 1 || SSL_get_error(tls->ssl, result) != SSL_ERROR_WANT_READ)
        link_report_end(link, handshake_failure());
    buffer_free(&tls->early);
}

static void lend_read_space(uv_handle_t *socket, size_t suggested, uv_buf_t *space)
{
    (void)suggested;
    struct tls_link *tls = socket->data;
    *space = uv_buf_init(tls->context->read_space, TLS_READ_BYTES);
}

static void on_read(uv_stream_t *socket, ssize_t size, const uv_buf_t *space)
{
    struct tls_link *tls = socket->data;
    if (size < 0 || tls->link.ended) {
        uv_read_stop(socket);
        link_report_end(&tls->link, tls->opener ? LINK_TURNED_AWAY : LINK_LOST);
        return;
    }
    tls->wire_bytes += (size_t)size;
    if (!tls->opener) {
        tls->input = reader_of(space->base, (size_t)size);
        decrypt_input(tls);
    } else if (size > 0) {
        buffer_append(&tls->early, space->base, (size_t)size);
        tls->opener->on_input(tls->opener);
    }
    uint64_t earned = 2 * TLS_READ_BYTES + WIRE_BYTES_PER_BYTE_MAX * tls->link.received_bytes;
    if (tls->wire_bytes > (tls->opener ? HANDSHAKE_BYTES_MAX : earned))
        link_report_end(&tls->link, LINK_GARBAGE);
}

static size_t unwritten_bytes(const struct link *link)
{
    const struct tls_link *tls = tls_link_of(link);
    return tls->opener ? tls->unsent.size
                       : uv_stream_get_write_queue_size((uv_stream_t *)tls->socket);
}

static void free_link(struct tls_link *tls)
{
    SSL_free(tls->ssl);
    OPENSSL_cleanse(&tls->seal, sizeof tls->seal);
    tls_context_release(tls->context);
    buffer_free(&tls->early);
    buffer_free(&tls->unsent);
    buffer_free(&tls->link.partial);
    free(tls->socket);
    free(tls);
}

static void on_socket_closed(uv_handle_t *socket)
{
    free_link(socket->data);
}

static void close_link(struct link *link)
{
    struct tls_link *tls = tls_link_of(link);
    if (tls->opener)
        tls->opener->on_done(tls->opener, false);
    if (tls->socket)
        uv_close((uv_handle_t *)tls->socket, on_socket_closed);
    else
        free_link(tls);
}

struct link *tls_link_create(struct tls_context *context, struct tls_opener *opener)
{
    static const struct link_type type = {send_frames, unwritten_bytes, close_link};
    struct tls_link *tls = xcalloc(1, sizeof *tls);
    tls->link = (struct link){.type = &type, .frame_bytes_max = FRAME_BYTES_MAX};
    tls->context = tls_context_hold(context);
    tls->opener = opener;
    return &tls->link;
}

void tls_link_attach(struct link *link, uv_tcp_t *socket)
{
    struct tls_link *tls = tls_link_of(link);
    tls->socket = socket;
    socket->data = tls;
    uv_tcp_nodelay(socket, true);
    uv_read_start((uv_stream_t *)socket, lend_read_space, on_read);
}

bool tls_link_has_spoken(const struct link *link)
{
    return tls_link_of(link)->has_spoken;
}
