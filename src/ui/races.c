/* Choosing a game and a bot to race. */
#include "ui/backdrop.h"
#include "ui/choices.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/play.h"
#include "ui/preview.h"
#include "ui/screens.h"

enum { ACTION_RACE = ACTION_OWN, ACTION_CHANGE_BOT };
enum { LIST_WIDTH = 36, USUAL_BOT = 1 };

static const BotSpec bots[] = {
    {BOT_RANDOM, 0}, {BOT_CASUAL, USUAL_SKILL}, {BOT_CASUAL, 4 * MILLION / 5}, {BOT_GREEDY, 0}};

typedef struct {
    const Pack *pack;
    size_t bot;
    Choices choices;
    Preview preview; /* of the game that is selected, or was last */
} Races;

/* The endless games that do end. */
static void fill(Races *races)
{
    const int selected = races->choices.list.selected;
    races->choices = (Choices){.list.selected = selected};
    for (size_t i = 0; i < races->pack->count; i++) {
        const Level level = pack_level(races->pack, i);
        if (level.move_limit || level_can_run_out(&level))
            choices_add(&races->choices, (Intent){ACTION_RACE, (int)i},
                        phrase_level_name(&level).text, phrase_limits(&level).text);
    }
    Phrase bot = {0};
    phrase_add(&bot, "‹ %s ›", phrase_bot(bots[races->bot]).text);
    choices_offer(&races->choices, ACTION_CHANGE_BOT, "Against", bot.text);
}

static void draw_choices(App *app, Races *races, Rect rect)
{
    static const char with_friend[] =
        "To race a friend, choose Share this game after any level. Its code gives them your deal "
        "and your score to beat.";
    page_paragraph(app, &rect, ALIGN_LEFT, STYLE_TEXT,
                   "You and a bot have a board each, from the same deal. The higher score wins.");
    rect_cut_top(&rect, 1);
    choices_draw(&races->choices, app, rect_cut_top(&rect, races->choices.list.count));
    rect_cut_top(&rect, 1);
    if (page_measure(app, rect.width, with_friend) <= rect.height)
        page_paragraph(app, &rect, ALIGN_LEFT, STYLE_DIM, with_friend);
}

static void draw(App *app, void *self)
{
    Races *races = self;
    Rect body = backdrop_page(app, races->pack, PREVIEW_PAGE, "Races", "");
    draw_choices(app, races, page_split(&body, LIST_WIDTH, 0));
    const Intent selected = races->choices.items[races->choices.list.selected].intent;
    if (selected.action == ACTION_RACE) {
        const Level level = pack_level(races->pack, (size_t)selected.value);
        preview_take(&races->preview, &level, (uint64_t)selected.value);
    }
    if (races->preview.game.level)
        preview_draw(&races->preview, app, body, "");
}

static void race(App *app, const Races *races, size_t index)
{
    const Pack *pack = races->pack;
    const Level level = pack_level(pack, index);
    const SessionSetup setup = {.pack_id = pack->id,
                                .level = &level,
                                .rival_bot = bots[races->bot],
                                .progress = app->progress};
    play_open(app, &(PlaySetup){.session = session_resume_or_start(&setup), .pack = pack});
}

static void change_bot(Races *races, int step)
{
    races->bot = (races->bot + COUNT_OF(bots) + (size_t)step) % COUNT_OF(bots);
    fill(races);
}

static void act(App *app, void *self, Intent intent)
{
    Races *races = self;
    const int across =
        intent.action == ACTION_CURSOR ? direction_across((Direction)intent.value) : 0;
    const Intent chosen = across ? (Intent){0} : choices_act(&races->choices, intent);
    if (across || chosen.action == ACTION_CHANGE_BOT)
        change_bot(races, across ? across : 1);
    else if (chosen.action == ACTION_RACE)
        race(app, races, (size_t)chosen.value);
    else if (chosen.action == ACTION_BACK)
        app_pop(app);
}

void races_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("←↑↓→", "choose"), BIND_PAGES, BIND_SELECT("select"), BIND_BACK("back"), {0},
    };
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act};
    const Pack *pack = app_find_pack(app, ENDLESS_PACK_ID);
    Races *races = app_push(app, &type, sizeof *races);
    *races = (Races){pack, .bot = USUAL_BOT};
    fill(races);
}
