#include "ui/play/counting.h"

#include "play/game_stats.h"
#include "ui/badge_banner.h"

static void gather(Play *play, Stats stats)
{
    if (!session_is_kept(play->session))
        return;
    if (!play->pack || !play->pack->built_in)
        stats_drop_feats(&stats);
    stats_add(&play->counting.unsaved, &stats);
    play->counting.may_have_badge = true;
}

void play_count_move(Play *play, const Game *before, Move move)
{
    gather(play,
           game_stats_of_move(session_record(play->session), before, move, &play->view.trace));
}

void play_save_count(App *app, Play *play)
{
    progress_add_stats(app->progress, &play->counting.unsaved);
    play->counting.unsaved = (Stats){0};
}

static bool is_badge_due(const App *app, const Play *play)
{
    Stats stats = progress_stats(app->progress);
    stats_add(&stats, &play->counting.unsaved);
    return badges_deserved(&stats) & ~progress_badges(app->progress);
}

/* A banner would give away how a move ends, and be in the way against the clock. */
static bool is_good_moment(const App *app, const GameView *view)
{
    return !stage_is_animating(view->stage, game_view_moment(view, app)) &&
           (view->game->status != STATUS_PLAYING || !level_is_timed(view->game->level));
}

bool play_count_up(App *app, Play *play)
{
    Counting *counting = &play->counting;
    const bool has_ended = play->view.game->status != STATUS_PLAYING;
    if (has_ended && !counting->has_ended) {
        gather(play, game_stats_of_end(session_record(play->session)));
        play_save_count(app, play);
    }
    if (!has_ended && counting->has_ended)
        counting->earned = 0;
    counting->has_ended = has_ended;

    if (!counting->may_have_badge || !is_good_moment(app, &play->view))
        return false;
    counting->may_have_badge = false;
    if (!is_badge_due(app, play))
        return false;
    play_save_count(app, play);
    counting->earned |= badge_banner_award(app);
    return true;
}
