#include "arcade/screens/welcome.h"

#include "arcade/door/folder.h"
#include "arcade/screens/account.h"
#include "arcade/screens/entrance.h"
#include "arcade/state.h"
#include "arcade/store/bans.h"
#include "arcade/store/limits.h"
#include "arcade/store/referee.h"
#include "format/theme_search.h"
#include "ui/ask.h"
#include "ui/falling.h"
#include "ui/menu.h"
#include "ui/page.h"

enum { ACTION_ASK_NAME = ACTION_OWN, ACTION_ASK_CODE, ACTION_ENTER };
enum { TEXT_WIDTH = 46 };

typedef struct {
    Arcade *arcade;
    Choices choices;
    int64_t began;
    PlayerId player; /* once there is one */
} Welcome;

static bool take_code(void *self, const char *text, Errors *errors)
{
    Welcome *welcome = self;
    welcome->player = players_redeem_code(welcome->arcade->db, welcome->arcade->key, text, errors);
    return welcome->player;
}

/* A code for adding a key would pass for a nickname, which cannot be taken back. */
static bool take_name(void *self, const char *text, Errors *errors)
{
    Welcome *welcome = self;
    ShortCode code;
    if (short_code_read(text, &code) && code.kind == SHORT_CODE_KEY)
        return take_code(self, text, errors);
    welcome->player = players_add(welcome->arcade->db, welcome->arcade->key, text, errors);
    return welcome->player;
}

/* Until now the app has had a guest's empty saves. */
static void become(App *app, PlayerId player)
{
    Arcade *arcade = arcade_of(app);
    Database *db = arcade->db;
    arcade->farewell = bans_refusal(db, player, arcade->address);
    if (arcade->farewell || !arcade_check(app, visit_become(db, arcade->visit.id, player)))
        return;
    progress_free(app->progress);
    app_forget_packs(app);
    folder_use_saves_of(player, arcade->visit.id, limit_get(db, LIMIT_PLAYER_MEGABYTES));
    app->progress = progress_load(app->notices);
    app->settings = settings_load(app->notices);
    theme_load(&app->skin.theme, app->settings.theme, app->notices);
    app_apply_settings(app);
    referee_reseat(db, arcade->visit.id, NULL);
    arcade_refresh(app);
}

static void act(App *app, void *self, Intent intent)
{
    Welcome *welcome = self;
    const int action = choices_act(&welcome->choices, intent).action;
    if (action == ACTION_ASK_NAME) {
        prompt_open(app, &(PromptSetup){"Your nickname",
                                        "Everyone here will see it, and you choose it only once.",
                                        "", .take = take_name, welcome, ACTION_ENTER});
    } else if (action == ACTION_ASK_CODE) {
        prompt_open(app, &(PromptSetup){"Your code",
                                        "Connect with your other key, and choose Account, then "
                                        "Add another key.",
                                        "", .take = take_code, welcome, ACTION_ENTER});
    } else if (action == ACTION_ENTER) {
        if (welcome->player)
            become(app, welcome->player);
        app_pop(app);
        entrance_open(app);
    } else if (action == ACTION_BACK) {
        app_pop(app);
    }
}

static const char *words_for(const App *app)
{
    return arcade_of(app)->key
               ? "Your SSH key is your account: there is no sign-up. Choose a nickname, and "
                 "your games, scores and rating are kept. Others may watch you play, unless you "
                 "say no in Account."
               : account_guest_words(app);
}

static void draw(App *app, void *self)
{
    Welcome *welcome = self;
    const int width = MIN(TEXT_WIDTH, app->canvas.width - 2), count = welcome->choices.list.count;
    const int height = 3 + page_measure(app, width, words_for(app)) + count;
    const Rect room = menu_draw_pictures(app, welcome->began, height);
    if (app_top(app)->self != welcome) /* a prompt stands in place of the words */
        return;
    Rect body = rect_centred(room, (Size){width, MIN(height, room.height)});
    choices_draw(&welcome->choices, app, rect_cut_bottom(&body, count));
    page_text(app, rect_cut_top(&body, height <= room.height ? 2 : 1), ALIGN_CENTRE, STYLE_TITLE,
              "Welcome to the arcade");
    page_paragraph(app, &body, ALIGN_CENTRE, STYLE_TEXT, words_for(app));
}

static int64_t advance(App *app, void *self)
{
    return falling_next_frame(app, ((const Welcome *)self)->began);
}

void welcome_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("select"), BIND_BACK("quit"), {0}};
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act, .advance = advance};
    Welcome *welcome = app_push(app, &type, sizeof *welcome);
    welcome->arcade = arcade_of(app);
    welcome->began = app->now;
    if (welcome->arcade->key) {
        choices_offer(&welcome->choices, ACTION_ASK_NAME, "Choose a nickname", "");
        choices_offer(&welcome->choices, ACTION_ASK_CODE, "I have one, on another key", "");
    }
    choices_offer(&welcome->choices, ACTION_ENTER, "Play as a guest",
                  welcome->arcade->key ? "nothing is kept" : "");
}
