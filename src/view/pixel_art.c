#include "view/pixel_art.h"

#include <math.h>

char pixel_art_letter(LetterSquare picture, Point at)
{
    if (!rect_has((Rect){0, 0, picture.side, picture.side}, at))
        return '.';
    return picture.letters[at.y * picture.stride + at.x];
}

Point pixel_art_source(LetterSquare picture, Size size, Point at)
{
    const double x = (at.x + 0.5) * picture.side / size.width;
    const double y = (at.y + 0.5) * picture.side / size.height;
    const Point own = {(int)x, (int)y};
    const double across = x - own.x - 0.5, down = y - own.y - 0.5;
    if (size.width <= picture.side || fabs(across) + fabs(down) < 0.5)
        return own;

    /* In a pixel's corner, two like neighbours that meet there cut it off. */
    const int dx = across < 0 ? -1 : 1, dy = down < 0 ? -1 : 1;
    const Point beside = {own.x + dx, own.y};
    const char letter = pixel_art_letter(picture, beside);
    const bool is_slope = letter == pixel_art_letter(picture, (Point){own.x, own.y + dy}) &&
                          letter != pixel_art_letter(picture, (Point){own.x - dx, own.y}) &&
                          letter != pixel_art_letter(picture, (Point){own.x, own.y - dy});
    return is_slope && beside.x >= 0 && beside.x < picture.side ? beside : own;
}

/* clang-format off */

const PixelArt special_overlays[SPECIAL_COUNT] = {
    [SPECIAL_ROW] = {
        "...."
        "SSSS"
        "...."
        "ssss",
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
        ".S.s"
        ".S.s"
        ".S.s"
        ".S.s",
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
        "W--W"
        "-##-"
        "-##-"
        "W--W",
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
        ".+.W"
        "+##W"
        "###W"
        ".-.W",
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
    "..xW"
    "...."
    "...."
    "....",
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
