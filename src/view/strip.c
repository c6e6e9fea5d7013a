/* The counters in a few rows above the field, for a narrow window. */
#include <stdio.h>

#include "game/rank.h"
#include "view/glossary.h"
#include "view/panel.h"
#include "view/tile.h"
#include "view/widgets.h"

static int put(const Readout *readout, Canvas *canvas, Point at, StyleName style, const char *text)
{
    return canvas_print(canvas, at.x, at.y, skin_style(readout->scene->skin, style), "%s ", text);
}

static int put_counter(const Readout *readout, Canvas *canvas, Point at, Counter counter)
{
    at.x = put(readout, canvas, at, STYLE_DIM, counter.label);
    return put(readout, canvas, at, counter.style, counter.text) + 1;
}

static void put_figures(const Readout *readout, Canvas *canvas, Rect row)
{
    const Skin *skin = readout->scene->skin;
    const Level *level = readout->game->level;
    Point at = {row.x, row.y};
    if (level_is_timed(level))
        at.x = put_counter(readout, canvas, at, readout_clock(readout));
    if (level->move_limit || !level_is_timed(level))
        put_counter(readout, canvas, at, readout_moves(readout));
    if (level_has_goal(level) && !readout->captions->has_no_stars) {
        row.width -= STARS_MAX + 1;
        widget_stars(canvas, skin, (Point){row.x + row.width + 1, row.y}, readout_stars(readout));
    }
    canvas_label(canvas, row, ALIGN_RIGHT, skin_style(skin, STYLE_STRONG),
                 widget_numeral(readout->score).text);
}

/* Where an item of that width goes: at `at`, or on the next row. */
static Point flow(Point at, int width, Rect rect)
{
    return at.x > rect.x && at.x + width > rect.x + rect.width ? (Point){rect.x, at.y + 1} : at;
}

static Point put_goals(const Readout *readout, Canvas *canvas, Point at, Rect rect, bool has_names)
{
    const Level *level = readout->game->level;
    if (level->target_score) {
        const bool is_met = readout->score >= level->target_score;
        at.x = put(readout, canvas, at, STYLE_STAR, "✦");
        at.x = put(readout, canvas, at, is_met ? STYLE_GOOD : STYLE_STRONG,
                   is_met ? "✓" : widget_numeral(level->target_score).text) +
               1;
    }
    for (int i = 0; i < level->goal_count; i++) {
        const Counter goal = readout_goal(readout, i);
        const int name = has_names ? canvas_text_width(goal.label) + 1 : 0;
        at = flow(at, ICON_ROOM + name + canvas_text_width(goal.text), rect);
        readout_draw_icon(readout, canvas, at, i);
        at.x += ICON_ROOM;
        if (has_names)
            at.x = put(readout, canvas, at, STYLE_TEXT, goal.label);
        at.x = put(readout, canvas, at, goal.style, goal.text) + 1;
    }
    return at;
}

static Point put_rival(const Readout *readout, Canvas *canvas, Point at, Rect rect)
{
    const Numeral score = widget_numeral(readout->captions->rival->score);
    at = flow(at, 3 + canvas_text_width(score.text), rect);
    at.x = put(readout, canvas, at, STYLE_DIM, "vs");
    at.x = put(readout, canvas, at, readout_race_style(readout), score.text) + 1;
    return at;
}

static Point flow_counter(const Readout *readout, Canvas *canvas, Point at, Rect rect,
                          Counter counter)
{
    at = flow(at, canvas_text_width(counter.label) + 1 + canvas_text_width(counter.text), rect);
    return (Point){put_counter(readout, canvas, at, counter), at.y};
}

