#include "common/bots/master/melee.h"

#include <math.h>

#include "common/base/alloc.h"
#include "common/bots/danger.h"
#include "common/bots/master/network.h"
#include "common/bots/master/replies.h"
#include "common/game/moves.h"
#include "common/game/turn.h"

enum {
    SEATS = MELEE_SNAKES_MAX,
    PLY_MAX = 48,
    NODES_PER_POLL = 16,
};

/* How much a move that has been tried less may seem worse, and still be tried again. */
static const float curiosity = 0.04F;

/* A duel's odds are against an equal, and `master` expects to outplay its rival. So a place in the
 * duel counts for more than the lengths with which it starts. */
static const float duel_doubt = 0.5F;

/* Real rivals do not always give way when they should. The risk doubles where food tempts them. */
static const float head_on_risk = 0.15F;

/* One snake's moves in one position. */
struct options {
    float means[NO_DIRECTION]; /* of its chance after each; -INFINITY for those that it lacks */
    float visits[NO_DIRECTION];
};

/* A position. Its children hang from it as a digital search tree, keyed by the joint move. */
struct branch {
    struct options seats[SEATS];
    int32_t child;
    int32_t siblings[NO_DIRECTION];
    uint8_t joint_move; /* that led here, at two bits a seat */
    float visits;
};

struct tree {
    struct branch *branches;
    int count;
    struct world *world;
    snake_set seated; /* alive at the root. A seat is a place among these */
    const struct melee_judge *judge;
    struct rng *rng;
    int own; /* the snake that it plays, or NO_SNAKE */
};

struct chances {
    float seats[SEATS];
};

void melee_chances(float *chances, const struct world *world, const struct melee_judge *judge)
{
    int count = snake_set_count(world->alive);
    if (count < 2) {
        chances[0] = 1;
        return;
    }
    float sum = 0;
    judge->rate(judge, world, chances);
    for (int i = 0; i < count; i++) {
        chances[i] = network_chance(count > 2 ? chances[i] : chances[i] * duel_doubt);
        sum += chances[i];
    }
    for (int i = 0; i < count; i++)
        chances[i] /= sum;
}

static struct chances appraise(const struct tree *tree)
{
    float living[SEATS] = {0};
    struct chances chances = {0};
    int seat = 0;
    int next = 0;
    melee_chances(living, tree->world, tree->judge);
    FOR_EACH_SNAKE (id, tree->seated)
        chances.seats[seat++] = snake_set_has(tree->world->alive, id) ? living[next++] : 0;
    return chances;
}

/* Adds the world's position. Until a move has been tried, it is thought to change nothing. */
static struct chances sprout(struct tree *tree, int joint_move)
{
    struct chances chances = appraise(tree);
    struct branch *branch = &tree->branches[tree->count++];
    *branch = (struct branch){.joint_move = (uint8_t)joint_move};
    int seat = 0;
    FOR_EACH_SNAKE (id, tree->seated) {
        unsigned moves = snake_set_has(tree->world->alive, id) ? replies_moves(tree->world, id) : 1;
        FOR_EACH_DIRECTION (move)
            branch->seats[seat].means[move] = moves >> move & 1 ? chances.seats[seat] : -INFINITY;
        seat++;
    }
    return chances;
}

/* The best move after a bonus that shrinks with its visits. The bonus is partly random, or else the
 * snakes would fall into step and only ever try the same moves against each other. */
static enum direction choose(const struct options *options, float bonus, uint32_t dice)
{
    enum direction best = UP;
    float most = -INFINITY;
    FOR_EACH_DIRECTION (move) {
        float luck = 0.25F + (float)(dice >> 8 * move & 255) / 255;
        float worth = options->means[move] + bonus * luck / (options->visits[move] + 1);
        best = worth > most ? move : best;
        most = worth > most ? worth : most;
    }
    return best;
}

static int32_t *child_link(struct tree *tree, struct branch *branch, int joint_move)
{
    int32_t *link = &branch->child;
    for (int key = joint_move; *link && tree->branches[*link].joint_move != joint_move; key /= 4)
        link = &tree->branches[*link].siblings[key % 4];
    return link;
}

/* Later lines know more, so they weigh more. What goes on up the tree is cleared of what a snake
 * lost by trying a move that it thinks worse than its best. */
