#include "arcade/screens/lobby.h"

#include <stdlib.h>

#include "arcade/screens/bulletin.h"
#include "arcade/screens/candy_row.h"
#include "arcade/screens/spectate.h"
#include "arcade/screens/tables.h"
#include "arcade/screens/waiting.h"
#include "arcade/state.h"
#include "ui/ask.h"
#include "ui/backdrop.h"
#include "ui/falling.h"
#include "ui/page.h"

enum { ACTION_INVITE = ACTION_OWN, ACTION_MEET_BY_WORD, ACTION_CANCEL };

/* The list starts with these, and goes on with the visitors. */
enum { ROW_ANYONE, ROW_WORD, ROW_TABLES, ROW_HEADING, FIRST_VISITOR };

/* All may be reading the lobby, so the gap between two readings grows with each visitor. */
enum { READING_GAP_MILLISECONDS = 300, GAP_PER_VISITOR_MILLISECONDS = 10 };

typedef struct {
    const Arcade *arcade;
    unsigned news;
    int64_t began, last_read;
    Visitors visitors;
    Bulletin bulletin;
    List list;
    Visitor chosen; /* whom the dialog is about */
    Nickname word;
} Lobby;

static const Visitor *visitor_at(const Lobby *lobby, int row)
{
    return row >= FIRST_VISITOR ? &lobby->visitors.items[row - FIRST_VISITOR] : NULL;
}

static bool is_me(const Lobby *lobby, const Visitor *visitor)
{
    const Visitor *me = &lobby->arcade->me;
    return visitor->id == me->id || (me->player && visitor->player == me->player);
}

/* The selection stays with its visitor. */
static void read_all(App *app, void *self)
{
    Lobby *lobby = self;
    const Visitor *selected = visitor_at(lobby, lobby->list.selected);
    const VisitId was = selected ? selected->id : 0;
    free(lobby->visitors.items);
    lobby->visitors = visits_list(lobby->arcade->db);
    lobby->list.count = FIRST_VISITOR + (int)lobby->visitors.count;
    lobby->list.selected = MIN(lobby->list.selected, lobby->list.count - 1);
    for (int row = FIRST_VISITOR; row < lobby->list.count; row++)
        if (visitor_at(lobby, row)->id == was)
            lobby->list.selected = row;
    bulletin_read(&lobby->bulletin, lobby->arcade->db);
    lobby->news = lobby->arcade->news;
    lobby->last_read = app->now;
}

static int64_t advance(App *app, void *self)
{
    Lobby *lobby = self;
    const int64_t due = lobby->last_read + READING_GAP_MILLISECONDS +
                        GAP_PER_VISITOR_MILLISECONDS * (int64_t)lobby->visitors.count;
    if (lobby->news != lobby->arcade->news && app->now >= due)
        read_all(app, lobby);
    const int64_t drop = falling_next_frame(app, lobby->began);
    return lobby->news != lobby->arcade->news ? MIN(due, drop) : drop;
}

/* Drawing */

typedef struct {
    StyleName style;
    Phrase phrase;
} Doing;

static Doing doing_of(const Lobby *lobby, const Visitor *visitor)
{
    const Activity *activity = &visitor->activity;
    const bool invites_me = visitor->invitee == lobby->arcade->me.id;
    Doing doing = {.style = STYLE_DIM};
    if (visitor->id == lobby->arcade->me.id) {
        phrase_add(&doing.phrase, "you");
    } else if (invites_me || visitor->wish == WISH_ANYONE) {
        doing.style = STYLE_GOOD;
        phrase_add(&doing.phrase, "%s", invites_me ? "invites you" : "wants a duel");
    } else if (visitor->duel) {
        doing.style = STYLE_WARNING;
        phrase_add(&doing.phrase, "duels %s", visitor->rival.text);
    } else if (*activity->game) {
        doing.style = STYLE_KEY;
        phrase_add(&doing.phrase, "%s",
                   visitor_can_be_watched(visitor) ? activity->game : "playing");
    } else {
        phrase_add(&doing.phrase, "%s",
                   visitor->wish             ? "awaits a friend"
                   : activity->watched_visit ? "watching"
                   : activity->is_in_lobby   ? "in the lobby"
                                             : "in the menus");
    }
    return doing;
}

static void draw_visitor(App *app, const Lobby *lobby, ListItem item, Rect row)
{
    const Visitor *visitor = visitor_at(lobby, item.index);
    const Doing doing = doing_of(lobby, visitor);
    page_text(app, rect_cut_left(&row, 2), ALIGN_LEFT, list_style(item, doing.style), "●");
    page_text(app, rect_cut_left(&row, canvas_text_width(visitor->name.text) + 1), ALIGN_LEFT,
              list_style(item, STYLE_STRONG), "%s", visitor->name.text);
    if (visitor->rating)
        page_text(app, rect_cut_left(&row, sizeof "(1000)"), ALIGN_LEFT,
                  list_style(item, STYLE_STAR), "(%d)", visitor->rating);
    page_text(app, row, ALIGN_RIGHT, list_style(item, doing.style), "%s", doing.phrase.text);
}

