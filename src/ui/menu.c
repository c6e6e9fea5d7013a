/* The title screen. */
#include <string.h>

#include "play/campaign.h"
#include "saved/identity.h"
#include "saved/saves.h"
#include "ui/choices.h"
#include "ui/editor/screens.h"
#include "ui/help.h"
#include "ui/menu_art.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/play.h"
#include "ui/play_keys.h"
#include "ui/screens.h"
#include "view/widgets.h"

enum {
    ACTION_CONTINUE = ACTION_OWN,
    ACTION_SAVED_GAMES,
    ACTION_PLAY,
    ACTION_DAILY,
    ACTION_ENDLESS,
    ACTION_OPEN, /* its value is a place in `pages` */
};
enum { MENU_WIDTH = 38 };

static const struct {
    const char *label;
    void (*open)(App *app);
} pages[] = {
    {"Levels", packs_open},
    {"Duels", duels_open},
    {"Races", races_open},
    {"Scores", scores_open},
    {"Bouquets", collection_open},
    {"Editor", pack_chooser_open},
    {"Settings", settings_screen_open},
};

typedef struct {
    Choices choices;
    int64_t began;
    time_t day, day_shown; /* a time in the day of the daily that is on offer, and that was drawn */
} Menu;

/* What is on offer */

static void offer_saved_games(Menu *menu)
{
    Paths games = saves_list();
    choices_offer(&menu->choices, ACTION_SAVED_GAMES, "Saved games",
                  widget_numeral((int64_t)games.count).text);
    file_free_paths(&games);
}

static void offer_games(App *app, Menu *menu, const InstalledPacks *packs)
{
    LevelRef next = campaign_next(app->progress, packs);
    Record *saved = saves_load_latest(app->notices);
    if (saved) {
        const Level *level = &saved->level;
        choices_offer(&menu->choices, ACTION_CONTINUE, "Continue", phrase_level_name(level).text);
        if (next.pack && strcmp(next.pack->key.text, saved->pack_key.text) == 0 &&
            strcmp(pack_level_id(next.pack, next.index), level->id) == 0 &&
            identity_pack_has(next.pack, level))
            next.pack = NULL;
    }
    if (next.pack)
        choices_offer(&menu->choices, ACTION_PLAY, "Play", phrase_level_ref_name(next).text);
    if (saved)
        offer_saved_games(menu);
    record_free(saved);
}

static void offer_page(Menu *menu, int page, const char *detail)
{
    choices_add(&menu->choices, (Intent){ACTION_OPEN, page}, pages[page].label, detail);
}

static void offer_daily(App *app, Menu *menu)
{
    const DateText today = campaign_date(menu->day);
    const int stars = progress_of_level(app->progress, DAILY_PACK_ID, today.text)->stars;
    Phrase detail = {0};
    phrase_add(&detail, "%s", today.text);
    if (stars)
        phrase_add(&detail, "★ %d", stars);
    choices_offer(&menu->choices, ACTION_DAILY, "Daily challenge", detail.text);
}

static Phrase count_stars(const App *app, const InstalledPacks *packs)
{
    int stars = 0;
    for (size_t i = 0; i < packs->count; i++)
        stars += campaign_standing(app->progress, &packs->items[i]).stars;
    Phrase phrase = {0};
    if (stars)
        phrase_add(&phrase, "★ %s", widget_numeral(stars).text);
    return phrase;
}

/* Keeps the selection. */
static void fill(App *app, void *self)
{
    Menu *menu = self;
    const Intent was = menu->choices.items[menu->choices.list.selected].intent;
    menu->choices = (Choices){0};
    menu->day = time(NULL);
    progress_refresh(app->progress);

    const InstalledPacks *packs = app_built_in_packs(app);
    offer_games(app, menu, packs);
    offer_page(menu, 0,
               count_stars(app, app->installed_packs.count ? &app->installed_packs : packs).text);
    if (installed_packs_find(packs, DAILY_PACK_ID))
        offer_daily(app, menu);
    if (installed_packs_find(packs, ENDLESS_PACK_ID))
        choices_offer(&menu->choices, ACTION_ENDLESS, "Endless games", "");
    for (int page = 1; page < (int)COUNT_OF(pages); page++)
        offer_page(menu, page, "");
    choices_offer(&menu->choices, ACTION_HELP, "How to play", "");
    choices_offer(&menu->choices, ACTION_BACK, "Quit", "");

    for (int i = 0; i < menu->choices.list.count; i++) {
        const Intent intent = menu->choices.items[i].intent;
        if (intent.action == was.action && intent.value == was.value)
            menu->choices.list.selected = i;
    }
}

/* After Play there may be a game to go on with, which comes first. */
static void resume(App *app, void *self)
{
    Choices *choices = &((Menu *)self)->choices;
    const bool has_played = choices->items[choices->list.selected].intent.action == ACTION_PLAY;
    fill(app, self);
    if (has_played)
        choices->list.selected = 0;
}

/* The first frame does not wait for the installed packs, which only add to the count of stars. */
static bool work(App *app, void *self)
{
    if (app->installed_packs.count)
        return false;
    app_installed_packs(app);
    fill(app, self);
    return true;
}

/* Choosing. Another running game may have changed things since the menu was filled. */

static void continue_game(App *app, Menu *menu)
{
    Session *session = session_continue(app->progress);
    if (session)
        saved_games_play(app, session);
    else
        fill(app, menu);
}

static void play_next(App *app, Menu *menu)
{
    const LevelRef next = campaign_next(app->progress, app_built_in_packs(app));
    if (next.pack)
        play_open_level_ref(app, next);
    else
        fill(app, menu);
}

