#include "common/maze/named_maps.h"

#include "common/base/util.h"

static const char arcade[] = {
#include "common/maze/maps/arcade.txt.inc"
};
static const char crossroads[] = {
#include "common/maze/maps/crossroads.txt.inc"
};
static const char diamond[] = {
#include "common/maze/maps/diamond.txt.inc"
};
static const char fortress[] = {
#include "common/maze/maps/fortress.txt.inc"
};
static const char hourglass[] = {
#include "common/maze/maps/hourglass.txt.inc"
};
static const char islands[] = {
#include "common/maze/maps/islands.txt.inc"
};
static const char pillars[] = {
#include "common/maze/maps/pillars.txt.inc"
};
static const char rings[] = {
#include "common/maze/maps/rings.txt.inc"
};
static const char slalom[] = {
#include "common/maze/maps/slalom.txt.inc"
};
static const char spiral[] = {
#include "common/maze/maps/spiral.txt.inc"
};

static const struct named_map named_maps[] = {
    {"arcade", arcade},     {"crossroads", crossroads}, {"diamond", diamond},
    {"fortress", fortress}, {"hourglass", hourglass},   {"islands", islands},
    {"pillars", pillars},   {"rings", rings},           {"slalom", slalom},
    {"spiral", spiral},
};

const struct named_map *named_map_at(int index)
{
    return index < COUNT_OF(named_maps) ? &named_maps[index] : NULL;
}
