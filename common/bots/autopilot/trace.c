#include "common/bots/autopilot/trace.h"

#include <inttypes.h>

static void append_cell(struct trace *trace, const char *before, const struct grid *grid,
                        cell_t cell)
{
    buffer_printf(&trace->text, "%s[%d,%d]", before, grid_x(grid, cell), grid_y(grid, cell));
}

void trace_start(struct trace *trace, uint64_t seed, const struct world *world)
{
    trace->text.size = trace->moves.size = 0;
    buffer_printf(&trace->text, "{\"seed\":%" PRIu64, seed);
    append_cell(trace, ",\"start\":", &world->grid, world->snakes[0].head);
    buffer_append_text(&trace->text, ",\"foods\":[");
    if (world->food_count > 0)
        append_cell(trace, "", &world->grid, world->food[0]);
}

void trace_move(struct trace *trace, enum direction move, bool ate, const struct world *world)
{
    static const char letters[] = {[UP] = 'U', [LEFT] = 'L', [RIGHT] = 'R', [DOWN] = 'D'};
    buffer_append(&trace->moves, &letters[move], 1);
    if (ate && world->food_count > 0)
        append_cell(trace, ",", &world->grid, world->food[0]);
}

const char *trace_finish(struct trace *trace)
{
    buffer_append_text(&trace->text, "],\"moves\":\"");
    buffer_append_text(&trace->text, buffer_text(&trace->moves));
    buffer_append_text(&trace->text, "\"}");
    return buffer_text(&trace->text);
}

void trace_free(struct trace *trace)
{
    buffer_free(&trace->text);
    buffer_free(&trace->moves);
}
