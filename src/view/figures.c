#include "view/figures.h"

#include <string.h>

#include "base/palette.h"
#include "view/pixel_art.h"
#include "view/stock_shapes.h"

/* An element, among all that it must differ from. */
typedef struct {
    const Skin *skin;
    const Elements *elements;
    ElementId id;
    const Element *element;
} Subject;

/* How many elements before this one take from the same stock. */
static int rank_among(const Subject *subject, bool (*shares)(const Element *, const Element *))
{
    int rank = 0;
    for (ElementId id = built_in_element_count; id < subject->id; id++)
        rank += shares(element_of(subject->elements, id), subject->element);
    return rank;
}

static bool is_floor(const Element *element)
{
    return element->slot == SLOT_FLOOR;
}

/* Colours */

enum { STOCK = 20 };

/* Those of floors and covers are muted, since candies must stand out among them. */
static const uint8_t *color_stock(const Element *element)
{
    static const uint8_t pieces[STOCK] = {216, 211, 179, 73,  111, 167, 149, 176, 144, 79,
                                          69,  219, 205, 153, 106, 209, 43,  185, 174, 116};
    static const uint8_t buried[STOCK] = {229, 218, 159, 183, 157, 215, 123, 213, 192, 225,
                                          117, 228, 210, 122, 177, 194, 221, 147, 87,  217};
    static const uint8_t floors[STOCK] = {60, 130, 95, 29, 25, 30,  100, 131, 97,  67,
                                          64, 133, 31, 71, 62, 125, 136, 91,  137, 168};
    static const uint8_t covers[STOCK] = {146, 187, 109, 139, 138, 108, 103, 248, 180, 151,
                                          182, 110, 143, 132, 102, 152, 72,  140, 107, 245};
    static const uint8_t *const stocks[SLOT_COUNT] = {[SLOT_COVER] = covers,
                                                      [SLOT_PIECE] = pieces,
                                                      [SLOT_FLOOR] = floors,
                                                      [SLOT_BURIED] = buried};
    return stocks[element->slot];
}

static bool shares_colors(const Element *other, const Element *element)
{
    return !tint_is_given(other->look.color) && (!other->hit_by_hue || is_floor(other)) &&
           color_stock(other) == color_stock(element);
}

static bool is_color_taken(const Subject *subject, int color)
{
    enum { TOO_CLOSE = 40 * 40 };
    const Theme *theme = &subject->skin->theme;
    for (int hue = HUE_RED; hue < HUE_COUNT; hue++)
        if (palette_distance(color, theme->candies[hue].color.rich) < TOO_CLOSE)
            return true;
    for (int tint = TINT_JELLY; tint <= TINT_DYNAMITE; tint++)
        if (color == theme->tints[tint].rich)
            return true;
    for (ElementId id = 0; id < element_count(subject->elements); id++) {
        const Tint given = element_of(subject->elements, id)->look.color;
        if (tint_is_given(given) && palette_distance(color, given.rich) < TOO_CLOSE)
            return true;
    }
    return false;
}

/* Buried things that count as one goal differ in shape alone, and share the colour of its icon. */
static Subject first_of_kin(Subject subject)
{
    const Element *own = subject.element;
    for (ElementId id = built_in_element_count; id < subject.id && *own->counts_as; id++) {
        const Element *other = element_of(subject.elements, id);
        if (own->slot == SLOT_BURIED && shares_colors(other, own) &&
            strcmp(other->counts_as, own->counts_as) == 0)
            return (Subject){subject.skin, subject.elements, id, other};
    }
    return subject;
}

/* On a light board, floors are pale too. */
static Tint stock_color(const Subject *subject)
{
    const uint8_t *stock = color_stock(subject->element);
    const Subject first = first_of_kin(*subject);
    const int rank = rank_among(&first, shares_colors);
    int16_t color = stock[rank];
    for (int i = 0, skipped = 0; i < STOCK && skipped <= rank; i++)
        if (!is_color_taken(subject, stock[i]) && skipped++ == rank)
            color = stock[i];
    const bool is_washed = is_floor(subject->element) && skin_is_light(subject->skin);
    return (Tint){is_washed ? palette_lighter(color, 2) : color, palette_basic(color)};
}

static void fill_tint(Tint *tint, Tint otherwise)
{
    if (!tint_is_given(*tint))
        *tint = otherwise;
}

