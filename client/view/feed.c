#include "client/view/feed.h"

#include <stdio.h>

static const struct {
    const char *text;    /* with the killer's name, where there is one */
    const char *for_you; /* if it differs */
} deaths[CAUSE_COUNT] = {
    [CAUSE_NONE] = {"died"},
    [CAUSE_WALL] = {"hit a wall"},
    [CAUSE_SELF] = {"bit their own tail", "bit your own tail"},
    [CAUSE_BODY] = {"ran into %s"},
    [CAUSE_HEAD_ON] = {"met %s head-on"},
    [CAUSE_HUNGER] = {"starved"},
    [CAUSE_HAZARD] = {"stayed in the hazard too long"},
    [CAUSE_CRUSHED] = {"got crushed by the walls"},
    [CAUSE_LEFT] = {"left"},
};

void feed_add(struct feed *feed, enum news_kind kind, int snake, const char *name, const char *text)
{
    struct news *news = &feed->lines[feed->added++ % FEED_LINES_MAX];
    *news = (struct news){.kind = kind, .snake = snake};
    text_clean(news->name, NAME_SIZE, name, NAME_COLUMNS_MAX);
    text_clean(news->text, FEED_TEXT_SIZE, text, FEED_TEXT_SIZE);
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
        char text[FEED_TEXT_SIZE];
        feed_describe_death(text, mirror, event->snake, false);
        feed_add(feed, NEWS_DEATH, event->snake, mirror->roster.players[event->snake].name, text);
    }
}

const struct news *feed_line(const struct feed *feed, int index)
{
    if (index >= FEED_LINES_MAX || (unsigned)index >= feed->added)
        return NULL;
    return &feed->lines[(feed->added - 1 - (unsigned)index) % FEED_LINES_MAX];
}

void feed_describe_death(char text[FEED_TEXT_SIZE], const struct mirror *mirror, int snake,
                         bool as_you)
{
    const struct snake *dead = &mirror->world.snakes[snake];
    const char *killer =
        dead->killer < mirror->roster.slots ? mirror->roster.players[dead->killer].name : "";
    const char *for_you = as_you ? deaths[dead->cause].for_you : NULL;
    snprintf(text, FEED_TEXT_SIZE, for_you ? for_you : deaths[dead->cause].text,
             *killer ? killer : "another snake");
}
