#include "tools/tournament/report/text.h"

#include <inttypes.h>

#include "common/base/shell_word.h"
#include "common/game/outcome.h"
#include "tools/tournament/report/remarks.h"
#include "tools/tournament/report/table.h"

#define HEADINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    CROSSTABLE_PART_BOTS = 14 /* as many as fit 80 columns beside the longest name */
};

static void print_remarks(FILE *out, const struct standings *standings,
                          void (*remark)(struct buffer *, const struct standings *))
{
    struct buffer text = {0};
    remark(&text, standings);
    if (text.size > 0)
        fprintf(out, "\n%s", buffer_text(&text));
    buffer_free(&text);
}

static void print_ranking(FILE *out, const struct standings *standings)
{
    struct table table = {.name_column = 1};
    table_headings(&table, HEADINGS("#", "Bot", "Elo", "95% interval", "Games", "Won", "Drawn",
                                    "Lost", "Score"));
    for (int rank = 0; rank < standings->bot_count; rank++) {
        const struct standing *bot = &standings->bots[rank];
        table_cell(&table, "%d", rank + 1);
        table_cell(&table, "%s", bot->entrant->name);
        table_cell(&table, "%.0f", bot->elo);
        table_cell(&table, "%.0f to %4.0f", bot->elo - bot->elo_margin, bot->elo + bot->elo_margin);
        table_cell(&table, "%d", record_games(bot->record));
        for (int fate = FATE_WON; fate >= FATE_LOST; fate--)
            table_cell(&table, "%d", bot->record.fates[fate]);
        table_cell(&table, "%.1f%%", record_percent(bot->record));
        table_end_row(&table);
    }
    fputc('\n', out);
    table_finish(&table, out);
}

static void print_crosstable_part(FILE *out, const struct standings *standings, int first, int end)
{
    struct table table = {.name_column = 1, .tight = standings->bot_count > 10};
    table_cell(&table, "%s", "");
    table_cell(&table, "%s", "");
    for (int other = first; other < end; other++)
        table_cell(&table, "%3d", other + 1);
    table_end_row(&table);
    for (int rank = 0; rank < standings->bot_count; rank++) {
        table_cell(&table, "%d", rank + 1);
        table_cell(&table, "%s", standings->bots[rank].entrant->name);
        for (int other = first; other < end; other++) {
            struct record record = standings_between(standings, rank, other);
            table_cell(&table, record_games(record) ? "%.0f" : "-", record_percent(record));
        }
        table_end_row(&table);
    }
    table_finish(&table, out);
}

static void print_crosstable(FILE *out, const struct standings *standings)
{
    int count = standings->bot_count;
    if (count > TEXT_CROSSTABLE_BOTS_MAX) {
        fputs("\nThe crosstable is too large to print; `hopsnake results --html` has it.\n", out);
        return;
    }
    fputs("\nCrosstable: each row's score in % against each column", out);
    for (int first = 0; first < count; first += CROSSTABLE_PART_BOTS) {
        fputc('\n', out);
        print_crosstable_part(out, standings, first, min_int(first + CROSSTABLE_PART_BOTS, count));
    }
}

static bool anyone_died_of(const struct standings *standings, int cause)
{
    for (int rank = 0; rank < standings->bot_count; rank++)
        if (standings->bots[rank].deaths[cause] > 0)
            return true;
    return false;
}

static void print_deaths(FILE *out, const struct standings *standings)
{
    int causes[CAUSE_COUNT];
    int cause_count = 0;
    for (int cause = 0; cause < CAUSE_COUNT; cause++)
        if (anyone_died_of(standings, cause))
            causes[cause_count++] = cause;
    if (cause_count == 0)
        return;
    struct table table = {0};
    table_cell(&table, "%s", "");
    for (int i = 0; i < cause_count; i++)
        table_cell(&table, "%s", cause_name((enum cause)causes[i]));
    table_end_row(&table);
    for (int rank = 0; rank < standings->bot_count; rank++) {
        table_cell(&table, "%s", standings->bots[rank].entrant->name);
        for (int i = 0; i < cause_count; i++)
            table_cell(&table, "%" PRId64, standings->bots[rank].deaths[causes[i]]);
        table_end_row(&table);
    }
    fputs("\nCauses of death\n", out);
    table_finish(&table, out);
}

static void print_move_times(FILE *out, const struct standings *standings)
{
    struct table table = {0};
    bool any_errors = false;
    for (int rank = 0; rank < standings->bot_count; rank++) {
        const struct standing *bot = &standings->bots[rank];
        if (!bot->timed_moves && !bot->timeouts && !bot->errors)
            continue;
        any_errors |= bot->errors > 0;
        if (table.cells.size == 0) {
            fputs("\nMove times\n", out);
            table_headings(&table, HEADINGS("", "mean ms", "longest ms", "timeouts", "errors"));
        }
        table_cell(&table, "%s", bot->entrant->name);
        table_cell(&table, bot->timed_moves ? "%.3f" : "-", standing_mean_move_ms(bot));
        table_cell(&table, bot->timed_moves ? "%.1f" : "-", (double)bot->move_time_max_us / 1000);
        table_cell(&table, "%" PRId64, bot->timeouts);
        table_cell(&table, "%" PRId64, bot->errors);
        table_end_row(&table);
    }
    table_finish(&table, out);
    if (any_errors)
        fputs("  `hopsnake results FILE --stderr BOT` says what the errors were.\n", out);
}

void text_replay_command(struct buffer *out, struct game_source source)
{
    size_t size = strlen(source.path) + 1;
    char *path = xmalloc(size);
    text_clean(path, size, source.path, (int)size);
    buffer_append_text(out, "hopsnake replay ");
    shell_word_quote(out, path);
    buffer_printf(out, " %d", source.game);
    free(path);
}

static void print_losses(FILE *out, const struct standings *standings)
{
    struct buffer text = {0};
    for (int rank = 0; rank < standings->bot_count; rank++) {
        const struct standing *bot = &standings->bots[rank];
        if (bot->loss_count == 0)
            continue;
        buffer_append_text(&text, "  ");
        text_replay_command(&text, bot->losses[0]);
        buffer_printf(&text, "  # %s", bot->entrant->name);
        for (int i = 1; i < bot->loss_count && bot->losses[i].path == bot->losses[0].path; i++)
            buffer_printf(&text, "%s %d", i == 1 ? "; also" : ",", bot->losses[i].game);
        buffer_append_text(&text, "\n");
    }
    if (text.size > 0)
        fprintf(out, "\nLosses to watch (`hopsnake results FILE --losses BOT` lists them all)\n%s",
                buffer_text(&text));
    buffer_free(&text);
}

static void print_left_out(FILE *out, const struct field *left_out)
{
    if (left_out->count > 0)
        fputs("\nLeft out\n", out);
    for (int i = 0; i < left_out->count; i++)
        fprintf(out, "  %s: %s\n", left_out->entrants[i].name, left_out->entrants[i].problem);
}

/* The ranking comes last, where a long report leaves it on the screen. */
void text_report(FILE *out, const struct standings *standings)
{
    struct buffer title = {0};
    remarks_title(&title, standings);
    fputs(buffer_text(&title), out);
    buffer_free(&title);
    print_left_out(out, &standings->manifest.left_out);
    if (standings->games > 0) {
        print_losses(out, standings);
        print_deaths(out, standings);
        print_move_times(out, standings);
        print_crosstable(out, standings);
        print_ranking(out, standings);
    }
    print_remarks(out, standings, remarks_conclusions);
}
