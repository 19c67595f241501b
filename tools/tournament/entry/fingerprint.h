/* A number that changes when a bot is edited, so that its old games are not mixed with new ones.
 *
 * It covers the spec and the program files that a command names, or all the programs in a
 * submission. Other files are left out, as a bot may well write to them. It notices accidents, and
 * is no defence against someone who wants to hide an edit. */
#pragma once

#include "tools/tournament/entry/field.h"

enum {
    FINGERPRINT_DEPTH_MAX = 4,   /* of folders within a submission */
    FINGERPRINT_FILES_MAX = 4096 /* looked at in one submission */
};

uint64_t fingerprint_of(const struct entrant *entrant);

/* Folds bytes into a fingerprint. */
uint64_t fingerprint_add(uint64_t fingerprint, const void *bytes, size_t size);
