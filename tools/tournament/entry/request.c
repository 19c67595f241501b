#include "tools/tournament/entry/request.h"

#include <inttypes.h>

#include "tools/tournament/entry/fingerprint.h"
#include "tools/tournament/entry/folder.h"
#include "tools/tournament/entry/roster_file.h"
#include "tools/tournament/entry/submissions.h"

static const char *const default_bots[] = {"random", "easy", "normal", "hard"};

static bool wants_sprt(const struct options *options)
{
    return options->sprt || options->given[OPTION_SPRT_ELO];
}

static int games_wanted(const struct options *options)
{
    if (options->given[OPTION_GAMES])
        return options->games;
    return wants_sprt(options) ? SPRT_GAMES_DEFAULT : TOURNAMENT_GAMES_DEFAULT;
}

int request_rotations(const struct options *options, const struct plan *plan)
{
    if (options->given[OPTION_GAMES_PER_PAIR])
        return plan_rotations_for_pair(plan, options->games_per_pair);
    int rotations = plan_rotations_for_games(plan, games_wanted(options));
    return options->given[OPTION_GAMES] ? rotations : max_int(rotations, TOURNAMENT_SEEDS_DEFAULT);
}

static struct format read_format(const struct options *options)
{
    struct format format = {
        .slots = options->given[OPTION_SLOTS] ? options->slots : PAIRING_SLOTS_MIN,
        .gauntlet = options->gauntlet,
        .seed = options->given[OPTION_SEED] ? options->seed : 1,
        .shard = options->given[OPTION_SHARD] ? options->shard.first : 1,
        .shards = options->given[OPTION_SHARD] ? options->shard.second : 1,
    };
    if (wants_sprt(options))
        format.sprt_elo = options->given[OPTION_SPRT_ELO] ? options->sprt_elo : SPRT_ELO_DEFAULT;
    return format;
}

static bool check_format(const struct options *options, const struct format *format,
                         struct error *error)
{
    if (format->slots < PAIRING_SLOTS_MIN || format->slots > PAIRING_SLOTS_MAX)
        return error_input(error, "a tournament game has %d to %d snakes, not %d; change --slots",
                           PAIRING_SLOTS_MIN, PAIRING_SLOTS_MAX, format->slots);
    if (options->given[OPTION_GAMES] && options->given[OPTION_GAMES_PER_PAIR])
        return error_input(error, "--games and --games-per-pair both set the size; give one");
    if (format->shard < 1 || format->shard > format->shards || format->shards > PLAN_SHARDS_MAX)
        return error_input(error, "--shard I/N needs I from 1 to N, and N up to %d",
                           PLAN_SHARDS_MAX);
    if (format->sprt_elo && format->shards > 1)
        return error_input(error, "--sprt reads games in order, so it cannot be used with --shard");
    return true;
}

static bool read_bots(const struct options *options, int slots, struct field *named,
                      struct error *error)
{
    for (int i = 0; i < options->bots.count; i++)
        if (!field_add_spec(named, options->bots.items[i], error))
            return false;
    if (options->roster)
        return folder_exists(options->roster) ? submissions_read(options->roster, named, error)
                                              : roster_file_read(options->roster, named, error);
    int defaults = named->count ? 0 : max_int(slots, COUNT_OF(default_bots));
    for (int i = 0; i < defaults; i++)
        if (!field_add_spec(named, default_bots[i % COUNT_OF(default_bots)], error))
            return false;
    return true;
}

static bool check_bots(const struct format *format, const struct field *named, struct error *error)
{
    if (format->sprt_elo && named->count != format->slots)
        return error_input(error, "--sprt compares two bots: give --bot NEW --bot OLD, and one "
                                  "more bot for each slot past two");
    if (named->count < format->slots)
        return error_input(error, "games of %d snakes need %d bots, not %d; add --bot hard, say",
                           format->slots, format->slots, named->count);
    return true;
}

/* A map is known by its name and by one maze drawn from it, so that an edit to a file shows. */
static void describe_maps(const struct setup *setup, struct settings *settings)
{
    struct buffer names = {0};
    struct maze scratch = {0};
    uint64_t fingerprint = 1;
    for (int i = 0; i < setup->map_count; i++) {
        const struct maze *maze = maze_source_draw(setup->maps[i], 0, &scratch);
        const struct grid *grid = &maze->grid;
        buffer_printf(&names, "%s%s %dx%d", i ? ", " : "", maze->name, grid->width, grid->height);
        fingerprint = fingerprint_add(fingerprint, grid->walls, (size_t)grid->size);
        fingerprint = fingerprint_add(fingerprint, maze->marks, maze->mark_count * sizeof(cell_t));
    }
    settings_add(settings, "map", "%s", buffer_text(&names));
    settings_add(settings, "map checksum", "%016" PRIx64, fingerprint);
    maze_free(&scratch);
    buffer_free(&names);
}

static void describe_rules(const struct rules *rules, struct settings *settings)
{
    settings_add(settings, "min-food", "%d", rules->food_min);
    settings_add(settings, "food per snake", "%d", rules->food_per_slot);
    settings_add(settings, "food-chance", "%d", rules->food_chance);
    settings_add(settings, "hazard-damage", "%d", rules->hazard_damage);
    settings_add(settings, "shrink-ticks", "%d", rules->shrink_ticks);
    settings_add(settings, "turn-cap", "%d", rules->turn_cap);
    settings_add(settings, "rules version", "%d", RULES_VERSION);
}

static void describe(struct tournament *tournament, const struct field *named)
{
    const struct options *options = tournament->options;
    const struct format *format = &tournament->manifest.format;
    struct settings *settings = &tournament->manifest.settings;
    settings_add(settings, "rules", "%s", tournament->setup.rules.name);
    settings_add(settings, "slots", "%d", format->slots);
    describe_maps(&tournament->setup, settings);
    settings_add(settings, "seed", "%" PRIu64, format->seed);
    if (options->given[OPTION_GAMES_PER_PAIR])
        settings_add(settings, "games-per-pair", "%d", options->games_per_pair);
    else
        settings_add(settings, "games", "%d", games_wanted(options));
    if (format->gauntlet)
        settings_add(settings, "gauntlet", "%s", named->entrants[0].name);
    if (format->sprt_elo)
        settings_add(settings, "sprt", "%s by %d Elo", named->entrants[0].name, format->sprt_elo);
    settings_add(settings, "move-ms", "%d", tournament->move_ms);
    describe_rules(&tournament->setup.rules, settings);
}

bool request_read(struct tournament *tournament, struct field *named, struct error *error)
{
    const struct options *options = tournament->options;
    struct format *format = &tournament->manifest.format;
    *format = read_format(options);
    if (!check_format(options, format, error) || !read_bots(options, format->slots, named, error) ||
        !check_bots(format, named, error))
        return false;
    field_number_names(named);

    struct setup_request request = options_setup_request(options);
    request.slots = format->slots;
    if (!setup_open(&tournament->setup, &request, error))
        return false;
    format->map_count = tournament->setup.map_count;
    tournament->move_ms = options->given[OPTION_MOVE_MS] ? options->move_ms : MOVE_MS_DEFAULT;
    describe(tournament, named);
    return true;
}
