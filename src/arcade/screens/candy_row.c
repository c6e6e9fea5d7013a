#include "arcade/screens/candy_row.h"

#include "ui/falling.h"
#include "ui/page.h"

void candy_row_draw(App *app, Rect *body, int64_t began, int rows_needed)
{
    enum { CANDY_ROWS = 3, ROOMY_ROWS = 18 };
    if (app->skin.depth == COLORS_NONE ||
        body->height < MAX(ROOMY_ROWS, rows_needed + 1 + CANDY_ROWS))
        return;
    const Rect row = rect_cut_bottom(body, CANDY_ROWS);
    Canvas inside = canvas_clipped(&app->canvas, row); /* or they would fall through the words */
    const Brush brush = brush_of(&inside, &app->skin, TILES_MEDIUM, NULL);
    falling_draw_row((FallingPieces){brush, app->now - began}, row);
}
