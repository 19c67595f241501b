#include "common/game/setup.h"

#include "common/base/alloc.h"
#include "common/game/spawn.h"

static int given_or(int value, int fallback)
{
    return value ? value : fallback;
}

static bool refuse(const char *option, const struct rules *rules, struct error *error)
{
    return error_input(error, "--%s does not apply to the %s rules; leave it out", option,
                       rules->name);
}

/* A longer or shorter arena round keeps its proportions. */
static void set_turn_cap(struct rules *rules, int turn_cap)
{
    if (rules->sudden_death) {
        rules->sudden_death = max_int(1, rules->sudden_death * turn_cap / rules->turn_cap);
        rules->shrink_ticks = max_int(1, rules->shrink_ticks * turn_cap / rules->turn_cap);
    }
    rules->turn_cap = turn_cap;
}

static bool adjust_rules(struct rules *rules, const struct setup_request *request,
                         struct error *error)
{
    if (request->food_min.given && rules->family == FAMILY_CLASSIC)
        return refuse("min-food", rules, error);
    if (request->food_chance.given && rules->family == FAMILY_CLASSIC)
        return refuse("food-chance", rules, error);
    if (request->hazard_damage.given && rules->family != FAMILY_OFFICIAL)
        return refuse("hazard-damage", rules, error);
    if (request->shrink_ticks.given && !rules->shrink_ticks)
        return refuse("shrink-ticks", rules, error);

    if (request->turn_cap.given)
        set_turn_cap(rules, request->turn_cap.value);
    if (request->food_min.given)
        rules->food_per_slot = 0;
    rules->food_min = optional_or(request->food_min, rules->food_min);
    rules->food_chance = optional_or(request->food_chance, rules->food_chance);
    rules->hazard_damage = optional_or(request->hazard_damage, rules->hazard_damage);
    rules->shrink_ticks = optional_or(request->shrink_ticks, rules->shrink_ticks);
    return true;
}

static bool check_slots(const struct setup *setup, struct error *error)
{
    if (setup->rules.family == FAMILY_CLASSIC && setup->slots > 1)
        return error_input(error, "the classic game has one snake, not %d; use --rules arena",
                           setup->slots);
    if (setup->teams > setup->slots)
        return error_input(error, "%d teams need at least as many slots; add --slots %d",
                           setup->teams, 2 * setup->teams);
    return true;
}

static bool prepare_map(const struct setup *setup, struct maze_source *source, struct error *error)
{
    bool official_starts = setup->rules.family == FAMILY_OFFICIAL && !maze_source_has_walls(source);
    bool own_starts = official_starts || setup->rules.family == FAMILY_CLASSIC;
    if (!maze_source_prepare(source, own_starts ? 0 : setup->slots, error))
        return false;
    if (!official_starts)
        return true;

    const struct maze *board = maze_source_draw(source, 0, NULL); /* open, so there is just one */
    if (!spawn_has_room(&setup->rules, board, setup->slots))
        return error_input(error,
                           "a %dx%d board is too cramped for %d snakes; use a larger --size or "
                           "fewer --slots",
                           board->grid.width, board->grid.height, setup->slots);
    return true;
}

static bool open_maps(struct setup *setup, const struct rule_set *defaults,
                      const struct setup_request *request, struct error *error)
{
    const char *const *names = request->map_count ? request->maps : &defaults->map;
    int count = given_or(request->map_count, 1);
    setup->maps = xcalloc(count, sizeof(struct maze_source *));
    for (int i = 0; i < count; i++) {
        setup->maps[i] = maze_source_open(names[i], given_or(request->width, defaults->width),
                                          given_or(request->height, defaults->height), error);
        if (!setup->maps[i])
            return false;
        setup->map_count++;
        if (!prepare_map(setup, setup->maps[i], error))
            return false;
    }
    return true;
}

bool setup_open(struct setup *setup, const struct setup_request *request, struct error *error)
{
    *setup = (struct setup){0};
    const struct rule_set *defaults =
        request->rules ? rule_set_named(request->rules, error) : rule_set_at(0);
    if (!defaults)
        return false;
    setup->rules = defaults->rules;
    setup->slots = given_or(request->slots, defaults->slots);
    setup->teams = request->teams;
    setup->tick_ms = given_or(request->tick_ms, defaults->tick_ms);
    setup->rounds_to_win = given_or(request->rounds_to_win, defaults->rounds_to_win);
    if (adjust_rules(&setup->rules, request, error) && check_slots(setup, error) &&
        open_maps(setup, defaults, request, error))
        return true;
    setup_close(setup);
    return false;
}

void setup_close(struct setup *setup)
{
    for (int i = 0; i < setup->map_count; i++)
        maze_source_close(setup->maps[i]);
    free(setup->maps);
    *setup = (struct setup){0};
}
