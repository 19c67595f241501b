#include "tools/battlesnake/rehearsal.h"

#include "server/seats/child.h"
#include "server/seats/reply.h"
#include "server/seats/request.h"
#include "server/seats/spec.h"

enum {
    INPUT_OPEN_MS = 2000, /* before it is closed on a program that has said nothing */
    LINGER_MS = 200,      /* for more answers after the first */
};

struct stage {
    struct rehearsal *rehearsal;
    uv_loop_t *loop;
    uint64_t launched_ns;
    bool input_closed, over;
};

static void on_line(struct stage *stage, struct buffer *line)
{
    struct rehearsal *rehearsal = stage->rehearsal;
    if (!reply_parse(line->bytes, line->size).is_object) {
        if (!*rehearsal->not_json.text)
            error_set(&rehearsal->not_json, true, "%.80s", buffer_text(line));
    } else if (rehearsal->answers++ == 0) {
        rehearsal->only_at_end = stage->input_closed;
        rehearsal->first_answer_ms = (int)((uv_hrtime() - stage->launched_ns) / NS_PER_MS);
    }
    line->size = 0;
}

static void on_output(void *context, const char *bytes, size_t size)
{
    struct stage *stage = context;
    struct buffer *line = &stage->rehearsal->unended;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '\n')
            on_line(stage, line);
        else
            buffer_append(line, bytes + i, 1);
    }
    stage->rehearsal->output_bytes += size;
    stage->over |= stage->rehearsal->output_bytes > REPLY_BYTES_MAX;
    uv_stop(stage->loop);
}

static void on_early_exit(void *context, const char *how)
{
    struct stage *stage = context;
    if (!stage->input_closed)
        error_set(&stage->rehearsal->exit, true, "%s", how);
    stage->over = true;
    uv_stop(stage->loop);
}

static void send_game(struct child *child, struct match *match, int move_ms)
{
    struct request_board board = {.dialect = DIALECT_PROGRAM};
    struct buffer game = {0};
    struct buffer text = {0};
    request_print_game(&game, match, DIALECT_PROGRAM, move_ms);
    request_print_board(&board, match);
    for (int type = 0; type < REQUEST_TYPE_COUNT; type++) {
        request_print(&text, type, &game, &board, match, 0);
        buffer_append_text(&text, "\n");
    }
    child_write(child, text.bytes, text.size);
    request_board_free(&board);
    buffer_free(&game);
    buffer_free(&text);
}

static void await_answers(struct stage *stage, struct waiter *waiter, int answers, int limit_ms)
{
    uint64_t deadline_ns = deadline_in(limit_ms);
    while (!stage->over && stage->rehearsal->answers < answers && waiter_run(waiter, deadline_ns))
        continue;
}

void rehearse(struct rehearsal *rehearsal, const char *command, struct match *match,
              struct waiter *waiter, int move_ms)
{
    *rehearsal = (struct rehearsal){0};
    struct stage stage = {rehearsal, &waiter->loop, uv_hrtime()};
    struct child_events events = {on_output, NULL, on_early_exit, &stage};
    struct child *child = child_start(&waiter->loop, command, events, &rehearsal->exit);
    if (!child)
        return;
    send_game(child, match, move_ms);
    await_answers(&stage, waiter, 1, INPUT_OPEN_MS);
    if (rehearsal->answers > 0) {
        await_answers(&stage, waiter, 2, LINGER_MS);
    } else {
        stage.input_closed = true;
        child_end_input(child);
        await_answers(&stage, waiter, 1, STARTUP_MS + move_ms - INPUT_OPEN_MS);
    }
    child_close(child, 0);
}
