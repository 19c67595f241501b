#include "tools/tournament/report/film.h"

#include "common/base/alloc.h"
#include "common/game/outcome.h"
#include "common/wire/mirror.h"
#include "common/wire/replay.h"

struct camera {
    struct mirror mirror;
    struct turn turn;
    json_t *film, *frames;

    /* As the latest frame left them. */
    uint8_t *has_food;
    cell_t food[FOOD_MAX];
    int food_count;
    struct area areas[2];
};

static json_t *cell_json(const struct grid *grid, cell_t cell)
{
    return json_integer(grid_y(grid, cell) * grid->width + grid_x(grid, cell));
}

/* Without the repeats of a tail that is about to stay put. */
static int cells_covered(const struct snake *snake)
{
    int count = snake->length;
    while (count > 1 && snake_segment(snake, count - 1) == snake_segment(snake, count - 2))
        count--;
    return count;
}

static json_t *walls_json(const struct grid *grid)
{
    json_t *runs = json_array();
    int run = 0;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++, run++) {
            if (grid->walls[grid_cell(grid, x, y)] == json_array_size(runs) % 2)
                continue;
            json_array_append_new(runs, json_integer(run));
            run = 0;
        }
    }
    json_array_append_new(runs, json_integer(run));
    return runs;
}

static json_t *bodies_json(const struct world *world)
{
    json_t *bodies = json_array();
    for (int id = 0; id < world->slots; id++) {
        const struct snake *snake = &world->snakes[id];
        json_t *body = json_array();
        for (int i = snake_set_has(world->alive, id) ? cells_covered(snake) : 0; i > 0; i--)
            json_array_append_new(body, cell_json(&world->grid, snake_segment(snake, i - 1)));
        json_array_append_new(bodies, body);
    }
    return bodies;
}

static json_t *snakes_json(const struct world *world)
{
    json_t *snakes = json_array();
    for (int id = 0; id < world->slots; id++) {
        const struct snake *snake = &world->snakes[id];
        json_t *state =
            snake_set_has(world->alive, id)
                ? json_pack("[ioiiii]", snake->points, cell_json(&world->grid, snake->head),
                            cells_covered(snake), snake->length, snake->health,
                            (int)snake_set_has(world->ghosts, id))
                : json_pack("[i]", snake->points);
        json_array_append_new(snakes, state);
    }
    return snakes;
}

static json_t *food_changes_json(struct camera *camera)
{
    const struct world *world = &camera->mirror.world;
    json_t *changes = json_array();
    for (int i = 0; i < camera->food_count + world->food_count; i++) {
        cell_t cell =
            i < camera->food_count ? camera->food[i] : world->food[i - camera->food_count];
        bool has_food = world->cells[cell] & CELL_FOOD;
        if (has_food != camera->has_food[cell])
            json_array_append_new(changes, cell_json(&world->grid, cell));
        camera->has_food[cell] = has_food;
    }
    for (camera->food_count = 0; camera->food_count < world->food_count; camera->food_count++)
        camera->food[camera->food_count] = world->food[camera->food_count];
    return changes;
}

static json_t *deaths_json(const struct turn *turn)
{
    json_t *deaths = json_array();
    for (int i = 0; i < turn->event_count; i++) {
        const struct event *event = &turn->events[i];
        if (event->kind == EVENT_DEATH)
            json_array_append_new(deaths, json_pack("[isi]", event->snake,
                                                    cause_name((enum cause)event->value),
                                                    event->other == NO_SNAKE ? -1 : event->other));
    }
    return deaths;
}

static json_t *areas_json(struct camera *camera)
{
    const struct world *world = &camera->mirror.world;
    struct area areas[] = {world->safe, world->closes_at_tick ? world->next_safe : world->safe};
    json_t *sides = json_array();
    if (memcmp(areas, camera->areas, sizeof areas) == 0)
        return sides;
    memcpy(camera->areas, areas, sizeof areas);
    for (int i = 0; i < COUNT_OF(areas); i++)
        json_array_append_new(sides, json_pack("[iiii]", areas[i].left, areas[i].top,
                                               areas[i].right, areas[i].bottom));
    return sides;
}

static void set_unless_empty(json_t *frame, const char *key, json_t *list)
{
    if (json_array_size(list) > 0)
        json_object_set(frame, key, list);
    json_decref(list);
}

static void take_frame(struct camera *camera)
{
    if (json_array_size(camera->frames) > FILM_TURNS_MAX)
        return;
    json_t *frame = json_pack("{so}", "s", snakes_json(&camera->mirror.world));
    set_unless_empty(frame, "f", food_changes_json(camera));
    set_unless_empty(frame, "d", deaths_json(&camera->turn));
    set_unless_empty(frame, "a", areas_json(camera));
    json_array_append_new(camera->frames, frame);
}

static void begin_film(struct camera *camera)
{
    const struct world *world = &camera->mirror.world;
    const struct roster *roster = &camera->mirror.roster;
    json_t *names = json_array();
    for (int id = 0; id < world->slots; id++)
        json_array_append_new(names, json_string(roster->players[id].name));
    camera->frames = json_array();
    camera->has_food = xcalloc((size_t)world->grid.size, 1);
    camera->film =
        json_pack("{so ss sb si si si so so so}", "names", names, "map", roster->map, "arena",
                  world->rules.family == FAMILY_ARENA, "tickMs", roster->tick_us / 1000, "width",
                  world->grid.width, "height", world->grid.height, "walls",
                  walls_json(&world->grid), "bodies", bodies_json(world), "frames", camera->frames);
    take_frame(camera);
}

static void end_film(const struct camera *camera, int game)
{
    const struct world *world = &camera->mirror.world;
    snake_set winners = outcome_winners(world);
    json_object_set_new(camera->film, "game", json_integer(game));
    json_object_set_new(camera->film, "turns", json_integer(world->tick));
    json_object_set_new(camera->film, "winner",
                        json_integer(winners ? __builtin_ctzll(winners) : -1));
}

/* A tournament's game has one keyframe, at its start. */
static bool shoot(struct camera *camera, struct reader stream)
{
    for (struct frame frame; frame_next(&stream, FRAME_BYTES_MAX, &frame);) {
        enum mirror_change change = mirror_feed(&camera->mirror, frame, &camera->turn);
        if (change == MIRROR_KEYFRAME && !camera->film)
            begin_film(camera);
        else if (change == MIRROR_TURN && camera->film)
            take_frame(camera);
        else if (change != MIRROR_UNCHANGED && change != MIRROR_ROSTER)
            return false;
    }
    return camera->film && reader_done(&stream);
}

json_t *film_of(int game, const struct buffer *bytes, struct error *error)
{
    struct replay replay;
    if (!replay_open(&replay, bytes->bytes, bytes->size, error))
        return NULL;
    struct camera *camera = xcalloc(1, sizeof *camera);
    bool whole = shoot(camera, replay.stream);
    json_t *film = whole ? camera->film : NULL;
    if (whole) {
        end_film(camera, game);
    } else {
        error_input(error, "the replay of game %d is damaged; choose others with --game", game);
        json_decref(camera->film);
    }
    mirror_free(&camera->mirror);
    free(camera->has_food);
    free(camera);
    return film;
}
