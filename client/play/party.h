/* The one or two players at this keyboard. Each has a session and a link of their own, so to the
 * server they are strangers; the screen shows the first one's mirror. */
#pragma once

#include "client/session/session.h"
#include "client/view/scene.h"

struct party {
    int wanted; /* players */
    int count;  /* sessions that are open */
    struct session sessions[OWN_SNAKES_MAX];
    unsigned aims[OWN_SNAKES_MAX];
    struct session_request request;
};

/* The request is the first player's, and its text must outlive the party. */
void party_open(struct party *party, int players, const struct session_request *request);
void party_close(struct party *party);

/* As for a session. It also brings the second player in, once the first has a room. */
void party_poll(struct party *party);
int64_t party_due_ms(const struct party *party);

/* A session that is in that state, or NULL. */
const struct session *party_find(const struct party *party, enum session_state state);

void party_steer(struct party *party, int player, enum direction direction);

/* Fills in the mirror, the own snakes and their guesses. Returns when those will next change. */
int64_t party_set_scene(struct party *party, struct game_scene *scene);
