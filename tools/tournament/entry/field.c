#include "tools/tournament/entry/field.h"

#include <string.h>

#include "common/base/alloc.h"
#include "common/base/suggest.h"

enum {
    LONG_NAME_SIZE = 256, /* as of a file */
    NAME_END_COLUMNS = 6,
};

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* The files of a class often differ only at their ends, as in assignment-3-ann. */
static void fit_name(char name[NAME_SIZE], const char *text)
{
    char whole[LONG_NAME_SIZE];
    if (text_clean(whole, sizeof whole, text, LONG_NAME_SIZE) <= NAME_COLUMNS_MAX) {
        text_name(name, text, "bot");
        return;
    }
    char start[NAME_SIZE];
    text_clean(start, sizeof start, whole, NAME_COLUMNS_MAX - NAME_END_COLUMNS - 1);
    const char *end = whole;
    while (continues_character(*end) || text_columns(end) > NAME_END_COLUMNS)
        end++;
    char *joined = xformat("%s~%s", start, end);
    text_name(name, joined, "bot");
    free(joined);
}

struct entrant *field_add(struct field *field, const char *name, const char *spec,
                          struct error *error)
{
    if (field->count == ENTRANTS_MAX) {
        error_input(error, "a tournament takes at most %d bots; split them into groups",
                    ENTRANTS_MAX);
        return NULL;
    }
    struct entrant *entrant = &field->entrants[field->count++];
    *entrant = (struct entrant){.spec = xstrdup(spec)};
    fit_name(entrant->name, name);
    return entrant;
}

struct entrant *field_add_spec(struct field *field, const char *named_spec, struct error *error)
{
    struct bot_spec spec;
    if (!bot_spec_parse(&spec, named_spec, error))
        return NULL;
    return field_add(field, spec.name, spec.text, error);
}

struct entrant *field_add_copy(struct field *field, const struct entrant *entrant,
                               struct error *error)
{
    struct entrant *copy = field_add(field, entrant->name, entrant->spec, error);
    if (copy) {
        copy->submission = entrant->submission ? xstrdup(entrant->submission) : NULL;
        copy->problem = entrant->problem ? xstrdup(entrant->problem) : NULL;
        memcpy(copy->version, entrant->version, sizeof copy->version);
        copy->fingerprint = entrant->fingerprint;
        copy->wave = entrant->wave;
    }
    return copy;
}

void field_number_names(struct field *field)
{
    struct bot_spec *specs = xcalloc(ENTRANTS_MAX, sizeof *specs);
    for (int i = 0; i < field->count; i++)
        memcpy(specs[i].name, field->entrants[i].name, NAME_SIZE);
    bot_specs_number(specs, field->count);
    for (int i = 0; i < field->count; i++)
        memcpy(field->entrants[i].name, specs[i].name, NAME_SIZE);
    free(specs);
}

int field_find(const struct field *field, const char *name)
{
    for (int i = 0; i < field->count; i++)
        if (strcmp(field->entrants[i].name, name) == 0)
            return i;
    return -1;
}

int field_require(const struct field *field, const char *name, struct error *error)
{
    int index = field_find(field, name);
    if (index < 0) {
        struct suggestion suggestion = {.typed = name};
        for (int i = 0; i < field->count; i++)
            suggest_offer(&suggestion, field->entrants[i].name);
        suggest_error(&suggestion, "bot", error);
    }
    return index;
}

void field_free(struct field *field)
{
    for (int i = 0; i < field->count; i++) {
        free(field->entrants[i].spec);
        free(field->entrants[i].submission);
        free(field->entrants[i].problem);
    }
    field->count = 0;
}

struct bot_spec entrant_spec(const struct entrant *entrant)
{
    struct bot_spec spec;
    bool valid = bot_spec_parse(&spec, entrant->spec, &(struct error){0});
    assert(valid);
    memcpy(spec.name, entrant->name, NAME_SIZE);
    return spec;
}
