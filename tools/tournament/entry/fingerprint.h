/* A number that changes when a bot is edited, so that its old games are not mixed with new ones.
 *
 * It covers all the programs in a submission. For any other bot it covers the spec, the version
 * that a server gives, the programs and folders that a command names, and what those scripts import
 * from beside themselves. Other files are left out, as a bot may well write to them, and a rival
 * may live in the same folder. It notices accidents, and is no defence against a hidden edit. */
#pragma once

#include "tools/tournament/entry/field.h"

#define FINGERPRINT_START UINT64_C(0xcbf29ce484222325)

enum {
    FINGERPRINT_DEPTH_MAX = 4,   /* of folders within a folder */
    FINGERPRINT_FILES_MAX = 4096 /* files and imported names looked at for one bot */
};

uint64_t fingerprint_of(const struct entrant *entrant);

/* These fold more into a fingerprint. */
uint64_t fingerprint_add(uint64_t fingerprint, const void *bytes, size_t size);
uint64_t fingerprint_add_text(uint64_t fingerprint, const char *text);
