#include "ui/play.h"

#include "play/campaign.h"
#include "saved/identity.h"
#include "ui/arena.h"
#include "ui/help.h"
#include "ui/hints.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/play_keys.h"
#include "ui/race.h"
#include "ui/result.h"
#include "ui/screens.h"

enum {
    LINGER_MILLISECONDS = 350,
    TAPPING_MILLISECONDS = 2500, /* so soon after a tap, more may be on their way */
};

typedef struct {
    Session *session;
    Arena arena; /* has no stage until the deal is found */
    const Pack *pack;
    Race race;
    Phrase title;

    const char *notice;
    bool notice_is_bad;
    int64_t last_input;
    int64_t taps_until; /* when the player can be taken to have stopped using Enter or the mouse */
    Hints hints;
    bool knows_dead_end; /* the player has been told that this game cannot be won */
} Play;

static void say(Play *play, const char *notice, bool is_bad)
{
    play->notice = notice;
    play->notice_is_bad = is_bad;
}

/* Starting */

static void raise_stage(App *app, Play *play)
{
    Arena *arena = &play->arena;
    play->hints.state = HINT_UNASKED;
    play->knows_dead_end = false;
    if (!session_needs_deal(play->session)) {
        arena_raise(arena, app);
    } else if (arena->stage) {
        stage_free(arena->stage);
        arena->stage = NULL;
    }
}

static void begin(App *app, Play *play, const PlaySetup *setup)
{
    *play = (Play){
        .session = setup->session, .arena.game = session_game(setup->session), .pack = setup->pack};
    const Game *game = play->arena.game;
    play->title = phrase_level_title(setup->pack, game->level);
    say(play, setup->notice, false);
    if (session_has_outdated_game(setup->session))
        say(play, "The level has changed. Your old game is in Saved games.", false);
    if (setup->pack)
        identity_remember(setup->pack, app->progress);
    raise_stage(app, play);
    if (game->clock > 0 && game->status == STATUS_PLAYING)
        pause_open(app, game, play->title.text);
}

static void close_play(App *app, void *self)
{
    (void)app;
    Play *play = self;
    race_end(&play->race);
    arena_close(&play->arena);
    session_close(play->session);
}

static PlaySetup setup_level(App *app, const Pack *pack, const Level *level)
{
    const SessionSetup setup = {
        .pack_id = pack->id, .pack_key = pack->key.text, .level = level, .progress = app->progress};
    return (PlaySetup){.session = session_resume_or_start(&setup), .pack = pack};
}

/* After a campaign pack's last level comes whatever the campaign has left. */
static Stop next_stop(App *app, const Play *play)
{
    const Game *game = play->arena.game;
    if (!play->pack)
        return (Stop){0};
    const Stop next = campaign_stop_after(app->progress, play->pack, game->level->id);
    if (next.pack || !campaign_includes(play->pack) || game->status != STATUS_WON)
        return next;
    return campaign_next(app->progress, app_built_in_packs(app));
}

static void go_to_next_level(App *app, Play *play)
{
    const Stop next = next_stop(app, play);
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
    arena_animate(&play->arena, app, move);
    play->knows_dead_end &= game_is_hopeless(play->arena.game);
    play->hints.state = HINT_UNASKED;
    say(play, NULL, false);
}

static void make_move(App *app, Play *play, Move move)
{
    Arena *arena = &play->arena;
    hints_mark_if_seen(&play->hints, play->session);
    const char *refusal = session_play(play->session, move, &arena->trace);
    if (!refusal) {
        show_move(app, play, move);
        return;
    }
    stage_refuse(arena->stage, move, arena_moment(arena, app));
    say(play, refusal, true);
    if (app->settings.bell)
        term_ring(app->term);
}

static void give_input(App *app, Play *play, Input input)
{
    Arena *arena = &play->arena;
    Move move;
    const bool is_move = stage_input(arena->stage, input, arena_moment(arena, app), &move);
    if (is_move && arena->game->status == STATUS_PLAYING)
        make_move(app, play, move);
}

static void undo(App *app, Play *play)
{
    Arena *arena = &play->arena;
    if (session_undo(play->session)) {
        arena_show(arena, app);
        play->knows_dead_end = false;
        play->hints.state = HINT_UNASKED;
    } else {
        const bool is_timed = level_is_timed(arena->game->level);
        say(play, is_timed ? "a timed game has no undo" : "there is nothing to undo", true);
    }
}

