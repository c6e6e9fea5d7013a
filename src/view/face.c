#include "view/face.h"

#include <string.h>

enum { LEFT, MIDDLE, RIGHT };

/* What goes on one side of a candy, or on both. */
typedef struct {
    wchar_t sides[2];
    Color ink, paper;
} Mark;

wchar_t face_cover_mark(Brush brush, Cell cell)
{
    const Stack cover = cell.stacks[SLOT_COVER];
    return cover.layers ? art_of_stack(brush, cover).text[0] : 0;
}

Color face_fuse_color(const Skin *skin, Cell cell)
{
    return skin_color(skin, cell.fuse <= FUSE_SHORT ? TINT_BAD : TINT_FIRE);
}

static Face solid_face(const wchar_t *text, Color ink, Color paper)
{
    return (Face){.text = {text[LEFT], text[MIDDLE], text[RIGHT]},
                  .ink = {ink, ink, ink},
                  .paper = {paper, paper, paper},
                  .gloss = {paper, paper, paper},
                  .color = paper};
}

static void set_gloss(Face *face, Color sides, Color middle)
{
    face->gloss[LEFT] = face->gloss[RIGHT] = sides;
    face->gloss[MIDDLE] = middle;
}

static void put_mark(Face *face, int side, Mark mark)
{
    face->text[side] = mark.sides[side == RIGHT];
    face->ink[side] = mark.ink;
    face->paper[side] = mark.paper;
}

static Mark fuse_mark(const Skin *skin, Cell cell, wchar_t digit)
{
    return (Mark){{digit, digit}, skin_color(skin, TINT_INK), face_fuse_color(skin, cell)};
}

static Mark special_mark(const Skin *skin, Cell cell)
{
    static const wchar_t *const sides[SPECIAL_COUNT][2] = {
        [SPECIAL_ROW] = {L"══", L"=="},
        [SPECIAL_COLUMN] = {L"║║", L"||"},
        [SPECIAL_WRAPPED] = {L"«»", L"{}"},
        [SPECIAL_FISH] = {L"<≺", L"<<"},
    };
    const Color ink = skin->depth == COLORS_8 && cell.hue == HUE_WHITE
                          ? skin_color(skin, TINT_INK)
                          : skin_color(skin, TINT_SHINE);
    const wchar_t *text = sides[cell.special][skin->ascii];
    return (Mark){{text[0], text[1]}, ink, skin_hue(skin, cell.hue, SHADE_DARK)};
}

/* The glyph and colour of the only candy whose matches hit an element. */
static Mark hue_mark(const Skin *skin, Hue hue)
{
    const wchar_t glyph = skin_glyph(skin, hue);
    const Style chip = skin_chip_style(skin, hue);
    return (Mark){{glyph, glyph}, chip.fg, chip.bg};
}

/* A themed cover has other characters for each thickness, and any other shows its number. */
static Mark cover_mark(Brush brush, Stack cover)
{
    const PieceArt art = art_of_stack(brush, cover);
    const bool is_numbered = !art.is_themed && cover.layers > 1;
    return (Mark){
        {art.text[0], is_numbered ? L'0' + cover.layers : art.text[1]}, art.ink, art.paper};
}

/* One mark takes both sides, and two take one each; a third is left to the status line. */
static void add_marks(Face *face, Brush brush, Cell cell)
{
    const Skin *skin = brush.skin;
    const Element *cover = element_in(brush.elements, cell, SLOT_COVER);
    Mark marks[3];
    int count = 0;
    if (cover)
        marks[count++] = cover_mark(brush, cell.stacks[SLOT_COVER]);
    if (cell.special)
        marks[count++] = special_mark(skin, cell);
    if (cell.fuse)
        marks[count++] = fuse_mark(skin, cell, cell.fuse > 9 ? L'!' : L'0' + cell.fuse);
    face->is_plain = count == 0;
    if (count == 0)
        return;
    put_mark(face, LEFT, marks[0]);
    put_mark(face, RIGHT, marks[count > 1]);
    if (cover && cover->hit_by_hue && count == 1)
        put_mark(face, cell.stacks[SLOT_COVER].layers > 1 ? LEFT : RIGHT,
                 hue_mark(skin, cover->hit_by_hue));
    if (cell.fuse && count == 1) { /* the glyph moves over, to leave room for two digits */
        put_mark(face, LEFT, (Mark){{face->text[MIDDLE]}, face->ink[MIDDLE], face->color});
        put_mark(face, MIDDLE, fuse_mark(skin, cell, cell.fuse > 9 ? L'0' + cell.fuse / 10 : L':'));
        put_mark(face, RIGHT, fuse_mark(skin, cell, L'0' + cell.fuse % 10));
    }
}

static void take_gloss(Face *face, PieceArt art)
{
    set_gloss(face, art.gloss_sides,
              art.gloss_middle == COLOR_OF_PIECE ? face->color : art.gloss_middle);
}

static void add_gloss(Face *face, Brush brush, Cell cell)
{
    const Skin *skin = brush.skin;
    const Color shine = skin_color(skin, TINT_SHINE), body = face->color;
    if (cell.stacks[SLOT_COVER].layers)
        take_gloss(face, art_of_stack(brush, cell.stacks[SLOT_COVER]));
    else if (cell.special == SPECIAL_ROW)
        set_gloss(face, shine, shine);
    else if (cell.special == SPECIAL_COLUMN)
        set_gloss(face, shine, body);
    else if (cell.special == SPECIAL_WRAPPED)
        set_gloss(face, body, shine);
    else if (cell.special == SPECIAL_FISH)
        set_gloss(face, COLOR_BENEATH, body);
    else if (cell.fuse)
        face->gloss[RIGHT] = skin_color(skin, TINT_FIRE);
    else if (cell.stacks[SLOT_FLOOR].layers || cell.stacks[SLOT_BURIED].layers) /* let it show */
        set_gloss(face, COLOR_BENEATH, COLOR_BENEATH);
}

