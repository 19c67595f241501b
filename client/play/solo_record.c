#include "client/play/solo_record.h"

#include <stdio.h>

#include "client/store/best_scores.h"

void solo_record_flush(struct solo_record *record)
{
    if (!record->assisted && record->points > record->best &&
        !best_scores_record(record->board, record->points, &record->error))
        record->failed = true;
    record->points = 0;
}

static void start_game(struct solo_record *record, const struct mirror *mirror)
{
    solo_record_flush(record);
    snprintf(record->board, sizeof record->board, "%s %dx%d", mirror->roster.map,
             mirror->world.grid.width, mirror->world.grid.height);
    record->best = best_scores_get(record->board);
    record->assisted = false;
}

void solo_record_note(struct solo_record *record, const struct mirror *mirror,
                      enum mirror_change change)
{
    if (!mirror->has_world || mirror->world.rules.family != FAMILY_CLASSIC)
        return;
    if (change == MIRROR_KEYFRAME && mirror->world.tick == 0) {
        start_game(record, mirror);
    } else if (change == MIRROR_TURN) {
        record->points = mirror->world.snakes[0].points;
        record->assisted |= (mirror->roster.players[0].flags & PLAYER_ASSISTED) != 0;
    } else if (change == MIRROR_ROSTER && mirror->roster.phase > PHASE_PLAYING) {
        solo_record_flush(record);
    }
}
