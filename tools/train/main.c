/* hopsnake-train: fits one of the networks of `master` from nothing, and prints it as C.
 *
 * It uses one thread, one seed and no clock, so every run prints the same weights. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/train/course.h"

enum {
    PERCENT_MAX = 10000
};

static const struct course *const courses[] = {&course_duel, &course_melee, &course_field,
                                               &course_sudden_death};

static void run_stage(struct selfplay *selfplay, const struct stage *stage, double percent)
{
    struct learner *learner = &selfplay->learner;
    int games = (int)ceil(stage->games * percent / 100);
    int64_t first_lesson = learner->lesson_count;
    double turns = 0;
    selfplay->nodes = stage->nodes;
    learner->error_total = 0;
    for (int game = 0; game < games; game++) {
        int64_t before = learner->lesson_count;
        turns += selfplay_game(selfplay);
        learner_study(learner,
                      selfplay->course->steps_a_lesson * (int)(learner->lesson_count - before),
                      stage->rate, &selfplay->rng);
    }
    fprintf(stderr, "%6d games at %3d nodes: %3.0f turns a game, error %.4f\n", games, stage->nodes,
            turns / games,
            sqrt(learner->error_total / (double)(learner->lesson_count - first_lesson)));
}

static void print_row(const lanes *vectors, int count)
{
    for (int v = 0; v < count; v++) {
        for (int lane = 0; lane < LANE_COUNT; lane++)
            printf("%s%ld", lane ? "," : v ? "},{" : "{{", lroundf(vectors[v][lane]));
    }
    puts("}},");
}

static void print_network(const struct network *network)
{
    puts(".first = {");
    for (int row = 0; row < FEATURE_ROWS; row++)
        print_row(network->first[row], FIRST_VECTORS);
    puts("},\n.second = {");
    for (int row = 0; row <= FIRST_UNITS; row++)
        print_row(network->second[row], SECOND_VECTORS);
    puts("},\n.output =");
    print_row(network->output, SECOND_VECTORS);
}

static const struct course *course_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(courses); i++)
        if (strcmp(name, courses[i]->name) == 0)
            return courses[i];
    return NULL;
}

static int usage(void)
{
    fputs("usage: hopsnake-train NETWORK [PERCENT] > NETWORK.inc\n"
          "Fits a network of master:",
          stderr);
    for (int i = 0; i < COUNT_OF(courses); i++)
        fprintf(stderr, "%s %s", i ? "," : "", courses[i]->name);
    fprintf(stderr, ".\nPERCENT, up to %d, scales the number of games.\n", PERCENT_MAX);
    return 2;
}

int main(int argc, char **argv)
{
    char *end = "";
    const struct course *course = argc > 1 ? course_named(argv[1]) : NULL;
    double percent = argc > 2 ? strtod(argv[2], &end) : 100;
    if (!course || argc > 3 || *end || !(percent > 0 && percent <= PERCENT_MAX))
        return usage();

    static struct selfplay selfplay;
    selfplay_open(&selfplay, course);
    for (int i = 0; i < STAGES_MAX && course->stages[i].games; i++)
        run_stage(&selfplay, &course->stages[i], percent);
    printf("/* Written by `hopsnake-train %s %g`. */\n", course->name, percent);
    print_network(&selfplay.network);
    selfplay_close(&selfplay);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("hopsnake-train: cannot write the weights");
        return 1;
    }
    return 0;
}
