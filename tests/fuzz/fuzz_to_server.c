/* All that a client may send, to a real server. Whatever it is, the player next to it plays on. */
#include "tests/fuzz/fuzz.h"
#include "tests/support/sim.h"

enum {
    BYTES_A_STEP = 12,
    STEP_US = 200 * US_PER_MS
};

static void ignore_frame(void *context, struct frame frame)
{
    (void)context, (void)frame;
}

static void ignore_end(void *context, enum link_end end)
{
    (void)context, (void)end;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const struct link_handler deaf = {ignore_frame, ignore_end};
    static const char *const maps[] = {"open"};
    struct sim *sim = sim_open(sim_settings(), 1);
    struct setup_request small = {.maps = maps,
                                  .map_count = 1,
                                  .width = 12,
                                  .height = 12,
                                  .slots = 2,
                                  .turn_cap = {true, 30}};
    sim_add_room(sim, "main", small, "random");
    struct actor *bystander = sim_join(sim, "Ada", NULL, INTENT_PLAY);
    session_ask(&bystander->session, MESSAGE_READY, true);

    struct link *client_end = NULL;
    struct link *server_end = NULL;
    memory_link_pair(&sim->net, &client_end, &server_end);
    link_set_handler(client_end, &deaf, NULL);
    server_admit(sim->server, server_end, "127.0.0.2");
    for (size_t at = 0; at < size; at += BYTES_A_STEP) {
        link_send(client_end, bytes + at, min_int((int)(size - at), BYTES_A_STEP));
        sim_step(sim, STEP_US);
    }
    assert(bystander->session.state == SESSION_JOINED && bystander->session.faults == 0);
    link_close(client_end);
    sim_close(sim);
    return 0;
}
