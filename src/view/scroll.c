#include "view/scroll.h"

/* A stretch along one axis. */
typedef struct {
    int start, length;
} Span;

static int scrolled_start(Span field, Span view, Span wanted)
{
    const int spare = view.length - wanted.length;
    const int place =
        spare < 0 ? view.start + spare / 2 : CLAMP(wanted.start, view.start, view.start + spare);
    return CLAMP(field.start + place - wanted.start, view.start + view.length - field.length,
                 view.start);
}

Rect scroll_to_show(Rect field, Rect view, Rect wanted)
{
    field.x = scrolled_start((Span){field.x, field.width}, (Span){view.x, view.width},
                             (Span){wanted.x, wanted.width});
    field.y = scrolled_start((Span){field.y, field.height}, (Span){view.y, view.height},
                             (Span){wanted.y, wanted.height});
    return field;
}

void scroll_draw_arrows(Canvas *canvas, const Skin *skin, Rect field, Rect view)
{
    const Style style = skin_style(skin, STYLE_KEY);
    const int left = view.x - 1, right = view.x + view.width, bottom = view.y + view.height - 1;
    for (int x = left; x <= right; x += view.width + 1) {
        if (field.y < view.y)
            canvas_put(canvas, x, view.y, L'↑', style);
        if (field.y + field.height - 1 > bottom)
            canvas_put(canvas, x, bottom, L'↓', style);
    }
    if (field.x < view.x)
        canvas_put(canvas, left, view.y + view.height / 2, L'←', style);
    if (field.x + field.width > right)
        canvas_put(canvas, right, view.y + view.height / 2, L'→', style);
}
