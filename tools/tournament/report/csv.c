#include "tools/tournament/report/csv.h"

#include <inttypes.h>

#include "common/game/outcome.h"

#define DIGITS "0123456789"

enum {
    SPREADSHEET_DIGITS_MAX = 15 /* it rounds a longer number */
};

/* Excel takes a file for UTF-8 only if it starts with a byte order mark. Scripts trip over one, so
 * it is written only when it matters. */
static bool needs_byte_order_mark(const struct standings *standings)
{
    for (int rank = 0; rank < standings->bot_count; rank++)
        for (const char *at = standings->bots[rank].entrant->name; *at; at++)
            if (*at & 0x80)
                return true;
    return false;
}

/* A spreadsheet would run =1+1, and would turn 007, 1e3 or 1-2 into another number or a date. A
 * plain whole number, such as a student's, comes through as it is. */
static bool would_be_misread(const char *name)
{
    size_t length = strlen(name);
    if (strspn(name, DIGITS) == length)
        return (name[0] == '0' && length > 1) || length > SPREADSHEET_DIGITS_MAX;
    return strchr("=+-@", name[0]) ||
           (strchr(DIGITS ".", name[0]) && strspn(name, DIGITS ".,-/:%eE") == length);
}

/* An apostrophe keeps such a name as text. */
static void print_name(FILE *out, const char *name)
{
    bool needs_guard = would_be_misread(name);
    bool needs_quotes = needs_guard || strpbrk(name, ",;\"");
    fprintf(out, "%s%s", needs_quotes ? "\"" : "", needs_guard ? "'" : "");
    for (const char *at = name; *at; at++)
        fprintf(out, *at == '"' ? "\"%c" : "%c", *at);
    fputs(needs_quotes ? "\"" : "", out);
}

static void print_row(FILE *out, int rank, const struct standing *bot)
{
    const int *fates = bot->record.fates;
    fprintf(out, "%d,", rank + 1);
    print_name(out, bot->entrant->name);
    fprintf(out, ",%d,%d,%d,%d,%.1f", record_games(bot->record), fates[FATE_WON], fates[FATE_DREW],
            fates[FATE_LOST], record_percent(bot->record));
    fprintf(out, ",%.1f,%.1f,%.1f", bot->elo, bot->elo - bot->elo_margin,
            bot->elo + bot->elo_margin);
    fprintf(out, ",%" PRId64 ",%" PRId64, bot->timeouts, bot->errors);
    fprintf(out, bot->timed_moves ? ",%.3f,%.3f" : ",,", standing_mean_move_ms(bot),
            (double)bot->move_time_max_us / 1000);
    for (int cause = CAUSE_NONE + 1; cause < CAUSE_LEFT; cause++)
        fprintf(out, ",%" PRId64, bot->deaths[cause]);
    fputs("\r\n", out);
}

void csv_report(FILE *out, const struct standings *standings)
{
    if (needs_byte_order_mark(standings))
        fputs("\xef\xbb\xbf", out);
    fputs("rank,name,games,wins,draws,losses,score_percent,elo,elo_low,elo_high,timeouts,errors,"
          "mean_move_ms,max_move_ms",
          out);
    for (int cause = CAUSE_NONE + 1; cause < CAUSE_LEFT; cause++)
        fprintf(out, ",deaths_%s", cause_name((enum cause)cause));
    fputs("\r\n", out);
    for (int rank = 0; rank < standings->bot_count; rank++)
        print_row(out, rank, &standings->bots[rank]);
}
