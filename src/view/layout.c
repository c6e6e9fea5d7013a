#include "view/layout.h"

#include <stdlib.h>

#include "view/duel/standing.h"

enum {
    PANEL_WIDTH = 20,
    PANEL_ROOMY_WIDTH = 24,
    PANEL_VAST_WIDTH = 40,
    PANEL_HEIGHT = 14, /* the least that is worth having */
    PANEL_ROOMY_HEIGHT = 19,
    GAP = 2,
    ROOMY_GAP = 5,
    STRIP_HEIGHT = 3,
    STRIP_WIDTH = 32,
    TALL_STRIP_WIDTH = 24,
    FOOT_HEIGHT = 3, /* status, tip and keys */
    TIP_HEIGHT_MAX = 3,
    SIDE_WIDTH_MAX = 32,
    SIDE_HEIGHT = 20, /* the least that holds the panel and the text */
    SIDE_STATUS_HEIGHT = 2,
    SIDE_PANEL_HEIGHT = 10,
    HEIGHT_FOR_TIP = 18, /* in a lower window, a field that scrolls takes the tip's row */
};

static Size needs_with_panel(Size field)
{
    return (Size){field.width + GAP + PANEL_WIDTH + 1,
                  MAX(field.height, PANEL_HEIGHT) + FOOT_HEIGHT};
}

static Size needs_with_strip(Size field)
{
    return (Size){MAX(field.width, STRIP_WIDTH), field.height + STRIP_HEIGHT + FOOT_HEIGHT};
}

static Size needs_with_text_at_side(Size field)
{
    return (Size){field.width + PANEL_WIDTH + 2, MAX(field.height, SIDE_HEIGHT) + 1};
}

static bool can_use(const ModeView *mode_view, const Skin *skin, TileSize tiles)
{
    /* With no colour a medium tile holds the same one glyph as a small one, only further apart. */
    const bool is_sparse = tiles == TILES_MEDIUM && skin->tiles == TILES_AUTO &&
                           skin->depth == COLORS_NONE && mode_view->has_compact_tiles;
    return !is_sparse && skin_can_draw(skin, tiles) &&
           (tiles != TILES_COMPACT || mode_view->has_compact_tiles);
}

/* The largest tiles at which the field fits in a window that `needs` measures, else TILES_AUTO. */
static TileSize largest_fit(const ModeView *mode_view, const Level *level, const Skin *skin,
                            Size window, Size (*needs)(Size field))
{
    for (TileSize tiles = skin_largest_tiles(skin); tiles >= mode_view->smallest; tiles--)
        if (can_use(mode_view, skin, tiles) &&
            size_fits(needs(mode_view->size(level, tiles)), window))
            return tiles;
    return TILES_AUTO;
}

/* The largest that fit, but a mode that has its own part in the panel would rather keep that. */
static TileSize choose_tiles(const ModeView *mode_view, const Level *level, const Skin *skin,
                             Size window)
{
    const TileSize with_panel = largest_fit(mode_view, level, skin, window, needs_with_panel);
    const TileSize with_strip = largest_fit(mode_view, level, skin, window, needs_with_strip);
    const bool keeps_panel =
        with_panel && (mode_view->panel_rows > STRIP_HEIGHT || mode_view->draw_counters);
    const TileSize usual =
        keeps_panel ? with_panel : MAX(MAX(with_panel, with_strip), mode_view->smallest);
    /* Only sprites are worth moving the text for. */
    const bool may_be_compact = usual < TILES_COMPACT &&
                                skin_largest_tiles(skin) >= TILES_COMPACT &&
                                can_use(mode_view, skin, TILES_COMPACT);
    return may_be_compact &&
                   size_fits(needs_with_text_at_side(mode_view->size(level, TILES_COMPACT)), window)
               ? TILES_COMPACT
               : usual;
}

/* Takes up to `wanted` of what is spare. */
static int take(int *spare, int wanted)
{
    const int taken = CLAMP(*spare, 0, wanted);
    *spare -= taken;
    return taken;
}

