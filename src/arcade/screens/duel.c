#include "arcade/screens/duel.h"

#include "arcade/screens/commentary.h"
#include "arcade/screens/duel_result.h"
#include "arcade/screens/followed_duel.h"
#include "arcade/screens/replays.h"
#include "arcade/state.h"
#include "arcade/store/pairing.h"
#include "arcade/store/referee.h"
#include "ui/ask.h"
#include "ui/help.h"
#include "ui/play/draw.h"
#include "ui/play/moves.h"
#include "ui/play/screen.h"
#include "ui/play_keys.h"

enum { LINGER_MILLISECONDS = 600 };

typedef struct {
    Play play; /* first, since its own functions are given the screen */
    FollowedDuel followed;
    Side side; /* in the database */
    Phrase remark;
} Duel;

/* clang-format off */
static const Binding keys[] = {
    BIND_BOARD,
    {ACTION_CHOOSE_SAYING, {'t', KEYS_FOR(HINT)}, "talk", 0, .help = "say something"},
    {ACTION_HELP, {KEYS_FOR(HELP)}, "help", 2, .help = "help; the clock runs on"},
    {ACTION_BACK, {BACK_KEYS}, "resign", 0, .help = "put down, or resign"},
    {0},
};
/* clang-format on */

static const LiveDuel *stored(const Duel *duel)
{
    return &duel->followed.duel;
}

static size_t moves_shown(const Duel *duel)
{
    return session_record(duel->play.session)->attempt.played;
}

/* Moves */

/* The session is never saved, and has this visitor as SIDE_PLAYER whoever opened. */
static void show_stored_game(App *app, Duel *duel)
{
    const Record *record = stored(duel)->record;
    Session *session = session_start(&(SessionSetup){.pack_id = record->pack_id,
                                                     .level = &record->level,
                                                     .has_seed = true,
                                                     .seed = record->attempt.seed,
                                                     .has_two_players = true});
    const Seats seats = commentary_seats(stored(duel), arcade_of(app)->visit.id);
    session_seat(session, &seats, duel->side);
    for (size_t i = 0; i < record->attempt.played; i++)
        session_play(session, record->attempt.moves.items[i], NULL);
    play_begin(app, &duel->play,
               &(PlaySetup){.session = session, .pack = app_find_pack(app, DUELS_PACK_ID)});
}

static void show_new_moves(App *app, Duel *duel)
{
    Play *play = &duel->play;
    const Attempt *attempt = &stored(duel)->record->attempt;
    const bool was_waiting = play_awaits_other(play);
    for (size_t i = moves_shown(duel); i < attempt->played && i == moves_shown(duel); i++) {
        play->bot_turn.move = attempt->moves.items[i];
        stage_cancel(play->view.stage);
        stage_point_at(play->view.stage, play->bot_turn.move);
        play_make_bots_move(app, play);
    }
    if (was_waiting && !play_awaits_other(play) && app->settings.bell)
        term_ring(app->term);
}

/* Sends the move that input has just made, if it made one. One that is refused is taken back. */
static void send_move(App *app, Duel *duel, size_t number)
{
    const Arcade *arcade = arcade_of(app);
    if (moves_shown(duel) == number)
        return;
    const Move move = session_record(duel->play.session)->attempt.moves.items[number];
    if (arcade_check(app,
                     referee_play(arcade->db, stored(duel)->id, arcade->visit.id, number, move)))
        return;
    play_screen.close(app, &duel->play);
    show_stored_game(app, duel);
}

/* Time */

static int64_t result_time(const App *app, const Duel *duel)
{
    const int linger = skin_duration(&app->skin, LINGER_MILLISECONDS);
    return stored(duel)->ending != DUEL_GOES_ON && app_top(app)->self == duel
               ? game_view_calm_for(&duel->play.view, linger)
               : FRAME_NEVER;
}

/* Why a move was refused goes before any remark. */
static void update_captions(App *app, Duel *duel)
{
    const Arcade *arcade = arcade_of(app);
    Play *play = &duel->play;
    const Seats seats = commentary_seats(stored(duel), arcade->visit.id);
    session_rename_seats(play->session, &seats);
    play->title = commentary_title(stored(duel), arcade->watchers);
    play->turn_seconds = commentary_seconds_left(stored(duel));
    duel->remark = commentary_remark(arcade->db, stored(duel), arcade->visit.id);
    if (arcade->rematch_with) /* the result is open, and says it */
        duel->remark = (Phrase){0};
    if (*duel->remark.text && !(play->notice && play->notice_is_bad))
        play_say(play, duel->remark.text, false);
    else if (play->notice == duel->remark.text)
        play_say(play, NULL, false);
}

