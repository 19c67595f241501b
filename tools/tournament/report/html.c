#include "tools/tournament/report/html.h"

#include <math.h>

#include "common/os/file.h"
#include "tools/tournament/archive.h"
#include "tools/tournament/report/film.h"
#include "tools/tournament/report/json.h"
#include "tools/tournament/report/remarks.h"

static const char page[] = {
#include "tools/tournament/report/page.html.inc"
};
static const char style[] = {
#include "tools/tournament/report/page.css.inc"
};
static const char page_script[] = {
#include "tools/tournament/report/page.js.inc"
};
static const char player_script[] = {
#include "tools/tournament/report/player.js.inc"
};

struct choice {
    int games[OPTION_LIST_MAX];
    int count;
};

static void choose(struct choice *choice, int game)
{
    for (int i = 0; i < choice->count; i++)
        if (choice->games[i] == game)
            return;
    choice->games[choice->count++] = game;
}

static bool choose_asked(struct choice *choice, const struct text_list *asked, struct error *error)
{
    for (int i = 0; i < asked->count; i++) {
        char *end = NULL;
        long game = strtol(asked->items[i], &end, 10);
        if (*end || game < 1 || game > PLAN_GAMES_MAX)
            return error_input(error,
                               "--game takes one game's number, not '%s'; repeat it for more",
                               asked->items[i]);
        choose(choice, (int)game);
    }
    return true;
}

static void choose_losses(struct choice *choice, const struct standings *standings)
{
    int each = clamp_int(HTML_DEFAULT_GAMES_MAX / 4 / standings->bot_count, 1, LOSSES_NAMED);
    for (int rank = 0; rank < standings->bot_count; rank++) {
        const struct standing *bot = &standings->bots[rank];
        for (int i = 0; i < min_int(each, bot->loss_count); i++)
            if (choice->count < HTML_DEFAULT_GAMES_MAX)
                choose(choice, bot->losses[i].game);
    }
    if (choice->count == 0 && standings->games > 0)
        choose(choice, standings->first_game);
}

static bool find_replay(char *const *paths, int path_count, int game, struct buffer *replay,
                        struct error *error)
{
    for (int i = 0; i < path_count; i++) {
        struct archive *archive = archive_open(paths[i], error);
        if (!archive)
            return false;
        bool found = archive_replay(archive, game, replay, error);
        archive_close(archive);
        if (found)
            return true;
    }
    return path_count > 1 ? error_input(error, "none of these files has game %d", game) : false;
}

/* A `<` is escaped so that no name can end the script that holds it. */
static void append_json(struct buffer *out, json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT | STANDINGS_JSON_FLAGS);
    for (const char *at = text; *at; at++) {
        if (*at == '<')
            buffer_append_text(out, "\\u003c");
        else
            put_byte(out, (uint8_t)*at);
    }
    free(text);
    json_decref(json);
}

static bool append_films(struct buffer *out, const struct choice *choice, char *const *paths,
                         int path_count, struct error *error)
{
    struct buffer replay = {0};
    bool done = true;
    buffer_append_text(out, "[");
    for (int i = 0; done && i < choice->count; i++) {
        int game = choice->games[i];
        json_t *film = find_replay(paths, path_count, game, &replay, error)
                           ? film_of(game, &replay, error)
                           : NULL;
        done = film != NULL;
        buffer_append_text(out, i ? ",\n" : "");
        if (film)
            append_json(out, film);
    }
    buffer_append_text(out, "]");
    buffer_free(&replay);
    return done;
}

static void add_remarks(json_t *json, const char *key, const struct standings *standings,
                        void (*remark)(struct buffer *, const struct standings *))
{
    struct buffer text = {0};
    remark(&text, standings);
    json_object_set_new(json, key, json_string(buffer_text(&text)));
    buffer_free(&text);
}

/* A page gets passed around, so it leaves out the spec: a URL may hold a secret. Ratings are made
 * whole here, as rounding the JSON's tenths again could differ from the terminal by one. */
static void fit_for_page(json_t *json, const struct standing *bot)
{
    json_object_del(json, "spec");
    json_real_set(json_object_get(json, "elo"), rint(bot->elo));
    json_real_set(json_object_get(json, "elo_low"), rint(bot->elo - bot->elo_margin));
    json_real_set(json_object_get(json, "elo_high"), rint(bot->elo + bot->elo_margin));
}

static void append_standings(struct buffer *out, const struct standings *standings)
{
    json_t *json = standings_json(standings);
    for (int rank = 0; rank < standings->bot_count; rank++)
        fit_for_page(json_array_get(json_object_get(json, "bots"), (size_t)rank),
                     &standings->bots[rank]);
    add_remarks(json, "title", standings, remarks_title);
    add_remarks(json, "gaps", standings, remarks_gaps);
    add_remarks(json, "conclusions", standings, remarks_conclusions);
    append_json(out, json);
}

/* Copies the page up to a mark in it, and returns what follows the mark. */
static const char *append_until(struct buffer *out, const char *rest, const char *mark)
{
    const char *found = strstr(rest, mark);
    assert(found);
    buffer_append(out, rest, (size_t)(found - rest));
    return found + strlen(mark);
}

bool html_report(const struct options *options, const struct standings *standings,
                 char *const *paths, int path_count, struct error *error)
{
    if (archive_recognises(options->html))
        return error_input(error,
                           "%s is a result file; give --html another name, such as page.html",
                           options->html);
    struct choice choice = {0};
    if (!choose_asked(&choice, &options->chosen_games, error))
        return false;
    if (choice.count == 0)
        choose_losses(&choice, standings);

    struct buffer out = {0};
    const char *rest = append_until(&out, page, "{{style}}");
    buffer_append_text(&out, style);
    rest = append_until(&out, rest, "{{standings}}");
    append_standings(&out, standings);
    rest = append_until(&out, rest, "{{films}}");
    bool done = append_films(&out, &choice, paths, path_count, error);
    rest = append_until(&out, rest, "{{script}}");
    buffer_printf(&out, "%s%s%s", player_script, page_script, rest);
    done = done && file_replace(options->html, out.bytes, out.size, 0644, error);
    if (done)
        fprintf(stderr, "Wrote %s, with %d of the games to watch.\n", options->html, choice.count);
    buffer_free(&out);
    return done;
}
