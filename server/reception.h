/* Answers a HELLO: who may come in, and which room they go to. */
#pragma once

#include "server/guest.h"

/* May free the arrival: when it is refused, or its link goes to the guest that it resumes. */
void reception_greet(struct guest *arrival, const struct hello *hello);
