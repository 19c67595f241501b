#include "common/bots/master/field.h"

#include "common/bots/master/melee.h"
#include "common/bots/master/party.h"
#include "common/bots/processor.h"

enum {
    FAR_HOPS = 40 /* stands for no food at all */
};

bool field_applies(const struct world *world)
{
    int count = snake_set_count(world->alive);
    if (world->rules.family != FAMILY_OFFICIAL || world->rules.plays_on_alone || count < 2 ||
        count > MELEE_SNAKES_MAX || max_int(world->grid.width, world->grid.height) > FIELD_SIDE_MAX)
        return false;
    FOR_EACH_SNAKE (id, world->alive)
        if ((world_team(world, id) & world->alive) != snake_bit(id))
            return false;
    return true;
}

void field_init(struct field *field, const struct world *world)
{
    const struct patch *patch = &field->patch;
    patch_cut(&field->patch, world, grid_cell(&world->grid, 0, 0));
    field->ground_count = field->hazard_count = 0;
    for (int row = 1; row <= patch->height; row++) {
        field->ground_count += __builtin_popcountll(patch->ground.rows[row]);
        field->hazard_count += __builtin_popcountll(patch->poor.rows[row]);
    }
}

static void put_game(struct feature_writer *writer, const struct field *field,
                     const struct world *world)
{
    const struct rules *rules = &world->rules;
    int lengths = 0;
    FOR_EACH_SNAKE (id, world->alive)
        lengths += world->snakes[id].length;
    int ground = max_int(field->ground_count, 1);
    bool walled = ground < world->grid.width * world->grid.height;
    feature_put(writer, snake_set_count(world->alive) - 2, MELEE_SNAKES_MAX - 1);
    feature_put(writer, rules->wrapped + 2 * rules->constricts + 4 * walled, 8);
    feature_put_size(writer, ground / 16, 32);
    feature_put_size(writer, 32 * lengths / ground, 32);
    feature_put(writer, (12 * field->hazard_count + ground - 1) / ground, 13);
    feature_put(
        writer,
        rules->shrink_ticks ? 1 + 5 * (world->tick % rules->shrink_ticks) / rules->shrink_ticks : 0,
        6);
}

static int food_hops(const struct party *party)
{
    return min_int(party->claim->food_hops, FAR_HOPS);
}

static void put_hunger(struct feature_writer *writer, const struct party *party,
                       const struct survey *survey)
{
    const struct snake *snake = party->snake;
    int damage = max_int(danger_hazard_damage(survey->world, snake->head), 0);
    int needed = food_hops(party) + damage * min_int(food_hops(party), 4);
    feature_put(writer, min_int(snake->health / 2, 7 + snake->health / 8), 20);
    feature_put(writer, damage ? 1 + snake->health / (damage + 1) : 0, 9);
    feature_put(writer, party->claim->food, 7);
    feature_put_size(writer, food_hops(party), 64);
    feature_put_lead(writer, snake->health - needed);
    feature_put_size(writer, holding_count(party->holding, &survey->patch->poor), 128);
}

static void put_leads(struct feature_writer *writer, const struct party *own,
                      const struct party *rival)
{
    int longer = own->snake->length - rival->snake->length;
    int sooner = food_hops(rival) - food_hops(own);
    feature_put(writer, party_share(own->claim->cells, rival->claim->cells, 32), 34);
    feature_put_lead(writer, own->claim->cells - rival->claim->cells);
    feature_put_signed(writer, longer + own->claim->food - rival->claim->food, 10);
    feature_put(writer, (clamp_int(sooner, -4, 4) + 4) * 5 + clamp_int(longer, -2, 2) + 2, 9 * 5);
}

FOR_THIS_PROCESSOR void field_features(const struct field *field, const struct survey *survey,
                                       int id, struct features *features)
{
    const struct world *world = survey->world;
    snake_set rivals = world->alive & ~snake_bit(id);
    struct holding holdings[2];
    struct territory split = territory_split(
        survey, (struct race){id, NO_DIRECTION, rivals, PARTY_HORIZON, FAR_HOPS, holdings});
    int leader = party_leader(survey->patch, world, id, rivals);
    struct party parties[] = {
        {&world->snakes[id], &split.own, &holdings[0]},
        {&world->snakes[leader], &split.rivals, &holdings[1]},
    };

    struct feature_writer writer = {.rows = features->rows};
    put_game(&writer, field, world);
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        party_put_ground(&writer, &parties[i]);
        party_put_escape(&writer, &parties[i], survey);
        put_hunger(&writer, &parties[i], survey);
    }
    party_put_standoff(&writer, &parties[0], &parties[1], world);
    put_leads(&writer, &parties[0], &parties[1]);
    int longest = 0;
    FOR_EACH_SNAKE (rival, rivals)
        longest = max_int(longest, world->snakes[rival].length);
    feature_put_lead(&writer, world->snakes[id].length - longest);
    features->hunch = 0;
    features->count = feature_count(&writer);
}
