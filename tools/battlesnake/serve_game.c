#include "tools/battlesnake/serve_game.h"

#include "common/base/alloc.h"
#include "common/game/moves.h"
#include "server/match.h"
#include "tools/battlesnake/waiter.h"

enum {
    /* What is kept back from a timeout, for the network and a busy machine: the lesser. */
    MARGIN_MS = 150,
    MARGIN_PERCENT = 40,
};

struct served_game {
    const struct bot_spec *spec;
    uint64_t seed;
    struct rng rng;
    struct bot bot;    /* if it is built in... */
    struct seat *seat; /* ...or else this, which is told that it has `move_ms` */
    int move_ms;
    struct waiter waiter;

    /* No turn is played here. The match only shows each position to the seat. */
    struct match match;
    struct maze maze; /* a name alone */
    struct grid scratch;
    struct seat others[SNAKES_MAX];
    uint64_t snake_keys[SNAKES_MAX]; /* by slot */
    int slots;
    int your_slot;
    uint64_t key;
    bool playing;
};

static int thinking_ms(int timeout_ms)
{
    return timeout_ms - min_int(MARGIN_MS, timeout_ms * MARGIN_PERCENT / 100);
}

static uint64_t deadline_of(const struct position *position, uint64_t arrived_ns)
{
    return arrived_ns + (uint64_t)thinking_ms(position->timeout_ms) * NS_PER_MS;
}

static void show_stderr(void *context, const char *bytes, size_t size)
{
    (void)context;
    fwrite(bytes, 1, size, stderr);
}

static void open_seat(struct served_game *game, int move_ms)
{
    if (game->spec->kind == BOT_BUILT_IN || game->move_ms == move_ms)
        return;
    if (game->seat)
        seat_close(game->seat);
    struct seat_options options = {&game->waiter.loop, move_ms, .on_stderr = show_stderr};
    game->seat = seat_open(game->spec, &options);
    game->move_ms = move_ms;
}

struct served_game *served_game_open(const struct bot_spec *spec, uint64_t seed,
                                     struct error *error)
{
    struct served_game *game = xcalloc(1, sizeof *game);
    if (!waiter_open(&game->waiter, error)) {
        free(game);
        return NULL;
    }
    game->spec = spec;
    game->seed = seed;
    game->bot.config = spec->config;
    game->match.spawner.maze = &game->maze;
    open_seat(game, thinking_ms(MOVE_MS_DEFAULT));
    return game;
}

void served_game_close(struct served_game *game)
{
    if (game->seat)
        seat_close(game->seat);
    waiter_close(&game->waiter);
    bot_free(&game->bot);
    match_free(&game->match);
    grid_free(&game->scratch);
    free(game);
}

/* Requests list only the living, but bots expect a snake to keep its slot. False if one is new. */
static bool find_slots(const struct served_game *game, struct position *position)
{
    snake_set taken = 0;
    for (int i = 0; i < position->snake_count; i++) {
        int slot = 0;
        while (slot < game->slots &&
               (game->snake_keys[slot] != position->snakes[i].key || snake_set_has(taken, slot)))
            slot++;
        if (slot == game->slots)
            return false;
        position->snakes[i].slot = slot;
        taken |= snake_bit(slot);
    }
    position->slots = game->slots;
    return true;
}

static bool show(struct served_game *game, struct position *position, struct error *error)
{
    /* An HTTP bot reads hazards for itself. */
    bool lethal_as_walls = game->spec->kind != BOT_HTTP;
    position->rules.plays_on_alone |= position->slots == 1;
    return position_build(position, lethal_as_walls, &game->match.world, &game->scratch, error);
}

static void end_game(struct served_game *game)
{
    if (game->playing && game->seat) {
        game->seat->type->end(game->seat);
        game->seat->match = NULL;
    }
    game->playing = false;
}

