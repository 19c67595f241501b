#include "common/base/rng.h"
#include "server/timers.h"
#include "tests/support/check.h"

struct clock {
    struct platform platform;
    uint64_t now_us, wake_us, last_fired_us;
};

struct alarm {
    struct timer timer;
    struct clock *clock;
    uint64_t deadline_us;
};

static uint64_t now_us(struct platform *platform)
{
    return CONTAINER_OF(platform, struct clock, platform)->now_us;
}

static void wake_at(struct platform *platform, uint64_t time_us)
{
    CONTAINER_OF(platform, struct clock, platform)->wake_us = time_us;
}

static void ring(struct timer *timer)
{
    struct alarm *alarm = CONTAINER_OF(timer, struct alarm, timer);
    assert_in_range(alarm->deadline_us, alarm->clock->last_fired_us, alarm->clock->now_us);
    alarm->clock->last_fired_us = alarm->deadline_us;
    alarm->deadline_us = NEVER;
}

static void timers_fire_in_order_however_they_are_moved(void **state)
{
    (void)state;
    struct clock clock = {.platform = {now_us, wake_at}, .now_us = 1, .wake_us = NEVER};
    struct timers timers = {&clock.platform};
    struct alarm alarms[200];
    for (int i = 0; i < COUNT_OF(alarms); i++)
        alarms[i] = (struct alarm){{ring}, &clock, NEVER};

    struct rng rng = rng_seeded(1, 0);
    for (int step = 0; step < 20000; step++) {
        struct alarm *alarm = &alarms[rng_below(&rng, COUNT_OF(alarms))];
        alarm->deadline_us = step % 5 ? clock.now_us + (uint64_t)rng_below(&rng, 500) : NEVER;
        timers_set(&timers, &alarm->timer, alarm->deadline_us);
        if (++clock.now_us >= clock.wake_us)
            timers_fire_due(&timers);
        uint64_t earliest_us = NEVER;
        for (int i = 0; i < COUNT_OF(alarms); i++)
            earliest_us = alarms[i].deadline_us < earliest_us ? alarms[i].deadline_us : earliest_us;
        assert_true(clock.wake_us == earliest_us && earliest_us > clock.now_us);
    }
    clock.now_us += 500;
    timers_fire_due(&timers);
    timers_free(&timers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_fire_in_order_however_they_are_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
