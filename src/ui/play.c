#include "ui/play.h"

#include "game/goals.h"
#include "play/campaign.h"
#include "saved/identity.h"
#include "ui/bot_turn.h"
#include "ui/coaching.h"
#include "ui/game_view.h"
#include "ui/help.h"
#include "ui/hints.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/play_keys.h"
#include "ui/race.h"
#include "ui/result.h"
#include "ui/screens.h"
#include "view/confetti.h"
#include "view/scenery.h"

enum {
    LINGER_MILLISECONDS = 350,
    TAPPING_MILLISECONDS = 2500, /* so soon after a tap, more may be on their way */
};

typedef struct {
    Session *session;
    GameView view; /* has no stage until the deal is found */
    const Pack *pack;
    World world;
    Race race;
    Phrase title;

    const char *notice;
    bool notice_is_bad;
    int64_t last_input;
    int64_t taps_until; /* when the player can be taken to have stopped using Enter or the mouse */
    Hints hints;
    Coaching coaching;
    BotTurn bot_turn;
    Phrase bot_notice;
    bool knows_dead_end; /* the player has been told that this game cannot be won */
} Play;

static void say(Play *play, const char *notice, bool is_bad)
{
    play->notice = notice;
    play->notice_is_bad = is_bad;
}

/* Starting */

static void reset_view(App *app, Play *play)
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

static void begin(App *app, Play *play, const PlaySetup *setup)
{
    *play = (Play){
        .session = setup->session, .view.game = session_game(setup->session), .pack = setup->pack};
    const Game *game = play->view.game;
    play->world = pack_world(setup->pack);
    play->title = phrase_level_title(setup->pack, game->level);
    say(play, setup->notice, false);
    if (session_has_outdated_game(setup->session))
        say(play, "The level has changed. Your old game is in Saved games.", false);
    if (setup->pack)
        identity_remember(setup->pack, app->progress);
    reset_view(app, play);
    if (game->clock > 0 && game->status == STATUS_PLAYING)
        pause_open(app, game, play->title.text);
}

static void close_play(App *app, void *self)
{
    (void)app;
    Play *play = self;
    race_end(&play->race);
    game_view_close(&play->view);
    session_close(play->session);
}

static PlaySetup setup_level(App *app, const Pack *pack, const Level *level)
{
    const SessionSetup setup = {
        .pack_id = pack->id, .pack_key = pack->key.text, .level = level, .progress = app->progress};
    return (PlaySetup){.session = session_resume_or_start(&setup), .pack = pack};
}

/* After a campaign pack's last level comes whatever the campaign has left. */
static LevelRef next_level(App *app, const Play *play)
{
    const Game *game = play->view.game;
    if (!play->pack || session_record(play->session)->has_two_players)
        return (LevelRef){0};
    const LevelRef next = campaign_level_after(app->progress, play->pack, game->level->id);
    if (next.pack || !campaign_includes(play->pack) || game->status != STATUS_WON)
        return next;
    return campaign_next(app->progress, app_built_in_packs(app));
}

static void go_to_next_level(App *app, Play *play)
{
    const LevelRef next = next_level(app, play);
    if (!next.pack)
        return;
    close_play(app, play);
    const Level level = pack_level(next.pack, next.index);
    const PlaySetup setup = setup_level(app, next.pack, &level);
    begin(app, play, &setup);
}

/* Moves */

static void show_move(App *app, Play *play, Move move)
{
    game_view_animate(&play->view, app, move);
    play->knows_dead_end &= game_is_hopeless(play->view.game);
    play->hints.state = HINT_UNASKED;
    say(play, NULL, false);
}

static void make_move(App *app, Play *play, Move move)
{
    GameView *view = &play->view;
    hints_mark_if_seen(&play->hints, play->session);
    const char *refusal = session_play(play->session, move, &view->trace);
    if (!refusal) {
        show_move(app, play, move);
        return;
    }
    stage_refuse(view->stage, move, game_view_moment(view, app));
    say(play, refusal, true);
    if (app->settings.bell)
        term_ring(app->term);
}

static bool awaits_bot(const Play *play)
{
    return seats_await_bot(session_seats(play->session), play->view.game);
}

static void make_bots_move(App *app, Play *play)
{
    const Move move = play->bot_turn.move;
    play->bot_notice =
        bot_turn_notice(seat_to_move(session_seats(play->session), play->view.game), move);
    play->bot_turn = (BotTurn){0};
    const char *notice = play->notice == play->bot_notice.text ? NULL : play->notice;
    make_move(app, play, move);
    say(play, *play->bot_notice.text ? play->bot_notice.text : notice, false);
}

/* While a bot has the cursor, the player can only hurry it. */
static void hurry_bot(App *app, Play *play)
{
    GameView *view = &play->view;
    if (stage_is_animating(view->stage, game_view_moment(view, app)))
        stage_skip(view->stage, game_view_moment(view, app));
    else if (play->bot_turn.phase != BOT_TO_THINK)
        make_bots_move(app, play);
}

