#include "client/replay/timeline.h"

#include "common/game/outcome.h"
#include "common/wire/keyframe.h"

enum {
    CHECKPOINT_GAP_BYTES_MIN = 8192
};

/* Its snapshot is a roster and a keyframe, as a late joiner would get. */
struct checkpoint {
    int moment;
    size_t stream_offset;
    size_t snapshot_offset, snapshot_size;
};

static bool is_summary(int phase)
{
    return phase == PHASE_ROUND_OVER || phase == PHASE_MATCH_OVER;
}

/* A tournament's game stops at its last turn, so its summary is made here. */
static enum mirror_change sum_up(struct mirror *mirror)
{
    if (!mirror->has_world || mirror->roster.phase != PHASE_PLAYING ||
        !outcome_is_over(&mirror->world))
        return MIRROR_UNCHANGED;
    mirror->roster.phase = PHASE_ROUND_OVER;
    FOR_EACH_SNAKE (id, outcome_winners(&mirror->world))
        mirror->roster.players[id].rounds_won++;
    return MIRROR_ROSTER;
}

/* Feeds the mirror up to the next moment. MIRROR_UNCHANGED if the stream ends first. */
static enum mirror_change read_moment(struct timeline *timeline)
{
    struct mirror *mirror = &timeline->mirror;
    for (struct frame frame; frame_next(&timeline->rest, FRAME_BYTES_MAX, &frame);) {
        int phase = mirror->roster.phase;
        enum mirror_change change = mirror_feed(mirror, frame, &timeline->turn);
        if (change == MIRROR_DRIFTED || change == MIRROR_INVALID)
            return MIRROR_INVALID;
        bool sums_up = mirror->roster.phase != phase && is_summary(mirror->roster.phase);
        if (change == MIRROR_KEYFRAME || change == MIRROR_TURN || (sums_up && mirror->has_world))
            return change;
    }
    return reader_done(&timeline->rest) ? sum_up(mirror) : MIRROR_INVALID;
}

static void add_mark(struct timeline *timeline, enum mark_kind kind, int snake)
{
    struct mark mark = {timeline->moments, snake};
    buffer_append(&timeline->marks[kind], &mark, sizeof mark);
}

static void add_marks(struct timeline *timeline, enum mirror_change change)
{
    if (change == MIRROR_KEYFRAME)
        add_mark(timeline, MARK_ROUND, NO_SNAKE);
    for (int i = 0; change == MIRROR_TURN && i < timeline->turn.event_count; i++)
        if (timeline->turn.events[i].kind == EVENT_DEATH)
            add_mark(timeline, MARK_DEATH, timeline->turn.events[i].snake);
}

static size_t stream_offset(const struct timeline *timeline)
{
    return (size_t)(timeline->rest.at - timeline->stream.at);
}

/* Returns the offset in the stream at which the next is due. */
static size_t add_checkpoint(struct timeline *timeline)
{
    struct checkpoint point = {timeline->moments, stream_offset(timeline),
                               timeline->snapshots.size};
    roster_encode(&timeline->snapshots, &timeline->mirror.roster);
    keyframe_encode(&timeline->snapshots, &timeline->mirror.world);
    point.snapshot_size = timeline->snapshots.size - point.snapshot_offset;
    buffer_append(&timeline->checkpoints, &point, sizeof point);
    return point.stream_offset + CHECKPOINT_GAP_BYTES_MIN + point.snapshot_size;
}

/* How many of the items are at or before a moment. Each item starts with its own moment. */
static size_t count_until(const struct buffer *items, size_t item_size, int moment)
{
    size_t low = 0, high = items->size / item_size;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (*(const int *)(items->bytes + middle * item_size) <= moment)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const struct checkpoint *checkpoint_for(const struct timeline *timeline, int moment)
{
    const struct checkpoint *points = (const struct checkpoint *)timeline->checkpoints.bytes;
    return &points[count_until(&timeline->checkpoints, sizeof *points, moment) - 1];
}

static void restore(struct timeline *timeline, const struct checkpoint *point)
{
    mirror_free(&timeline->mirror);
    timeline->mirror = (struct mirror){0};
    struct reader snapshot =
        reader_of(timeline->snapshots.bytes + point->snapshot_offset, point->snapshot_size);
    for (struct frame frame; frame_next(&snapshot, FRAME_BYTES_MAX, &frame);)
        mirror_feed(&timeline->mirror, frame, &timeline->turn);
    timeline->rest = timeline->stream;
    timeline->rest.at += point->stream_offset;
    timeline->moment = point->moment;
}

bool timeline_open(struct timeline *timeline, struct replay replay, struct error *error)
{
    *timeline = (struct timeline){.stream = replay.stream, .rest = replay.stream};
    size_t due_offset = 0;
    enum mirror_change change;
    while ((change = read_moment(timeline)) != MIRROR_UNCHANGED && change != MIRROR_INVALID) {
        add_marks(timeline, change);
        if (stream_offset(timeline) >= due_offset)
            due_offset = add_checkpoint(timeline);
        timeline->moments++;
    }
    timeline->damaged = change == MIRROR_INVALID;
    if (timeline->moments == 0)
        return error_input(error, "the replay %s before its first round",
                           timeline->damaged ? "is damaged" : "ends");
    restore(timeline, checkpoint_for(timeline, 0));
    return true;
}

void timeline_close(struct timeline *timeline)
{
    mirror_free(&timeline->mirror);
    for (int kind = 0; kind < MARK_KIND_COUNT; kind++)
        buffer_free(&timeline->marks[kind]);
    buffer_free(&timeline->checkpoints);
    buffer_free(&timeline->snapshots);
}

enum mirror_change timeline_step(struct timeline *timeline)
{
    if (timeline_at_end(timeline))
        return MIRROR_UNCHANGED;
    timeline->moment++;
    return read_moment(timeline);
}

void timeline_seek(struct timeline *timeline, int moment)
{
    moment = clamp_int(moment, 0, timeline->moments - 1);
    const struct checkpoint *point = checkpoint_for(timeline, moment);
    if (timeline->moment > moment || timeline->moment < point->moment)
        restore(timeline, point);
    while (timeline->moment < moment)
        timeline_step(timeline);
}

const struct mark *timeline_mark(const struct timeline *timeline, enum mark_kind kind, int moment,
                                 int direction)
{
    const struct buffer *list = &timeline->marks[kind];
    const struct mark *marks = (const struct mark *)list->bytes;
    size_t earlier = count_until(list, sizeof *marks, direction > 0 ? moment : moment - 1);
    if (direction > 0)
        return earlier < list->size / sizeof *marks ? &marks[earlier] : NULL;
    return earlier > 0 ? &marks[earlier - 1] : NULL;
}
