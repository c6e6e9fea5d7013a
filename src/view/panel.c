/* The counters in a column beside the field. */
#include "view/panel.h"

#include <stdio.h>
#include <string.h>

#include "game/rank.h"
#include "view/glossary.h"
#include "view/goal_words.h"
#include "view/tile.h"
#include "view/widgets.h"

/* What is given up, in this order, until everything fits. */
typedef enum {
    ROOM_FOR_BIG_DIGITS,
    ROOM_FOR_GAPS,
    ROOM_FOR_HEADINGS,
    ROOM_FOR_STAR_NEEDS,
    ROOM_FOR_LINES
} Room;

enum { VAST_WIDTH = 34, VAST_HEIGHT = 32 }; /* from here on, the main figure is twice the size */
enum { RIVAL_BOARD_HEIGHT = 4 };            /* the least that is worth drawing */

typedef struct {
    const Readout *readout;
    const Skin *skin;
    Canvas *canvas;
    Rect rest;
    Room room;
    TileSize icons;     /* of the goals and the sights */
    bool is_under_icon; /* one that has no gutter, and so fills its rows */
    BoosterButtons buttons;
} Column;

static Rect take_rows(Column *column, int count)
{
    column->is_under_icon &= count == 0;
    return rect_take_rows(&column->rest, count);
}

/* Compact icons in a column would run together, so every other one has a row more. */
static int icon_rows(const Column *column, TileSize tiles)
{
    if (tiles == TILES_TINY)
        return 1;
    return tile_icon_size(tiles).height + (tiles == TILES_COMPACT && column->is_under_icon);
}

