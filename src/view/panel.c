/* The counters in a column beside the field. */
#include "view/panel.h"

#include <stdio.h>
#include <string.h>

#include "game/rank.h"
#include "view/glossary.h"
#include "view/tile.h"
#include "view/widgets.h"

/* What is given up, in this order, until everything fits. */
typedef enum { ROOM_FOR_BIG_DIGITS, ROOM_FOR_GAPS, ROOM_FOR_HEADINGS, ROOM_FOR_LINES } Room;

enum { VAST_WIDTH = 34, VAST_HEIGHT = 32 }; /* from here on, the main figure is twice the size */
enum { RIVAL_BOARD_HEIGHT = 4 };            /* the least that is worth drawing */

typedef struct {
    const Readout *readout;
    const Skin *skin;
    Canvas *canvas;
    Rect rest;
    Room room;
    TileSize icons; /* of the goals */
    BoosterButtons buttons;
} Column;

static Rect take_rows(Column *column, int count)
{
    const Rect taken = {column->rest.x, column->rest.y, column->rest.width, count};
    column->rest.y += count;
    column->rest.height -= count;
    return taken;
}

static void end_section(Column *column)
{
    take_rows(column, column->room <= ROOM_FOR_GAPS);
}

static void put(Column *column, Rect row, Align align, StyleName style, const char *text)
{
    canvas_label(column->canvas, row, align, skin_style(column->skin, style), text);
}

/* A name on the left, cut short if need be, and a figure on the right. */
static void put_pair(Column *column, Rect row, StyleName name_style, const char *name,
                     StyleName style, const char *figure)
{
    put(column, row, ALIGN_RIGHT, style, figure);
    row.width -= canvas_text_width(figure) + 1;
    put(column, row, ALIGN_LEFT, name_style, name);
}

static void put_heading(Column *column, const char *text)
{
    if (column->room <= ROOM_FOR_HEADINGS)
        put(column, take_rows(column, 1), ALIGN_LEFT, STYLE_DIM, text);
}

static void put_counter(Column *column, Counter counter, bool is_main)
{
    if (is_main && column->room == ROOM_FOR_BIG_DIGITS && skin_has_pixels(column->skin)) {
        put_heading(column, counter.label);
        const int scale =
            1 + (column->rest.width >= VAST_WIDTH && column->rest.height >= VAST_HEIGHT);
        const Rect rows = take_rows(column, scale * BIG_DIGIT_ROWS);
        widget_big_digits(column->canvas, column->skin, (Point){rows.x, rows.y}, scale,
                          counter.style == STYLE_STRONG ? STYLE_TITLE : counter.style,
                          counter.text);
    } else {
        put_pair(column, take_rows(column, 1), STYLE_DIM, counter.label, counter.style,
                 counter.text);
    }
}

/* The score that the star bar runs to, or 0 if the stars depend on something else. */
static int64_t score_aim(const Level *level)
{
    if (!readout_stars_go_by_score(level))
        return 0;
    return level->star_scores[1] ? level->star_scores[1] : level->target_score;
}

/* It keeps the rows of the longest thing that it can say, so that what follows stays put. */
static void put_star_needs(Column *column)
{
    const Readout *readout = column->readout;
    const Style style = skin_style(column->skin, STYLE_DIM);
    const Rect unseen = {.width = column->rest.width};
    if (column->room > ROOM_FOR_HEADINGS)
        return;
    const int rows = canvas_paragraph(column->canvas, unseen, ALIGN_LEFT, style,
                                      star_needs(readout->game, STARS_MAX).text);
    canvas_paragraph(column->canvas, take_rows(column, rows), ALIGN_LEFT, style,
                     readout_star_needs(readout).text);
}

static void put_star_bar(Column *column, int64_t part, int64_t whole)
{
    Rect bar = take_rows(column, 1);
    bar.width -= STARS_MAX + 1;
    widget_bar(column->canvas, column->skin, bar, STYLE_STAR, part, whole);
    widget_stars(column->canvas, column->skin, (Point){bar.x + bar.width + 1, bar.y},
                 readout_stars(column->readout));
    put_star_needs(column);
}

static void put_limits(Column *column)
{
    const Readout *readout = column->readout;
    const Level *level = readout->game->level;
    if (level_is_timed(level)) {
        const Counter clock = readout_clock(readout);
        const int64_t limit = level_milliseconds(level);
        put_counter(column, clock, true);
        widget_bar(column->canvas, column->skin, take_rows(column, 1),
                   clock.style == STYLE_STRONG ? STYLE_GOOD : clock.style,
                   limit - readout->moment.clock, limit);
    }
    if (level->move_limit || !level_is_timed(level))
        put_counter(column, readout_moves(readout),
                    !level_is_timed(level) && !readout->mode_view->draw_panel);
    if (readout->captions->par)
        put_counter(column, readout_par(readout), false);
    const Counter fuse = readout_fuse(readout);
    if (fuse.label)
        put_pair(column, take_rows(column, 1), fuse.style, fuse.label, fuse.style, fuse.text);
    if (level_has_goal(level) && !score_aim(level) && !readout->captions->has_no_stars)
        put_star_bar(column,
                     level->move_limit ? game_moves_left(readout->game) : readout_stars(readout),
                     level->move_limit ? level->move_limit : STARS_MAX);
    end_section(column);
}

