#include "server/recorder.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/base/error.h"
#include "common/base/list.h"
#include "common/base/text.h"
#include "common/os/folder.h"
#include "common/wire/replay.h"

enum {
    CHUNK_BYTES = 4096,
    QUEUED_BYTES_MAX = 64 << 20, /* for a disk that has stopped answering */
    SAME_NAME_MAX = 1000,
    PRUNED_PERCENT = 90, /* of the cap, so that the folder is seldom scanned */
};

/* Files that the user has renamed are theirs to keep. */
static const char own_files[] = "[0-9]*-[0-9][0-9][0-9][0-9][0-9][0-9]-*.replay";

struct recording {
    struct recorder *recorder;
    struct buffer unsent;
    uint64_t size;
    bool stopped, queued;
    time_t started;
    char room_name[NAME_SIZE];

    /* The worker's. */
    char *path;
    bool failed;
};

struct chunk {
    struct list_node node;
    struct recording *recording;
    struct buffer bytes;
    bool is_last;
};

struct recorder {
    struct job job;
    struct platform *platform;
    char *folder;
    uint64_t bytes_max;
    struct list queue;
    size_t queued_bytes;
    bool working, closed;

    /* The worker's, while the job runs. */
    struct list batch;
    uint64_t bytes_used; /* as of the last scan, plus what was written since */
    bool scanned;
    struct error error;
};

static void make_space(struct recorder *recorder, size_t size, const char *growing_path)
{
    uint64_t goal = recorder->bytes_max / 100 * PRUNED_PERCENT;
    if (!recorder->scanned || recorder->bytes_used + size > recorder->bytes_max)
        recorder->bytes_used =
            folder_prune(recorder->folder, own_files, goal > size ? goal - size : 0, growing_path);
    recorder->scanned = true;
    recorder->bytes_used += size;
}

static int create_file(struct recording *recording)
{
    char time_text[32];
    strftime(time_text, sizeof time_text, "%Y%m%d-%H%M%S",
             localtime_r(&recording->started, &(struct tm){0}));
    for (int number = 1;; number++) {
        free(recording->path);
        recording->path =
            xformat(number == 1 ? "%s%s-%s.replay" : "%s%s-%s_%d.replay",
                    recording->recorder->folder, time_text, recording->room_name, number);
        int file = open(recording->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        if (file >= 0 || errno != EEXIST || number == SAME_NAME_MAX)
            return file;
    }
}

/* No file stays open between chunks, since descriptors are for players. */
static void write_chunk(struct recorder *recorder, const struct chunk *chunk)
{
    struct recording *recording = chunk->recording;
    make_space(recorder, chunk->bytes.size, recording->path);
    int file = recording->path ? open(recording->path, O_WRONLY | O_APPEND | O_CLOEXEC)
                               : create_file(recording);
    if (file >= 0)
        errno = ENOSPC; /* what a short write means */
    if (file < 0 ||
        write(file, chunk->bytes.bytes, chunk->bytes.size) != (ssize_t)chunk->bytes.size) {
        recording->failed = true;
        error_failure(&recorder->error, "cannot record to %s: %s", recording->path,
                      strerror(errno));
    }
    if (file >= 0)
        close(file);
}

static void free_recording(struct recording *recording)
{
    buffer_free(&recording->unsent);
    free(recording->path);
    free(recording);
}

static void write_batch(struct job *job)
{
    struct recorder *recorder = CONTAINER_OF(job, struct recorder, job);
    FOR_EACH_NODE (node, &recorder->batch) {
        struct chunk *chunk = CONTAINER_OF(node, struct chunk, node);
        if (chunk->bytes.size > 0 && !chunk->recording->failed)
            write_chunk(recorder, chunk);
    }
}

static void carry_on(struct recorder *recorder)
{
    if (recorder->working)
        return;
    FOR_EACH_NODE (node, &recorder->queue)
        list_append(&recorder->batch, node);
    recorder->queued_bytes = 0;
    recorder->working = recorder->batch.count > 0;
    if (recorder->working) {
        recorder->platform->run_job(recorder->platform, &recorder->job);
    } else if (recorder->closed) {
        free(recorder->folder);
        free(recorder);
    }
}

static void on_written(struct job *job)
{
    struct recorder *recorder = CONTAINER_OF(job, struct recorder, job);
    FOR_EACH_NODE (node, &recorder->batch) {
        struct chunk *chunk = CONTAINER_OF(node, struct chunk, node);
        if (chunk->is_last)
            free_recording(chunk->recording);
        buffer_free(&chunk->bytes);
        free(chunk);
    }
    if (recorder->error.text[0])
        platform_log(recorder->platform, "%s", recorder->error.text);
    recorder->error.text[0] = '\0';
    recorder->batch = (struct list){0};
    recorder->working = false;
    carry_on(recorder);
}

static void queue_chunk(struct recording *recording, bool is_last)
{
    struct recorder *recorder = recording->recorder;
    struct chunk *chunk = xmalloc(sizeof *chunk);
    *chunk = (struct chunk){.recording = recording, .bytes = recording->unsent, .is_last = is_last};
    recording->unsent = (struct buffer){0};
    recording->queued = true;
    recorder->queued_bytes += chunk->bytes.size;
    list_append(&recorder->queue, &chunk->node);
    carry_on(recorder);
}

struct recorder *recorder_open(struct platform *platform, const char *folder, uint64_t bytes_max)
{
    struct recorder *recorder = xcalloc(1, sizeof *recorder);
    recorder->job = (struct job){write_batch, on_written};
    recorder->platform = platform;
    recorder->folder = xstrdup(folder);
    recorder->bytes_max = bytes_max;
    return recorder;
}

void recorder_close(struct recorder *recorder)
{
    recorder->closed = true;
    carry_on(recorder);
}

struct recording *recording_open(struct recorder *recorder, const char *room_name)
{
    struct recording *recording = xcalloc(1, sizeof *recording);
    recording->recorder = recorder;
    recording->started = time(NULL);
    for (int i = 0; i < NAME_SIZE - 1 && room_name[i]; i++) {
        unsigned char byte = (unsigned char)room_name[i];
        recording->room_name[i] = byte >= 0x80 || isalnum(byte) ? room_name[i] : '-';
    }
    replay_encode_header(&recording->unsent);
    recording->size = recording->unsent.size;
    return recording;
}

void recording_append(struct recording *recording, const uint8_t *frames, size_t size)
{
    const struct recorder *recorder = recording->recorder;
    recording->size += size;
    recording->stopped = recording->stopped || recording->size > REPLAY_BYTES_MAX ||
                         recording->size > recorder->bytes_max / 2 ||
                         recorder->queued_bytes > QUEUED_BYTES_MAX;
    if (recording->stopped)
        return;
    if (recording->unsent.size + size > CHUNK_BYTES)
        queue_chunk(recording, false);
    buffer_append(&recording->unsent, frames, size);
}

void recording_begin_round(struct recording *recording, uint64_t seed, const struct maze *maze)
{
    struct buffer frame = {0};
    replay_encode_seed(&frame, seed, maze);
    recording_append(recording, frame.bytes, frame.size);
    buffer_free(&frame);
}

void recording_close(struct recording *recording, bool worth_keeping)
{
    if (worth_keeping || recording->queued)
        queue_chunk(recording, true);
    else
        free_recording(recording);
}
