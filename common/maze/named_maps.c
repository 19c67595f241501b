#include "common/maze/named_maps.h"

#include "common/base/util.h"

static const char pillars[] = {
#include "common/maze/maps/pillars.txt.inc"
};

static const struct named_map named_maps[] = {
    {"pillars", pillars},
};

const struct named_map *named_map_at(int index)
{
    return index < COUNT_OF(named_maps) ? &named_maps[index] : NULL;
}
