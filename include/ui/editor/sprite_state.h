/* The inside of the sprite screen, for its input and its layout. */
#pragma once

#include "editor/paint.h"
#include "ui/editor/editor_ui.h"

/* An ink is a Shade, or none. Each has a letter in a sprite, and a key in a look. */
enum { INK_NONE = SHADE_STRIPE + 1, INK_COUNT };
static const char ink_letters[] = SHADE_LETTERS ".";
static const char *const ink_keys[INK_COUNT] = {"color", "light", "dark", "stripe", "none"};

typedef struct {
    EditorUi *ui;
    KeyPath look;
    uint64_t revision; /* of the editor, when the figure was made */
    Figure figure;

    bool is_large, is_choosing_color;
    Point cursor;
    int ink;
    Mirror mirror;
    char stroke;      /* the letter that a stroke draws, while there is one */
    bool has_changed; /* in this stroke or choice of a colour, which undo takes as one */

    Rect field; /* as last drawn */
} SpriteScreen;

static inline int sprite_side(const SpriteScreen *screen)
{
    return screen->is_large ? LARGE_SIDE : MEDIUM_SIDE;
}

static inline char *sprite_row(SpriteScreen *screen, int y)
{
    return screen->is_large ? screen->figure.large[y] : screen->figure.medium[y];
}

/* Its pixels, as the cells of a board. */
static inline Cells sprite_pixels(const SpriteScreen *screen)
{
    return cells_rows(0, sprite_side(screen) - 1) & cells_columns(0, sprite_side(screen) - 1);
}

/* Of the 256, for any ink but INK_NONE. */
static inline int sprite_color(const SpriteScreen *screen, int ink)
{
    const Figure *figure = &screen->figure;
    return (const Tint[]){figure->color, figure->light, figure->dark, figure->stripe}[ink].rich;
}

/* The whole screen. */
void sprite_layout_draw(App *app, SpriteScreen *screen);
