#include "view/piece_art.h"

#include <string.h>

#include "view/figures.h"
#include "view/pixel_art.h"

/* In place of a TintName: the colour of the piece beneath. */
enum { TINT_CANDY = TINT_COUNT };

/* One thickness of a thing whose colours the theme chooses; see PieceArt. */
typedef struct {
    const wchar_t *text[2];                        /* in Unicode and in ASCII */
    uint8_t ink, paper, gloss_sides, gloss_middle; /* each a TintName */
    PixelArt picture;                              /* a piece has one, that of its first layer */
} ThemedLayer;

typedef struct {
    const char *name;
    ThemedLayer layers[3]; /* from one layer up; the last that is given serves for thicker ones */
    TintName color;
    const char *outline[ART_ROWS];
    wchar_t band;
    const char *state;
} ThemedArt;

/* clang-format off */
#define RAYS {"\\ | /", "-   -", "/ | \\"}

static const ThemedArt pieces[PIECE_COUNT] = {
    [PIECE_RAINBOW] = {"rainbow", {
        {{L"✦✦✦", L"***"}, TINT_SHINE, TINT_SHINE, TINT_SHINE, TINT_SHINE, {
            ".16."
            "1W42"
            "6423"
            ".35.",
            ".164."
            "1W423"
            "64235"
            "42351"
            ".351.",
            "..166.."
            ".1W644."
            "1W64422"
            "6644223"
            "6442233"
            ".42235."
            "..235.."}},
    }, .color = TINT_SHINE, .outline = RAYS},
    [PIECE_DYNAMITE] = {"dynamite", {
        {{L"TNT", L"TNT"}, TINT_SHINE, TINT_DYNAMITE, TINT_DYNAMITE, TINT_FIRE, {
            "..cx"
            "dddd"
            "dddd"
            "HHHH",
            "..cxW"
            "ddddd"
            "ddddd"
            "ddddd"
            "HHHHH",
            "....xWx"
            "...c.x."
            "dHdddHd"
            "ddddddd"
            "ddddddd"
            "dHdddHd"
            "HHHHHHH"}},
    }, .color = TINT_DYNAMITE, .outline = RAYS},
    [PIECE_BOMB] = {"bomb", {
        {{L"(✦)", L"(*)"}, TINT_FIRE, TINT_CHAIN_DARK, TINT_CHAIN_DARK, TINT_FIRE, {
            ".CcW"
            "CWCC"
            "CCCC"
            ".CC.",
            "...xW"
            ".CcC."
            "CWCCC"
            "CCCCC"
            ".CCC.",
            "....xWx"
            "..CcCx."
            ".CCCCC."
            "CCWCCCC"
            "CcCCCCC"
            ".CCCCC."
            "..CCC.."}},
    }, .color = TINT_FIRE, .outline = RAYS},
    [PIECE_EMBER] = {"ember", {
        {{L"^^^", L"^^^"}, TINT_DYNAMITE, TINT_FIRE, TINT_DYNAMITE, TINT_SHINE, {
            ".d.."
            "dxxd"
            "xWWx"
            "dxxd",
            "..d.."
            ".dxd."
            "dxWxd"
            "dxWxd"
            ".dxd.",
            "...d..."
            ".d.dd.."
            ".ddxd.d"
            "ddxxxdd"
            "dxxWxxd"
            "dxWWWxd"
            ".dxWxd."}},
    }, .color = TINT_FIRE, .outline = RAYS},
};

/* A star, where the usual rainbow is a ball. */
static const ThemedArt wild_rainbow = {"wild rainbow", {
    {{L"✦W✦", L"*W*"}, TINT_SHINE, TINT_SHINE, TINT_SHINE, TINT_SHINE, {
        "1..4"
        "6WW2"
        "5WW3"
        "3..1",
        "1.6.4"
        ".WWW."
        "5WWW2"
        ".WWW."
        "3.2.3",
        "1..6..4"
        ".1.6.4."
        "..WWW.."
        "55WWW22"
        "..WWW.."
        ".3.1.3."
        "3..1..3"}},
}, .color = TINT_SHINE, .outline = RAYS};