static Face candy_face(Brush brush, Cell cell)
{
    const Skin *skin = brush.skin;
    const wchar_t text[] = {L' ', skin_glyph(skin, cell.hue), L' '};
    const Style chip = skin_chip_style(skin, cell.hue);
    Face face = solid_face(text, chip.fg, chip.bg);
    face.is_special = cell.special;
    add_marks(&face, brush, cell);
    add_gloss(&face, brush, cell);
    return face;
}

static void paint_rainbow(Face *face, const Skin *skin)
{
    static const Hue above[] = {HUE_RED, HUE_ORANGE, HUE_YELLOW};
    static const Hue below[] = {HUE_PURPLE, HUE_BLUE, HUE_GREEN};
    for (int i = 0; i < FACE_WIDTH; i++) {
        face->gloss[i] = skin_hue(skin, above[i], SHADE_BASE);
        face->paper[i] = skin_hue(skin, below[i], SHADE_BASE);
    }
}

/* In 256 colours the piece's own colour says what it is, and its number stands alone. */
static void number_layers(Face *face, const Skin *skin, int layers)
{
    face->text[MIDDLE] = (wchar_t)('0' + layers);
    face->color = face->paper[MIDDLE];
    if (skin->depth == COLORS_256)
        face->text[LEFT] = face->text[RIGHT] = L' ';
}

/* An element that is drawn from its figure keeps its glyph in the middle, and its number beside. */
static void label_element(Face *face, Brush brush, const Element *element, int layers)
{
    const Skin *skin = brush.skin;
    if (skin->depth == COLORS_256 || brush_is_cramped(brush))
        face->text[LEFT] = face->text[RIGHT] = L' ';
    if (element->hit_by_hue)
        put_mark(face, LEFT, hue_mark(skin, element->hit_by_hue));
    if (layers > 1)
        face->text[RIGHT] = (wchar_t)('0' + layers);
}

/* The cover leaves the middle, and any number on the right. */
static void cover_face(Face *face, Brush brush, Cell cell, bool keeps_right)
{
    const Face bare = *face;
    add_marks(face, brush, cell);
    add_gloss(face, brush, cell);
    if (keeps_right)
        put_mark(face, RIGHT, (Mark){{0, bare.text[RIGHT]}, bare.ink[RIGHT], bare.paper[RIGHT]});
}

/* In text a block fills its tile, so it gives up its left side to the floor. */
static void show_floor(Face *face, Brush brush, Stack floor)
{
    const PieceArt art = art_of_stack(brush, floor);
    const bool is_rich = brush.skin->depth == COLORS_256;
    put_mark(face, LEFT,
             (Mark){{is_rich ? L' ' : art.text[0]},
                    art.paper,
                    is_rich ? art.paper : skin_color(brush.skin, TINT_FLOOR)});
}

static Face hueless_face(Brush brush, Cell cell)
{
    const Element *element = element_in(brush.elements, cell, SLOT_PIECE);
    const int layers = cell.stacks[SLOT_PIECE].layers;
    const PieceArt art = art_in(brush, cell);
    Face face = solid_face(art.text, art.ink, art.paper);
    take_gloss(&face, art);
    face.color = art.color;
    face.is_special = !element;
    if (cell.piece == PIECE_RAINBOW)
        paint_rainbow(&face, brush.skin);
    if (element && !art.is_themed)
        label_element(&face, brush, element, layers);
    else if (element && element->layers > 1)
        number_layers(&face, brush.skin, layers);
    if (element && !element->hit_by_hue && cell.stacks[SLOT_FLOOR].layers &&
        brush.tiles == TILES_TINY)
        show_floor(&face, brush, cell.stacks[SLOT_FLOOR]);
    if (element && cell.stacks[SLOT_FLOOR].layers)
        set_gloss(&face, COLOR_BENEATH, COLOR_BENEATH);
    if (cell.stacks[SLOT_COVER].layers)
        cover_face(&face, brush, cell, !art.is_themed && layers > 1);
    return face;
}

static Face unposed_face(Brush brush, Cell cell)
{
    return cell.piece == PIECE_CANDY ? candy_face(brush, cell) : hueless_face(brush, cell);
}

Color face_top_color(Brush brush, Cell cell)
{
    const Stack cover = cell.stacks[SLOT_COVER];
    return cover.layers ? art_of_stack(brush, cover).color : face_color(brush, cell);
}

Color face_color(Brush brush, Cell cell)
{
    return cell_is_filled(cell) ? unposed_face(brush, cell).color
                                : skin_color(brush.skin, TINT_FLOOR_ALTERNATE);
}

Face face_of(Brush brush, Cell cell, Pose pose)
{
    const Skin *skin = brush.skin;
    const Face face = unposed_face(brush, cell);
    Face posed = face;
    if (pose == POSE_FLASH) {
        posed = solid_face(face.text, face.color, skin_color(skin, TINT_FLASH));
        posed.is_special = true;
    } else if (pose == POSE_SHRUNK) {
        posed = solid_face(L" ✦ ", face.color, face.color);
        posed.is_plain = true;
    } else if (pose == POSE_DIM) {
        posed = solid_face(face.text, face.color, skin_color(skin, TINT_FAINT));
        posed.is_plain = face.is_plain;
        memcpy(posed.gloss, face.gloss, sizeof posed.gloss);
    }
    return posed;
}

bool face_leaves_sides(Brush brush, Cell cell)
{
    return !cell_is_filled(cell) || unposed_face(brush, cell).is_plain;
}
