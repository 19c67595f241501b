#include "tools/tournament/report/one_bot.h"

#include <limits.h>

#include "common/game/outcome.h"
#include "tools/tournament/report/text.h"
#include "tools/tournament/store/bot_log.h"

/* Printed only at the end: a pager would keep the file locked against a run that adds to it. */
struct loss_listing {
    const char *name;
    struct buffer lines;
};

static void describe_loss(struct buffer *line, const struct field *bots,
                          const struct result *result, int slot)
{
    const char *joint = "  # to ";
    for (int other = 0; other < result->slots; other++) {
        if (result->seats[other].place > 0)
            continue;
        buffer_printf(line, "%s%s", joint, bots->entrants[result->seats[other].bot].name);
        joint = " and ";
    }
    buffer_printf(line, " in %d turns", result->turns);
    joint = "; deaths: ";
    for (int cause = 0; cause < CAUSE_COUNT; cause++) {
        int deaths = result->seats[slot].deaths[cause];
        if (deaths == 0)
            continue;
        buffer_printf(line, deaths > 1 ? "%s%s x%d" : "%s%s", joint, cause_name((enum cause)cause),
                      deaths);
        joint = ", ";
    }
}

static void list_if_lost(void *context, const struct manifest *manifest,
                         const struct result *result, const char *path)
{
    struct loss_listing *listing = context;
    for (int slot = 0; slot < result->slots; slot++) {
        if (result_fate(result, slot) != FATE_LOST ||
            strcmp(manifest->bots.entrants[result->seats[slot].bot].name, listing->name) != 0)
            continue;
        text_replay_command(&listing->lines, (struct game_source){result->game, path});
        describe_loss(&listing->lines, &manifest->bots, result, slot);
        buffer_append_text(&listing->lines, "\n");
    }
}

static int find_bot(const struct manifest *manifest, const char *name, struct error *error)
{
    int left_out = field_find(&manifest->left_out, name);
    int bot = field_require(&manifest->bots, name, error);
    if (bot < 0 && left_out >= 0)
        error_input(error, "%s was left out: %s", name,
                    manifest->left_out.entrants[left_out].problem);
    return bot;
}

bool one_bot_losses(const char *name, char *const *paths, int path_count, struct error *error)
{
    struct loss_listing listing = {.name = name};
    struct game_visitor visitor = {list_if_lost, &listing};
    struct standings *standings = standings_read(paths, path_count, &visitor, error);
    bool known = standings && find_bot(&standings->manifest, name, error) >= 0;
    if (known && listing.lines.size == 0)
        fprintf(stderr, "%s lost no game.\n", name);
    else if (known)
        fputs(buffer_text(&listing.lines), stdout);
    buffer_free(&listing.lines);
    if (standings)
        standings_free(standings);
    return known;
}

static void print_clean_lines(struct buffer *log)
{
    char *clean = xmalloc(log->size + 1);
    for (size_t i = 0; i < log->size; i++)
        log->bytes[i] = log->bytes[i] ? log->bytes[i] : ' ';
    for (char *rest = buffer_text(log); rest && *rest;) {
        text_clean(clean, log->size + 1, strsep(&rest, "\n"), INT_MAX);
        puts(clean);
    }
    free(clean);
}

static bool print_log(const char *name, struct database *database, struct error *error)
{
    struct manifest *manifest = xcalloc(1, sizeof *manifest);
    struct buffer log = {0};
    manifest_load(manifest, database);
    int bot = find_bot(manifest, name, error);
    bot_log_read(database, bot, &log);
    bool done = database_check(database, error) && bot >= 0;
    print_clean_lines(&log);
    fflush(stdout);
    if (done && log.size == 0)
        fprintf(stderr, "%s wrote nothing to standard error.\n", name);
    if (log.size >= BOT_LOG_BYTES_MAX)
        fprintf(stderr, "Only the first %d KiB were kept.\n", BOT_LOG_BYTES_MAX / 1024);
    buffer_free(&log);
    manifest_free(manifest);
    free(manifest);
    return done;
}

bool one_bot_stderr(const char *name, char *const *paths, int path_count, struct error *error)
{
    bool done = true;
    for (int i = 0; done && i < path_count; i++) {
        struct database database = {0};
        done = database_open(&database, paths[i], error) && print_log(name, &database, error);
        database_close(&database);
    }
    return done;
}
