#include "common/bots/master/standard_features.h"

#include <stdlib.h>

#include "common/bots/master/contest.h"
#include "common/bots/master/field.h"
#include "common/bots/processor.h"

struct point {
    int x, y;
};

bool standard_features_apply(const struct world *world)
{
    const struct rules *rules = &world->rules;
    if (!field_applies(world) || rules->wrapped || rules->constricts || rules->shrink_ticks ||
        world->grid.width != BOARD_SIDE || world->grid.height != BOARD_SIDE)
        return false;
    int colour = board_colour(world->snakes[__builtin_ctzll(world->alive)].head);
    FOR_EACH_SNAKE (id, world->alive)
        if (board_colour(world->snakes[id].head) != colour)
            return false;
    for (cell_t cell = 0; cell < world->grid.size; cell++)
        if (board_bit(cell) && (world->cells[cell] & (CELL_WALL | CELL_HAZARD)))
            return false;
    return true;
}

static struct point point_of(cell_t cell)
{
    uint8_t number = (uint8_t)cell; /* which divides faster */
    return (struct point){number % BOARD_STRIDE - 1, number / BOARD_STRIDE - 1};
}

/* With the smaller part first, as the axes are alike. */
static struct point sorted(int a, int b)
{
    return (struct point){min_int(a, b), max_int(a, b)};
}

static struct point offset(cell_t from, cell_t to)
{
    return sorted(abs(point_of(from).x - point_of(to).x), abs(point_of(from).y - point_of(to).y));
}

static int distance(cell_t from, cell_t to)
{
    return offset(from, to).x + offset(from, to).y;
}

/* How far a cell is from the nearest edge each way. */
static struct point inset(cell_t cell)
{
    struct point at = point_of(cell);
    return sorted(min_int(at.x, BOARD_SIDE - 1 - at.x), min_int(at.y, BOARD_SIDE - 1 - at.y));
}

static int triangle(struct point sorted_pair)
{
    return sorted_pair.y * (sorted_pair.y + 1) / 2 + sorted_pair.x;
}

/* 0 if the first is shorter, 1 if they are equal, 2 if it is longer. */
static int rank(const struct runner *own, const struct runner *rival)
{
    return 1 + clamp_int(own->snake->length - rival->snake->length, -1, 1);
}

static int held_of(const struct runner *runner, board cells)
{
    return board_count(board_join(runner->held) & cells);
}

/* Returns the hops to its nearest food, or more than any if it has none. */
static int put_snake(struct feature_writer *writer, const struct contest *contest,
                     const struct runner *runner)
{
    const struct snake *snake = runner->snake;
    int arrival = contest_arrival(contest, runner, contest->food);
    int hops = arrival ? arrival : CONTEST_TURNS;
    feature_put(writer, snake->length / 2, 26);
    feature_put(writer, min_int(snake->health / 2, 7 + snake->health / 8), 20);
    feature_put(writer, triangle(inset(snake->head)), 21);
    feature_put(
        writer,
        min_int(distance(snake->head, snake_tail(snake)), 11) * 2 + snake_tail_leaves(snake), 24);
    feature_put(writer, held_of(runner, board_join(contest->food)), 7);
    feature_put(writer, arrival, 16);
    feature_put(writer, (snake->health - hops + 32) / 4, 14);
    return hops;
}

/* How much ground it holds, and of what shape. */
static void put_ground(struct feature_writer *writer, const struct contest *contest,
                       const struct runner *runner)
{
    board clear = board_join(runner->held) & ~board_join(contest->bodies);
    feature_put(writer, runner->counts[1], 4);
    feature_put(writer, runner->counts[2], 11);
    feature_put(writer, runner->counts[3], 20);
    feature_put_count(writer, runner->counts[5], 48);
    feature_put_count(writer, runner->counts[8], 80);
    feature_put_count(writer, runner->counts[contest->turns], 116);
    feature_put_count(writer, board_count(clear), 100);
    feature_put_count(writer, board_count(board_squares(clear)), 72);
    feature_put_count(writer, board_count(clear & board_rim), 36);
    feature_put(writer, abs(2 * board_count(board_half(clear, 0)) - board_count(clear)), 6);
}

/* How it gets out of where it is. */
static void put_escape(struct feature_writer *writer, const struct contest *contest,
                       const struct runner *runner)
{
    turn_set after_last = (turn_set)2 << contest->turns;
    int room = runner->counts[contest->turns];
    int first_stall = __builtin_ctz(runner->stalls | after_last);
    int wait = __builtin_ctz(~(runner->stalls >> first_stall));
    int slack = runner->counts[first_stall - 1] - (first_stall - 1) - wait;
    feature_put_count(writer, held_of(runner, board_join(runner->body)), 32);
    feature_put_count(writer,
                      held_of(runner, board_join(contest->bodies) & ~board_join(runner->body)), 32);
    feature_put(writer, contest_arrival(contest, runner, contest->bodies), 20);
    feature_put(writer, runner->stalls ? first_stall : 0, 24);
    feature_put(writer, wait, 16);
    feature_put_count(writer, slack + 4, 36);
    feature_put(writer, room < contest->turns ? 1 + room / 2 : 0, 16);
}

