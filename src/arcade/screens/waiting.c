#include "arcade/screens/waiting.h"

#include "arcade/state.h"
#include "ui/backdrop.h"
#include "ui/choices.h"
#include "ui/page.h"
#include "ui/play.h"
#include "view/duel/portrait.h"

enum { ACTION_PLAY_BOT = ACTION_OWN };

typedef struct {
    Wish wish;
    Nickname invitee;
    LevelRef bot; /* the next on the ladder */
    Choices choices;
    unsigned news;
    int others;
} Waiting;

static void offer_bot(App *app, void *self)
{
    Waiting *waiting = self;
    const Pack *pack = app_find_pack(app, DUELS_PACK_ID);
    waiting->bot =
        (LevelRef){pack, MIN(campaign_standing(app->progress, pack).next, pack->count - 1)};
    Phrase label = {0};
    phrase_add(&label, "Play %s (bot) meanwhile", pack_level(pack, waiting->bot.index).rival.name);
    waiting->choices = (Choices){0};
    choices_offer(&waiting->choices, ACTION_PLAY_BOT, label.text, "");
    choices_offer(&waiting->choices, ACTION_BACK, "Stop waiting", CHOICE_KEY);
}

static int64_t advance(App *app, void *self)
{
    Waiting *waiting = self;
    const Arcade *arcade = arcade_of(app);
    if (waiting->news != arcade->news)
        waiting->others = visits_count(arcade->db) - 1;
    waiting->news = arcade->news;
    if (arcade->me.wish == WISH_NONE && !arcade->me.duel) {
        if (waiting->wish.kind == WISH_PERSON)
            arcade_toast(app, "%s cannot duel just now.", waiting->invitee.text);
        app_pop(app);
        return app->now;
    }
    return FRAME_NEVER;
}

typedef struct {
    Phrase heading, text, command;
} Message;

static Message message_of(const App *app, const Waiting *waiting)
{
    Message words = {0};
    if (waiting->wish.kind == WISH_PERSON) {
        phrase_add(&words.heading, "Asking %s…", waiting->invitee.text);
        phrase_add(&words.text, "The duel starts when they accept.");
    } else if (waiting->wish.kind == WISH_WORD) {
        phrase_add(&words.heading, "Waiting for your friend…");
        phrase_add(&words.text, "They give the same word, or run:");
        phrase_add(&words.command, "%s duel %s", app->host->play_command, waiting->wish.word.text);
    } else {
        phrase_add(&words.heading, "Waiting for a rival…");
        phrase_add(&words.text, "%s",
                   waiting->others > 0
                       ? "The lobby shows that you want a duel. It starts when someone else does."
                       : "No one else is here yet. The duel starts when someone comes for one.");
    }
    return words;
}

static void draw(App *app, void *self)
{
    enum { WIDTH = 48, ROWS = 18 };
    Waiting *waiting = self;
    Phrase count = {0};
    phrase_add(&count, "%d here", waiting->others + 1);
    const Rect page =
        backdrop_page(app, waiting->bot.pack, (Size){WIDTH, ROWS}, "Live duel", count.text);
    const Message words = message_of(app, waiting);
    const Level level = pack_level(waiting->bot.pack, waiting->bot.index);
    const int width = MIN(WIDTH, page.width), choices = waiting->choices.list.count;
    const int rows = 3 + page_measure(app, width, words.text.text) +
                     page_measure(app, width, words.command.text) + choices;
    const int portrait = portrait_size(&level.rival.portrait, &app->skin).height + 1;
    const int art = rows + portrait <= page.height ? portrait : 0;
    Rect body = rect_centred(page, (Size){width, MIN(rows + art, page.height)});
    choices_draw(&waiting->choices, app,
                 rect_centred(rect_cut_bottom(&body, choices), (Size){MIN(width, 34), choices}));
    portrait_draw(&level.rival.portrait, &app->skin, &app->canvas, rect_cut_bottom(&body, art));
    page_text(app, rect_cut_top(&body, 2), ALIGN_CENTRE, STYLE_TITLE, "%s", words.heading.text);
    page_paragraph(app, &body, ALIGN_CENTRE, STYLE_TEXT, words.text.text);
    page_paragraph(app, &body, ALIGN_CENTRE, STYLE_KEY, words.command.text);
}

static void act(App *app, void *self, Intent intent)
{
    Waiting *waiting = self;
    const int action = choices_act(&waiting->choices, intent).action;
    if (action == ACTION_PLAY_BOT) {
        play_open_level_ref(app, waiting->bot);
        arcade_toast(app, "You keep waiting while you play.");
    } else if (action == ACTION_BACK) {
        app_pop(app);
    }
}

static void close_waiting(App *app, void *self)
{
    (void)self;
    const Arcade *arcade = arcade_of(app);
    arcade_check(app, pairing_wish(arcade->db, arcade->visit.id, &(Wish){.kind = WISH_NONE}));
}

static const Binding keys[] = {
    BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("select"), BIND_BACK("back"), {0}};

const ScreenType waiting_screen = {.keys = keys,
                                   .draw = draw,
                                   .act = act,
                                   .advance = advance,
                                   .resume = offer_bot,
                                   .close = close_waiting};

void waiting_open(App *app, const Wish *wish)
{
    const Arcade *arcade = arcade_of(app);
    arcade_close_screen(app, &waiting_screen);
    if (!arcade_check(app, pairing_wish(arcade->db, arcade->visit.id, wish)) || arcade->me.duel)
        return;
    arcade_interrupt(app);
    Waiting *waiting = app_push(app, &waiting_screen, sizeof *waiting);
    waiting->wish = *wish;
    waiting->invitee = visits_get(arcade->db, wish->person).name;
    offer_bot(app, waiting);
}
