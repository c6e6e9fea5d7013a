#include "arcade/screens/entrance.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/entries.h"
#include "arcade/screens/account.h"
#include "arcade/screens/lobby.h"
#include "arcade/screens/spectate.h"
#include "arcade/screens/tables.h"
#include "arcade/screens/waiting.h"
#include "arcade/state.h"
#include "ui/friends_code.h"
#include "ui/menu.h"
#include "ui/page.h"

static bool count_visitors(App *app, const MenuSaves *saves, Phrase *detail)
{
    (void)saves;
    phrase_add(detail, "%d here", visits_count(arcade_of(app)->db));
    return true;
}

static const MenuRow rows[] = {
    {MENU_GAMES, "Lobby", lobby_open, count_visitors, "duel, watch, compete"},
    {MENU_LAST, "Account", .open = account_open},
    {0},
};

static void watch_named(App *app, const Nickname *folded)
{
    const Arcade *arcade = arcade_of(app);
    const Visitors visitors = visits_list(arcade->db);
    const Visitor *found = NULL;
    for (const Visitor *each = visitors.items; each < visitors.items + visitors.count; each++)
        if (each->id != arcade->me.id && (!found || visitor_can_be_watched(each)) &&
            strcmp(nickname_folded(each->name.text).text, folded->text) == 0)
            found = each;
    if (found)
        spectate_open(app, found);
    else
        arcade_toast(app, "No one called %s is here just now.", folded->text);
    free(visitors.items);
}

static void play_code(App *app, const ShortCode *code)
{
    Errors errors = {.place = "Sorry"};
    FriendsCode found = {0};
    if (friends_code_find_in_app(app, code, &found, &errors))
        friends_code_play(app, &found);
    else
        arcade_toast(app, "%s.", errors.items[0]);
    friends_code_free(&found);
    errors_free(&errors);
}

/* A lower window has no row to spare above the logo. */
static void greet(App *app)
{
    if (term_size(app->term).height >= PAGE_ROOMY_HEIGHT)
        arcade_toast(app, "Hello, %s!", arcade_of(app)->me.name.text);
}

static void follow_words(App *app, const Words *words)
{
    const bool has_rest = *words->rest.text;
    const int kind = tables_kind_named(words->rest.text);
    if (words->kind == WORDS_DUEL || words->kind == WORDS_WATCH)
        lobby_open(app);
    if (words->kind == WORDS_DUEL)
        waiting_open(app, &(Wish){has_rest ? WISH_WORD : WISH_ANYONE, .word = words->rest});
    else if (words->kind == WORDS_WATCH && has_rest)
        watch_named(app, &words->rest);
    else if (words->kind == WORDS_SCORES)
        tables_open(app, kind < 0 ? TABLE_RATINGS : (TableKind)kind);
    else if (words->kind == WORDS_CODE)
        play_code(app, &words->code);
    else if (words->kind == WORDS_NONE)
        greet(app);
}

void entrance_open(App *app)
{
    const Arcade *arcade = arcade_of(app);
    entries_begin(app);
    menu_open(app, rows);
    if (arcade->me.duel)
        lobby_open(app);
    else
        follow_words(app, &arcade->words);
}
