#include "tools/battlesnake/checkup.h"

#include <stdlib.h>

#include "common/game/moves.h"
#include "server/seats/reply.h"
#include "tools/battlesnake/rehearsal.h"

enum {
    GAME_MS_MAX = 3000,
    TIMEOUTS_A_GAME_MAX = 3,
    FIRST_ANSWER_SLACK_MS = 1000,
    FOR_EVER_MS = 24 * 60 * 60 * 1000,
};

struct examiner {
    struct checkup *checkup;
    struct waiter waiter;
    struct match match;
    struct seat *seat; /* the bot's, in slot 0 */
    struct seat *rivals[SNAKES_MAX];
    int first_answer_ms; /* how long to wait for it */
    bool answered;
};

static void note_fault(void *context, enum fault fault, const char *detail)
{
    struct checkup *checkup = context;
    if (checkup->faults[fault].seen)
        return;
    checkup->faults[fault].seen = true;
    snprintf(checkup->faults[fault].detail, ERROR_TEXT_SIZE, "%s", detail);
}

static void start_game(struct examiner *examiner, struct seat *first, const struct setup *setup,
                       uint64_t seed)
{
    for (int slot = 0; slot < setup->slots; slot++)
        match_seat(&examiner->match, slot, slot == 0 ? first : examiner->rivals[slot]);
    match_start(&examiner->match, setup, 0, seed);
}

static void judge_silence(struct checkup *checkup, const struct rehearsal *rehearsal)
{
    const struct buffer *unended = &rehearsal->unended;
    if (*rehearsal->not_json.text)
        note_fault(checkup, FAULT_NOT_JSON, rehearsal->not_json.text);
    if (rehearsal->output_bytes > REPLY_BYTES_MAX)
        note_fault(checkup, FAULT_TOO_LONG, "");
    else if (reply_parse(unended->bytes, unended->size).is_object)
        checkup->silence = SILENCE_NO_NEWLINE;
    else if (*rehearsal->exit.text)
        note_fault(checkup, FAULT_EXITED, rehearsal->exit.text);
    else
        checkup->silence = SILENCE_UNEXPLAINED;
}

/* Whether it answered at all, so that games are worth playing. */
static bool try_program(struct examiner *examiner, const char *command, const struct setup *setup,
                        int move_ms)
{
    struct checkup *checkup = examiner->checkup;
    struct rehearsal rehearsal;
    start_game(examiner, examiner->rivals[0], setup, 0);
    rehearse(&rehearsal, command, &examiner->match, &examiner->waiter, move_ms);
    match_end(&examiner->match);
    if (rehearsal.answers == 0)
        judge_silence(checkup, &rehearsal);
    else if (rehearsal.only_at_end) /* or it is slow to start, as the first game will tell */
        checkup->silence = SILENCE_UNFLUSHED;
    else if (rehearsal.answers > 1)
        note_fault(checkup, FAULT_UNASKED, "");
    if (rehearsal.only_at_end)
        examiner->first_answer_ms = rehearsal.first_answer_ms * 3 / 2 + FIRST_ANSWER_SLACK_MS;
    checkup->startup_ms = rehearsal.first_answer_ms;
    buffer_free(&rehearsal.unended);
    return rehearsal.answers > 0;
}

static void wait_for_bot(struct examiner *examiner)
{
    int limit_ms = examiner->answered ? FOR_EVER_MS : examiner->first_answer_ms;
    waiter_wait(&examiner->waiter, examiner->seat, deadline_in(limit_ms));
}

static void play_turn(struct examiner *examiner)
{
    struct checkup *checkup = examiner->checkup;
    const struct world *world = &examiner->match.world;
    const struct seat_tally *tally = &examiner->seat->tally;
    struct seat_tally before = *tally;
    bool alive = snake_set_has(world->alive, 0);
    unsigned open = alive && !snake_set_has(world->ghosts, 0) ? moves_open(world, 0) : 0;
    uint64_t asked_ns = uv_hrtime();
    struct turn turn;
    match_ask(&examiner->match);
    wait_for_bot(examiner);
    match_step(&examiner->match, &turn, NULL);
    if (!alive)
        return;
    checkup->moves++;
    if (tally->timeouts > before.timeouts) {
        checkup->timeouts++;
        return;
    }
    examiner->answered = true;
    if (tally->errors > before.errors)
        return;
    checkup->blunders += open && !(open & 1U << turn.steps[0].move);
    if (world->tick > 1)
        checkup->times_us[checkup->time_count++] = (int)((uv_hrtime() - asked_ns) / 1000);
}

static bool has_seen_enough(const struct examiner *examiner, uint64_t deadline_ns)
{
    const struct world *world = &examiner->match.world;
    return outcome_is_over(world) || world->tick >= CHECKUP_TURNS_MAX ||
           uv_hrtime() >= deadline_ns || examiner->seat->tally.timeouts >= TIMEOUTS_A_GAME_MAX ||
           (examiner->checkup->silence != SILENCE_NONE && !examiner->answered);
}

static void play_game(struct examiner *examiner, const struct setup *setup, uint64_t seed)
{
    start_game(examiner, examiner->seat, setup, seed);
    wait_for_bot(examiner);
    play_turn(examiner);
    if (examiner->answered)
        examiner->checkup->silence = SILENCE_NONE;
    for (uint64_t deadline_ns = deadline_in(GAME_MS_MAX); !has_seen_enough(examiner, deadline_ns);)
        play_turn(examiner);
    match_end(&examiner->match);
    wait_for_bot(examiner);
}

static int compare_ints(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

static void play_games(struct examiner *examiner, const struct bot_spec *spec,
                       const struct setup *setups, uint64_t seed, int move_ms)
{
    struct checkup *checkup = examiner->checkup;
    struct seat_options options = {&examiner->waiter.loop, move_ms, .on_fault = note_fault,
                                   .context = checkup};
    examiner->seat = seat_open(spec, &options);
    int game = 0;
    do
        play_game(examiner, &setups[game], seed + (uint64_t)game);
    while (++game < CHECKUP_GAMES && checkup->silence == SILENCE_NONE);
    seat_close(examiner->seat);
    qsort(checkup->times_us, (size_t)checkup->time_count, sizeof(int), compare_ints);
}

bool checkup_run(struct checkup *checkup, const struct bot_spec *spec,
                 const struct setup setups[CHECKUP_GAMES], uint64_t seed, int move_ms,
                 struct error *error)
{
    *checkup = (struct checkup){0};
    struct examiner examiner = {.checkup = checkup, .first_answer_ms = FOR_EVER_MS};
    struct bot_spec rival;
    if (!bot_spec_parse(&rival, "normal", error) || !waiter_open(&examiner.waiter, error))
        return false;
    for (int slot = 0; slot < SNAKES_MAX; slot++)
        examiner.rivals[slot] = seat_open(&rival, &(struct seat_options){0});

    /* A debugger would hold up the rehearsal's process too. */
    bool rehearses = spec->kind == BOT_PROGRAM && move_ms > 0;
    if (!rehearses || try_program(&examiner, spec->target, &setups[0], move_ms))
        play_games(&examiner, spec, setups, seed, move_ms);

    for (int slot = 0; slot < SNAKES_MAX; slot++)
        seat_close(examiner.rivals[slot]);
    match_free(&examiner.match);
    waiter_close(&examiner.waiter);
    return true;
}