static void place_panel(Layout *layout, Size field, Rect body, int beside_width)
{
    int spare = body.width - needs_with_panel(field).width;
    take(&spare, spare >= beside_width ? beside_width : 0);
    const int wanted = MAX(PANEL_ROOMY_WIDTH, MIN(body.width / 5, PANEL_VAST_WIDTH));
    const int width = PANEL_WIDTH + take(&spare, wanted - PANEL_WIDTH);
    const int margin = take(&spare, 1), gap = GAP + take(&spare, ROOMY_GAP - GAP);

    const int x = 1 + margin + spare / 2;
    const int height = MIN(MAX(field.height, PANEL_ROOMY_HEIGHT), body.height);
    const int top =
        body.y + MAX((body.height - height) / 2, body.y && body.height >= PANEL_ROOMY_HEIGHT);
    layout->panel = (Rect){x, top, width, body.y + body.height - top};
    layout->field = rect_centred((Rect){x + width + gap, body.y, field.width, body.height}, field);
    layout->around_field = (Rect){x + width + 1, body.y, body.width - (x + width + 1), body.height};
}

static void place_strip(Layout *layout, Size field, Rect body, int height)
{
    const int width =
        MIN(MAX(field.width, 2 * STRIP_WIDTH), body.width - 2 * (body.width > STRIP_WIDTH));
    layout->panel = (Rect){(body.width - width) / 2, body.y, width, height};
    layout->around_field = (Rect){0, body.y + height, body.width, body.height - height};
    Size shown = {field.width, CLAMP(layout->around_field.height, 0, field.height)};
    layout->scrolls = shown.height < field.height || field.width > body.width;
    if (layout->scrolls) {
        shown.width = CLAMP(body.width - 2, 0, field.width); /* less the arrows' columns */
        layout->shape = NULL;
    }
    layout->field = rect_centred(layout->around_field, shown);
}

/* With a row above it, and the width, for its label. */
static void place_rival(Layout *layout, Size board, Size window)
{
    enum { LABEL_WIDTH = 18 };
    const int x = layout->field.x + layout->field.width + GAP;
    const Size room = {window.width - x, layout->field.height - 1};
    if (size_fits(board, room))
        layout->rival = (Rect){x, layout->field.y, MIN(MAX(board.width, LABEL_WIDTH), room.width),
                               board.height + 1};
}

static int lines_of(const char *words, const Skin *skin, int width)
{
    char *text = keymap_fill_in(&skin->keys, words);
    const int lines = canvas_paragraph_rows(text, width);
    free(text);
    return lines;
}

/* A guide's sentences take the tip's place, and so may a rival's, in quotation marks. */
static int tip_lines(const Level *level, const Skin *skin, int width)
{
    int most = MAX(lines_of(level->tip, skin, width), 1);
    most = MAX(most, standing_speech_rows(level, width - 2));
    for (int i = 0; i < level->guide.count; i++)
        most = MAX(most, lines_of(level->guide.steps[i].say, skin, width));
    return most;
}

/* The field has all the rows but the keys', and the panel and the text share a column. */
static void place_text_at_side(Layout *layout, const Level *level, const Skin *skin, Size field,
                               Size window)
{
    enum { NOTICE_HEIGHT = 3 };
    const int height = window.height - 1;
    int spare = window.width - needs_with_text_at_side(field).width;
    const int gap = 1 + take(&spare, 1);
    const int width = PANEL_WIDTH + take(&spare, SIDE_WIDTH_MAX - PANEL_WIDTH), x = 1 + spare / 2;
    const int tip = CLAMP(tip_lines(level, skin, width), NOTICE_HEIGHT,
                          height - SIDE_PANEL_HEIGHT - SIDE_STATUS_HEIGHT);
    layout->has_text_at_side = true;
    layout->tip = (Rect){x, height - tip, width, tip};
    layout->status = (Rect){x, layout->tip.y - SIDE_STATUS_HEIGHT, width, SIDE_STATUS_HEIGHT};
    layout->panel = (Rect){x, 0, width, layout->status.y};
    layout->field = rect_centred((Rect){x + width + gap, 0, field.width, height}, field);
    layout->around_field = (Rect){x + width + 1, 0, window.width - (x + width + 1), height};
}

