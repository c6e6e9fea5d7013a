#include "ui/expedition/parts.h"

#include "ui/help.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "view/widgets.h"

/* Going on */

void phase_go_on(App *app, JourneyUi *ui)
{
    ui->goes_on = true;
    app_pop(app);
}

bool phase_catches_up(App *app, JourneyUi *ui)
{
    if (!journey_session_catch_up(ui->session))
        return false;
    errors_add(app->notices, "this expedition has gone on in another window, and is now as there");
    phase_go_on(app, ui);
    return true;
}

/* Help */

void expedition_help_open(App *app, const Binding *keys)
{
    static const HelpTopic topics[] = {
        {"Expeditions", "Win every board on the way. Each asks for more than the last, and one "
                        "loss ends it all. There is no undo and no hint."},
        {"Routes", "Before a board, choose one of two. One has a peril, which makes it harder; "
                   "win there, and two of the charms on offer are rare."},
        {"Charms", "After a board, take one of three. It changes the rules of every later board. "
                   "No play keeps up without them: look for charms that feed each other. Those of "
                   "a family that you hold come up more often."},
        {"The multiplier", "Some charms raise it. It multiplies the points of all candies, and "
                           "starts each board at 1."},
        {"Ranks", "A win opens the next rank, which adds a hardship to those before it."},
        {0},
    };
    help_open_topics(app, "Expeditions", topics, keys);
}

bool phase_act(App *app, JourneyUi *ui, Intent intent, const Binding *keys)
{
    if (intent.action == ACTION_BACK)
        app_pop(app);
    else if (intent.action == ACTION_HELP)
        expedition_help_open(app, keys);
    else if (intent.action == ACTION_CHARMS)
        charms_open(app, journey_of(ui));
    else
        return false;
    return true;
}

/* Pages and cards */

static void draw_trail(App *app, const Journey *journey, Rect row)
{
    enum { STEP_MAX = 6 };
    const int count = journey->expedition->stages.count, here = journey_stage(journey);
    const int step = MIN((row.width - 1) / MAX(count - 1, 1), STEP_MAX);
    const int won = here + (journey->phase == JOURNEY_AT_CHARMS || journey->phase == JOURNEY_WON);
    const int left = row.x + (row.width - step * (count - 1) - 1) / 2;
    for (int stage = 0; stage < count; stage++) {
        const bool is_lost = stage == here && journey->phase == JOURNEY_LOST;
        const StyleName style = stage < won     ? STYLE_GOOD
                                : is_lost       ? STYLE_BAD
                                : stage == here ? STYLE_STAR
                                                : STYLE_DIM;
        const wchar_t mark = is_lost              ? L'×'
                             : stage + 1 == count ? L'▲'
                             : stage < won        ? L'●'
                             : stage == here      ? L'◆'
                                                  : L'○';
        canvas_put(&app->canvas, left + stage * step, row.y, mark, app_style(app, style));
        if (stage)
            canvas_fill(&app->canvas, (Rect){left + (stage - 1) * step + 1, row.y, step - 1, 1},
                        stage <= here ? L'━' : L'·',
                        app_style(app, stage <= here ? STYLE_GOOD : STYLE_DIM));
    }
}

Rect phase_page(App *app, const JourneyUi *ui, const char *title)
{
    const Journey *journey = journey_of(ui);
    const int64_t to_beat = ui->session->saved->score_to_beat;
    const bool is_wide = app->canvas.width >= 72;
    Phrase aside = {0};
    if (is_wide && journey->rank > 1)
        phrase_add(&aside, "rank %d", journey->rank);
    if (journey->leg_count)
        phrase_add(&aside, "✦ %s", widget_numeral(journey_score(journey)).text);
    if (to_beat && (is_wide || !journey->leg_count))
        phrase_add(&aside, "beat %s", widget_numeral(to_beat).text);
    const bool has_view = scenery_is_shown(&app->skin, &ui->world);
    Rect body = (has_view ? page_begin_tall : page_begin)(app, title, aside.text);
    const bool has_blank_row = app->canvas.height >= PAGE_ROOMY_HEIGHT;
    body.y -= has_blank_row;
    body.height += 2 * has_blank_row;
    draw_trail(app, journey, rect_cut_top(&body, 1));
    return body;
}

void cards_scenery(App *app, const World *world, Rect area, const Rect cards[], int count)
{
    SceneryPlan plan = {.area = {0, area.y, app->canvas.width, area.height}};
    for (int i = 0; i < count; i++) {
        if (cards[i].width >= app->canvas.width - 2) /* a column on each side is only noise */
            return;
        plan.cards[i] = cards[i];
    }
    scenery_fill(&app->canvas, &app->skin, world, &plan);
}

static void draw_in_edge(App *app, Rect row, StyleName style, const char *text)
{
    const int width = MIN(canvas_text_width(text) + 2, row.width - 2);
    if (*text)
        page_text(app, rect_centred(row, (Size){width, 1}), ALIGN_LEFT, style, " %s ", text);
}

Rect card_draw(App *app, ListItem item, const char *heading, const char *foot, StyleName foot_style)
{
    const Rect rect = item.rect;
    Phrase marked = {0};
    phrase_add(&marked, item.is_selected ? "▸ %s ◂" : "%s", heading);
    page_outline(app, rect, item.is_selected ? STYLE_STAR : STYLE_FAINT);
    draw_in_edge(app, rect_row(rect, 0), item.is_selected ? STYLE_SELECTED : STYLE_STRONG,
                 marked.text);
    draw_in_edge(app, rect_row(rect, rect.height - 1), foot_style, foot);
    if (item.is_selected)
        canvas_focus(&app->canvas, (Point){rect.x + rect.width / 2, rect.y});
    return rect_inset(rect, 2, 1);
}
