#include "view/bloom/species.h"

/* Each is shaded on the right and below, which parts it from a neighbour of its own colour. */
// clang-format off
static const char *const small[HUE_COUNT] = {
    [HUE_RED] = ".##." "#+#-" "##--" ".--.",
    [HUE_GREEN] = ".##." "#+#-" "###-" ".--.",
    [HUE_BLUE] = ".##." "#W#-" "###-" ".--.",
    [HUE_YELLOW] = ".##." "#k#-" "###-" ".--.",
    [HUE_PURPLE] = ".##." "#o#-" "###-" ".--.",
    [HUE_ORANGE] = ".##." "#+#-" "##+-" ".--.",
    [HUE_WHITE] = ".++." "+o+-" "+++-" ".--.",
};

static const char *const medium[HUE_COUNT] = {
    [HUE_RED] = "..##.."
                ".#++#."
                "#+--#-"
                "##-#--"
                ".##-#."
                "..--..",
    [HUE_GREEN] = "..+#.."
                  ".-##-."
                  "+#++#-"
                  "##++#-"
                  ".-##-."
                  "..--..",
    [HUE_BLUE] = "..##.."
                 ".+##+."
                 "##WW#-"
                 "##WW#-"
                 ".+##+."
                 "..--..",
    [HUE_YELLOW] = "..##.."
                   ".####."
                   "##kk#-"
                   "##kk#-"
                   ".####."
                   "..--..",
    [HUE_PURPLE] = ".#..#."
                   ".####."
                   "#+oo+-"
                   "##oo#-"
                   ".#--#."
                   "..--..",
    [HUE_ORANGE] = "..##.."
                   ".+##+."
                   "##--#-"
                   "##--#-"
                   ".+##+."
                   "..--..",
    [HUE_WHITE] = "..++.."
                  ".-++-."
                  "++oo+-"
                  "++oo+-"
                  ".-++-."
                  "..--..",
};

static const char *const large[HUE_COUNT] = {
    [HUE_RED] = "..####.."
                ".#++++#."
                "#+#---#-"
                "#+-###--"
                "##-#-#--"
                "###--#--"
                ".-####-."
                "..----..",
    [HUE_GREEN] = "..+###.."
                  "..+###.."
                  "++-##-#-"
                  "###++##-"
                  "###++##-"
                  "##-##-#-"
                  "..####.."
                  "..----..",
    [HUE_BLUE] = "...##..."
                 ".#-##-#."
                 ".-#++#-."
                 "##+WW+#-"
                 "##+WW+#-"
                 ".-#++#-."
                 ".#-##-#."
                 "...--...",
    [HUE_YELLOW] = "..#..#.."
                   ".######."
                   "###--##-"
                   ".#-kk-#."
                   ".#-kk-#."
                   "###--##-"
                   ".######."
                   "..-..-..",
    [HUE_PURPLE] = "..#..#.."
                   ".##++##."
                   ".###+##."
                   "##-oo-#-"
                   "#++oo++-"
                   "###--##-"
                   ".######."
                   "..----..",
    [HUE_ORANGE] = "..#++#.."
                   ".+####+."
                   "###++##-"
                   "+#+--+#-"
                   "+#+--+#-"
                   "###++##-"
                   ".+####+."
                   "..----..",
    [HUE_WHITE] = "...++..."
                  ".++##++."
                  ".++##++."
                  "+##oo##-"
                  "+##oo##-"
                  ".++##++."
                  ".++##++."
                  "...--...",
};
// clang-format on

const char *species_picture(Hue hue, TileSize tiles)
{
    return (tiles == TILES_LARGE ? large : tiles == TILES_MEDIUM ? medium : small)[hue];
}
