#include "tools/cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <uv.h>

#include "common/base/suggest.h"

/* getopt_long returns this plus the option's id, clear of every short option. */
enum {
    FIRST_LONG_CODE = 256
};

enum option_id option_named(const enum option_id *ids, const char *name, struct error *error)
{
    struct suggestion suggestion = {.typed = name};
    for (; ids && *ids != OPTION_END; ids++) {
        if (strcasecmp(name, option_row(*ids)->name) == 0)
            return *ids;
        suggest_offer(&suggestion, option_row(*ids)->name);
    }
    suggest_error(&suggestion, "option", error);
    return OPTION_END;
}

static bool set_flag(bool *flag, const struct option_row *row, const char *value,
                     struct error *error)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(value ? value : "yes", words[i]) == 0) {
            *flag = i % 2;
            return true;
        }
    }
    return error_input(error, "%s takes yes or no, not '%s'", row->name, value);
}

/* Reads a number within the row's range, and returns what follows it; NULL if there is none. */
static const char *read_int(const char *text, const struct option_row *row, int *number)
{
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (end == text || value < row->low || value > row->high)
        return NULL;
    *number = (int)value;
    return end + strspn(end, " ");
}

static bool set_int(int *number, const struct option_row *row, const char *value,
                    struct error *error)
{
    const char *rest = read_int(value, row, number);
    if (rest && !*rest)
        return true;
    return error_input(error, "--%s takes a whole number from %d to %d, not '%s'", row->name,
                       row->low, row->high, value);
}

static bool set_pair(struct pair *pair, const struct option_row *row, const char *value,
                     struct error *error)
{
    const char *rest = read_int(value, row, &pair->first);
    bool joined = rest && tolower((unsigned char)*rest) == row->value[1];
    rest = joined ? read_int(rest + 1, row, &pair->second) : NULL;
    if (rest && !*rest)
        return true;
    return error_input(error, "--%s takes %s, each a whole number from %d to %d, not '%s'",
                       row->name, row->value, row->low, row->high, value);
}

static bool set_seed(uint64_t *seed, const char *value, struct error *error)
{
    char *end = NULL;
    errno = 0;
    *seed = strtoull(value, &end, 10);
    if (isdigit((unsigned char)*value) && !*end && errno == 0)
        return true;
    return error_input(error, "--seed takes a whole number from 0 to %" PRIu64 ", not '%s'",
                       UINT64_MAX, value);
}

static bool add_to_list(struct text_list *list, const struct option_row *row, const char *value,
                        struct error *error)
{
    if (list->count == OPTION_LIST_MAX)
        return error_input(error, "--%s can be given at most %d times", row->name, OPTION_LIST_MAX);
    list->items[list->count++] = value;
    return true;
}

bool options_set(struct options *options, enum option_id id, const char *value, struct error *error)
{
    const struct option_row *row = option_row(id);
    void *field = (char *)options + row->offset;
    if (row->kind != KIND_FLAG && (!value || !*value))
        return error_input(error, "--%s needs a value, as in --%s %s", row->name, row->name,
                           row->value);
    options->given[id] = true;
    switch (row->kind) {
    case KIND_FLAG:
        return set_flag(field, row, value, error);
    case KIND_INT:
        return set_int(field, row, value, error);
    case KIND_SEED:
        return set_seed(field, value, error);
    case KIND_PAIR:
        return set_pair(field, row, value, error);
    case KIND_LIST:
        return add_to_list(field, row, value, error);
    case KIND_TEXT:
        *(const char **)field = value;
        break;
    }
    return true;
}

/* Says what is wrong with the word that getopt_long refused. */
static bool refuse_word(const enum option_id *ids, const char *word, struct error *error)
{
    if (optopt >= FIRST_LONG_CODE) {
        const struct option_row *row = option_row((enum option_id)(optopt - FIRST_LONG_CODE));
        return error_input(error, "--%s takes no value", row->name);
    }
    if (optopt)
        return error_input(error, "unknown option '-%c'; options start with two dashes", optopt);

    word += strspn(word, "-");
    char *name = strndup(word, strcspn(word, "="));
    enum option_id id = option_named(ids, name ? name : word, error);
    free(name);
    if (id != OPTION_END)
        error_input(error, "options are in lower case: --%s", option_row(id)->name);
    return false;
}

bool options_parse(struct options *options, const enum option_id *ids, int argc, char **argv,
                   bool *wants_help, struct error *error)
{
    struct option known[OPTION_COUNT + 1] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; ids && ids[i] != OPTION_END; i++) {
        const struct option_row *row = option_row(ids[i]);
        int takes = row->kind == KIND_FLAG ? no_argument : required_argument;
        known[i + 1] = (struct option){row->name, takes, NULL, FIRST_LONG_CODE + (int)ids[i]};
    }

    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        *wants_help = code == 'h';
        if (*wants_help)
            return true;
        if (code == '?')
            return refuse_word(ids, argv[optind - 1], error);
        bool lacks_value = code == ':';
        enum option_id id = (enum option_id)((lacks_value ? optopt : code) - FIRST_LONG_CODE);
        if (!options_set(options, id, lacks_value ? NULL : optarg, error))
            return false;
    }
    options->arguments = argv + optind;
    options->argument_count = argc - optind;
    return true;
}

static struct optional_int optional(const struct options *options, enum option_id id)
{
    const int *value = (const int *)((const char *)options + option_row(id)->offset);
    return (struct optional_int){options->given[id], *value};
}

struct setup_request options_setup_request(const struct options *options)
{
    return (struct setup_request){
        .rules = options->rules,
        .maps = options->maps.items,
        .map_count = options->maps.count,
        .width = options->size.first,
        .height = options->size.second,
        .slots = options->slots,
        .teams = options->teams,
        .tick_ms = options->tick_ms,
        .rounds_to_win = options->rounds,
        .food_min = optional(options, OPTION_MIN_FOOD),
        .food_chance = optional(options, OPTION_FOOD_CHANCE),
        .hazard_damage = optional(options, OPTION_HAZARD_DAMAGE),
        .shrink_ticks = optional(options, OPTION_SHRINK_TICKS),
        .turn_cap = optional(options, OPTION_TURN_CAP),
    };
}

int options_jobs(const struct options *options)
{
    return options->jobs ? options->jobs : min_int((int)uv_available_parallelism(), JOBS_MAX);
}
