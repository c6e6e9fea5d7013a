/* What the arcade's screens share. */
#pragma once

#include "arcade/door/words.h"
#include "arcade/store/tables.h"
#include "ui/app.h"
#include "ui/phrases.h"

/* What tells one state of a game from the next. */
typedef struct {
    uint64_t game;
    size_t played;
    int64_t score;
    uint32_t second;
    Status status;
} GameMark;

typedef struct {
    Host host; /* first, so that the app's pointer to it leads here */
    Database *db;
    Visit visit;
    const char *key; /* or NULL */
    const char *address;
    Words words;

    /* As the database had them at the last news. A screen compares `news` with its own copy. */
    unsigned news;
    Visitor me, inviter;
    int watchers;

    /* Set by the screens. */
    DuelId shown_duel;
    VisitId rematch_with; /* whose invitation a duel's result shows, in place of the banner */
    VisitId watched_visit;
    DuelId watched_duel;

    Phrase toast;
    int64_t toast_until;
    int64_t last_input;
    int idle_seconds;
    int64_t next_sharing;       /* of the frames */
    const ScreenType *last_top; /* when memory was last given back */
    const char *farewell;       /* why the visit was ended, or NULL */

    /* What the others have been told. */
    Activity activity;
    GameMark broadcast;

    struct {
        Entry *items;
        size_t count, capacity;
    } entries; /* that have yet to reach the tables */
    bool entries_are_due;
    Phrase placing; /* what the last of them came to, until that has been told */
} Arcade;

static inline Arcade *arcade_of(const App *app)
{
    return (Arcade *)app->host;
}

/* Reads again what concerns this visit. */
void arcade_refresh(App *app);

/* Shows a line at the top of any screen, for a few seconds. */
void arcade_toast(App *app, const char *format, ...) PRINTF_LIKE(2);

/* Passes on whether a change was stored, and if not toasts why. Either way it refreshes. */
bool arcade_check(App *app, bool is_stored);

/* Pauses a timed game, before something opens over it that the player did not ask for there. */
void arcade_interrupt(App *app);

/* The state of the highest open screen of a type, or NULL. */
void *arcade_find_screen(const App *app, const ScreenType *type);

/* Whether it can be seen: it is on top, or under nothing but dialogs. */
bool arcade_shows_screen(const App *app, const ScreenType *type);

/* If it is open, closes it and all that are above it. */
void arcade_close_screen(App *app, const ScreenType *type);
