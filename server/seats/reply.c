#include "server/seats/reply.h"

#include <jansson.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"

static enum direction move_in(json_t *object)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (object, key, value)
        if (strcasecmp(key, "move") == 0 && json_is_string(value))
            return direction_named(json_string_value(value));
    return NO_DIRECTION;
}

struct reply reply_parse(const void *bytes, size_t size)
{
    struct reply reply = {.move = NO_DIRECTION};
    if (size == 0 || !memchr(bytes, '{', size))
        return reply;
    size_t mark = text_bom_size(bytes, size);
    json_t *json =
        json_loadb((const char *)bytes + mark, size - mark, JSON_DECODE_INT_AS_REAL, NULL);
    reply.is_object = json_is_object(json);
    reply.move = move_in(json);
    json_decref(json);
    return reply;
}
