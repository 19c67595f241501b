#include "server/seats/program.h"

#include "common/base/alloc.h"
#include "server/seats/child.h"
#include "server/seats/outside.h"

enum {
    /* How long in all a game waits for overdue answers. Without it, one hiccup would cost a bot
     * every turn that faster snakes can play meanwhile; with more, a hung bot would stall a run. */
    PATIENCE_MS = 1000,
    EXIT_GRACE_MS = 500, /* to read the last `end` and save its notes */
};

struct program {
    struct outside outside;
    char *command;
    struct child *child;   /* NULL once dead, until the next game */
    struct buffer message; /* scratch */
    struct buffer line;    /* output since the last newline */
    size_t output_bytes;   /* since the last move was sent */
    size_t stderr_bytes;

    bool is_up;         /* this process has answered before */
    bool is_mute;       /* it has let the start-up time pass, and gets no more until it answers */
    bool between_games; /* it has served a game, and not yet answered in another */
    bool wanted;        /* this turn's move would still be in time */
    bool owes;          /* a move is outstanding... */
    bool overdue;       /* ...for a turn that is over */
    uint64_t sent_ns;
    int patience_ms;
};

static void on_time_up(uv_timer_t *timer);
static void launch(struct program *program);

static struct program *program_of(struct seat *seat)
{
    return CONTAINER_OF(seat, struct program, outside.seat);
}

static void stop(struct program *program, int grace_ms)
{
    if (program->child)
        child_close(program->child, grace_ms);
    program->child = NULL;
    program->owes = program->overdue = false;
}

/* The process is of no more use in this game. */
static void fail(struct program *program, enum fault fault, const char *detail)
{
    outside_fault(&program->outside, fault, detail);
    stop(program, 0);
    program->outside.settled |= program->wanted;
    program->wanted = false;
}

static void send_request(struct program *program, enum request_type type)
{
    program->message.size = 0;
    outside_print(&program->outside, type, &program->message);
    buffer_append_text(&program->message, "\n");
    child_write(program->child, program->message.bytes, program->message.size);
}

static void send_move(struct program *program)
{
    int move_ms = program->outside.options.move_ms;
    bool starting = !program->is_up && !program->is_mute;
    program->owes = true;
    program->output_bytes = 0;
    program->sent_ns = uv_hrtime();
    outside_wait(&program->outside, starting ? STARTUP_MS + move_ms : move_ms, on_time_up);
    send_request(program, REQUEST_MOVE);
}

static void on_answer(struct program *program, enum direction move)
{
    if (program->is_up)
        outside_time_move(&program->outside, program->sent_ns);
    if (!program->overdue) {
        program->outside.move = move;
        program->outside.settled = true;
        program->wanted = false;
    }
    program->is_up = true;
    program->is_mute = program->between_games = program->owes = program->overdue = false;
}

static void on_line(struct program *program, const char *line, size_t size)
{
    struct reply reply = reply_parse(line, size);
    if (!reply.is_object) {
        outside_fault_quoting(&program->outside, FAULT_NOT_JSON, line, size);
    } else if (!program->owes) {
        outside_fault_quoting(&program->outside, FAULT_UNASKED, line, size);
    } else if (child_backlog(program->child) > 0) {
        fail(program, FAULT_NOT_READING, "");
    } else {
        if (reply.move == NO_DIRECTION)
            outside_fault_quoting(&program->outside, FAULT_NO_MOVE, line, size);
        on_answer(program, reply.move);
    }
}

static void split_lines(struct program *program, const char *bytes, size_t size)
{
    struct buffer *line = &program->line;
    for (const char *end = NULL; program->child && (end = memchr(bytes, '\n', size));) {
        size_t length = (size_t)(end - bytes);
        buffer_append(line, bytes, length);
        on_line(program, buffer_text(line), line->size);
        line->size = 0;
        bytes += length + 1;
        size -= length + 1;
    }
    buffer_append(line, bytes, size);
}

/* Sends the move that was held back, or else ends the wait if there is nothing to wait for. */
static void carry_on(struct program *program)
{
    if (!program->wanted)
        outside_finish(&program->outside);
    else if (!program->owes)
        send_move(program);
}

static void on_output(void *context, const char *bytes, size_t size)
{
    struct program *program = context;
    program->output_bytes += size;
    if (program->output_bytes > REPLY_BYTES_MAX || program->line.size > REPLY_BYTES_MAX)
        fail(program, FAULT_TOO_LONG, "");
    else
        split_lines(program, bytes, size);
    carry_on(program);
}

