#include "client/view/cells.h"

enum {
    LINK_UP = 1 << UP,
    LINK_LEFT = 1 << LEFT,
    LINK_RIGHT = 1 << RIGHT,
    LINK_DOWN = 1 << DOWN,
    HOPS_PER_HEAT = 3,
    DOT_SPACING = 4,
};

/* By direction. */
static const wchar_t pointers[] = L"▲◄►▼";
static const wchar_t arrows[] = L"↑←→↓";

/* By set of links; no cell has more than two. */
static const wchar_t thin_lines[] = L"·│─╯─╰─ ││╮ ╭   ";
static const wchar_t double_lines[] = L"■║═╝═╚═ ║║╗ ╔   ";

static const struct {
    enum ink ink;
    const wchar_t *unicode, *ascii;
} terrains[] = {
    [SPOT_GROUND] = {INK_PLAIN, L"  ", L"  "},    [SPOT_HAZARD] = {INK_HAZARD, L"░░", L"~~"},
    [SPOT_CLOSING] = {INK_WARNING, L"░░", L"::"}, [SPOT_WALL] = {INK_WALL, L"▒▒", L"##"},
    [SPOT_CLOSED] = {INK_CLOSED, L"▒▒", L"##"},   [SPOT_FOOD] = {INK_FOOD, L" ●", L"$ "},
    [SPOT_CRASH] = {INK_PLAIN, L"><", L"><"},
};

static void put_pair(const struct canvas *canvas, int x, int y, struct pen pen, wchar_t left,
                     wchar_t right)
{
    canvas_put(canvas, 2 * x, y, pen, left);
    canvas_put(canvas, 2 * x + 1, y, pen, right);
}

static bool is_rich(const struct look *look)
{
    return look->glyphs == GLYPHS_FULL && look->colours >= COLOURS_256;
}

static bool is_own(const struct sight *sight, const struct spot *spot)
{
    return scene_own_index(sight->scene, spot->snake) >= 0;
}

static enum ink ink_of(const struct sight *sight, const struct spot *spot)
{
    bool is_snake = spot->kind == SPOT_BODY || spot->kind >= SPOT_CRASH;
    return is_snake ? scene_ink(sight->scene, spot->snake) : terrains[spot->kind].ink;
}

static void draw_head(const struct sight *sight, const struct canvas *canvas, int x, int y)
{
    const struct spot *spot = sight_spot(sight, x, y);
    struct pen pen =
        look_badge(canvas->look, is_own(sight, spot) ? INK_PLAIN : ink_of(sight, spot));
    wchar_t label = (unsigned char)scene_label(sight->scene, spot->snake);
    if (canvas->look->glyphs == GLYPHS_ASCII) {
        label = '@';
        pen =
            is_own(sight, spot) ? PEN_REVERSE(ink_of(sight, spot)) : PEN_BOLD(ink_of(sight, spot));
    }
    if (spot->is_ghost && !is_own(sight, spot))
        pen = PEN(pen.ink);
    if (spot->heading == LEFT)
        put_pair(canvas, x, y, pen, pointers[LEFT], label);
    else
        put_pair(canvas, x, y, pen, label, pointers[spot->heading]);
}

/* A body is solid colour, less a sliver along its left and lower edges wherever it does not go on
 * that way, so coils stay apart. Drawing the slivers in reverse video lets the head and the body
 * share a pen, and fills the cell in terminals whose fonts leave gaps between rows. */
static void draw_solid_body(const struct canvas *canvas, int x, int y, enum ink ink, unsigned links)
{
    bool left = links & LINK_LEFT, down = links & LINK_DOWN;
    wchar_t first = left ? (down ? L' ' : L'▂') : (down ? L'▌' : L'▙');
    put_pair(canvas, x, y, PEN_REVERSE(ink), first, down ? L' ' : L'▂');
}

/* A tail drawn as if it went straight on mostly looks as it did a tick ago, and need not be sent
 * again. A solo snake coils too tightly for that. */
static unsigned with_blunt_tail(unsigned links)
{
    return links == LINK_RIGHT ? links | LINK_LEFT : links == LINK_UP ? links | LINK_DOWN : links;
}

