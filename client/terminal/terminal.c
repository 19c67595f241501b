#include "client/terminal/terminal.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "client/terminal/display.h"
#include "client/terminal/overlay.h"
#include "common/base/alloc.h"

enum {
    INPUT_BYTES_MAX = 4096,
    SUSPEND_DELAY_MS = 5,
    REPORT_PATIENCE_MS = 300,
};

static const int watched_signals[] = {SIGTSTP, SIGWINCH, SIGINT, SIGQUIT, SIGTERM, SIGHUP};

struct terminal {
    uv_loop_t loop;
    uv_tty_t input;
    uv_signal_t signals[COUNT_OF(watched_signals)];
    uv_timer_t alarm;
    uv_timer_t silence; /* ends an unfinished key sequence */
    uv_timer_t suspender;
    uv_idle_t painter;

    struct display *display;
    struct screen *screen; /* NULL between screens */
    struct key_decoder decoder;
    struct key_roles roles;
    bool shows_help;
    bool may_suspend;
    pid_t suspended; /* this process, or 0 for its whole group */
    bool ending;
    int fatal_signal;
    int64_t report_due_ms; /* while the answer about the background is awaited, else 0 */
    char bytes[INPUT_BYTES_MAX];
};

static void hide_screen(struct terminal *terminal)
{
    if (terminal->screen && terminal->screen->type->hidden)
        terminal->screen->type->hidden(terminal->screen);
}

static void paint(uv_idle_t *painter)
{
    struct terminal *terminal = CONTAINER_OF(painter, struct terminal, painter);
    struct screen *screen = terminal->screen;
    uv_idle_stop(painter);
    if (!screen)
        return;

    const struct screen_type *type = screen->type;
    struct canvas canvas = display_begin(terminal->display);
    if (canvas.width < type->width_min || canvas.height < type->height_min) {
        overlay_too_small(&canvas, type->width_min, type->height_min);
        hide_screen(terminal);
    } else {
        type->draw(screen, &canvas);
        if (terminal->shows_help)
            overlay_help(&canvas, type->help(screen));
    }
    display_show(terminal->display);
}

void terminal_redraw(struct terminal *terminal)
{
    if (terminal->screen)
        uv_idle_start(&terminal->painter, paint);
}

static void end_program(struct terminal *terminal, int fatal_signal)
{
    terminal->ending = true;
    terminal->fatal_signal = fatal_signal;
    terminal_leave(terminal);
}

static void on_signal(uv_signal_t *handle, int number);

/* Returns after `fg`. */
static void stop_process(uv_timer_t *timer)
{
    struct terminal *terminal = CONTAINER_OF(timer, struct terminal, suspender);
    display_suspend(terminal->display);
    uv_signal_stop(&terminal->signals[0]);
    kill(terminal->suspended, SIGTSTP);
    uv_signal_start(&terminal->signals[0], on_signal, SIGTSTP);
    display_resume(terminal->display);
    uv_update_time(&terminal->loop);
    terminal_redraw(terminal);
}

/* The loop turns a little longer first, so that a game can hear that it is to pause. */
static void suspend(struct terminal *terminal, pid_t whom)
{
    if (!terminal->may_suspend)
        return;
    terminal->suspended = whom;
    hide_screen(terminal);
    uv_timer_start(&terminal->suspender, stop_process, SUSPEND_DELAY_MS, 0);
}

static void on_signal(uv_signal_t *handle, int number)
{
    struct terminal *terminal = handle->data;
    if (number == SIGWINCH)
        display_resize(terminal->display);
    else if (number == SIGTSTP)
        suspend(terminal, getpid());
    else
        end_program(terminal, number == SIGTERM || number == SIGHUP ? number : 0);
    terminal_redraw(terminal);
}

void terminal_show_help(struct terminal *terminal)
{
    terminal->shows_help = true;
    hide_screen(terminal);
    terminal_redraw(terminal);
}

static void pass_key(struct terminal *terminal, struct screen *screen, int key)
{
    if (terminal->shows_help) {
        terminal->shows_help = false;
    } else if (key == '?' && !screen->typing) {
        terminal_show_help(terminal);
    } else {
        screen->type->key(screen, key);
    }
}

