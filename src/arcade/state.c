#include "arcade/state.h"

#include "arcade/store/pairing.h"
#include "base/text.h"

enum { TOAST_MILLISECONDS = 4000 };

/* After a read that failed, all stays as it was. */
void arcade_refresh(App *app)
{
    Arcade *arcade = arcade_of(app);
    Database *db = arcade->db;
    const unsigned faults = db_fault_count(db);
    const Visitor me = visits_get(db, arcade->visit.id);
    const VisitId inviter = pairing_inviter(db, me.id);
    const int watchers = visits_count_watchers(db, &me);
    if (db_fault_count(db) != faults)
        return;
    if (inviter && inviter != arcade->inviter.id && app->settings.bell)
        term_ring(app->term);
    if (watchers > arcade->watchers && !me.duel)
        arcade_toast(app, "%d %s watching you", watchers, watchers == 1 ? "is" : "are");
    arcade->me = me;
    arcade->inviter = inviter ? visits_get(db, inviter) : (Visitor){0};
    arcade->watchers = watchers;
    arcade->news++;
}

void arcade_toast(App *app, const char *format, ...)
{
    Arcade *arcade = arcade_of(app);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(arcade->toast.text, sizeof arcade->toast.text, format, arguments);
    va_end(arguments);
    arcade->toast_until = app->now + TOAST_MILLISECONDS;
}

bool arcade_check(App *app, bool is_stored)
{
    if (!is_stored)
        arcade_toast(app, "Sorry, %s.", db_fault(arcade_of(app)->db));
    arcade_refresh(app);
    return is_stored;
}

void arcade_interrupt(App *app)
{
    const Screen *top = app_top(app);
    if (top->type->away)
        top->type->away(app, top->self);
}

void *arcade_find_screen(const App *app, const ScreenType *type)
{
    for (size_t i = app->screens.count; i-- > 0;)
        if (app->screens.items[i].type == type)
            return app->screens.items[i].self;
    return NULL;
}

bool arcade_shows_screen(const App *app, const ScreenType *type)
{
    size_t i = app->screens.count - 1;
    while (i > 0 && app->screens.items[i].is_overlay)
        i--;
    return app->screens.items[i].type == type;
}

void arcade_close_screen(App *app, const ScreenType *type)
{
    while (arcade_find_screen(app, type))
        app_pop(app);
}
