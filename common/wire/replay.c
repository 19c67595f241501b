#include "common/wire/replay.h"

#include "common/game/rules.h"

static const char magic[] = "hopsnake replay\n";

enum {
    MAGIC_BYTES = sizeof magic - 1
};

void replay_encode_header(struct buffer *out)
{
    buffer_append(out, magic, MAGIC_BYTES);
    put_varint(out, REPLAY_VERSION);
    put_varint(out, RULES_VERSION);
}

void replay_encode_seed(struct buffer *out, uint64_t seed, const struct maze *maze)
{
    size_t frame = frame_begin(out, FRAME_SEED);
    put_varint(out, seed);
    put_varint(out, maze->start_count);
    put_varint(out, maze->mark_count);
    for (int i = 0; i < maze->mark_count; i++)
        put_varint(out, maze->marks[i]);
    frame_end(out, frame);
}

bool replay_decode_seed(struct reader *body, uint64_t *seed, struct maze *maze)
{
    *seed = get_varint(body);
    maze->start_count = get_int(body, 0, MAZE_STARTS_MAX);
    maze->mark_count = get_int(body, 0, MAZE_STARTS_MAX);
    for (int i = 0; i < maze->mark_count; i++) {
        maze->marks[i] = get_int(body, 0, maze->grid.size - 1);
        body->failed |= maze->grid.walls[maze->marks[i]];
    }
    return reader_done(body);
}

bool replay_has_header(const void *bytes, size_t size)
{
    return size >= MAGIC_BYTES && memcmp(bytes, magic, MAGIC_BYTES) == 0;
}

bool replay_open(struct replay *replay, const void *bytes, size_t size, struct error *error)
{
    if (!replay_has_header(bytes, size))
        return error_input(error, "not a hopsnake replay");
    replay->stream = reader_of((const uint8_t *)bytes + MAGIC_BYTES, size - MAGIC_BYTES);
    int version = get_int(&replay->stream, 1, INT32_MAX);
    replay->rules_version = get_int(&replay->stream, 1, INT32_MAX);
    if (replay->stream.failed)
        return error_input(error, "the replay's header is damaged");
    if (version > REPLAY_VERSION)
        return error_input(error,
                           "the replay has format %d, and this hopsnake reads up to %d; "
                           "upgrade hopsnake",
                           version, REPLAY_VERSION);
    return true;
}
