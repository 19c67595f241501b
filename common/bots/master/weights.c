#include "common/bots/master/network.h"

const struct network network_for_duels = {
#include "common/bots/master/weights/duel.inc"
};

const struct network network_for_melees = {
#include "common/bots/master/weights/melee.inc"
};

const struct network network_for_sudden_death = {
#include "common/bots/master/weights/sudden-death.inc"
};

const struct network network_for_fields = {
#include "common/bots/master/weights/field.inc"
};
