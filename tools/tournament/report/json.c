#include "tools/tournament/report/json.h"

#include <math.h>

#include "common/game/outcome.h"

static double rounded(double value, double parts)
{
    return round(value * parts) / parts;
}

static json_t *deaths_json(const struct standing *bot)
{
    json_t *deaths = json_object();
    for (int cause = CAUSE_NONE + 1; cause < CAUSE_LEFT; cause++)
        json_object_set_new(deaths, cause_name((enum cause)cause),
                            json_integer(bot->deaths[cause]));
    return deaths;
}

static json_t *move_ms_json(const struct standing *bot)
{
    if (bot->timed_moves == 0)
        return json_null();
    return json_pack("{sf sf}", "mean", rounded(standing_mean_move_ms(bot), 1000), "max",
                     (double)bot->move_time_max_us / 1000);
}

static json_t *lost_games_json(const struct standing *bot)
{
    json_t *games = json_array();
    for (int i = 0; i < bot->loss_count; i++)
        json_array_append_new(games, json_integer(bot->losses[i].game));
    return games;
}

static json_t *too_close_json(const struct standings *standings, int rank)
{
    json_t *names = json_array();
    for (int other = 0; other < standings->bot_count; other++)
        if (other != rank && standings_too_close(standings, rank, other))
            json_array_append_new(names, json_string(standings->bots[other].entrant->name));
    return names;
}

static json_t *bot_json(const struct standings *standings, int rank)
{
    const struct standing *bot = &standings->bots[rank];
    const int *fates = bot->record.fates;
    json_t *object =
        json_pack("{ss ss si si si si}", "name", bot->entrant->name, "spec", bot->entrant->spec,
                  "games", record_games(bot->record), "wins", fates[FATE_WON], "draws",
                  fates[FATE_DREW], "losses", fates[FATE_LOST]);
    json_object_set_new(object, "elo", json_real(rounded(bot->elo, 10)));
    json_object_set_new(object, "elo_low", json_real(rounded(bot->elo - bot->elo_margin, 10)));
    json_object_set_new(object, "elo_high", json_real(rounded(bot->elo + bot->elo_margin, 10)));
    json_object_set_new(object, "timeouts", json_integer(bot->timeouts));
    json_object_set_new(object, "errors", json_integer(bot->errors));
    json_object_set_new(object, "move_ms", move_ms_json(bot));
    json_object_set_new(object, "deaths", deaths_json(bot));
    json_object_set_new(object, "too_close_to", too_close_json(standings, rank));
    json_object_set_new(object, "first_losses", lost_games_json(bot));
    return object;
}

static json_t *crosstable_json(const struct standings *standings)
{
    json_t *rows = json_array();
    for (int rank = 0; rank < standings->bot_count; rank++) {
        json_t *row = json_array();
        for (int other = 0; other < standings->bot_count; other++) {
            struct record record = standings_between(standings, rank, other);
            json_array_append_new(row, json_pack("[iii]", record.fates[FATE_WON],
                                                 record.fates[FATE_DREW], record.fates[FATE_LOST]));
        }
        json_array_append_new(rows, row);
    }
    return rows;
}

static json_t *left_out_json(const struct field *left_out)
{
    json_t *bots = json_array();
    for (int i = 0; i < left_out->count; i++)
        json_array_append_new(bots, json_pack("{ss ss}", "name", left_out->entrants[i].name,
                                              "reason", left_out->entrants[i].problem));
    return bots;
}

static json_t *settings_json(const struct settings *settings)
{
    json_t *object = json_object();
    for (int i = 0; i < settings->count; i++)
        json_object_set_new(object, settings->rows[i].name, json_string(settings->rows[i].value));
    return object;
}

static void add_shards(json_t *object, const struct standings *standings)
{
    json_t *missing = json_array();
    json_t *repeated = json_array();
    for (int shard = 1; shard <= standings->manifest.format.shards; shard++) {
        int files = standings->files_of_shard[shard - 1];
        if (files != 1)
            json_array_append_new(files ? repeated : missing, json_integer(shard));
    }
    json_object_set_new(object, "missing_shards", missing);
    json_object_set_new(object, "repeated_shards", repeated);
}

static json_t *sprt_json(const struct standings *standings)
{
    const struct sprt *sprt = &standings->sprt;
    return json_pack("{ss ss si sf sf}", "bot", standings->manifest.bots.entrants[0].name,
                     "verdict", verdict_name(sprt->verdict), "elo", sprt->elo, "log_ratio",
                     rounded(sprt->log_ratio, 1000), "bound", rounded(SPRT_BOUND, 1000));
}

json_t *standings_json(const struct standings *standings)
{
    const struct manifest *manifest = &standings->manifest;
    json_t *bots = json_array();
    for (int rank = 0; rank < standings->bot_count; rank++)
        json_array_append_new(bots, bot_json(standings, rank));
    json_t *object =
        json_pack("{si sI si so}", "games", standings->games, "turns", (json_int_t)standings->turns,
                  "planned_games", manifest->games, "bots", bots);
    json_object_set_new(object, "crosstable", crosstable_json(standings));
    json_object_set_new(object, "left_out", left_out_json(&manifest->left_out));
    json_object_set_new(object, "settings", settings_json(&manifest->settings));
    add_shards(object, standings);
    if (standings->sprt.elo)
        json_object_set_new(object, "sprt", sprt_json(standings));
    return object;
}
