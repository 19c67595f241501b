/* A room before its match: who is there and ready, the line for friends, and the chat. */
#pragma once

#include "client/view/feed.h"
#include "client/view/scene.h"

void lobby_draw(const struct feed *feed, const struct game_scene *scene,
                const struct canvas *canvas);
