/* Posts stand where the lattice's lines cross, and a fence joins two neighbouring posts. Every
 * fence is tried once, in random order and together with its mirror images. It stays if it makes
 * no dead end, and if the piece of wall that it joins stays short and encloses nothing. */
#include "common/maze/braid.h"

#include "common/base/alloc.h"
#include "common/maze/lattice.h"

enum {
    CORRIDOR_WIDTH = 2,
    PIECE_FENCES_MAX = 5,
    POSTS_PER_ROOM = 60,
    IMAGES_MAX = 4,
};

/* A post's low bits say in which directions fences leave it. */
enum {
    POST_FENCES = 0xf,
    POST_BORDER = 1 << 4,
    POST_IN_ROOM = 1 << 5, /* no fence may touch it */
};

struct plan {
    struct lattice_side across, down;
    int stride; /* posts in a row */
    int offsets[4];
    uint8_t *posts;
    int images; /* 2 for a half turn alone, 4 with both mirrors as well */
};

/* From the post in this column and row, RIGHT or DOWN. */
struct fence {
    int16_t column, row;
    uint8_t direction;
};

static int post_at(const struct plan *plan, int column, int row)
{
    return row * plan->stride + column;
}

/* Image 0 is the fence itself, 1 its half turn, and 2 and 3 its reflections. */
static struct fence fence_image(const struct plan *plan, struct fence fence, int image)
{
    if (image == 1 || image == 2)
        fence.column = plan->across.spans - fence.column - (fence.direction == RIGHT);
    if (image == 1 || image == 3)
        fence.row = plan->down.spans - fence.row - (fence.direction == DOWN);
    return fence;
}

static void link_posts(struct plan *plan, int post, enum direction direction, bool linked)
{
    uint8_t *near = &plan->posts[post];
    uint8_t *far = near + plan->offsets[direction];
    int outward = 1 << direction;
    int back = 1 << direction_opposite(direction);
    *near = linked ? *near | outward : *near & ~outward;
    *far = linked ? *far | back : *far & ~back;
}

static void set_fence(struct plan *plan, struct fence fence, bool standing)
{
    for (int i = 0; i < plan->images; i++) {
        struct fence image = fence_image(plan, fence, i);
        link_posts(plan, post_at(plan, image.column, image.row), image.direction, standing);
    }
}

/* Whether three sides are fenced of the square whose top left corner is this post. */
static bool is_dead_end(const struct plan *plan, int post)
{
    int top_left = plan->posts[post];
    int bottom_right = plan->posts[post + plan->stride + 1];
    int sides = (top_left >> RIGHT & 1) + (top_left >> DOWN & 1) + (bottom_right >> UP & 1) +
                (bottom_right >> LEFT & 1);
    return sides > 2;
}

/* Walks the piece of wall from a post off the border. A ring makes the walk too long. */
static bool is_short_open_piece(const struct plan *plan, int first)
{
    int posts[PIECE_FENCES_MAX + 1] = {first};
    int ways_on[PIECE_FENCES_MAX + 1] = {plan->posts[first] & POST_FENCES};
    int count = 1;
    int border_posts = 0;
    for (int i = 0; i < count; i++) {
        for (int ways = ways_on[i]; ways; ways &= ways - 1) {
            if (count > PIECE_FENCES_MAX)
                return false;
            enum direction direction = (enum direction)__builtin_ctz(ways);
            posts[count] = posts[i] + plan->offsets[direction];
            int next = plan->posts[posts[count]];
            int onward = next & POST_FENCES & ~(1 << direction_opposite(direction));
            ways_on[count++] = next & POST_BORDER ? 0 : onward;
            border_posts += (next & POST_BORDER) != 0;
        }
    }
    return border_posts <= 1;
}

static void try_fence(struct plan *plan, struct fence fence)
{
    int near = post_at(plan, fence.column, fence.row);
    int far = near + plan->offsets[fence.direction];
    if ((plan->posts[near] & plan->posts[far] & POST_BORDER) ||
        ((plan->posts[near] | plan->posts[far]) & POST_IN_ROOM))
        return;
    set_fence(plan, fence, true);
    int other_side = near + plan->offsets[fence.direction == RIGHT ? UP : LEFT];
    if (is_dead_end(plan, near) || is_dead_end(plan, other_side) ||
        !is_short_open_piece(plan, plan->posts[near] & POST_BORDER ? far : near))
        set_fence(plan, fence, false);
}

