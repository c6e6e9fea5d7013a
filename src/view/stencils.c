#include "view/stencils.h"

/* A top row shares its cells with the cursor's ring, so each change of colour along it makes a step
 * dearer. */
/* clang-format off */

const Stencil piece_stencils[PIECE_COUNT] = {
    [PIECE_RAINBOW] = {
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
        "..235..",
    },
    [PIECE_DYNAMITE] = {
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
        "HHHHHHH",
    },
    [PIECE_CAKE] = {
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
        ".ccccc.",
    },
    [PIECE_CHOCOLATE] = {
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
        "hhhHhhh",
    },
    [PIECE_BOMB] = {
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
        "..CCC..",
    },
    [PIECE_EMBER] = {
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
        ".dxWxd.",
    },
};

const Stencil frosting_stencil = {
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
    "FFFFFFF",
};

const Stencil special_stencils[SPECIAL_COUNT] = {
    [SPECIAL_ROW] = {
        "....."
        "SSSSS"
        "....."
        "SSSSS"
        ".....",
        "......."
        "sssssss"
        "......."
        "SSSSSSS"
        "......."
        "sssssss"
        ".......",
    },
    [SPECIAL_COLUMN] = {
        "....."
        ".S.S."
        ".S.S."
        ".S.S."
        ".s.s.",
        "......."
        ".s.S.s."
        ".s.S.s."
        ".s.S.s."
        ".s.S.s."
        ".s.S.s."
        ".s.S.s.",
    },
    [SPECIAL_WRAPPED] = {
        "W---W"
        "-###-"
        "W###W"
        "-###-"
        "W-W-W",
        "W#####W"
        "#vvvvv#"
        "WvvvvvW"
        "#vvvvv#"
        "WvvvvvW"
        "#vvvvv#"
        "W#W#W#W",
    },
    [SPECIAL_FISH] = {
        ".++.W"
        "+##+W"
        "####."
        "###-W"
        ".--.W",
        "..WW..."
        ".+##..W"
        "+###.WW"
        "#####WW"
        "###-.WW"
        ".#--..W"
        "..W....",
    },
};

const Stencil ice_stencils[ICE_MAX] = {
    {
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
        "uuuiiii",
    },
    {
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
        "iIIIIII",
    },
};

const Stencil second_chain_stencil = {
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
    "CCCCCCC",
};

const Stencil fuse_stencil = {
    "...xW"
    "...c."
    "....."
    "....."
    ".....",
    ".....xW"
    "....cx."
    "....c.."
    "......."
    "......."
    "......."
    ".......",
};
