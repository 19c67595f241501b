#include "tools/tournament/plan.h"

#include <limits.h>

#include "common/base/alloc.h"
#include "common/base/rng.h"

enum {
    ANY_BOT = -1
};

/* Groups of `size` to be drawn from the `count` bots that start at `first`. In a gauntlet they
 * leave a seat for bot 0. */
struct draw {
    struct plan *plan;
    int first, count, size;
    int needed; /* keep only the groups that have this bot */
};

static int pairing_count(const struct plan *plan)
{
    return (int)(plan->pairings.size / sizeof(struct pairing));
}

static struct pairing pairing_at(const struct plan *plan, int index)
{
    return ((const struct pairing *)plan->pairings.bytes)[index];
}

static void add_group(const struct draw *draw, const int *members)
{
    struct pairing pairing = {0};
    bool wanted = draw->needed == ANY_BOT;
    for (int i = 0; i < draw->size; i++) {
        pairing.bots[draw->first + i] = (uint8_t)(draw->first + members[i]);
        wanted |= draw->first + members[i] == draw->needed;
    }
    if (wanted)
        buffer_append(&draw->plan->pairings, &pairing, sizeof pairing);
}

static void add_all_groups(const struct draw *draw, int *members, int left, int below)
{
    if (left == 0) {
        add_group(draw, members);
        return;
    }
    for (int bot = left - 1; bot < below; bot++) {
        members[left - 1] = bot;
        add_all_groups(draw, members, left - 1, bot);
    }
}

/* With the bots in a circle, each hosts those up to halfway round, a boardful at a time. So every
 * two meet, and all play equally often. */
static void add_balanced_groups(const struct draw *draw)
{
    int members[PAIRING_SLOTS_MAX] = {0};
    int guests = draw->size - 1;
    for (int gap = 0; gap < draw->count / 2; gap += guests) {
        for (int host = 0; host < draw->count; host++) {
            members[0] = host;
            for (int guest = 0; guest < guests; guest++)
                members[1 + guest] = (host + 1 + (gap + guest) % (draw->count - 1)) % draw->count;
            add_group(draw, members);
        }
    }
}

static void add_groups(struct plan *plan, int bot_count, int needed)
{
    int first = plan->format.gauntlet ? 1 : 0;
    struct draw draw = {plan, first, bot_count - first, plan->format.slots - first, needed};
    int64_t groups = 1;
    for (int i = 0; i < draw.size; i++)
        groups = groups * (draw.count - i) / (i + 1);
    if (draw.size <= 2 || groups <= PLAN_ALL_GROUPS_MAX)
        add_all_groups(&draw, (int[PAIRING_SLOTS_MAX]){0}, draw.size, draw.count);
    else
        add_balanced_groups(&draw);
}

void plan_add_wave(struct plan *plan, int bots)
{
    int known = plan->bot_count;
    plan->bot_count += bots;
    assert(plan->bot_count >= plan->format.slots && plan->bot_count <= ENTRANTS_MAX);
    if (known == 0)
        add_groups(plan, bots, ANY_BOT);
    else
        for (int bot = known; bot < plan->bot_count; bot++)
            add_groups(plan, bot + 1, bot);
    plan->wave_ends[plan->wave_count++] = pairing_count(plan);
}

/* Every map is played, however few games were asked for. */
static int rotations_for(const struct plan *plan, int games, int games_a_rotation)
{
    return max_int((games - 1) / games_a_rotation + 1, plan->format.map_count);
}

int plan_rotations_for_games(const struct plan *plan, int games)
{
    return rotations_for(plan, games, pairing_count(plan) * plan->format.slots);
}

int plan_rotations_for_pair(const struct plan *plan, int games)
{
    int count = plan->bot_count;
    int slots = plan->format.slots;
    int *meetings = xcalloc((size_t)count * count, sizeof *meetings);
    for (int i = 0; i < pairing_count(plan); i++) {
        struct pairing pairing = pairing_at(plan, i);
        for (int a = 0; a < slots; a++)
            for (int b = 0; b < slots; b++)
                meetings[pairing.bots[a] * count + pairing.bots[b]]++;
    }
    int fewest = INT_MAX / slots;
    for (int a = 0; a < (plan->format.gauntlet ? 1 : count); a++)
        for (int b = a + 1; b < count; b++)
            fewest = min_int(fewest, meetings[a * count + b]);
    free(meetings);
    return rotations_for(plan, games, fewest * slots);
}

int64_t plan_games(const struct plan *plan)
{
    return (int64_t)pairing_count(plan) * plan->format.slots * plan->format.rotations;
}

/* Shuffled by the seed, so that no two bots always start side by side; then moved along. */
static struct pairing take_seats(struct pairing pairing, int slots, uint64_t seed, int shift)
{
    struct rng rng = {seed};
    for (int i = slots - 1; i > 0; i--) {
        int other = rng_below(&rng, i + 1);
        uint8_t bot = pairing.bots[i];
        pairing.bots[i] = pairing.bots[other];
        pairing.bots[other] = bot;
    }
    struct pairing seated = {0};
    for (int slot = 0; slot < slots; slot++)
        seated.bots[slot] = pairing.bots[(slot + shift) % slots];
    return seated;
}

struct fixture plan_fixture(const struct plan *plan, int game)
{
    const struct format *format = &plan->format;
    int block = (game - 1) / format->slots;
    int wave = 0;
    while (block >= plan->wave_ends[wave] * format->rotations)
        wave++;
    int first = wave ? plan->wave_ends[wave - 1] : 0;
    int pairings = plan->wave_ends[wave] - first;
    block -= first * format->rotations;

    struct fixture fixture = {.rotation = block / pairings};
    fixture.map = fixture.rotation % format->map_count;
    fixture.seed = rng_seeded(format->seed, (uint64_t)fixture.rotation).state;
    fixture.seated = take_seats(pairing_at(plan, first + block % pairings), format->slots,
                                fixture.seed, (game - 1) % format->slots);
    return fixture;
}

/* A pairing's games on one seed stay together. They are dealt round the shards, starting one
 * further on each time, so that no shard is left with all the games of a slow pairing. */
bool plan_is_in_shard(const struct plan *plan, int game)
{
    int block = (game - 1) / plan->format.slots;
    int shards = plan->format.shards;
    return (block + block / shards) % shards == plan->format.shard - 1;
}

void plan_free(struct plan *plan)
{
    buffer_free(&plan->pairings);
}
