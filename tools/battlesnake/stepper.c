#include "tools/battlesnake/stepper.h"

#include "common/game/turn.h"

static void print_point(struct buffer *out, struct point point)
{
    print_number(out, "[", point.x);
    print_number(out, ",", point.y);
    buffer_append_text(out, "],");
}

/* A snake that was out already is as it was given. */
static void print_snake(struct buffer *out, const struct stepper *stepper, int id)
{
    const struct position_snake *given = &stepper->position.snakes[id];
    const struct world *world = &stepper->world;
    const struct snake *snake = &world->snakes[id];
    bool played = given->cause == CAUSE_NONE;
    buffer_append_text(out, "{\"body\":[");
    for (int i = 0; i < (played ? snake->length : given->body.count); i++)
        print_point(out, played ? point_of(&world->grid, snake_segment(snake, i))
                                : position_points(&stepper->position, given->body)[i]);
    print_list_end(out);
    print_number(out, ",\"health\":", played ? snake->health : given->health);
    buffer_append_text(out, ",\"eliminated\":\"");
    if (!snake_set_has(world->alive, id))
        buffer_append_text(out, position_cause_name(played ? snake->cause : given->cause));
    buffer_append_text(out, "\"},");
}

static void print_after(struct buffer *out, const struct stepper *stepper)
{
    const struct world *world = &stepper->world;
    buffer_append_text(out, "{\"food\":[");
    for (int i = 0; i < world->food_count; i++)
        print_point(out, point_of(&world->grid, world->food[i]));
    print_list_end(out);
    buffer_append_text(out, ",\"snakes\":[");
    for (int id = 0; id < stepper->position.snake_count; id++)
        print_snake(out, stepper, id);
    print_list_end(out);
    buffer_append_text(out, "}\n");
}

/* A game that began with one snake goes on while it lives, under any rule set. */
static bool is_over(const struct world *world)
{
    int survivors_at_end = world->rules.plays_on_alone || world->slots == 1 ? 0 : 1;
    return snake_set_count(world->alive) <= survivors_at_end;
}

bool stepper_step(struct stepper *stepper, const void *line, size_t size, struct buffer *out,
                  struct error *error)
{
    const struct position *position = &stepper->position;
    if (!position_parse_step(&stepper->position, line, size, error) ||
        !position_build(position, false, &stepper->world, &stepper->grid, error))
        return false;
    uint8_t moves[SNAKES_MAX] = {0};
    for (int id = 0; id < position->snake_count; id++)
        moves[id] = position->snakes[id].move;
    struct turn turn;
    if (!is_over(&stepper->world))
        turn_resolve(&stepper->world, moves, &turn);
    print_after(out, stepper);
    return true;
}

void stepper_free(struct stepper *stepper)
{
    position_free(&stepper->position);
    world_free(&stepper->world);
    grid_free(&stepper->grid);
}
