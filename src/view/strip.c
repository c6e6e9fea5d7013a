/* The counters in three rows above the field, for a narrow window. */
#include <stdio.h>

#include "game/rank.h"
#include "view/panel.h"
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

static Point put_goals(const Readout *readout, Canvas *canvas, Point at, Rect rect)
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
        at = flow(at, ICON_ROOM + canvas_text_width(goal.text), rect);
        readout_draw_icon(readout, canvas, at, i);
        at.x = put(readout, canvas, (Point){at.x + ICON_ROOM, at.y}, goal.style, goal.text) + 1;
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

BoosterButtons strip_draw(const Readout *readout, Canvas *canvas, Rect rect)
{
    Canvas inside = canvas_clipped(canvas, rect);
    put_figures(readout, &inside, rect);
    Point at = {rect.x, rect.y + 1};
    const Counter fuse = readout_fuse(readout);
    if (fuse.label)
        at.x = put_counter(readout, &inside, at, fuse);
    at = put_goals(readout, &inside, at, rect);
    if (readout->captions->rival)
        at = put_rival(readout, &inside, at, rect);
    BoosterButtons buttons = {0};
    for (int slot = 0; slot < readout->game->level->mode->booster_count; slot++) {
        const int width = readout_draw_booster(readout, &(Canvas){0}, at, slot).width;
        if (width == 0)
            continue;
        at = flow(at, width, rect);
        buttons.rects[slot] = rect_overlap(readout_draw_booster(readout, &inside, at, slot), rect);
        at.x += width + 2;
    }
    at = put_marks(readout, &inside, at, rect);
    const Rect last_row = {rect.x, rect.y + rect.height - 1, rect.width, 1};
    if (readout->mode_view->draw_panel && at.y < last_row.y)
        readout->mode_view->draw_panel(readout->scene, &inside, last_row, readout->moment);
    else if (at.y < last_row.y)
        put_star_needs(readout, &inside, last_row);
    return buttons;
}
