/* The live game behind the menu. It fills the window, and previews the map that is chosen. */
#pragma once

#include "client/terminal/terminal.h"
#include "client/view/game_view.h"
#include "common/net/link.h"

struct backdrop_request {
    const char *map;
    int width, height;
    int slots;
};

/* Whoever can run a game among bots, one at a time. */
struct backdrop_source {
    struct link *(*start)(void *context, struct backdrop_request request); /* NULL if it cannot */
    void (*stop)(void *context); /* after the link has been closed */
    void *context;
};

/* Zeroed but for the first two, it is ready. */
struct backdrop {
    struct backdrop_source source;
    struct terminal *terminal;
    struct backdrop_request wanted;
    struct link *link;
    struct mirror mirror;
    struct game_view view;
};

/* If the map or the window has changed, sets the screen's alarm, which must call the next. */
void backdrop_draw(struct backdrop *backdrop, const struct canvas *canvas, const char *map);

/* Starts the game that the last frame wanted. */
void backdrop_refresh(struct backdrop *backdrop);

/* Frees everything; the next frame starts afresh. */
void backdrop_stop(struct backdrop *backdrop);
