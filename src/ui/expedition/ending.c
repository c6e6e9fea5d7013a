/* A journey that has ended: its boards to watch, its charms, its score and its code. */
#include "play/journey_code.h"
#include "ui/expedition/parts.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/watch.h"
#include "view/confetti.h"
#include "view/widgets.h"

enum { ACTION_ANOTHER = ACTION_PHASES_OWN };
enum { WIDE = 66, SCORE_WIDTH = 12, CHARM_WIDTH = 20, CONFETTI_TIME = 1800 };

typedef struct {
    JourneyUi *ui;
    Phrase names[STAGE_MAX];
    List list;
    int64_t began;
} EndScreen;

static void draw_leg(App *app, const void *context, ListItem item)
{
    const EndScreen *ending = context;
    const Journey *journey = journey_of(ending->ui);
    const Leg *leg = &journey->legs[item.index];
    const bool is_lost = journey->phase == JOURNEY_LOST && item.index == journey->leg_count - 1;
    const bool is_wide = item.rect.width >= WIDE - 4;
    Rect row = list_mark(app, item);
    Rect charm = rect_cut_right(&row, is_wide ? CHARM_WIDTH : CHARM_ICON_ROOM);
    rect_cut_left(&charm, 1 + is_wide);
    if (leg->charm != NO_CHARM)
        charm_draw_label(app, journey, &journey->expedition->charms.items[leg->charm], charm,
                         list_style(item, STYLE_TEXT));
    page_text(app, rect_cut_right(&row, SCORE_WIDTH - !is_wide), ALIGN_RIGHT,
              list_style(item, is_lost ? STYLE_BAD : STYLE_STAR), "%s",
              widget_numeral(leg->score).text);
    if (is_wide && leg->route.peril != NO_PERIL)
        page_text(app, rect_cut_right(&row, 13), ALIGN_LEFT, list_style(item, STYLE_DIM), "%s",
                  journey->expedition->perils.items[leg->route.peril].name);
    page_text(app, row, ALIGN_LEFT, list_style(item, is_lost ? STYLE_BAD : STYLE_TEXT), "%d %s",
              item.index + 1, ending->names[item.index].text);
}

/* Why it was lost, or what the win has brought. */
static Phrase verdict_of(App *app, const JourneySession *session)
{
    const Journey *journey = &session->saved->journey;
    const Changes *ranks = &journey->expedition->ranks;
    Phrase verdict = {0};
    if (journey->phase == JOURNEY_LOST) {
        phrase_add(&verdict, "%s",
                   session->game.ending ? phrase_ending(&session->game).text : "Given up");
        phrase_add(&verdict, "to go: %s", phrase_goals_left(&session->game, &app->skin).text);
    } else if (journey->rank > ranks->count) {
        phrase_add(&verdict, "Won! There is no harder rank.");
    } else {
        phrase_add(&verdict, "Won! Rank %d is %sopen. %s", journey->rank + 1,
                   session->opened_rank ? "now " : "", ranks->items[journey->rank - 1].text);
    }
    return verdict;
}

static Phrase standing_of(const App *app, const SavedJourney *saved)
{
    const int64_t score = journey_score(&saved->journey), to_beat = saved->score_to_beat;
    const Score *best =
        rank_progress(app->progress, saved->expedition, saved->journey.rank)->scores;
    Phrase standing = {0};
    if (to_beat)
        phrase_add(&standing, score > to_beat ? "You beat %s!" : "The score to beat was %s",
                   widget_numeral(to_beat).text);
    else if (best->score > score)
        phrase_add(&standing, "Best at this rank: %s", widget_numeral(best->score).text);
    else
        phrase_add(&standing, "Your best at this rank");
    return standing;
}

