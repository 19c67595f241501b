#include "tools/tournament/stats/standings.h"

#include <math.h>

#include "tools/cli/progress.h"
#include "tools/tournament/store/games.h"

/* Ratings that agree this closely are a tie, whatever rounding made of them. */
#define ELO_TIE 1e-6

enum {
    PROGRESS_GAMES = 1 << 14
};

struct reading {
    struct standings *standings;
    const struct game_visitor *visitor;
    const char *first_path;
    struct evidence evidence;
    struct game_set counted;
    struct progress progress;
};

static void note_loss(struct standing *standing, struct game_source loss)
{
    int at = standing->loss_count;
    if (at == LOSSES_NAMED && loss.game > standing->losses[--at].game)
        return;
    standing->loss_count = at + 1;
    for (; at > 0 && standing->losses[at - 1].game > loss.game; at--)
        standing->losses[at] = standing->losses[at - 1];
    standing->losses[at] = loss;
}

static void count_seat(struct standing *standing, const struct seat_result *seat)
{
    for (int cause = 0; cause < CAUSE_COUNT; cause++)
        standing->deaths[cause] += seat->deaths[cause];
    standing->timeouts += seat->tally.timeouts;
    standing->errors += seat->tally.errors;
    standing->timed_moves += seat->tally.timed_moves;
    standing->move_time_total_us += seat->tally.move_time_total_us;
    if (seat->tally.move_time_max_us > standing->move_time_max_us)
        standing->move_time_max_us = seat->tally.move_time_max_us;
}

/* One pass through the maps is one sample, so that samples are alike in kind. */
static void count_duels(struct reading *reading, const struct result *result)
{
    struct standings *standings = reading->standings;
    int sample = result->rotation / standings->manifest.format.map_count;
    for (int slot = 1; slot < result->slots; slot++) {
        for (int rival = 0; rival < slot; rival++) {
            int bot = result->seats[slot].bot;
            int other = result->seats[rival].bot;
            enum fate fate = result_fate_against(result, slot, rival);
            standings->crosstable[bot * standings->bot_count + other].fates[fate]++;
            standings->crosstable[other * standings->bot_count + bot].fates[FATE_WON - fate]++;
            evidence_add(&reading->evidence, sample, bot, other, (int)fate);
        }
    }
}

static void count_game(struct reading *reading, const struct result *result, const char *path)
{
    struct standings *standings = reading->standings;
    game_set_add(reading->counted, result->game);
    if (standings->games == 0 || result->game < standings->first_game)
        standings->first_game = result->game;
    standings->turns += result->turns;
    for (int slot = 0; slot < result->slots; slot++) {
        struct standing *standing = &standings->bots[result->seats[slot].bot];
        enum fate fate = result_fate(result, slot);
        standing->record.fates[fate]++;
        if (fate == FATE_LOST)
            note_loss(standing, (struct game_source){result->game, path});
        count_seat(standing, &result->seats[slot]);
    }
    count_duels(reading, result);
    if (reading->visitor)
        reading->visitor->visit(reading->visitor->context, &standings->manifest, result, path);
    if (++standings->games % PROGRESS_GAMES == 0)
        progress_update(&reading->progress, standings->games);
}

static void count_games(struct reading *reading, struct database *database)
{
    struct sprt *sprt = &reading->standings->sprt;
    struct game_cursor cursor = games_after(database, &reading->standings->manifest, 0);
    for (struct result result; games_next(&cursor, &result);) {
        if (game_set_has(reading->counted, result.game))
            continue;
        if (sprt->elo && !sprt_add(sprt, result.game, (int)result_fate_of_challenger(&result)))
            break;
        count_game(reading, &result, database->path);
    }
    games_close(&cursor);
}