static void put_heads(struct feature_writer *writer, const struct runner *own,
                      const struct runner *rival)
{
    cell_t head = own->snake->head;
    cell_t other = rival->snake->head;
    struct point apart = offset(head, other);
    int nearness = min_int((apart.x + apart.y - 1) / 2, 2);
    int insets = min_int(inset(head).x, 3) * 4 + min_int(inset(other).x, 3);
    feature_put(writer,
                triangle((struct point){min_int(apart.x, 7), min_int(apart.y, 7)}) * 3 +
                    rank(own, rival),
                36 * 3);
    feature_put(writer, (insets * 3 + nearness) * 3 + rank(own, rival), 16 * 3 * 3);
    feature_put(writer, distance(head, snake_tail(rival->snake)), 12);
    feature_put(writer, distance(other, snake_tail(own->snake)), 12);
}

static int lead_in(board cells, const struct runner *own, const struct runner *rival)
{
    return held_of(own, cells) - held_of(rival, cells);
}

static void put_leads(struct feature_writer *writer, const struct contest *contest,
                      const struct runner *own, const struct runner *rival, int sooner)
{
    board clear = board_all & ~board_join(contest->bodies);
    int longer = own->snake->length - rival->snake->length;
    feature_put_signed(writer, longer, 10);
    feature_put_signed(writer, longer + lead_in(board_join(contest->food), own, rival), 10);
    feature_put(writer, (clamp_int(sooner, -4, 4) + 4) * 5 + clamp_int(longer, -2, 2) + 2, 9 * 5);
    feature_put_signed(writer, lead_in(board_all, own, rival) / 4, 26);
    feature_put_signed(writer, lead_in(clear, own, rival) / 4, 22);
    feature_put_signed(writer, lead_in(board_middle, own, rival) / 2, 12);
    feature_put(writer, held_of(rival, board_neighbours(board_join(own->held)) & clear), 16);
}

/* A rival other than the nearest. */
static void put_bystander(struct feature_writer *writer, const struct contest *contest,
                          const struct runner *own, const struct runner *other)
{
    feature_put_signed(writer, own->snake->length - other->snake->length, 8);
    feature_put(writer,
                min_int(distance(own->snake->head, other->snake->head) / 2, 6) * 3 +
                    rank(own, other),
                7 * 3);
    feature_put_count(writer, other->counts[contest->turns], 60);
    feature_put(writer, held_of(other, board_join(contest->food)), 4);
}

/* Sorts runners, by insertion, so that the least key comes first. */
static void insert(const struct runner **order, int *keys, int count, const struct runner *runner,
                   int key)
{
    for (; count > 0 && keys[count - 1] > key; count--) {
        order[count] = order[count - 1];
        keys[count] = keys[count - 1];
    }
    order[count] = runner;
    keys[count] = key;
}

static void hold_contest(struct contest *contest, const struct world *world, int count)
{
    int entered = 0;
    FOR_EACH_SNAKE (other, world->alive) {
        int at = entered++;
        for (; at > 0 && contest->runners[at - 1].snake->length < world->snakes[other].length; at--)
            contest->runners[at].snake = contest->runners[at - 1].snake;
        contest->runners[at].snake = &world->snakes[other];
    }
    assert(entered == count && count >= 2 && count <= CONTEST_SNAKES_MAX);
    contest_run(contest, world, count);
}

static void describe(struct features *features, const struct contest *contest, cell_t head,
                     int count)
{
    const struct runner *nearest[CONTEST_SNAKES_MAX];
    int distances[CONTEST_SNAKES_MAX];
    for (int i = 0; i < count; i++) {
        const struct runner *runner = &contest->runners[i];
        insert(nearest, distances, i, runner, distance(head, runner->snake->head));
    }

    struct feature_writer writer = {.rows = features->rows};
    feature_put(&writer, count - 2, CONTEST_SNAKES_MAX - 1);
    int food_hops[2];
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        food_hops[i] = put_snake(&writer, contest, nearest[i]);
        put_ground(&writer, contest, nearest[i]);
        put_escape(&writer, contest, nearest[i]);
    }
    put_heads(&writer, nearest[0], nearest[1]);
    put_leads(&writer, contest, nearest[0], nearest[1], food_hops[1] - food_hops[0]);
    for (int i = 2; i < count; i++)
        put_bystander(&writer, contest, nearest[0], nearest[i]);
    features->hunch = 0;
    features->count = feature_count(&writer);
}

FOR_THIS_PROCESSOR void standard_features_of_duel(struct features *features,
                                                  const struct world *world, int id)
{
    struct contest contest;
    hold_contest(&contest, world, 2);
    describe(features, &contest, world->snakes[id].head, 2);
}

FOR_THIS_PROCESSOR void standard_features_of_all(struct features *features,
                                                 const struct world *world)
{
    struct contest contest;
    int count = snake_set_count(world->alive);
    hold_contest(&contest, world, count);
    FOR_EACH_SNAKE (id, world->alive)
        describe(features++, &contest, world->snakes[id].head, count);
}