/* The top half holds an image of every fence; with mirrors, so does its left half. */
static void try_all_fences(struct plan *plan, struct rng *rng)
{
    int rows = plan->down.spans / 2 + 1;
    int columns = plan->images == IMAGES_MAX ? plan->across.spans / 2 + 1 : plan->across.spans;
    int count = 2 * rows * columns;
    struct fence *fences = xcalloc(count, sizeof *fences);
    for (int i = 0; i < count; i++) {
        int place = rng_below(rng, i + 1);
        fences[i] = fences[place];
        fences[place] = (struct fence){i / 2 % columns, i / 2 / columns, i % 2 ? RIGHT : DOWN};
    }
    for (int i = 0; i < count; i++)
        try_fence(plan, fences[i]);
    free(fences);
}

static void fence_border(struct plan *plan)
{
    for (int row = 0; row <= plan->down.spans; row++) {
        for (int column = 0; column <= plan->across.spans; column++) {
            int post = post_at(plan, column, row);
            bool top_or_bottom = row == 0 || row == plan->down.spans;
            bool left_or_right = column == 0 || column == plan->across.spans;
            if (top_or_bottom || left_or_right)
                plan->posts[post] |= POST_BORDER;
            if (top_or_bottom && column > 0)
                link_posts(plan, post, LEFT, true);
            if (left_or_right && row > 0)
                link_posts(plan, post, UP, true);
        }
    }
}

static void keep_clear(struct plan *plan, int column, int row)
{
    for (int i = 0; i < plan->images; i++) {
        struct fence image = fence_image(plan, (struct fence){column, row, NO_DIRECTION}, i);
        plan->posts[post_at(plan, image.column, image.row)] |= POST_IN_ROOM;
    }
}

/* A plaza in the middle, if there is space for walls round it, and smaller rooms elsewhere. */
static void reserve_rooms(struct plan *plan, struct rng *rng)
{
    int columns = plan->across.spans - 1;
    int rows = plan->down.spans - 1;
    if (columns >= 4 && rows >= 4) {
        keep_clear(plan, (columns + 1) / 2, (rows + 1) / 2);
        keep_clear(plan, columns / 2 + 1, (rows + 1) / 2);
    }
    for (int i = 0; i < columns * rows / POSTS_PER_ROOM * 2 / plan->images; i++) {
        int column = 1 + rng_below(rng, columns);
        keep_clear(plan, column, 1 + rng_below(rng, rows));
    }
}

static void draw_fences(const struct plan *plan, struct grid *grid)
{
    for (int row = 0; row < plan->down.spans; row++) {
        int top = lattice_line(plan->down, row);
        int bottom = lattice_line(plan->down, row + 1);
        for (int column = 0, left = -1; column < plan->across.spans; column++) {
            int right = lattice_line(plan->across, column + 1);
            int post = plan->posts[post_at(plan, column, row)];
            if (post & 1 << RIGHT)
                lattice_draw(grid, grid_cell(grid, left, top), grid_cell(grid, right, top), 1);
            if (post & 1 << DOWN)
                lattice_draw(grid, grid_cell(grid, left, top), grid_cell(grid, left, bottom), 1);
            left = right;
        }
    }
}

void braid_build(struct grid *grid, struct rng *rng)
{
    struct plan plan = {
        .across = lattice_side(grid->width, CORRIDOR_WIDTH),
        .down = lattice_side(grid->height, CORRIDOR_WIDTH),
        .images = rng_below(rng, 2) ? 2 : IMAGES_MAX,
    };
    plan.stride = plan.across.spans + 1;
    plan.offsets[UP] = -plan.stride;
    plan.offsets[LEFT] = -1;
    plan.offsets[RIGHT] = 1;
    plan.offsets[DOWN] = plan.stride;
    plan.posts = xcalloc(plan.stride, plan.down.spans + 1);
    fence_border(&plan);
    reserve_rooms(&plan, rng);
    try_all_fences(&plan, rng);
    draw_fences(&plan, grid);
    free(plan.posts);
}