static void give_input(App *app, Play *play, Input input)
{
    GameView *view = &play->view;
    if (awaits_bot(play)) {
        if (input.kind == INPUT_SELECT)
            hurry_bot(app, play);
        return;
    }
    Move move;
    const bool is_move = stage_input(view->stage, input, game_view_moment(view, app), &move);
    if (is_move && view->game->status == STATUS_PLAYING)
        make_move(app, play, move);
}

static void undo(App *app, Play *play)
{
    GameView *view = &play->view;
    if (session_undo(play->session)) {
        game_view_show(view, app);
        play->knows_dead_end = false;
        play->bot_turn = (BotTurn){0};
        play->hints.state = HINT_UNASKED;
    } else if (view->game->level->mode->has_rival) {
        say(play, "a duel has no undo", true);
    } else {
        const bool is_timed = level_is_timed(view->game->level);
        say(play, is_timed ? "a timed game has no undo" : "there is nothing to undo", true);
    }
}

static void redo(App *app, Play *play)
{
    GameView *view = &play->view;
    Move move;
    hints_mark_if_seen(&play->hints, play->session);
    if (session_next_move(play->session, &move) && session_redo(play->session, &view->trace))
        show_move(app, play, move);
    else
        say(play, "there is nothing to redo", true);
}

static void start_again(App *app, Play *play, void (*restart)(Session *session))
{
    restart(play->session);
    if (session_can_undo(play->session))
        say(play, "Restarted. Press {undo} to have your game back.", false);
    reset_view(app, play);
}

static void watch_winning_line(App *app, Play *play)
{
    Replay *line = session_winning_line(play->session);
    if (!line)
        return;
    hints_note_seen(&play->hints, play->session, app->progress);
    watch_open(app, line, "One way to win");
}

static void stop_clock(Play *play)
{
    game_view_stop_clock(&play->view);
    if (level_is_timed(play->view.game->level))
        session_save_clock(play->session);
}

static void pause_game(App *app, Play *play)
{
    GameView *view = &play->view;
    stop_clock(play);
    if (!stage_mode_view(view->stage)->is_live)
        stage_skip(view->stage, game_view_moment(view, app));
    pause_open(app, view->game, play->title.text);
}

static void leave(App *app, Play *play)
{
    session_forget_if_untouched(play->session);
    app_pop(app);
}

static void act(App *app, void *self, Intent intent)
{
    Play *play = self;
    GameView *view = &play->view;
    play->last_input = app->now;
    say(play, NULL, false);
    switch (intent.action) {
    case ACTION_CURSOR:
    case ACTION_SWAP:
        give_input(app, play,
                   (Input){.kind = intent.action == ACTION_SWAP ? INPUT_SWAP : INPUT_CURSOR,
                           .direction = (Direction)intent.value});
        break;
    case ACTION_SELECT:
        give_input(app, play, (Input){.kind = INPUT_SELECT});
        break;
    case ACTION_BOOSTER:
        give_input(app, play, (Input){.kind = INPUT_BOOSTER, .slot = intent.value});
        break;
    case ACTION_GIVE_UP:
        make_move(app, play, (Move){.kind = MOVE_WAIT, .clock = view->game->clock});
        break;
    case ACTION_HINT:
        if (view->game->level->mode->has_rival)
            say(play, "a duel has no hints", true);
        else
            play->hints.state = HINT_ASKED;
        break;
    case ACTION_UNDO:
        undo(app, play);
        break;
    case ACTION_REDO:
        redo(app, play);
        break;
    case ACTION_RESTART:
    case ACTION_SAME_DEAL:
        start_again(app, play,
                    intent.action == ACTION_RESTART ? session_restart : session_same_deal);
        break;
    case ACTION_NEXT_LEVEL:
        go_to_next_level(app, play);
        break;
    case ACTION_WATCH:
        watch_winning_line(app, play);
        break;
    case ACTION_PAUSE:
        pause_game(app, play);
        break;
    case ACTION_HELP:
        stop_clock(play);
        help_open(app, play_keys, view->stage);
        break;
    case ACTION_BACK:
    case ACTION_LEAVE:
        if (intent.action == ACTION_LEAVE || awaits_bot(play) || !stage_cancel(view->stage))
            leave(app, play);
        break;
    default:
        break;
    }
}

static bool take(App *app, void *self, TermEvent event)
{
    Play *play = self;
    if (event.kind != TERM_RELEASE) /* which may be of the click that opened the level */
        coaching_note_input(&play->coaching);
    if (event.kind == TERM_KEY ? event.key == KB_ENTER : event.kind == TERM_PRESS)
        play->taps_until = app->now + TAPPING_MILLISECONDS;
    if (event.kind == TERM_KEY)
        return false;
    const InputKind kind = event.kind == TERM_PRESS  ? INPUT_PRESS
                           : event.kind == TERM_DRAG ? INPUT_DRAG
                                                     : INPUT_RELEASE;
    play->last_input = app->now;
    give_input(app, play, (Input){.kind = kind, .point = {event.x, event.y}});
    return true;
}

/* Time */