static void seat_everyone(struct served_game *game, struct position *position)
{
    game->slots = position->slots = position->snake_count;
    for (int slot = 0; slot < game->slots; slot++) {
        struct position_snake *snake = &position->snakes[slot];
        snake->slot = slot;
        game->snake_keys[slot] = snake->key;
        memcpy(game->others[slot].name, snake->name, NAME_SIZE);
        bool is_ours = game->seat && slot == position->you;
        game->match.seats[slot] = is_ours ? game->seat : &game->others[slot];
    }
}

static bool begin_game(struct served_game *game, struct position *position, struct error *error)
{
    end_game(game);
    open_seat(game, thinking_ms(position->timeout_ms));
    seat_everyone(game, position);
    if (!show(game, position, error))
        return false;
    game->playing = true;
    game->your_slot = position->you;
    game->key = game->match.seed = position->key;
    game->rng = rng_seeded(game->seed, position->key);
    memcpy(game->maze.name, position->map, NAME_SIZE);
    game->maze.ground_count = *position->map ? -1 : 0; /* an open maze is called "standard" */
    if (game->seat) {
        game->seat->match = &game->match;
        game->seat->snake = position->you;
        game->seat->type->start(game->seat);
    } else {
        bot_start(&game->bot, rng_seeded(rng_next(&game->rng), 0));
    }
    return true;
}

static bool follow(struct served_game *game, struct position *position, struct error *error)
{
    if (position->you == NO_SNAKE)
        return error_input(error, "the id of \"you\" is not among the board's snakes");
    if (!game->playing || game->key != position->key || !find_slots(game, position) ||
        position->snakes[position->you].slot != game->your_slot)
        return begin_game(game, position, error);
    return show(game, position, error);
}

bool served_game_start(struct served_game *game, struct position *position, uint64_t arrived_ns,
                       struct error *error)
{
    if (!follow(game, position, error))
        return false;
    if (game->seat)
        waiter_wait(&game->waiter, game->seat, deadline_of(position, arrived_ns));
    return true;
}

static bool has_passed(void *deadline_ns)
{
    return uv_hrtime() >= *(const uint64_t *)deadline_ns;
}

static enum direction think(struct served_game *game, int snake, uint64_t deadline_ns)
{
    int own_ms = game->bot.config.ms;
    if (own_ms > 0 && deadline_in(own_ms) < deadline_ns)
        deadline_ns = deadline_in(own_ms);
    struct bot_view view = {.world = &game->match.world,
                            .snake = snake,
                            .food_routes = &game->match.food_routes,
                            .out_of_time = has_passed,
                            .context = &deadline_ns};
    return bot_move(&game->bot, &view);
}

static enum direction ask(struct served_game *game, uint64_t deadline_ns)
{
    struct seat *seat = game->seat;
    int misses = seat->tally.timeouts + seat->tally.errors;
    seat->type->ask(seat);
    waiter_wait(&game->waiter, seat, deadline_ns);
    enum direction move = seat->type->take(seat);

    /* A seat fills in a missed first move itself, without looking. */
    bool missed = seat->tally.timeouts + seat->tally.errors > misses;
    bool is_open = moves_open(&game->match.world, seat->snake) & 1U << move;
    return missed && !is_open ? NO_DIRECTION : move;
}

bool served_game_move(struct served_game *game, struct position *position, uint64_t arrived_ns,
                      enum direction *move, struct error *error)
{
    if (!follow(game, position, error))
        return false;
    int snake = position->snakes[position->you].slot;
    uint64_t deadline_ns = deadline_of(position, arrived_ns);
    *move = game->seat ? ask(game, deadline_ns) : think(game, snake, deadline_ns);
    if (*move == NO_DIRECTION)
        *move = moves_random(&game->match.world, snake, &game->rng);
    return true;
}

void served_game_end(struct served_game *game, struct position *position, uint64_t arrived_ns)
{
    struct error ignored;
    if (game->playing && game->key == position->key && find_slots(game, position))
        show(game, position, &ignored);
    end_game(game);
    if (game->seat)
        waiter_wait(&game->waiter, game->seat, deadline_of(position, arrived_ns));
}
