#include "arcade/run.h"

#include <string.h>

#include "arcade/door/folder.h"
#include "arcade/entries.h"
#include "arcade/hosting.h"
#include "arcade/screens/entrance.h"
#include "arcade/screens/welcome.h"
#include "arcade/store/limits.h"
#include "arcade/store/referee.h"
#include "format/theme_search.h"

/* Many clients send no locale, and a server's own LANG=C replaces that of those who do. A terminal
 * that does not speak UTF-8 after all is found out at the first frame. */
static void assume_unicode(void)
{
    const char *locale = getenv("LANG");
    if (!locale || !*locale || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)
        setenv("LANG", "C.UTF-8", true);
}

static App *open_app(const Arcade *arcade, Errors *notices, Errors *errors)
{
    Database *db = arcade->db;
    const Size largest = {limit_get(db, LIMIT_COLUMNS), limit_get(db, LIMIT_ROWS)};
    const Settings settings = settings_load(notices);
    Theme theme;
    theme_load(&theme, settings.theme, notices);
    assume_unicode();
    App *app = app_open(&settings, &theme, largest, notices, errors);
    if (!app)
        return NULL;
    term_listen(app->term, arcade->visit.wakeup);
    term_limit_frames(app->term, limit_get(db, LIMIT_FRAMES));
    return app;
}

static void run_screens(Arcade *arcade, const Arrival *arrival, Errors *errors)
{
    const PlayerId player = arrival->player;
    Errors notices = {0};
    folder_use_saves_of(player, arcade->visit.id, limit_get(arcade->db, LIMIT_PLAYER_MEGABYTES));
    App *app = open_app(arcade, &notices, errors);
    if (app) {
        hosting_begin(app, arcade, arrival->ssh.text);
        if (player || arcade->me.duel)
            entrance_open(app);
        else
            welcome_open(app);
        if (term_is_cropped(app->term))
            arcade_toast(app, "Sorry, this arcade uses only %d×%d of your window.",
                         term_size(app->term).width, term_size(app->term).height);
        loop_run(app);
        while (app->screens.count) /* closing an endless game enters its score */
            app_pop(app);
        entries_finish(app, errors);
        if (progress_has_unsaved(app->progress))
            errors_add(errors, "Sorry, not all of your play could be saved.");
        app_close(app);
    }
    errors_free(&notices);
}

static bool duel_goes_on(Database *db, DuelId id)
{
    LiveDuel duel;
    const bool goes_on = live_duel_load(db, id, &duel) && duel.ending == DUEL_GOES_ON;
    record_free(duel.record);
    return goes_on;
}

static void leave(const Arcade *arcade)
{
    Database *db = arcade->db;
    const DuelId duel = visits_get(db, arcade->visit.id).duel;
    visit_end(db, arcade->visit);
    if (!duel)
        return;
    referee_settle(db, duel);
    if (arcade->me.is_expelled || !duel_goes_on(db, duel))
        return;
    printf("Your duel waits: connect again within %d seconds.\n",
           limit_get(db, LIMIT_RETURN_SECONDS));
    fflush(stdout); /* a signal may be about to end the process */
}

bool run_visit(Database *db, const Arrival *arrival, Errors *errors)
{
    Arcade arcade = {
        .db = db, .key = arrival->key, .address = arrival->address.text, .words = arrival->words};
    folder_sweep_guests();
    if (!folder_has_room(limit_get(db, LIMIT_FREE_MEGABYTES)))
        return errors_add(errors, "Sorry, the arcade's disk is nearly full. Please try later.");
    db_reserve_room(db);
    if (!visit_begin(db, arrival->player, arrival->address.text, &arcade.visit, errors))
        return false;
    const bool has_word = arrival->words.kind == WORDS_DUEL && *arrival->words.rest.text;
    referee_settle_all(db);
    referee_reseat(db, arcade.visit.id, has_word ? arrival->words.rest.text : NULL);

    run_screens(&arcade, arrival, errors);

    leave(&arcade);
    folder_sweep_guests();
    if (arcade.farewell)
        errors_add(errors, "%s", arcade.farewell);
    return errors->count == 0;
}
