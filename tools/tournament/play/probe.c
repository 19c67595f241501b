#include "tools/tournament/play/probe.h"

#include "common/base/alloc.h"
#include "tools/cli/progress.h"

struct probing {
    const struct setup *setup;
    const struct interrupt *interrupt;
    struct progress progress;
    int finished;
};

struct probe {
    uv_work_t work;
    struct probing *probing;
    struct entrant *entrant;
};

static void try_bot(uv_work_t *work)
{
    const struct probe *probe = CONTAINER_OF(work, struct probe, work);
    const struct probing *probing = probe->probing;
    struct bot_spec spec = entrant_spec(probe->entrant);
    struct bot_trial trial = {.cancelled = &probing->interrupt->raised};
    struct error error;
    if (probing->interrupt->raised)
        return;
    if (bot_spec_fits(&spec, probing->setup, &error) && bot_spec_probe(&spec, &trial, &error))
        memcpy(probe->entrant->version, trial.version, sizeof trial.version);
    else
        probe->entrant->problem = xstrdup(error.text);
}

static void on_tried(uv_work_t *work, int status)
{
    (void)status;
    struct probing *probing = CONTAINER_OF(work, struct probe, work)->probing;
    progress_update(&probing->progress, ++probing->finished);
}

void probe_field(struct field *field, const struct setup *setup, struct interrupt *interrupt)
{
    struct probing probing = {.setup = setup, .interrupt = interrupt};
    struct probe *probes = xcalloc(ENTRANTS_MAX, sizeof *probes);
    int count = 0;
    for (int i = 0; i < field->count; i++) {
        struct entrant *entrant = &field->entrants[i];
        if (entrant->problem || entrant_spec(entrant).kind == BOT_BUILT_IN)
            continue;
        probes[count] = (struct probe){.probing = &probing, .entrant = entrant};
        uv_queue_work(&interrupt->loop, &probes[count++].work, try_bot, on_tried);
    }
    probing.progress = progress_start("bots tried", count);
    while (probing.finished < count)
        uv_run(&interrupt->loop, UV_RUN_DEFAULT);
    progress_clear(&probing.progress);
    free(probes);
}
