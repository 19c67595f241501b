#include "tests/support/pty.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>
#include <utf8proc.h>
#include <uv.h>
#include <vterm.h>

#include "tests/support/check.h"
#include "tests/support/job.h"

enum {
    PTYS_MAX = 64,
    WAIT_MS = 60000, /* long enough for a round, under sanitizers on a busy machine */
    RECHECK_MS = 20,
    READ_BYTES = 65536,
    DEFAULT_COLUMNS = 80,
    DEFAULT_ROWS = 24,
};

const char *const pty_types[PTY_TYPE_COUNT] = {"xterm-256color", "tmux-256color", "linux", "vt100"};

struct pty {
    struct job job;
    VTerm *vterm;
    VTermScreen *screen;
    int columns, rows;
    bool cursor_visible, alternate_screen;
    struct buffer output;
    size_t shown_size;  /* how much of the output libvterm has had */
    int64_t written_ms; /* when the output last grew */
    struct buffer keys; /* the bytes that libvterm made of a key */
    struct buffer text;
};

/* A program whose terminal went unread would block, so every wait reads them all. */
static struct pty *open_ptys[PTYS_MAX];
static int open_count;

static int64_t now_ms(void)
{
    return (int64_t)(uv_hrtime() / 1000000);
}

static int on_property(VTermProp property, VTermValue *value, void *context)
{
    struct pty *pty = context;
    if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_visible = value->boolean;
    if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    return 1;
}

static void on_keys(const char *bytes, size_t size, void *context)
{
    buffer_append(&((struct pty *)context)->keys, bytes, size);
}

static void open_screen(struct pty *pty)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    pty->vterm = vterm_new(pty->rows, pty->columns);
    vterm_set_utf8(pty->vterm, 1);
    vterm_output_set_callback(pty->vterm, on_keys, pty);
    pty->screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_set_callbacks(pty->screen, &callbacks, pty);
    vterm_screen_enable_altscreen(pty->screen, 1);
    vterm_screen_reset(pty->screen, 1);
}

static void write_preamble(struct buffer *script, struct pty_options options)
{
    char *folder = check_scratch_path("");
    buffer_printf(script,
                  "unset LINES COLUMNS NO_COLOR COLORFGBG COLORTERM; cd '%s' || exit; "
                  "export PATH='%s':\"$PATH\" TERM='%s' LC_ALL='%s' %s; exec ",
                  folder, check_program_folder(), options.term ? options.term : pty_types[0],
                  options.locale ? options.locale : "C.UTF-8",
                  options.environment ? options.environment : "");
    free(folder);
}

struct pty *pty_open(struct pty_options options, const char *format, ...)
{
    require(open_count < PTYS_MAX);
    struct pty *pty = xcalloc(1, sizeof *pty);
    pty->columns = options.columns ? options.columns : DEFAULT_COLUMNS;
    pty->rows = options.rows ? options.rows : DEFAULT_ROWS;
    open_screen(pty);

    struct buffer script = {0};
    write_preamble(&script, options);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&script, format, arguments);
    va_end(arguments);
    job_start(&pty->job, buffer_text(&script), pty->columns, pty->rows);
    buffer_free(&script);
    open_ptys[open_count++] = pty;
    return pty;
}

void pty_close(struct pty *pty)
{
    for (int i = 0; i < open_count; i++)
        if (open_ptys[i] == pty)
            open_ptys[i] = open_ptys[--open_count];
    job_close(&pty->job);
    vterm_free(pty->vterm);
    buffer_free(&pty->output);
    buffer_free(&pty->keys);
    buffer_free(&pty->text);
    free(pty);
}

/* The size without a last character that is still arriving, which libvterm would garble. */
static size_t whole_characters_size(const struct buffer *output)
{
    for (size_t back = 1; back <= 3 && back <= output->size; back++)
        if ((size_t)utf8proc_utf8class[output->bytes[output->size - back]] > back)
            return output->size - back;
    return output->size;
}

static bool read_output(struct pty *pty)
{
    struct buffer *output = &pty->output;
    ssize_t size = read(pty->job.master, buffer_reserve(output, READ_BYTES), READ_BYTES);
    if (size <= 0)
        return false;
    output->size += (size_t)size;
    pty->written_ms = now_ms();
    size_t end = whole_characters_size(output);
    if (end > pty->shown_size)
        pty->shown_size += vterm_input_write(pty->vterm, (char *)output->bytes + pty->shown_size,
                                             end - pty->shown_size);
    return true;
}