/* A built-in element needs a row here only if themes are to colour it; else its `look` serves. */
static const ThemedArt elements[] = {
    {"jelly", {
        {{L"░", L"."}, .paper = TINT_JELLY},
        {{L"▒", L":"}, .paper = TINT_JELLY + 1},
        {{L"▓", L"%"}, .paper = TINT_JELLY + 2},
    }, .color = TINT_JELLY, .state = "on jelly"},
    {"ice", {
        {{L"╱╱", L"//"}, TINT_SHINE, TINT_ICE_DARK, TINT_ICE, TINT_ICE, {
            "iiuu"
            "i..u"
            "u..i"
            "uuii",
            "iiiuu"
            "i...u"
            "u...u"
            "u...i"
            "uuiii",
            "iiiiuuu"
            "iWuuuuu"
            "iuuuuuu"
            "iuuuuui"
            "uuuuuui"
            "uuuuuWi"
            "uuuiiii"}},
        {{L"╳╳", L"88"}, TINT_SHINE, TINT_ICE_DARK, TINT_ICE, TINT_SHINE, {
            "WWii"
            "Wuui"
            "iuui"
            "iiiI",
            "WWiii"
            "Wuuui"
            "iuuui"
            "iuuui"
            "iiiiI",
            "WWWiiii"
            "WiiuuiI"
            "WiuuuuI"
            "iuuuuuI"
            "iuuuuiI"
            "iiuuiiI"
            "iIIIIII"}},
    }, .color = TINT_ICE, .state = "in ice"},
    {"chain", {
        {{L"∞∞", L"++"}, TINT_CHAIN, TINT_CHAIN_DARK, TINT_CHAIN_DARK, TINT_CANDY, {0}},
        {{L"╬╬", L"##"}, TINT_CHAIN, TINT_CHAIN_DARK, TINT_CHAIN_DARK, TINT_CHAIN_DARK, {
            "CCCC"
            "...."
            "...."
            "CCCC",
            "CCCCC"
            "....."
            "....."
            "C...C"
            "CCCCC",
            "CCCCCCC"
            "C..C..C"
            "C..C..C"
            "......."
            "......."
            "C..C..C"
            "CCCCCCC"}},
    }, .color = TINT_CHAIN, .band = L'∞', .state = "chained"},
    {"frosting", {
        {{L"≈ ≈", L"~ ~"}, TINT_CHOCOLATE_DARK, TINT_FROSTING, TINT_SHINE, TINT_SHINE, {
            "WWWf"
            "WffF"
            "fFfF"
            "FFFF",
            "WWWWf"
            "WfffF"
            "WfffF"
            "fFfFF"
            "FFFFF",
            ".WWWWW."
            "WWffffF"
            "WfffffF"
            "WfffffF"
            "ffFffFF"
            "FfFFfFF"
            "FFFFFFF"}},
        {{L"≈ ≈", L"~ ~"}, TINT_CHOCOLATE_DARK, TINT_FROSTING_DARK, TINT_FROSTING, TINT_FROSTING, {0}},
    }, .color = TINT_FROSTING, .outline = {"~~~~~", "~   ~", "~~~~~"}},
    {"chocolate", {
        {{L"┬┬┬", L"###"}, TINT_CHOCOLATE, TINT_CHOCOLATE_DARK, TINT_CHOCOLATE, TINT_CHOCOLATE, {
            "hhHh"
            "hhHh"
            "HHHH"
            "hhHh",
            "hhhhh"
            "hhHhh"
            "HHHHH"
            "hhHhh"
            "hhHhh",
            "ahhHahh"
            "hhhHhhh"
            "hhhHhhh"
            "HHHHHHH"
            "ahhHahh"
            "hhhHhhh"
            "hhhHhhh"}},
    }, .color = TINT_CHOCOLATE, .outline = {"#####", "#   #", "#####"}},
    {"cake", {
        {{L"╘≡╛", L"\\@/"}, TINT_CHOCOLATE_DARK, TINT_CAKE, TINT_SHINE, TINT_DYNAMITE, {
            ".dd."
            "WWWW"
            "hhhh"
            "aaaa",
            "..d.."
            "WWWWW"
            "aWaWa"
            "hhhhh"
            "aaaaa",
            "...d..."
            ".WWdWW."
            "WWWWWWW"
            "aWaaWaW"
            "hhhhhhh"
            "aaaaaaa"
            ".ccccc."}},
    }, .color = TINT_CAKE, .outline = {" _i_ ", "(   )", "====="}},
};
/* clang-format on */

static const ThemedArt *themed_art_of(const Element *element)
{
    for (size_t i = 0; i < COUNT_OF(elements); i++)
        if (strcmp(elements[i].name, element->name) == 0)
            return &elements[i];
    return NULL;
}