/* What the player is measured against, besides the goals. */
static Point put_marks(const Readout *readout, Canvas *canvas, Point at, Rect rect)
{
    if (!level_has_goal(readout->game->level)) {
        const Rank rank = rank_of(readout->score);
        Counter counter = {"RANK", "", STYLE_STAR};
        snprintf(counter.text, sizeof counter.text, "%d %s", rank.number, rank.name);
        at = flow_counter(readout, canvas, at, rect, counter);
    }
    if (readout_multiplier(readout).label)
        at = flow_counter(readout, canvas, at, rect, readout_multiplier(readout));
    if (readout->captions->par)
        at = flow_counter(readout, canvas, at, rect, readout_par(readout));
    if (readout->captions->score_to_beat)
        at = flow_counter(readout, canvas, at, rect, readout_to_beat(readout));
    return at;
}

static void put_star_needs(const Readout *readout, Canvas *canvas, Rect row)
{
    const StarNeeds needs = readout_star_needs(readout);
    if (!readout->captions->has_no_stars && canvas_text_width(needs.text) <= row.width)
        put(readout, canvas, (Point){row.x, row.y}, STYLE_DIM, needs.text);
}

static Point put_boosters(const Readout *readout, Canvas *canvas, Point at, Rect rect,
                          BoosterButtons *buttons)
{
    for (int slot = 0; slot < readout->game->level->mode->booster_count; slot++) {
        const int width = readout_draw_booster(readout, &(Canvas){0}, at, slot).width;
        if (width == 0)
            continue;
        at = flow(at, width, rect);
        buttons->rects[slot] = rect_overlap(readout_draw_booster(readout, canvas, at, slot), rect);
        at.x += width + 2;
    }
    return at;
}

/* All that flows from the second row on, and cannot be done without. */
static Point put_counters(const Readout *readout, Canvas *canvas, Rect rect, bool names_goals,
                          BoosterButtons *buttons)
{
    Point at = {rect.x, rect.y + 1};
    const Counter fuse = readout_fuse(readout);
    if (fuse.label)
        at.x = put_counter(readout, canvas, at, fuse);
    at = put_goals(readout, canvas, at, rect, names_goals);
    if (readout->captions->rival)
        at = put_rival(readout, canvas, at, rect);
    at = put_boosters(readout, canvas, at, rect, buttons);
    return put_marks(readout, canvas, at, rect);
}

/* Those that fit above row `end`. */
static Point put_sights(const Readout *readout, Canvas *canvas, Point at, Rect rect, int end)
{
    const Level *level = readout->game->level;
    const Brush brush = brush_of(canvas, readout->scene->skin, TILES_TINY, &level->elements);
    Sights sights = glossary_sights(level);
    if (readout->scene->tiles == TILES_TINY)
        glossary_add_buried(&sights, level);
    glossary_add_layers(&sights, level);
    for (const Sight *sight = sights.items; sight < sights.items + sights.count; sight++) {
        const Point place = flow(at, ICON_ROOM + canvas_text_width(sight->name), rect);
        if (place.y >= end)
            continue;
        tile_draw_sample(brush, place, sight->sample);
        at = (Point){place.x + ICON_ROOM, place.y};
        at.x = put(readout, canvas, at, STYLE_DIM, sight->name) + 1;
    }
    return at;
}

/* The last row is kept for the mode's own part or for the stars, if the counters allow. */
BoosterButtons strip_draw(const Readout *readout, Canvas *canvas, Rect rect)
{
    const bool keeps_row = readout->mode_view->draw_panel || !readout->captions->has_no_stars;
    const int bottom = rect.y + rect.height, end = bottom - keeps_row;
    const bool names_goals =
        put_counters(readout, &(Canvas){0}, rect, true, &(BoosterButtons){0}).y < end;
    Canvas inside = canvas_clipped(canvas, rect);
    BoosterButtons buttons = {0};
    put_figures(readout, &inside, rect);
    Point at = put_counters(readout, &inside, rect, names_goals, &buttons);
    at = put_sights(readout, &inside, at, rect, end);
    const Rect row = {rect.x, at.y + 1, rect.width, 1};
    if (row.y < bottom && readout->mode_view->draw_panel)
        readout->mode_view->draw_panel(readout->scene, &inside, row, readout->moment);
    else if (row.y < bottom)
        put_star_needs(readout, &inside, row);
    return buttons;
}
