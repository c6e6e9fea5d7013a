#include "view/face.h"

#include <string.h>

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

static const wchar_t *cover_sides(const Skin *skin, Cell cell)
{
    static const wchar_t *const ice[ICE_MAX][2] = {{L"╱╱", L"//"}, {L"╳╳", L"88"}};
    static const wchar_t *const chain[CHAIN_MAX][2] = {{L"∞∞", L"++"}, {L"╬╬", L"##"}};
    if (cell.ice)
        return spelling(skin, ice[cell.ice - 1]);
    return cell.chain ? spelling(skin, chain[cell.chain - 1]) : NULL;
}

wchar_t face_cover_mark(const Skin *skin, Cell cell)
{
    const wchar_t *sides = cover_sides(skin, cell);
    return sides ? sides[0] : 0;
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

static Mark cover_mark(const Skin *skin, Cell cell)
{
    const Color ink = skin_color(skin, cell.ice ? TINT_SHINE : TINT_CHAIN);
    const Color paper = skin_color(skin, cell.ice ? TINT_ICE_DARK : TINT_CHAIN_DARK);
    return (Mark){cover_sides(skin, cell), ink, paper, 0};
}

/* One mark takes both sides, and two take one each; a third is left to the status line. */
static void add_marks(Face *face, const Skin *skin, Cell cell)
{
    Mark marks[3];
    int count = 0;
    if (cell.ice || cell.chain)
        marks[count++] = cover_mark(skin, cell);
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

static void add_gloss(Face *face, const Skin *skin, Cell cell)
{
    const Color shine = skin_color(skin, TINT_SHINE), body = face->color;
    if (cell.ice)
        set_gloss(face, skin_color(skin, TINT_ICE),
                  cell.ice > 1 ? shine : skin_color(skin, TINT_ICE));
    else if (cell.chain)
        set_gloss(face, face->paper[LEFT], cell.chain > 1 ? face->paper[LEFT] : body);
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
    else if (cell.jelly) /* sunk in, which tells it from a bare cell with jelly all around */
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

/* The last layer is paler than the rest. */
static Face frosting_face(const Skin *skin, Cell cell)
{
    const wchar_t side = skin->depth == COLORS_256 ? L' ' : skin->ascii ? L'~' : L'≈';
    const wchar_t text[] = {side, L'0' + cell.frosting, side};
    const Color top = skin_color(skin, cell.frosting > 1 ? TINT_FROSTING : TINT_SHINE);
    Face face =
        solid_face(text, skin_color(skin, TINT_CHOCOLATE_DARK),
                   skin_color(skin, cell.frosting > 1 ? TINT_FROSTING_DARK : TINT_FROSTING));
    set_gloss(&face, top, top);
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

static Face hueless_face(const Skin *skin, Piece piece)
{
    static const struct {
        const wchar_t *text[2];
        TintName ink, paper, gloss_sides, gloss_middle;
        bool is_special;
    } faces[PIECE_COUNT] = {
        [PIECE_RAINBOW] = {{L"✦✦✦", L"***"}, TINT_SHINE, TINT_SHINE, .is_special = true},
        [PIECE_DYNAMITE] =
            {{L"TNT", L"TNT"}, TINT_SHINE, TINT_DYNAMITE, TINT_DYNAMITE, TINT_FIRE, true},
        [PIECE_CAKE] =
            {{L"╘≡╛", L"\\@/"}, TINT_CHOCOLATE_DARK, TINT_CAKE, TINT_SHINE, TINT_DYNAMITE, false},
        [PIECE_CHOCOLATE] = {{L"┬┬┬", L"###"},
                             TINT_CHOCOLATE,
                             TINT_CHOCOLATE_DARK,
                             TINT_CHOCOLATE,
                             TINT_CHOCOLATE,
                             false},
        [PIECE_BOMB] =
            {{L"(✦)", L"(*)"}, TINT_FIRE, TINT_CHAIN_DARK, TINT_CHAIN_DARK, TINT_FIRE, true},
        [PIECE_EMBER] =
            {{L"^^^", L"^^^"}, TINT_DYNAMITE, TINT_FIRE, TINT_DYNAMITE, TINT_SHINE, true},
    };
    Face face = solid_face(spelling(skin, faces[piece].text), skin_color(skin, faces[piece].ink),
                           skin_color(skin, faces[piece].paper));
    set_gloss(&face, skin_color(skin, faces[piece].gloss_sides),
              skin_color(skin, faces[piece].gloss_middle));
    face.is_special = faces[piece].is_special;
    if (piece == PIECE_RAINBOW)
        paint_rainbow(&face, skin);
    if (piece == PIECE_CHOCOLATE ||
        piece == PIECE_BOMB) /* their paper is too dark to stand alone */
        face.color = face.ink[MIDDLE];
    return face;
}

static Face unposed_face(const Skin *skin, Cell cell)
{
    if (cell.frosting)
        return frosting_face(skin, cell);
    return cell.piece == PIECE_CANDY ? candy_face(skin, cell) : hueless_face(skin, cell.piece);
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
