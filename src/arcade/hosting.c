#include "arcade/hosting.h"

#include <unistd.h>

#include "arcade/door/folder.h"
#include "arcade/entries.h"
#include "arcade/presence.h"
#include "arcade/screens/duel.h"
#include "arcade/screens/spectate.h"
#include "arcade/screens/waiting.h"
#include "arcade/spare_memory.h"
#include "arcade/store/bans.h"
#include "arcade/store/closing.h"
#include "arcade/store/limits.h"
#include "ui/page.h"

#define KEY_ACCEPT KB_CONTROL('y')
#define KEY_DECLINE KB_CONTROL('n')

/* How long after it is idle a process is killed, if its client has stopped reading. */
enum { STALLED_SECONDS = 20 };

/* One who is playing on wants the top row back. */
enum { TOAST_AFTER_KEY_MILLISECONDS = 1500 };

static void hear(App *app)
{
    wakeup_drain(arcade_of(app)->visit.wakeup);
    arcade_refresh(app);
}

static void note_input(App *app)
{
    Arcade *arcade = arcade_of(app);
    arcade->last_input = app->now;
    arcade->entries_are_due = true;
    alarm((unsigned)(arcade->idle_seconds + STALLED_SECONDS));
}

/* Whatever was only passing the time makes way for it. */
static void open_duel(App *app)
{
    arcade_close_screen(app, &waiting_screen);
    arcade_close_screen(app, &spectate_screen);
    arcade_close_screen(app, &duel_screen);
    arcade_interrupt(app);
    duel_open(app, arcade_of(app)->me.duel);
}

static const char *why_expelled(const Arcade *arcade)
{
    const char *ban = bans_refusal(arcade->db, arcade->me.player, arcade->address);
    return ban ? ban : CLOSING_NOTICE;
}

static int64_t advance(App *app)
{
    Arcade *arcade = arcade_of(app);
    const int64_t idle_time = arcade->last_input + 1000 * (int64_t)arcade->idle_seconds;
    if (arcade->me.is_expelled)
        arcade->farewell = why_expelled(arcade);
    else if (app->now >= idle_time)
        arcade->farewell = "You were away for a while, so your place went to others. Come again!";
    arcade->host.has_dismissed = arcade->farewell;
    if (arcade->farewell)
        return app->now;

    if (arcade->me.duel && arcade->me.duel != arcade->shown_duel)
        open_duel(app);
    const int64_t duel = duel_advance(app);
    const int64_t toast = app->now < arcade->toast_until ? arcade->toast_until : FRAME_NEVER;
    return MIN(idle_time, MIN(duel, toast));
}

/* Drawing is nearly all that a game costs. In a crowd each is animated in fewer frames, out of
 * those that keys and moves leave over, so that the processors are free to answer at once. */
static void share_frames(App *app)
{
    enum { SECOND = 1000, SHARING_GAP = 5 * SECOND, FRAMES_FOR_KEYS = 5, LEAST_FRAMES = 5 };
    Arcade *arcade = arcade_of(app);
    if (app->now < arcade->next_sharing)
        return;
    const int games = MAX(visits_count_at_boards(arcade->db), 1);
    const int frames = limit_get(arcade->db, LIMIT_ALL_FRAMES) / games - FRAMES_FOR_KEYS;
    arcade->host.animation_gap = SECOND / MAX(frames, LEAST_FRAMES);
    arcade->next_sharing = app->now + SHARING_GAP;
}

/* Most is freed just after a screen has opened, and has loaded what it shows. */
static void give_back_memory(App *app)
{
    Arcade *arcade = arcade_of(app);
    if (arcade->last_top != app_top(app)->type)
        spare_memory_give_back();
    arcade->last_top = app_top(app)->type;
}

static bool work(App *app)
{
    give_back_memory(app);
    share_frames(app);
    presence_tell(app);
    return entries_send(app);
}

/* The banner */

static bool shows_invitation(const Arcade *arcade)
{
    return arcade->inviter.id && arcade->inviter.id != arcade->rematch_with;
}

typedef struct {
    const char *accept_label, *decline_label;
    Rect text, accept, decline;
} Banner;

static Banner banner_of(const App *app)
{
    enum { ROOMY_WIDTH = 70 };
    const bool is_roomy = app->canvas.width >= ROOMY_WIDTH;
    Banner banner = {is_roomy ? "Ctrl-Y accept" : "^Y yes", is_roomy ? "Ctrl-N decline" : "^N no",
                     .text = {1, 0, app->canvas.width - 2, 1}};
    banner.decline = rect_cut_right(&banner.text, canvas_text_width(banner.decline_label) + 2);
    banner.accept = rect_cut_right(&banner.text, canvas_text_width(banner.accept_label) + 1);
    return banner;
}

static void draw_invitation(App *app, const Visitor *inviter)
{
    const Banner banner = banner_of(app);
    canvas_fill(&app->canvas, rect_row(canvas_rect(&app->canvas), 0), L' ',
                app_style(app, STYLE_SELECTED));
    page_text(app, banner.text, ALIGN_LEFT, STYLE_SELECTED, "Duel %s?", inviter->name.text);
    page_text(app, banner.accept, ALIGN_RIGHT, STYLE_SELECTED, "%s", banner.accept_label);
    page_text(app, banner.decline, ALIGN_RIGHT, STYLE_SELECTED, "%s", banner.decline_label);
}

static void draw_toast(App *app, const char *text)
{
    Rect rect = {1, 0, app->canvas.width - 2, page_measure(app, app->canvas.width - 2, text)};
    canvas_fill(&app->canvas, rect_inset(rect, -1, 0), L' ', app_style(app, STYLE_PANEL));
    page_paragraph(app, &rect, ALIGN_CENTRE, STYLE_STAR, text);
}

static void draw(App *app)
{
    const Arcade *arcade = arcade_of(app);
    if (shows_invitation(arcade))
        draw_invitation(app, &arcade->inviter);
    else if (app->now < arcade->toast_until)
        draw_toast(app, arcade->toast.text);
}

static bool is_answer(TermEvent event, Key key, Rect button)
{
    return event.kind == TERM_KEY
               ? event.key == key
               : event.kind == TERM_PRESS && rect_has(button, (Point){event.x, event.y});
}

static bool take(App *app, TermEvent event)
{
    Arcade *arcade = arcade_of(app);
    note_input(app);
    arcade->toast_until = MIN(arcade->toast_until, app->now + TOAST_AFTER_KEY_MILLISECONDS);
    if (!shows_invitation(arcade))
        return false;
    const Banner banner = banner_of(app);
    if (is_answer(event, KEY_ACCEPT, banner.accept))
        waiting_open(app, &(Wish){WISH_PERSON, .person = arcade->inviter.id});
    else if (is_answer(event, KEY_DECLINE, banner.decline))
        arcade_check(app, pairing_decline(arcade->db, arcade->me.id, arcade->inviter.id));
    else
        return false;
    return true;
}

void hosting_begin(App *app, Arcade *arcade, const char *ssh_line)
{
    arcade->host =
        (Host){hear, advance, draw, take, work, folder_hide_paths, .play_command = ssh_line};
    arcade->idle_seconds = limit_get(arcade->db, LIMIT_IDLE_SECONDS);
    app->host = &arcade->host;
    note_input(app);
    arcade_refresh(app);
}
