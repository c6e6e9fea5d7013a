#include "view/bloom/species.h"

#include "view/pixel_art.h"

/* Each has a shape of its own, so that none is known by its colour alone. */
// clang-format off
static const char *const small[HUE_COUNT] = {
    [HUE_NONE] = "###"
                 "##-"
                 "#--",
    [HUE_RED] = ".##"
                "#+#"
                "##.",
    [HUE_GREEN] = ".+."
                  "###"
                  "#-#",
    [HUE_BLUE] = "#-#"
                 "-W-"
                 "#-#",
    [HUE_YELLOW] = "###"
                   "#k#"
                   "###",
    [HUE_PURPLE] = "+.#"
                   "###"
                   ".#.",
    [HUE_ORANGE] = "#+#"
                   "#k#"
                   ".#.",
    [HUE_WHITE] = ".#."
                  "#o#"
                  ".#.",
};

static const char *const medium[HUE_COUNT] = {
    [HUE_NONE] = ".###."
                 "#####"
                 "####-"
                 "####-"
                 ".#--.",
    [HUE_RED] = ".###."
                "#++-#"
                "#+#-#"
                "##--#"
                ".###.",
    [HUE_GREEN] = ".+#+."
                  ".###."
                  "##-##"
                  "##-##"
                  "..-..",
    [HUE_BLUE] = "#.#.#"
                 ".+#+."
                 "##W##"
                 ".+#+."
                 "#.#.#",
    [HUE_YELLOW] = ".#.#."
                   "##k##"
                   ".kkk."
                   "##k##"
                   ".#.#.",
    [HUE_PURPLE] = "+.#.#"
                   "+###-"
                   "+###-"
                   ".##-."
                   "..g..",
    [HUE_ORANGE] = "..#.."
                   ".#+#."
                   "#+k+#"
                   ".#+#."
                   "..#..",
    [HUE_WHITE] = ".+#+."
                  "+.#.+"
                  "##o##"
                  "+.#.+"
                  ".+#+.",
};

static const char *const large[HUE_COUNT] = {
    [HUE_NONE] = "..###.."
                 ".#####."
                 "#######"
                 "######-"
                 "######-"
                 ".####-."
                 "..---..",
    [HUE_RED] = "..###.."
                ".#+++#."
                "#+#--##"
                "#+-##-#"
                "##-#+-#"
                ".##--#."
                "..###..",
    [HUE_GREEN] = ".+#.+#."
                  "+##.###"
                  "###-##-"
                  "..-+-.."
                  "+##-###"
                  "###.##-"
                  ".#-.#-.",
    [HUE_BLUE] = "...#..."
                 "##.#.##"
                 ".##+##."
                 "..+W+.."
                 ".##+##."
                 "##.#.##"
                 "...#...",
    [HUE_YELLOW] = "..#.#.."
                   ".#####."
                   "##-k-##"
                   ".#kkk#."
                   "##-k-##"
                   ".#####."
                   "..#.#..",
    [HUE_PURPLE] = "+..#..#"
                   "+#.#.#-"
                   "+##+##-"
                   "+##+##-"
                   ".####-."
                   "..#--.."
                   "...g...",
    [HUE_ORANGE] = "...#..."
                   "..#+#.."
                   ".##+##."
                   "#++k++#"
                   ".##+##."
                   "..#+#.."
                   "...#...",
    [HUE_WHITE] = "..+#+.."
                  "..###.."
                  "+#.o.#+"
                  "##ooo##"
                  "+#.o.#+"
                  "..###.."
                  "..+#+..",
};
// clang-format on

char species_pixel(Hue hue, TileSize tiles, int x, int y)
{
    const char *const *pictures = tiles >= TILES_LARGE    ? large
                                  : tiles == TILES_MEDIUM ? medium
                                                          : small;
    const int side = tile_size(tiles).width - 1;
    if (x < 0 || x >= side || y < 1 || y > side)
        return '.';
    const int drawn = MIN(side, LARGE_SIDE);
    const LetterSquare picture = {pictures[hue], drawn, drawn};
    return pixel_art_letter(picture,
                            pixel_art_source(picture, (Size){side, side}, (Point){x, y - 1}));
}