static void read_ptys(void)
{
    struct pollfd sources[PTYS_MAX][2];
    for (int i = 0; i < open_count; i++) {
        sources[i][0] = (struct pollfd){open_ptys[i]->job.master, POLLIN};
        sources[i][1] = (struct pollfd){open_ptys[i]->job.reports, POLLIN};
    }
    poll((struct pollfd *)sources, 2 * (nfds_t)open_count, RECHECK_MS);
    for (int i = 0; i < open_count; i++) {
        if (sources[i][1].revents)
            job_take_report(&open_ptys[i]->job);
        while (read_output(open_ptys[i]))
            continue;
    }
}

static void give_up(struct pty *pty, const char *awaited)
{
    print_error("%s", "The screen:\n");
    /* A row at a time, as cmocka cuts long messages short. */
    for (const char *row = pty_text(pty); *row; row = strchr(row, '\n') + 1)
        print_error("|%.*s|\n", (int)strcspn(row, "\n"), row);
    if (pty->job.ended)
        print_error("The program ended with status %d.\n", pty->job.status);
    pty_close(pty);
    fail_msg("waited in vain for: %s", awaited);
    abort();
}

static void await(struct pty *pty, bool (*holds)(struct pty *, void *), void *context,
                  const char *awaited)
{
    for (int64_t deadline_ms = now_ms() + WAIT_MS; !holds(pty, context); read_ptys())
        if (pty->job.ended || now_ms() > deadline_ms)
            give_up(pty, awaited);
}

void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, void *context), void *context)
{
    await(pty, holds, context, "a condition");
}

static bool shows(struct pty *pty, void *text)
{
    return pty_shows(pty, text);
}

void pty_wait_for(struct pty *pty, const char *text)
{
    await(pty, shows, (void *)text, text);
}

static bool lacks(struct pty *pty, void *text)
{
    return !pty_shows(pty, text);
}

void pty_wait_gone(struct pty *pty, const char *text)
{
    await(pty, lacks, (void *)text, "some text to go");
}

static bool is_quiet(struct pty *pty, void *quiet_ms)
{
    return pty->job.ended || now_ms() - pty->written_ms >= *(int *)quiet_ms;
}

void pty_wait_quiet(struct pty *pty, int quiet_ms)
{
    pty->written_ms = now_ms();
    await(pty, is_quiet, &quiet_ms, "the output to stop");
}

void pty_watch(struct pty *pty, int duration_ms)
{
    (void)pty;
    for (int64_t end_ms = now_ms() + duration_ms; now_ms() < end_ms;)
        read_ptys();
}

static bool is_set(struct pty *pty, void *flag)
{
    (void)pty;
    return *(bool *)flag;
}

void pty_wait_stopped(struct pty *pty)
{
    await(pty, is_set, &pty->job.stopped, "the program to be suspended");
}

int pty_wait_exit(struct pty *pty)
{
    await(pty, is_set, &pty->job.ended, "the program to end");
    return pty->job.status;
}

static bool has_sent(struct pty *pty, void *context)
{
    const char **rest = context;
    ssize_t size = write(pty->job.master, *rest, strlen(*rest));
    require(size >= 0 || errno == EAGAIN);
    *rest += size > 0 ? size : 0;
    return !**rest;
}

static bool has_read_all(struct pty *pty, void *context)
{
    (void)context;
    return pty->job.stopped || pty->job.ended || !job_has_unread_input(&pty->job);
}

/* On a busy machine, keys that were typed apart would else arrive together, and look pasted. */
void pty_type(struct pty *pty, const char *bytes)
{
    await(pty, has_read_all, NULL, "the program to read its earlier input");
    await(pty, has_sent, &bytes, "the program to read its input");
}

static const char *key_bytes(struct pty *pty, VTermKey key)
{
    pty->keys.size = 0;
    vterm_keyboard_key(pty->vterm, key, VTERM_MOD_NONE);
    return buffer_text(&pty->keys);
}

void pty_press(struct pty *pty, VTermKey key)
{
    pty_type(pty, key_bytes(pty, key));
}

static const char *paste_bytes(struct pty *pty, const char *text)
{
    pty->keys.size = 0;
    vterm_keyboard_start_paste(pty->vterm);
    buffer_append_text(&pty->keys, text);
    vterm_keyboard_end_paste(pty->vterm);
    return buffer_text(&pty->keys);
}

void pty_paste(struct pty *pty, const char *text)
{
    pty_type(pty, paste_bytes(pty, text));
}