static void take_key(struct terminal *terminal, int key, bool pasted)
{
    struct screen *screen = terminal->screen;
    if (key == KEY_REPORT_DARK || key == KEY_REPORT_LIGHT) {
        display_note_background(terminal->display, key == KEY_REPORT_LIGHT);
        terminal->report_due_ms = 0;
    } else if (key == KEY_NONE || !screen) {
        return;
    } else if (pasted) {
        if (key == KEY_RETURN || key == KEY_TAB)
            key = ' ';
        if (screen->typing && key_is_printable(key))
            screen->type->key(screen, key);
    } else if (key == KEY_CONTROL('C') || key == KEY_CONTROL('\\')) {
        end_program(terminal, 0);
    } else if (key == KEY_CONTROL('Z')) {
        suspend(terminal, 0);
    } else if (key == KEY_CONTROL('L')) {
        display_resize(terminal->display);
    } else {
        pass_key(terminal, screen, key);
    }
    terminal_redraw(terminal);
}

static void on_silence(uv_timer_t *timer);

static void await_silence(struct terminal *terminal)
{
    int patience_ms = key_decoder_patience_ms(&terminal->decoder);
    if (patience_ms > 0)
        uv_timer_start(&terminal->silence, on_silence, (uint64_t)patience_ms, 0);
    else
        uv_timer_stop(&terminal->silence);
}

static void on_silence(uv_timer_t *timer)
{
    struct terminal *terminal = CONTAINER_OF(timer, struct terminal, silence);
    take_key(terminal, key_decode_silence(&terminal->decoder), false);
    await_silence(terminal);
}

static void lend_bytes(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)wanted;
    struct terminal *terminal = CONTAINER_OF(handle, struct terminal, input);
    *buffer = uv_buf_init(terminal->bytes, sizeof terminal->bytes);
}

static void on_input(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer)
{
    struct terminal *terminal = CONTAINER_OF(stream, struct terminal, input);
    if (size < 0) {
        uv_read_stop(stream);
        end_program(terminal, SIGHUP);
        return;
    }
    bool burst = key_burst_is_paste(terminal->decoder, buffer->base, (size_t)size, terminal->roles);
    for (ssize_t at = 0; at < size; at++) {
        int key = key_decode(&terminal->decoder, (uint8_t)buffer->base[at]);
        bool typing = terminal->screen && terminal->screen->typing;
        take_key(terminal, key,
                 terminal->decoder.pasting || (burst && !typing && key != KEY_CONTROL('C')));
    }
    await_silence(terminal);
}

static void close_loop(struct terminal *terminal)
{
    for (int index = 0; index < COUNT_OF(watched_signals); index++)
        uv_close((uv_handle_t *)&terminal->signals[index], NULL);
    uv_close((uv_handle_t *)&terminal->alarm, NULL);
    uv_close((uv_handle_t *)&terminal->silence, NULL);
    uv_close((uv_handle_t *)&terminal->suspender, NULL);
    uv_close((uv_handle_t *)&terminal->painter, NULL);
    uv_run(&terminal->loop, UV_RUN_DEFAULT);
    uv_loop_close(&terminal->loop);
}

static bool open_loop(struct terminal *terminal, struct error *error)
{
    int status = uv_loop_init(&terminal->loop);
    if (status < 0)
        return error_failure(error, "cannot start an event loop: %s", uv_strerror(status));
    uv_timer_init(&terminal->loop, &terminal->alarm);
    uv_timer_init(&terminal->loop, &terminal->silence);
    uv_timer_init(&terminal->loop, &terminal->suspender);
    uv_idle_init(&terminal->loop, &terminal->painter);
    for (int index = 0; index < COUNT_OF(watched_signals); index++) {
        uv_signal_init(&terminal->loop, &terminal->signals[index]);
        terminal->signals[index].data = terminal;
        uv_signal_start(&terminal->signals[index], on_signal, watched_signals[index]);
    }
    return true;
}

