#include "server/seats/think_tank.h"

#include <stdatomic.h>

#include "common/base/alloc.h"
#include "common/base/list.h"
#include "common/game/moves.h"
#include "common/wire/keyframe.h"
#include "common/wire/mirror.h"

enum {
    MOVE_BITS = 3,
    UNREAD_BYTES_MAX = 64 * 1024, /* past this the mirror starts again from a keyframe */
};

struct thinker {
    struct seat seat;
    struct think_tank *tank;
    struct list_node node;
    bool playing, must_start;
    _Atomic uint64_t answer; /* the position's number, then MOVE_BITS of move */
    struct bot bot;          /* the worker's */
};

struct question {
    struct thinker *thinker;
    int snake;
    bool must_start;
    struct rng rng;
};

/* While the job runs, this is the worker's alone. */
struct sitting {
    struct buffer frames;
    struct mirror mirror;
    struct food_routes food_routes;
    uint64_t position;
    snake_set people;
    uint64_t deadline_us, bot_deadline_us;
    int question_count;
    struct question questions[SNAKES_MAX];
};

struct think_tank {
    struct job job;
    struct platform *platform;
    const struct match *match;
    uint64_t *missed_moves;
    struct list thinkers; /* whoever last missed a move comes first */
    struct list retired;  /* closed, but perhaps still in the sitting */
    struct buffer unread;
    snake_set people;
    uint64_t deadline_us;
    _Atomic uint64_t position; /* counts every world that the match has had */
    bool on_this_thread, in_step, working, asked_again, closed;
    struct sitting sitting;
};

static struct thinker *thinker_of(const struct seat *seat)
{
    return CONTAINER_OF(seat, struct thinker, seat);
}

static bool is_outdated(const struct think_tank *tank)
{
    return tank->position != tank->sitting.position;
}

static bool is_out_of_time(void *context)
{
    struct think_tank *tank = context;
    return is_outdated(tank) || platform_now_us(tank->platform) >= tank->sitting.bot_deadline_us;
}

static void read_frames(struct sitting *sitting)
{
    struct reader stream = reader_of(sitting->frames.bytes, sitting->frames.size);
    struct frame frame;
    struct turn turn;
    while (frame_next(&stream, FRAME_BYTES_MAX, &frame))
        if (mirror_feed(&sitting->mirror, frame, &turn) == MIRROR_KEYFRAME)
            food_routes_free(&sitting->food_routes);
    assert(sitting->mirror.has_world);
}

static uint64_t share_of_time_us(struct think_tank *tank, int ms, int questions_left)
{
    uint64_t now_us = platform_now_us(tank->platform);
    uint64_t end_us = tank->sitting.deadline_us;
    uint64_t share_us = end_us > now_us ? (end_us - now_us) / (uint64_t)questions_left : 0;
    uint64_t asked_us = (uint64_t)ms * US_PER_MS;
    return now_us + (ms > 0 && asked_us < share_us ? asked_us : share_us);
}

static void answer(struct think_tank *tank, const struct question *question, int questions_left)
{
    struct sitting *sitting = &tank->sitting;
    struct bot *bot = &question->thinker->bot;
    struct bot_view view = {&sitting->mirror.world, question->snake, &sitting->food_routes,
                            sitting->people};
    if (bot->config.type->searches) {
        sitting->bot_deadline_us = share_of_time_us(tank, bot->config.ms, questions_left);
        view.out_of_time = is_out_of_time;
        view.context = tank;
    }
    question->thinker->answer = sitting->position << MOVE_BITS | bot_move(bot, &view);
}

static void think(struct job *job)
{
    struct think_tank *tank = CONTAINER_OF(job, struct think_tank, job);
    struct sitting *sitting = &tank->sitting;
    read_frames(sitting);
    for (int i = 0; i < sitting->question_count; i++) {
        const struct question *question = &sitting->questions[i];
        if (question->must_start)
            bot_start(&question->thinker->bot, question->rng);
        if (!is_outdated(tank))
            answer(tank, question, sitting->question_count - i);
    }
}

static void free_retired(struct think_tank *tank)
{
    FOR_EACH_NODE (node, &tank->retired) {
        struct thinker *thinker = CONTAINER_OF(node, struct thinker, node);
        bot_free(&thinker->bot);
        free(thinker);
    }
    tank->retired = (struct list){0};
}

static void free_tank(struct think_tank *tank)
{
    mirror_free(&tank->sitting.mirror);
    food_routes_free(&tank->sitting.food_routes);
    buffer_free(&tank->sitting.frames);
    buffer_free(&tank->unread);
    free(tank);
}

static void on_thought(struct job *job)
{
    struct think_tank *tank = CONTAINER_OF(job, struct think_tank, job);
    tank->working = false;
    free_retired(tank);
    if (tank->closed)
        free_tank(tank);
    else if (tank->asked_again)
        think_tank_ask(tank, tank->people, tank->deadline_us);
}

