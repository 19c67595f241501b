#include "tools/tournament/entry/enrol.h"

#include <inttypes.h>

#include "common/base/alloc.h"
#include "tools/tournament/entry/request.h"
#include "tools/tournament/store/bot_log.h"
#include "tools/tournament/store/games.h"

static void add_waves(struct tournament *tournament)
{
    const struct field *bots = &tournament->manifest.bots;
    struct plan *plan = &tournament->plan;
    plan_free(plan);
    *plan = (struct plan){.format = tournament->manifest.format};
    for (int i = 1; i <= bots->count; i++)
        if (i == bots->count || bots->entrants[i].wave != bots->entrants[i - 1].wave)
            plan_add_wave(plan, i - plan->bot_count);
}

static bool set_rotations(struct tournament *tournament, int rotations, struct error *error)
{
    tournament->manifest.format.rotations = rotations;
    tournament->plan.format.rotations = rotations;
    int64_t games = plan_games(&tournament->plan);
    if (games > PLAN_GAMES_MAX)
        return error_input(error,
                           "that makes %" PRId64 " games, over the limit of %d; ask for fewer",
                           games, PLAN_GAMES_MAX);
    tournament->manifest.games = (int)games;
    return true;
}

bool enrol_afresh(struct tournament *tournament, const struct field *named, struct error *error)
{
    struct manifest *manifest = &tournament->manifest;
    for (int i = 0; i < named->count; i++) {
        const struct entrant *entrant = &named->entrants[i];
        field_add_copy(entrant->problem ? &manifest->left_out : &manifest->bots, entrant, error);
    }
    if (manifest->format.gauntlet && named->entrants[0].problem)
        return error_input(error, "the gauntlet is for %s, which cannot start; mend it first",
                           named->entrants[0].name);
    if (manifest->bots.count < manifest->format.slots)
        return error_input(error, "a game needs %d bots and %d can start; try `hopsnake bot check`",
                           manifest->format.slots, manifest->bots.count);
    add_waves(tournament);
    return set_rotations(tournament, request_rotations(tournament->options, &tournament->plan),
                         error);
}

static bool check_settings(const struct manifest *stored, const struct manifest *wanted,
                           const char *path, struct error *error)
{
    const struct format *there = &stored->format;
    const struct format *here = &wanted->format;
    bool agree = settings_agree(&stored->settings, &wanted->settings, error);
    if (agree && (there->shard != here->shard || there->shards != here->shards))
        agree = error_input(error, "shard is %d/%d there, but %d/%d here", there->shard,
                            there->shards, here->shard, here->shards);
    if (!agree)
        error_prefix(error, "%s is from other settings, so choose another --out", path);
    return agree;
}

static bool is_redone(const struct options *options, const char *name)
{
    for (int i = 0; i < options->redo.count; i++)
        if (strcmp(options->redo.items[i], name) == 0)
            return true;
    return false;
}

/* Adds the named bot that has a stored one's name. One that cannot start now keeps its old games
 * and its old fingerprint. */
static bool take_place(struct tournament *tournament, const struct entrant *stored,
                       const struct field *named, const char *path, struct error *error)
{
    int index = field_find(named, stored->name);
    if (index < 0)
        return error_input(error,
                           "%s is from other settings: it has the bot %s, which is missing here; "
                           "enter it again, or choose another --out",
                           path, stored->name);
    const struct entrant *now = &named->entrants[index];
    if (!now->problem && now->fingerprint != stored->fingerprint &&
        !is_redone(tournament->options, now->name))
        return error_input(error,
                           "%s has changed since its games in %s; add --redo '%s' to play them "
                           "again, or choose another --out",
                           now->name, path, now->name);
    struct entrant *bot = field_add_copy(&tournament->manifest.bots, now, error);
    if (!bot)
        return false;
    bot->wave = stored->wave;
    bot->fingerprint = now->problem ? stored->fingerprint : now->fingerprint;
    return true;
}

static bool take_places(struct tournament *tournament, const struct field *stored,
                        const struct field *named, const char *path, struct error *error)
{
    struct field *bots = &tournament->manifest.bots;
    field_free(bots);
    for (int i = 0; i < stored->count; i++)
        if (!take_place(tournament, &stored->entrants[i], named, path, error))
            return false;
    for (int i = 0; i < named->count; i++) {
        const struct entrant *entrant = &named->entrants[i];
        if (entrant->problem || field_find(stored, entrant->name) >= 0)
            continue;
        struct entrant *late = field_add_copy(bots, entrant, error);
        if (!late)
            return false;
        late->wave = stored->entrants[stored->count - 1].wave + 1;
    }
    return true;
}

static bool forget_redone(const struct tournament *tournament, struct database *database,
                          struct error *error)
{
    const struct text_list *names = &tournament->options->redo;
    const struct field *bots = &tournament->manifest.bots;
    for (int i = 0; i < names->count; i++) {
        int bot = field_require(bots, names->items[i], error);
        if (bot < 0)
            return false;
        if (bots->entrants[bot].problem)
            return error_input(error, "%s cannot start, so --redo would only lose its games",
                               names->items[i]);
        games_forget(database, &tournament->manifest, bot);
        bot_log_forget(database, bot);
    }
    return true;
}

bool enrol_into(struct tournament *tournament, const struct field *named, struct database *database,
                struct error *error)
{
    struct manifest *stored = xcalloc(1, sizeof *stored);
    manifest_load(stored, database);
    bool done = database_check(database, error) &&
                check_settings(stored, &tournament->manifest, database->path, error) &&
                take_places(tournament, &stored->bots, named, database->path, error);
    if (done) {
        add_waves(tournament);
        done = set_rotations(tournament, stored->format.rotations, error) &&
               forget_redone(tournament, database, error);
    }
    manifest_free(stored);
    free(stored);
    return done;
}
