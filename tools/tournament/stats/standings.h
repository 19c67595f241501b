/* All that the stored games add up to, from one result file or the shards of one tournament. */
#pragma once

#include "tools/tournament/game_set.h"
#include "tools/tournament/stats/elo.h"
#include "tools/tournament/stats/sprt.h"
#include "tools/tournament/store/manifest.h"
#include "tools/tournament/store/result.h"

enum {
    LOSSES_NAMED = 4
};

/* A game, and the file that holds it. */
struct game_source {
    int game;
    const char *path;
};

struct record {
    int fates[FATE_WON + 1];
};

struct standing {
    const struct entrant *entrant;
    int bot;
    struct record record;
    int64_t deaths[CAUSE_COUNT];
    int64_t timeouts, errors, timed_moves;
    uint64_t move_time_total_us, move_time_max_us;
    struct game_source losses[LOSSES_NAMED]; /* its earliest */
    int loss_count;
    double elo, elo_margin;
};

struct standings {
    struct manifest manifest; /* of the first file */
    int games;
    int first_game; /* the lowest number among them */
    int64_t turns;
    struct standing bots[ENTRANTS_MAX]; /* best first */
    int bot_count;
    struct record *crosstable;
    struct ratings ratings;
    struct sprt sprt;                    /* games after a gap in the order are not counted yet */
    int files_of_shard[PLAN_SHARDS_MAX]; /* [0] for shard 1 */
};

/* Is shown each counted game as it is read. */
struct game_visitor {
    void (*visit)(void *context, const struct manifest *manifest, const struct result *result,
                  const char *path);
    void *context;
};

/* A game that is in several files counts once. The paths are borrowed; `visitor` may be NULL. */
struct standings *standings_read(char *const *paths, int path_count,
                                 const struct game_visitor *visitor, struct error *error);
void standings_free(struct standings *standings);

/* These take ranks, from 0. */
struct record standings_between(const struct standings *standings, int rank, int other_rank);
double standings_gap_margin(const struct standings *standings, int rank, int other_rank);
bool standings_too_close(const struct standings *standings, int rank, int other_rank);

static inline int record_games(struct record record)
{
    return record.fates[FATE_LOST] + record.fates[FATE_DREW] + record.fates[FATE_WON];
}

/* With a draw as half a win; 0 without games. */
static inline double record_percent(struct record record)
{
    return (100.0 * record.fates[FATE_WON] + 50.0 * record.fates[FATE_DREW]) /
           max_int(record_games(record), 1);
}

static inline double standing_mean_move_ms(const struct standing *standing)
{
    return (double)standing->move_time_total_us / 1000 / (double)standing->timed_moves;
}