static void redo(App *app, Play *play)
{
    Arena *arena = &play->arena;
    Move move;
    hints_mark_if_seen(&play->hints, play->session);
    if (session_next_move(play->session, &move) && session_redo(play->session, &arena->trace))
        show_move(app, play, move);
    else
        say(play, "there is nothing to redo", true);
}

static void start_again(App *app, Play *play, void (*restart)(Session *session))
{
    restart(play->session);
    if (session_can_undo(play->session))
        say(play, "Restarted. Press {undo} to have your game back.", false);
    raise_stage(app, play);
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
    arena_stop_clock(&play->arena);
    if (level_is_timed(play->arena.game->level))
        session_save_clock(play->session);
}

static void pause_game(App *app, Play *play)
{
    Arena *arena = &play->arena;
    stop_clock(play);
    if (!stage_look(arena->stage)->is_live)
        stage_skip(arena->stage, arena_moment(arena, app));
    pause_open(app, arena->game, play->title.text);
}

static void leave(App *app, Play *play)
{
    session_forget_if_untouched(play->session);
    app_pop(app);
}

static void act(App *app, void *self, Intent intent)
{
    Play *play = self;
    Arena *arena = &play->arena;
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
        make_move(app, play, (Move){.kind = MOVE_WAIT, .clock = arena->game->clock});
        break;
    case ACTION_HINT:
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
        help_open(app, play_keys, arena->stage);
        break;
    case ACTION_BACK:
    case ACTION_LEAVE:
        if (intent.action == ACTION_LEAVE || !stage_cancel(arena->stage))
            leave(app, play);
        break;
    default:
        break;
    }
}

static bool take(App *app, void *self, TermEvent event)
{
    Play *play = self;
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
    const Game *game = play->arena.game;
    if (game_needs_booster(game))
        return !stage_scene(play->arena.stage)->aiming;
    return game->status != STATUS_PLAYING || (!play->knows_dead_end && game_is_hopeless(game));
}

static int64_t verdict_time(const App *app, const Play *play)
{
    const int linger = skin_duration(&app->skin, LINGER_MILLISECONDS);
    return has_stopped(play) ? arena_calm_for(&play->arena, linger) : FRAME_NEVER;
}

static int64_t idle_hint_time(const App *app, const Play *play)
{
    return has_stopped(play) ? FRAME_NEVER
                             : hints_idle_time(&play->hints, &play->arena, app, play->last_input);
}

static int64_t advance(App *app, void *self)
{
    Play *play = self;
    Arena *arena = &play->arena;
    if (!arena->stage)
        return FRAME_NEVER;
    const uint32_t elapsed = arena_tick(arena, app);
    if (elapsed) {
        session_pass_time(play->session, elapsed, &arena->trace);
        arena_show_wait(arena, app);
    }
    const int64_t next = arena_next_frame(arena, app);
    return MIN(next, MIN(verdict_time(app, play), idle_hint_time(app, play)));
}

static void away(App *app, void *self)
{
    Play *play = self;
    if (play->arena.clock_is_running)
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
    return is_due && hints_give(&play->hints, play->session, &play->arena, app);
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
                                        .next = next_stop(app, play),
                                        .rival = race_game(&play->race),
                                        .rival_name = race_name(session_record(session))});
    if (app->now < play->taps_until)
        app_ignore_taps(app);
    return true;
}

static bool work(App *app, void *self)
{
    Play *play = self;
    if (!play->arena.stage) {
        session_deal(play->session);
        raise_stage(app, play);
        return true;
    }
    session_save(play->session);
    return follow_race(app, play) || give_hint(app, play) || give_verdict(app, play);
}

/* Drawing */

static void draw(App *app, void *self)
{
    Play *play = self;
    const Arena *arena = &play->arena;
    if (!arena->stage) {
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
        .notice = is_dead_end ? "This game can no longer be won." : play->notice,
        .notice_is_bad = play->notice_is_bad,
        .rival_name = race_name(record),
        .rival = race_game(&play->race),
        .used_undo = session_marks(play->session).undo,
        .best_score = past->scores[0].score,
    };
    stage_draw(arena->stage, &app->canvas, &captions, arena_moment(arena, app));
}

static Size needs(const void *self)
{
    const Stage *stage = ((const Play *)self)->arena.stage;
    return stage ? stage_needs(stage) : SCREEN_LEAST;
}

static const char *verb(const void *self, const Binding *binding)
{
    const Stage *stage = ((const Play *)self)->arena.stage;
    return stage ? play_keys_verb(stage, binding) : NULL;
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
        .needs = needs,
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

void play_open_stop(App *app, Stop stop)
{
    const Level level = pack_level(stop.pack, stop.index);
    play_open_level(app, stop.pack, &level);
}
