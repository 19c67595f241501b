/* The characters that show a board's cells, in each look. */
#pragma once

#include "client/view/sight.h"
#include "common/route/routes.h"

/* Each cell as two columns. */
void cells_draw(const struct sight *sight, const struct canvas *canvas);

/* Each cell as one column and half a row. */
void cells_draw_small(const struct sight *sight, const struct canvas *canvas);

/* Over cells_draw: on each empty cell its hop count or its next hop. The route from `from` is
 * picked out, unless that is NO_CELL. */
void cells_draw_routes(const struct sight *sight, const struct canvas *canvas,
                       const struct routes *routes, cell_t from);
