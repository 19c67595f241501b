#include "common/bots/master/search.h"

#include <limits.h>

#include "common/bots/danger.h"
#include "common/bots/master/replies.h"
#include "common/game/outcome.h"
#include "common/game/turn.h"

/* Depth is spent by choices rather than by turns, so that forced lines are followed far. */
enum {
    TURN_DEPTH = 8, /* a turn with three moves and three replies */
    DEPTH_MAX = 40 * TURN_DEPTH,
    LATE_DEPTH = 2 * TURN_DEPTH, /* from here up, unpromising moves get a shallower look first */
    LATE_REDUCTION = TURN_DEPTH,
    PLY_MAX = 48,
    HINT_MOVE_MASK = 7,
};

struct search {
    const struct bot_view *view;
    const struct judge *judge;
    struct world *world;
    const struct routes *to_food;
    struct hints *hints;
    int id;
    snake_set prey; /* outliving all of these wins; none if nothing does */
    int ply;
    int nodes, nodes_max, next_poll;
    bool may_stop, stopped;
};

/* The two names of a node in the table: the exact way to it, and where it leaves the heads. The
 * second lets a new node borrow from one that looks like it. */
struct keys {
    uint64_t path, look;
};

/* A position in the tree, and what may happen next. */
struct node {
    struct keys keys;
    struct replies replies;
    uint8_t moves[NO_DIRECTION];
    int move_count;
    int cost; /* the depth that this turn takes */
};

struct window {
    int alpha, beta;
};

static struct keys keys_after(struct keys keys, int choice)
{
    return (struct keys){rng_mix(keys.path + (uint64_t)choice + 1),
                         rng_mix(keys.look + (uint64_t)choice + 1)};
}

static uint16_t hint_entry(uint64_t key, int index)
{
    return (uint16_t)((key >> 48 & ~(uint64_t)HINT_MOVE_MASK) | (uint64_t)index);
}

/* The index of the choice to try first. */
static int hint_get(const struct hints *hints, struct keys keys, int count)
{
    uint16_t entry = hints->entries[keys.path % HINT_COUNT];
    if (entry != hint_entry(keys.path, entry & HINT_MOVE_MASK))
        entry = hints->entries[keys.look % HINT_COUNT];
    return (entry & HINT_MOVE_MASK) < count ? entry & HINT_MOVE_MASK : 0;
}

static void hint_put(struct hints *hints, struct keys keys, int index)
{
    hints->entries[keys.path % HINT_COUNT] = hint_entry(keys.path, index);
    hints->entries[keys.look % HINT_COUNT] = hint_entry(keys.look, index);
}

static int choice_cost(int choices)
{
    return choices == 1 ? 1 : min_int(choices + 1, 5);
}

static int turn_cost(const struct node *node)
{
    int cost = choice_cost(node->move_count) + choice_cost(node->replies.count);
    return node->replies.nearest <= 2 ? cost - cost / 3 : cost;
}

static void node_open(struct node *node, const struct search *search, uint64_t path, int depth)
{
    const struct world *world = search->world;
    int reach = 2 + 2 * min_int(depth / TURN_DEPTH, 3);
    replies_list(&node->replies, world, search->id, reach, search->judge->tracks_rival,
                 search->to_food);
    node->move_count = 0;
    for (unsigned moves = replies_moves(world, search->id); moves; moves &= moves - 1)
        node->moves[node->move_count++] = (uint8_t)__builtin_ctz(moves);
    node->cost = search->judge->selective ? turn_cost(node) : TURN_DEPTH;

    const struct snake *own = &world->snakes[search->id];
    const struct snake *rival = &world->snakes[node->replies.list[0].snake];
    uint64_t look = (uint64_t)(own->head * 4 + own->heading) << 32 |
                    (uint64_t)(rival->head * 4 + rival->heading);
    node->keys = (struct keys){path, rng_mix(look)};
}

static void count_node(struct search *search)
{
    if (++search->nodes < search->next_poll || !search->may_stop)
        return;
    const struct bot_view *view = search->view;
    search->next_poll = min_int(search->nodes + search->judge->nodes_per_poll, search->nodes_max);
    search->stopped = search->nodes >= search->nodes_max ||
                      (view->out_of_time && view->out_of_time(view->context));
}

/* The engine closes the walls outside the look-ahead, so their victims are found here. */
static snake_set crushed_snakes(const struct world *world)
{
    snake_set crushed = 0;
    if (world->rules.sudden_death && world->tick >= world->closes_at_tick)
        FOR_EACH_SNAKE (id, world->alive)
            crushed |= danger_closing_depth(world, world->snakes[id].head) ? snake_bit(id) : 0;
    return crushed;
}

static int best_move(struct search *search, struct node *node, int depth, struct window window,
                     int *best_index);

static int position_score(struct search *search, uint64_t path, int depth, struct window window)
{
    const struct world *world = search->world;
    bool alone = search->prey && !(world->alive & search->prey);
    if (!snake_set_has(world->alive, search->id))
        return alone ? search->judge->draw_score : search->ply - SCORE_WIN;
    if (alone)
        return SCORE_WIN - search->ply;
    if (depth <= 0 || search->ply == PLY_MAX)
        return search->judge->score(search->judge, world, search->id);

    struct node node;
    int index;
    node_open(&node, search, path, depth);
    return best_move(search, &node, depth, window, &index);
}

