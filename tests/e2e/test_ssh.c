/* The files in tools/ssh, under a real sshd on loopback.
 *
 * A test cannot add the account `play`, so its rules are applied to whoever runs the test, who logs
 * in with a key made for the purpose. */
#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/check.h"
#include "tests/support/host.h"
#include "tests/support/pty.h"
#include "tests/support/shell.h"

#define SSHD "/usr/sbin/sshd"
#define SSH "ssh -F ssh_config"

static struct test_host *host;
static struct pty *sshd;

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    require(probe >= 0 && bind(probe, (struct sockaddr *)&address, size) == 0 &&
            getsockname(probe, (struct sockaddr *)&address, &size) == 0);
    close(probe);
    return ntohs(address.sin_port);
}

static void send_guests_to(const struct test_host *server)
{
    shell_output("sed 's|/usr/local/bin|%s|; s|:7345|:%d|; s|^code=|&%s|' "
                 "'%s/tools/ssh/hopsnake-guest' >hopsnake-guest && chmod +x hopsnake-guest",
                 check_program_folder(), server->port, server->code, HOPSNAKE_SOURCE_DIR);
}

static void write_configuration(int port)
{
    shell_output("ssh-keygen -q -t ed25519 -N '' -f host_key && "
                 "ssh-keygen -q -t ed25519 -N '' -f guest_key");
    shell_output("cat >sshd_config <<END\n"
                 "ListenAddress 127.0.0.1:%d\nHostKey $PWD/host_key\nPidFile none\n"
                 "AllowUsers $(id -un)\nAuthorizedKeysFile $PWD/guest_key.pub\nStrictModes no\n"
                 "Subsystem sftp internal-sftp\nSetEnv XDG_STATE_HOME=$PWD/guest\nEND\n"
                 "sed \"s|User play|User $(id -un)|; s|/usr/local/bin|$PWD|; "
                 "s|Methods any|Methods publickey|\" '%s/tools/ssh/hopsnake.conf' >>sshd_config",
                 port, HOPSNAKE_SOURCE_DIR);
    shell_output("cat >ssh_config <<END\n"
                 "HostName 127.0.0.1\nPort %d\nIdentityFile $PWD/guest_key\nIdentitiesOnly yes\n"
                 "IdentityAgent none\nUserKnownHostsFile $PWD/known_hosts\n"
                 "StrictHostKeyChecking accept-new\nBatchMode yes\nExitOnForwardFailure yes\nEND\n",
                 port);
}

static int start_servers(void **state)
{
    (void)state;
    host = test_host_start("--open");
    send_guests_to(host);
    write_configuration(free_port());
    /* Run by root, sshd wants the empty folder that its service would have made. */
    if (geteuid() == 0)
        shell_run("mkdir -p /run/sshd");
    sshd = pty_open((struct pty_options){.rows = 200}, SSHD " -D -e -f \"$PWD/sshd_config\"");
    pty_wait_for(sshd, "Server listening");
    return 0;
}

static int stop_servers(void **state)
{
    (void)state;
    pty_close(sshd);
    return test_host_stop(host);
}

static void a_guest_lands_in_the_game_and_leaving_it_logs_out(void **state)
{
    (void)state;
    struct pty *pty = pty_open((struct pty_options){0}, SSH " arcade");
    pty_wait_for(pty, "@ guest");
    pty_type(pty, "\032");
    pty_type(pty, "\r");
    pty_wait_for(pty, "Round 1");
    pty_resize(pty, 30, 6);
    pty_wait_for(pty, "too small");
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, "Round 1");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
    shell_output("test ! -e guest");
}

static void the_script_supplies_a_join_code_and_a_locale(void **state)
{
    (void)state;
    struct test_host *private = test_host_start("--slots 2");
    send_guests_to(private);
    struct pty *pty = pty_open((struct pty_options){0}, SSH " -o SetEnv=LC_ALL=xx_XX.UTF-8 arcade");
    pty_wait_for(pty, "╭─ Players");
    pty_close(pty);
    send_guests_to(host);
    assert_int_equal(test_host_stop(private), 0);
}

static void a_command_is_only_a_name(void **state)
{
    (void)state;
    struct pty *pty =
        pty_open((struct pty_options){.columns = 140}, SSH " -t arcade \"Ada; touch $PWD/ran\"");
    pty_wait_for(pty, "Ada; touch");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);

    const struct shell_result *result = shell_run(SSH " arcade \"touch $PWD/ran\"");
    assert_int_not_equal(result->status, 0);
    assert_contains(result->err, "terminal");
    shell_output("test ! -e ran");
}

static void files_cannot_be_copied(void **state)
{
    (void)state;
    assert_int_not_equal(shell_run("scp -F ssh_config arcade:$PWD/ssh_config copy")->status, 0);
    assert_int_not_equal(shell_run("sftp -F ssh_config -b /dev/null arcade")->status, 0);
    shell_output("test ! -e copy");
}

static void ports_cannot_be_forwarded(void **state)
{
    (void)state;
    assert_contains(shell_run(SSH " -W 127.0.0.1:%d arcade", host->port)->err,
                    "administratively prohibited");
    assert_contains(shell_run(SSH " -R 127.0.0.1:0:127.0.0.1:%d arcade", host->port)->err,
                    "remote port forwarding failed");
}

int main(void)
{
    if (shell_run("test -x " SSHD " && command -v ssh")->status != 0) {
        puts("SKIPPED: this needs OpenSSH's sshd and ssh (Debian: openssh-server)");
        return EXIT_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_lands_in_the_game_and_leaving_it_logs_out),
        cmocka_unit_test(the_script_supplies_a_join_code_and_a_locale),
        cmocka_unit_test(a_command_is_only_a_name),
        cmocka_unit_test(files_cannot_be_copied),
        cmocka_unit_test(ports_cannot_be_forwarded),
    };
    return cmocka_run_group_tests(tests, start_servers, stop_servers);
}
