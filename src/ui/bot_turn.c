#include "ui/bot_turn.h"

#include "bot/bot.h"

/* Even with animation off, a move must stay long enough to be seen. */
enum { STEP_MILLISECONDS = 70, PAUSE_MILLISECONDS = 350, LEAST_PAUSE_MILLISECONDS = 250 };

bool bot_turn_think(BotTurn *turn, const Session *session)
{
    const Game *game = session_game(session);
    const Seats *seats = session_seats(session);
    if (turn->phase != BOT_TO_THINK || !seats_await_bot(seats, game))
        return false;
    turn->move =
        bot_reply(seat_to_move(seats, game)->bot, game, session_record(session)->attempt.seed);
    turn->phase = BOT_REACHING;
    return true;
}

/* It passes over holes. */
static Spot step_towards(const Board *board, Spot spot, Spot goal)
{
    do
        spot_step(&spot, direction_towards(spot_col(goal) - spot_col(spot),
                                           spot_row(goal) - spot_row(spot)));
    while (!cells_has(board->open, spot));
    return spot;
}

int64_t bot_turn_advance(BotTurn *turn, GameView *view, App *app)
{
    if (turn->phase == BOT_TO_THINK)
        return FRAME_NEVER;
    const int pause = MAX(skin_duration(&app->skin, PAUSE_MILLISECONDS), LEAST_PAUSE_MILLISECONDS);
    const int64_t due = MAX(game_view_calm_for(view, pause), turn->next_step);
    const Move move = turn->move;
    const bool has_cell = move.kind == MOVE_SWAP || booster_cell_count((Booster)move.booster);
    if (app->now < due || turn->phase == BOT_HOLDING || !has_cell)
        return MAX(due, app->now);

    const int step = skin_duration(&app->skin, STEP_MILLISECONDS);
    const Spot cursor = (Spot)stage_scene(view->stage)->cursor;
    if (step && cursor != move.from) {
        stage_point_at(view->stage,
                       (Move){.from = step_towards(&view->game->board, cursor, move.from)});
        return turn->next_step = app->now + step;
    }
    stage_point_at(view->stage, move);
    stage_input(view->stage, (Input){.kind = INPUT_SELECT}, game_view_moment(view, app),
                &(Move){0});
    turn->phase = BOT_HOLDING;
    return turn->next_step = app->now + pause;
}

Phrase bot_turn_notice(const Seat *seat, Move move, const Trace *trace)
{
    Phrase notice = {0};
    if (move.kind == MOVE_BOOSTER)
        phrase_add(&notice, "%s used the %s.", seat->name, booster_names[move.booster]);
    for (size_t i = 0; i < trace->count; i++)
        if (trace->items[i].kind == BEAT_TRICK)
            phrase_add(&notice, "%s played the trick.", seat->name);
    return notice;
}
