#include "arcade/screens/spectate.h"

#include <stdlib.h>

#include "arcade/screens/candy_row.h"
#include "arcade/screens/commentary.h"
#include "arcade/screens/followed_duel.h"
#include "arcade/screens/replays.h"
#include "arcade/state.h"
#include "ui/backdrop.h"
#include "ui/page.h"
#include "ui/screens.h"
#include "ui/watch.h"

typedef struct {
    Watch watch; /* first, since its own functions are given the screen. It may have no replay */
    VisitId visit;
    Nickname name;
    unsigned news;
    FollowedDuel followed;
    Side side;        /* the visitor's, in that */
    uint64_t game;    /* the id of the attempt on show, or of the one that would spoil a daily */
    bool would_spoil; /* that attempt */
    Phrase absence;   /* why nothing is being played, or "" */
} Spectate;

static void stop_showing(App *app, Spectate *spectate)
{
    if (spectate->watch.replay)
        watch_screen.close(app, &spectate->watch);
    spectate->watch = (Watch){0};
}

/* One who is up with the game sees each move as it comes. A timed game's come by its clock. */
static void show(App *app, Spectate *spectate, const Record *record)
{
    Watch *watch = &spectate->watch;
    const bool is_same = watch->replay && spectate->game == record->attempt.id &&
                         watch->replay->record->attempt.seed == record->attempt.seed;
    const bool keeps_up = is_same && !watch->is_paused && !level_is_timed(&record->level) &&
                          !replay_next_move(watch->replay, &(Move){0});
    if (is_same && replay_extend(watch->replay, record)) {
        while (keeps_up && watch_step(app, watch))
            continue;
        return;
    }
    if (spectate->game != record->attempt.id)
        spectate->would_spoil = replays_would_spoil(app, record);
    spectate->game = record->attempt.id;
    stop_showing(app, spectate);
    if (spectate->would_spoil) {
        phrase_add(&spectate->absence, REPLAYS_SPOILER);
        return;
    }
    Replay *replay = replay_of_record(record);
    while (replay_forward(replay, NULL))
        continue;
    watch_begin(app, watch, replay, spectate->name.text);
    replays_dress(app, watch);
}

static void show_broadcast(App *app, Spectate *spectate, const Visitor *visitor)
{
    char *text = visit_read_broadcast(arcade_of(app)->db, visitor->id);
    Record *record = text ? record_parse(text) : NULL;
    if (record) {
        followed_duel_end(&spectate->followed);
        show(app, spectate, record);
    } else {
        phrase_add(&spectate->absence, "%s %s", spectate->name.text,
                   !visitor->id                        ? "has left."
                   : !visitor->privacy.allows_watching ? "would rather not be watched."
                   : visitor->duel                     ? "is in a private duel."
                   : *visitor->activity.game           ? "is about to be on show."
                                                       : "is between games.");
    }
    record_free(record);
    free(text);
}

/* One who drops out of a duel comes back as another visit. */
static void follow_visitor(App *app, Spectate *spectate)
{
    Arcade *arcade = arcade_of(app);
    const LiveDuel *duel = &spectate->followed.duel;
    spectate->news = arcade->news;
    spectate->absence = (Phrase){0};
    if (duel->record)
        spectate->visit = duel->sides[spectate->side].visit;
    const Visitor visitor = visits_get(arcade->db, spectate->visit);
    if (visitor.id)
        spectate->name = visitor.name;
    if (!duel->record || duel->ending != DUEL_GOES_ON) {
        if (!visitor.duel || !visitor_can_be_watched(&visitor))
            show_broadcast(app, spectate, &visitor);
        else if (followed_duel_read(&spectate->followed, app, visitor.duel))
            live_duel_side_of(duel, visitor.id, &spectate->side);
    }
    if (duel->record)
        show(app, spectate, duel->record);
    arcade->watched_visit = spectate->visit;
    arcade->watched_duel = duel->id;
}

static void update_captions(App *app, Spectate *spectate)
{
    const LiveDuel *duel = &spectate->followed.duel;
    Watch *watch = &spectate->watch;
    watch->remark = spectate->absence;
    if (duel->record) {
        const Phrase remark = commentary_remark(arcade_of(app)->db, duel, 0);
        watch->remark = *remark.text ? remark : watch->remark;
        watch->title = commentary_title(duel, 0);
        watch->seats = commentary_seats(duel, 0);
        watch->turn_seconds = commentary_seconds_left(duel);
    }
    if (!*watch->remark.text && !watch->is_paused)
        phrase_add(&watch->remark, "● Live: %s", spectate->name.text);
}

static int64_t advance(App *app, void *self)
{
    Spectate *spectate = self;
    followed_duel_advance(&spectate->followed, app);
    if (spectate->news != arcade_of(app)->news)
        follow_visitor(app, spectate);
    const int64_t look = followed_duel_advance(&spectate->followed, app); /* it may be another */
    if (!spectate->watch.replay)
        return look;
    update_captions(app, spectate);
    const int64_t frame = watch_screen.advance(app, self);
    const LiveDuel *duel = &spectate->followed.duel;
    if (duel->record && duel->ending != DUEL_GOES_ON && !watch_has_more(&spectate->watch))
        game_view_show_end(&spectate->watch.view, app, commentary_status(duel, SIDE_PLAYER));
    return MIN(look, frame);
}

static void draw(App *app, void *self)
{
    enum { WIDTH = 50, ROWS = 5 };
    const Spectate *spectate = self;
    if (spectate->watch.replay) {
        watch_screen.draw(app, self);
        return;
    }
    Rect body = backdrop_page(app, NULL, (Size){WIDTH, ROWS}, "Watching", spectate->name.text);
    candy_row_draw(app, &body, CANDY_ROW_AT_REST, 0);
    page_say(app, body, spectate->absence.text);
}

static void act(App *app, void *self, Intent intent)
{
    Watch *watch = self;
    if (watch->replay && intent.action == ACTION_PAUSE)
        watch->is_paused = !watch->is_paused;
    else if (watch->replay)
        watch_screen.act(app, self, intent);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

static const char *verb(const void *self, const Binding *binding)
{
    const Watch *watch = self;
    if (!watch->replay)
        return binding->action == ACTION_BACK ? binding->verb : NULL;
    return binding->action == ACTION_PAUSE && watch->is_paused ? "play" : binding->verb;
}

static void close_spectate(App *app, void *self)
{
    Spectate *spectate = self;
    arcade_of(app)->watched_visit = arcade_of(app)->watched_duel = 0;
    stop_showing(app, spectate);
    followed_duel_end(&spectate->followed);
}

const ScreenType spectate_screen = {.keys = watch_keys,
                                    .draw = draw,
                                    .act = act,
                                    .advance = advance,
                                    .verb = verb,
                                    .close = close_spectate};

void spectate_open(App *app, const Visitor *visitor)
{
    Spectate *spectate = app_push(app, &spectate_screen, sizeof *spectate);
    spectate->visit = visitor->id;
    spectate->name = visitor->name;
    follow_visitor(app, spectate);
}
