/* Who steers which snake in a room. The plan's regular bots keep their seats, people take the rest
 * in the order that they asked, and fillers take what is left. A stand-in drives for a person who
 * is away or on autopilot. */
#pragma once

#include "server/room/room.h"

/* Makes the seats, and the match, agree with the room's guests and plan. */
void seating_settle(struct room *room);

/* Makes the guest a watcher. Its snake plays on until the seats are next settled. */
void seating_release(struct guest *guest);

/* Closes every bot of a room that has no guests and no round running. */
void seating_clear(struct room *room);

bool seating_is_empty(const struct room *room);

/* "" for a vacant slot. */
const char *seating_name(const struct room *room, int id);
