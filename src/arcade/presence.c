#include "arcade/presence.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/screens/lobby.h"
#include "arcade/screens/waiting.h"
#include "arcade/state.h"
#include "base/text.h"
#include "ui/expedition/board.h"
#include "ui/play/screen.h"

/* The game that is being played alone: one of the two, or with neither, none. */
typedef struct {
    const Play *play;
    const JourneySession *journey;
} Solo;

static Solo solo_of(const App *app)
{
    if (arcade_of(app)->shown_duel)
        return (Solo){0};
    Solo solo = {.play = arcade_find_screen(app, &play_screen)};
    for (size_t i = 0; i < app->screens.count && !solo.play && !solo.journey; i++)
        solo.journey = board_journey(&app->screens.items[i]);
    return solo;
}

/* What is being done */

static bool is_same_activity(const Activity *one, const Activity *other)
{
    return strcmp(one->game, other->game) == 0 && one->is_in_lobby == other->is_in_lobby &&
           one->watched_visit == other->watched_visit && one->watched_duel == other->watched_duel;
}

static void tell_activity(App *app, Solo solo)
{
    Arcade *arcade = arcade_of(app);
    Activity activity = {.is_in_lobby = arcade_shows_screen(app, &lobby_screen) ||
                                        arcade_shows_screen(app, &waiting_screen),
                         .watched_visit = arcade->watched_visit,
                         .watched_duel = arcade->watched_duel};
    if (solo.play)
        text_append(activity.game, sizeof activity.game, "%s", solo.play->title.text);
    if (solo.journey)
        text_append(activity.game, sizeof activity.game, "Expedition, stage %d",
                    solo.journey->saved->journey.leg_count);
    if (is_same_activity(&activity, &arcade->activity))
        return;
    arcade->activity = activity;
    visit_set_activity(arcade->db, arcade->visit.id, &activity);
}

/* The moves */

/* A timed game is also sent each second, so that its watchers' clocks run. */
static GameMark mark_of_game(uint64_t id, size_t played, const Game *game)
{
    return (GameMark){id, played, game->score, game->clock / 1000, game->status};
}

/* {0} if there is nothing to watch. */
static GameMark mark_of(Solo solo)
{
    if (solo.journey) {
        const SavedJourney *saved = solo.journey->saved;
        const int stage = saved->journey.leg_count - 1;
        return mark_of_game(saved->id + (uint64_t)stage, saved->journey.legs[stage].moves.count,
                            &solo.journey->game);
    }
    if (!solo.play || session_needs_deal(solo.play->session))
        return (GameMark){0};
    const Attempt *attempt = &session_record(solo.play->session)->attempt;
    return mark_of_game(MAX(attempt->id, 1), attempt->played, &attempt->game);
}

static bool is_same_mark(GameMark one, GameMark other)
{
    return one.game == other.game && one.played == other.played && one.score == other.score &&
           one.second == other.second && one.status == other.status;
}

static char *text_of(Solo solo, GameMark mark)
{
    const Journey *journey = solo.journey ? &solo.journey->saved->journey : NULL;
    Record *record = journey ? journey_leg_record(journey, journey->leg_count - 1)
                             : record_copy(session_record(solo.play->session));
    record->attempt.id = mark.game;
    char *text = record_text(record);
    record_free(record);
    return text;
}

static void tell_moves(Arcade *arcade, Solo solo)
{
    const GameMark mark = arcade->watchers ? mark_of(solo) : (GameMark){0};
    if (is_same_mark(mark, arcade->broadcast))
        return;
    arcade->broadcast = mark;
    char *text = mark.game ? text_of(solo, mark) : NULL;
    visit_broadcast(arcade->db, arcade->visit.id,
                    text && strlen(text) <= TABLE_REPLAY_MAX ? text : NULL);
    free(text);
}

void presence_tell(App *app)
{
    const Solo solo = solo_of(app);
    tell_activity(app, solo);
    tell_moves(arcade_of(app), solo);
}
