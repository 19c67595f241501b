#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "tools/battlesnake/stepper.h"
#include "tools/commands/commands.h"

enum {
    READ_BYTES = 64 * 1024
};

struct filter {
    struct stepper stepper;
    struct buffer in, out;
    long long lines;
};

static bool step_line(struct filter *filter, const char *line, size_t size, struct error *error)
{
    size_t blanks = text_bom_size(line, size);
    while (blanks < size && line[blanks] && strchr(" \t\r", line[blanks]))
        blanks++;
    filter->lines++;
    if (blanks == size ||
        stepper_step(&filter->stepper, line + blanks, size - blanks, &filter->out, error))
        return true;
    error_prefix(error, "line %lld", filter->lines);
    return false;
}

/* Steps the lines that the last `fresh` bytes complete. One past the limit is not waited for. */
static bool step_lines(struct filter *filter, size_t fresh, struct error *error)
{
    const char *line = (const char *)filter->in.bytes;
    const char *end = line + filter->in.size;
    for (const char *newline = memchr(end - fresh, '\n', fresh); newline;
         newline = memchr(line, '\n', (size_t)(end - line))) {
        if (!step_line(filter, line, (size_t)(newline - line), error))
            return false;
        line = newline + 1;
    }
    size_t rest = (size_t)(end - line);
    if (rest > POSITION_BYTES_MAX)
        return error_input(error, "line %lld is over the limit of %d bytes", filter->lines + 1,
                           POSITION_BYTES_MAX);
    if (fresh == 0)
        return step_line(filter, line, rest, error);
    if (rest < filter->in.size)
        buffer_drop_front(&filter->in, filter->in.size - rest);
    return true;
}

/* Flushes before each read, so that a caller may wait for one answer before it sends the next. */
static bool run_filter(struct filter *filter, struct error *error)
{
    for (ssize_t size = 1; size > 0;) {
        size = read(STDIN_FILENO, buffer_reserve(&filter->in, READ_BYTES), READ_BYTES);
        if (size < 0)
            return error_input(error, "cannot read standard input: %s", strerror(errno));
        filter->in.size += (size_t)size;
        bool stepped = step_lines(filter, (size_t)size, error);
        if (fputs(buffer_text(&filter->out), stdout) == EOF || fflush(stdout) == EOF)
            return error_failure(error, "cannot write the positions: %s", strerror(errno));
        filter->out.size = 0;
        if (!stepped)
            return false;
    }
    return true;
}

static bool run(const struct options *options, struct error *error)
{
    (void)options;
    struct filter filter = {0};
    bool done = run_filter(&filter, error);
    stepper_free(&filter.stepper);
    buffer_free(&filter.in);
    buffer_free(&filter.out);
    return done;
}

const struct command command_step = {
    .name = "step",
    .summary = "play one turn of each Battlesnake position on standard input",
    .description =
        "Each line is a JSON object with ruleset, width, height, hazard_damage, before (food, "
        "hazards, and snakes with body and health) and moves. A cell is [x,y], from the bottom "
        "left.\n"
        "Each answer is a line with food, and snakes with body, health and eliminated. Nothing "
        "spawns. The first bad line ends the run.",
    .examples = "hopsnake step < positions.jsonl\n",
    .options = (const enum option_id[]){OPTION_END},
    .run = run,
};