int64_t duel_advance(App *app)
{
    Arcade *arcade = arcade_of(app);
    Duel *duel = arcade_find_screen(app, &duel_screen);
    if (!duel)
        return FRAME_NEVER;
    const int64_t look = followed_duel_advance(&duel->followed, app);
    if (stored(duel)->sides[duel->side].visit != arcade->visit.id) {
        arcade_close_screen(app, &duel_screen);
        arcade_refresh(app);
        arcade_toast(app, "Your duel goes on in your other window.");
        return app->now;
    }
    Play *play = &duel->play;
    show_new_moves(app, duel);
    update_captions(app, duel);
    const int64_t card = coaching_advance(&play->coaching, app, play->session, play->view.stage);
    const int64_t frame = game_view_next_frame(&play->view, app);
    if (app->now >= result_time(app, duel)) {
        game_view_show_end(&play->view, app, commentary_status(stored(duel), duel->side));
        duel_result_open(app, stored(duel), duel->side);
        if (app->now < play->taps_until)
            app_ignore_taps(app);
    }
    const int64_t result = result_time(app, duel);
    return MIN(MIN(look, result), MIN(card, frame));
}

/* Keys and clicks */

static void ask_saying(App *app)
{
    Choices *choices = ask_open(app, "Say", "", ACTION_PAUSE);
    for (int i = 0; i < SAYING_COUNT; i++)
        choices_add(choices, (Intent){ACTION_SAY, i}, sayings[i], "");
}

static void act(App *app, void *self, Intent intent)
{
    Duel *duel = self;
    const Arcade *arcade = arcade_of(app);
    const DuelId id = stored(duel)->id;
    const bool goes_on = stored(duel)->ending == DUEL_GOES_ON;
    const size_t number = moves_shown(duel);
    switch (intent.action) {
    case ACTION_CURSOR:
    case ACTION_SELECT:
    case ACTION_SWAP:
    case ACTION_BOOSTER:
        play_screen.act(app, self, intent);
        send_move(app, duel, number);
        break;
    case ACTION_CHOOSE_SAYING:
        ask_saying(app);
        break;
    case ACTION_SAY:
        arcade_check(app, referee_say(arcade->db, id, arcade->visit.id, intent.value));
        break;
    case ACTION_HELP:
        help_open(app, keys, duel->play.view.stage);
        break;
    case ACTION_BACK:
        if (goes_on && !stage_cancel(duel->play.view.stage))
            ask_to_confirm(app, "Resign?", "The clock is running.", "Play on", "Resign, and lose",
                           ACTION_GIVE_UP);
        break;
    case ACTION_GIVE_UP:
        arcade_check(app, referee_resign(arcade->db, id, arcade->visit.id));
        break;
    case ACTION_WATCH:
        replays_open_duel(app, stored(duel));
        break;
    case ACTION_LEAVE:
        app_pop(app);
        break;
    default:
        break;
    }
}

static bool take(App *app, void *self, TermEvent event)
{
    const size_t number = moves_shown(self);
    const bool is_taken = play_screen.take(app, self, event);
    send_move(app, self, number);
    return is_taken;
}

static const char *verb(const void *self, const Binding *binding)
{
    const Play *play = self;
    if (!play_awaits_other(play))
        return play_keys_verb(play->view.stage, binding);
    return binding->action == ACTION_CURSOR || binding->action == ACTION_SELECT ? NULL
                                                                                : binding->verb;
}

/* Leaving takes back an offer of a rematch, and turns down the rival's. */
static void close_duel(App *app, void *self)
{
    Duel *duel = self;
    Arcade *arcade = arcade_of(app);
    const VisitId rival = arcade->rematch_with;
    if (rival && arcade->me.invitee == rival)
        pairing_wish(arcade->db, arcade->visit.id, &(Wish){.kind = WISH_NONE});
    if (rival && arcade->inviter.id == rival)
        pairing_decline(arcade->db, arcade->visit.id, rival);
    arcade->shown_duel = arcade->rematch_with = 0;
    play_screen.close(app, &duel->play);
    followed_duel_end(&duel->followed);
}

const ScreenType duel_screen = {
    .keys = keys, .draw = play_draw, .act = act, .take = take, .verb = verb, .close = close_duel};

void duel_open(App *app, DuelId id)
{
    Arcade *arcade = arcade_of(app);
    FollowedDuel followed = {0};
    Side side;
    if (!followed_duel_read(&followed, app, id) ||
        !live_duel_side_of(&followed.duel, arcade->visit.id, &side)) {
        followed_duel_end(&followed);
        return;
    }
    Duel *duel = app_push(app, &duel_screen, sizeof *duel);
    duel->followed = followed;
    duel->side = side;
    arcade->shown_duel = id;
    arcade->toast_until = 0;
    show_stored_game(app, duel);
    if (app->settings.bell)
        term_ring(app->term);
}
