/* Where the pieces are, and how they look, part of the way through a shot. */
#include <math.h>

#include "board/footprint.h"
#include "view/big_picture.h"
#include "view/effects.h"
#include "view/face.h"
#include "view/swap/frame.h"

/* The board on each side of a shot's first beat. */
typedef struct {
    Board before, after;
} Boards;

static Boards boards_of(const Shot *shot)
{
    return (Boards){shot_board_before(shot), beat_board(shot->first)};
}

static void draw_floors(const Frame *frame, const Board *board)
{
    grid_draw_floors(frame->grid, frame->brush, board, &frame->highlights);
}

/* Every piece but those in `busy`, and the marks over them. */
static void draw_rest(const Frame *frame, const Board *board, Cells busy)
{
    grid_draw_pieces(frame->grid, frame->brush, board, ~busy, &frame->highlights);
}

static void draw_lit(const Frame *frame, const Board *board, Cells lit)
{
    lit = grid_whole_pieces(frame->brush.elements, board, lit);
    draw_floors(frame, board);
    grid_draw_posed(frame->grid, frame->brush, board, lit, POSE_FLASH);
    draw_rest(frame, board, lit);
}

/* Travelling */

static void draw_between(const Frame *frame, Cell cell, Spot from, Spot to, double share)
{
    const Pixel at =
        pixel_between(grid_pixel(frame->grid, from), grid_pixel(frame->grid, to), share);
    tile_draw_piece(frame->brush, at, cell, POSE_PLAIN);
}

/* As much of a piece as is inside its cell, when it is `offset` cells on in `direction`. */
static void draw_passing(const Frame *frame, Cell cell, Spot spot, Direction direction,
                         double offset)
{
    const Rect rect = grid_rect(frame->grid, spot);
    Canvas inside = canvas_clipped(frame->brush.canvas, rect);
    const Pixel home = grid_pixel(frame->grid, spot);
    const Pixel next = {home.x + direction_across(direction) * rect.width,
                        home.y + direction_down(direction) * tile_pitch(frame->grid.tiles).height};
    tile_draw_piece(brush_on(frame->brush, &inside), pixel_between(home, next, offset), cell,
                    POSE_PLAIN);
}

/* A new piece, or one that goes by a portal or round a belt's end, crosses no other cell. */
static void draw_traveller(const Frame *frame, const Beat *beat, const Board *board, Spot spot,
                           double share)
{
    const Spot source = beat->source[spot];
    const Cell cell = board_get(board, spot), start = board_get(board, source);
    const bool on_belt = beat->kind == BEAT_BELT, is_new = cells_has(beat->made, spot);
    Spot ahead = source;
    const bool jumps = on_belt
                           ? !spot_step(&ahead, start.belt) || ahead != spot
                           : beat->kind == BEAT_FALL && start.has_portal && start.portal == spot;
    if (jumps && !is_new)
        draw_passing(frame, cell, source, on_belt ? start.belt : DIRECTION_DOWN, share);
    if (jumps || is_new)
        draw_passing(frame, cell, spot, on_belt ? cell.belt : DIRECTION_DOWN, share - 1);
    else
        draw_between(frame, cell, source, spot, share);
}

static void draw_travel(const Frame *frame, const Beat *beat, double share)
{
    const Board board = beat_board(beat);
    const Cells moving = beat->cells & ~board_fixed(&board);
    draw_floors(frame, &board);
    FOR_EACH_SPOT (spot, moving)
        draw_traveller(frame, beat, &board, spot, share);
    draw_rest(frame, &board, moving);
}

static void draw_bounce(const Frame *frame, const Shot *shot, double progress)
{
    const Board settled = beat_board(shot->last), *board = &settled;
    const bool bounces = skin_has_frills(frame->brush.skin) && brush_has_sprites(frame->brush);
    const int height = frame->grid.tiles >= TILES_LARGE ? 2 : 1;
    Cells landed = CELLS_NONE;
    for (const Beat *beat = shot->first; bounces && beat <= shot->last; beat++)
        landed |= beat->cells & board_movable(board);
    draw_floors(frame, board);
    FOR_EACH_SPOT (spot, landed) {
        Pixel at = grid_pixel(frame->grid, spot);
        at.y -= (int)lround(height * effect_arc(progress));
        tile_draw_piece(frame->brush, at, board_get(board, spot), POSE_PLAIN);
    }
    draw_rest(frame, board, landed);
}