void pty_resize(struct pty *pty, int columns, int rows)
{
    while (read_output(pty))
        continue;
    pty->columns = columns;
    pty->rows = rows;
    vterm_set_size(pty->vterm, rows, columns);
    /* libvterm 0.1 can leave its cursor and scrolling region outside a window that shrank, and then
     * crashes on output that was already on its way. This puts both back inside. */
    static const char whole_screen[] = "\033[r";
    vterm_input_write(pty->vterm, whole_screen, strlen(whole_screen));
    job_resize(&pty->job, columns, rows);
}

void pty_signal(struct pty *pty, int signal)
{
    require(!pty->job.ended && kill(pty->job.pid, signal) == 0);
    if (signal == SIGCONT)
        pty->job.stopped = false;
}

void pty_hang_up(struct pty *pty)
{
    job_hang_up(&pty->job);
}

bool pty_is_running(const struct pty *pty)
{
    return !pty->job.ended;
}

int pty_pid(const struct pty *pty)
{
    return pty->job.pid;
}

static int color_number(const VTermColor *color)
{
    bool chosen = VTERM_COLOR_IS_INDEXED(color) && !(color->type & VTERM_COLOR_DEFAULT_MASK);
    return chosen ? color->indexed.idx : PTY_DEFAULT_COLOR;
}

struct pty_cell pty_cell(const struct pty *pty, int column, int row)
{
    VTermScreenCell cell;
    require(vterm_screen_get_cell(pty->screen, (VTermPos){row, column}, &cell));
    uint32_t glyph = cell.chars[0] ? cell.chars[0] : ' ';
    return (struct pty_cell){
        .glyph = glyph == UINT32_MAX ? 0 : glyph,
        .foreground = color_number(&cell.fg),
        .background = color_number(&cell.bg),
        .bold = cell.attrs.bold,
        .reverse = cell.attrs.reverse,
        .underline = cell.attrs.underline,
    };
}

static void append_glyph(struct buffer *text, uint32_t glyph)
{
    if (glyph)
        text->size += (size_t)utf8proc_encode_char((int32_t)glyph, buffer_reserve(text, 4));
}

const char *pty_text(struct pty *pty)
{
    pty->text.size = 0;
    for (int row = 0; row < pty->rows; row++) {
        for (int column = 0; column < pty->columns; column++)
            append_glyph(&pty->text, pty_cell(pty, column, row).glyph);
        buffer_append_text(&pty->text, "\n");
    }
    return buffer_text(&pty->text);
}

bool pty_shows(struct pty *pty, const char *text)
{
    return strstr(pty_text(pty), text);
}

bool pty_find(struct pty *pty, const char *text, int *column, int *row)
{
    const char *at = pty_text(pty);
    for (*row = 0; *row < pty->rows; ++*row, at++)
        for (*column = 0; *column < pty->columns; ++*column) {
            if (!pty_cell(pty, *column, *row).glyph)
                continue;
            if (strncmp(at, text, strlen(text)) == 0)
                return true;
            at += utf8proc_utf8class[(uint8_t)*at];
        }
    return false;
}

bool pty_cursor_is_visible(const struct pty *pty)
{
    return pty->cursor_visible;
}

const struct buffer *pty_output(const struct pty *pty)
{
    return &pty->output;
}

static int count_in(const struct buffer *output, const char *part)
{
    int count = 0;
    for (size_t at = 0, size = strlen(part); at + size <= output->size; at++)
        count += memcmp(output->bytes + at, part, size) == 0;
    return count;
}

int pty_clears(const struct pty *pty)
{
    return count_in(&pty->output, "\033[2J") + count_in(&pty->output, "\033[H\033[J");
}

static bool pen_is_plain(const struct pty *pty)
{
    const VTermState *state = vterm_obtain_state(pty->vterm);
    VTermValue bold, reverse, foreground, background;
    vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &foreground);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &background);
    return !bold.boolean && !reverse.boolean && VTERM_COLOR_IS_DEFAULT_FG(&foreground.color) &&
           VTERM_COLOR_IS_DEFAULT_BG(&background.color);
}

void pty_assert_restored(struct pty *pty)
{
    assert_true(job_settings_are_restored(&pty->job));
    assert_true(pty->cursor_visible);
    assert_false(pty->alternate_screen);
    assert_true(pen_is_plain(pty));
    assert_string_equal(key_bytes(pty, VTERM_KEY_UP), "\033[A");
    assert_string_equal(paste_bytes(pty, "text"), "text");
}