/* The score after one of the node's moves and one of its replies. */
static int turn_score(struct search *search, struct node *node, int move_index, int reply_index,
                      int depth, struct window window)
{
    struct reply reply = node->replies.list[reply_index];
    uint8_t *moves = node->replies.likely;
    uint8_t likely = moves[reply.snake];
    struct turn turn;
    moves[reply.snake] = reply.move;
    moves[search->id] = node->moves[move_index];
    turn_resolve(search->world, moves, &turn);
    moves[reply.snake] = likely;

    snake_set crushed = crushed_snakes(search->world);
    search->world->alive ^= crushed;

    count_node(search);
    search->ply++;
    int choice = (reply.snake * 4 + reply.move + 1) * 4 + node->moves[move_index];
    uint64_t path = keys_after(node->keys, choice).path;
    int score = position_score(search, path, depth - node->cost, window);
    search->ply--;
    search->world->alive ^= crushed;
    turn_undo(search->world, &turn);
    return score;
}

static int reduced(const struct search *search, int depth)
{
    return search->judge->selective && depth >= LATE_DEPTH ? depth - LATE_REDUCTION : depth;
}

/* The score of a move against its worst reply. */
static int worst_reply(struct search *search, struct node *node, int move_index, int depth,
                       struct window window)
{
    struct keys keys = keys_after(node->keys, move_index);
    int count = node->replies.count;
    int first = hint_get(search->hints, keys, count);
    int worst_index = first;
    int worst = turn_score(search, node, move_index, first, depth, window);
    for (int index = 0; index < count && worst > window.alpha && !search->stopped; index++) {
        if (index == first)
            continue;
        window.beta = min_int(window.beta, worst);
        struct window test = {window.beta - 1, window.beta};
        if (reduced(search, depth) < depth &&
            turn_score(search, node, move_index, index, reduced(search, depth), test) >=
                window.beta) {
            worst = min_int(worst, window.beta);
            continue;
        }
        int score = turn_score(search, node, move_index, index, depth, window);
        if (score < worst) {
            worst = score;
            worst_index = index;
        }
    }
    if (!search->stopped)
        hint_put(search->hints, keys, worst_index);
    return worst;
}

/* If the search stops midway, `best_index` is still the best of the moves that it finished. */
static int best_move(struct search *search, struct node *node, int depth, struct window window,
                     int *best_index)
{
    int first = *best_index = hint_get(search->hints, node->keys, node->move_count);
    int best = worst_reply(search, node, first, depth, window);
    for (int index = 0; index < node->move_count && best < window.beta && !search->stopped;
         index++) {
        if (index == first)
            continue;
        window.alpha = max_int(window.alpha, best);
        struct window test = {window.alpha, window.alpha + 1};
        if (reduced(search, depth) < depth &&
            worst_reply(search, node, index, reduced(search, depth), test) <= window.alpha) {
            best = max_int(best, window.alpha);
            continue;
        }
        int score = worst_reply(search, node, index, depth, window);
        if (score > best && !search->stopped) {
            best = score;
            *best_index = index;
        }
    }
    if (!search->stopped)
        hint_put(search->hints, node->keys, *best_index);
    return best;
}

/* Every move loses to some reply. But the rivals cannot really see the move, so this takes the one
 * that the fewest replies refute. It keeps to `usual` unless another is better at that. */
static enum direction best_gamble(struct search *search, struct node *node, int depth,
                                  enum direction usual)
{
    struct window test = {-SCORE_DECIDED, 1 - SCORE_DECIDED};
    enum direction best = usual;
    int most = 0;
    for (int move = 0; move < node->move_count; move++) {
        int hope = node->moves[move] == usual;
        for (int reply = 0; reply < node->replies.count && !search->stopped; reply++)
            hope += 2 * (turn_score(search, node, move, reply, depth, test) > test.alpha);
        if (hope > most) {
            most = hope;
            best = node->moves[move];
        }
    }
    return search->stopped ? usual : best;
}

static struct verdict deepen(struct search *search, uint64_t path)
{
    struct window whole = {-SCORE_WIN, SCORE_WIN};
    struct verdict verdict = {0};
    struct node root;
    int step = search->judge->selective ? TURN_DEPTH / 2 : TURN_DEPTH;
    for (int depth = step; depth <= DEPTH_MAX && !search->stopped; depth += step) {
        int index;
        node_open(&root, search, path, max_int(depth, TURN_DEPTH));
        int score = best_move(search, &root, depth, whole, &index);
        if (verdict.score >= -SCORE_DECIDED || (score >= -SCORE_DECIDED && !search->stopped))
            verdict.move = root.moves[index];
        if (search->stopped)
            break;
        verdict.score = score;
        if (score < -SCORE_DECIDED)
            verdict.move = best_gamble(search, &root, depth, verdict.move);
        if (root.move_count == 1 || score > SCORE_DECIDED)
            break;
        search->may_stop = true;
    }
    return verdict;
}

struct verdict search_best(const struct bot_view *view, const struct judge *judge, int nodes,
                           struct hints *hints, struct rng *rng)
{
    struct world *world = view->world;
    if (!nodes)
        nodes = view->out_of_time ? BOT_NODES_MAX : judge->default_nodes;
    bool guesses_moves = !judge->tracks_rival || snake_set_count(world->alive) > 2;
    bool outliving_wins =
        !outcome_allows_spawn(world) && !world->rules.plays_on_alone && !judge->frozen;
    struct search search = {
        .view = view,
        .judge = judge,
        .world = world,
        .to_food = guesses_moves ? food_routes_get(view->food_routes, world) : NULL,
        .hints = hints,
        .id = view->snake,
        .prey = outliving_wins ? world->alive & ~world_team(world, view->snake) : 0,
        .nodes_max = nodes,
    };
    world->alive &= ~judge->frozen;
    struct verdict verdict = deepen(&search, rng_next(rng));
    world->alive |= judge->frozen;
    return verdict;
}
