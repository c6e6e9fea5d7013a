#include "view/piece_art.h"

#include <assert.h>
#include <string.h>

/* clang-format off */
#define RAYS {"\\ | /", "-   -", "/ | \\"}

static const PieceArt pieces[PIECE_COUNT] = {
    [PIECE_RAINBOW] = {"rainbow", {
        {{L"✦✦✦", L"***"}, TINT_SHINE, TINT_SHINE, TINT_SHINE, TINT_SHINE, {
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

static const PieceArt elements[] = {
    {"jelly", {
        {{L"░", L"."}, .paper = TINT_JELLY},
        {{L"▒", L":"}, .paper = TINT_JELLY + 1},
        {{L"▓", L"%"}, .paper = TINT_JELLY + 2},
    }, .color = TINT_JELLY, .state = "on jelly"},
    {"ice", {
        {{L"╱╱", L"//"}, TINT_SHINE, TINT_ICE_DARK, TINT_ICE, TINT_ICE, {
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

const PieceArt *art_of_element(ElementId id)
{
    size_t i = 0;
    while (i < COUNT_OF(elements) && strcmp(elements[i].name, built_in_elements[id].name) != 0)
        i++;
    assert(i < COUNT_OF(elements));
    return &elements[i];
}

const PieceArt *art_in(Cell cell)
{
    const Stack stack = cell.stacks[SLOT_PIECE];
    return stack.layers ? art_of_element(stack.id) : &pieces[cell.piece];
}

const LayerArt *art_layer(const PieceArt *art, int layers)
{
    size_t layer = 0;
    while ((int)layer + 1 < layers && layer + 1 < COUNT_OF(art->layers) &&
           art->layers[layer + 1].text[0])
        layer++;
    return &art->layers[layer];
}
