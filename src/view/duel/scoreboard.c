#include "view/duel/scoreboard.h"

#include <stdlib.h>

#include "base/text.h"
#include "game/duel.h"
#include "view/duel/portrait.h"
#include "view/duel/standing.h"
#include "view/widgets.h"

/* What a panel gives up, in this order, until everything fits. */
typedef enum {
    ROOM_FOR_LARGE_PORTRAIT,
    ROOM_FOR_GAPS,
    ROOM_FOR_SPEECH,
    ROOM_FOR_PORTRAIT,
    ROOM_FOR_FIGURES,
} Room;

enum { MARK_WIDTH = 2, VAST_WIDTH = 34, URGENT_SECONDS = 10 };

typedef struct {
    const Readout *readout;
    const Game *game;
    const Skin *skin;
    Seats seats;
    Canvas *canvas;
    Rect rest;
    Room room;
    BoosterButtons buttons;
} Scoreboard;

static Seats seats_shown(const Readout *readout)
{
    const Seats *seats = readout->captions->seats;
    return seats ? *seats : seats_against_bot(readout->game->level);
}

static Rect take_rows(Scoreboard *board, int count)
{
    return rect_take_rows(&board->rest, count);
}

static Style style_of(const Scoreboard *board, StyleName name)
{
    return skin_style(board->skin, name);
}

/* Returns what is left of the row, less a space. */
static Rect put_right(Scoreboard *board, Rect row, StyleName style, const char *text)
{
    canvas_label(board->canvas, row, ALIGN_RIGHT, style_of(board, style), text);
    row.width -= canvas_text_width(text) + 1;
    return row;
}

/* Where an item of that width goes: at `at`, or on a row of its own. */
static Point flow(Scoreboard *board, Point at, int width)
{
    const int margin = board->rest.x + (board->readout->is_terse ? 0 : MARK_WIDTH);
    if (at.x && at.x + width <= board->rest.x + board->rest.width)
        return at;
    return (Point){MAX(MIN(margin, board->rest.x + board->rest.width - width), board->rest.x),
                   take_rows(board, 1).y};
}

/* The parts that the panel and the strip share */

static bool is_to_move(const Scoreboard *board, Side side)
{
    return seat_to_move(&board->seats, board->game) == &board->seats.of[side];
}

static bool leads(const Scoreboard *board, Side side)
{
    return side == SIDE_PLAYER ? duel_lead(board->game) > 0 : duel_lead(board->game) < 0;
}

static Counter score_of(const Scoreboard *board, Side side)
{
    Counter score = {.style = leads(board, side) ? STYLE_GOOD : STYLE_STRONG};
    text_append(score.text, sizeof score.text, "%s%s", leads(board, side) ? "▲" : "",
                widget_numeral(duel_side(board->game, side).score).text);
    return score;
}

static void put_side(Scoreboard *board, Rect row, Side side)
{
    const Counter score = score_of(board, side);
    const Style style = style_of(board, is_to_move(board, side) ? STYLE_TITLE : STYLE_TEXT);
    row = put_right(board, row, score.style, score.text);
    canvas_text(board->canvas, row.x, row.y, style, is_to_move(board, side) ? "▸" : "");
    standing_draw(board->canvas, (Rect){row.x + MARK_WIDTH, row.y, row.width - MARK_WIDTH, 1},
                  style, standing_name(&board->seats.of[side]));
}

/* It is lit whenever the keys have a move to make. */
static void put_turn(Scoreboard *board, Rect row)
{
    const Seat *seat = seat_to_move(&board->seats, board->game);
    const StyleName style = seat && seat->kind == SEAT_KEYS ? STYLE_SELECTED : STYLE_STRONG;
    const int left = board->game->duel.moves_left;
    char moves[24] = "";
    if (seat)
        text_append(moves, sizeof moves, "%d move%s", left, TEXT_PLURAL(left));
    canvas_fill(board->canvas, row, L' ', style_of(board, style));
    row = put_right(board, row, style, moves);
    Sentence turn = standing_turn(&board->seats, board->game);
    if (seat && *seat->name &&
        canvas_text_width(turn.name) + canvas_text_width(turn.rest) > row.width)
        *turn.rest = '\0'; /* beside its moves, the name says enough */
    standing_draw(board->canvas, row, style_of(board, style), turn);
}

static Counter round_of(const Scoreboard *board)
{
    const int round = duel_round(board->game), rounds = board->game->level->rounds;
    const int seconds = board->readout->captions->turn_seconds;
    Counter counter = {.style = round == rounds ? STYLE_WARNING : STYLE_TEXT};
    const bool is_tight = seconds && board->readout->is_terse;
    text_append(counter.text, sizeof counter.text, "%s%d/%d", is_tight ? "" : "Round ", round,
                rounds);
    if (seconds)
        text_append(counter.text, sizeof counter.text, " · %s", widget_clock(seconds).text);
    if (seconds && seconds <= URGENT_SECONDS)
        counter.style = STYLE_BAD;
    return counter;
}