static void play_daily(App *app, const Menu *menu)
{
    const Pack *pack = app_find_pack(app, DAILY_PACK_ID);
    const Level level = campaign_daily(pack, menu->day_shown);
    play_open_level(app, pack, &level);
}

static void act(App *app, void *self, Intent intent)
{
    Menu *menu = self;
    const Intent chosen = choices_act(&menu->choices, intent);
    if (chosen.action == ACTION_CONTINUE)
        continue_game(app, menu);
    else if (chosen.action == ACTION_SAVED_GAMES)
        saved_games_open(app);
    else if (chosen.action == ACTION_PLAY)
        play_next(app, menu);
    else if (chosen.action == ACTION_DAILY)
        play_daily(app, menu);
    else if (chosen.action == ACTION_ENDLESS)
        levels_open(app, app_find_pack(app, ENDLESS_PACK_ID));
    else if (chosen.action == ACTION_OPEN)
        pages[chosen.value].open(app);
    else if (chosen.action == ACTION_HELP)
        help_open(app, play_keys, NULL);
    else if (chosen.action == ACTION_BACK)
        app_pop(app);
}

/* Drawing */

/* Unlike its neighbours, with now and then a special. */
static Cell candy_at(int column, int row)
{
    static const Special specials[11] = {
        [3] = SPECIAL_ROW, [6] = SPECIAL_WRAPPED, [9] = SPECIAL_COLUMN};
    if (column == 1 && row == 1)
        return (Cell){.piece = PIECE_RAINBOW};
    return (Cell){.piece = PIECE_CANDY,
                  .hue = (Hue)(HUE_RED + (column + 2 * row) % HUE_ORANGE),
                  .special = specials[(column * 4 + row * 3) % (int)COUNT_OF(specials)]};
}

/* A heap in each lower corner of `rect`, sloping down towards the menu. */
static void draw_heaps(FallingPieces falling, Rect rect)
{
    const Size tile = tile_size(falling.brush.tiles);
    const int columns = (rect.width - MENU_WIDTH - 2) / 2 / tile.width;
    const int tallest = MIN(rect.height / tile.height, columns + 1);
    for (int column = 0; column < 2 * columns; column++) {
        const int from_edge = column < columns ? column : 2 * columns - 1 - column;
        const int inset = from_edge * tile.width;
        const int x = rect.x + (column < columns ? inset : rect.width - inset - tile.width);
        for (int row = 0; row < MAX(tallest - from_edge, 1); row++) {
            const int y = rect.y + rect.height - (row + 1) * tile.height;
            menu_art_drop(falling, (Pixel){x, 2 * y}, 2 * row + column % 3, candy_at(column, row));
        }
    }
}

static void draw_candy_row(FallingPieces falling, Rect rect)
{
    const Size tile = tile_size(falling.brush.tiles);
    const int count = MENU_WIDTH / tile.width;
    const Rect row = rect_centred(rect, (Size){count * tile.width, tile.height});
    for (int i = 0; i < count; i++)
        menu_art_drop(falling, (Pixel){row.x + i * tile.width, 2 * row.y}, i, candy_at(i, 0));
}

static void draw(App *app, void *self)
{
    enum { WIDE = 66, VAST = 108, STAGE_WIDTH = 160, STAGE_HEIGHT = 46 };
    Menu *menu = self;
    menu->day_shown = menu->day;
    const int count = menu->choices.list.count;
    const Rect whole = {0, 0, app->canvas.width, app->canvas.height - 1};
    Rect room =
        rect_centred(whole, (Size){MIN(whole.width, STAGE_WIDTH), MIN(whole.height, STAGE_HEIGHT)});
    rect_cut_top(&room, (room.height - 14) / 5);
    rect_cut_top(&room, menu_art_logo(app, (Rect){room.x, room.y, room.width, room.height / 4}));

    const bool is_wide = room.width >= WIDE;
    if (is_wide) {
        rect_cut_top(&room, 1);
        page_text(app, rect_cut_top(&room, 1), ALIGN_CENTRE, STYLE_DIM,
                  "swap · blitz · bloom · duel");
    }
    Canvas below = canvas_clipped(&app->canvas, room);
    const TileSize tiles = !is_wide ? TILES_SMALL : room.width >= VAST ? TILES_LARGE : TILES_MEDIUM;
    const FallingPieces falling = {brush_of(&below, &app->skin, tiles, NULL),
                                   app->now - menu->began};
    if (is_wide)
        draw_heaps(falling, (Rect){room.x + 1, room.y, room.width - 2, room.height - 1});
    else if (room.height >= count + tile_size(tiles).height)
        draw_candy_row(falling, rect_cut_top(&room, CLAMP(room.height - count - 1, 2, 3)));
    choices_draw(&menu->choices, app,
                 rect_centred(room, (Size){MIN(MENU_WIDTH, room.width), MIN(count, room.height)}));
}

/* The daily changes at midnight. */
static int64_t advance(App *app, void *self)
{
    Menu *menu = self;
    const time_t now = time(NULL);
    if (now / SECONDS_A_DAY != menu->day / SECONDS_A_DAY)
        fill(app, menu);
    const int64_t midnight = app->now + 1000 * (int64_t)(SECONDS_A_DAY - now % SECONDS_A_DAY);
    const int64_t drop = menu_art_next_drop(app, menu->began);
    return MIN(drop, midnight);
}

void menu_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES,
        BIND_SELECT("select"),       {ACTION_HELP, {KEYS_FOR(HELP)}, .verb = "help", .rank = 3},
        BIND_BACK("quit"),           {0},
    };
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .advance = advance, .work = work, .resume = resume};
    Menu *menu = app_push(app, &type, sizeof *menu);
    fill(app, menu);
    menu->began = app->now;
    menu->day_shown = menu->day;
}
