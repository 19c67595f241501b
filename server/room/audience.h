/* What a room's guests are sent. The stream is encoded once, into `room->out`, and each flush gives
 * it to every reader and to the recording. A guest that stops reading is sent nothing more, and
 * starts again from a keyframe, so it costs bounded memory and delays nobody. */
#pragma once

#include "server/room/room.h"

/* Adds the roster to the stream, if it has changed. */
void audience_update_roster(struct room *room);

/* Adds the roster and the keyframe of a round that has just been set up. */
void audience_show_round(struct room *room);

void audience_flush(struct room *room);

/* Returns whether the guest has thereby come back from a stall, so that the room needs a review. */
bool audience_answer_ping(struct guest *guest, const struct ping *ping, uint64_t now_us);

void audience_chat(struct room *room, const char *name, const char *text);

/* A line from the server, unless the game is local. An announcement is logged too. */
void audience_notice(struct room *room, const char *format, ...) PRINTF_LIKE(2, 3);
void audience_announce(struct room *room, const char *format, ...) PRINTF_LIKE(2, 3);

void audience_start_recording(struct room *room);
void audience_stop_recording(struct room *room);
void audience_free(struct room *room);
