#include "common/wire/roster.h"

#include "common/wire/fields.h"

enum {
    FLAGS_MAX = 0xffff,
    COUNT_MAX = 1 << 30
};

static const struct field roster_fields[] = {
    {offsetof(struct roster, phase), 0, PHASE_COUNT - 1},
    {offsetof(struct roster, flags), 0, FLAGS_MAX},
    {offsetof(struct roster, phase_left_ms), 0, COUNT_MAX},
    {offsetof(struct roster, tick_us), 0, COUNT_MAX},
    {offsetof(struct roster, round), 0, COUNT_MAX},
    {offsetof(struct roster, rounds_to_win), 0, ROUNDS_TO_WIN_MAX},
    {offsetof(struct roster, teams), 0, SNAKES_MAX},
    {offsetof(struct roster, watchers), 0, COUNT_MAX},
    {offsetof(struct roster, slots), 0, SNAKES_MAX},
};

static const struct field player_fields[] = {
    {offsetof(struct player, kind), 0, PLAYER_KIND_COUNT - 1},
    {offsetof(struct player, flags), 0, FLAGS_MAX},
    {offsetof(struct player, rounds_won), 0, ROUNDS_TO_WIN_MAX},
};

void roster_encode(struct buffer *out, const struct roster *roster)
{
    size_t frame = frame_begin(out, FRAME_ROSTER);
    fields_encode(out, roster_fields, COUNT_OF(roster_fields), roster);
    put_text(out, roster->map);
    for (int i = 0; i < roster->slots; i++) {
        fields_encode(out, player_fields, COUNT_OF(player_fields), &roster->players[i]);
        put_text(out, roster->players[i].name);
    }
    frame_end(out, frame);
}

bool roster_decode(struct reader *body, struct roster *roster)
{
    *roster = (struct roster){0};
    fields_decode(body, roster_fields, COUNT_OF(roster_fields), roster);
    get_text(body, roster->map, sizeof roster->map, NAME_SIZE);
    for (int i = 0; i < roster->slots; i++) {
        struct player *player = &roster->players[i];
        fields_decode(body, player_fields, COUNT_OF(player_fields), player);
        get_text(body, player->name, sizeof player->name, NAME_COLUMNS_MAX);
    }
    return reader_done(body);
}