static void draw_body(const struct sight *sight, const struct canvas *canvas, int x, int y)
{
    const struct spot *spot = sight_spot(sight, x, y);
    const struct look *look = canvas->look;
    enum ink ink = ink_of(sight, spot);
    bool own = is_own(sight, spot);
    if (look->glyphs == GLYPHS_ASCII) {
        /* Every head is '@', so the label rides on the neck. */
        char label = scene_label(sight->scene, spot->snake);
        wchar_t joint = spot->links & LINK_RIGHT ? '-' : ' ';
        put_pair(canvas, x, y, own ? PEN_BOLD(ink) : PEN(ink), spot->is_ghost ? '.' : '*',
                 spot->is_neck && label != '@' ? label : joint);
    } else if (!spot->is_ghost && look->glyphs == GLYPHS_FULL &&
               (own || look->colours != COLOURS_NONE)) {
        draw_solid_body(canvas, x, y, ink,
                        scene_is_solo(sight->scene) ? spot->links : with_blunt_tail(spot->links));
    } else {
        const wchar_t *lines = spot->is_ghost ? thin_lines : double_lines;
        put_pair(canvas, x, y, own && !spot->is_ghost ? PEN_REVERSE(ink) : PEN(ink),
                 spot->links & LINK_LEFT ? lines[LINK_LEFT] : L' ', lines[spot->links]);
    }
}

/* With enough colours a wall is a raised block, whose front is in shadow. */
static void draw_raised_wall(const struct sight *sight, const struct canvas *canvas, int x, int y)
{
    const struct world *world = &sight->scene->mirror->world;
    cell_t below = grid_cell(&world->grid, sight->cells.x + x, sight->cells.y + y + 1);
    bool closed = sight_spot(sight, x, y)->kind == SPOT_CLOSED;
    struct pen pen = {closed ? INK_CLOSED_SHADE : INK_WALL_SHADE, 0,
                      closed ? INK_CLOSED : INK_WALL};
    wchar_t front = world->cells[below] & CELL_WALL ? L' ' : L'▃';
    put_pair(canvas, x, y, pen, front, front);
}

/* Dots give something to judge a turn by on an open board, and to see a large one scroll by. */
static void draw_ground(const struct sight *sight, const struct canvas *canvas, int x, int y)
{
    const struct world *world = &sight->scene->mirror->world;
    struct rect cells = sight->cells;
    bool scrolls = cells.width < world->grid.width || cells.height < world->grid.height;
    bool dotted = scrolls ? (cells.x + x) % DOT_SPACING == 0 && (cells.y + y) % DOT_SPACING == 0
                          : world->rules.family != FAMILY_ARENA;
    if (dotted && is_rich(canvas->look))
        put_pair(canvas, x, y, PEN(INK_GROUND), ' ', L'·');
}

static bool is_wall(const struct spot *spot)
{
    return spot->kind == SPOT_WALL || spot->kind == SPOT_CLOSED;
}

static void draw_cell(const struct sight *sight, const struct canvas *canvas, int x, int y)
{
    const struct spot *spot = sight_spot(sight, x, y);
    const struct look *look = canvas->look;
    if (spot->kind == SPOT_HEAD) {
        draw_head(sight, canvas, x, y);
    } else if (spot->kind == SPOT_BODY) {
        draw_body(sight, canvas, x, y);
    } else if (is_wall(spot) && is_rich(look)) {
        draw_raised_wall(sight, canvas, x, y);
    } else if (spot->kind == SPOT_GROUND) {
        draw_ground(sight, canvas, x, y);
    } else {
        const wchar_t *text = look->glyphs == GLYPHS_ASCII ? terrains[spot->kind].ascii
                                                           : terrains[spot->kind].unicode;
        put_pair(canvas, x, y, PEN(ink_of(sight, spot)), text[0], text[1]);
    }
}

void cells_draw(const struct sight *sight, const struct canvas *canvas)
{
    for (int y = 0; y < sight->cells.height; y++) {
        for (int x = 0; x < sight->cells.width; x++)
            draw_cell(sight, canvas, x, y);
    }
}

/* Two cells of one kind, or a kind and the ground, without colour: upper, lower, both. */
static wchar_t small_shape(const struct look *look, enum spot_kind kind, int halves)
{
    static const struct {
        const wchar_t *unicode, *ascii;
    } shapes[] = {
        [SPOT_GROUND] = {L"   ", L"   "},  [SPOT_HAZARD] = {L"░░░", L"~~~"},
        [SPOT_CLOSING] = {L"░░░", L":::"}, [SPOT_WALL] = {L"▀▄█", L"\"_#"},
        [SPOT_CLOSED] = {L"▀▄█", L"\"_#"}, [SPOT_BODY] = {L"°o8", L"***"},
        [SPOT_FOOD] = {L"•••", L"$$$"},    [SPOT_CRASH] = {L"xxx", L"xxx"},
    };
    return (look->glyphs == GLYPHS_ASCII ? shapes[kind].ascii : shapes[kind].unicode)[halves - 1];
}

