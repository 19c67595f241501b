/* The explorer's state, and what the user can do to it. explorer.c binds these to keys. */
#pragma once

#include "client/explorer/picture.h"
#include "client/terminal/field.h"
#include "client/terminal/terminal.h"
#include "common/base/rng.h"

#define DEFAULT_FILE_NAME "maze.txt"

enum {
    HELP_HINTS_MAX = 24
};

enum brush {
    BRUSH_UP,
    BRUSH_DRAWS,
    BRUSH_ERASES
};

struct explorer;
typedef void explorer_action(struct explorer *explorer);

struct explorer {
    struct screen screen;
    struct study study;
    struct picture picture;
    struct study_request request; /* for the next maze */
    struct rng rng;
    bool animating;
    int passes_per_frame;
    enum brush brush;
    bool unsaved;               /* walls have been drawn or erased */
    struct buffer message;      /* in place of the verdict, until the next key */
    explorer_action *if_agreed; /* the message is a question, and this is what `y` does */
    struct field file_name;
    struct hint help[HELP_HINTS_MAX];
};

bool act_open_first(struct explorer *explorer, struct error *error);
explorer_action act_new_maze, act_next_map, act_leave;

explorer_action act_find_path, act_step_pass, act_toggle_arrows;
explorer_action act_animate_passes, act_animate_faster, act_animate_slower;

/* Makes the passes that are due, for an animation or just to count them, and sets the alarm. */
explorer_action act_continue_passes;

void act_walk(struct explorer *explorer, enum direction direction, int cells);
void act_go_to(struct explorer *explorer, cell_t cell);
explorer_action act_toggle_wall, act_toggle_brush, act_move_entrance, act_move_exit;

explorer_action act_ask_file_name;
void act_type_file_name(struct explorer *explorer, int key);
void act_ask(struct explorer *explorer, const char *question, explorer_action *if_agreed);
