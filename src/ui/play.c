#include "ui/play.h"

#include "play/daily.h"
#include "saved/identity.h"
#include "ui/help.h"
#include "ui/play/counting.h"
#include "ui/play/draw.h"
#include "ui/play/moves.h"
#include "ui/play/screen.h"
#include "ui/play/verdict.h"
#include "ui/play_keys.h"
#include "ui/screens.h"
#include "ui/share.h"

/* Starting */

void play_begin(App *app, Play *play, const PlaySetup *setup)
{
    *play = (Play){
        .session = setup->session, .view.game = session_game(setup->session), .pack = setup->pack};
    const Game *game = play->view.game;
    play->world = setup->world ? *setup->world : pack_world(setup->pack);
    app_top(app)->world = &play->world;
    play->title = phrase_game_title(setup->pack, session_record(setup->session));
    play_say(play, setup->notice, false);
    if (play_is_counted(play))
        play_say(play, "This attempt counts: no undo, hint or booster.", false);
    if (session_has_outdated_game(setup->session))
        play_say(play, "The level has changed. Your old game is in Saved games.", false);
    if (setup->pack)
        identity_remember(setup->pack, app->progress);
    play_reset_view(app, play);
    if (game->clock > 0 && game->status == STATUS_PLAYING)
        pause_open(app, play->session, play->title.text);
}

static void close_play(App *app, void *self)
{
    Play *play = self;
    Day day;
    const bool was_counted = play_is_counted(play) && day_parse(play->view.game->level->id, &day);
    race_end(&play->race);
    game_view_close(&play->view);
    session_close(play->session);
    play_save_count(app, play);
    if (was_counted)
        share_leave_day(app, day);
}

static PlaySetup setup_level(App *app, const Pack *pack, const Level *level)
{
    const SessionSetup setup = {.pack_id = pack->id,
                                .pack_key = pack->key.text,
                                .level = level,
                                .progress = app->progress,
                                .is_of_campaign = campaign_includes(pack)};
    return (PlaySetup){.session = session_resume_or_start(&setup), .pack = pack};
}

static void go_to_level(App *app, Play *play, LevelRef next)
{
    if (!next.pack)
        return;
    close_play(app, play);
    const Level level = pack_level(next.pack, next.index);
    const PlaySetup setup = setup_level(app, next.pack, &level);
    play_begin(app, play, &setup);
}

/* A game from before an upgrade keeps its rules to its end, and the next has today's. */
static void restart(App *app, Play *play)
{
    const Record *record = session_record(play->session);
    const Pack *pack = play->pack;
    const bool is_outdated = pack && campaign_includes(pack) &&
                             pack_find(pack, record->level.id) < pack->count &&
                             !identity_pack_has(pack, &record->level);
    if (is_outdated && record->attempt.game.status != STATUS_PLAYING && !record->is_aside &&
        record->rival_kind == RIVAL_NONE)
        go_to_level(app, play, (LevelRef){pack, pack_find(pack, record->level.id)});
    else
        play_start_again(app, play, session_restart);
}

/* From a counted attempt that has ended. */
static void practise(App *app, Play *play)
{
    const Pack *pack = app_find_pack(app, DAILY_PACK_ID);
    Day day;
    day_parse(play->view.game->level->id, &day);
    session_save(play->session);
    Session *session = daily_open(app->progress, pack, day);
    if (!session)
        return;
    close_play(app, play);
    play_begin(app, play, &(PlaySetup){.session = session, .pack = pack});
}

/* Keys and clicks */

static void watch_winning_line(App *app, Play *play)
{
    const bool is_daily = session_record(play->session)->par;
    Replay *line =
        is_daily ? daily_bots_way(play->view.game->level) : session_winning_line(play->session);
    if (!line)
        return;
    hints_note_seen(&play->hints, play->session, app->progress);
    watch_open(app, line, is_daily ? "The bot's way" : "One way to win");
}

static void pause_game(App *app, Play *play)
{
    GameView *view = &play->view;
    play_stop_clock(play);
    if (!stage_mode_view(view->stage)->is_live)
        stage_skip(view->stage, game_view_moment(view, app));
    pause_open(app, play->session, play->title.text);
}

static void leave(App *app, Play *play)
{
    session_forget_if_untouched(play->session);
    app_pop(app);
}

/* What a counted attempt says to an action that it goes without, or NULL. */
static const char *counted_refusal(const Play *play, int action)
{
    if (!play_is_counted(play))
        return NULL;
    switch (action) {
    case ACTION_HINT:
        return "no hints: this attempt counts";
    case ACTION_UNDO:
    case ACTION_REDO:
        return "no undo: this attempt counts";
    case ACTION_BOOSTER:
        return "no boosters: this attempt counts";
    case ACTION_RESTART:
        return "only one attempt counts: finish it, then practise";
    default:
        return NULL;
    }
}

static void open_help(App *app, Play *play)
{
    for (int i = 0; play_keys[i].action; i++) {
        Binding *key = &play->help_keys[i];
        *key = play_keys[i];
        key->verb = NULL; /* which the help would fall back on */
        key->help =
            counted_refusal(play, key->action) ? NULL : play_keys_help(play->view.game->level, key);
    }
    play_stop_clock(play);
    help_open(app, play->help_keys, play->view.stage);
}