static void put_rank(Column *column)
{
    const int64_t score = column->readout->score;
    const Rank rank = rank_of(score);
    const Rect row = take_rows(column, 1);
    char label[16];
    snprintf(label, sizeof label, "RANK %d", rank.number);
    const bool has_room = canvas_text_width(label) + canvas_text_width(rank.name) < row.width;
    put_pair(column, row, STYLE_DIM, has_room ? label : widget_numeral(rank.number).text,
             STYLE_STAR, rank.name);
    if (rank.until && column->room <= ROOM_FOR_HEADINGS)
        widget_bar(column->canvas, column->skin, take_rows(column, 1), STYLE_STAR,
                   score - rank.from, rank.until - rank.from);
}

static void put_score(Column *column)
{
    const Readout *readout = column->readout;
    const Level *level = readout->game->level;
    const int64_t best = readout->captions->best_score;
    put_pair(column, take_rows(column, 1), STYLE_DIM, "SCORE", STYLE_STRONG,
             widget_numeral(readout->score).text);
    if (score_aim(level) && !readout->captions->has_no_stars)
        put_star_bar(column, readout->score, score_aim(level));
    else if (level->target_score)
        widget_bar(column->canvas, column->skin, take_rows(column, 1), STYLE_GOOD, readout->score,
                   level->target_score);
    else if (best && !level_has_goal(level))
        put_pair(column, take_rows(column, 1), STYLE_DIM, "BEST",
                 readout->score > best ? STYLE_GOOD : STYLE_TEXT, widget_numeral(best).text);
    if (readout_multiplier(readout).label)
        put_counter(column, readout_multiplier(readout), false);
    if (!level_has_goal(level))
        put_rank(column);
    if (readout->captions->score_to_beat)
        put_counter(column, readout_to_beat(readout), false);
    if (readout->captions->rival)
        put_pair(column, take_rows(column, 1), STYLE_DIM, readout_rival_name(readout),
                 readout_race_style(readout), widget_numeral(readout->captions->rival->score).text);
    end_section(column);
}

static Rect after_icon(Rect row)
{
    return (Rect){row.x + ICON_ROOM, row.y, row.width - ICON_ROOM, 1};
}

/* Whether every goal has room to say "fire striped", rather than just its name. */
static bool has_room_for_verbs(const Readout *readout, int width)
{
    const Level *level = readout->game->level;
    for (int i = 0; i < level->goal_count; i++) {
        const int count = level->goals[i].count;
        const int figure =
            count ? snprintf(NULL, 0, "%d/%d", count, count) : (int)strlen("99 left");
        const int words = canvas_text_width(glossary_goal_verb(level, i)) + 1 +
                          canvas_text_width(glossary_goal_name(readout->scene->skin, level, i));
        if (words + 1 + figure > width)
            return false;
    }
    return true;
}

typedef struct {
    char text[96];
} Order;

static Order order_of(const Readout *readout, int goal)
{
    Order order;
    snprintf(order.text, sizeof order.text, "%s %s", glossary_goal_verb(readout->game->level, goal),
             readout_goal(readout, goal).label);
    return order;
}

static void put_goal(Column *column, int index)
{
    const Readout *readout = column->readout;
    const Counter goal = readout_goal(readout, index);
    const Rect row = take_rows(column, 1), words = after_icon(row);
    const Order order = order_of(readout, index);
    readout_draw_icon(readout, column->canvas, (Point){row.x, row.y}, index);
    put_pair(column, words, STYLE_TEXT,
             has_room_for_verbs(readout, words.width) ? order.text : goal.label, goal.style,
             goal.text);
}

/* As it looks on the board, with two lines beside it. */
static void put_pictured_goal(Column *column, int index)
{
    const Readout *readout = column->readout;
    const Level *level = readout->game->level;
    const Counter goal = readout_goal(readout, index);
    const Size icon = tile_icon_size(column->icons);
    const Rect rows = take_rows(column, icon.height);
    tile_draw_icon(brush_of(column->canvas, column->skin, column->icons, &level->elements),
                   (Point){rows.x, rows.y}, glossary_goal_sample(level, index));
    Rect line = {rows.x + icon.width + 1, rows.y + (icon.height - 1) / 2,
                 rows.width - icon.width - 1, 1};
    const Order order = order_of(readout, index);
    put(column, line, ALIGN_LEFT, STYLE_TEXT,
        canvas_text_width(order.text) <= line.width ? order.text : goal.label);
    line.y++;
    put(column, line, ALIGN_LEFT, goal.style, goal.text);
}