static void draw_row(App *app, const void *self, ListItem item)
{
    static const char *const labels[] = {"Duel anyone", "Duel a friend", "Score tables"};
    const Lobby *lobby = self;
    if (item.index == ROW_HEADING) {
        canvas_fill(&app->canvas, item.rect, L'─', app_style(app, STYLE_FAINT));
        page_text(app, rect_inset(item.rect, 1, 0), ALIGN_LEFT, STYLE_TITLE, " Here now ");
        return;
    }
    const Rect row = list_mark(app, item);
    if (item.index >= FIRST_VISITOR) {
        draw_visitor(app, lobby, item, row);
        return;
    }
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s", labels[item.index]);
    const Visitor *first = lobby->visitors.count ? lobby->visitors.items : NULL;
    if (item.index == ROW_ANYONE && first && first->wish == WISH_ANYONE && !is_me(lobby, first))
        page_text(app, row, ALIGN_RIGHT, list_style(item, STYLE_GOOD), "one is waiting");
    else if (item.index == ROW_WORD)
        page_text(app, row, ALIGN_RIGHT, list_style(item, STYLE_DIM), "by a shared word");
}

static void draw(App *app, void *self)
{
    enum { LIST_WIDTH = 40, BULLETIN_ROWS = 4, PAGE_WIDTH = 94, PAGE_ROWS = 25 };
    Lobby *lobby = self;
    Phrase count = {0};
    phrase_add(&count, "%zu here", lobby->visitors.count);
    const Size size = {PAGE_WIDTH, MAX(PAGE_ROWS, lobby->list.count)};
    Rect body = backdrop_page(app, NULL, size, "Lobby", count.text);
    candy_row_draw(app, &body, lobby->began, lobby->list.count);
    const int spare = body.height - lobby->list.count - 1;
    const Rect list =
        page_split(&body, LIST_WIDTH, MAX(spare, MIN(BULLETIN_ROWS, body.height / 4)));
    list_draw(&lobby->list, app, list, 1, draw_row, lobby);
    bulletin_draw(&lobby->bulletin, app, body);
}

/* Choosing */

static void ask_about(App *app, Lobby *lobby, const Visitor *visitor)
{
    const bool wishes = visitor->wish == WISH_ANYONE || visitor->invitee == lobby->arcade->me.id;
    const bool can_duel =
        !is_me(lobby, visitor) && !visitor->duel && (wishes || visitor->privacy.takes_invitations);
    const Profile player = players_get(lobby->arcade->db, visitor->player);
    Phrase title = {0}, text = {0};
    phrase_add(&title, "%s · %s", visitor->name.text, doing_of(lobby, visitor).phrase.text);
    if (*player.duel_results)
        phrase_add(&text, "Rated %d · %s", player.rating, player.duel_results);
    lobby->chosen = *visitor;
    Choices *choices = ask_open(app, title.text, text.text, ACTION_CANCEL);
    if (visitor_can_be_watched(visitor) && !wishes)
        choices_offer(choices, ACTION_WATCH, "Watch", "");
    if (can_duel)
        choices_offer(choices, ACTION_INVITE, wishes ? "Duel now" : "Invite to a duel", "");
    choices_offer(choices, ACTION_CANCEL, "Back", "");
}

static bool take_word(void *self, const char *text, Errors *errors)
{
    Lobby *lobby = self;
    lobby->word = nickname_folded(text);
    return *lobby->word.text || errors_add(errors, "A word needs a letter or a digit.");
}

static void choose(App *app, Lobby *lobby)
{
    const int row = lobby->list.selected;
    if (row == ROW_ANYONE)
        waiting_open(app, &(Wish){.kind = WISH_ANYONE});
    else if (row == ROW_WORD)
        prompt_open(app,
                    &(PromptSetup){"Duel a friend", "Type any word. Your friend gives the same.",
                                   "", .take = take_word, lobby, ACTION_MEET_BY_WORD});
    else if (row == ROW_TABLES)
        tables_open(app, TABLE_RATINGS);
    else
        ask_about(app, lobby, visitor_at(lobby, row));
}

static void act(App *app, void *self, Intent intent)
{
    Lobby *lobby = self;
    const int was = lobby->list.selected;
    const bool chooses = list_act(&lobby->list, intent) || intent.action == ACTION_PICK;
    if (lobby->list.selected == ROW_HEADING)
        lobby->list.selected =
            was < ROW_HEADING && lobby->visitors.count ? FIRST_VISITOR : ROW_TABLES;
    else if (chooses)
        choose(app, lobby);
    else if (intent.action == ACTION_MEET_BY_WORD)
        waiting_open(app, &(Wish){WISH_WORD, .word = lobby->word});
    else if (intent.action == ACTION_INVITE)
        waiting_open(app, &(Wish){WISH_PERSON, .person = lobby->chosen.id});
    else if (intent.action == ACTION_WATCH)
        spectate_open(app, &lobby->chosen);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

static void close_lobby(App *app, void *self)
{
    (void)app;
    free(((Lobby *)self)->visitors.items);
}

static const Binding keys[] = {
    BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("select"), BIND_BACK("menu"), {0}};

const ScreenType lobby_screen = {.keys = keys,
                                 .draw = draw,
                                 .act = act,
                                 .advance = advance,
                                 .resume = read_all,
                                 .close = close_lobby};

void lobby_open(App *app)
{
    Lobby *lobby = app_push(app, &lobby_screen, sizeof *lobby);
    *lobby = (Lobby){arcade_of(app), .began = app->now};
    visits_sweep(lobby->arcade->db);
    read_all(app, lobby);
}
