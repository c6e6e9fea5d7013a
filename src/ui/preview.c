#include "ui/preview.h"

#include <stdlib.h>

#include "ui/page.h"
#include "ui/phrases.h"
#include "view/widgets.h"

enum { THUMBNAIL_ROWS_MIN = 5, GOAL_ROWS_MAX = 3, TIP_ROWS_MAX = 3 };

void preview_take(Preview *preview, const Level *level, uint64_t key)
{
    if (preview_has(preview, key))
        return;
    preview->key = key;
    preview->level = *level;
    game_start(&preview->game, &preview->level, level_sample_seed(level), level->boosters);
}

void preview_take_game(Preview *preview, const Game *game, uint64_t key)
{
    *preview = (Preview){key, *game->level, *game};
    preview->game.level = &preview->level;
}

void preview_draw_board(const Preview *preview, App *app, Rect rect)
{
    if (rect.height < THUMBNAIL_ROWS_MIN)
        return;
    const Game *game = &preview->game;
    Canvas inside = canvas_clipped(&app->canvas, rect);
    mode_view_get(game->level->mode->id)->thumbnail(game, &app->skin, &inside, rect);
}

void preview_draw(const Preview *preview, App *app, Rect rect, const char *note)
{
    const Level *level = &preview->level;
    const Phrase name = phrase_level_name(level), goals = phrase_goals(level, &app->skin);
    page_text(app, rect_cut_top(&rect, 1), ALIGN_CENTRE, STYLE_TITLE, "%s", name.text);
    page_text(app, rect_cut_top(&rect, 1), ALIGN_CENTRE, STYLE_DIM, "%s",
              phrase_limits(level).text);
    page_text(app, rect_cut_bottom(&rect, 1), ALIGN_CENTRE, STYLE_STAR, "%s", note);
    char *tip = keymap_fill_in(&app->skin.keys, level->tip);
    const bool has_tip_room = page_measure(app, rect.width, tip) <= MIN(rect.height, TIP_ROWS_MAX);
    if (!*goals.text && has_tip_room) /* which is all that tells one endless game from another */
        page_paragraph(app, &rect, ALIGN_CENTRE, STYLE_TEXT, tip);
    free(tip);
    const int goal_rows = page_measure_parts(app, rect.width, goals.text);
    Rect goal_rect = rect_cut_top(&rect, CLAMP(goal_rows, 1, GOAL_ROWS_MAX));
    page_parts(app, &goal_rect, ALIGN_CENTRE, STYLE_TEXT, goals.text);
    preview_draw_board(preview, app, rect);
}

void preview_draw_scores(App *app, Rect rect, const LevelProgress *past)
{
    const int score_width = canvas_text_width(widget_numeral(past->scores[0].score).text);
    for (int i = 0; i < past->score_count; i++) {
        const Score *score = &past->scores[i];
        Rect row = rect_cut_top(&rect, 1);
        page_text(app, rect_cut_left(&row, 3), ALIGN_LEFT, STYLE_DIM, "%d.", i + 1);
        page_text(app, rect_cut_left(&row, score_width), ALIGN_RIGHT, i ? STYLE_TEXT : STYLE_STAR,
                  "%s", widget_numeral(score->score).text);
        page_text(app, rect_cut_left(&row, 14), ALIGN_CENTRE, STYLE_DIM, "%s",
                  day_text(day_of((time_t)score->time)).text);
        page_text(app, row, ALIGN_LEFT, STYLE_WARNING, "%s", phrase_marks(score->marks).text);
    }
}