static void learn(struct branch *branch, int joint_move, struct chances *chances)
{
    branch->visits++;
    for (int seat = 0; seat < SEATS; seat++, joint_move /= 4) {
        struct options *options = &branch->seats[seat];
        float *mean = &options->means[joint_move % 4];
        float visits = ++options->visits[joint_move % 4];
        *mean += (chances->seats[seat] - *mean) * 2 / (visits + 1);
        float best = 0;
        FOR_EACH_DIRECTION (move)
            best = options->means[move] > best ? options->means[move] : best;
        chances->seats[seat] += best - *mean;
    }
}

static void allow_for_head_on(const struct tree *tree, enum direction move, struct chances *chances)
{
    const struct world *world = tree->world;
    cell_t cell = world_step(world, world->snakes[tree->own].head, move);
    int seat = snake_set_count(tree->seated & snake_set_first(tree->own));
    if (moves_cell_is_open(world, cell) &&
        danger_of_head_on(world, tree->own, cell) == HEAD_ON_LOST)
        chances->seats[seat] *= 1 - head_on_risk * (world->cells[cell] & CELL_FOOD ? 2 : 1);
}

/* Follows one line from a branch to a new position, and returns what that is worth. */
static struct chances explore(struct tree *tree, struct branch *branch, int ply)
{
    uint8_t moves[SNAKES_MAX] = {0};
    int joint_move = 0;
    int seat = 0;
    float bonus = curiosity * sqrtf(branch->visits + 1);
    FOR_EACH_SNAKE (id, tree->seated) {
        moves[id] = (uint8_t)choose(&branch->seats[seat], bonus, (uint32_t)rng_next(tree->rng));
        joint_move |= moves[id] << 2 * seat++;
    }

    struct turn turn;
    struct chances chances;
    int32_t *link = child_link(tree, branch, joint_move);
    turn_resolve(tree->world, moves, &turn);
    if (*link) {
        chances = explore(tree, &tree->branches[*link], ply + 1);
    } else if (snake_set_count(tree->world->alive) < 2 || ply == PLY_MAX ||
               tree->count == MELEE_BRANCHES_MAX) {
        chances = appraise(tree);
    } else {
        *link = tree->count;
        chances = sprout(tree, joint_move);
    }
    turn_undo(tree->world, &turn);
    if (tree->own != NO_SNAKE && snake_set_has(tree->world->alive, tree->own))
        allow_for_head_on(tree, moves[tree->own], &chances);
    learn(branch, joint_move, &chances);
    return chances;
}

static struct outlook outlook_of(const struct options *options)
{
    struct outlook outlook;
    FOR_EACH_DIRECTION (move)
        outlook.visits[move] = options->visits[move];
    outlook.chance = options->means[outlook_favourite(&outlook)];
    return outlook;
}

FOR_THIS_PROCESSOR void melee_search(struct melee *melee, const struct bot_view *view,
                                     const struct melee_judge *judge, int nodes, struct rng *rng,
                                     struct outlook *outlooks)
{
    if (!melee->branches)
        melee->branches = xmalloc(MELEE_BRANCHES_MAX * sizeof *melee->branches);
    if (!nodes)
        nodes = view->out_of_time ? BOT_NODES_MAX : judge->default_nodes;
    struct tree tree = {
        .branches = melee->branches,
        .world = view->world,
        .seated = view->world->alive,
        .judge = judge,
        .rng = rng,
        .own = view->snake,
    };
    sprout(&tree, 0);
    for (int node = 1; node <= nodes; node++) {
        explore(&tree, tree.branches, 1);
        if (node % NODES_PER_POLL == 0 && view->out_of_time && view->out_of_time(view->context))
            break;
    }
    int seat = 0;
    FOR_EACH_SNAKE (id, tree.seated)
        outlooks[id] = outlook_of(&tree.branches->seats[seat++]);
}

enum direction outlook_favourite(const struct outlook *outlook)
{
    enum direction best = UP;
    FOR_EACH_DIRECTION (move)
        best = outlook->visits[move] > outlook->visits[best] ? move : best;
    return best;
}

void melee_free(struct melee *melee)
{
    free(melee->branches);
}
