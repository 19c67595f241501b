#include "client/replay/track.h"

static bool has_mark(const struct timeline *timeline, enum mark_kind kind, int from, int until)
{
    const struct mark *mark = timeline_mark(timeline, kind, from - 1, 1);
    return mark && mark->moment < until;
}

void track_draw(const struct timeline *timeline, const struct canvas *track)
{
    int here =
        (int)((int64_t)timeline->moment * (track->width - 1) / max_int(1, timeline->moments - 1));
    for (int x = 0; x < track->width; x++) {
        int from = (int)((int64_t)timeline->moments * x / track->width);
        int until = (int)((int64_t)timeline->moments * (x + 1) / track->width);
        struct pen pen = PEN(x <= here ? INK_ACCENT : INK_FAINT);
        const char *glyph = x < here ? look_pick(track->look, "━", "=") : "─";
        if (x == here)
            glyph = look_pick(track->look, "●", "O");
        else if (has_mark(timeline, MARK_ROUND, from, until))
            glyph = "│";
        else if (has_mark(timeline, MARK_DEATH, from, until))
            glyph = "×";
        canvas_text(track, x, 0, pen, glyph);
    }
}
