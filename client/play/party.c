#include "client/play/party.h"

void party_open(struct party *party, int players, const struct session_request *request)
{
    *party = (struct party){.wanted = players, .count = 1, .request = *request};
    session_open(&party->sessions[0], request);
}

void party_close(struct party *party)
{
    for (int player = 0; player < party->count; player++)
        session_close(&party->sessions[player]);
}

static bool awaits_second(const struct party *party)
{
    return party->count < party->wanted && party->sessions[0].state == SESSION_JOINED;
}

void party_poll(struct party *party)
{
    if (awaits_second(party)) {
        struct session_request request = party->request;
        request.name = "Player 2";
        request.room = party->sessions[0].welcome.room;
        session_open(&party->sessions[party->count++], &request);
    }
    for (int player = 0; player < party->count; player++)
        session_poll(&party->sessions[player]);
}

static int64_t earlier(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

int64_t party_due_ms(const struct party *party)
{
    int64_t due_ms = awaits_second(party) ? 0 : INT64_MAX;
    for (int player = 0; player < party->count; player++)
        due_ms = earlier(due_ms, session_due_ms(&party->sessions[player]));
    return due_ms;
}

const struct session *party_find(const struct party *party, enum session_state state)
{
    for (int player = 0; player < party->count; player++) {
        if (party->sessions[player].state == state)
            return &party->sessions[player];
    }
    return NULL;
}

void party_steer(struct party *party, int player, enum direction direction)
{
    session_steer(&party->sessions[player], direction);
    party->aims[player] = 1U << direction;
}

/* The two links bring each tick at slightly different moments, so the second player's guess may
 * start from a later or an earlier tick than the one on screen. */
static void rebase(struct guess *guess, const struct world *from, const struct world *onto)
{
    int ticks = from->tick - onto->tick;
    if (guess->steps == 0 || ticks == 0)
        return;
    if (ticks == 1 && guess->steps < GUESS_STEPS_MAX) {
        memmove(guess->moves + 1, guess->moves, (size_t)guess->steps++);
        guess->moves[0] = from->snakes[guess->snake].heading;
    } else {
        int dropped = ticks < 0 ? min_int(-ticks, guess->steps) : guess->steps;
        guess->steps -= dropped;
        memmove(guess->moves, guess->moves + dropped, (size_t)guess->steps);
    }
}

int64_t party_set_scene(struct party *party, struct game_scene *scene)
{
    const struct mirror *mirror = scene->mirror = &party->sessions[0].mirror;
    int64_t due_ms = INT64_MAX;
    for (int player = 0; player < party->count; player++) {
        struct session *session = &party->sessions[player];
        if (mirror->roster.phase != PHASE_COUNTDOWN)
            party->aims[player] = 0;
        if (session_snake(session) == NO_SNAKE)
            continue;
        int own = scene->own_count++;
        scene->own[own] = session_snake(session);
        scene->aims[own] = party->aims[player];
        due_ms = earlier(due_ms, session_guess(session, &scene->guesses[own]));
        rebase(&scene->guesses[own], &session->mirror.world, &mirror->world);
    }
    scene->phase_left_ms = session_phase_left_ms(&party->sessions[0]);
    return due_ms;
}