static void fill_colors(Figure *figure, const Subject *subject)
{
    const Theme *theme = &subject->skin->theme;
    const Hue hue = subject->element->hit_by_hue;
    if (!tint_is_given(figure->color) && hue && !is_floor(subject->element)) {
        figure->color = theme->candies[hue].color;
        fill_tint(&figure->dark, theme->candies[hue].dark);
    }
    if (!tint_is_given(figure->color))
        figure->color = stock_color(subject);
    const Tint color = figure->color;
    const int16_t white = theme->tints[TINT_SHINE].basic, black = theme->tints[TINT_INK].basic;
    fill_tint(&figure->light, (Tint){palette_lighter(color.rich, 1), white});
    fill_tint(&figure->dark, (Tint){palette_lighter(color.rich, -1), color.basic});
    fill_tint(&figure->stripe, (Tint){palette_lighter(color.rich, -2), black});
}

/* Glyphs */

static bool shares_glyphs(const Element *other, const Element *element)
{
    return !other->look.glyph && is_floor(other) == is_floor(element);
}

static bool shares_letters(const Element *other, const Element *element)
{
    return !other->look.ascii && is_floor(other) == is_floor(element);
}

static bool has_glyph(const Figure *figure, wchar_t glyph)
{
    return figure->glyph == glyph || figure->ascii == glyph;
}

static bool is_glyph_taken(const Subject *subject, wchar_t glyph)
{
    for (int hue = HUE_NONE; hue < HUE_COUNT; hue++)
        if (has_glyph(&subject->skin->theme.candies[hue], glyph))
            return true;
    for (ElementId id = 0; id < element_count(subject->elements); id++)
        if (has_glyph(&element_of(subject->elements, id)->look, glyph))
            return true;
    return false;
}

static wchar_t free_glyph(const Subject *subject, const wchar_t *stock, int rank)
{
    for (const wchar_t *glyph = stock; *glyph; glyph++)
        if (!is_glyph_taken(subject, *glyph) && rank-- == 0)
            return *glyph;
    return L'?';
}

/* No stock has a character that a built-in element, a special or a sign is drawn with. */
static void fill_glyphs(Figure *figure, const Subject *subject)
{
    const bool floor = is_floor(subject->element);
    if (!figure->glyph)
        figure->glyph = free_glyph(
            subject, floor ? L"∴∼⋄⌁∘¨˘⁖∵≀⌐¬˜°¸ˇ∙÷±∽⋆∷⁘⁙∹∺∻≁" : L"◉▣▦✿♣◈♠§Ω¤Ψ♪☂Φ¶Ξ♯Δ∑ЖΛΠ£¥ßÞÆЯ",
            rank_among(subject, shares_glyphs));
    if (!figure->ascii)
        figure->ascii = free_glyph(
            subject, floor ? L"',;\"-ircnszuaelftjyhkpqbdgmw" : L"QBMW&GKZRDEFPJLCNIwmgdbqpkhy",
            rank_among(subject, shares_letters));
}

/* Pictures */

static bool has_sprite(const Figure *figure)
{
    return **figure->compact || **figure->medium || **figure->large;
}

static bool shares_shapes(const Element *other, const Element *element)
{
    return !has_sprite(&other->look) && stock_family(other) == stock_family(element);
}

char figure_pixel(const Figure *figure, Size size, int x, int y)
{
    const int side = pixel_art_side(MIN(size.width, size.height));
    const PixelArt sprites = {(const char *)figure->compact, (const char *)figure->medium,
                              (const char *)figure->large};
    const LetterSquare picture = {pixel_art_letters(sprites, side), side, side + 1};
    return pixel_art_letter(picture, pixel_art_source(picture, size, (Point){x, y}));
}

static void fill_pictures(Figure *figure, const Subject *subject)
{
    if (!has_sprite(figure))
        stock_draw(figure, stock_family(subject->element), rank_among(subject, shares_shapes));
    figure_fill_sprites(figure);
}

static void fill_outline(Figure *figure, bool moves)
{
    static const char outlines[2][ART_ROWS][ART_COLS + 1] = {{"[===]", "[   ]", "[===]"},
                                                             {"/'''\\", "|   |", "\\.../"}};
    if (!**figure->art)
        memcpy(figure->art, outlines[moves], sizeof figure->art);
}

Figure figure_of_element(const Skin *skin, const Elements *elements, ElementId id)
{
    const Subject subject = {skin, elements, id, element_of(elements, id)};
    Figure figure = subject.element->look;
    fill_colors(&figure, &subject);
    fill_glyphs(&figure, &subject);
    fill_pictures(&figure, &subject);
    fill_outline(&figure, subject.element->moves);
    return figure;
}
