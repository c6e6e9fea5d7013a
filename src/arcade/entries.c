#include "arcade/entries.h"

#include <inttypes.h>
#include <string.h>

#include "arcade/state.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "saved/identity.h"
#include "ui/expedition/board.h"
#include "ui/play/screen.h"
#include "view/widgets.h"

/* Text may be cut in mid-character, which reading it back mends. */
#define PUT(field, ...) text_append(field, sizeof(field), __VA_ARGS__)

static const char *stars_text(int stars)
{
    static const char *const texts[STARS_MAX + 1] = {"", "★☆☆", "★★☆", "★★★"};
    return texts[stars];
}

/* A win goes by its moves, and comes before any loss, which goes by how far it got. */
static Entry entry_of_daily(const Record *record)
{
    const DailyResult result = daily_result_of(record);
    Entry entry = {.table = {.kind = TABLE_DAILY, .position = -result.day},
                   .merit = result.stars ? INT32_MAX - result.moves : result.percent_done,
                   .points = result.score,
                   .replay = record_text(record)};
    PUT(entry.table.key, "%s", day_text(result.day).text);
    PUT(entry.table.title, "%s", phrase_game_title(NULL, record).text);
    if (result.stars)
        PUT(entry.wording.figure, "%d move%s", result.moves, TEXT_PLURAL(result.moves));
    else
        PUT(entry.wording.figure, "%d%% done", result.percent_done);
    Phrase remark = {0};
    phrase_add(&remark, "%s points", widget_numeral(result.score).text);
    if (result.saw_moves)
        phrase_add(&remark, "saw moves");
    PUT(entry.wording.remark, "%s", remark.text);
    return entry;
}

/* A level whose rules change starts a new table. */
static Entry entry_of_level(App *app, const Pack *pack, const Record *record)
{
    const Level *level = &record->level;
    const Attempt *attempt = &record->attempt;
    const InstalledPacks *packs = app_installed_packs(app);
    const int64_t pack_place = installed_packs_find(packs, pack->id) - packs->items;
    const bool is_endless = strcmp(pack->id, ENDLESS_PACK_ID) == 0;
    Entry entry = {
        .table = {.kind = is_endless ? TABLE_ENDLESS : TABLE_LEVELS,
                  .position = pack_place * PACK_LEVEL_MAX + (int64_t)pack_find(pack, level->id)},
        .points = attempt->game.score,
        .replay = record_text(record)};
    PUT(entry.table.key, "%016" PRIx64 "-%016" PRIx64,
        hash_text(hash_text(HASH_START, pack->id), level->id), identity_fingerprint(level));
    PUT(entry.table.title, "%s",
        (is_endless ? phrase_level_name(level) : phrase_level_title(pack, level)).text);
    PUT(entry.wording.figure, "%s", widget_numeral(entry.points).text);
    const Phrase marks = phrase_marks(achievement_marks(attempt));
    const char *stars = stars_text(game_stars(&attempt->game, attempt->used_undo));
    PUT(entry.wording.remark, "%s%s%s", stars, *stars && *marks.text ? " " : "", marks.text);
    return entry;
}

/* The pack whose table it belongs in. A deal that the player chose has none, nor has practice. */
static const Pack *pack_of(App *app, const Record *record)
{
    if (!record_earns_score(record) || record->is_aside || record->rival_kind != RIVAL_NONE ||
        strcmp(record->pack_id, DAILY_PACK_ID) == 0)
        return NULL;
    const Pack *pack = app_find_pack(app, record->pack_id);
    return pack && identity_pack_has(pack, &record->level) ? pack : NULL;
}

static char *replay_of_journey(const Journey *journey)
{
    char *replay = text_copy("");
    for (int stage = 0; stage < journey->leg_count; stage++) {
        Record *record = journey_leg_record(journey, stage);
        char *board = record_text(record);
        char *longer = text_format("%s%s%s", replay, stage ? REPLAY_BREAK : "", board);
        free(board);
        free(replay);
        record_free(record);
        replay = longer;
    }
    return replay;
}

/* Each rank has a table, in which the further goes first. */
static Entry entry_of_journey(const Journey *journey)
{
    const Expedition *expedition = journey->expedition;
    const bool is_won = journey->phase == JOURNEY_WON;
    Entry entry = {.table = {.kind = TABLE_EXPEDITIONS, .position = journey->rank},
                   .merit = journey->leg_count + is_won,
                   .points = journey_score(journey),
                   .replay = replay_of_journey(journey)};
    PUT(entry.table.key, "%016" PRIx64 "-%d", expedition->hash, journey->rank);
    PUT(entry.table.title, "%s · rank %d", expedition->pack.title, journey->rank);
    PUT(entry.wording.figure, "%s", widget_numeral(entry.points).text);
    if (is_won)
        PUT(entry.wording.remark, "won");
    else
        PUT(entry.wording.remark, "lost on board %d of %d", journey->leg_count,
            expedition->stages.count);
    return entry;
}

static void note_result(void *context, EndedGame game)
{
    App *app = context;
    Arcade *arcade = arcade_of(app);
    const Pack *pack = game.record ? pack_of(app, game.record) : NULL;
    if (game.journey)
        *LIST_APPEND(&arcade->entries) = entry_of_journey(game.journey);
    else if (pack)
        *LIST_APPEND(&arcade->entries) = entry_of_level(app, pack, game.record);
    else if (game.record && game.record->is_counted)
        *LIST_APPEND(&arcade->entries) = entry_of_daily(game.record);
    arcade->entries_are_due = true;
}

void entries_begin(App *app)
{
    if (arcade_of(app)->me.player)
        progress_listen(app->progress, note_result, app);
}

/* Not while the board still shows the last move, whose end it would give away. */
static bool tell_place(App *app)
{
    Arcade *arcade = arcade_of(app);
    if (!*arcade->placing.text || !app->screens.count || app_top(app)->type == &play_screen ||
        board_journey(app_top(app)))
        return false;
    arcade_toast(app, "%s", arcade->placing.text);
    *arcade->placing.text = '\0';
    return true;
}

bool entries_send(App *app)
{
    Arcade *arcade = arcade_of(app);
    const bool is_due = arcade->entries_are_due && arcade->entries.count;
    arcade->entries_are_due = false;
    while (is_due && arcade->entries.count) {
        const Entry *entry = &arcade->entries.items[arcade->entries.count - 1];
        int place;
        if (!tables_enter(arcade->db, arcade->me.player, entry, &place)) {
            arcade_toast(app, "Your score is not yet in the tables: %s.", db_fault(arcade->db));
            break;
        }
        if (place)
            snprintf(arcade->placing.text, sizeof arcade->placing.text, "No. %d in the arcade: %s",
                     place, entry->table.title);
        free(entry->replay);
        arcade->entries.count--;
    }
    return tell_place(app) || is_due;
}

void entries_finish(App *app, Errors *errors)
{
    Arcade *arcade = arcade_of(app);
    progress_retry(app->progress);
    progress_listen(app->progress, NULL, NULL);
    arcade->entries_are_due = true;
    entries_send(app);
    if (arcade->entries.count)
        errors_add(errors, "Sorry, a score did not reach the tables: %s.", db_fault(arcade->db));
    for (size_t i = 0; i < arcade->entries.count; i++)
        free(arcade->entries.items[i].replay);
    free(arcade->entries.items);
}
