#include "ui/expedition/charm_bar.h"

#include "ui/expedition/charms.h"
#include "ui/page.h"
#include "view/grid_scene.h"
#include "view/widgets.h"

CharmBar charm_bar_of(const Journey *journey, const Level *level)
{
    CharmBar bar = {.journey = journey};
    bar.count = journey_charms(journey, journey->leg_count - 1, bar.charms);
    signs_find(journey, level, bar.signs);
    return bar;
}

void charm_bar_follow(CharmBar *bar, const GameView *view, const App *app)
{
    const Scene *scene = stage_scene(view->stage);
    const Beat *on_show = stage_mode_view(view->stage)->beat(scene, game_view_moment(view, app));
    const size_t seen = on_show ? (size_t)(on_show - scene->trace.items) + 1 : scene->trace.count;
    bar->shown = scene_game_after(scene, on_show);
    memset(bar->times, 0, sizeof bar->times);
    memset((void *)bar->latest, 0, sizeof bar->latest);
    Game before = scene->before;
    int wave = 0;
    for (size_t index = 0; index < seen; index++) {
        const Beat *beat = &scene->trace.items[index];
        if (beat->kind == BEAT_CLEAR)
            memset((void *)bar->latest, 0, sizeof bar->latest);
        wave = beat->kind == BEAT_WAVE ? beat->count : wave;
        for (int i = 0; i < bar->count; i++) {
            const int times = signs_count(&bar->signs[i], &before, beat, wave);
            bar->times[i] += times;
            if (times && on_show && (!bar->latest[i] || beat->kind == BEAT_TRIGGER))
                bar->latest[i] = beat;
        }
        before = beat_game(beat);
    }
}

/* Words */

Phrase charm_bar_words(const CharmBar *bar)
{
    Phrase words = {0};
    for (int i = 0; i < bar->count; i++)
        if (bar->times[i])
            phrase_add(&words, "%s", bar->charms[i]->name);
    return words;
}

/* All that a charm's triggers have brought on this board, by the first kind that they bring. */
static Phrase yield_of(const Signs *signs, const Game *game)
{
    int64_t points = 0, multiplier = 0, moves = 0;
    Phrase yield = {0}, uses = {0};
    for (unsigned rest = signs->triggers; rest; rest &= rest - 1) {
        const Trigger *trigger = &game->level->triggers.items[__builtin_ctz(rest)];
        const int64_t times = trigger_times(trigger, game->counted[__builtin_ctz(rest)]);
        points += times * trigger->points;
        multiplier += times * trigger->multiplier;
        moves += times * trigger->moves;
        if (trigger->max && !*uses.text)
            phrase_add(&uses, times < trigger->max ? "%d left" : "spent",
                       trigger->max - (int)times);
    }
    if (points)
        phrase_add(&yield, "+%s", widget_numeral(points).text);
    else if (multiplier)
        phrase_add(&yield, "+%.3g×", (double)multiplier / MILLION);
    else if (moves)
        phrase_add(&yield, "+%d move%s", (int)moves, TEXT_PLURAL(moves));
    return *yield.text ? yield : uses;
}

/* Drawing */

/* How near its first trigger that counts is to acting. Takes the room off the left of `row`. */
static void draw_meter(App *app, const Signs *signs, const Game *game, Rect *row)
{
    for (unsigned rest = signs->triggers; rest; rest &= rest - 1) {
        const Trigger *trigger = &game->level->triggers.items[__builtin_ctz(rest)];
        const unsigned counted = game->counted[__builtin_ctz(rest)], every = trigger_every(trigger);
        if (every == 1 || (trigger->max && trigger_times(trigger, counted) == trigger->max))
            continue;
        const bool is_next = counted % every == every - 1;
        page_text(app, rect_cut_left(row, every > 9 ? 6 : 4), ALIGN_LEFT,
                  is_next ? STYLE_WARNING : STYLE_TEXT, "%u/%u", counted % every, every);
        return;
    }
}

static void draw_charm(const CharmBar *bar, App *app, int index, Rect rect)
{
    const Signs *signs = &bar->signs[index];
    Rect row = rect_cut_top(&rect, 1);
    const StyleName style = bar->latest[index]   ? STYLE_SELECTED
                            : bar->times[index]  ? STYLE_STAR
                            : signs->is_left_out ? STYLE_FAINT
                                                 : STYLE_TEXT;
    if (bar->latest[index])
        canvas_fill(&app->canvas, row, L' ', app_style(app, STYLE_SELECTED));
    charm_draw_label(app, bar->journey, bar->charms[index], row, style);

    const Rect mark = rect_cut_left(&rect, CHARM_ICON_ROOM);
    if (bar->times[index])
        page_text(app, mark, ALIGN_LEFT, STYLE_STAR, "✦%d", MIN(bar->times[index], 99));
    draw_meter(app, signs, &bar->shown, &rect);
    page_text(app, rect, ALIGN_LEFT, STYLE_DIM, "%s",
              signs->is_left_out ? "not here" : yield_of(signs, &bar->shown).text);
}

int charm_bar_width(const CharmBar *bar)
{
    int width = CHARM_BAR_WIDTH;
    for (int i = 0; i < bar->count; i++)
        width = MAX(width, CHARM_ICON_ROOM + canvas_text_width(bar->charms[i]->name) + 1);
    return width;
}

Rect charm_bar_draw(const CharmBar *bar, App *app, Rect rect)
{
    Rect rest = rect;
    const int rows = rest.height >= 2 * bar->count ? 2 : 1;
    for (int i = 0; i < bar->count && rest.height; i++)
        draw_charm(bar, app, i, rect_cut_top(&rest, rows));
    rect.height -= rest.height;
    app_hotspot(app, rect, (Intent){.action = ACTION_CHARMS});
    return rect;
}

void charm_bar_draw_labels(const CharmBar *bar, App *app, const Stage *stage)
{
    const Rect field = stage_layout(stage)->field;
    Canvas canvas = canvas_clipped(&app->canvas, field);
    const Grid grid = grid_scene_grid(stage_scene(stage));
    uint64_t taken_rows = 0;
    for (int i = 0; i < bar->count && skin_has_frills(&app->skin); i++) {
        const Beat *beat = bar->latest[i];
        if (!beat || beat->kind != BEAT_TRIGGER)
            continue;
        const Pixel centre = grid_centre(grid, cells_first(beat->cells));
        const int width = canvas_text_width(bar->charms[i]->name) + 2;
        const int x = CLAMP(centre.x - width / 2, field.x, field.x + field.width - width);
        int row = CLAMP(pixel_row(centre.y) - field.y, 0, field.height - 1);
        for (int tries = bar->count; tries && taken_rows >> row % 64 & 1; tries--)
            row = (row + 1) % field.height;
        taken_rows |= UINT64_C(1) << row % 64;
        canvas_print(&canvas, x, field.y + row, app_style(app, STYLE_SELECTED), " %s ",
                     bar->charms[i]->name);
    }
}
