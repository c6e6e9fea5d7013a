#include "ui/app.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "saved/identity.h"

enum { TAP_GAP_MILLISECONDS = 800 };

App *app_open(const Settings *settings, const Theme *theme, Size largest, Errors *notices,
              Errors *errors)
{
    Term *term = term_open(largest, errors);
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

void app_retry_saving(App *app)
{
    progress_retry(app->progress);
    const bool has_unsaved = progress_has_unsaved(app->progress);
    if (app->had_unsaved && !has_unsaved)
        errors_add(app->notices, "Everything is saved now.");
    app->had_unsaved = has_unsaved;
}

void app_leave_in_shell(App *app, const char *lines)
{
    char *before = app->parting_words;
    if (before && strstr(before, lines))
        return;
    app->parting_words = before ? text_format("%s\n%s", before, lines) : text_copy(lines);
    free(before);
}

void app_close(App *app)
{
    while (app->screens.count)
        close_top(app);
    app_retry_saving(app);
    term_close(app->term);
    if (app->parting_words)
        fputs(app->parting_words, stdout);
    fflush(stdout); /* a signal that ended the loop is about to be passed on */
    free(app->parting_words);
    app_forget_packs(app);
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
    app->skin.scenery = settings->scenery;
    app_apply_keys(app);
    term_use_mouse(app->term, settings->mouse);
}

const InstalledPacks *app_built_in_packs(App *app)
{
    if (!app->built_in_packs.count)
        app->built_in_packs = installed_packs_load_built_in();
    return &app->built_in_packs;
}

/* Writes over the foot of the last frame, since the loop cannot draw while the packs load. */
static void say_loading(App *app)
{
    const Size size = term_size(app->term);
    Canvas *canvas = &app->canvas;
    if (size.width != canvas->width || size.height != canvas->height) {
        canvas_resize(canvas, size.width, size.height);
        skin_clear(&app->skin, canvas);
    }
    const Rect foot = {0, size.height - 1, size.width, 1};
    canvas_fill(canvas, foot, L' ', app_style(app, STYLE_DIM));
    canvas_label(canvas, foot, ALIGN_CENTRE, app_style(app, STYLE_DIM), "Loading packs…");
    if (term_next_frame(app->term) == 0)
        term_paint(app->term, canvas);
}

const InstalledPacks *app_installed_packs(App *app)
{
    InstalledPacks *packs = &app->installed_packs;
    if (packs->count)
        return packs;
    if (installed_packs_file_bytes() > PACK_SLOW_BYTES)
        say_loading(app);
    *packs = installed_packs_load_files(app_built_in_packs(app));
    for (size_t i = 0; i < packs->count; i++)
        identity_recognise(&packs->items[i], app->progress);
    for (size_t i = 0; i < packs->skipped.count; i++)
        errors_add(app->notices, "%s", packs->skipped.items[i]);
    return packs;
}

const Pack *app_find_pack(App *app, const char *id)
{
    const Pack *pack = installed_packs_find(app_built_in_packs(app), id);
    return pack ? pack : installed_packs_find(app_installed_packs(app), id);
}

void app_forget_packs(App *app)
{
    installed_packs_free(&app->installed_packs);
    installed_packs_free(&app->built_in_packs);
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
    const World *world = app->screens.count ? app_top(app)->world : NULL;
    *LIST_APPEND(&app->screens) = (Screen){.type = type, .self = self, .world = world};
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

Style app_style(const App *app, StyleName name)
{
    enum { CONTRAST_LEAST = 3 };
    const Skin *skin = &app->skin;
    Style style = skin_style(skin, name);
    if ((name == STYLE_STAR || name == STYLE_WARNING) && skin_is_light(skin) &&
        palette_contrast(style.fg, skin_color(skin, TINT_PANEL)) < (double)CONTRAST_LEAST)
        style.fg = palette_lighter(style.fg, -1);
    return style;
}

void app_hotspot(App *app, Rect rect, Intent intent)
{
    *LIST_APPEND(&app->hotspots) = (Hotspot){rect, intent};
}
