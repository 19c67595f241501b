#include "client/session/ending.h"

static const struct {
    bool bad_input;
    const char *format;
} ends[] = {
    [LINK_LOST] = {false, "lost the connection to %s"},
    [LINK_NO_SUCH_HOST] = {true, "cannot find the host of %s; check its spelling"},
    [LINK_NO_SERVER] = {false, "no server is listening at %s; check the address, and that "
                               "`hopsnake host` is running there"},
    [LINK_TIMED_OUT] = {false, "no answer from %s; check the address, and that the host's firewall "
                               "or router lets that port through"},
    [LINK_TURNED_AWAY] = {false, "%s hung up at once; it may be full or busy, or have banned this "
                                 "address"},
    [LINK_WRONG_CODE] = {true, "wrong join code for %s; ask the host for the current one"},
    [LINK_GARBAGE] = {false,
                      "what answers at %s does not speak hopsnake's protocol; check the port"},
};

bool ending_explain(const struct session_ending *ending, const char *server, struct error *error)
{
    const struct goodbye *goodbye = &ending->goodbye;
    if (goodbye->reason != GOODBYE_REASON_COUNT)
        error_set(error, goodbye->reason == GOODBYE_NO_SUCH_ROOM, "%s says: %s", server,
                  *goodbye->text ? goodbye->text : "goodbye");
    else if (ending->was_joined && ending->end == LINK_LOST)
        error_set(error, false,
                  "lost the connection to %s, and could not get it back in %d seconds", server,
                  RESUME_SECONDS);
    else if (ending->was_joined && ending->end == LINK_GARBAGE)
        error_set(error, false, "%s kept sending data that makes no sense", server);
    else
        error_set(error, ends[ending->end].bad_input, ends[ending->end].format, server);
    return false;
}
