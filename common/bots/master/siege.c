#include "common/bots/master/siege.h"

#include "common/bots/master/party.h"
#include "common/bots/processor.h"
#include "common/game/closing.h"

enum {
    REFUGE_HOPS_MAX = 255,
    PATCH_STRIDE = 8, /* a patch moves this far at a time, so that its tables are seldom remade */
};

/* Of outlasting a rival, for each step of the walls that the snake could last longer. */
static const float log_odds_per_step = 0.6F;

/* What each hop to its refuge is thought to cost a snake. */
static const float life_per_hop = 0.6F;

/* What the closing walls have in store for a party. */
struct future {
    struct prospect prospect;
    int lasting, best, refuge; /* the cells that it holds of each kind in lifetimes.h */
    int refuge_hops;
};

/* Near the head, but so that none of the patch is spent on what is already wall. */
static int patch_middle(int head, int first, int end, int span)
{
    int near = (head + PATCH_STRIDE / 2) / PATCH_STRIDE * PATCH_STRIDE;
    return end - first <= span ? (first + end) / 2
                               : clamp_int(near, first + span / 2, end - span / 2);
}

static void cut_patches(struct siege *siege, const struct world *world, cell_t head)
{
    const struct grid *grid = &world->grid;
    struct area safe = world->safe;
    int x = patch_middle(grid_x(grid, head), safe.left, safe.right, PATCH_WIDTH_MAX);
    int y = patch_middle(grid_y(grid, head), safe.top, safe.bottom, PATCH_HEIGHT_MAX);
    patch_cut(&siege->patches[0], world, grid_cell(grid, x, y));
    siege->patches[1] = siege->patches[0];
    for (int ahead = 0; ahead < 2; ahead++) {
        struct patch *patch = &siege->patches[ahead];
        patch_close_in(patch, world, siege->steps + ahead);
        siege->ground_counts[ahead] = 0;
        for (int row = 1; row <= patch->height; row++)
            siege->ground_counts[ahead] +=
                __builtin_popcountll(patch->ground.rows[row] & ~patch->poor.rows[row]);
    }
}

static struct spot head_spot(const struct patch *patch, const struct world *world,
                             const struct snake *snake)
{
    return patch_spot(patch, &world->grid, snake->head);
}

void siege_update(struct siege *siege, const struct world *world, int id)
{
    siege->steps = closing_steps_by(&world->rules, world->tick);
    cut_patches(siege, world, world->snakes[id].head);
    struct survey survey;
    territory_survey(&survey, siege->patches, world);
    snake_set present = survey.bodies;
    FOR_EACH_SNAKE (ghost, world->ghosts)
        if (head_spot(siege->patches, world, &world->snakes[ghost]).bit)
            present |= snake_bit(ghost);
    siege->rivals = present & ~world_team(world, id);
    siege->absent = world->alive & ~present;
    siege->absent_rival_count = snake_set_count(siege->absent & ~world_team(world, id));

    int rival = party_leader(siege->patches, world, id, siege->rivals);
    lifetimes_update(&siege->lifetimes[0], siege->patches, world, &world->snakes[id]);
    lifetimes_update(&siege->lifetimes[1], siege->patches, world,
                     &world->snakes[rival == NO_SNAKE ? id : rival]);
}

bool siege_is_contested(const struct siege *siege, const struct world *world, int id)
{
    return party_leader(siege->patches, world, id, siege->rivals) != NO_SNAKE;
}

void siege_survey(const struct siege *siege, const struct world *world, struct survey *survey)
{
    territory_survey(survey, &siege->patches[world->tick >= siege->patches[0].closes_at_tick],
                     world);
}

static int hops_to_refuge(const struct lifetimes *table, struct spot spot)
{
    return min_int(patch_routes_hops(&table->to_refuge, spot), REFUGE_HOPS_MAX);
}

static struct future future_of(const struct party *party, const struct lifetimes *table,
                               const struct survey *survey, int ahead)
{
    const struct world *world = survey->world;
    struct spot spot = head_spot(survey->patch, world, party->snake);
    return (struct future){
        .prospect = lifetimes_prospect(table, spot, world->tick),
        .lasting = holding_count(party->holding, &table->lasting[ahead]),
        .best = holding_count(party->holding, &table->best[ahead]),
        .refuge = holding_count(party->holding, &table->refuge),
        .refuge_hops = hops_to_refuge(table, spot),
    };
}

/* Its life, less a part of what a delay would cost that grows as the slack runs out. */
static float likely_life(struct prospect prospect)
{
    int at_stake = min_int(prospect.life - prospect.fallback, 4 * LIFE_PER_STEP);
    return (float)prospect.life - (float)at_stake * 5 / (float)(8 + prospect.slack);
}

