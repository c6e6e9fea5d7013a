#include "ui/play/moves.h"

#include "game/rank.h"
#include "ui/play/counting.h"

void play_reset_view(App *app, Play *play)
{
    GameView *view = &play->view;
    play->hints.state = HINT_UNASKED;
    play->knows_dead_end = false;
    play->bot_turn = (BotTurn){0};
    if (!session_needs_deal(play->session)) {
        game_view_reset(view, app);
        coaching_begin(&play->coaching, app, view->game, play->pack);
    } else if (view->stage) {
        stage_free(view->stage);
        view->stage = NULL;
    }
}

static void show_move(App *app, Play *play, Move move)
{
    game_view_animate(&play->view, app, move);
    play->knows_dead_end &= game_is_hopeless(play->view.game);
    play->hints.state = HINT_UNASKED;
    play_say(play, NULL, false);
}

static void tell_of_new_rank(Play *play, int64_t score_before)
{
    const Game *game = play->view.game;
    const Rank rank = rank_of(game->score);
    if (level_has_goal(game->level) || rank.from <= score_before)
        return;
    play->rank_notice = (Phrase){0};
    phrase_add(&play->rank_notice, "You rise to rank %d: %s!", rank.number, rank.name);
    play_say(play, play->rank_notice.text, false);
}

void play_make_move(App *app, Play *play, Move move)
{
    GameView *view = &play->view;
    hints_mark_if_seen(&play->hints, play->session);
    const Game before = *view->game;
    const char *refusal = session_play(play->session, move, &view->trace);
    if (!refusal) {
        play_count_move(play, &before, move);
        show_move(app, play, move);
        tell_of_new_rank(play, before.score);
        return;
    }
    game_view_refuse(view, app, move);
    play_say(play, refusal, true);
}

void play_make_bots_move(App *app, Play *play)
{
    const Move move = play->bot_turn.move;
    const Seat *seat = seat_to_move(session_seats(play->session), play->view.game);
    play->bot_turn = (BotTurn){0};
    const char *notice = play->notice == play->bot_notice.text ? NULL : play->notice;
    play_make_move(app, play, move);
    play->bot_notice = bot_turn_notice(seat, move, &stage_scene(play->view.stage)->trace);
    play_say(play, *play->bot_notice.text ? play->bot_notice.text : notice, false);
}

/* While a bot has the cursor, the player can only hurry it. */
static void hurry_bot(App *app, Play *play)
{
    GameView *view = &play->view;
    if (stage_is_animating(view->stage, game_view_moment(view, app)))
        stage_skip(view->stage, game_view_moment(view, app));
    else if (play->bot_turn.phase != BOT_TO_THINK)
        play_make_bots_move(app, play);
}

void play_give_input(App *app, Play *play, Input input)
{
    GameView *view = &play->view;
    if (play_awaits_other(play)) {
        if (input.kind == INPUT_SELECT)
            hurry_bot(app, play);
        return;
    }
    Move move;
    const bool is_move = stage_input(view->stage, input, game_view_moment(view, app), &move);
    if (is_move && view->game->status == STATUS_PLAYING)
        play_make_move(app, play, move);
}

void play_undo(App *app, Play *play)
{
    GameView *view = &play->view;
    if (session_undo(play->session)) {
        game_view_show(view, app);
        play->knows_dead_end = false;
        play->bot_turn = (BotTurn){0};
        play->hints.state = HINT_UNASKED;
    } else if (view->game->level->mode->has_rival) {
        play_say(play, "a duel has no undo", true);
    } else {
        const bool is_timed = level_is_timed(view->game->level);
        play_say(play, is_timed ? "a timed game has no undo" : "there is nothing to undo", true);
    }
}

void play_redo(App *app, Play *play)
{
    GameView *view = &play->view;
    Move move;
    hints_mark_if_seen(&play->hints, play->session);
    if (session_next_move(play->session, &move) && session_redo(play->session, &view->trace))
        show_move(app, play, move);
    else
        play_say(play, "there is nothing to redo", true);
}

void play_start_again(App *app, Play *play, void (*restart)(Session *session))
{
    restart(play->session);
    if (session_can_undo(play->session))
        play_say(play, "Restarted. Press {undo} to have your game back.", false);
    play_reset_view(app, play);
}

void play_stop_clock(Play *play)
{
    game_view_stop_clock(&play->view);
    if (level_is_timed(play->view.game->level))
        session_save_clock(play->session);
}