static void add_questions(struct think_tank *tank, bool searchers)
{
    struct sitting *sitting = &tank->sitting;
    FOR_EACH_NODE (node, &tank->thinkers) {
        struct thinker *thinker = CONTAINER_OF(node, struct thinker, node);
        int snake = thinker->seat.snake;
        if (!thinker->playing || thinker->bot.config.type->searches != searchers ||
            !snake_set_has(tank->match->world.alive, snake) ||
            think_tank_answer(&thinker->seat, &(enum direction){0}))
            continue;
        sitting->questions[sitting->question_count++] = (struct question){
            thinker, snake, thinker->must_start, match_seat_rng(tank->match, snake)};
        thinker->must_start = false;
    }
}

static void hand_over_frames(struct think_tank *tank)
{
    if (!tank->in_step)
        keyframe_encode(&tank->unread, &tank->match->world);
    tank->in_step = true;
    struct buffer spare = tank->sitting.frames;
    tank->sitting.frames = tank->unread;
    tank->unread = spare;
    tank->unread.size = 0;
}

void think_tank_ask(struct think_tank *tank, snake_set people, uint64_t deadline_us)
{
    tank->people = people;
    tank->deadline_us = deadline_us;
    tank->asked_again = tank->working;
    if (tank->working)
        return;

    struct sitting *sitting = &tank->sitting;
    sitting->question_count = 0;
    add_questions(tank, false);
    add_questions(tank, true);
    if (sitting->question_count == 0)
        return;
    hand_over_frames(tank);
    sitting->position = tank->position;
    sitting->people = people;
    sitting->deadline_us = deadline_us;
    tank->working = !tank->on_this_thread;
    if (tank->working)
        tank->platform->run_job(tank->platform, &tank->job);
    else
        think(&tank->job);
}

void think_tank_reset(struct think_tank *tank)
{
    tank->position++;
    tank->in_step = false;
    tank->unread.size = 0;
}

void think_tank_feed(struct think_tank *tank, const uint8_t *frames, size_t size)
{
    if (!tank->in_step || tank->unread.size > UNREAD_BYTES_MAX) {
        think_tank_reset(tank);
        return;
    }
    tank->position++;
    buffer_append(&tank->unread, frames, size);
}

bool think_tank_answer(const struct seat *seat, enum direction *move)
{
    const struct thinker *thinker = thinker_of(seat);
    uint64_t latest = thinker->answer;
    *move = (enum direction)(latest & ((1U << MOVE_BITS) - 1));
    return latest >> MOVE_BITS == thinker->tank->position;
}

static void start_seat(struct seat *seat)
{
    thinker_of(seat)->playing = thinker_of(seat)->must_start = true;
}

static enum direction take_move(struct seat *seat)
{
    enum direction move = NO_DIRECTION;
    if (think_tank_answer(seat, &move))
        return move;

    struct thinker *thinker = thinker_of(seat);
    ++*thinker->tank->missed_moves;
    list_prepend(&thinker->tank->thinkers, &thinker->node);
    const struct world *world = &seat->match->world;
    unsigned open = moves_open(world, seat->snake);
    bool straight_on = !open || (open >> world->snakes[seat->snake].heading & 1);
    return straight_on ? NO_DIRECTION : (enum direction)__builtin_ctz(open);
}

static void end_seat(struct seat *seat)
{
    thinker_of(seat)->playing = false;
}

static void close_seat(struct seat *seat)
{
    struct think_tank *tank = thinker_of(seat)->tank;
    list_append(&tank->retired, &thinker_of(seat)->node);
    if (!tank->working)
        free_retired(tank);
}

static const struct seat_type thinker_type = {
    .start = start_seat, .take = take_move, .end = end_seat, .close = close_seat};

bool think_tank_has_seat(const struct seat *seat)
{
    return seat && seat->type == &thinker_type;
}

struct seat *think_tank_seat(struct think_tank *tank, const struct bot_config *config)
{
    struct thinker *thinker = xcalloc(1, sizeof *thinker);
    thinker->seat.type = &thinker_type;
    thinker->tank = tank;
    thinker->bot.config = *config;
    list_append(&tank->thinkers, &thinker->node);
    return &thinker->seat;
}

struct think_tank *think_tank_open(struct platform *platform, const struct match *match,
                                   bool on_this_thread, uint64_t *missed_moves)
{
    struct think_tank *tank = xcalloc(1, sizeof *tank);
    tank->job = (struct job){think, on_thought};
    tank->platform = platform;
    tank->match = match;
    tank->on_this_thread = on_this_thread;
    tank->missed_moves = missed_moves;
    think_tank_reset(tank);
    return tank;
}

void think_tank_close(struct think_tank *tank)
{
    assert(tank->thinkers.count == 0);
    tank->position++;
    tank->closed = true;
    if (!tank->working)
        free_tank(tank);
}
