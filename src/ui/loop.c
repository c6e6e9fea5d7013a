/* The one loop. */
#include "base/clock.h"
#include "ui/app.h"
#include "ui/badge_banner.h"
#include "ui/frame.h"

/* A notice goes at the first key after it has been on show for this long. */
enum { NOTICE_MILLISECONDS = 1500 };

/* What could not be saved is tried again at each key, and else after ever longer waits. */
enum { FIRST_RETRY_MILLISECONDS = 1000 };

typedef struct {
    App *app;
    bool is_stale;      /* the screen is not what a frame would now draw */
    int64_t next_frame; /* as the top screen asked */
    bool is_dragging;   /* the top screen took the press, and so is told of what follows it */
    size_t notices_read, notices_shown;
    int64_t notice_time;
    int64_t retry_time, retry_wait;
    bool shows_not_saved;
} Loop;

static void tell_away(App *app)
{
    const Screen *top = app_top(app);
    if (top->type->away)
        top->type->away(app, top->self);
}

/* A screen may open another as it advances, which then advances in its turn. */
static void advance(Loop *loop)
{
    App *app = loop->app;
    app->now = clock_microseconds() / 1000;
    int64_t hosts_frame = FRAME_NEVER;
    do {
        loop->is_dragging &= !app->screen_is_new;
        app->screen_is_new = false;
        loop->next_frame = FRAME_NEVER;
        if (app->host)
            hosts_frame = app->host->advance(app);
        if (frame_is_too_small(app))
            tell_away(app);
        else if (app_top(app)->type->advance)
            loop->next_frame = app_top(app)->type->advance(app, app_top(app)->self);
    } while (app->screen_is_new);
    const int64_t banners_frame = badge_banner_advance(app);
    loop->next_frame = MIN(loop->next_frame, MIN(hosts_frame, banners_frame));
    if (app->host)
        loop->next_frame = MAX(loop->next_frame, app->now + app->host->animation_gap);
}

static void paint(Loop *loop)
{
    App *app = loop->app;
    if (loop->notices_shown != app->notices->count)
        loop->notice_time = app->now;
    loop->notices_shown = app->notices->count;
    app->skin.is_link_slow = term_is_slow(app->term);
    frame_draw(app, loop->notices_read);
    term_paint(app->term, &app->canvas);
    loop->shows_not_saved = progress_has_unsaved(app->progress);
    loop->is_stale = false;
}

static void retry_saving(Loop *loop)
{
    App *app = loop->app;
    const int64_t now = clock_microseconds() / 1000;
    const bool had_unsaved = progress_has_unsaved(app->progress);
    if (had_unsaved && now < loop->retry_time)
        return;
    app_retry_saving(app);
    loop->retry_wait = had_unsaved ? 2 * loop->retry_wait : FIRST_RETRY_MILLISECONDS;
    loop->retry_time = now + loop->retry_wait;
}

static bool work(Loop *loop)
{
    App *app = loop->app;
    const size_t notices = app->notices->count;
    const Screen *top = app_top(app);
    retry_saving(loop);
    if (app->host && app->host->work(app))
        return true;
    return (top->type->work && top->type->work(app, top->self)) || app->notices->count != notices;
}

/* Events */

static bool offer(App *app, TermEvent event)
{
    const Screen *top = app_top(app);
    return top->type->take && top->type->take(app, top->self, event);
}

/* Returns whether the key means anything on the top screen. */
static bool try_key(App *app, Key key)
{
    const Intent intent = keys_look_up(&app->skin.keys, app_top(app)->type->keys, key);
    if (frame_is_too_small(app) && intent.action != ACTION_BACK)
        return intent.action != ACTION_NONE;
    if (!frame_is_too_small(app) && offer(app, (TermEvent){.kind = TERM_KEY, .key = key}))
        return true;
    app_send(app, intent);
    return intent.action != ACTION_NONE;
}

/* A capital that a screen beneath would take may have been meant for it, as when a dialog opens
 * between two swaps, and so is no sign of Caps Lock. */
static bool is_bound_on_any_screen(const App *app, Meanings meanings)
{
    for (size_t i = 0; i < app->screens.count; i++)
        for (const Meaning *meaning = meanings.items; meaning->key; meaning++)
            if (!meaning->shows_caps_lock &&
                keys_look_up(&app->skin.keys, app->screens.items[i].type->keys, meaning->key)
                    .action)
                return true;
    return false;
}

