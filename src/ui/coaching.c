#include "ui/coaching.h"

#include <stdlib.h>
#include <string.h>

#include "game/guide.h"
#include "ui/page.h"
#include "view/grid_scene.h"

void coaching_begin(Coaching *coaching, App *app, const Game *game, const Pack *pack)
{
    const Level *level = game->level;
    if (!coaching->has_begun && !game->moves_used && !game->boosters_used && !game->clock) {
        coaching->opening = opening_begin(app, game, pack);
        if (*level->intro && (!coaching->opening.length || level_is_timed(level)))
            coaching->intro = level->intro;
    }
    coaching->has_begun = true;
}

void coaching_note_input(Coaching *coaching)
{
    coaching->opening.length = 0;
    coaching->words_are_read = !coaching->intro;
    coaching->intro = NULL;
}

int64_t coaching_advance(Coaching *coaching, App *app, const Session *session, Stage *stage)
{
    const Attempt *attempt = &session_record(session)->attempt;
    const GuideStep *step =
        guide_step(&attempt->game, attempt->seed, attempt->moves.items, attempt->played);
    const Moment moment = {app->now, attempt->game.clock};
    if (level_is_timed(attempt->game.level) && !stage_holds_clock(stage, moment))
        coaching->opening.length = 0; /* no time may run behind the card */
    if (step && step != coaching->step) {
        coaching->words_are_read = false;
        stage_point_at(stage, step->move);
    }
    coaching->step = step;
    if (step && !stage_scene(stage)->hinting && !stage_is_animating(stage, moment) &&
        !opening_is_on(&coaching->opening, app))
        stage_hint(stage, step->move, moment);
    return opening_next_frame(&coaching->opening, app);
}

const char *coaching_words(const Coaching *coaching)
{
    return coaching->intro ? coaching->intro : coaching->step ? coaching->step->say : NULL;
}

/* Drawing */

/* From one cell of a swap to the other. The stage's hint alone marks any other move. */
static void draw_arrow(App *app, const Stage *stage, Move move)
{
    const Scene *scene = stage_scene(stage);
    const int across = spot_col(move.to) - spot_col(move.from);
    if (move.kind != MOVE_SWAP || (scene->tiles == TILES_TINY && !across))
        return; /* between tiny rows there is no room */
    const Grid grid = grid_scene_grid(scene);
    const Pixel middle =
        pixel_between(grid_centre(grid, move.from), grid_centre(grid, move.to), 0.5);
    const wchar_t arrow = across                                    ? (across > 0 ? L'→' : L'←')
                          : spot_row(move.to) > spot_row(move.from) ? L'↓'
                                                                    : L'↑';
    Canvas field = canvas_clipped(&app->canvas, stage_layout(stage)->field);
    Style style = app_style(app, STYLE_SELECTED);
    style.attrs |= ATTR_BOLD;
    const Point at = {middle.x, pixel_row(middle.y)};
    const int reach = !across && scene->tiles != TILES_SMALL;
    canvas_fill(&field, (Rect){at.x - reach, at.y, 1 + 2 * reach, 1}, L' ', style);
    canvas_put(&field, at.x, at.y, arrow, style);
}

static void spread(App *app, const Layout *layout, const char *text)
{
    Rect rect = layout->tip;
    const int foot = rect.y + rect.height;
    if (page_measure(app, rect.width, text) > foot)
        rect = (Rect){.x = 1, .width = app->canvas.width - 2};
    rect.height = MIN(page_measure(app, rect.width, text), foot);
    rect.y = foot - rect.height;
    canvas_fill(&app->canvas, rect_inset(rect, -1, 0), L' ', app_style(app, STYLE_PANEL));
    page_paragraph(app, &rect, ALIGN_LEFT, STYLE_STRONG, text);
}

static void drop_last_sentence(char *text)
{
    size_t length = strlen(text) - 1;
    while (length > 0 && !(text[length] == ' ' && strchr(".!?", text[length - 1])))
        length--;
    text[length] = '\0';
}

static void shorten(App *app, Rect rect, char *text)
{
    while (page_measure(app, rect.width, text) > rect.height)
        drop_last_sentence(text);
    canvas_fill(&app->canvas, rect, L' ', app_style(app, STYLE_SCREEN));
    page_paragraph(app, &rect, ALIGN_LEFT, STYLE_TEXT, text);
}

void coaching_draw(const Coaching *coaching, App *app, const Stage *stage, const char *notice)
{
    const Scene *scene = stage_scene(stage);
    const Layout *layout = stage_layout(stage);
    if (coaching->step && scene->hinting && scene->hint.flower == coaching->step->move.flower)
        draw_arrow(app, stage, coaching->step->move);

    const bool has_notice = notice && *notice;
    char *text = keymap_fill_in(&app->skin.keys, has_notice ? notice : scene->game.level->tip);
    if (page_measure(app, layout->tip.width, text) > layout->tip.height) {
        if (!coaching->words_are_read || (has_notice && notice != coaching_words(coaching)))
            spread(app, layout, text);
        else
            shorten(app, layout->tip, text);
    }
    free(text);
}
