#include "arcade/screens/account.h"

#include "arcade/screens/candy_row.h"
#include "arcade/state.h"
#include "ui/ask.h"
#include "ui/backdrop.h"
#include "ui/page.h"

enum { ACTION_WATCHING = ACTION_OWN, ACTION_INVITATIONS, ACTION_ADD_KEY };
enum { WIDTH = 50, ROWS_NEEDED = 10 };

typedef struct {
    unsigned news;
    Profile player;
    Choices choices;
} Account;

const char *account_guest_words(const App *app)
{
    return arcade_of(app)->key
               ? "You are a guest: your stars, saved games and settings go when you leave, and "
                 "you get no rating or place in the tables. To keep them, connect again and "
                 "choose a nickname."
               : "With no SSH key you are a guest: your stars, saved games and settings go when "
                 "you leave, and you get no rating or place in the tables. To keep them, run "
                 "ssh-keygen and come back.";
}

static int64_t advance(App *app, void *self)
{
    Account *account = self;
    const Arcade *arcade = arcade_of(app);
    if (account->news == arcade->news)
        return FRAME_NEVER;
    *account = (Account){arcade->news, players_get(arcade->db, arcade->me.player),
                         .choices.list.selected = account->choices.list.selected};
    const Privacy privacy = arcade->me.privacy;
    choices_offer(&account->choices, ACTION_WATCHING, "Others may watch me",
                  privacy.allows_watching ? "yes" : "no");
    choices_offer(&account->choices, ACTION_INVITATIONS, "Others may invite me",
                  privacy.takes_invitations ? "yes" : "no");
    Phrase keys = {0};
    phrase_add(&keys, "you have %d", account->player.key_count);
    if (arcade->me.player)
        choices_offer(&account->choices, ACTION_ADD_KEY, "Add another key", keys.text);
    return FRAME_NEVER;
}

static void draw(App *app, void *self)
{
    Account *account = self;
    const Profile *player = &account->player;
    Rect body = backdrop_page(app, NULL, (Size){WIDTH, ROWS_NEEDED}, "Account", "");
    candy_row_draw(app, &body, CANDY_ROW_AT_REST, ROWS_NEEDED);
    body.width = MIN(body.width, WIDTH);
    page_text(app, rect_cut_top(&body, 1), ALIGN_LEFT, STYLE_TITLE, "%s",
              arcade_of(app)->me.name.text);
    Phrase record = {0};
    if (*player->duel_results)
        phrase_add(&record, "Rated %d · %s", player->rating, player->duel_results);
    else
        phrase_add(&record, "A live duel with another player gives you a rating.");
    const char *words = player->id ? record.text : account_guest_words(app);
    const int most = body.height - account->choices.list.count;
    Rect above = rect_cut_top(&body, MIN(page_measure(app, body.width, words) + 1, most));
    page_paragraph(app, &above, ALIGN_LEFT, STYLE_TEXT, words);
    choices_draw(&account->choices, app, body);
}

static void offer_code(App *app)
{
    const Arcade *arcade = arcade_of(app);
    KeyCode code;
    if (!arcade_check(app, players_offer_code(arcade->db, arcade->me.player, &code, NULL)))
        return;
    Phrase title = {0}, text = {0};
    phrase_add(&title, "Your code: %s", code.text);
    phrase_add(&text,
               "Connect with the other key within %d minutes, and give this code in place of a "
               "new nickname. Whoever does so plays as you.",
               KEY_CODE_MINUTES);
    choices_offer(ask_open(app, title.text, text.text, ACTION_PAUSE), ACTION_PAUSE, "Done", "");
}

static void act(App *app, void *self, Intent intent)
{
    const Arcade *arcade = arcade_of(app);
    const int action = choices_act(&((Account *)self)->choices, intent).action;
    Privacy privacy = arcade->me.privacy;
    privacy.allows_watching ^= action == ACTION_WATCHING;
    privacy.takes_invitations ^= action == ACTION_INVITATIONS;
    if (action == ACTION_WATCHING || action == ACTION_INVITATIONS)
        arcade_check(app, visit_set_privacy(arcade->db, &arcade->me, privacy));
    else if (action == ACTION_ADD_KEY)
        offer_code(app);
    else if (action == ACTION_BACK)
        app_pop(app);
}

void account_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("change"), BIND_BACK("back"), {0}};
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act, .advance = advance};
    advance(app, app_push(app, &type, sizeof(Account)));
}