/* A slow link has time for just one frame of a fall, so it gets the last. */
static void draw_fall(const Frame *frame, const Shot *shot, double progress)
{
    const double landing = 0.75, fallen = progress / landing;
    const double steps = (double)(shot->last - shot->first + 1) * fallen * (0.3 + 0.7 * fallen);
    if (fallen >= 1 || frame->brush.skin->is_link_slow)
        draw_bounce(frame, shot, (progress - landing) / (1 - landing));
    else
        draw_travel(frame, shot->first + (int)steps, steps - floor(steps));
}

void frame_draw_leaning(const Frame *frame, const Board *board, Spot a, Spot b, double share)
{
    const Cells moving = (cells_of(a) | cells_of(b)) & board_movable(board);
    draw_floors(frame, board);
    draw_rest(frame, board, moving);
    if (cells_has(moving, b))
        draw_between(frame, board_get(board, b), b, a, share);
    if (cells_has(moving, a))
        draw_between(frame, board_get(board, a), a, b, share);
}

/* The pieces gather in the middle, and leave it in their new order. */
static void draw_shuffle(const Frame *frame, const Shot *shot, double progress)
{
    const Boards boards = boards_of(shot);
    const double reading = 0.35; /* of the call-out */
    const double share = effect_ease(MAX(progress - reading, 0) / (1 - reading));
    const Board *board = share < 0.5 ? &boards.before : &boards.after;
    const Pixel middle = grid_pixel(frame->grid, grid_middle(board));
    draw_floors(frame, board);
    draw_rest(frame, board, shot->first->cells);
    FOR_EACH_SPOT (spot, shot->first->cells) {
        const Spot start = shot->first->source[spot];
        const Pixel straight =
            pixel_between(grid_pixel(frame->grid, start), grid_pixel(frame->grid, spot), share);
        tile_draw_piece(frame->brush, pixel_between(straight, middle, 0.5 * effect_arc(share)),
                        board_get(board, share < 0.5 ? start : spot), POSE_PLAIN);
    }
}

void frame_draw_entrance(const Frame *frame, const Board *board, double progress)
{
    const Cells falling = board_movable(board);
    Canvas inside = canvas_clipped(frame->brush.canvas, frame->grid.rect);
    draw_floors(frame, board);
    FOR_EACH_SPOT (spot, falling) {
        const double own = CLAMP((progress - 0.4 * spot_col(spot) / board->cols) / 0.6, 0, 1);
        Pixel at = grid_pixel(frame->grid, spot);
        at.y -= (int)(2 * frame->grid.rect.height * (1 - own * own));
        tile_draw_piece(brush_on(frame->brush, &inside), at, board_get(board, spot), POSE_PLAIN);
    }
    draw_rest(frame, board, falling);
}

/* Changing in place */

Color frame_change_color(const Frame *frame, const Shot *shot, Spot spot)
{
    const Boards boards = boards_of(shot);
    const Cell before = board_get(&boards.before, spot), after = board_get(&boards.after, spot);
    for (Slot slot = 0; slot <= SLOT_LAST; slot++) {
        const Stack old = before.stacks[slot], new = after.stacks[slot];
        if (old.layers != new.layers)
            return art_of_stack(frame->brush, new.layers ? new : old).color;
    }
    return face_color(frame->brush, after);
}

/* Nothing else would show that these were hit. */
static Cells endless_elements(const Frame *frame, const Board *board)
{
    Cells endless = CELLS_NONE;
    FOR_EACH_PLANE (plane, board, PLANES_ELEMENT)
        if (element_of(frame->brush.elements, element_of_plane(plane))->endless)
            endless |= board->plane[plane];
    return endless;
}

static void draw_clear(const Frame *frame, const Shot *shot, double progress)
{
    const Boards boards = boards_of(shot);
    const Board *before = &boards.before, *after = &boards.after;
    const Cells gone =
        grid_whole_pieces(frame->brush.elements, before, shot->first->cells) & board_empty(after);
    const Cells staying = after->plane[PLANE_EMBER] | endless_elements(frame, after);
    const Cells lit = grid_whole_pieces(frame->brush.elements, after,
                                        shot->first->made | (staying & shot->first->cells));
    draw_floors(frame, after);
    if (progress < 0.6)
        grid_draw_posed(frame->grid, frame->brush, before, gone, POSE_SHRUNK);
    grid_draw_posed(frame->grid, frame->brush, after, lit, POSE_FLASH);
    draw_rest(frame, after, lit);
}

static void draw_convert(const Frame *frame, const Shot *shot, double progress)
{
    const Boards boards = boards_of(shot);
    const Beat *beat = shot->first;
    const bool arrived = progress >= EFFECT_ARRIVAL;
    draw_lit(frame, arrived ? &boards.after : &boards.before,
             shot->doomed | (arrived && progress < 0.8 ? beat->cells : CELLS_NONE));
    const Rect field = frame->grid.rect;
    const Pixel from = shot->in_rush ? (Pixel){field.x - 1, field.y * 2} /* from the move counter */
                                     : grid_centre(frame->grid, beat->from);
    FOR_EACH_SPOT (spot, beat->cells)
        effect_ray(frame->brush, from, grid_centre(frame->grid, spot),
                   frame_change_color(frame, shot, spot), progress);
}

