/* How many clients one server holds, what each costs, and whether it stays on time and flat. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "common/net/tls_seal.h"
#include "tools/bench/bare_server.h"
#include "tools/bench/crowd.h"
#include "tools/bench/groups.h"
#include "tools/bench/subject.h"

enum {
    USUAL_CLIENTS = 5000,
    SEARCH_TRIALS = 4,
    COMPARABLE_PERCENT = 90,
    SETTLE_MS = 3000, /* the lobby and the countdown */
    MEASURE_MS = 8000,
    SPARE_DESCRIPTORS = 3000,
    BOTS_SECONDS = 10,
    SOAK_CLIENTS = 200,
    SOAK_MINUTES = 20,
    SOAK_READINGS = 10,
};

struct trial {
    int clients;
    bool all_played;
    double cores, on_time_percent, bytes_per_tick, kb_per_client;
    struct server_stats stats;
};

static bool run_trial(struct trial *trial, const char *const *options, enum crowd_kind kind,
                      int clients, int duration_ms, struct error *error)
{
    struct subject subject;
    if (!subject_start(&subject, options, error))
        return false;
    struct reading empty = subject_read(&subject);
    struct crowd *crowd = crowd_open(kind, clients, &subject.address);
    crowd_run(crowd, kind == CROWD_BARE ? SETTLE_MS / 3 : SETTLE_MS);
    struct reading before = subject_read(&subject);
    crowd_run(crowd, duration_ms);
    struct reading after = subject_read(&subject);
    trial->clients = clients;
    trial->all_played = crowd_is_playing(crowd);
    subject_stop(&subject);
    crowd_close(crowd);

    double ticks = (double)(after.stats.ticks - before.stats.ticks);
    trial->cores = (after.cpu_seconds - before.cpu_seconds) / (after.seconds - before.seconds);
    trial->on_time_percent =
        100 - 100 * (double)(after.stats.late_ticks - before.stats.late_ticks) / ticks;
    trial->bytes_per_tick = (double)(after.stats.delta_bytes - before.stats.delta_bytes) / ticks;
    trial->kb_per_client = (after.resident_kb - empty.resident_kb) / clients;
    trial->stats = after.stats;
    return after.port != 0 || error_failure(error, "the server died with %d clients", clients);
}

static bool try_players(struct trial *trial, int clients, struct error *error)
{
    static const char *const options[] = {"slots=8",
                                          "tick-ms=50",
                                          "filler=none",
                                          "max-rooms=4096",
                                          "max-clients=100000",
                                          "max-per-address=100000",
                                          NULL};
    return run_trial(trial, options, CROWD_PLAYERS, clients, MEASURE_MS, error);
}

static bool holds(const struct trial *trial)
{
    return trial->all_played && trial->on_time_percent >= 99;
}

static int clients_that_fit(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    double descriptors = fmin((double)limit.rlim_cur, 4096 * ROOM_PLAYERS);
    return (int)fmax(descriptors - SPARE_DESCRIPTORS, descriptors / 2);
}

/* A server that falls behind skips ticks, which would flatter its share of the CPU time. */
static bool report_costs(const struct bench *bench, const struct trial *real, struct error *error)
{
    if (!real->all_played || real->on_time_percent < COMPARABLE_PERCENT)
        return error_failure(error, "this machine is too busy to serve %d clients on time",
                             real->clients);
    char size[32];
    snprintf(size, sizeof size, "bare=%.0f", real->bytes_per_tick + TLS_SEAL_BYTES);
    struct trial bare;
    if (!run_trial(&bare, (const char *[]){size, NULL}, CROWD_BARE, real->clients, MEASURE_MS,
                   error))
        return false;
    if (!bare.all_played)
        return error_failure(error, "the bare server lost some of its %d clients", real->clients);
    double ticks_a_second = real->clients * 1000.0 / ROOM_TICK_MS;
    bench_report(bench, "server.measured_with", real->clients, "clients");
    bench_report(bench, "server.ticks_on_time", real->on_time_percent, "%");
    bench_report(bench, "server.cpu_per_client_tick", real->cores * 1e6 / ticks_a_second, "us");
    bench_report(bench, "server.bare_cpu_per_client_tick", bare.cores * 1e6 / ticks_a_second, "us");
    bench_report(bench, "server.cpu_ratio", real->cores / bare.cores, "x");
    bench_report(bench, "server.bytes_per_tick", real->bytes_per_tick, "bytes");
    bench_report(bench, "server.kb_per_client", real->kb_per_client, "KB");
    return true;
}