static bool begin_with(struct reading *reading, struct database *database, struct error *error)
{
    struct standings *standings = reading->standings;
    const struct manifest *manifest = &standings->manifest;
    manifest_load(&standings->manifest, database);
    if (!database_check(database, error))
        return false;
    int count = standings->bot_count = manifest->bots.count;
    for (int bot = 0; bot < count; bot++)
        standings->bots[bot] = (struct standing){&manifest->bots.entrants[bot], bot};
    standings->crosstable = xcalloc((size_t)count * count, sizeof(struct record));
    standings->sprt = (struct sprt){manifest->format.sprt_elo, manifest->format.slots};
    standings->files_of_shard[manifest->format.shard - 1]++;
    reading->first_path = database->path;
    reading->evidence = (struct evidence){count, manifest->format.slots};
    reading->counted = game_set_new(manifest->games);
    reading->progress = progress_start("games read", manifest->games);
    return true;
}

static bool go_on_with(struct reading *reading, struct database *database, struct error *error)
{
    struct manifest *shard = xcalloc(1, sizeof *shard);
    manifest_load(shard, database);
    bool fits = database_check(database, error);
    if (fits && !(fits = manifest_is_sibling(&reading->standings->manifest, shard, error)))
        error_prefix(error, "%s is not from the same tournament as %s", database->path,
                     reading->first_path);
    if (fits)
        reading->standings->files_of_shard[shard->format.shard - 1]++;
    manifest_free(shard);
    free(shard);
    return fits;
}

/* In one transaction, as a run may be adding to the file. */
static bool read_file(struct reading *reading, const char *path, struct error *error)
{
    struct database database = {0};
    bool done = database_open(&database, path, error);
    if (done) {
        database_run(&database, "BEGIN", NULL);
        done = (reading->first_path ? go_on_with : begin_with)(reading, &database, error);
    }
    if (done)
        count_games(reading, &database);
    done = done && database_check(&database, error);
    database_close(&database);
    return done;
}

static int compare_best_first(const void *left, const void *right)
{
    const struct standing *a = left;
    const struct standing *b = right;
    bool a_played = record_games(a->record) > 0;
    bool b_played = record_games(b->record) > 0;
    if (a_played != b_played)
        return b_played - a_played;
    if (fabs(a->elo - b->elo) > ELO_TIE)
        return a->elo > b->elo ? -1 : 1;
    return a->bot - b->bot;
}

static void rank(struct standings *standings, const struct evidence *evidence)
{
    standings->ratings = ratings_fit(evidence);
    for (int bot = 0; bot < standings->bot_count; bot++) {
        standings->bots[bot].elo = standings->ratings.elo[bot];
        standings->bots[bot].elo_margin = ratings_margin(&standings->ratings, bot);
    }
    qsort(standings->bots, (size_t)standings->bot_count, sizeof(struct standing),
          compare_best_first);
}

struct standings *standings_read(char *const *paths, int path_count,
                                 const struct game_visitor *visitor, struct error *error)
{
    struct standings *standings = xcalloc(1, sizeof *standings);
    struct reading reading = {standings, visitor};
    bool done = true;
    for (int i = 0; done && i < path_count; i++)
        done = read_file(&reading, paths[i], error);
    progress_clear(&reading.progress);
    if (done)
        rank(standings, &reading.evidence);
    else
        standings_free(standings);
    evidence_free(&reading.evidence);
    free(reading.counted.bits);
    return done ? standings : NULL;
}

void standings_free(struct standings *standings)
{
    manifest_free(&standings->manifest);
    ratings_free(&standings->ratings);
    free(standings->crosstable);
    free(standings);
}

struct record standings_between(const struct standings *standings, int rank, int other_rank)
{
    return standings->crosstable[standings->bots[rank].bot * standings->bot_count +
                                 standings->bots[other_rank].bot];
}

double standings_gap_margin(const struct standings *standings, int rank, int other_rank)
{
    return ratings_gap_margin(&standings->ratings, standings->bots[rank].bot,
                              standings->bots[other_rank].bot);
}

bool standings_too_close(const struct standings *standings, int rank, int other_rank)
{
    return fabs(standings->bots[rank].elo - standings->bots[other_rank].elo) <=
           standings_gap_margin(standings, rank, other_rank);
}