static bool is_block(const struct spot *spot)
{
    return spot->kind == SPOT_BODY || is_wall(spot);
}

static void draw_small_head(const struct sight *sight, const struct canvas *canvas, int x, int y,
                            const struct spot *head)
{
    bool own = is_own(sight, head);
    canvas_put(canvas, x, y, look_badge(canvas->look, own ? INK_PLAIN : ink_of(sight, head)),
               own ? pointers[head->heading] : scene_label(sight->scene, head->snake));
}

static void draw_small(const struct sight *sight, const struct canvas *canvas, int x, int y,
                       const struct spot *upper, const struct spot *lower)
{
    const struct spot *chief = upper->kind >= lower->kind ? upper : lower;
    const struct spot *other = chief == upper ? lower : upper;
    bool painted = canvas->look->colours != COLOURS_NONE && canvas->look->glyphs != GLYPHS_ASCII;
    struct pen pen = PEN(ink_of(sight, chief));
    if (painted && is_block(other))
        pen.paper = (uint8_t)ink_of(sight, other);

    if (painted && chief->kind == SPOT_HEAD && is_own(sight, chief)) {
        pen.ink = INK_PLAIN; /* a pointer would not say which of the two rows it is on */
        canvas_put(canvas, x, y, pen, chief == upper ? L'▀' : L'▄');
    } else if (chief->kind == SPOT_HEAD) {
        draw_small_head(sight, canvas, x, y, chief);
    } else if (painted && is_block(chief)) {
        canvas_put(canvas, x, y, pen, chief == upper ? L'▀' : L'▄');
    } else if (painted && chief->kind == SPOT_FOOD && other->kind != SPOT_FOOD) {
        canvas_put(canvas, x, y, pen, is_block(other) ? (chief == upper ? L'▀' : L'▄') : L'•');
    } else {
        int halves = (upper->kind == chief->kind) | (lower->kind == chief->kind) << 1;
        canvas_put(canvas, x, y, pen, small_shape(canvas->look, chief->kind, halves));
    }
}

void cells_draw_small(const struct sight *sight, const struct canvas *canvas)
{
    static const struct spot border = {SPOT_WALL};
    for (int y = 0; y < sight->cells.height; y += 2) {
        for (int x = 0; x < sight->cells.width; x++) {
            draw_small(sight, canvas, x, y / 2, sight_spot(sight, x, y),
                       y + 1 < sight->cells.height ? sight_spot(sight, x, y + 1) : &border);
        }
    }
}

static void draw_route_cell(const struct sight *sight, const struct canvas *canvas,
                            const struct routes *routes, cell_t cell, bool chosen)
{
    const struct grid *grid = &sight->scene->mirror->world.grid;
    int x = grid_x(grid, cell) - sight->cells.x, y = grid_y(grid, cell) - sight->cells.y;
    if (x < 0 || x >= sight->cells.width || y < 0 || y >= sight->cells.height ||
        sight_spot(sight, x, y)->kind > SPOT_CLOSING)
        return;
    int hops = routes_hops(routes, cell);
    enum direction next = routes_next(routes, cell);
    if (hops == NO_ROUTE || next == NO_DIRECTION)
        return;
    struct pen pen = PEN(INK_HEAT + min_int((hops - 1) / HOPS_PER_HEAT, HEAT_INKS - 1));
    if (chosen)
        pen = PEN_BOLD(INK_GOOD);
    /* Two-digit numbers would run together, so every other one gives way to its arrow. */
    if (chosen || hops > 99 || (hops >= 9 && (x + y) % 2))
        put_pair(canvas, x, y, pen, ' ', arrows[next]);
    else
        put_pair(canvas, x, y, pen, hops > 9 ? '0' + hops / 10 : ' ', '0' + hops % 10);
}

void cells_draw_routes(const struct sight *sight, const struct canvas *canvas,
                       const struct routes *routes, cell_t from)
{
    const struct world *world = &sight->scene->mirror->world;
    for (int y = 0; y < sight->cells.height; y++) {
        for (int x = 0; x < sight->cells.width; x++) {
            cell_t cell = grid_cell(&world->grid, sight->cells.x + x, sight->cells.y + y);
            draw_route_cell(sight, canvas, routes, cell, false);
        }
    }
    for (cell_t cell = from; cell != NO_CELL && routes_next(routes, cell) != NO_DIRECTION;) {
        cell = world_step(world, cell, routes_next(routes, cell));
        draw_route_cell(sight, canvas, routes, cell, true);
    }
}
