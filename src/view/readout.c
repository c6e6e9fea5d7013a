/* The figures that the panel and the strip both show. */
#include <stdio.h>

#include "game/goals.h"
#include "view/face.h"
#include "view/glossary.h"
#include "view/goal_words.h"
#include "view/panel.h"
#include "view/tile.h"
#include "view/widgets.h"

enum { MOVES_FEW = 5, MOVES_LAST = 2, SECONDS_FEW = 10, SECONDS_LAST = 4 };

static StyleName urgency(int left, int few, int last)
{
    return left <= last ? STYLE_BAD : left <= few ? STYLE_WARNING : STYLE_STRONG;
}

const char *readout_title(const Readout *readout, int width)
{
    const StageCaptions *captions = readout->captions;
    if (!readout->shows_title || !captions->title)
        return NULL;
    return captions->name && canvas_text_width(captions->title) > width ? captions->name
                                                                        : captions->title;
}

Counter readout_moves(const Readout *readout)
{
    const Game *game = readout->game;
    const bool is_limited = game->level->move_limit;
    const int left = readout->mode_view->moves_left
                         ? readout->mode_view->moves_left(readout->scene, readout->moment)
                         : game_moves_left(game);
    const int count = is_limited ? left : game->moves_used;
    Counter counter = {.label = is_limited ? "MOVES" : "MOVES MADE",
                       .style = is_limited && game->status != STATUS_WON
                                    ? urgency(count, MOVES_FEW, MOVES_LAST)
                                    : STYLE_STRONG};
    snprintf(counter.text, sizeof counter.text, "%d", count);
    return counter;
}

Counter readout_clock(const Readout *readout)
{
    const Game *game = &readout->scene->game;
    const uint32_t limit = level_milliseconds(game->level);
    const uint32_t clock = game->status == STATUS_PLAYING ? readout->moment.clock : game->clock;
    const int seconds = (int)(limit - MIN(clock, limit) + 999) / 1000;
    Counter counter = {.label = "TIME", .style = urgency(seconds, SECONDS_FEW, SECONDS_LAST)};
    snprintf(counter.text, sizeof counter.text, "%.23s", widget_clock(seconds).text);
    return counter;
}

Counter readout_multiplier(const Readout *readout)
{
    const Triggers *triggers = &readout->game->level->triggers;
    Counter counter = {0};
    for (int i = 0; i < triggers->count; i++)
        if (triggers->items[i].multiplier)
            counter.label = readout->is_terse ? "MULT" : "MULTIPLIER";
    const Millionths multiplier = triggers_multiplier(triggers, readout->game->counted);
    counter.style = multiplier > MILLION ? STYLE_STAR : STYLE_TEXT;
    snprintf(counter.text, sizeof counter.text, "×%.4g", (double)multiplier / MILLION);
    return counter;
}

Counter readout_fuse(const Readout *readout)
{
    const Board *board = &readout->game->board;
    int shortest = FUSE_MAX + 1;
    FOR_EACH_SPOT (spot, board_any_of(board, PLANES_FUSE)) {
        const int fuse = board_get(board, spot).fuse;
        shortest = fuse ? MIN(shortest, fuse) : shortest;
    }
    if (shortest > FUSE_MAX)
        return (Counter){0};
    Counter counter = {.label = "FUSE",
                       .style = shortest <= FUSE_SHORT ? STYLE_BAD : STYLE_WARNING};
    snprintf(counter.text, sizeof counter.text, readout->is_terse ? "%d" : "goes off in %d",
             shortest);
    return counter;
}

bool readout_stars_go_by_score(const Level *level)
{
    return level->star_scores[1] || (level->mode->id == MODE_BLITZ && level->target_score);
}

/* The game as shown, if it were won at once. The scene's is ahead of the animation, and so knows
 * whether the move on show wins, or one more is needed. */
static Game soonest_win(const Readout *readout)
{
    const Game *latest = &readout->scene->game;
    const bool is_on = latest->status == STATUS_PLAYING;
    Game won = *readout->game;
    won.status = STATUS_WON;
    won.moves_used = latest->moves_used + (is_on && game_moves_left(latest) > 0);
    won.clock = is_on ? MIN(readout->moment.clock, level_milliseconds(won.level)) : latest->clock;
    return won;
}

StarNeeds readout_star_needs(const Readout *readout)
{
    const Game won = soonest_win(readout);
    return star_needs_now(&won, readout->captions->used_undo);
}