/* libuv reopens the terminal by name, so standard output is not made non-blocking with it. */
static bool open_input(struct terminal *terminal, struct error *error)
{
    int status = uv_tty_init(&terminal->loop, &terminal->input, STDIN_FILENO, 1);
    if (status < 0)
        return error_failure(error, "cannot read the terminal: %s", uv_strerror(status));
    uv_read_start((uv_stream_t *)&terminal->input, lend_bytes, on_input);
    if (display_ask_background(terminal->display))
        terminal->report_due_ms = terminal_now_ms(terminal) + REPORT_PATIENCE_MS;
    return true;
}

static enum key_role usual_role(const void *context, int key)
{
    (void)context;
    return key == 'q' ? KEY_ROLE_QUITS : KEY_ROLE_OTHER;
}

struct terminal *terminal_open(struct look_choice choice, struct error *error)
{
    struct terminal *terminal = xcalloc(1, sizeof *terminal);
    terminal->roles.of = usual_role;
    terminal->may_suspend = true;
    /* The loop comes first: ncurses leaves alone the signals that already have a handler. */
    if (open_loop(terminal, error)) {
        terminal->display = display_open(choice, error);
        if (terminal->display && open_input(terminal, error))
            return terminal;
        if (terminal->display)
            display_close(terminal->display);
        close_loop(terminal);
    }
    free(terminal);
    return NULL;
}

static void stop_awaiting_report(uv_timer_t *timer)
{
    CONTAINER_OF(timer, struct terminal, alarm)->report_due_ms = 0;
    uv_stop(timer->loop);
}

/* After a very short run the answer is still on its way, and would land at the shell's prompt. */
static void await_report(struct terminal *terminal)
{
    int64_t left_ms = terminal->report_due_ms - terminal_now_ms(terminal);
    if (left_ms <= 0)
        return;
    uv_timer_start(&terminal->alarm, stop_awaiting_report, (uint64_t)left_ms, 0);
    while (terminal->report_due_ms && !terminal->fatal_signal)
        uv_run(&terminal->loop, UV_RUN_ONCE);
}

void terminal_close(struct terminal *terminal)
{
    await_report(terminal);
    int fatal_signal = terminal->fatal_signal;
    display_close(terminal->display);
    uv_close((uv_handle_t *)&terminal->input, NULL);
    close_loop(terminal);
    free(terminal);
    if (fatal_signal)
        raise(fatal_signal);
}

uv_loop_t *terminal_loop(struct terminal *terminal)
{
    return &terminal->loop;
}

void terminal_set_look(struct terminal *terminal, struct look_choice choice)
{
    display_choose_look(terminal->display, choice);
    terminal_redraw(terminal);
}

void terminal_set_key_roles(struct terminal *terminal, struct key_roles roles)
{
    terminal->roles = roles;
}

void terminal_forbid_suspend(struct terminal *terminal)
{
    terminal->may_suspend = false;
}

static void on_alarm(uv_timer_t *timer)
{
    struct terminal *terminal = CONTAINER_OF(timer, struct terminal, alarm);
    if (terminal->screen->type->alarm)
        terminal->screen->type->alarm(terminal->screen);
    terminal_redraw(terminal);
}

void terminal_alarm(struct terminal *terminal, int delay_ms)
{
    /* A timer that is set to zero from its own callback would keep the loop from polling. */
    if (delay_ms < 0 || !terminal->screen)
        uv_timer_stop(&terminal->alarm);
    else
        uv_timer_start(&terminal->alarm, on_alarm, (uint64_t)max_int(delay_ms, 1), 0);
}

bool terminal_run(struct terminal *terminal, struct screen *screen)
{
    if (terminal->ending)
        return false;
    screen->terminal = terminal;
    terminal->screen = screen;
    terminal->shows_help = false;
    uv_timer_start(&terminal->alarm, on_alarm, 0, 0);
    while (terminal->screen)
        uv_run(&terminal->loop, UV_RUN_DEFAULT);
    return !terminal->ending;
}

void terminal_leave(struct terminal *terminal)
{
    if (terminal->screen)
        uv_stop(&terminal->loop);
    terminal->screen = NULL;
    uv_timer_stop(&terminal->alarm);
}

int64_t terminal_now_ms(struct terminal *terminal)
{
    uv_update_time(&terminal->loop);
    return (int64_t)uv_now(&terminal->loop);
}