static void put_goals(Column *column)
{
    const Readout *readout = column->readout;
    const Level *level = readout->game->level;
    if (!level->goal_count && !level->target_score)
        return;
    put_heading(column, "GOALS");
    if (level->target_score) {
        const Rect row = take_rows(column, 1);
        const bool is_met = readout->score >= level->target_score;
        put(column, row, ALIGN_LEFT, STYLE_STAR, " ✦");
        put_pair(column, after_icon(row), STYLE_TEXT, "score", is_met ? STYLE_GOOD : STYLE_STRONG,
                 is_met ? "✓" : widget_numeral(level->target_score).text);
    }
    for (int i = 0; i < level->goal_count; i++)
        (column->icons >= TILES_COMPACT ? put_pictured_goal : put_goal)(column, i);
    end_section(column);
}

static void put_boosters(Column *column)
{
    const Game *game = &column->readout->scene->game;
    const Mode *mode = game->level->mode;
    int count = 0;
    for (int slot = 0; slot < mode->booster_count; slot++) {
        if (!game->boosters.count[mode->boosters[slot]])
            continue;
        if (count++ == 0)
            put_heading(column, "BOOSTERS");
        const Rect row = take_rows(column, 1);
        column->buttons.rects[slot] =
            readout_draw_booster(column->readout, column->canvas, (Point){row.x, row.y}, slot);
    }
    if (count)
        end_section(column);
}

static void put_counters(Column *column)
{
    const StageCaptions *captions = column->readout->captions;
    const bool is_tight = captions->name && canvas_text_width(captions->title) > column->rest.width;
    const char *title = is_tight ? captions->name : captions->title;
    if (column->readout->shows_title && title) {
        put(column, take_rows(column, 1), ALIGN_LEFT, STYLE_TITLE, title);
        end_section(column);
    }
    put_limits(column);
    put_score(column);
    put_goals(column);
    put_boosters(column);
}

/* These take what room is left. */
static void put_extras(Column *column)
{
    const Readout *readout = column->readout;
    if (readout->mode_view->draw_panel && column->rest.height > 0) {
        take_rows(column, readout->mode_view->draw_panel(readout->scene, column->canvas,
                                                         column->rest, readout->moment));
        end_section(column);
    }
    if (readout->shows_rival_board && column->rest.height > RIVAL_BOARD_HEIGHT)
        readout_draw_rival_board(readout, column->canvas, column->rest);
}

static bool fits(Column trial, int rival_rows)
{
    const int extras =
        trial.readout->mode_view->panel_rows + trial.readout->shows_rival_board * (rival_rows + 2);
    trial.canvas = &(Canvas){0};
    put_counters(&trial);
    return trial.rest.height + (trial.room <= ROOM_FOR_GAPS) >= extras;
}

/* Where the board has sprites the goals have them too, for they say what each thing is called.
 * They, and the whole of a rival's board, are worth the big digits, but no more. */
static void choose_room(Column *column)
{
    const TileSize tiles = column->readout->scene->tiles;
    const TileSize largest = !skin_has_pixels(column->skin) || tiles < TILES_COMPACT ? TILES_TINY
                             : tiles >= TILES_LARGE && column->rest.width >= VAST_WIDTH
                                 ? TILES_LARGE
                                 : TILES_MEDIUM;
    const ModeView *view = column->readout->mode_view;
    const int whole_rival = view->size(column->readout->game->level, view->smallest).height;
    for (column->room = ROOM_FOR_BIG_DIGITS; column->room <= ROOM_FOR_GAPS; column->room++)
        for (column->icons = largest; column->icons >= MIN(largest, TILES_COMPACT); column->icons--)
            if (fits(*column, whole_rival))
                return;
    column->icons = TILES_TINY;
    column->room = ROOM_FOR_BIG_DIGITS;
    while (column->room < ROOM_FOR_LINES && !fits(*column, RIVAL_BOARD_HEIGHT))
        column->room++;
}

BoosterButtons panel_draw(const Readout *readout, Canvas *canvas, Rect rect)
{
    Canvas inside = canvas_clipped(canvas, rect);
    Column column = {
        .readout = readout, .skin = readout->scene->skin, .canvas = &inside, .rest = rect};
    choose_room(&column);
    put_counters(&column);
    put_extras(&column);
    return column.buttons;
}
