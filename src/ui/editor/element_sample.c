#include "ui/editor/element_sample.h"

#include "editor/paint.h"
#include "ui/page.h"
#include "view/grid.h"

void element_sample_draw(App *app, const Editor *editor, const char *name, Rect rect)
{
    Elements elements;
    const ElementId id = editor_element(editor, name, &elements);
    if (id == ELEMENT_NONE)
        return;
    const Element *element = element_of(&elements, id);
    Board board = board_undealt(element->rows, element->cols);
    FOR_EACH_SPOT (spot, board.open)
        board_set(&board, spot, paint_sample(&elements, paint_of_element(id, 1)));
    Canvas inside = canvas_clipped(&app->canvas, rect);
    for (TileSize tiles = TILES_LARGE; tiles >= TILES_TINY; tiles--) {
        const Size size = grid_size(&board, tiles);
        if (!skin_can_draw(&app->skin, tiles) || !size_fits(size, (Size){rect.width, rect.height}))
            continue;
        Rect place = rect_cut_left(&rect, size.width + 1);
        const Grid grid = grid_place(&board, tiles, rect_cut_top(&place, size.height));
        grid_draw(grid, grid_brush(grid, &inside, &app->skin, &elements), &board, &(Highlights){0});
    }
}
