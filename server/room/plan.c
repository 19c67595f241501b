#include "server/room/plan.h"

#include <strings.h>

#include "common/base/alloc.h"
#include "common/base/suggest.h"

struct owned_spec {
    struct list_node node;
    struct bot_spec spec;
    char text[];
};

struct held_setup *held_setup_hold(struct held_setup *held)
{
    held->holders++;
    return held;
}

void held_setup_release(struct held_setup *held)
{
    if (!held || --held->holders > 0)
        return;
    setup_close(&held->setup);
    free(held);
}

static struct held_setup *open_setup(const struct setup_request *request, struct error *error)
{
    struct held_setup *held = xcalloc(1, sizeof *held);
    if (setup_open(&held->setup, request, error))
        return held_setup_hold(held);
    free(held);
    return NULL;
}

struct plan *plan_open(const char *name, const struct setup_request *request, struct error *error)
{
    struct held_setup *game = open_setup(request, error);
    if (!game)
        return NULL;
    struct plan *plan = xcalloc(1, sizeof *plan);
    text_name(plan->name, name, "main");
    plan->request = *request;
    plan->request.slots = game->setup.slots;
    plan->game = game;
    return plan;
}

void plan_close(struct plan *plan)
{
    FOR_EACH_NODE (node, &plan->specs)
        free(CONTAINER_OF(node, struct owned_spec, node));
    held_setup_release(plan->game);
    free(plan);
}

static struct bot_spec *own_spec(struct plan *plan, const char *text, struct error *error)
{
    size_t size = strlen(text) + 1;
    struct owned_spec *owned = xcalloc(1, sizeof *owned + size);
    memcpy(owned->text, text, size);
    if (!bot_spec_parse(&owned->spec, owned->text, error) ||
        !bot_spec_fits(&owned->spec, &plan->game->setup, error)) {
        free(owned);
        return NULL;
    }
    list_append(&plan->specs, &owned->node);
    return &owned->spec;
}

static int find_regular(const struct plan *plan, const char *name)
{
    for (int i = 0; i < plan->regular_count; i++)
        if (strcasecmp(plan->regulars[i]->name, name) == 0)
            return i;
    return -1;
}

bool plan_add_bot(struct plan *plan, const char *spec, struct error *error)
{
    if (plan_seats_for_people(plan) == 0)
        return error_input(error, "there are more bots than the %d slots; drop a bot or add slots",
                           plan->game->setup.slots);
    struct bot_spec *bot = own_spec(plan, spec, error);
    if (!bot)
        return false;
    struct bot_spec as_given = *bot;
    for (int number = 2; find_regular(plan, bot->name) >= 0; number++)
        text_numbered_name(bot->name, as_given.name, number);
    plan->regulars[plan->regular_count++] = bot;
    return true;
}

bool plan_remove_bot(struct plan *plan, const char *name, struct error *error)
{
    if (plan->regular_count == 0)
        return error_input(error, "only fillers play here; 'filler none' removes those");
    int found = find_regular(plan, name);
    if (found < 0) {
        struct suggestion suggestion = {.typed = name};
        for (int i = 0; i < plan->regular_count; i++)
            suggest_offer(&suggestion, plan->regulars[i]->name);
        return suggest_error(&suggestion, "bot", error);
    }
    plan->regulars[found] = plan->regulars[--plan->regular_count];
    return true;
}

bool plan_set_filler(struct plan *plan, const char *spec_or_none, struct error *error)
{
    bool none = strcasecmp(spec_or_none, "none") == 0;
    const struct bot_spec *filler = none ? NULL : own_spec(plan, spec_or_none, error);
    if (!none && !filler)
        return false;
    plan->filler = filler;
    return true;
}

static bool bots_fit(const struct plan *plan, const struct setup *setup, struct error *error)
{
    for (int i = 0; i < plan->regular_count; i++)
        if (!bot_spec_fits(plan->regulars[i], setup, error))
            return false;
    return !plan->filler || bot_spec_fits(plan->filler, setup, error);
}

bool plan_set_map(struct plan *plan, const char *map, struct error *error)
{
    struct setup_request request = plan->request;
    request.maps = &map;
    request.map_count = 1;
    struct held_setup *game = open_setup(&request, error);
    if (!game || !bots_fit(plan, &game->setup, error)) {
        held_setup_release(game);
        return false;
    }
    held_setup_release(plan->game);
    plan->game = game;
    return true;
}

bool plan_has_regular(const struct plan *plan, const struct bot_spec *spec)
{
    for (int i = 0; i < plan->regular_count; i++)
        if (plan->regulars[i] == spec)
            return true;
    return false;
}
