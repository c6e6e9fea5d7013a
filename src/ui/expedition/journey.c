/* The screen that lies beneath those of a journey's phases, and opens each in its turn. */
#include "format/expedition_json.h"
#include "ui/badge_banner.h"
#include "ui/expedition/phases.h"
#include "ui/expedition/screens.h"

static void open_phase(App *app, JourneyUi *ui)
{
    static void (*const openers[])(App *, JourneyUi *) = {
        [JOURNEY_AT_FORK] = fork_open,    [JOURNEY_ON_BOARD] = board_open,
        [JOURNEY_AT_CHARMS] = offer_open, [JOURNEY_WON] = ending_open,
        [JOURNEY_LOST] = ending_open,
    };
    ui->goes_on = false;
    if (journey_has_ended(journey_of(ui))) /* its page tells of its place in the progress */
        journey_session_save(ui->session);
    badge_banner_award(app);
    openers[journey_of(ui)->phase](app, ui);
}

static void start_another(App *app, JourneyUi *ui)
{
    const Journey *ended = journey_of(ui);
    const Pack *pack = &ended->expedition->pack;
    Expedition *expedition = expedition_of_pack(pack, pack->id, app->notices);
    const int open = rank_highest_open(app->progress, expedition);
    const int rank = MIN(ended->rank + (ended->phase == JOURNEY_WON), open);
    journey_session_close(ui->session);
    ui->session = journey_session_start(app->progress, expedition, journey_new_seed(), rank);
    ui->wants_another = false;
}

static void resume(App *app, void *self)
{
    JourneyUi *ui = self;
    if (ui->wants_another)
        start_another(app, ui);
    if (ui->goes_on)
        open_phase(app, ui);
    else
        app_pop(app);
}

static void close_journey(App *app, void *self)
{
    (void)app;
    journey_session_close(((JourneyUi *)self)->session);
}

/* It is never on top while the loop runs, so it has nothing to draw and no keys. */
void journey_open(App *app, JourneySession *session)
{
    static const Binding keys[] = {{0}};
    static const ScreenType type = {.keys = keys, .resume = resume, .close = close_journey};
    JourneyUi *ui = app_push(app, &type, sizeof *ui);
    ui->session = session;
    ui->world = pack_world(&session->saved->expedition->pack);
    app_top(app)->world = &ui->world;
    open_phase(app, ui);
}
