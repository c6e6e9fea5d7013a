/* The screen that lies beneath those of a journey's phases, and opens each in its turn. */
#include "format/expedition_json.h"
#include "ui/badge_banner.h"
#include "ui/expedition/phases.h"
#include "ui/expedition/screens.h"

static void open_phase(App *app, Trip *trip)
{
    static void (*const openers[])(App *, Trip *) = {
        [JOURNEY_AT_FORK] = fork_open,    [JOURNEY_ON_BOARD] = board_open,
        [JOURNEY_AT_CHARMS] = offer_open, [JOURNEY_WON] = ending_open,
        [JOURNEY_LOST] = ending_open,
    };
    trip->goes_on = false;
    if (journey_has_ended(trip_journey(trip))) /* its page tells of its place in the progress */
        journey_session_save(trip->session);
    badge_banner_award(app);
    openers[trip_journey(trip)->phase](app, trip);
}

static void start_another(App *app, Trip *trip)
{
    const Journey *ended = trip_journey(trip);
    const Pack *pack = &ended->expedition->pack;
    Expedition *expedition = expedition_of_pack(pack, pack->id, app->notices);
    const int open = rank_highest_open(app->progress, expedition);
    const int rank = MIN(ended->rank + (ended->phase == JOURNEY_WON), open);
    journey_session_close(trip->session);
    trip->session = journey_session_start(app->progress, expedition, journey_new_seed(), rank);
    trip->wants_another = false;
}

static void resume(App *app, void *self)
{
    Trip *trip = self;
    if (trip->wants_another)
        start_another(app, trip);
    if (trip->goes_on)
        open_phase(app, trip);
    else
        app_pop(app);
}

static void close_journey(App *app, void *self)
{
    (void)app;
    journey_session_close(((Trip *)self)->session);
}

/* It is never on top while the loop runs, so it has nothing to draw and no keys. */
void journey_open(App *app, JourneySession *session)
{
    static const Binding keys[] = {{0}};
    static const ScreenType type = {.keys = keys, .resume = resume, .close = close_journey};
    Trip *trip = app_push(app, &type, sizeof *trip);
    trip->session = session;
    trip->world = pack_world(&session->saved->expedition->pack);
    open_phase(app, trip);
}