static void try_meanings(App *app, Key key)
{
    const Meanings meanings =
        typing_read(&app->typing, &app->skin.keys, app_top(app)->type->keys, key);
    app_apply_keys(app);
    const bool is_telling = !is_bound_on_any_screen(app, meanings);
    for (const Meaning *meaning = meanings.items; meaning->key; meaning++) {
        if (try_key(app, meaning->key)) {
            app->typing.has_caps_lock |= is_telling && meaning->shows_caps_lock;
            return;
        }
    }
}

static void handle_key(App *app, Key key)
{
    if (key == KB_CONTROL('l'))
        term_repaint(app->term);
    else if (app_top(app)->type->takes_text)
        try_key(app, key);
    else
        try_meanings(app, key);
}

static void handle_paste(App *app, TermEvent event)
{
    if (app_top(app)->type->takes_text && !frame_is_too_small(app))
        offer(app, event);
}

/* Returns whether the screen took the press for itself. */
static bool handle_press(App *app, TermEvent event)
{
    for (size_t i = app->hotspots.count; i-- > 0;) {
        const Hotspot hotspot = app->hotspots.items[i];
        if (rect_has(hotspot.rect, (Point){event.x, event.y})) {
            app_send(app, hotspot.intent);
            return false;
        }
    }
    return offer(app, event);
}

static void handle_mouse(Loop *loop, TermEvent event)
{
    App *app = loop->app;
    if (event.kind == TERM_PRESS)
        loop->is_dragging = handle_press(app, event);
    else if (event.kind == TERM_WHEEL_UP || event.kind == TERM_WHEEL_DOWN)
        app_send(app, (Intent){ACTION_SCROLL, event.kind == TERM_WHEEL_DOWN});
    else if (loop->is_dragging)
        offer(app, event);
    loop->is_dragging &= event.kind != TERM_RELEASE;
}

static void handle(Loop *loop, TermEvent event)
{
    App *app = loop->app;
    if (event.kind == TERM_RESIZE)
        app_apply_settings(app);
    if (event.kind == TERM_NEWS) {
        app->host->hear(app);
        loop->is_stale = true;
        return;
    }
    advance(loop); /* so that a move is stamped with the time of its key */
    loop->is_stale = true;
    loop->retry_time = 0;
    loop->retry_wait = FIRST_RETRY_MILLISECONDS;
    if (event.kind == TERM_RESIZE || event.kind == TERM_END)
        return;
    if (event.kind == TERM_AWAY) {
        tell_away(app);
        return;
    }
    if (app->now - loop->notice_time >= NOTICE_MILLISECONDS)
        loop->notices_read = loop->notices_shown;
    if (app->host && app->host->take(app, event))
        return;
    if (event.kind == TERM_KEY)
        handle_key(app, event.key);
    else if (event.kind == TERM_PASTE)
        handle_paste(app, event);
    else if (!frame_is_too_small(app))
        handle_mouse(loop, event);
}

/* Time */

static int64_t frame_time(const Loop *loop)
{
    return loop->next_frame == FRAME_NEVER ? TERM_FOREVER : loop->next_frame * 1000;
}

/* Does all that is due, and returns until when there is nothing more. A frame that the link will
 * not take is not drawn, and time goes on without it. */
static int64_t catch_up(Loop *loop)
{
    const Term *term = loop->app->term;
    loop->is_stale |= clock_microseconds() >= frame_time(loop);
    if (loop->is_stale)
        advance(loop);
    if (loop->is_stale && clock_microseconds() >= term_next_frame(term))
        paint(loop);
    if (work(loop)) {
        loop->is_stale = true;
        return 0;
    }
    const bool has_unsaved = progress_has_unsaved(loop->app->progress);
    loop->is_stale |= has_unsaved != loop->shows_not_saved;
    const int64_t next =
        MIN(frame_time(loop), has_unsaved ? loop->retry_time * 1000 : TERM_FOREVER);
    return loop->is_stale ? MIN(next, term_next_frame(term)) : next;
}

void loop_run(App *app)
{
    Loop loop = {.app = app, .is_stale = true};
    TermEvent event = {.kind = TERM_NONE};
    while (app->screens.count && event.kind != TERM_END &&
           !(app->host && app->host->has_dismissed)) {
        event = term_wait(app->term, catch_up(&loop));
        if (event.kind != TERM_NONE)
            handle(&loop, event);
    }
}
