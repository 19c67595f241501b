/* Connections that misbehave, against servers that these tests start on loopback. */
#include <openssl/ssl.h>
#include <openssl/x509.h>
#include <poll.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/base/rng.h"
#include "common/net/tls_context.h"
#include "common/net/tls_link.h"
#include "server/listener.h"
#include "tests/support/check.h"
#include "tests/support/host.h"
#include "tests/support/remote.h"
#include "tools/cli/hosting.h"

static struct sockaddr_in loopback(int port)
{
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", port, &address);
    return address;
}

static int connect_to(int port)
{
    struct sockaddr_in address = loopback(port);
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    require(connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0);
    return descriptor;
}

/* A socket that is bound to a free port, and does not listen yet. */
static int bind_free_port(char text[32])
{
    struct sockaddr_in address = loopback(0);
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    require(bind(descriptor, (struct sockaddr *)&address, sizeof address) == 0);
    getsockname(descriptor, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    snprintf(text, 32, "127.0.0.1:%d", ntohs(address.sin_port));
    return descriptor;
}

static bool is_readable(int descriptor)
{
    return poll(&(struct pollfd){descriptor, POLLIN}, 1, 0) > 0;
}

static bool was_dropped(int descriptor)
{
    char bytes[4096];
    return is_readable(descriptor) && read(descriptor, bytes, sizeof bytes) <= 0;
}

static enum link_end end_of(struct remote *remote)
{
    remote_wait_until(remote->session.state == SESSION_ENDED);
    enum link_end end = remote->session.ending.end;
    remote_close(remote);
    return end;
}

static struct remote *start_playing(const struct test_host *host)
{
    struct remote *remote = remote_join(host->port, host->code, "Ada", NULL);
    assert_int_equal(remote->session.state, SESSION_JOINED);
    remote_play(remote, 3);
    return remote;
}

static void garbage_is_dropped_while_the_game_goes_on(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--tick-ms 10");
    struct remote *ada = start_playing(host);
    struct rng rng = rng_seeded(1, 0);
    for (int i = 0; i < 30; i++) {
        /* A record that starts a hello of 64 KB, then noise; or noise from the first byte. */
        uint8_t bytes[20000] = {0x16, 3, 1, 0x40, 0, 1, 1, 0, 0};
        for (int at = i % 2 ? 9 : 0; at < COUNT_OF(bytes); at++)
            bytes[at] = (uint8_t)rng_next(&rng);
        int descriptor = connect_to(host->port);
        require(write(descriptor, bytes, sizeof bytes) > 0);
        remote_wait_until(was_dropped(descriptor));
        close(descriptor);
    }
    remote_play(ada, 10);
    remote_close(ada);
    assert_int_equal(test_host_stop(host), 0);
}

static void silent_and_trickling_connections_have_a_deadline(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("%s", "");
    struct remote *ada = remote_join(host->port, host->code, "Ada", NULL);
    int silent = connect_to(host->port);
    int trickling = connect_to(host->port);
    require(write(trickling, "\x16\x03\x01\x3f\x00", 5) == 5);
    remote_wait_until(was_dropped(trickling) || write(trickling, "\x01", 1) < 0);
    remote_wait_until(was_dropped(silent));
    assert_int_equal(ada->session.state, SESSION_JOINED);
    close(silent);
    close(trickling);
    remote_close(ada);
    assert_int_equal(test_host_stop(host), 0);
}

static void half_open_connections_from_the_same_address_keep_nobody_out(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--tick-ms 10");
    int silent[HANDSHAKES_MAX + 100];
    for (int i = 0; i < COUNT_OF(silent); i++)
        silent[i] = connect_to(host->port);
    remote_close(start_playing(host));
    assert_true(was_dropped(silent[0]));
    for (int i = 0; i < COUNT_OF(silent); i++)
        close(silent[i]);
    assert_int_equal(test_host_stop(host), 0);
}

static void expect_refusal(void *context, enum link_end end)
{
    (void)context;
    assert_int_equal(end, LINK_WRONG_CODE);
}

static void a_storm_of_wrong_codes_keeps_nobody_out_and_spares_the_log(void **state)
{
    (void)state;
    static const struct link_handler handler = {.on_end = expect_refusal};
    struct test_host *host = test_host_start("--tick-ms 10");
    struct tls_context *wrong = tls_context_open(TLS_CLIENT, "7KQ2M-X9DFA-03TWB");
    struct link *links[300];
    for (int i = 0; i < COUNT_OF(links); i++) {
        links[i] = tls_link_dial_with(uv_default_loop(), &(struct address){"127.0.0.1", host->port},
                                      wrong);
        link_set_handler(links[i], &handler, NULL);
    }
    struct remote *ada = start_playing(host);
    for (int i = 0; i < COUNT_OF(links); i++) {
        remote_wait_until(links[i]->ended);
        link_close(links[i]);
    }
    assert_true(strlen(test_host_log(host)) < 4000);
    tls_context_release(wrong);
    remote_close(ada);
    assert_int_equal(test_host_stop(host), 0);
}

static void sixty_people_behind_one_address_join_at_once(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("%s", "");
    char address[32];
    snprintf(address, sizeof address, "localhost:%d", host->port);
    struct remote *people[60];
    for (int i = 0; i < COUNT_OF(people); i++)
        people[i] = remote_dial(address, host->code, "guest", NULL);
    for (int i = 0; i < COUNT_OF(people); i++)
        remote_wait_until(session_snake(&people[i]->session) != NO_SNAKE);
    for (int i = 0; i < COUNT_OF(people); i++)
        remote_close(people[i]);
    assert_int_equal(test_host_stop(host), 0);
}

/* The limit cannot be raised again, so this test comes last. */
static void a_server_short_of_descriptors_says_that_it_is_full(void **state)
{
    (void)state;
    require(setrlimit(RLIMIT_NOFILE, &(struct rlimit){64, 64}) == 0);
    struct test_host *host = test_host_start("--tick-ms 10");
    test_host_wait_for(host, "only 25 clients fit");
    int silent[15];
    struct remote *people[26];
    for (int i = 0; i < COUNT_OF(silent); i++)
        silent[i] = connect_to(host->port);
    for (int i = 0; i < COUNT_OF(people); i++)
        people[i] = remote_join(host->port, host->code, "guest", NULL);
    assert_int_equal(people[25]->session.ending.goodbye.reason, GOODBYE_FULL);
    remote_play(people[24], 10);
    for (int i = 0; i < COUNT_OF(people); i++)
        remote_close(people[i]);
    for (int i = 0; i < COUNT_OF(silent); i++)
        close(silent[i]);
    assert_int_equal(test_host_stop(host), 0);
}

static void each_way_of_not_reaching_a_server_has_its_cause(void **state)
{
    (void)state;
    char address[32];
    int port = bind_free_port(address);
    assert_int_equal(end_of(remote_dial(address, "", "Ada", NULL)), LINK_NO_SERVER);
    require(listen(port, 1) == 0);
    static const char *const replies[] = {"", "HTTP/1.1 400 Bad Request\r\n\r\n"};
    for (int i = 0; i < COUNT_OF(replies); i++) {
        struct remote *remote = remote_dial(address, "", "Ada", NULL);
        remote_wait_until(is_readable(port));
        int peer = accept(port, NULL, NULL);
        require(write(peer, replies[i], strlen(replies[i])) >= 0);
        shutdown(peer, SHUT_WR);
        assert_int_equal(end_of(remote), i == 0 ? LINK_TURNED_AWAY : LINK_GARBAGE);
        close(peer);
    }
    close(port);
}

static SSL *open_server_with_certificate(void)
{
    EVP_PKEY *key = EVP_EC_gen("P-256");
    X509 *certificate = X509_new();
    X509_gmtime_adj(X509_getm_notBefore(certificate), 0);
    X509_gmtime_adj(X509_getm_notAfter(certificate), 3600);
    X509_set_pubkey(certificate, key);
    X509_sign(certificate, key, EVP_sha256());
    SSL_CTX *context = SSL_CTX_new(TLS_server_method());
    require(SSL_CTX_use_cert_and_key(context, certificate, key, NULL, 1));
    SSL *ssl = SSL_new(context);
    SSL_CTX_free(context);
    X509_free(certificate);
    EVP_PKEY_free(key);
    return ssl;
}

static bool has_finished_accepting(SSL *ssl)
{
    return SSL_get_error(ssl, SSL_accept(ssl)) != SSL_ERROR_WANT_READ;
}

static void a_server_that_offers_a_certificate_for_the_code_is_refused(void **state)
{
    (void)state;
    char address[32];
    int port = bind_free_port(address);
    require(listen(port, 1) == 0);
    struct remote *remote = remote_dial(address, "7KQ2M-X9DFA-03TWB", "Ada", NULL);
    remote_wait_until(is_readable(port));
    int peer = accept(port, NULL, NULL);
    SSL *ssl = open_server_with_certificate();
    require(BIO_socket_nbio(peer, true) && SSL_set_fd(ssl, peer));
    remote_wait_until(has_finished_accepting(ssl));
    assert_false(SSL_is_init_finished(ssl));
    assert_int_equal(end_of(remote), LINK_GARBAGE);
    SSL_free(ssl);
    close(peer);
    close(port);
}

static void records_that_carry_no_frames_end_the_link(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("%s", "");
    struct tls_context *context = tls_context_open(TLS_CLIENT, host->code);
    int descriptor = connect_to(host->port);
    SSL *ssl = SSL_new(context->ssl);
    require(SSL_set_fd(ssl, descriptor) && SSL_connect(ssl) == 1);
    assert_int_equal(SSL_version(ssl), TLS1_3_VERSION);
    uint64_t start_ns = uv_hrtime();
    while (SSL_key_update(ssl, SSL_KEY_UPDATE_NOT_REQUESTED) && SSL_do_handshake(ssl) == 1)
        require(uv_hrtime() - start_ns < 25000000000U); /* before the deadline for a hello */
    SSL_free(ssl);
    close(descriptor);
    tls_context_release(context);
    assert_int_equal(test_host_stop(host), 0);
}

static void ipv6_works_where_the_machine_has_it(void **state)
{
    (void)state;
    free(check_scratch_path("state"));
    struct options options = {.bind = "::1", .open = true, .given[OPTION_PORT] = true};
    struct hosting *hosting = hosting_start(
        uv_default_loop(), &(struct hosting_request){HOSTING_PUBLIC, &options}, &(struct error){0});
    if (hosting) {
        struct remote *remote =
            remote_dial(strchr(hosting_invitation(hosting), '['), "", "Ada", NULL);
        remote_wait_until(remote->session.state == SESSION_JOINED);
        remote_close(remote);
        hosting_stop(hosting);
    }
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    if (!hosting)
        skip();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(garbage_is_dropped_while_the_game_goes_on),
        cmocka_unit_test(silent_and_trickling_connections_have_a_deadline),
        cmocka_unit_test(half_open_connections_from_the_same_address_keep_nobody_out),
        cmocka_unit_test(a_storm_of_wrong_codes_keeps_nobody_out_and_spares_the_log),
        cmocka_unit_test(sixty_people_behind_one_address_join_at_once),
        cmocka_unit_test(each_way_of_not_reaching_a_server_has_its_cause),
        cmocka_unit_test(a_server_that_offers_a_certificate_for_the_code_is_refused),
        cmocka_unit_test(records_that_carry_no_frames_end_the_link),
        cmocka_unit_test(ipv6_works_where_the_machine_has_it),
        cmocka_unit_test(a_server_short_of_descriptors_says_that_it_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
