/* Every game in progress, to go on with or to discard. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "play/daily.h"
#include "saved/identity.h"
#include "saved/saves.h"
#include "ui/ask.h"
#include "ui/backdrop.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/play.h"
#include "ui/preview.h"
#include "ui/race.h"
#include "ui/screens.h"
#include "view/widgets.h"

enum { ACTION_ASK = ACTION_OWN, ACTION_DISCARD };
enum { ITEM_ROWS = 3, LIST_WIDTH = 42 };
#define EMPTY_PAGE ((Size){60, 5})

/* What the list says of a game. It is read only once it comes into view. */
typedef struct {
    char *title, *detail;
    uint64_t revision;
    bool is_counted;
} Summary;

typedef struct {
    Paths names;
    Summary *summaries;
    List list;
    Preview preview;
    const Pack *pack; /* of the game in that, or NULL */
    bool has_played;  /* since the list was made */
} SavedGames;

/* Another pack may have the id of the one that the game is from. */
static const Pack *installed_pack(App *app, const Record *record)
{
    const Pack *pack = app_find_pack(app, record->pack_id);
    const char *key = record->pack_key.text;
    const bool is_practice = strcmp(key, DAILY_PRACTICE_KEY) == 0;
    return pack && (is_practice || strcmp(pack->key.text, key) == 0) ? pack : NULL;
}

void saved_games_play(App *app, Session *session)
{
    const Pack *pack = installed_pack(app, session_record(session));
    play_open(app, &(PlaySetup){.session = session, .pack = pack});
}

/* Reading */

static Phrase title_of(const Record *record, const Pack *pack)
{
    if (pack)
        return phrase_game_title(pack, record);
    Phrase title = {0};
    phrase_add(&title, "%s", record->pack_id);
    phrase_add(&title, "%s", phrase_level_name(&record->level).text);
    return title;
}

static Phrase detail_of(const Record *record, const Pack *pack)
{
    const Game *game = &record->attempt.game;
    Phrase detail = {0};
    phrase_add(&detail, "%d move%s", game->moves_used, TEXT_PLURAL(game->moves_used));
    const Seats seats = seats_of(record);
    if (record->level.mode->has_rival)
        phrase_add(&detail, "%s", phrase_duel_scores(&seats, game).text);
    else
        phrase_add(&detail, "%s points", widget_numeral(game->score).text);
    if (record->rival_kind == RIVAL_BOT && record->rival_bot.kind != BOT_GREEDY)
        phrase_add(&detail, "racing the %s", phrase_bot(record->rival_bot).text);
    else if (record->rival_kind != RIVAL_NONE)
        phrase_add(&detail, "racing the %s", race_name(record));
    if (pack && pack_find(pack, record->level.id) < pack->count &&
        !identity_pack_has(pack, &record->level))
        phrase_add(&detail, "level since changed");
    if (record->is_counted)
        phrase_add(&detail, "the attempt that counts");
    else
        phrase_add(&detail, "seed %" PRIu64, record->attempt.seed);
    return detail;
}

static const Summary *summary_of(App *app, const SavedGames *games, int index)
{
    Summary *summary = &games->summaries[index];
    if (summary->title)
        return summary;
    Record *record = saves_load(games->names.items[index], app->notices);
    const Pack *pack = record ? installed_pack(app, record) : NULL;
    *summary = record ? (Summary){text_copy(title_of(record, pack).text),
                                  text_copy(detail_of(record, pack).text), record->revision,
                                  record->is_counted}
                      : (Summary){text_copy("A game that cannot be read"), text_copy(""), 0, false};
    record_free(record);
    return summary;
}

static void let_go(App *app, void *self)
{
    (void)app;
    SavedGames *games = self;
    for (size_t i = 0; i < games->names.count; i++) {
        free(games->summaries[i].title);
        free(games->summaries[i].detail);
    }
    free(games->summaries);
    file_free_paths(&games->names);
}

static void update_list(App *app, SavedGames *games)
{
    let_go(app, games);
    games->preview.game.level = NULL;
    games->names = saves_list();
    games->summaries = memory_new(games->names.count, sizeof *games->summaries);
    games->list.count = (int)games->names.count;
    games->list.selected = MAX(MIN(games->list.selected, games->list.count - 1), 0);
}

