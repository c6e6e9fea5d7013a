#include "view/face.h"

#include <string.h>

#include "view/piece_art.h"

enum { LEFT, MIDDLE, RIGHT };
enum { FUSE_SHORT = 3 };

/* What goes on one side of a candy, or on both. */
typedef struct {
    const wchar_t *sides;
    Color ink, paper;
    wchar_t digit; /* in place of `sides` */
} Mark;

static const wchar_t *spelling(const Skin *skin, const wchar_t *const spellings[2])
{
    return spellings[skin->ascii];
}

wchar_t face_cover_mark(const Skin *skin, Cell cell)
{
    const Stack cover = cell.stacks[SLOT_COVER];
    return cover.layers ? spelling(skin, art_of_stack(cover)->text)[0] : 0;
}

Color face_fuse_color(const Skin *skin, Cell cell)
{
    return skin_color(skin, cell.fuse <= FUSE_SHORT ? TINT_BAD : TINT_SHINE);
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
    face->text[side] = mark.sides ? mark.sides[side == RIGHT] : mark.digit;
    face->ink[side] = mark.ink;
    face->paper[side] = mark.paper;
}

static Mark fuse_mark(const Skin *skin, Cell cell, wchar_t digit)
{
    return (Mark){NULL, skin_color(skin, TINT_INK), face_fuse_color(skin, cell), digit};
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
    return (Mark){spelling(skin, sides[cell.special]), ink, skin_hue(skin, cell.hue, SHADE_DARK),
                  0};
}

static Mark cover_mark(const Skin *skin, Stack cover)
{
    const LayerArt *art = art_of_stack(cover);
    return (Mark){spelling(skin, art->text), skin_color(skin, art->ink),
                  skin_color(skin, art->paper), 0};
}

/* One mark takes both sides, and two take one each; a third is left to the status line. */
static void add_marks(Face *face, const Skin *skin, Cell cell)
{
    Mark marks[3];
    int count = 0;
    if (cell.stacks[SLOT_COVER].layers)
        marks[count++] = cover_mark(skin, cell.stacks[SLOT_COVER]);
    if (cell.special)
        marks[count++] = special_mark(skin, cell);
    if (cell.fuse)
        marks[count++] = fuse_mark(skin, cell, cell.fuse > 9 ? L'!' : L'0' + cell.fuse);
    face->is_plain = count == 0;
    if (count == 0)
        return;
    put_mark(face, LEFT, marks[0]);
    put_mark(face, RIGHT, marks[count > 1]);
    if (cell.fuse && count == 1) { /* the glyph moves over, to leave room for two digits */
        put_mark(face, LEFT, (Mark){NULL, face->ink[MIDDLE], face->color, face->text[MIDDLE]});
        put_mark(face, MIDDLE, fuse_mark(skin, cell, cell.fuse > 9 ? L'0' + cell.fuse / 10 : L':'));
        put_mark(face, RIGHT, fuse_mark(skin, cell, L'0' + cell.fuse % 10));
    }
}

static void take_gloss(Face *face, const Skin *skin, const LayerArt *art)
{
    set_gloss(face, skin_color(skin, art->gloss_sides),
              art->gloss_middle == TINT_CANDY ? face->color : skin_color(skin, art->gloss_middle));
}

static void add_gloss(Face *face, const Skin *skin, Cell cell)
{
    const Color shine = skin_color(skin, TINT_SHINE), body = face->color;
    if (cell.stacks[SLOT_COVER].layers)
        take_gloss(face, skin, art_of_stack(cell.stacks[SLOT_COVER]));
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
    else if (cell.stacks[SLOT_FLOOR].layers) /* sunk in, unlike a bare cell with floors all round */
        set_gloss(face, COLOR_BENEATH, COLOR_BENEATH);
}

static Face candy_face(const Skin *skin, Cell cell)
{
    const wchar_t text[] = {L' ', skin_glyph(skin, cell.hue), L' '};
    Face face = solid_face(text, skin_color(skin, TINT_INK), skin_hue(skin, cell.hue, SHADE_BASE));
    face.is_special = cell.special;
    add_marks(&face, skin, cell);
    add_gloss(&face, skin, cell);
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

static Face hueless_face(const Skin *skin, Cell cell)
{
    const Element *element = element_in(NULL, cell, SLOT_PIECE);
    const int layers = cell.stacks[SLOT_PIECE].layers;
    const LayerArt *art = art_layer(art_in(cell), layers);
    Face face = solid_face(spelling(skin, art->text), skin_color(skin, art->ink),
                           skin_color(skin, art->paper));
    take_gloss(&face, skin, art);
    face.color = skin_color(skin, art_in(cell)->color);
    face.is_special = !element;
    if (cell.piece == PIECE_RAINBOW)
        paint_rainbow(&face, skin);
    if (element && element->layers > 1)
        number_layers(&face, skin, layers);
    return face;
}

static Face unposed_face(const Skin *skin, Cell cell)
{
    return cell.piece == PIECE_CANDY ? candy_face(skin, cell) : hueless_face(skin, cell);
}

Color face_top_color(const Skin *skin, Cell cell)
{
    const Stack cover = cell.stacks[SLOT_COVER];
    return cover.layers ? skin_color(skin, art_of_element(cover.id)->color)
                        : face_color(skin, cell);
}

Color face_color(const Skin *skin, Cell cell)
{
    return cell_is_filled(cell) ? unposed_face(skin, cell).color
                                : skin_color(skin, TINT_FLOOR_ALTERNATE);
}

Face face_of(const Skin *skin, Cell cell, Pose pose)
{
    const Face face = unposed_face(skin, cell);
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
        memcpy(posed.gloss, face.gloss, sizeof posed.gloss); /* which then is sent only once */
    }
    return posed;
}
