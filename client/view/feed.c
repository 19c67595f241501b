#include "client/view/feed.h"

#include <stdio.h>

#include "client/view/scene.h"

static const struct {
    const char *text;
    const char *for_you;      /* if it differs */
    const char *after_killer; /* NULL where there is no killer */
} deaths[CAUSE_COUNT] = {
    [CAUSE_NONE] = {"died"},
    [CAUSE_WALL] = {"hit a wall"},
    [CAUSE_SELF] = {"bit their own tail", "bit your own tail"},
    [CAUSE_BODY] = {"ran into", .after_killer = ""},
    [CAUSE_HEAD_ON] = {"met", .after_killer = "head-on"},
    [CAUSE_HUNGER] = {"starved"},
    [CAUSE_HAZARD] = {"stayed in the hazard too long"},
    [CAUSE_CRUSHED] = {"got crushed by the walls"},
    [CAUSE_LEFT] = {"left"},
};

struct news *feed_add(struct feed *feed, enum news_kind kind, int snake, const char *name,
                      const char *text)
{
    struct news *news = &feed->lines[feed->added++ % FEED_LINES_MAX];
    *news = (struct news){.kind = kind, .snake = snake};
    text_clean(news->name, NAME_SIZE, name, NAME_COLUMNS_MAX);
    text_clean(news->text, FEED_TEXT_SIZE, text, FEED_TEXT_SIZE);
    return news;
}

void feed_age(struct feed *feed, int elapsed_ms)
{
    for (struct news *news = feed->lines; news < feed->lines + FEED_LINES_MAX; news++)
        news->age_ms = min_int(news->age_ms + elapsed_ms, FEED_AGE_MS_MAX);
}

void feed_note_turn(struct feed *feed, const struct mirror *mirror, const struct turn *turn)
{
    feed_age(feed, mirror->roster.tick_us / 1000);
    for (int index = 0; index < turn->event_count; index++) {
        const struct event *event = &turn->events[index];
        if (event->kind != EVENT_DEATH || event->value == CAUSE_LEFT)
            continue;
        char name[NAME_SIZE];
        scene_short_name(&mirror->roster.players[event->snake], name);
        feed_add(feed, NEWS_DEATH, event->snake, name, "")->death =
            feed_death_of(mirror, event->snake, false);
    }
}

const struct news *feed_line(const struct feed *feed, int index)
{
    if (index >= FEED_LINES_MAX || (unsigned)index >= feed->added)
        return NULL;
    return &feed->lines[(feed->added - 1 - (unsigned)index) % FEED_LINES_MAX];
}

struct death feed_death_of(const struct mirror *mirror, int snake, bool as_you)
{
    const struct snake *dead = &mirror->world.snakes[snake];
    const char *for_you = as_you ? deaths[dead->cause].for_you : NULL;
    const char *after = deaths[dead->cause].after_killer;
    struct death death = {for_you ? for_you : deaths[dead->cause].text, after ? after : "",
                          NO_SNAKE};
    if (after && dead->killer < mirror->roster.slots) {
        death.killer = dead->killer;
        scene_short_name(&mirror->roster.players[dead->killer], death.killer_name);
    }
    if (after && !*death.killer_name)
        snprintf(death.killer_name, NAME_SIZE, "another snake");
    return death;
}