/* The list */

static void ask(App *app, const Summary *summary)
{
    Phrase game = {0};
    phrase_add(&game, "%s", summary->title);
    phrase_add(&game, "%s", summary->detail);
    ask_to_confirm(app, summary->is_counted ? "Give up your one attempt?" : "Discard this game?",
                   game.text, "Keep it", "Discard it", ACTION_DISCARD);
}

/* Only as it was shown: another window may have played on. */
static void discard(App *app, SavedGames *games)
{
    const int index = games->list.selected;
    Record *record = saves_load(games->names.items[index], app->notices);
    if (record) {
        if (record->is_counted)
            progress_note_attempt(app->progress, record);
        record->revision = games->summaries[index].revision;
        if (saves_remove(record, app->notices) == SAVE_SUPERSEDED)
            errors_add(app->notices, "Not discarded: another window has gone on with that game.");
    }
    record_free(record);
    update_list(app, games);
}

static void play(App *app, SavedGames *games)
{
    Session *session = session_open(app->progress, games->names.items[games->list.selected]);
    games->list.selected = 0;
    games->has_played = session;
    if (session)
        saved_games_play(app, session);
    else
        update_list(app, games);
}

static void act(App *app, void *self, Intent intent)
{
    SavedGames *games = self;
    if (list_act(&games->list, intent))
        play(app, games);
    else if (intent.action == ACTION_ASK && games->list.count)
        ask(app, summary_of(app, games, games->list.selected));
    else if (intent.action == ACTION_DISCARD)
        discard(app, games);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

static void draw_game(App *app, const void *games, ListItem item)
{
    const Summary *summary = summary_of(app, games, item.index);
    const Rect row = list_mark(app, item);
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_STRONG), "%s", summary->title);
    page_parts(app, &(Rect){row.x, row.y + 1, row.width, ITEM_ROWS - 1}, ALIGN_LEFT, STYLE_DIM,
               summary->detail);
}

/* Returns whether the selected game can be read. */
static bool look_at_selected(App *app, SavedGames *games)
{
    const uint64_t key = (uint64_t)games->list.selected;
    if (preview_has(&games->preview, key))
        return true;
    Record *record = saves_load(games->names.items[key], NULL);
    if (!record)
        return false;
    preview_take_game(&games->preview, &record->attempt.game, key);
    games->pack = installed_pack(app, record);
    record_free(record);
    return true;
}

static void draw(App *app, void *self)
{
    SavedGames *games = self;
    const bool has_board = games->list.count && look_at_selected(app, games);
    Rect body = backdrop_page(app, has_board ? games->pack : NULL,
                              games->list.count ? PREVIEW_PAGE : EMPTY_PAGE, "Saved games", "");
    if (!games->list.count) {
        page_say(app, body, "No game is in progress.");
        return;
    }
    list_draw(&games->list, app, page_split(&body, LIST_WIDTH, 0), ITEM_ROWS, draw_game, games);
    if (!has_board || !body.height)
        return;
    if (level_is_timed(&games->preview.level)) /* which could else be studied for free */
        page_say(app, body, "Its board is hidden while its clock is stopped.");
    else
        preview_draw_board(&games->preview, app, body);
}

/* The answer to the question is about the list as it was. */
static void resume(App *app, void *self)
{
    SavedGames *games = self;
    if (games->has_played)
        update_list(app, games);
    games->has_played = false;
}

static const char *verb(const void *self, const Binding *binding)
{
    const bool has_games = ((const SavedGames *)self)->list.count;
    return has_games || binding->action == ACTION_BACK ? binding->verb : NULL;
}

void saved_games_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES,
        BIND_SELECT("continue"),     {ACTION_ASK, {KB_DELETE, KB_BACKSPACE}, .verb = "discard"},
        BIND_BACK("back"),           {0},
    };
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .resume = resume, .verb = verb, .close = let_go};
    update_list(app, app_push(app, &type, sizeof(SavedGames)));
}
