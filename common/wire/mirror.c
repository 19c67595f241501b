#include "common/wire/mirror.h"

#include "common/wire/delta.h"
#include "common/wire/keyframe.h"

static enum mirror_change lose_world(struct mirror *mirror, enum mirror_change why)
{
    mirror->has_world = false;
    buffer_free(&mirror->keyframe);
    return why;
}

static enum mirror_change feed_keyframe(struct mirror *mirror, struct frame frame)
{
    struct buffer *parts = &mirror->keyframe;
    if (parts->size + reader_left(&frame.body) > KEYFRAME_BYTES_MAX)
        return lose_world(mirror, MIRROR_INVALID);
    buffer_append(parts, frame.body.at, reader_left(&frame.body));
    if (frame.type == FRAME_KEYFRAME_PART)
        return MIRROR_UNCHANGED;

    struct reader bodies = reader_of(parts->bytes, parts->size);
    mirror->has_world = keyframe_decode(&bodies, &mirror->world);
    buffer_free(parts);
    return mirror->has_world ? MIRROR_KEYFRAME : MIRROR_INVALID;
}

static enum mirror_change feed_delta(struct mirror *mirror, struct reader *body, struct turn *turn)
{
    if (delta_decode(body, mirror->world.alive, turn) && turn_apply(&mirror->world, turn))
        return MIRROR_TURN;
    return lose_world(mirror, MIRROR_INVALID);
}

static enum mirror_change feed_checksum(struct mirror *mirror, struct reader *body)
{
    uint64_t checksum = get_varint(body);
    if (!reader_done(body))
        return lose_world(mirror, MIRROR_INVALID);
    if (checksum != world_checksum(&mirror->world))
        return lose_world(mirror, MIRROR_DRIFTED);
    return MIRROR_UNCHANGED;
}

enum mirror_change mirror_feed(struct mirror *mirror, struct frame frame, struct turn *turn)
{
    switch (frame.type) {
    case FRAME_DELTA:
        return mirror->has_world ? feed_delta(mirror, &frame.body, turn) : MIRROR_UNCHANGED;
    case FRAME_CHECKSUM:
        return mirror->has_world ? feed_checksum(mirror, &frame.body) : MIRROR_UNCHANGED;
    case FRAME_KEYFRAME_PART:
    case FRAME_KEYFRAME:
        return feed_keyframe(mirror, frame);
    case FRAME_ROSTER:
        return roster_decode(&frame.body, &mirror->roster) ? MIRROR_ROSTER
                                                           : lose_world(mirror, MIRROR_INVALID);
    default:
        return MIRROR_UNCHANGED;
    }
}

void mirror_free(struct mirror *mirror)
{
    world_free(&mirror->world);
    buffer_free(&mirror->keyframe);
    mirror->has_world = false;
}