static Point put_goal(Scoreboard *board, Point at, int goal, const char *text)
{
    at = flow(board, at, ICON_ROOM + canvas_text_width(text));
    readout_draw_icon(board->readout, board->canvas, at, goal);
    at.x = canvas_text(board->canvas, at.x + ICON_ROOM, at.y, style_of(board, STYLE_STRONG), text);
    return (Point){at.x + 1, at.y};
}

static int tally_of(const Scoreboard *board, Side side, int goal)
{
    const uint32_t count = (uint32_t)board->game->level->goals[goal].count;
    return (int)MIN(duel_side(board->game, side).tally[goal], count);
}

static Point put_words(Scoreboard *board, Point at, StyleName style, const char *text)
{
    at = flow(board, at, canvas_text_width(text));
    return (Point){canvas_text(board->canvas, at.x, at.y, style_of(board, style), text) + 1, at.y};
}

static Point put_target(Scoreboard *board, Point at)
{
    const int64_t target = board->game->level->target_score;
    char text[48];
    snprintf(text, sizeof text, "First to %s", widget_numeral(target).text);
    return target ? put_words(board, at, STYLE_STAR, text) : at;
}

/* They have keys only while those can use them. */
static void put_boosters(Scoreboard *board, Point at, Side side)
{
    Readout terse = *board->readout;
    terse.is_terse = true;
    const Game *game = &terse.scene->game;
    const Mode *mode = game->level->mode;
    const Seat *seat = &board->seats.of[side];
    const bool has_keys = seat == seat_to_move(&board->seats, game) && seat->kind == SEAT_KEYS;
    for (int slot = 0; slot < mode->booster_count; slot++) {
        if (!duel_side(game, side).boosters.count[mode->boosters[slot]])
            continue;
        if (!has_keys) {
            at = put_words(board, at, STYLE_DIM, booster_names[mode->boosters[slot]]);
            continue;
        }
        at = flow(board, at, readout_draw_booster(&terse, &(Canvas){0}, at, slot).width);
        const Rect button = readout_draw_booster(&terse, board->canvas, at, slot);
        board->buttons.rects[slot] = rect_overlap(button, board->canvas->clip);
        at.x += button.width + 1;
    }
}

/* The strip */

static void put_sides_abreast(Scoreboard *board)
{
    const Rect row = take_rows(board, 1);
    const Sentence name = standing_name(&board->seats.of[SIDE_PLAYER]);
    const int width =
        MIN(MARK_WIDTH + canvas_text_width(name.name) + (int)sizeof " ^999", row.width / 2);
    put_side(board, (Rect){row.x, row.y, width, 1}, SIDE_PLAYER);
    put_side(board, (Rect){row.x + width + 2, row.y, row.width - width - 2, 1}, SIDE_RIVAL);
}

/* Returns what is left of the row. */
static Rect put_round(Scoreboard *board, Rect row)
{
    const Counter round = round_of(board);
    row = put_right(board, row, round.style, round.text);
    if (duel_trick_is_next(board->game))
        row = put_right(board, row, STYLE_BAD, "Trick!");
    row.width--;
    return row;
}

static void put_strip(Scoreboard *board)
{
    const bool is_tall = board->rest.height >= TALL_STRIP_HEIGHT;
    if (is_tall) {
        put_side(board, take_rows(board, 1), SIDE_PLAYER);
        put_side(board, take_rows(board, 1), SIDE_RIVAL);
        put_turn(board, take_rows(board, 1));
        put_round(board, take_rows(board, 1));
    } else {
        put_sides_abreast(board);
        put_turn(board, put_round(board, take_rows(board, 1)));
    }

    Point at = put_target(board, (Point){0});
    for (int goal = 0; goal < board->game->level->goal_count; goal++) {
        char text[80] = "";
        text_append(text, sizeof text, "%d–%d/%d", tally_of(board, SIDE_PLAYER, goal),
                    tally_of(board, SIDE_RIVAL, goal), board->game->level->goals[goal].count);
        if (is_tall && board->game->level->goal_count == 1)
            text_append(text, sizeof text, " %s", readout_goal(board->readout, goal).label);
        at = put_goal(board, at, goal, text);
    }
    if (is_tall && board->rest.height > 0)
        at = (Point){0};
    const Game *game = &board->readout->scene->game;
    put_boosters(board, at, seats_await_other(&board->seats, game) ? SIDE_PLAYER : game->duel.turn);
}

