/* What the parts of the play screen share. */
#pragma once

#include "play/session.h"
#include "ui/bot_turn.h"
#include "ui/coaching.h"
#include "ui/game_view.h"
#include "ui/hints.h"
#include "ui/phrases.h"
#include "ui/play_keys.h"
#include "ui/race.h"

/* See ui/play/counting.h. */
typedef struct {
    Stats unsaved;
    BadgeSet earned; /* in this game */
    bool has_ended, may_have_badge;
} Counting;

typedef struct {
    Session *session;
    GameView view; /* has no stage until the deal is found */
    const Pack *pack;
    World world;
    Race race;
    Phrase title;
    Binding help_keys[PLAY_KEYS_ROWS]; /* in this game's words, for the help that is open */

    const char *notice;
    bool notice_is_bad;
    int64_t last_input;
    int64_t taps_until; /* when the player can be taken to have stopped using Enter or the mouse */
    Hints hints;
    Coaching coaching;
    Counting counting;
    BotTurn bot_turn;
    Phrase bot_notice, rank_notice;
    int turn_seconds;    /* see StageCaptions */
    bool knows_dead_end; /* the player has been told that this game cannot be won */
} Play;

static inline void play_say(Play *play, const char *notice, bool is_bad)
{
    play->notice = notice;
    play->notice_is_bad = is_bad;
}

static inline bool play_is_counted(const Play *play)
{
    return session_record(play->session)->is_counted;
}

static inline bool play_awaits_other(const Play *play)
{
    return seats_await_other(session_seats(play->session), play->view.game);
}
