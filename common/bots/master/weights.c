#include "common/bots/master/network.h"

const struct networks networks_fitted = {
#include "common/bots/master/weights.inc"
};