int readout_stars(const Readout *readout)
{
    Game won = soonest_win(readout);
    won.score = readout->score;
    if (readout->game->status == STATUS_LOST ||
        (readout_stars_go_by_score(won.level) && won.score < won.level->target_score))
        return 0;
    const int stars = game_stars(&won, readout->captions->used_undo);
    const bool is_only_for_winning =
        stars == 1 && won.level->star_scores[0] && !won.level->target_score;
    return is_only_for_winning && readout->game->status != STATUS_WON ? 0 : stars;
}

Counter readout_par(const Readout *readout)
{
    const int par = readout->captions->par, used = readout->game->moves_used;
    Counter counter = {"PAR", "", used > par ? STYLE_WARNING : STYLE_TEXT};
    if (used > par)
        snprintf(counter.text, sizeof counter.text, "%d over", used - par);
    else
        snprintf(counter.text, sizeof counter.text, readout->is_terse ? "%d/%d" : "%d of %d moves",
                 used, par);
    return counter;
}

Counter readout_to_beat(const Readout *readout)
{
    const int64_t score = readout->captions->score_to_beat;
    Counter counter = {"TO BEAT", "", readout->score > score ? STYLE_GOOD : STYLE_WARNING};
    snprintf(counter.text, sizeof counter.text, "%.23s", widget_numeral(score).text);
    return counter;
}

Counter readout_goal(const Readout *readout, int goal)
{
    const Level *level = readout->game->level;
    const int left = goal_left(readout->game, goal), count = level->goals[goal].count;
    Counter counter = {goal_words_name(readout->scene->skin, level, goal), "✓", STYLE_GOOD};
    if (left > 0) {
        counter.style = STYLE_STRONG;
        if (count)
            snprintf(counter.text, sizeof counter.text, "%d/%d", count - left, count);
        else
            snprintf(counter.text, sizeof counter.text, "%d left", left);
    }
    return counter;
}

void readout_draw_icon(const Readout *readout, Canvas *canvas, Point at, int goal)
{
    tile_draw_sample(
        brush_of(canvas, readout->scene->skin, TILES_TINY, &readout->game->level->elements), at,
        glossary_goal_sample(readout->game->level, goal));
}

Rect readout_draw_booster(const Readout *readout, Canvas *canvas, Point at, int slot)
{
    const Scene *scene = readout->scene;
    const Booster booster = scene->game.level->mode->boosters[slot];
    const int count = scene->game.boosters.count[booster];
    if (count == 0)
        return (Rect){at.x, at.y, 0, 0};
    const bool is_aimed = scene->aiming && scene->booster == booster;
    const KeyName key = keymap_name(&scene->skin->keys, (Control)(CONTROL_BOOSTER_1 + slot));
    int x = canvas_print(canvas, at.x, at.y, skin_style(scene->skin, STYLE_KEY), "%s%c", key.text,
                         readout->is_terse ? ':' : ' ');
    x = canvas_text(canvas, x, at.y,
                    skin_style(scene->skin, is_aimed ? STYLE_SELECTED : STYLE_TEXT),
                    booster_names[booster]);
    if (count > 1 || !readout->is_terse)
        x = canvas_print(canvas, x, at.y, skin_style(scene->skin, STYLE_DIM), " ×%d", count);
    return (Rect){at.x, at.y, x - at.x, 1};
}

StyleName readout_race_style(const Readout *readout)
{
    return readout->captions->rival->score > readout->score ? STYLE_BAD : STYLE_GOOD;
}

const char *readout_rival_name(const Readout *readout)
{
    return readout->captions->rival_name ? readout->captions->rival_name : "rival";
}

void readout_draw_rival_board(const Readout *readout, Canvas *canvas, Rect rect)
{
    const Skin *skin = readout->scene->skin;
    char label[64];
    snprintf(label, sizeof label, "the %s's board", readout_rival_name(readout));
    canvas_label(canvas, rect, ALIGN_CENTRE, skin_style(skin, STYLE_TEXT), label);
    const Size whole = readout->mode_view->size(readout->game->level, readout->mode_view->smallest);
    readout->mode_view->thumbnail(
        readout->captions->rival, skin, canvas,
        (Rect){rect.x, rect.y + 1, rect.width, MIN(rect.height - 1, whole.height)});
}