static bool has_stopped(const Play *play)
{
    const Game *game = play->view.game;
    if (game_needs_booster(game))
        return !stage_scene(play->view.stage)->aiming;
    return game->status != STATUS_PLAYING || (!play->knows_dead_end && game_is_hopeless(game));
}

static int64_t verdict_time(const App *app, const Play *play)
{
    const int linger = skin_duration(&app->skin, LINGER_MILLISECONDS);
    return has_stopped(play) ? game_view_calm_for(&play->view, linger) : FRAME_NEVER;
}

static int64_t idle_hint_time(const App *app, const Play *play)
{
    return has_stopped(play) || play->coaching.step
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
    const int64_t bots_step = bot_turn_advance(&play->bot_turn, view, app);
    if (bots_step <= app->now)
        make_bots_move(app, play);
    const int64_t next = MIN(card, MIN(frame, bots_step));
    return MIN(next, MIN(verdict_time(app, play), idle_hint_time(app, play)));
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

static void tell_of_dead_end(App *app, Play *play)
{
    play->knows_dead_end = true;
    stop_clock(play);
    dead_end_open(app, play->session);
}

static bool give_verdict(App *app, Play *play)
{
    const Session *session = play->session;
    if (app->now < verdict_time(app, play))
        return false;
    if (app->settings.bell)
        term_ring(app->term);
    if (game_needs_booster(session_game(session)))
        booster_offer_open(app, session);
    else if (session_game(session)->status == STATUS_PLAYING)
        tell_of_dead_end(app, play);
    else
        result_open(app, &(ResultSetup){.session = session,
                                        .pack = play->pack,
                                        .next = next_level(app, play),
                                        .rival = race_game(&play->race),
                                        .rival_name = race_name(session_record(session))});
    if (app->now < play->taps_until)
        app_ignore_taps(app);
    return true;
}

static bool work(App *app, void *self)
{
    Play *play = self;
    if (!play->view.stage) {
        session_deal(play->session);
        reset_view(app, play);
        return true;
    }
    session_save(play->session);
    return bot_turn_think(&play->bot_turn, play->session) || follow_race(app, play) ||
           give_hint(app, play) || give_verdict(app, play);
}

/* Drawing */

/* All round the board, from when the goals are seen to be met until the sugar rush is over. */
static void draw_rush(App *app, const GameView *view, Rect area, Rect board)
{
    const Scene *scene = stage_scene(view->stage);
    const Moment moment = game_view_moment(view, app);
    if (view->game->status != STATUS_WON || !stage_is_animating(view->stage, moment) ||
        !goals_met(stage_mode_view(view->stage)->shown(scene, moment)))
        return;
    Canvas around = canvas_clipped(&app->canvas, area);
    confetti_draw(&around, &app->skin, board, scene_elapsed(scene, moment),
                  scene->length - CONFETTI_FALL / 2);
}

static void draw(App *app, void *self)
{
    Play *play = self;
    const GameView *view = &play->view;
    if (!view->stage) {
        const Rect middle = rect_centred(canvas_rect(&app->canvas), (Size){app->canvas.width, 1});
        page_text(app, middle, ALIGN_CENTRE, STYLE_DIM, "Dealing…");
        return;
    }
    const Record *record = session_record(play->session);
    const LevelProgress *past =
        progress_of_level(app->progress, record->pack_key.text, record->level.id);
    const Phrase name = phrase_level_name(&record->level);
    const bool is_dead_end = !play->notice && play->knows_dead_end;
    const StageCaptions captions = {
        .title = play->title.text,
        .name = name.text,
        .notice = is_dead_end    ? "This game can no longer be won."
                  : play->notice ? play->notice
                                 : coaching_words(&play->coaching),
        .notice_is_bad = play->notice_is_bad,
        .rival_name = race_name(record),
        .rival = race_game(&play->race),
        .seats = session_seats(play->session),
        .used_undo = session_marks(play->session).undo,
        .best_score = past->scores[0].score,
    };
    stage_draw(view->stage, &app->canvas, &captions, game_view_moment(view, app));
    coaching_draw(&play->coaching, app, view->stage, captions.notice);
    const SceneryPlan plan = scenery_plan_of(stage_layout(view->stage), &app->canvas, &app->skin);
    scenery_fill(&app->canvas, &app->skin, &play->world, &plan);
    draw_rush(app, view, plan.area, plan.board);
    opening_draw(&play->coaching.opening, app, view->game->level, &play->world,
                 stage_layout(view->stage)->field);
}

static const char *verb(const void *self, const Binding *binding)
{
    const Play *play = self;
    if (!play->view.stage)
        return NULL;
    return awaits_bot(play) ? play_keys_waiting_verb(binding)
                            : play_keys_verb(play->view.stage, binding);
}

void play_open(App *app, const PlaySetup *setup)
{
    static const ScreenType type = {
        .keys = play_keys,
        .draw = draw,
        .act = act,
        .take = take,
        .advance = advance,
        .work = work,
        .away = away,
        .resume = resume,
        .verb = verb,
        .close = close_play,
    };
    begin(app, app_push(app, &type, sizeof(Play)), setup);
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
