/* The maps that are built in: the drawings in maps/. */
#pragma once

struct named_map {
    const char *name;
    const char *drawing;
};

/* NULL past the last. */
const struct named_map *named_map_at(int index);
