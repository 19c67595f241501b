#include "tools/tournament/report/remarks.h"

#include <inttypes.h>

enum {
    MOVES_PER_FAULT_MIN = 20 /* a bot that fails more often is pointed out */
};

static const char *name_at(const struct standings *standings, int rank)
{
    return standings->bots[rank].entrant->name;
}

void remarks_title(struct buffer *out, const struct standings *standings)
{
    const struct settings *settings = &standings->manifest.settings;
    int slots = standings->manifest.format.slots;
    buffer_printf(out, "%d %s ", standings->games, settings_value(settings, "rules"));
    if (slots == 2)
        buffer_append_text(out, "duels");
    else
        buffer_printf(out, "games of %d", slots);
    buffer_printf(out, " on %s, seed %s, %" PRId64 " turns\n", settings_value(settings, "map"),
                  settings_value(settings, "seed"), standings->turns);
}

static bool is_missing(int files)
{
    return files == 0;
}

static bool is_repeated(int files)
{
    return files > 1;
}

/* As in "Missing shards: 2, 5-9 of 12." */
static void list_shards(struct buffer *out, const struct standings *standings, const char *heading,
                        bool (*is_listed)(int files))
{
    int shards = standings->manifest.format.shards;
    size_t start = out->size;
    for (int first = 1; first <= shards; first++) {
        if (!is_listed(standings->files_of_shard[first - 1]))
            continue;
        int last = first;
        while (last < shards && is_listed(standings->files_of_shard[last]))
            last++;
        buffer_printf(out, "%s %d", out->size == start ? heading : ",", first);
        if (last > first)
            buffer_printf(out, "-%d", last);
        first = last;
    }
    if (out->size > start)
        buffer_printf(out, " of %d.\n", shards);
}

void remarks_gaps(struct buffer *out, const struct standings *standings)
{
    list_shards(out, standings, "Missing shards:", is_missing);
    list_shards(out, standings, "Repeated shards, counted once:", is_repeated);
    if (standings->games < standings->manifest.games && standings->sprt.verdict == VERDICT_OPEN)
        buffer_printf(out, "Incomplete: these are %d of the %d games planned.\n", standings->games,
                      standings->manifest.games);
}

static void conclude_sprt(struct buffer *out, const struct standings *standings)
{
    const struct sprt *sprt = &standings->sprt;
    const char *first = standings->manifest.bots.entrants[0].name;
    const char *second = standings->manifest.bots.entrants[1].name;
    if (sprt->verdict == VERDICT_BETTER)
        buffer_printf(out, "SPRT: %s is better than %s", first, second);
    else if (sprt->verdict == VERDICT_NOT_BETTER)
        buffer_printf(out, "SPRT: %s is not better than %s by %d Elo", first, second, sprt->elo);
    else
        buffer_printf(out, "SPRT: undecided whether %s is better than %s", first, second);
    buffer_printf(out, " (%d games, log ratio %.2f of +-%.2f).\n", sprt->games, sprt->log_ratio,
                  SPRT_BOUND);
}

static void conclude_duel(struct buffer *out, const struct standings *standings)
{
    double gap = standings->bots[0].elo - standings->bots[1].elo;
    double margin = standings_gap_margin(standings, 0, 1);
    if (standings_too_close(standings, 0, 1))
        buffer_printf(out, "%s and %s are too close to call: the gap is", name_at(standings, 0),
                      name_at(standings, 1));
    else
        buffer_printf(out, "%s is stronger than %s by", name_at(standings, 0),
                      name_at(standings, 1));
    buffer_printf(out, " %.0f Elo (95%%: %.0f to %.0f).\n", gap < 0 ? 0 : gap, gap - margin,
                  gap + margin);
}

/* Runs of ranks whose first cannot be told from any of the others. */
static void conclude_field(struct buffer *out, const struct standings *standings)
{
    int covered = 0;
    for (int first = 0; first < standings->bot_count; first++) {
        int last = first;
        while (last + 1 < standings->bot_count && standings_too_close(standings, first, last + 1))
            last++;
        if (last == first || last <= covered)
            continue;
        if (last == first + 1)
            buffer_printf(out, "%s and %s", name_at(standings, first), name_at(standings, last));
        else
            buffer_printf(out, "Places %d to %d (%s to %s)", first + 1, last + 1,
                          name_at(standings, first), name_at(standings, last));
        buffer_append_text(out, " are too close to call.\n");
        covered = last;
        first = last - 1;
    }
}

/* Else a server that went down halfway would only look like a weak bot. */
static void name_the_faulty(struct buffer *out, const struct standings *standings)
{
    size_t start = out->size;
    for (int rank = 0; rank < standings->bot_count; rank++) {
        const struct standing *bot = &standings->bots[rank];
        if ((bot->timeouts + bot->errors) * MOVES_PER_FAULT_MIN > bot->timed_moves)
            buffer_printf(out, "%s %s",
                          out->size == start ? "Held back by many timeouts or errors:" : ",",
                          bot->entrant->name);
    }
    if (out->size > start)
        buffer_append_text(out, ".\n");
}

void remarks_conclusions(struct buffer *out, const struct standings *standings)
{
    if (standings->games > 0 && standings->bot_count == 2)
        conclude_duel(out, standings);
    else if (standings->games > 0)
        conclude_field(out, standings);
    if (standings->sprt.elo)
        conclude_sprt(out, standings);
    name_the_faulty(out, standings);
}
