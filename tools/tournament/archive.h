/* The games in a tournament's result file, as replays. This is all that the rest of the program
 * knows of tournaments. */
#pragma once

#include "common/base/buffer.h"
#include "common/base/error.h"

struct archive;

/* Whether the file starts as a result file of any version does. */
bool archive_recognises(const char *path);

struct archive *archive_open(const char *path, struct error *error);
void archive_close(struct archive *archive);

/* Games are numbered from 1, with gaps in a shard or an unfinished run. Moves `*game` on to the
 * next one that is stored, so start from 0; past the last it becomes 0. */
bool archive_next_game(struct archive *archive, int *game, struct error *error);

/* Replaces the contents of `replay` with the game's bytes, for replay_open. */
bool archive_replay(struct archive *archive, int game, struct buffer *replay, struct error *error);
