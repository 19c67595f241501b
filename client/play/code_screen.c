#include "client/play/code_screen.h"

#include <stdio.h>
#include <string.h>

#include "client/terminal/dialog.h"
#include "client/terminal/field.h"
#include "common/base/text.h"

struct code_screen {
    struct screen screen;
    char question[CANVAS_TEXT_SIZE];
    struct field field;
    bool answered;
};

static const struct hint hints[] = {{"Enter", "join"}, {"Esc", "cancel"}, {0}};

static void draw(struct screen *screen, const struct canvas *canvas)
{
    struct code_screen *code = CONTAINER_OF(screen, struct code_screen, screen);
    struct canvas spare =
        dialog_draw(canvas, (struct dialog){"Join code", code->question, 2, hints});
    int x = canvas_text(&spare, 0, 1, PEN_BOLD(INK_ACCENT), "› ");
    field_draw(&code->field, &spare, x, 1, spare.width - x);
}

static void take_key(struct screen *screen, int key)
{
    struct code_screen *code = CONTAINER_OF(screen, struct code_screen, screen);
    code->answered = key == KEY_RETURN && *code->field.text;
    if (code->answered || key == KEY_ESCAPE)
        terminal_leave(screen->terminal);
    else
        field_key(&code->field, key);
}

static const struct hint *help(struct screen *screen)
{
    (void)screen;
    return hints;
}

/* People paste the whole line that the host printed. */
static const char *code_within(const char *text)
{
    const char *option = strstr(text, "--code");
    return option && option[strlen("--code")] ? option + strlen("--code ") : text;
}

bool code_screen_run(struct terminal *terminal, const char *server, char code[JOIN_CODE_SIZE])
{
    static const struct screen_type type = {30, 9, draw, take_key, .help = help};
    struct code_screen screen = {.screen = {&type, .typing = true}};
    snprintf(screen.question, sizeof screen.question,
             *code ? "Wrong join code for %s. Try again:" : "%s needs a join code:", server);
    field_set(&screen.field, code);
    if (!terminal_run(terminal, &screen.screen) || !screen.answered)
        return false;
    text_clean(code, JOIN_CODE_SIZE, code_within(screen.field.text), JOIN_CODE_SIZE);
    return true;
}