/* Less a little for each hop, as a rival that gets to the refuge first may keep it out. */
static float hopeful_life(const struct future *future)
{
    return likely_life(future->prospect) - life_per_hop * (float)future->refuge_hops;
}

static void put_future(struct feature_writer *writer, const struct future *future,
                       const struct world *world)
{
    struct prospect prospect = future->prospect;
    int passed =
        (world->tick - world->rules.sudden_death) * LIFE_PER_STEP / world->rules.shrink_ticks;
    feature_put_size(writer, max_int(prospect.life - passed, 0), 256);
    feature_put_size(writer, prospect.slack, 64);
    feature_put_size(writer, prospect.fallback ? prospect.life - prospect.fallback + 1 : 0, 256);
    feature_put_size(writer, future->lasting, 512);
    feature_put_size(writer, future->best, 256);
    feature_put_size(writer, future->refuge, 128);
    feature_put_size(writer, future->refuge_hops, 256);
}

static void put_leads(struct feature_writer *writer, const struct territory *split,
                      const struct future *own, const struct future *rival)
{
    feature_put_lead(writer, (int)(likely_life(own->prospect) - likely_life(rival->prospect)));
    feature_put_lead(writer, own->prospect.slack - rival->prospect.slack);
    feature_put(writer, party_share(split->own.cells, split->rivals.cells, 24), 26);
    feature_put(writer, party_share(own->lasting, rival->lasting, 24), 26);
    feature_put(writer, party_share(own->best, rival->best, 16), 18);
    feature_put(writer, party_share(own->refuge, rival->refuge, 16), 18);
}

static struct future put_party(struct feature_writer *writer, const struct party *party,
                               const struct lifetimes *table, const struct survey *survey,
                               int ahead)
{
    struct future future = future_of(party, table, survey, ahead);
    party_put_ground(writer, party);
    party_put_escape(writer, party, survey);
    put_future(writer, &future, survey->world);
    return future;
}

FOR_THIS_PROCESSOR struct territory siege_features(const struct siege *siege,
                                                   const struct survey *survey, int id,
                                                   struct features *features)
{
    const struct world *world = survey->world;
    int ahead = survey->patch == &siege->patches[1];
    snake_set rivals = siege->rivals & world->alive;
    struct holding holdings[2];
    struct territory split = territory_split(
        survey, (struct race){id, NO_DIRECTION, rivals, PARTY_HORIZON, 0, holdings});

    struct feature_writer writer = {.rows = features->rows};
    feature_put(&writer, snake_set_count(rivals) + siege->absent_rival_count, 6);
    feature_put(&writer, siege->steps + ahead, CLOSING_STEPS + 1);
    feature_put_size(&writer, max_int(survey->patch->closes_at_tick - world->tick, 0), 32);
    feature_put_size(&writer, siege->ground_counts[ahead] / 4, 1024);
    struct party own = {&world->snakes[id], &split.own, &holdings[0]};
    struct future own_future = put_party(&writer, &own, &siege->lifetimes[0], survey, ahead);

    float rival_life = CLOSING_STEPS * LIFE_PER_STEP;
    int leader = party_leader(survey->patch, world, id, rivals);
    if (leader != NO_SNAKE) {
        struct party rival = {&world->snakes[leader], &split.rivals, &holdings[1]};
        struct future future = put_party(&writer, &rival, &siege->lifetimes[1], survey, ahead);
        party_put_standoff(&writer, &own, &rival, world);
        put_leads(&writer, &split, &own_future, &future);
        int rival_hops =
            hops_to_refuge(&siege->lifetimes[0], head_spot(survey->patch, world, rival.snake));
        feature_put_lead(&writer, rival_hops - own_future.refuge_hops);
        rival_life = hopeful_life(&future);
    }
    features->hunch = (hopeful_life(&own_future) - rival_life) / LIFE_PER_STEP * log_odds_per_step;
    features->count = feature_count(&writer);
    return split;
}

/* With no rival in sight, there is half the hurry to reach the refuge. */
float siege_life(const struct siege *siege, const struct world *world, int id)
{
    const struct lifetimes *table = &siege->lifetimes[0];
    struct spot spot = head_spot(siege->patches, world, &world->snakes[id]);
    return likely_life(lifetimes_prospect(table, spot, world->tick)) -
           life_per_hop / 2 * (float)hops_to_refuge(table, spot);
}

void siege_free(struct siege *siege)
{
    lifetimes_free(&siege->lifetimes[0]);
    lifetimes_free(&siege->lifetimes[1]);
}
