/* hopsnake-train: fits the networks of `master` from nothing, and prints them as C.
 *
 * It uses one thread, one seed and no clock, so every run prints the same weights. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "tools/train/selfplay.h"

enum {
    MELEE_EVERY = 5, /* one game in this many has four snakes */
    STEPS_A_LESSON = 4,
    PERCENT_MAX = 10000,
};

/* Quick games and bold steps first; then better games and finer steps. */
static const struct stage {
    int games;
    int nodes;
    float rate;
} stages[] = {
    {5000, 8, 0.01F},   {12000, 20, 0.008F},  {12000, 40, 0.004F},
    {6000, 80, 0.002F}, {4000, 120, 0.0007F}, {1500, 120, 0.0002F},
};

static void study_new_lessons(struct learner *learner, int64_t count_before, float rate,
                              struct rng *rng)
{
    learner_study(learner, STEPS_A_LESSON * (int)(learner->lesson_count - count_before), rate, rng);
}

static double take_error(struct learner *learner, int64_t count_before)
{
    double mean = learner->error_total / (double)(learner->lesson_count - count_before);
    learner->error_total = 0;
    return sqrt(mean);
}

static void run_stage(struct selfplay *selfplay, const struct stage *stage, double percent)
{
    int games = (int)ceil(stage->games * percent / 100);
    int64_t first_duel = selfplay->duel.lesson_count;
    int64_t first_melee = selfplay->melee.lesson_count;
    double turns = 0;
    selfplay->nodes = stage->nodes;
    for (int game = 0; game < games; game++) {
        int64_t duel = selfplay->duel.lesson_count;
        int64_t melee = selfplay->melee.lesson_count;
        turns += selfplay_game(selfplay, game % MELEE_EVERY ? 2 : 4);
        study_new_lessons(&selfplay->duel, duel, stage->rate, &selfplay->rng);
        study_new_lessons(&selfplay->melee, melee, stage->rate, &selfplay->rng);
    }
    fprintf(stderr,
            "%6d games at %3d nodes: %3.0f turns a game, error %.4f in duels, %.4f in melees\n",
            games, stage->nodes, turns / games, take_error(&selfplay->duel, first_duel),
            take_error(&selfplay->melee, first_melee));
}

static void print_row(const lanes *vectors, int count)
{
    for (int v = 0; v < count; v++) {
        for (int lane = 0; lane < LANE_COUNT; lane++)
            printf("%s%ld", lane ? "," : v ? "},{" : "{{", lroundf(vectors[v][lane]));
    }
    puts("}},");
}

static void print_network(const char *name, const struct network *network)
{
    printf(".%s.first = {\n", name);
    for (int row = 0; row < FEATURE_ROWS; row++)
        print_row(network->first[row], FIRST_VECTORS);
    printf("},\n.%s.second = {\n", name);
    for (int row = 0; row <= FIRST_UNITS; row++)
        print_row(network->second[row], SECOND_VECTORS);
    printf("},\n.%s.output =\n", name);
    print_row(network->output, SECOND_VECTORS);
}

int main(int argc, char **argv)
{
    char *end = "";
    double percent = argc > 1 ? strtod(argv[1], &end) : 100;
    if (argc > 2 || *end || !(percent > 0 && percent <= PERCENT_MAX)) {
        fprintf(stderr,
                "usage: hopsnake-train [PERCENT] > weights.inc\n"
                "Fits the networks of master. PERCENT, up to %d, scales the number of games.\n",
                PERCENT_MAX);
        return 2;
    }
    static struct selfplay selfplay;
    struct error error;
    if (!selfplay_open(&selfplay, &error)) {
        fprintf(stderr, "hopsnake-train: %s\n", error.text);
        return 1;
    }
    for (int i = 0; i < COUNT_OF(stages); i++)
        run_stage(&selfplay, &stages[i], percent);
    printf("/* Written by `hopsnake-train %g`. */\n", percent);
    print_network("duel", &selfplay.networks.duel);
    print_network("melee", &selfplay.networks.melee);
    selfplay_close(&selfplay);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("hopsnake-train: cannot write the weights");
        return 1;
    }
    return 0;
}
