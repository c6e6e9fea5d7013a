#include "view/stock_shapes.h"

#include "view/pixel_art.h"

/* A picture is a body with an emblem on it. As their counts share no factor, no pair repeats. */
enum { BODY_COUNT = 4, EMBLEM_COUNT = 5 };
_Static_assert(BODY_COUNT *EMBLEM_COUNT >= OWN_ELEMENT_MAX, "each element has its own picture");

/* clang-format off */
static const PixelArt bodies[FAMILY_FLOOR][BODY_COUNT] = {
    [FAMILY_BLOCK] = {
        {"+++#" "+##-" "+##-" "#---",
         "++++#" "+###-" "+###-" "+###-" "#----",
         "++++++#" "+#####-" "+#####-" "+#####-" "+#####-" "+#####-" "#------"},
        {"++++" "####" "####" "----",
         "+++++" "#####" "#####" "#####" "-----",
         "+++++++" "#######" "#######" "#######" "#######" "-------" ".*****."},
        {"*++*" "+##-" "+##-" "*--*",
         "*+++*" "+###-" "+###-" "+###-" "*---*",
         "**+++**" "*#####*" "+#####-" "+#####-" "+#####-" "*#####*" "**---**"},
        {"+..+" "+##-" "+##-" "----",
         "+.+.+" "+###-" "+###-" "+###-" "-----",
         "++.+.++" "+#####-" "+#####-" "+#####-" "+#####-" "-------" "*-*-*-*"},
    },
    [FAMILY_LOOSE] = {
        {".+#." "+##-" "+##-" ".--.",
         ".++#." "+###-" "+###-" "####-" ".---.",
         "..+++.." ".+####." "+#####-" "+#####-" "######-" ".####-." "..---.."},
        {".++." "+###" "###-" "----",
         ".*+*." ".+##." "+###-" "+###-" ".---.",
         ".+#.#-." "..***.." ".+####." "+#####-" "+#####-" "######-" ".-----."},
        {".**." "+##-" "+##-" ".**.",
         ".***." "+###-" "+###-" "+###-" ".***.",
         ".*****." ".+###-." "+#####-" "+#####-" "+#####-" ".+###-." ".*****."},
        {"****" "+##-" "+##-" ".--.",
         "..*.." "*****" "+###-" ".###." "..-..",
         "...*..." ".*****." "*******" "+#####-" ".+###-." ".####-." "...-..."},
    },
    [FAMILY_COVER] = {
        {"+##+" "#..#" "#..#" "-**-",
         "+###+" "#...#" "#...#" "#...#" "-#*#-",
         "+#####+" "#.....#" "#.....#" "#.....#" "#.....#" "#.+++.#" "--#*#--"},
        {"++.+" "...#" "#..." "#.--",
         "++.++" "+...#" "....." "#...-" "#-.--",
         "+++#++#" "+#...##" "+.....-" "......." "#.....-" "##...#-" "#--.---"},
        {"+#+#" "#..#" "...." "-#-#",
         "+#+#+" "#...#" "....." "#...#" "-#-#-",
         "+#+#+#+" "#.#.#.#" "#.....#" "......." "#.....#" "#.#.#.#" "-#-#-#-"},
        {"+..+" "#..#" "*..*" "-##-",
         "+...+" "#...#" "*...*" "#...#" "-###-",
         "+.....+" "##...##" "#.....#" "*.....*" "#.....#" "##...##" "-#####-"},
    },
    [FAMILY_BURIED] = {
        {".++." "+#--" "+#--" ".--.",
         ".+++." "+#-#-" "+#-#-" ".#-#." ".---.",
         ".+#+#+." "+#-#-#-" "+#-#-#-" "+#-#-#-" ".#-#-#." "..###.." ".-----."},
        {"++++" "+##-" ".##." ".--.",
         ".+++." "++##-" "+###-" ".##-." "..-..",
         ".+++++." "++###--" "+#####-" "+#####-" ".####-." "..##-.." "...-..."},
        {"++++" ".##." "+##-" ".--.",
         "+++++" ".###." "+###-" "+###-" ".---.",
         ".+++++." "..###.." "+#####-" "+#####-" "+#####-" ".####-." ".-----."},
        {"+..+" "+##-" "###-" "----",
         "+.+.+" "+#+#-" "####-" "####-" "-----",
         "+..+..+" "+#.#.#-" "+#####-" "+#####-" "######-" "*******" "-------"},
    },
};

static const PixelArt emblems[EMBLEM_COUNT] = {
    {"...." ".*.." "..*." "....",
     "....." ".*..." "...*." ".*..." ".....",
     "......." "...*..." ".*....." "....*.." "..*...." "....*.." "......."},
    {"...." "...." ".--." "....",
     "....." "....." ".***." "....." ".....",
     "......." "......." ".**.**." "...*..." ".**.**." "......." "......."},
    {"...." ".+*." ".*+." "....",
     "....." "..*.." ".*+*." "..*.." ".....",
     "......." "...*..." "..*+*.." ".*+++*." "..*+*.." "...*..." "......."},
    {"...." "..*." ".*.." "....",
     "....." ".*.*." "..*.." ".*.*." ".....",
     "......." ".*...*." "..*.*.." "...*..." "..*.*.." ".*...*." "......."},
    {"...." ".**." ".**." "....",
     "....." ".***." ".*+*." ".***." ".....",
     "......." "......." "..***.." "..*+*.." "..***.." "......." "......."},
};
/* clang-format on */

ShapeFamily stock_family(const Element *element)
{
    static const ShapeFamily families[SLOT_COUNT] = {[SLOT_COVER] = FAMILY_COVER,
                                                     [SLOT_PIECE] = FAMILY_BLOCK,
                                                     [SLOT_FLOOR] = FAMILY_FLOOR,
                                                     [SLOT_BURIED] = FAMILY_BURIED};
    return element->moves ? FAMILY_LOOSE : families[element->slot];
}

/* A floor is only speckled, and a cover, which has no middle for an emblem, is studded. */
static char stock_pixel(ShapeFamily family, int rank, int side, int place)
{
    enum { SPECK_GAP = 11, STUD_GAP = 6 };
    if (family == FAMILY_FLOOR)
        return (3 * place + rank) % SPECK_GAP ? '.' : "-+"[rank / SPECK_GAP];
    const char body = pixel_art_letters(bodies[family][rank % BODY_COUNT], side)[place];
    const int shift = family == FAMILY_LOOSE ? 0 : 2; /* so that families start differently */
    const char emblem = pixel_art_letters(emblems[(rank + shift) % EMBLEM_COUNT], side)[place];
    const int round = rank / BODY_COUNT;
    if (family == FAMILY_COVER)
        return body != '.' && round && place % STUD_GAP == round ? '*' : body;
    return body != '.' && emblem != '.' ? emblem : body;
}

void stock_draw(Figure *figure, ShapeFamily family, int rank)
{
    for (int i = 0; i < COMPACT_SIDE * COMPACT_SIDE; i++)
        figure->compact[i / COMPACT_SIDE][i % COMPACT_SIDE] =
            stock_pixel(family, rank, COMPACT_SIDE, i);
    for (int i = 0; i < MEDIUM_SIDE * MEDIUM_SIDE; i++)
        figure->medium[i / MEDIUM_SIDE][i % MEDIUM_SIDE] =
            stock_pixel(family, rank, MEDIUM_SIDE, i);
    for (int i = 0; i < LARGE_SIDE * LARGE_SIDE; i++)
        figure->large[i / LARGE_SIDE][i % LARGE_SIDE] = stock_pixel(family, rank, LARGE_SIDE, i);
}