static const ThemedLayer *layer_of(const ThemedArt *art, int layers)
{
    size_t layer = 0;
    while ((int)layer + 1 < layers && layer + 1 < COUNT_OF(art->layers) &&
           art->layers[layer + 1].text[0])
        layer++;
    return &art->layers[layer];
}

static Figure themed_figure(const ThemedArt *art, PixelArt picture)
{
    Figure figure = {0};
    for (size_t y = 0; y < COMPACT_SIDE && picture.compact; y++)
        memcpy(figure.compact[y], picture.compact + y * COMPACT_SIDE, COMPACT_SIDE);
    for (size_t y = 0; y < MEDIUM_SIDE && picture.medium; y++)
        memcpy(figure.medium[y], picture.medium + y * MEDIUM_SIDE, MEDIUM_SIDE);
    for (size_t y = 0; y < LARGE_SIDE && picture.large; y++)
        memcpy(figure.large[y], picture.large + y * LARGE_SIDE, LARGE_SIDE);
    for (size_t y = 0; y < ART_ROWS && art->outline[y]; y++)
        memcpy(figure.art[y], art->outline[y], ART_COLS);
    return figure;
}

static PieceArt themed(const Skin *skin, const ThemedArt *source, Slot slot, int layers)
{
    const ThemedLayer *layer = layer_of(source, layers);
    PieceArt art = {
        .ink = skin_color(skin, layer->ink),
        .paper = skin_color(skin, layer->paper),
        .gloss_sides = skin_color(skin, layer->gloss_sides),
        .gloss_middle = layer->gloss_middle == TINT_CANDY ? COLOR_OF_PIECE
                                                          : skin_color(skin, layer->gloss_middle),
        .color = skin_color(skin, source->color),
        .band = source->band,
        .is_themed = true,
        .figure = themed_figure(source, (slot == SLOT_PIECE ? source->layers : layer)->picture),
    };
    wmemcpy(art.text, layer->text[skin->ascii], wcslen(layer->text[skin->ascii]));
    return art;
}

/* A floor grows lighter as it grows thicker, as jelly does. */
static Shade floor_shade(int layers)
{
    return layers == 1 ? SHADE_DARK : layers == 2 ? SHADE_BASE : SHADE_LIGHT;
}

static PieceArt from_figure(Brush brush, Stack stack)
{
    const Skin *skin = brush.skin;
    const Element *element = element_of(brush.elements, stack.id);
    const Figure figure = figure_of_element(skin, brush.elements, stack.id);
    const wchar_t glyph = skin->ascii ? figure.ascii : figure.glyph;
    const Color base = skin_shade(skin, &figure, SHADE_BASE);
    const Color dark = skin_shade(skin, &figure, SHADE_DARK);
    const Color light = skin_shade(skin, &figure, SHADE_LIGHT);
    PieceArt art = {{glyph, glyph, glyph}, .paper = dark, .gloss_sides = base,
                    .gloss_middle = light, .color = base, .figure = figure};
    if (element->slot == SLOT_FLOOR && skin->depth == COLORS_256)
        art.paper = skin_shade(skin, &figure, floor_shade(stack.layers));
    if (element->slot == SLOT_PIECE || element->slot == SLOT_BURIED) {
        art.paper = base;
        art.gloss_sides = element->moves ? dark : light; /* round or square, as its sprite is */
    }
    art.ink = skin_ink_on(skin, art.paper);
    if (element->slot == SLOT_COVER) { /* dark bars, between which the piece stands out */
        art.paper = skin_color(skin, TINT_INK);
        art.ink = skin->depth == COLORS_256 ? light : base;
        art.gloss_middle = COLOR_OF_PIECE;
    }
    return art;
}

PieceArt art_of_stack(Brush brush, Stack stack)
{
    const Element *element = element_of(brush.elements, stack.id);
    const ThemedArt *art = themed_art_of(element);
    return art ? themed(brush.skin, art, element->slot, stack.layers) : from_figure(brush, stack);
}

PieceArt art_in(Brush brush, Cell cell)
{
    const Stack stack = cell.stacks[SLOT_PIECE];
    const bool is_wild = cell.piece == PIECE_RAINBOW && brush.has_wild_rainbow;
    return stack.layers
               ? art_of_stack(brush, stack)
               : themed(brush.skin, is_wild ? &wild_rainbow : &pieces[cell.piece], SLOT_PIECE, 1);
}

const char *art_state(const Element *element)
{
    const ThemedArt *art = themed_art_of(element);
    return art ? art->state : NULL;
}
