#include "tools/bench/client_watch.h"

#include <stdlib.h>
#include <string.h>

#include "common/wire/message.h"

static void on_frame(void *context, struct frame frame)
{
    struct watch *watch = context;
    struct turn turn;
    if (mirror_feed(&watch->mirror, frame, &turn) == MIRROR_TURN)
        watch->on_turn(watch, &turn);
}

static void on_end(void *context, enum link_end end)
{
    (void)context, (void)end;
}

bool watch_start(struct watch *watch, uv_loop_t *loop, struct options *options, struct error *error)
{
    static const struct link_handler handler = {on_frame, on_end};
    if (!options_set(options, OPTION_BIND, "127.0.0.1", error) ||
        !options_set(options, OPTION_PORT, "0", error) ||
        (!options->given[OPTION_SEED] && !options_set(options, OPTION_SEED, "1", error)))
        return false;
    watch->hosting = hosting_start(loop, &(struct hosting_request){HOSTING_PUBLIC, options}, error);
    if (!watch->hosting)
        return false;
    watch->link = hosting_connect(watch->hosting);
    link_set_handler(watch->link, &handler, watch);
    message_send(watch->link, &(struct message){MESSAGE_HELLO, .hello = {PROTOCOL_VERSION,
                                                                         INTENT_WATCH, "bench"}});
    return true;
}

void watch_stop(struct watch *watch)
{
    link_close(watch->link);
    hosting_stop(watch->hosting);
    mirror_free(&watch->mirror);
}

int watch_port(const struct watch *watch)
{
    return (int)strtol(strchr(hosting_invitation(watch->hosting), ':') + 1, NULL, 10);
}
