#include "view/pixel_art.h"

/* clang-format off */

const PixelArt special_overlays[SPECIAL_COUNT] = {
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

const PixelArt fuse_overlay = {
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
