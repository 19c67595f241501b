#include "tools/tournament/tournament.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/os/file.h"
#include "tools/tournament/entry/enrol.h"
#include "tools/tournament/entry/fingerprint.h"
#include "tools/tournament/entry/request.h"
#include "tools/tournament/play/probe.h"
#include "tools/tournament/play/session.h"
#include "tools/tournament/resume.h"
#include "tools/tournament/store/games.h"

struct run {
    struct tournament tournament;
    struct field named;
    struct interrupt interrupt;
    struct database database;
    char *path;
};

/* Fingerprints come after the first start, which may build the program. */
static bool try_bots(struct run *run, struct error *error)
{
    probe_field(&run->named, &run->tournament.setup, &run->interrupt);
    if (run->interrupt.raised)
        return error_failure(error, "interrupted before any game");
    for (int i = 0; i < run->named.count; i++) {
        struct entrant *entrant = &run->named.entrants[i];
        if (entrant->problem)
            fprintf(stderr, "Left out %s: %s\n", entrant->name, entrant->problem);
        else
            entrant->fingerprint = fingerprint_of(entrant);
    }
    return true;
}

/* Makes the file, so that runs that start together get one each. */
static char *new_state_file(struct error *error)
{
    char name[64];
    time_t now = time(NULL);
    strftime(name, sizeof name, "tournaments/%Y%m%d-%H%M-XXXXXX.db",
             localtime_r(&now, &(struct tm){0}));
    char *path = file_state_path(name, error);
    int descriptor = path ? mkstemps(path, (int)strlen(".db")) : -1;
    if (descriptor >= 0) {
        close(descriptor);
        return path;
    }
    if (path)
        error_failure(error, "cannot make %s: %s; name a file with --out", path, strerror(errno));
    free(path);
    return NULL;
}

static void announce_resuming(struct run *run)
{
    const struct field *bots = &run->tournament.manifest.bots;
    fprintf(stderr, "Resuming with %d of %d games stored.\n", games_count(&run->database),
            run->tournament.manifest.games);
    bool all_built_in = true;
    for (int i = 0; i < bots->count; i++)
        all_built_in &=
            !bots->entrants[i].problem && entrant_spec(&bots->entrants[i]).kind == BOT_BUILT_IN;
    if (!all_built_in)
        fputs("If you edited a data file, or a server but not its version, add --redo BOT.\n",
              stderr);
}

static bool open_file(struct run *run, struct error *error)
{
    struct tournament *tournament = &run->tournament;
    const char *out = tournament->options->out;
    bool is_new = false;
    run->path = out ? xstrdup(out) : new_state_file(error);
    if (!run->path || !database_create(&run->database, run->path, &is_new, error) ||
        (!is_new && !enrol_into(tournament, &run->named, &run->database, error)))
        return false;
    if (!is_new)
        announce_resuming(run);
    manifest_save(&tournament->manifest, &run->database);
    return database_commit(&run->database, error);
}

static void print_resume_command(const struct run *run, const char *lead_in)
{
    char *command = resume_command(run->tournament.options, run->path);
    fprintf(stderr, "%s\n  %s\n", lead_in, command);
    free(command);
}

/* A program that restarts in the middle of a run picks up whatever is on disk by then. */
static void warn_of_edits(const struct field *bots)
{
    for (int i = 0; i < bots->count; i++) {
        const struct entrant *bot = &bots->entrants[i];
        if (!bot->problem && fingerprint_of(bot) != bot->fingerprint)
            fprintf(stderr,
                    "Warning: %s changed during the run, so its games may be of two versions; "
                    "--redo '%s' plays them again.\n",
                    bot->name, bot->name);
    }
}

static bool play(struct run *run, struct error *error)
{
    const struct options *options = run->tournament.options;
    if (!options->out)
        print_resume_command(run, "Every game is saved as it ends. This resumes the run:");
    bool done = session_play(&run->tournament, &run->database, &run->interrupt, error);
    if (done && run->interrupt.raised)
        done = error_failure(error, "interrupted");
    warn_of_edits(&run->tournament.manifest.bots);
    if (!done)
        print_resume_command(run, "\nThe games stored so far are safe. This resumes the run:");
    return done;
}

bool tournament_run(const struct options *options, char **path, struct error *error)
{
    struct run *run = xcalloc(1, sizeof *run);
    struct tournament *tournament = &run->tournament;
    tournament->options = options;
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then an error, like a full disk */
    interrupt_open(&run->interrupt);
    bool done = request_read(tournament, &run->named, error) && try_bots(run, error) &&
                enrol_afresh(tournament, &run->named, error) && open_file(run, error) &&
                play(run, error);
    *path = done ? xstrdup(run->path) : NULL;

    interrupt_close(&run->interrupt);
    database_close(&run->database);
    plan_free(&tournament->plan);
    manifest_free(&tournament->manifest);
    setup_close(&tournament->setup);
    field_free(&run->named);
    free(run->path);
    free(run);
    return done;
}
