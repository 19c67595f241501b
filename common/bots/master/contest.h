/* Who reaches each cell first on the standard board, where all heads stand on one colour.
 *
 * It is the fill of territory.h, many times faster and kept apart for each snake. Snakes of equal
 * length share the cells that they reach together. It is all inline, so that its one user can be
 * compiled for the processor at hand. */
#pragma once

#include "common/bots/master/board.h"
#include "common/game/world.h"

enum {
    CONTEST_SNAKES_MAX = 4,
    CONTEST_TURNS = 30,
    CONTEST_TURNS_MIN = 8,
};

/* Bit n stands for turn n. */
typedef uint32_t turn_set;

/* The arrays of two are the halves of a board. */
struct runner {
    const struct snake *snake;
    uint64_t body[2];
    uint64_t held[2];
    uint64_t reached[CONTEST_TURNS + 1]; /* on each turn */
    uint8_t counts[CONTEST_TURNS + 1];   /* of the cells held after each turn */
    turn_set stalls;                     /* when it had nowhere new to go */
};

struct contest {
    struct runner runners[CONTEST_SNAKES_MAX];
    uint64_t food[2];
    uint64_t bodies[2];
    int colour; /* of the heads */
    int turns;  /* that were played */
};

/* Notes where a snake lies, and in `freed` the turn on which a head could enter each cell of it. */
static inline void contest_enter(struct contest *contest, struct runner *runner, uint64_t *freed)
{
    const struct snake snake = *runner->snake;
    int cells = snake.length;
    while (cells > 1 && snake_segment(&snake, cells - 1) == snake_segment(&snake, cells - 2))
        cells--;
    int head_freed = snake.length + snake.length % 2;
    uint64_t latest = 0;
    uint64_t other = 0;
    for (int i = cells - 1; i >= 0; i--) {
        uint64_t bit = board_bit(snake_segment(&snake, i));
        uint64_t same = other | bit;
        other = latest;
        latest = same;
        if (head_freed - i <= CONTEST_TURNS)
            freed[head_freed - i] |= bit;
    }
    contest->bodies[contest->colour] |= runner->body[contest->colour] = latest;
    contest->bodies[!contest->colour] |= runner->body[!contest->colour] = other;
    runner->held[0] = runner->held[1] = 0;
    runner->counts[0] = 0;
    runner->stalls = 0;
}

/* Takes what `front` reaches of `open`, which has the given colour, and returns the next front. A
 * snake with nowhere new to go may wander over its spare cells until a tail opens a way. */
static inline uint64_t contest_advance(struct runner *runner, uint64_t front, uint64_t open,
                                       int colour, int turn)
{
    uint64_t reached = board_hop(front, !colour) & open;
    int count = runner->counts[turn - 1] + __builtin_popcountll(reached);
    bool waits = !reached & (count >= turn);
    runner->reached[turn] = reached;
    runner->counts[turn] = (uint8_t)count;
    runner->held[colour] |= reached;
    runner->stalls |= (turn_set)!reached << turn;
    return reached | (runner->held[colour] & -(uint64_t)waits);
}

static inline void contest_turn(struct runner *runners, int count, uint64_t *fronts, uint64_t *open,
                                int colour, int turn)
{
    uint64_t offered = *open;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        if (i > 0 && runners[i].snake->length < runners[i - 1].snake->length)
            offered = *open;
        fronts[i] = contest_advance(&runners[i], fronts[i], offered, colour, turn);
        *open &= ~runners[i].reached[turn];
    }
}

/* Plays turns in pairs, until nothing is left to take or to be freed. */
static inline int contest_race(struct contest *contest, int count, const uint64_t *freed,
                               int colour)
{
    uint64_t fronts[CONTEST_SNAKES_MAX];
    for (int i = 0; i < count; i++)
        fronts[i] = board_bit(contest->runners[i].snake->head);
    uint64_t same = board_half(board_all, colour) & ~contest->bodies[colour];
    uint64_t other = board_half(board_all, !colour) & ~contest->bodies[!colour];
    int turns_min = max_int(contest->runners[0].snake->length, CONTEST_TURNS_MIN);
    int turn = 0;
    do {
        other |= freed[++turn];
        contest_turn(contest->runners, count, fronts, &other, !colour, turn);
        same |= freed[++turn];
        contest_turn(contest->runners, count, fronts, &same, colour, turn);
    } while (turn < CONTEST_TURNS && (turn < turns_min || (same | other)));
    return turn;
}

/* Fills in the contest for `count` runners whose snakes are set, longest first. */
static inline void contest_run(struct contest *contest, const struct world *world, int count)
{
    uint64_t freed[CONTEST_TURNS + 1];
#pragma GCC unroll 32
    for (int turn = 0; turn <= CONTEST_TURNS; turn++)
        freed[turn] = 0;
    contest->food[0] = contest->food[1] = contest->bodies[0] = contest->bodies[1] = 0;
    contest->colour = board_colour(contest->runners[0].snake->head);
    for (int i = 0; i < world->food_count; i++)
        contest->food[board_colour(world->food[i])] |= board_bit(world->food[i]);
    for (int i = 0; i < count; i++)
        contest_enter(contest, &contest->runners[i], freed);
    contest->turns = contest->colour ? contest_race(contest, count, freed, 1)
                                     : contest_race(contest, count, freed, 0);
}

/* The turn on which a runner first reached one of these cells, or 0 if it never did. */
static inline int contest_arrival(const struct contest *contest, const struct runner *runner,
                                  const uint64_t cells[2])
{
    if (!(board_join(runner->held) & board_join(cells)))
        return 0;
    int turn = 1;
    while (!(runner->reached[turn] & cells[(contest->colour + turn) % 2]))
        turn++;
    return turn;
}