Layout layout_of(const ModeView *mode_view, const Level *level, const Skin *skin, Size window,
                 bool has_rival)
{
    Layout layout = {.tiles = choose_tiles(mode_view, level, skin, window),
                     .shape = level->pile.flower_count ? NULL : &level->pattern};
    const Size field = mode_view->size(level, layout.tiles);
    layout.is_strip = !size_fits(needs_with_panel(field), window);
    if (layout.is_strip && layout.tiles == TILES_COMPACT &&
        size_fits(needs_with_text_at_side(field), window)) {
        layout.is_strip = false;
        place_text_at_side(&layout, level, skin, field, window);
        return layout;
    }

    /* Spare rows go to what needs them most; the rest centre the field. */
    int spare =
        window.height - (layout.is_strip ? needs_with_strip : needs_with_panel)(field).height;
    const int line_width = window.width - 2;
    const int tip = (spare >= 0 || window.height >= HEIGHT_FOR_TIP) +
                    take(&spare, MIN(tip_lines(level, skin, line_width), TIP_HEIGHT_MAX) - 1);
    const int rim = take(&spare, layout.tiles != TILES_TINY), header = take(&spare, 1);
    const bool names_goals = layout.is_strip && level->goal_count && !mode_view->draw_counters;
    const int strip =
        STRIP_HEIGHT + take(&spare, names_goals ? TALL_STRIP_HEIGHT - STRIP_HEIGHT : 0);
    const int top = take(&spare, spare > 3);
    const int status_y = window.height - 2 - tip;
    const Rect body = {0, top + header, window.width, status_y - rim - top - header};
    if (layout.is_strip)
        place_strip(&layout, field, body, strip);
    else
        place_panel(&layout, field, body,
                    has_rival ? GAP + mode_view->size(level, mode_view->smallest).width : 0);
    layout.around_field.height += rim;

    if (has_rival)
        place_rival(&layout, mode_view->size(level, mode_view->smallest), window);
    layout.header = (Rect){layout.panel.x, top, window.width - layout.panel.x - 1, header};
    layout.status = (Rect){1, status_y, line_width, 1};
    layout.tip = (Rect){1, status_y + 1, line_width, tip};
    return layout;
}

static bool place_portrait_by_field(Layout *layout, Size portrait)
{
    const Rect room = layout->around_field;
    int spare = room.width - layout->field.width - 2 * layout->scrolls;
    if (spare < portrait.width - portrait.width / 6 || portrait.height > room.height)
        return false;
    while (portrait.width > spare) /* a face is cropped on both sides alike */
        portrait.width -= 2;
    spare -= portrait.width;
    const int gap = take(&spare, GAP);
    layout->field.x = room.x + layout->scrolls + spare / 2;
    layout->portrait = (Rect){layout->field.x + layout->field.width + layout->scrolls + gap,
                              layout->field.y, portrait.width, portrait.height};
    return true;
}

/* The strip makes up in rows for the columns that it gives. */
static void place_portrait_by_strip(Layout *layout, Size portrait)
{
    const Rect strip = {layout->panel.x, layout->panel.y, layout->panel.width - portrait.width - 1,
                        MAX(portrait.height, TALL_STRIP_HEIGHT)};
    Rect room = layout->around_field;
    rect_take_rows(&room, strip.height - layout->panel.height);
    if (strip.width < TALL_STRIP_WIDTH || room.height < layout->field.height)
        return;
    layout->panel = strip;
    layout->portrait = (Rect){strip.x + strip.width + 1, strip.y, portrait.width, strip.height};
    layout->around_field = room;
    layout->field.y = room.y + (room.height - layout->field.height) / 2;
}

void layout_add_portrait(Layout *layout, Size portrait)
{
    if (layout->is_strip && portrait.width && !place_portrait_by_field(layout, portrait))
        place_portrait_by_strip(layout, portrait);
}
