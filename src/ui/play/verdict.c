#include "ui/play/verdict.h"

#include "ui/badge_banner.h"
#include "ui/play/moves.h"
#include "ui/result.h"
#include "ui/screens.h"

enum { LINGER_MILLISECONDS = 350 };

LevelRef play_next_level(App *app, const Play *play)
{
    const Game *game = play->view.game;
    if (!play->pack || session_record(play->session)->has_two_players)
        return (LevelRef){0};
    const LevelRef next = campaign_level_after(app->progress, play->pack, game->level->id);
    if (next.pack || !campaign_includes(play->pack) || game->status != STATUS_WON)
        return next;
    return campaign_next(app->progress, app_built_in_packs(app));
}

bool play_has_stopped(const Play *play)
{
    const Game *game = play->view.game;
    if (game_needs_booster(game))
        return !stage_scene(play->view.stage)->aiming;
    return game->status != STATUS_PLAYING || (!play->knows_dead_end && game_is_hopeless(game));
}

int64_t play_verdict_time(const App *app, const Play *play)
{
    const int linger = skin_duration(&app->skin, LINGER_MILLISECONDS);
    const int64_t calm = game_view_calm_for(&play->view, linger);
    return play_has_stopped(play) ? MAX(calm, badge_banner_seen_time(app)) : FRAME_NEVER;
}

static void tell_of_dead_end(App *app, Play *play)
{
    play->knows_dead_end = true;
    play_stop_clock(play);
    dead_end_open(app, play->session);
}

bool play_give_verdict(App *app, Play *play)
{
    const Session *session = play->session;
    if (app->now < play_verdict_time(app, play))
        return false;
    badge_banner_end(app); /* the result names every badge of the game */
    if (app->settings.bell)
        term_ring(app->term);
    if (game_needs_booster(session_game(session)))
        booster_offer_open(app, session);
    else if (session_game(session)->status == STATUS_PLAYING)
        tell_of_dead_end(app, play);
    else
        result_open(app, &(ResultSetup){.session = session,
                                        .pack = play->pack,
                                        .next = play_next_level(app, play),
                                        .badges = play->counting.earned,
                                        .rival = race_game(&play->race),
                                        .rival_name = race_name(session_record(session))});
    if (app->now < play->taps_until)
        app_ignore_taps(app);
    return true;
}