static void draw_fire(const Frame *frame, const Shot *shot, int time)
{
    enum { BLINK_TIME = 80 };
    Board board = shot_board_before(shot);
    for (const Beat *blast = shot->first; blast <= shot->last; blast++)
        if (blast->blast == BLAST_FISH && shot_blast_progress(shot, blast, time) >= 0)
            board_clear(&board, cells_of(blast->from)); /* it has swum off */
    const Cells primed = shot_primed(shot, time), lit = shot->doomed | blasts_reached(shot, time);
    draw_lit(frame, &board, (time - shot->start) / BLINK_TIME % 2 ? lit & ~primed : lit | primed);
    frame_draw_blasts(frame, shot, time);
}

static void draw_delivery(const Frame *frame, const Shot *shot, double progress)
{
    const Boards boards = boards_of(shot);
    const Board *before = &boards.before;
    draw_floors(frame, before);
    FOR_EACH_SPOT (spot, shot->first->cells)
        draw_passing(frame, board_get(before, spot), spot, DIRECTION_DOWN, progress * progress);
    draw_rest(frame, before, shot->first->cells);
}

/* What was buried comes up over the pieces, lit at first, and floats off. */
static void draw_unearthing(const Frame *frame, const Shot *shot, double progress)
{
    const Boards boards = boards_of(shot);
    const Board *before = &boards.before;
    const int rise = (int)(tile_size(frame->grid.tiles).height * progress * progress) * 2;
    draw_lit(frame, &boards.after, CELLS_NONE);
    FOR_EACH_PLANE (plane, before, before->in_slot[SLOT_BURIED]) {
        const Stack thing = {element_of_plane(plane), 1};
        const Element *element = element_of(frame->brush.elements, thing.id);
        FOR_EACH_SPOT (corner,
                       footprint_corners(element, before->plane[plane]) & shot->first->cells) {
            const Pixel at = grid_pixel(frame->grid, corner);
            big_picture_draw(frame->brush, (Pixel){at.x, at.y - rise}, thing,
                             progress < 0.2 ? POSE_FLASH : POSE_PLAIN);
        }
    }
}

/* A piece slides out of its parent. A cover or a floor is thrown, as an effect's is. */
static void draw_spread(const Frame *frame, const Shot *shot, double progress)
{
    const Boards boards = boards_of(shot);
    const Beat *beat = shot->first;
    const Cell grown = board_get(&boards.after, beat->to);
    if (!grown.stacks[SLOT_PIECE].layers ||
        board_get(&boards.before, beat->to).stacks[SLOT_PIECE].layers) {
        draw_convert(frame, shot, progress);
        return;
    }
    draw_lit(frame, &boards.before, CELLS_NONE);
    if (beat->from == beat->to)
        draw_passing(frame, grown, beat->to, DIRECTION_UP, effect_ease(progress) - 1);
    else
        draw_between(frame, grown, beat->from, beat->to, effect_ease(progress));
}

void frame_draw_shot(const Frame *frame, const Shot *shot, int time)
{
    const Boards boards = boards_of(shot);
    const Beat *beat = shot->first;
    const double progress = shot_progress(shot, time);
    switch (beat->kind) {
    case BEAT_SWAP: /* counted from its end, so that the first frame answers the key */
        frame_draw_leaning(frame, &boards.before, beat->from, beat->to, 0.2 + 0.8 * progress);
        break;
    case BEAT_FALL:
        draw_fall(frame, shot, progress);
        break;
    case BEAT_BELT:
        draw_travel(frame, beat, effect_ease(progress));
        break;
    case BEAT_SHUFFLE:
        draw_shuffle(frame, shot, progress);
        break;
    case BEAT_CONVERT:
    case BEAT_PLACE:
        draw_convert(frame, shot, progress);
        break;
    case BEAT_FIRE:
        draw_fire(frame, shot, time);
        break;
    case BEAT_CLEAR:
        draw_clear(frame, shot, progress);
        break;
    case BEAT_DELIVER:
        draw_delivery(frame, shot, progress);
        break;
    case BEAT_SPREAD:
        draw_spread(frame, shot, progress);
        break;
    case BEAT_UNEARTH:
        draw_unearthing(frame, shot, progress);
        break;
    default: /* a match, a landing, a new floor or a fuse blinks */
        draw_lit(frame, &boards.after, beat->cells);
    }
}
