#include "client/explorer/explorer.h"

#include "client/explorer/actions.h"

enum {
    STRIDE_CELLS = 10,
    KEYS_PER_BINDING = 3
};

static const struct binding {
    int keys[KEYS_PER_BINDING];
    explorer_action *action;
    struct hint hint; /* zeroed if the one before covers it */
    bool discards;    /* the maze, so it asks first if that has unsaved walls */
} bindings[] = {
    {{'n'}, act_new_maze, {"n", "new maze"}, true},
    {{'g'}, act_next_map, {"g", "next generator or built-in map"}, true},
    {{'f', KEY_RETURN}, act_find_path, {"f Enter", "find the path"}},
    {{'.'}, act_step_pass, {".", "step one pass"}},
    {{'p'}, act_animate_passes, {"p", "animate the passes, or pause"}},
    {{'+', '='}, act_animate_faster, {"+ -", "animate faster or slower"}},
    {{'-'}, act_animate_slower},
    {{'t', KEY_TAB}, act_toggle_arrows, {"t Tab", "arrows or hop counts"}},
    {{'e'}, act_move_entrance, {"e x", "put the entrance or exit here"}},
    {{'x'}, act_move_exit},
    {{' '}, act_toggle_wall, {"Space", "draw or erase a wall"}},
    {{'b'}, act_toggle_brush, {"b", "brush: do so while moving"}},
    {{'m'}, act_ask_file_name, {"m", "save as a map"}},
    {{'q', KEY_ESCAPE}, act_leave, {"q Esc", "leave"}, true},
};

static const struct binding *binding_for(int key)
{
    for (int row = 0; row < COUNT_OF(bindings); row++) {
        for (int i = 0; i < KEYS_PER_BINDING && bindings[row].keys[i]; i++) {
            if (bindings[row].keys[i] == key)
                return &bindings[row];
        }
    }
    return NULL;
}

static void walk_by_key(struct explorer *explorer, int key)
{
    static const char *const letters[] = {"wkWK", "ahAH", "dlDL", "sjSJ"};
    FOR_EACH_DIRECTION (direction) {
        bool lettered = key > 0 && key <= 'z' && strchr(letters[direction], key);
        if (lettered || key == KEY_ARROW_UP + (int)direction) {
            act_walk(explorer, direction, key <= 'Z' ? STRIDE_CELLS : 1);
        }
    }
    if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        act_walk(explorer, key == KEY_PAGE_UP ? UP : DOWN, explorer->picture.rows);
    else if (key == KEY_LINE_START)
        act_go_to(explorer, study_entrance(&explorer->study));
    else if (key == KEY_LINE_END)
        act_go_to(explorer, explorer->study.maze.exit);
}

static void on_key(struct screen *screen, int key)
{
    struct explorer *explorer = CONTAINER_OF(screen, struct explorer, screen);
    explorer_action *if_agreed = explorer->if_agreed;
    const struct binding *binding = binding_for(key);
    explorer->if_agreed = NULL;
    explorer->message.size = 0;
    if (screen->typing) {
        act_type_file_name(explorer, key);
    } else if (if_agreed) {
        if (key == 'y' || key == 'Y')
            if_agreed(explorer);
    } else if (!binding) {
        walk_by_key(explorer, key);
    } else if (binding->discards && explorer->unsaved) {
        act_ask(explorer, "Lose the unsaved walls?", binding->action);
    } else {
        binding->action(explorer);
    }
}

static void on_alarm(struct screen *screen)
{
    act_continue_passes(CONTAINER_OF(screen, struct explorer, screen));
}

static const struct hint *list_keys(struct screen *screen)
{
    static const struct hint moves[] = {
        {"Arrows wasd hjkl", "move the cursor; capitals go ten cells"},
        {"PgUp PgDn", "move a screen"},
        {"Home End", "go to the entrance or exit"},
    };
    struct explorer *explorer = CONTAINER_OF(screen, struct explorer, screen);
    memcpy(explorer->help, moves, sizeof moves);
    for (int row = 0, count = COUNT_OF(moves); row < COUNT_OF(bindings); row++) {
        if (bindings[row].hint.keys)
            explorer->help[count++] = bindings[row].hint;
    }
    return explorer->help;
}

