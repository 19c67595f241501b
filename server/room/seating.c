#include "server/room/seating.h"

#include <limits.h>

#include "common/bots/autopilot/autopilot.h"

static const char stand_in_spec[] = "normal";

const char *seating_name(const struct room *room, int id)
{
    const struct slot *slot = &room->slots[id];
    return slot->guest ? slot->guest->name : slot->spec ? slot->bot->name : "";
}

bool seating_is_empty(const struct room *room)
{
    return !room->people && !room->plan->filler && room->plan->regular_count == 0;
}

static struct seat *open_bot(struct room *room, const struct bot_spec *spec)
{
    struct platform *platform = room->server->platform;
    int move_ms = room->plan->move_ms ? room->plan->move_ms : room->game->setup.tick_ms;
    struct seat *seat = spec->kind == BOT_BUILT_IN
                            ? think_tank_seat(room->tank, &spec->config)
                            : platform->open_outside_bot(platform, spec, move_ms);
    room_unique_name(room, seat->name, spec->name);
    return seat;
}

static struct seat *open_stand_in(struct room *room, const struct guest *guest)
{
    struct bot_config config = {.type = &bot_autopilot};
    if (!room_is_solo(room) && !bot_config_parse(&config, stand_in_spec, &(struct error){0}))
        assert(!"the stand-in is a built-in bot");
    struct seat *seat = think_tank_seat(room->tank, &config);
    memcpy(seat->name, guest->name, NAME_SIZE);
    return seat;
}

/* Lets `bot` drive, or else the slot's person, or else nobody. */
static void set_driver(struct room *room, int id, struct seat *bot, bool keeps_snake)
{
    struct slot *slot = &room->slots[id];
    struct seat *driver = bot ? bot : slot->guest ? &slot->person.seat : NULL;
    if (keeps_snake && driver && room->match.seats[id])
        match_hand_over(&room->match, id, driver);
    else
        match_seat(&room->match, id, driver);
    if (slot->bot)
        seat_close(slot->bot);
    slot->bot = bot;
}

/* A team keeps its rounds, whoever plays for it. */
static void reset_score(struct room *room, int id)
{
    if (room->game->setup.teams == 0)
        room->slots[id].rounds_won = 0;
}

/* The bot carries on with any snake that is there, so that the round is not disturbed. */
static void seat_bot(struct room *room, int id, const struct bot_spec *spec)
{
    room->slots[id].spec = NULL;
    set_driver(room, id, spec ? open_bot(room, spec) : NULL, true);
    room->slots[id].spec = spec;
    reset_score(room, id);
}

static void seat_person(struct room *room, int id, struct guest *guest)
{
    struct slot *slot = &room->slots[id];
    bool untouched = room->phase == PHASE_COUNTDOWN && room->match.seats[id] &&
                     !snake_set_has(room->match.changed, id);
    slot->guest = guest;
    slot->spec = NULL;
    person_seat_init(&slot->person, guest->name);
    set_driver(room, id, NULL, untouched);
    reset_score(room, id);
    guest->slot = id;
    guest->idle_seconds = 0;
    room->people |= snake_bit(id);
    if (room->phase != PHASE_LOBBY && !untouched)
        room->waiting |= snake_bit(id);
}

/* How much the game loses if a newcomer takes this slot. */
static int cost_of_taking(const struct room *room, int id)
{
    const struct slot *slot = &room->slots[id];
    if (slot->guest || plan_has_regular(room->plan, slot->spec))
        return INT_MAX;
    if (!slot->spec)
        return 0;
    bool alive = room->phase == PHASE_PLAYING && snake_set_has(room->match.world.alive, id);
    return 1 + alive + 2 * (room->phase == PHASE_LOBBY ? 0 : slot->rounds_won);
}

/* NO_SNAKE if people and regulars hold them all. */
static int cheapest_slot(const struct room *room)
{
    int best = NO_SNAKE;
    for (int id = 0, best_cost = INT_MAX; id < room->slot_count; id++) {
        int cost = cost_of_taking(room, id);
        if (cost < best_cost) {
            best = id;
            best_cost = cost;
        }
    }
    return best;
}

static bool is_seated(const struct room *room, const struct bot_spec *spec)
{
    for (int id = 0; id < room->slot_count; id++)
        if (room->slots[id].spec == spec)
            return true;
    return false;
}

/* One that the host adds to a room full of people waits for a seat. */
static void seat_regulars(struct room *room)
{
    for (int i = 0; i < room->plan->regular_count; i++) {
        const struct bot_spec *spec = room->plan->regulars[i];
        int id = is_seated(room, spec) ? NO_SNAKE : cheapest_slot(room);
        if (id != NO_SNAKE)
            seat_bot(room, id, spec);
    }
}

static void seat_people(struct room *room)
{
    FOR_EACH_NODE (node, &room->guests) {
        struct guest *guest = guest_at(node);
        if (guest->slot != NO_SNAKE || !guest->wants_seat || guest->away_since_us)
            continue;
        int id = cheapest_slot(room);
        if (id == NO_SNAKE)
            return;
        seat_person(room, id, guest);
    }
}

static void seat_fillers(struct room *room)
{
    const struct bot_spec *filler = room->plan->filler;
    for (int id = 0; id < room->slot_count; id++) {
        const struct slot *slot = &room->slots[id];
        bool abandoned = !slot->spec && room->match.seats[id];
        if (!slot->guest && !plan_has_regular(room->plan, slot->spec) &&
            (slot->spec != filler || abandoned))
            seat_bot(room, id, filler);
    }
}

/* A solo game stands still for a player who is away, so it needs no stand-in. */
static void seat_stand_ins(struct room *room)
{
    room->away = 0;
    FOR_EACH_SNAKE (id, room->people) {
        struct slot *slot = &room->slots[id];
        if (slot->guest->away_since_us)
            room->away |= snake_bit(id);
        bool wanted = snake_set_has(room->autopilot | (room_is_solo(room) ? 0 : room->away), id);
        if (wanted != (slot->bot != NULL))
            set_driver(room, id, wanted ? open_stand_in(room, slot->guest) : NULL, true);
    }
}

void seating_settle(struct room *room)
{
    seat_regulars(room);
    seat_people(room);
    seat_fillers(room);
    seat_stand_ins(room);
}

void seating_release(struct guest *guest)
{
    struct room *room = guest->room;
    if (guest->slot == NO_SNAKE)
        return;
    room->slots[guest->slot].guest = NULL;
    room->people &= ~snake_bit(guest->slot);
    room->ready &= room->people;
    room->away &= room->people;
    room->autopilot &= room->people;
    room->assisted &= room->people;
    room->waiting &= room->people;
    guest->slot = NO_SNAKE;
}

void seating_clear(struct room *room)
{
    for (int id = 0; id < room->slot_count; id++) {
        set_driver(room, id, NULL, false);
        room->slots[id] = (struct slot){0};
    }
}
