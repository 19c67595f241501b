#include "common/net/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define HOST_CHARACTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_:%"

static bool parse_port(int *port, const char *text)
{
    long number = strtol(text, NULL, 10);
    *port = (int)number;
    return text[strspn(text, DIGITS)] == '\0' && number >= 1 && number <= UINT16_MAX;
}

bool address_parse(struct address *address, const char *text, int default_port, struct error *error)
{
    bool bracketed = text[0] == '[';
    const char *host = text + bracketed;
    size_t length = strspn(host, HOST_CHARACTERS);
    const char *colon = strchr(host, ':');
    if (!bracketed && colon && colon == strrchr(host, ':') && colon < host + length)
        length = (size_t)(colon - host);

    bool closed = bracketed && host[length] == ']';
    const char *rest = host + length + closed;
    if (length == 0 || length >= HOST_SIZE || bracketed != closed || (*rest && *rest != ':'))
        return error_input(error, "'%s' is not an address; write HOST, HOST:PORT or [IPV6]:PORT",
                           text);
    snprintf(address->host, sizeof address->host, "%.*s", (int)length, host);
    address->port = default_port;
    if (*rest && !parse_port(&address->port, rest + 1))
        return error_input(error, "the port in '%s' must be a number from 1 to 65535", text);
    return true;
}

void address_format(char text[ADDRESS_TEXT_SIZE], const struct address *address)
{
    snprintf(text, ADDRESS_TEXT_SIZE, strchr(address->host, ':') ? "[%s]:%d" : "%s:%d",
             address->host, address->port);
}