static void draw_title(const struct explorer *explorer, const struct canvas *canvas)
{
    static const char *const brushes[] = {"cursor", "drawing at", "erasing at"};
    int left = canvas_right(canvas, canvas->width - 1, 0,
                            PEN(explorer->brush == BRUSH_UP ? INK_MUTED : INK_WARNING), "%s %d,%d",
                            brushes[explorer->brush], explorer->picture.cursor_x,
                            explorer->picture.cursor_y);
    struct buffer title = {0};
    study_title(&explorer->study, &title);
    canvas_fit(canvas, 1, 0, left - 2, PEN_BOLD(INK_PLAIN), buffer_text(&title));
    buffer_free(&title);
}

static void draw_verdict(const struct study *study, const struct canvas *canvas, int y)
{
    struct buffer verdict = {0};
    bool complete = !study->sweeping || study->sweep.finished;
    if (complete || study->sweep.passes > 0)
        study_verdict(study, &verdict);
    else
        buffer_append_text(&verdict, "Press f to find the path, or p to watch the passes.");
    enum ink ink = !complete ? INK_PLAIN : study->on_path[study->maze.exit] ? INK_GOOD : INK_DANGER;
    canvas_fit(canvas, 1, y, canvas->width - 2, PEN(ink), buffer_text(&verdict));
    buffer_free(&verdict);
}

static void draw(struct screen *screen, const struct canvas *canvas)
{
    static const struct hint hints[] = {{"?", "keys"},     {"q", "leave"},  {"n", "new"},
                                        {"f", "find"},     {"p", "passes"}, {"t", "arrows"},
                                        {"Space", "wall"}, {"m", "save"},   {0}};
    static const struct hint typing_hints[] = {{"Enter", "save"}, {"Esc", "cancel"}, {0}};
    struct explorer *explorer = CONTAINER_OF(screen, struct explorer, screen);
    int y = canvas->height - 2;
    struct canvas board = canvas_part(canvas, (struct rect){0, 1, canvas->width, y - 1});
    picture_draw(&explorer->picture, &explorer->study, &board);
    draw_title(explorer, canvas);
    if (explorer->message.size > 0) {
        struct canvas rows = canvas_part(canvas, (struct rect){1, y, canvas->width - 2, 2});
        if (canvas_wrap(&rows, 0, PEN(INK_WARNING), buffer_text(&explorer->message)) > 1)
            return;
    } else if (screen->typing) {
        int x = canvas_text(canvas, 1, y, PEN(INK_ACCENT), "Save as [" DEFAULT_FILE_NAME "]: ");
        field_draw(&explorer->file_name, canvas, x, y, canvas->width - x - 1);
    } else {
        draw_verdict(&explorer->study, canvas, y);
    }
    canvas_hints(canvas, 1, y + 1, screen->typing ? typing_hints : hints);
}

static const struct screen_type explorer_screen = {
    .width_min = 40,
    .height_min = 10,
    .draw = draw,
    .key = on_key,
    .alarm = on_alarm,
    .help = list_keys,
};

bool explorer_run(struct terminal *terminal, const struct study_request *request,
                  struct error *error)
{
    struct explorer explorer = {
        .screen = {&explorer_screen},
        .request = *request,
        .rng = rng_seeded(request->seeded ? request->seed : uv_hrtime(), 0),
        .animating = request->sweep,
        .passes_per_frame = 1,
    };
    if (!act_open_first(&explorer, error))
        return false;
    if (request->sweep)
        study_clear(&explorer.study);
    terminal_run(terminal, &explorer.screen);
    study_close(&explorer.study);
    buffer_free(&explorer.message);
    return true;
}
