#include "tools/tournament/play/interrupt.h"

#include <signal.h>

static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    struct interrupt *interrupt = handle->data;
    interrupt->raised = true;
    uv_stop(&interrupt->loop);
}

/* As under nohup, which should go on through a hang-up. */
static bool is_ignored(int number)
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

void interrupt_open(struct interrupt *interrupt)
{
    static const int numbers[COUNT_OF(interrupt->signals)] = {SIGINT, SIGTERM, SIGHUP};
    atomic_init(&interrupt->raised, false);
    uv_loop_init(&interrupt->loop);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        uv_signal_t *handle = &interrupt->signals[i];
        uv_signal_init(&interrupt->loop, handle);
        handle->data = interrupt;
        if (numbers[i] != SIGHUP || !is_ignored(SIGHUP))
            uv_signal_start(handle, on_signal, numbers[i]);
        uv_unref((uv_handle_t *)handle);
    }
}

void interrupt_close(struct interrupt *interrupt)
{
    for (int i = 0; i < COUNT_OF(interrupt->signals); i++)
        uv_close((uv_handle_t *)&interrupt->signals[i], NULL);
    uv_run(&interrupt->loop, UV_RUN_DEFAULT);
    uv_loop_close(&interrupt->loop);
}
