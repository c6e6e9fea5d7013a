#include "ui/app.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "saved/identity.h"

enum { TAP_GAP_MILLISECONDS = 800 };

App *app_open(const Settings *settings, const Theme *theme, Errors *notices, Errors *errors)
{
    Term *term = term_open(errors);
    if (!term)
        return NULL;
    App *app = memory_new(1, sizeof *app);
    app->term = term;
    app->settings = *settings;
    app->typing = typing_begin(term_locale_name());
    app->skin.theme = *theme;
    app->notices = notices;
    app->progress = progress_load(notices);
    app->now = clock_microseconds() / 1000;
    app_apply_settings(app);
    return app;
}

static void close_top(App *app)
{
    const Screen screen = app->screens.items[--app->screens.count];
    if (screen.type->close)
        screen.type->close(app, screen.self);
    free(screen.self);
}

void app_close(App *app)
{
    while (app->screens.count)
        close_top(app);
    term_close(app->term);
    app_forget_library(app);
    progress_free(app->progress);
    canvas_free(&app->canvas);
    free(app->screens.items);
    free(app->hotspots.items);
    free(app);
}

void app_apply_keys(App *app)
{
    const KeyboardKind kind = app->settings.keyboard;
    app->settings.keys.is_azerty =
        kind == KEYBOARD_AUTO ? app->typing.seems_azerty : kind == KEYBOARD_AZERTY;
    app->skin.keys = app->settings.keys;
}

void app_apply_settings(App *app)
{
    const Settings *settings = &app->settings;
    app->skin.depth = settings->color ? term_depth(app->term) : COLORS_NONE;
    app->skin.ascii = settings->ascii || !term_shows_symbols(app->term);
    app->skin.letters = settings->ascii ? LETTERS_ASCII : term_letters(app->term);
    app->skin.tiles = settings->tiles;
    app->skin.speed = settings->speed;
    app_apply_keys(app);
    term_use_mouse(app->term, settings->mouse);
}

const Library *app_library_so_far(App *app)
{
    if (!app->has_library)
        app->library = library_begin();
    app->has_library = true;
    return &app->library;
}

static void read_library_until(App *app, int64_t until)
{
    Library *library = &app->library;
    const size_t told = app_library_so_far(app)->skipped.count, known = library->count;
    while (library_step(library) && clock_microseconds() < until)
        continue;
    for (size_t i = known; i < library->count; i++)
        identity_recognise(&library->items[i], app->progress);
    for (size_t i = told; i < library->skipped.count; i++)
        errors_add(app->notices, "%s", library->skipped.items[i]);
}

const Library *app_library(App *app)
{
    read_library_until(app, INT64_MAX);
    return &app->library;
}

const Pack *app_find_pack(App *app, const char *id)
{
    const Pack *pack = library_find(app_library_so_far(app), id);
    return pack ? pack : library_find(app_library(app), id);
}

bool app_read_library(App *app, void *self, void (*take_in)(App *app, void *self))
{
    if (!app_library_so_far(app)->queue)
        return false;
    read_library_until(app, clock_microseconds() + SLICE_MICROSECONDS);
    if (!app->library.queue)
        take_in(app, self);
    return true;
}

void app_forget_library(App *app)
{
    library_free(&app->library);
    app->has_library = false;
}

static void note_new_screen(App *app)
{
    app->screen_is_new = true;
    app->ignores_taps_until = 0;
    app->hotspots.count = 0;
}

void *app_push(App *app, const ScreenType *type, size_t size)
{
    void *self = memory_new(1, size);
    *LIST_APPEND(&app->screens) = (Screen){.type = type, .self = self};
    note_new_screen(app);
    return self;
}

void app_pop(App *app)
{
    close_top(app);
    note_new_screen(app);
    if (app->screens.count && app_top(app)->type->resume)
        app_top(app)->type->resume(app, app_top(app)->self);
}

Screen *app_top(const App *app)
{
    return &app->screens.items[app->screens.count - 1];
}

void app_ignore_taps(App *app)
{
    app->ignores_taps_until = app->now + TAP_GAP_MILLISECONDS;
}

void app_send(App *app, Intent intent)
{
    const bool is_tap = intent.action == ACTION_SELECT || intent.action == ACTION_PICK;
    if (is_tap && app->now < app->ignores_taps_until)
        app_ignore_taps(app);
    else if (intent.action != ACTION_NONE)
        app_top(app)->type->act(app, app_top(app)->self, intent);
}

void app_hotspot(App *app, Rect rect, Intent intent)
{
    *LIST_APPEND(&app->hotspots) = (Hotspot){rect, intent};
}