static void act(App *app, void *self, Intent intent)
{
    Play *play = self;
    GameView *view = &play->view;
    play->last_input = app->now;
    const char *refusal = counted_refusal(play, intent.action);
    play_say(play, refusal, refusal);
    if (refusal)
        return;
    Input input;
    if (play_keys_input(intent, &input))
        play_give_input(app, play, input);
    switch (intent.action) {
    case ACTION_GIVE_UP:
        play_make_move(app, play, (Move){.kind = MOVE_WAIT, .clock = view->game->clock});
        break;
    case ACTION_HINT:
        if (view->game->level->mode->has_rival)
            play_say(play, "a duel has no hints", true);
        else
            play->hints.state = HINT_ASKED;
        break;
    case ACTION_UNDO:
        play_undo(app, play);
        break;
    case ACTION_REDO:
        play_redo(app, play);
        break;
    case ACTION_RESTART:
        restart(app, play);
        break;
    case ACTION_SAME_DEAL:
        play_start_again(app, play, session_same_deal);
        break;
    case ACTION_NEXT_LEVEL:
        go_to_level(app, play, play_next_level(app, play));
        break;
    case ACTION_PRACTISE:
        practise(app, play);
        break;
    case ACTION_WATCH:
        watch_winning_line(app, play);
        break;
    case ACTION_PAUSE:
        pause_game(app, play);
        break;
    case ACTION_HELP:
        open_help(app, play);
        break;
    case ACTION_BACK:
    case ACTION_LEAVE:
        if (intent.action == ACTION_LEAVE || play_awaits_other(play) || !stage_cancel(view->stage))
            leave(app, play);
        break;
    default:
        break;
    }
}

static bool take(App *app, void *self, TermEvent event)
{
    Play *play = self;
    const bool is_spent = opening_takes(&play->coaching.opening, app, event);
    if (event.kind != TERM_RELEASE) /* which may be of the click that opened the level */
        coaching_note_input(&play->coaching);
    if (is_spent)
        return true;
    play_keys_note_tap(event, app->now, &play->taps_until);
    if (event.kind == TERM_KEY)
        return false;
    play->last_input = app->now;
    play_give_input(app, play, play_keys_mouse_input(event));
    return true;
}

/* Time */

static int64_t idle_hint_time(const App *app, const Play *play)
{
    return play_has_stopped(play) || play->coaching.step || play_is_counted(play)
               ? FRAME_NEVER
               : hints_idle_time(&play->hints, &play->view, app, play->last_input);
}

static int64_t advance(App *app, void *self)
{
    Play *play = self;
    GameView *view = &play->view;
    if (!view->stage)
        return FRAME_NEVER;
    const uint32_t elapsed = game_view_tick(view, app);
    if (elapsed) {
        session_pass_time(play->session, elapsed, &view->trace);
        game_view_show_wait(view, app);
    }
    const int64_t card = coaching_advance(&play->coaching, app, play->session, view->stage);
    const int64_t frame = game_view_next_frame(view, app);
    const bool is_covered = opening_is_on(&play->coaching.opening, app); /* so a rival waits */
    const int64_t bots_step =
        is_covered ? FRAME_NEVER : bot_turn_advance(&play->bot_turn, view, app);
    if (bots_step <= app->now)
        play_make_bots_move(app, play);
    const int64_t next = MIN(card, MIN(frame, bots_step));
    return MIN(next, MIN(play_verdict_time(app, play), idle_hint_time(app, play)));
}

static void away(App *app, void *self)
{
    Play *play = self;
    if (play->view.clock_is_running)
        pause_game(app, play);
}

static void resume(App *app, void *self)
{
    ((Play *)self)->last_input = app->now;
}

/* What is slow */

static bool give_hint(App *app, Play *play)
{
    const bool is_due = play->hints.state == HINT_ASKED || app->now >= idle_hint_time(app, play);
    return is_due && hints_give(&play->hints, play->session, &play->view, app);
}

/* A rival's moves are on show, and can be copied. */
static bool follow_race(App *app, Play *play)
{
    if (!race_follow(&play->race, session_record(play->session)))
        return false;
    if (race_game(&play->race)->moves_used)
        hints_note_seen(&play->hints, play->session, app->progress);
    return true;
}

static bool work(App *app, void *self)
{
    Play *play = self;
    if (!play->view.stage) {
        session_deal(play->session);
        play_reset_view(app, play);
        return true;
    }
    session_save(play->session);
    return play_count_up(app, play) || bot_turn_think(&play->bot_turn, play->session) ||
           follow_race(app, play) || give_hint(app, play) || play_give_verdict(app, play);
}

static const char *verb(const void *self, const Binding *binding)
{
    const Play *play = self;
    if (!play->view.stage || counted_refusal(play, binding->action))
        return NULL;
    const Moment moment = {play->view.last_tick, play->view.game->clock};
    const bool only_watches = play_awaits_other(play) || play_shows_win(&play->view, moment);
    return only_watches ? play_keys_waiting_verb(binding)
                        : play_keys_verb(play->view.stage, binding);
}

const ScreenType play_screen = {
    .keys = play_keys,
    .draw = play_draw,
    .act = act,
    .take = take,
    .advance = advance,
    .work = work,
    .away = away,
    .resume = resume,
    .verb = verb,
    .close = close_play,
};

void play_open(App *app, const PlaySetup *setup)
{
    play_begin(app, app_push(app, &play_screen, sizeof(Play)), setup);
}

void play_open_level(App *app, const Pack *pack, const Level *level)
{
    const PlaySetup setup = setup_level(app, pack, level);
    play_open(app, &setup);
}

void play_open_level_ref(App *app, LevelRef ref)
{
    const Level level = pack_level(ref.pack, ref.index);
    play_open_level(app, ref.pack, &level);
}