static void draw(App *app, void *self)
{
    EndScreen *ending = self;
    const JourneySession *session = ending->ui->session;
    const Journey *journey = journey_of(ending->ui);
    const bool is_won = journey->phase == JOURNEY_WON;
    const Rect body = phase_page(app, ending->ui, is_won ? "Expedition won!" : "Expedition over");
    const int width = MIN(body.width, WIDE), pad = body.width >= WIDE + 4 ? 2 : 0;
    const Phrase verdict = verdict_of(app, session);
    const int least = page_measure_parts(app, width, verdict.text) + journey->leg_count + 2;
    const bool has_total = body.height >= least + BIG_DIGIT_ROWS + 1;
    const int rows = least + (has_total ? BIG_DIGIT_ROWS + 1 : 0), gap = body.height >= rows + 4;
    const Rect card = rect_centred(body, (Size){width + 2 * pad, MIN(rows + 4 * gap, body.height)});

    Rect inside = rect_inset(card, pad, gap);
    if (has_total)
        page_big_number(app, rect_cut_top(&inside, BIG_DIGIT_ROWS + 1), journey_score(journey));
    page_text(app, rect_cut_top(&inside, 1), ALIGN_CENTRE, STYLE_DIM, "%s",
              standing_of(app, session->saved).text);
    page_parts(app, &inside, ALIGN_CENTRE, is_won ? STYLE_GOOD : STYLE_BAD, verdict.text);
    page_text(app, rect_cut_bottom(&inside, 1), ALIGN_CENTRE, STYLE_KEY, "%s%s",
              pad ? "A friend can try it: sweetfall play " : "Code: ", journey_code(journey).text);
    list_draw(&ending->list, app, rect_inset(inside, 0, gap), 1, draw_leg, ending);
    cards_scenery(app, &ending->ui->world, body, &card, 1);
    if (is_won)
        confetti_draw(&app->canvas, &app->skin, card, app->now - ending->began, CONFETTI_TIME);
}

static int64_t advance(App *app, void *self)
{
    const EndScreen *ending = self;
    const bool is_falling = journey_of(ending->ui)->phase == JOURNEY_WON &&
                            app->skin.speed != SPEED_OFF &&
                            app->now - ending->began <= CONFETTI_TIME + CONFETTI_FALL;
    return is_falling ? app->now + skin_frame_interval(&app->skin) : FRAME_NEVER;
}

static const Binding keys[] = {
    BIND_CURSOR("↑↓", "choose"),
    BIND_PAGES,
    {ACTION_SELECT, {KB_ENTER}, .verb = "watch", .rank = 3},
    {ACTION_ANOTHER, {'n'}, .verb = "new expedition", .rank = 1},
    BIND_CHARMS,
    BIND_BACK("leave"),
    {0},
};

static void watch_leg(App *app, const JourneyUi *ui, int stage)
{
    Watch *watch = app_push(app, &watch_screen, sizeof *watch);
    watch_begin(app, watch, journey_leg_replay(journey_of(ui), stage), "Replay");
    watch->world = ui->world;
    watch->has_no_stars = true;
}

static void act(App *app, void *self, Intent intent)
{
    EndScreen *ending = self;
    JourneyUi *ui = ending->ui;
    if (intent.action == ACTION_ANOTHER) {
        ui->wants_another = true;
        phase_go_on(app, ui);
    } else if (!phase_act(app, ui, intent, keys) && list_act(&ending->list, intent)) {
        watch_leg(app, ui, ending->list.selected);
    }
}

void ending_open(App *app, JourneyUi *ui)
{
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act, .advance = advance};
    const Journey *journey = journey_of(ui);
    char *words = text_format(
        "%s: %s at rank %d, with %s points.\nTry it: sweetfall play %s\n",
        journey->expedition->pack.title, journey->phase == JOURNEY_WON ? "won" : "lost",
        journey->rank, widget_numeral(journey_score(journey)).text, journey_code(journey).text);
    app_leave_in_shell(app, words);
    free(words);
    EndScreen *ending = app_push(app, &type, sizeof *ending);
    ending->ui = ui;
    ending->began = app->now;
    ending->list = (List){.count = journey->leg_count, .selected = journey->leg_count - 1};
    for (int i = 0; i < journey->leg_count; i++) {
        const Level board =
            pack_level(&journey->expedition->pack, (size_t)journey->legs[i].route.board);
        ending->names[i] = phrase_level_name(&board);
    }
}
