#include "server/invitation.h"

#include <stdio.h>
#include <uv.h>

#include "common/base/alloc.h"
#include "common/base/text.h"
#include "common/os/file.h"

enum {
    CODE_FILE_BYTES_MAX = 4096
};

static const char code_file[] = "join-code";
static const char header[] = "hopsnake join code 1";

/* From worst to best for an invitation. */
enum reach {
    REACH_NONE,
    REACH_MACHINE,
    REACH_LAN_IPV6,
    REACH_WORLD_IPV6, /* many friends have no IPv6 */
    REACH_LAN,
    REACH_WORLD,
};

static void compose_line(struct invitation *invitation)
{
    char address[ADDRESS_TEXT_SIZE];
    address_format(address, &invitation->address);
    snprintf(invitation->line, sizeof invitation->line, "hopsnake join %s%s%s", address,
             invitation->code[0] ? " --code " : "", invitation->code);
}

bool invitation_use_code(struct invitation *invitation, const char *code, struct error *error)
{
    if (!join_code_check(code, error))
        return false;
    snprintf(invitation->code, sizeof invitation->code, "%s", code);
    for (char *blank = invitation->code; (blank = strpbrk(blank, " \t\r\n"));)
        *blank = '-'; /* keeps the line whole for a shell */
    compose_line(invitation);
    return true;
}

bool invitation_change_code(struct invitation *invitation, const char *code, struct error *error)
{
    char random[JOIN_CODE_SIZE];
    join_code_generate(random);
    struct invitation changed = *invitation;
    if (!invitation_use_code(&changed, code ? code : random, error))
        return false;
    char *path = file_state_path(code_file, error);
    char *text = xformat("%s\n%s\n", header, changed.code);
    bool kept = path && file_replace(path, text, strlen(text), 0600, error);
    if (kept)
        *invitation = changed;
    free(text);
    free(path);
    return kept;
}

static bool read_code(struct invitation *invitation, const char *path, struct error *error)
{
    struct buffer text = {0};
    char line[sizeof header + JOIN_CODE_SIZE] = "";
    bool read = file_read(path, CODE_FILE_BYTES_MAX, &text, error);
    text_clean(line, sizeof line, buffer_text(&text), sizeof line);
    buffer_free(&text);
    if (!read)
        return false;
    char *code = strncmp(line, header, strlen(header)) == 0
                     ? strtok_r(line + strlen(header), " ", &(char *){0})
                     : NULL;
    return (code && invitation_use_code(invitation, code, error)) ||
           error_input(error, "%s holds no usable join code; --new-code replaces it", path);
}

bool invitation_recall_code(struct invitation *invitation, struct error *error)
{
    char *path = file_state_path(code_file, error);
    bool recalled = path && (file_exists(path) ? read_code(invitation, path, error)
                                               : invitation_change_code(invitation, NULL, error));
    free(path);
    return recalled;
}

static enum reach reach_of_ipv4(uint32_t address)
{
    static const struct {
        uint32_t network;
        int bits;
        enum reach reach;
    } ranges[] = {
        {0x00000000, 8, REACH_NONE}, {0x7f000000, 8, REACH_MACHINE}, {0x0a000000, 8, REACH_LAN},
        {0x64400000, 10, REACH_LAN}, {0xa9fe0000, 16, REACH_LAN},    {0xac100000, 12, REACH_LAN},
        {0xc0a80000, 16, REACH_LAN},
    };
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if ((address ^ ranges[i].network) >> (32 - ranges[i].bits) == 0)
            return ranges[i].reach;
    return REACH_WORLD;
}

static enum reach reach_of(const struct sockaddr *address)
{
    if (address->sa_family == AF_INET)
        return reach_of_ipv4(ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr));
    const struct in6_addr *ipv6 = &((const struct sockaddr_in6 *)address)->sin6_addr;
    if (IN6_IS_ADDR_UNSPECIFIED(ipv6) || IN6_IS_ADDR_LINKLOCAL(ipv6))
        return REACH_NONE;
    if (IN6_IS_ADDR_LOOPBACK(ipv6))
        return REACH_MACHINE;
    return (ipv6->s6_addr[0] & 0xfe) == 0xfc ? REACH_LAN_IPV6 : REACH_WORLD_IPV6;
}

static enum reach find_best_interface(char host[HOST_SIZE], int bound_family)
{
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    uv_interface_addresses(&interfaces, &count);
    enum reach best = REACH_MACHINE;
    snprintf(host, HOST_SIZE, "127.0.0.1");
    for (int i = 0; i < count; i++) {
        const struct sockaddr *address = (const struct sockaddr *)&interfaces[i].address;
        if (reach_of(address) > best &&
            (bound_family == AF_INET6 || address->sa_family == AF_INET)) {
            best = reach_of(address);
            uv_ip_name(address, host, HOST_SIZE);
        }
    }
    uv_free_interface_addresses(interfaces, count);
    return best;
}

static const char *describe(enum reach reach)
{
    if (reach == REACH_MACHINE)
        return "That address works only on this machine, on TCP port %d.";
    if (reach == REACH_LAN || reach == REACH_LAN_IPV6)
        return "That address works only on your local network (LAN). For friends elsewhere, "
               "forward "
               "TCP port %d to this machine and give your public address with --advertise.";
    return "Friends anywhere can join, if your firewall lets TCP port %d in.";
}

bool invitation_locate(struct invitation *invitation, const struct sockaddr *bound,
                       const char *advertised, struct error *error)
{
    struct address *address = &invitation->address;
    invitation->port = address->port =
        ntohs(bound->sa_family == AF_INET ? ((const struct sockaddr_in *)bound)->sin_port
                                          : ((const struct sockaddr_in6 *)bound)->sin6_port);
    enum reach reach = reach_of(bound);
    uv_ip_name(bound, address->host, HOST_SIZE);
    if (reach == REACH_NONE)
        reach = find_best_interface(address->host, bound->sa_family);
    if (advertised && !address_parse(address, advertised, invitation->port, error))
        return false;
    snprintf(invitation->reach, sizeof invitation->reach,
             advertised ? "That address must lead to TCP port %d of this machine."
                        : describe(reach),
             invitation->port);
    compose_line(invitation);
    return true;
}