/* Reports the largest crowd that was seen to hold, each on a fresh server, and the costs with the
 * first that did. */
static bool search_capacity(const struct bench *bench, int clients, struct error *error)
{
    int held = 0;
    int failed = 0;
    struct trial costed = {0};
    for (int trials = 0; trials < SEARCH_TRIALS && clients > held; trials++) {
        struct trial trial;
        if (!try_players(&trial, clients, error))
            return false;
        if (held == 0)
            costed = trial;
        *(holds(&trial) ? &held : &failed) = clients;
        clients = failed ? (held + failed) / 2 : min_int(held * 3 / 2, clients_that_fit());
        clients -= clients % ROOM_PLAYERS;
    }
    bench_report(bench, "server.clients", held, "clients");
    return report_costs(bench, &costed, error);
}

static bool measure_bots(const struct bench *bench, int seconds, struct error *error)
{
    static const char *const options[] = {"slots=64", "size=512x512", "filler=hard", NULL};
    struct trial trial;
    if (!run_trial(&trial, options, CROWD_WATCHERS, 1, seconds * 1000, error))
        return false;
    if (trial.stats.ticks == 0)
        return error_failure(error, "the game of 64 bots did not run");
    bench_report(bench, "server.bots64_ticks", (double)trial.stats.ticks, "ticks");
    bench_report(bench, "server.bots64_late_ticks", (double)trial.stats.late_ticks, "ticks");
    bench_report(bench, "server.bots64_lateness_max",
                 (double)trial.stats.lateness_max_us / US_PER_MS, "ms");
    bench_report(bench, "server.bots64_missed_moves", (double)trial.stats.missed_bot_moves,
                 "moves");
    bench_report(bench, "server.bots64_cpu", trial.cores, "cores");
    return true;
}

static bool soak(const struct bench *bench, int minutes, struct error *error)
{
    static const char *const options[] = {"slots=8",     "tick-ms=50",   "filler=easy",
                                          "record-mb=1", "max-rooms=64", "max-per-address=1000",
                                          NULL};
    struct subject subject;
    if (!subject_start(&subject, options, error))
        return false;
    struct crowd *crowd = crowd_open(CROWD_DRIFTERS, SOAK_CLIENTS, &subject.address);
    for (int i = 1; i <= SOAK_READINGS; i++) {
        crowd_run(crowd, minutes * 60000 / SOAK_READINGS);
        char name[64];
        snprintf(name, sizeof name, "server.soak_resident_at_%d_s",
                 i * minutes * 60 / SOAK_READINGS);
        bench_report(bench, name, subject_read(&subject).resident_kb, "KB");
    }
    bench_report(bench, "server.soak_joins", (double)crowd_joins(crowd), "joins");
    bool survived = subject_read(&subject).port != 0;
    subject_stop(&subject);
    crowd_close(crowd);
    return survived || error_failure(error, "the server died");
}

static bool run(const struct bench *bench, struct error *error)
{
    const char *part = bench->argument_count > 0 ? bench->arguments[0] : "";
    if (strcmp(part, SUBJECT_ARGUMENT) == 0)
        return subject_serve(bench->arguments + 1, bench->argument_count - 1, error);
    int number = bench->argument_count > 1 ? (int)strtol(bench->arguments[1], NULL, 10) : 0;
    int clients = min_int(number > 0 ? number : USUAL_CLIENTS, clients_that_fit());
    struct trial trial;
    if (strcmp(part, "costs") == 0)
        return try_players(&trial, clients, error) && report_costs(bench, &trial, error);
    if (strcmp(part, "bots") == 0)
        return measure_bots(bench, number > 0 ? min_int(number, 3600) : BOTS_SECONDS, error);
    if (strcmp(part, "soak") == 0)
        return soak(bench, number > 0 ? min_int(number, 24 * 60) : SOAK_MINUTES, error);
    if (*part)
        return error_input(error, "unknown part '%s'; choose costs, bots or soak", part);
    return search_capacity(bench, clients, error) && measure_bots(bench, BOTS_SECONDS, error);
}

const struct bench_group bench_server = {
    "server", "[costs [CLIENTS] | bots [SECONDS] | soak [MINUTES]]",
    "encrypted clients held and their costs, and 64 bots on a large map; soak runs only by name",
    run};
