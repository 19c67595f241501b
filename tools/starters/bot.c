/* A starter bot: it takes the shortest route to food. Copy it, and improve `choose`.
 * It never looks past the next meal, so it often traps itself. Mend that first.
 *
 *     cc -O2 -o bot bot.c
 *     hopsnake bot check cmd:./bot
 *
 * It finds its few fields by searching the line. To read the board, use a JSON library. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOVE_COUNT = 4
};

static const char *const moves[MOVE_COUNT] = {"up", "left", "right", "down"};

/* The hops to the nearest food that way, or 0 for null. */
static long hops(const char *routes, const char *move)
{
    const char *key = strstr(routes, move);
    return key ? strtol(key + strlen(move) + strlen("\":"), NULL, 10) : 0;
}

/* With no route to food, it keeps to its last move. */
static int choose(const char *routes, int last)
{
    int best = last;
    long fewest = 0;
    for (int move = 0; move < MOVE_COUNT; move++) {
        long count = hops(routes, moves[move]);
        if (count > 0 && (fewest == 0 || count < fewest)) {
            best = move;
            fewest = count;
        }
    }
    return best;
}

int main(void)
{
    char *line = NULL;
    size_t capacity = 0;
    int move = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        const char *routes = strstr(line, "\"routes\":"); /* only a move has them */
        if (!routes) {
            move = 0;
            continue;
        }
        move = choose(routes, move);
        printf("{\"move\": \"%s\"}\n", moves[move]);
        fflush(stdout); /* or the answer would wait in a buffer; debug on stderr */
    }
    free(line);
    return 0;
}
