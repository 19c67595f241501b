#include "common/maze/source.h"

#include <stdio.h>
#include <strings.h>

#include "common/base/alloc.h"
#include "common/base/suggest.h"
#include "common/maze/generators.h"
#include "common/maze/map_text.h"
#include "common/maze/named_maps.h"
#include "common/maze/territory.h"
#include "common/os/file.h"

enum {
    ATTEMPTS_MAX = 16,            /* mazes tried for one seed */
    BALANCED_CELLS_MAX = 64 * 64, /* on more ground, there is room enough for everyone */
    /* Keeps the walls unrelated to whatever else a game draws from the same seed. */
    FIRST_STREAM = 0x6d617a65,
};

struct maze_source {
    const struct generator *generator; /* NULL if there is just one maze */
    struct maze maze;                  /* that one, or the generator's last resort */
};

const char *maze_source_name_at(int index)
{
    int generator_count = 0;
    while (generator_at(generator_count))
        generator_count++;
    if (index < generator_count)
        return generator_at(index)->name;
    const struct named_map *map = named_map_at(index - generator_count);
    return map ? map->name : NULL;
}

static bool open_generator(struct maze_source *source, const struct generator *generator, int width,
                           int height, struct error *error)
{
    if (min_int(width, height) < 1 || max_int(width, height) > GRID_SIDE_MAX)
        return error_input(error, "a maze of %dx%d is outside the limits of 1x1 to %dx%d", width,
                           height, GRID_SIDE_MAX, GRID_SIDE_MAX);
    source->generator = generator->build ? generator : NULL;
    maze_reset(&source->maze, width, height);
    text_name(source->maze.name, generator->name, "");
    return true;
}

/* After the file, without its folders or extension. */
static void name_after_file(struct maze *maze, const char *path)
{
    const char *slash = strrchr(path, '/');
    char *stem = xstrdup(slash ? slash + 1 : path);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    text_clean(maze->name, sizeof maze->name, stem, NAME_SIZE);
    free(stem);
}

static bool open_file(struct maze *maze, const char *path, struct error *error)
{
    struct buffer text = {0};
    bool read = file_read(path, MAP_FILE_BYTES_MAX, &text, error);
    /* The start of a file that is too long usually shows which line is at fault. */
    if ((read || text.size > MAP_FILE_BYTES_MAX) &&
        !map_text_read(maze, text.bytes, text.size, error)) {
        error_prefix(error, "%s", path);
        read = false;
    }
    buffer_free(&text);
    name_after_file(maze, path);
    return read;
}

static bool open_any(struct maze_source *source, const char *name, int width, int height,
                     struct error *error)
{
    for (int i = 0; generator_at(i); i++) {
        if (strcasecmp(name, generator_at(i)->name) == 0)
            return open_generator(source, generator_at(i), width, height, error);
    }
    for (int i = 0; named_map_at(i); i++) {
        const struct named_map *map = named_map_at(i);
        if (strcasecmp(name, map->name) == 0) {
            text_name(source->maze.name, map->name, "");
            return map_text_read(&source->maze, map->drawing, strlen(map->drawing), error);
        }
    }
    if (strpbrk(name, "/.") || file_exists(name))
        return open_file(&source->maze, name, error);

    struct suggestion suggestion = {.typed = name};
    for (int i = 0; maze_source_name_at(i); i++)
        suggest_offer(&suggestion, maze_source_name_at(i));
    return suggest_error(&suggestion, "map", error);
}

struct maze_source *maze_source_open(const char *name, int width, int height, struct error *error)
{
    struct maze_source *source = xcalloc(1, sizeof *source);
    if (open_any(source, name, width, height, error))
        return source;
    maze_source_close(source);
    return NULL;
}

const char *maze_source_name(const struct maze_source *source)
{
    return source->maze.name;
}

bool maze_source_varies(const struct maze_source *source)
{
    return source->generator != NULL;
}

bool maze_source_has_walls(const struct maze_source *source)
{
    const struct grid *grid = &source->maze.grid;
    for (int y = 0; y < grid->height; y++) {
        if (memchr(grid->walls + grid_cell(grid, 0, y), 1, grid->width))
            return true;
    }
    return maze_source_varies(source);
}

static void generate(const struct maze_source *source, uint64_t seed, int attempt,
                     struct maze *maze)
{
    struct rng rng = rng_seeded(seed, FIRST_STREAM + attempt);
    maze_reset(maze, source->maze.grid.width, source->maze.grid.height);
    text_name(maze->name, source->generator->name, "");
    source->generator->build(&maze->grid, &rng);
}

/* The first maze whose starts are balanced; failing that, the best that they fit into. */
static bool generate_prepared(const struct maze_source *source, uint64_t seed, int start_count,
                              struct maze *maze, struct error *error)
{
    int best_attempt = -1;
    int best_percent = -1;
    for (int attempt = 0; attempt < ATTEMPTS_MAX; attempt++) {
        generate(source, seed, attempt, maze);
        if (!maze_prepare(maze, start_count, error))
            continue;
        int percent =
            maze->ground_count > BALANCED_CELLS_MAX ? 100 : territory_balance_percent(maze);
        if (percent >= BALANCE_PERCENT_WANTED)
            return true;
        if (percent > best_percent) {
            best_percent = percent;
            best_attempt = attempt;
        }
    }
    if (best_attempt < 0)
        return false;
    generate(source, seed, best_attempt, maze);
    return maze_prepare(maze, start_count, error);
}

void maze_source_build(const struct maze_source *source, uint64_t seed, struct maze *maze)
{
    if (source->generator)
        generate(source, seed, 0, maze);
    else
        maze_copy(maze, &source->maze);
}

bool maze_source_prepare(struct maze_source *source, int start_count, struct error *error)
{
    if (source->generator)
        return generate_prepared(source, 0, start_count, &source->maze, error);
    return maze_prepare(&source->maze, start_count, error);
}

const struct maze *maze_source_draw(const struct maze_source *source, uint64_t seed,
                                    struct maze *scratch)
{
    assert(source->maze.ground_count > 0);
    struct error cramped;
    if (source->generator &&
        generate_prepared(source, seed, source->maze.start_count, scratch, &cramped))
        return scratch;
    return &source->maze;
}

void maze_source_close(struct maze_source *source)
{
    if (source)
        maze_free(&source->maze);
    free(source);
}