static void on_errors(void *context, const char *bytes, size_t size)
{
    struct program *program = context;
    const struct seat_options *options = &program->outside.options;
    size_t room = STDERR_BYTES_MAX - program->stderr_bytes;
    size_t kept = size < room ? size : room;
    program->stderr_bytes += kept;
    if (kept > 0 && options->on_stderr)
        options->on_stderr(options->context, bytes, kept);
}

/* A program may exit after `end`, which we learn only when the next game has been sent to it. */
static void on_program_exit(void *context, const char *how)
{
    struct program *program = context;
    if (!program->between_games) {
        fail(program, FAULT_EXITED, how);
    } else {
        stop(program, 0);
        if (program->outside.seat.match)
            launch(program);
        if (program->child)
            send_request(program, REQUEST_START);
    }
    carry_on(program);
}

static void launch(struct program *program)
{
    struct child_events events = {on_output, on_errors, on_program_exit, program};
    struct error error;
    program->is_up = program->between_games = false;
    program->line.size = program->output_bytes = 0;
    program->child = child_start(program->outside.options.loop, program->command, events, &error);
    if (!program->child)
        fail(program, FAULT_EXITED, error.text);
}

/* Our own loop may be the one that is late, so the pipe has the last word. */
static void on_time_up(uv_timer_t *timer)
{
    struct program *program = CONTAINER_OF(timer, struct program, outside.timer);
    uint64_t sent_ns = program->sent_ns;
    child_poll(program->child);
    if (!program->wanted || program->sent_ns != sent_ns)
        return;
    program->is_mute = !program->is_up;
    program->overdue = true;
    program->wanted = false;
    outside_finish(&program->outside);
}

static void program_start(struct seat *seat)
{
    struct program *program = program_of(seat);
    outside_start(&program->outside);
    program->patience_ms = PATIENCE_MS;
    if (!program->child)
        launch(program);
    if (program->child)
        send_request(program, REQUEST_START);
}

/* Waits for the overdue answer, so that this turn's move can follow it. */
static void be_patient(struct program *program)
{
    int move_ms = program->outside.options.move_ms;
    int wait_ms = min_int(move_ms, program->patience_ms);
    program->patience_ms -= wait_ms;
    if (move_ms == 0 || (wait_ms > 0 && !program->is_mute))
        outside_wait(&program->outside, wait_ms, on_time_up);
    else
        child_poll(program->child);
}

static void program_ask(struct seat *seat)
{
    struct program *program = program_of(seat);
    outside_ask(&program->outside);
    program->wanted = true;
    if (!program->child)
        fail(program, FAULT_EXITED, NULL);
    else if (program->owes)
        be_patient(program);
    else
        send_move(program);
}

/* The driver has moved on, and is not to be called back. */
static void stop_waiting(struct program *program)
{
    uv_timer_stop(&program->outside.timer);
    program->outside.seat.busy = program->wanted = false;
}

static enum direction program_take(struct seat *seat)
{
    struct program *program = program_of(seat);
    stop_waiting(program);
    if (program->owes && !program->overdue)
        child_poll(program->child);
    program->overdue = program->owes;
    return outside_take(&program->outside);
}

static void program_end(struct seat *seat)
{
    struct program *program = program_of(seat);
    stop_waiting(program);
    if (program->owes)
        child_poll(program->child);
    if (program->owes || (program->child && child_backlog(program->child) > 0))
        stop(program, 0);
    if (!program->child)
        return;
    send_request(program, REQUEST_END);
    program->between_games = true;
}

static void on_closed(uv_handle_t *timer)
{
    struct program *program = CONTAINER_OF(timer, struct program, outside.timer);
    outside_free(&program->outside);
    buffer_free(&program->message);
    buffer_free(&program->line);
    free(program->command);
    free(program);
}

static void program_close(struct seat *seat)
{
    struct program *program = program_of(seat);
    stop(program, program->between_games && !program->owes ? EXIT_GRACE_MS : 0);
    uv_close((uv_handle_t *)&program->outside.timer, on_closed);
}

struct seat *program_seat_open(const char *command, const struct seat_options *options)
{
    static const struct seat_type type = {program_start, program_ask, program_take, program_end,
                                          program_close};
    struct program *program = xcalloc(1, sizeof *program);
    outside_init(&program->outside, &type, DIALECT_PROGRAM, options);
    program->command = xstrdup(command);
    launch(program);
    return &program->outside.seat;
}