static Rect take_icon_rows(Column *column, TileSize tiles)
{
    const bool is_filled = tiles == TILES_COMPACT && !column->is_under_icon;
    const Rect rows = take_rows(column, icon_rows(column, tiles));
    column->is_under_icon = is_filled;
    return rows;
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
    if (column->room > ROOM_FOR_STAR_NEEDS)
        return;
    const int rows =
        canvas_paragraph_rows(star_needs(readout->game, STARS_MAX).text, column->rest.width);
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

typedef struct {
    char text[96];
} Order;

/* "fire striped" */
static Order order_of(const Readout *readout, int goal)
{
    Order order;
    snprintf(order.text, sizeof order.text, "%s %s", goal_words_verb(readout->game->level, goal),
             readout_goal(readout, goal).label);
    return order;
}

/* With its figure at its widest, so that a goal keeps its rows. */
static bool fits_one_line(const Readout *readout, int goal, int width)
{
    const int count = readout->game->level->goals[goal].count;
    const int figure = count ? snprintf(NULL, 0, "%d/%d", count, count) : (int)strlen("99 left");
    return canvas_text_width(order_of(readout, goal).text) + 1 + figure <= width;
}

/* Beside a long name, the verb goes down to the figure. */
static void put_goal_in_two_lines(Column *column, Rect line, int index)
{
    const Readout *readout = column->readout;
    const Counter goal = readout_goal(readout, index);
    const Order order = order_of(readout, index);
    const bool is_long = canvas_text_width(order.text) > line.width;
    put(column, line, ALIGN_LEFT, STYLE_TEXT, is_long ? goal.label : order.text);
    if (is_long)
        line.x =
            canvas_print(column->canvas, line.x, line.y + 1, skin_style(column->skin, STYLE_TEXT),
                         "%s: ", goal_words_verb(readout->game->level, index));
    line.y++;
    put(column, line, ALIGN_LEFT, goal.style, goal.text);
}

static void put_goal(Column *column, int index)
{
    const Readout *readout = column->readout;
    const Counter goal = readout_goal(readout, index);
    const Rect row = take_rows(column, 1), words = after_icon(row);
    readout_draw_icon(readout, column->canvas, (Point){row.x, row.y}, index);
    if (fits_one_line(readout, index, words.width)) {
        put_pair(column, words, STYLE_TEXT, order_of(readout, index).text, goal.style, goal.text);
    } else if (column->room == ROOM_FOR_LINES) {
        put_pair(column, words, STYLE_TEXT, goal.label, goal.style, goal.text);
    } else {
        take_rows(column, 1);
        put_goal_in_two_lines(column, words, index);
    }
}

static Brush icon_brush(const Column *column, TileSize tiles)
{
    return brush_of(column->canvas, column->skin, tiles, &column->readout->game->level->elements);
}

/* As it looks on the board. */
static void put_pictured_goal(Column *column, int index)
{
    const Size icon = tile_icon_size(column->icons);
    const Rect rows = take_icon_rows(column, column->icons);
    tile_draw_icon(icon_brush(column, column->icons), rows,
                   glossary_goal_sample(column->readout->game->level, index));
    put_goal_in_two_lines(column,
                          (Rect){rows.x + icon.width + 1, rows.y + (rows.height - 1) / 2,
                                 rows.width - icon.width - 1, 1},
                          index);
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
    const char *title = readout_title(column->readout, column->rest.width);
    if (title) {
        put(column, take_rows(column, 1), ALIGN_LEFT, STYLE_TITLE, title);
        end_section(column);
    }
    put_limits(column);
    put_score(column);
    put_goals(column);
    put_boosters(column);
}

/* What is only a sign on a tile, such as an exit, has no sprite. */
static TileSize tiles_for(const Column *column, Cell sample)
{
    const bool has_sprite = cell_is_filled(sample) || sample.stacks[SLOT_FLOOR].layers ||
                            sample.stacks[SLOT_BURIED].layers;
    return has_sprite ? MIN(column->icons, TILES_MEDIUM) : TILES_TINY;
}

/* On what is left of `rows`, or else on new ones. Returns whether there was room. */
static bool put_sight(Column *column, Rect *rows, const Sight *sight)
{
    const TileSize tiles = tiles_for(column, sight->sample);
    const Size icon = tiles == TILES_TINY ? tile_size(tiles) : tile_icon_size(tiles);
    const int width = icon.width + 1 + canvas_text_width(sight->name);
    if (width > rows->width || icon.height > rows->height) {
        if (icon_rows(column, tiles) > column->rest.height)
            return false;
        *rows = take_icon_rows(column, tiles);
    }
    const Rect line = {rows->x + icon.width + 1, rows->y + (rows->height - 1) / 2,
                       rows->width - icon.width - 1, 1};
    if (tiles == TILES_TINY)
        tile_draw_sample(icon_brush(column, tiles), (Point){rows->x, line.y}, sight->sample);
    else
        tile_draw_icon(icon_brush(column, tiles), *rows, sight->sample);
    put(column, line, ALIGN_LEFT, STYLE_DIM, sight->name);
    rows->x += width + 2;
    rows->width -= width + 2;
    return true;
}

/* Names what else is on the board, side by side. Returns whether there was room for all but the
 * other thicknesses. */
static bool put_sights(Column *column)
{
    const Level *level = column->readout->game->level;
    Sights sights = glossary_sights(level);
    const int needed = sights.count;
    glossary_add_layers(&sights, level);
    Rect rows = {0};
    int shown = 0;
    while (shown < sights.count && put_sight(column, &rows, &sights.items[shown]))
        shown++;
    return shown >= needed;
}

/* Even a tight panel parts the sights from the goals, if it has a row over. */
static void part_sights(Column *column)
{
    Column trial = *column;
    trial.canvas = &(Canvas){0};
    take_rows(&trial, 1);
    take_rows(column, column->room > ROOM_FOR_GAPS && put_sights(&trial));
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
    if (!readout->shows_rival_board) {
        part_sights(column);
        put_sights(column);
    } else if (column->rest.height > RIVAL_BOARD_HEIGHT) {
        readout_draw_rival_board(readout, column->canvas, column->rest);
    }
}

static bool fits(Column trial, int rival_rows, bool with_sights)
{
    const int extras =
        trial.readout->mode_view->panel_rows + trial.readout->shows_rival_board * (rival_rows + 2);
    trial.canvas = &(Canvas){0};
    put_counters(&trial);
    return trial.rest.height + (trial.room <= ROOM_FOR_GAPS) >= extras &&
           (!with_sights || put_sights(&trial));
}

/* Where the board has sprites the goals have them too, for they say what each thing is called.
 * They, and the whole of a rival's board, are worth giving up as far as `tightest`. */
static bool choose_icons(Column *column, Room tightest, bool with_sights)
{
    const TileSize tiles = column->readout->scene->tiles;
    const TileSize largest = !skin_has_pixels(column->skin) || tiles < TILES_COMPACT ? TILES_TINY
                             : tiles >= TILES_LARGE && column->rest.width >= VAST_WIDTH
                                 ? TILES_LARGE
                                 : TILES_MEDIUM;
    const ModeView *view = column->readout->mode_view;
    const int whole_rival = view->size(column->readout->game->level, view->smallest).height;
    for (column->room = ROOM_FOR_BIG_DIGITS; column->room <= tightest; column->room++)
        for (column->icons = largest; column->icons >= MIN(largest, TILES_COMPACT); column->icons--)
            if (fits(*column, whole_rival, with_sights))
                return true;
    return false;
}

static void choose_room(Column *column)
{
    const bool has_sights =
        !column->readout->shows_rival_board && glossary_sights(column->readout->game->level).count;
    if ((has_sights && choose_icons(column, ROOM_FOR_STAR_NEEDS, true)) ||
        choose_icons(column, ROOM_FOR_GAPS, false))
        return;
    column->icons = TILES_TINY;
    column->room = ROOM_FOR_BIG_DIGITS;
    while (column->room < ROOM_FOR_LINES && !fits(*column, RIVAL_BOARD_HEIGHT, false))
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