/* The panel */

static void put_gap(Scoreboard *board)
{
    take_rows(board, board->room <= ROOM_FOR_GAPS);
}

/* There is room for its longest line throughout, so that nothing moves as it speaks. */
static void put_rival(Scoreboard *board)
{
    const Level *level = board->game->level;
    const Image *portrait = &level->rival.portrait;
    const bool is_large = board->room == ROOM_FOR_LARGE_PORTRAIT &&
                          board->rest.width >= VAST_WIDTH && skin_has_pixels(board->skin);
    if (board->room <= ROOM_FOR_PORTRAIT)
        portrait_draw(
            portrait, board->skin, board->canvas,
            take_rows(board, (1 + is_large) * portrait_size(portrait, board->skin).height));
    if (board->room <= ROOM_FOR_SPEECH)
        canvas_paragraph(
            board->canvas, take_rows(board, standing_speech_rows(level, board->rest.width)),
            ALIGN_CENTRE, style_of(board, STYLE_STAR), standing_speech(&board->seats, board->game));
}

/* A row is kept for boosters that have been used, for the same reason. */
static void put_side_in_full(Scoreboard *board, Side side)
{
    const Level *level = board->game->level;
    put_side(board, take_rows(board, 1), side);
    Point at = {0};
    for (int goal = 0; goal < level->goal_count; goal++) {
        const char *name = level->goal_count == 1 ? readout_goal(board->readout, goal).label : "";
        char text[64];
        snprintf(text, sizeof text, "%2d/%d%s%s", tally_of(board, side, goal),
                 level->goals[goal].count, *name ? " " : "", name);
        at = put_goal(board, at, goal, text);
    }
    put_boosters(board, flow(board, (Point){0}, 0), side);
}

static void put_trick(Scoreboard *board)
{
    const Rect row = take_rows(board, 1);
    const int round = duel_trick_round(board->game);
    if (duel_trick_is_next(board->game))
        canvas_text(board->canvas, row.x + MARK_WIDTH, row.y, style_of(board, STYLE_BAD),
                    "Trick coming!");
    else if (round)
        canvas_print(board->canvas, row.x + MARK_WIDTH, row.y, style_of(board, STYLE_DIM),
                     "Trick in round %d", round);
}

static void put_panel(Scoreboard *board)
{
    const char *title = readout_title(board->readout, board->rest.width);
    if (title)
        canvas_label(board->canvas, take_rows(board, 1), ALIGN_LEFT, style_of(board, STYLE_TITLE),
                     title);
    if (board->seats.of[SIDE_RIVAL].kind == SEAT_BOT)
        put_rival(board);
    put_gap(board);
    put_side_in_full(board, SIDE_RIVAL);
    if (board->game->level->rival.trick.is_given)
        put_trick(board);
    put_gap(board);
    put_side_in_full(board, SIDE_PLAYER);
    put_gap(board);
    put_turn(board, take_rows(board, 1));
    const Counter round = round_of(board);
    put_target(board, put_words(board, (Point){board->rest.x, take_rows(board, 1).y}, round.style,
                                round.text));
    standing_draw(board->canvas, take_rows(board, 1), style_of(board, STYLE_TEXT),
                  standing_lead(&board->seats, board->game));
}

static Room room_in(Scoreboard board)
{
    board.canvas = &(Canvas){0};
    for (; board.room < ROOM_FOR_FIGURES; board.room++) {
        Scoreboard trial = board;
        put_panel(&trial);
        if (trial.rest.height >= 0)
            break;
    }
    return board.room;
}

static Scoreboard scoreboard_of(const Readout *readout, Canvas *canvas, Rect rect)
{
    Scoreboard board = {readout, readout->game, readout->scene->skin, seats_shown(readout),
                        canvas,  .rest = rect};
    board.room = readout->is_terse ? ROOM_FOR_FIGURES : room_in(board);
    return board;
}

BoosterButtons scoreboard_draw(const Readout *readout, Canvas *canvas, Rect rect)
{
    Canvas inside = canvas_clipped(canvas, rect);
    Scoreboard board = scoreboard_of(readout, &inside, rect);
    (readout->is_terse ? put_strip : put_panel)(&board);
    return board.buttons;
}

/* It takes the place of a tip only while the player waits. */
const char *scoreboard_speech(const Readout *readout, Rect panel)
{
    const Scoreboard board = scoreboard_of(readout, NULL, panel);
    const Game *game = readout->game;
    const bool needs_tip =
        *game->level->tip && game->status == STATUS_PLAYING && !seats_await_bot(&board.seats, game);
    return board.room > ROOM_FOR_SPEECH && !needs_tip ? standing_speech(&board.seats, game) : "";
}
