#include "client/menu/game_choice.h"

#include <stdio.h>
#include <string.h>

#include "client/store/best_scores.h"
#include "common/base/alloc.h"
#include "common/maze/source.h"

enum {
    SLOTS_OFFERED_MAX = 16,
    TEAMS_OFFERED_MAX = 4,
    MAPS_OFFERED_MAX = 64,
};

/* Only a host, who expects company, is offered the last. */
static const char *const fillers[] = {"auto", "easy", "normal", "hard", "master", "none"};
static const int sides[] = {6, 10, 14, 20, 30, 50, 100};

/* The number `step` on from `value`, going round from `low` to `high`. */
static int cycle(int value, int step, int low, int high)
{
    value += step;
    if (value < low || value > high)
        return step > 0 ? low : high;
    return value;
}

static const char *cycle_name(const char *name, int step, const char *const *names, int count)
{
    int at = 0;
    while (at < count && strcmp(names[at], name) != 0)
        at++;
    return names[cycle(at, step, 0, count - 1)];
}

const char *game_choice_map(const struct game_choice *game)
{
    return game->map ? game->map : game->rule_set->map;
}

static void describe_map(const struct game_choice *game, char text[NAME_SIZE])
{
    const char *slash = strrchr(game_choice_map(game), '/');
    snprintf(text, NAME_SIZE, "%s", slash ? slash + 1 : game_choice_map(game));
}

static void turn_map(struct game_choice *game, int step)
{
    const char *names[MAPS_OFFERED_MAX + 1];
    int count = 0;
    bool offers_own = game->own_map;
    for (; count < MAPS_OFFERED_MAX && (names[count] = maze_source_name_at(count)); count++)
        offers_own = offers_own && strcmp(names[count], game->own_map) != 0;
    if (offers_own)
        names[count++] = game->own_map;
    if (count > 0)
        game->map = cycle_name(game_choice_map(game), step, names, count);
}

const struct dial dial_map = {"Map", "Left and Right show each map in play.", describe_map,
                              turn_map};

static int width_of(const struct game_choice *game)
{
    return game->width ? game->width : game->rule_set->width;
}

static int height_of(const struct game_choice *game)
{
    return game->height ? game->height : game->rule_set->height;
}

static void describe_size(const struct game_choice *game, char text[NAME_SIZE])
{
    snprintf(text, NAME_SIZE, "%dx%d", width_of(game), height_of(game));
}

static void turn_size(struct game_choice *game, int step)
{
    int at = 0;
    while (at < COUNT_OF(sides) - 1 && sides[at] < width_of(game))
        at++;
    game->width = game->height = sides[cycle(at, step, 0, COUNT_OF(sides) - 1)];
}

const struct dial dial_size = {"Size", "For generated maps; named ones keep theirs.", describe_size,
                               turn_size};

static int players_of(const struct game_choice *game)
{
    return max_int(game->players, 1);
}

static int slots_of(const struct game_choice *game)
{
    return game->slots ? game->slots : game->rule_set->slots;
}

static int slots_needed(const struct game_choice *game)
{
    return max_int(players_of(game), game->teams);
}

static void make_room(struct game_choice *game)
{
    if (slots_of(game) < slots_needed(game))
        game->slots = slots_needed(game);
}

static void describe_bots(const struct game_choice *game, char text[NAME_SIZE])
{
    snprintf(text, NAME_SIZE, "%d", max_int(0, slots_of(game) - players_of(game)));
}

static void turn_bots(struct game_choice *game, int step)
{
    game->slots = cycle(slots_of(game), step, slots_needed(game), SLOTS_OFFERED_MAX);
}

const struct dial dial_bots = {"Bots", "How many play against you.", describe_bots, turn_bots};

static void describe_seats(const struct game_choice *game, char text[NAME_SIZE])
{
    snprintf(text, NAME_SIZE, "%d", slots_of(game));
}

static void turn_seats(struct game_choice *game, int step)
{
    game->slots = cycle(slots_of(game), step, max_int(2, slots_needed(game)), SLOTS_OFFERED_MAX);
}

const struct dial dial_seats = {"Seats", "Snakes in the game; later arrivals watch.",
                                describe_seats, turn_seats};

static const char *filler_of(const struct game_choice *game)
{
    return game->filler ? game->filler : "normal";
}

static void describe_filler(const struct game_choice *game, char text[NAME_SIZE])
{
    snprintf(text, NAME_SIZE, "%s", filler_of(game));
}

static void turn_difficulty(struct game_choice *game, int step)
{
    game->filler = cycle_name(filler_of(game), step, fillers, COUNT_OF(fillers) - 1);
}

static void turn_fillers(struct game_choice *game, int step)
{
    game->filler = cycle_name(filler_of(game), step, fillers, COUNT_OF(fillers));
}

const struct dial dial_difficulty = {"Difficulty", "auto starts easy, and follows how you do.",
                                     describe_filler, turn_difficulty};
const struct dial dial_fillers = {"Bots", "They keep the seats warm until people come.",
                                  describe_filler, turn_fillers};

static void describe_rules(const struct game_choice *game, char text[NAME_SIZE])
{
    snprintf(text, NAME_SIZE, "%s", game->rule_set->rules.name);
}

static void turn_rules(struct game_choice *game, int step)
{
    int count = 0, at = 0;
    for (; rule_set_at(count); count++)
        if (rule_set_at(count) == game->rule_set)
            at = count;
    do
        at = cycle(at, step, 0, count - 1);
    while (rule_set_at(at)->slots == 1);
    game->rule_set = rule_set_at(at);
}

const struct dial dial_rules = {"Rules", NULL, describe_rules, turn_rules};

static void describe_teams(const struct game_choice *game, char text[NAME_SIZE])
{
    snprintf(text, NAME_SIZE, game->teams ? "%d" : "none", game->teams);
}

static void turn_teams(struct game_choice *game, int step)
{
    int teams = cycle(max_int(game->teams, 1), step, 1, TEAMS_OFFERED_MAX);
    game->teams = teams > 1 ? teams : 0;
    make_room(game);
}

const struct dial dial_teams = {"Teams", "A team's points count together.", describe_teams,
                                turn_teams};

static void describe_players(const struct game_choice *game, char text[NAME_SIZE])
{
    snprintf(text, NAME_SIZE, "%d", players_of(game));
}

static void turn_players(struct game_choice *game, int step)
{
    game->players = cycle(players_of(game), step, 1, 2);
    make_room(game);
}

const struct dial dial_players = {"Players", "Two share the keyboard: WASD and the arrows.",
                                  describe_players, turn_players};

struct game_choice game_choice_solo(const struct game_choice *game, const char *usual_map)
{
    struct error error;
    return (struct game_choice){
        .rule_set = rule_set_named("classic", &error),
        .map = game->map ? game->map : usual_map,
        .own_map = game->own_map,
        .width = game->width,
        .height = game->height,
    };
}

int game_choice_best_score(const struct game_choice *game)
{
    struct error error;
    struct maze_source *source =
        maze_source_open(game_choice_map(game), width_of(game), height_of(game), &error);
    if (!source)
        return 0;
    int best = 0;
    if (maze_source_prepare(source, 0, &error)) {
        struct maze scratch = {0};
        const struct maze *maze = maze_source_draw(source, 0, &scratch);
        char *board = xformat("%s %dx%d", maze->name, maze->grid.width, maze->grid.height);
        best = best_scores_get(board);
        free(board);
        maze_free(&scratch);
    }
    maze_source_close(source);
    return best;
}
