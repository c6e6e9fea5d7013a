/* What the editor's screens say of the pack and the selected level. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/editor/editor_ui.h"
#include "ui/page.h"
#include "view/widgets.h"

enum { FILE_NAME_MAX = 40 };

Phrase feedback_file_note(const EditorUi *ui)
{
    const Editor *editor = ui->editor;
    const char *slash = strrchr(editor->path, '/');
    Phrase note = {0};
    phrase_add(&note, "%.*s", FILE_NAME_MAX, slash ? slash + 1 : editor->path);
    text_defuse(note.text);
    if (editor_is_unsaved(editor) || !*editor->base)
        phrase_add(&note, editor_is_unsaved(editor) ? "unsaved" : "new");
    return note;
}

Phrase feedback_level_note(const EditorUi *ui)
{
    const Editor *editor = ui->editor;
    Phrase note = {0};
    phrase_add(&note, "%zu of %zu", editor->selected + 1, draft_count(editor->draft));
    phrase_add(&note, "%s", phrase_level_name(&editor->level).text);
    return note;
}

Phrase feedback_path_note(const KeyPath *path)
{
    Phrase note = {0};
    for (int i = 0; i < path->depth; i++)
        text_append(note.text, sizeof note.text, i ? " › %s" : "%s", path->steps[i]);
    text_defuse(note.text);
    return note;
}

Phrase feedback_share(double share)
{
    Phrase text = {0};
    if (share > 0 && share < 0.01)
        phrase_add(&text, "<1%%");
    else if (share > 0.99 && share < 1)
        phrase_add(&text, ">99%%");
    else
        phrase_add(&text, "%.0f%%", 100 * share);
    return text;
}

void feedback_draw_line(App *app, Rect row, StyleName style, const char *text)
{
    char *filled = keymap_fill_in(&app->skin.keys, text);
    page_text(app, row, ALIGN_LEFT, style, "%s", filled);
    free(filled);
}

bool feedback_draw_message(App *app, const EditorUi *ui, Rect row)
{
    feedback_draw_line(app, row, ui->message_style, ui->message.text);
    return *ui->message.text;
}

static void draw_faults(App *app, const Errors *faults, Rect rect)
{
    for (size_t i = 0; i < faults->count && rect.height > 0; i++) {
        char *text = text_format("! %s", faults->items[i]);
        if (i > 0 && page_measure(app, rect.width, text) + (i + 1 < faults->count) > rect.height)
            page_text(app, rect_cut_top(&rect, rect.height), ALIGN_LEFT, STYLE_BAD,
                      "! and %zu more", faults->count - i);
        else
            page_paragraph(app, &rect, ALIGN_LEFT, STYLE_BAD, text);
        free(text);
    }
}

static void draw_tuning(App *app, const Tuner *tuner, Rect rect)
{
    const Level *trial = tuner_level(tuner);
    const Knob knob = knob_for(trial, VARY_MOVES);
    char *value = level_knob_text(trial, knob);
    page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_WARNING, "Tuning for %.0f%%…",
              100.0 * win_rate_meter_target(trial) / MILLION);
    page_text(app, rect, ALIGN_LEFT, STYLE_DIM, "trying %s %s", knob_keys[knob], value);
    free(value);
}

static void draw_puzzle(App *app, const WinRateMeter *meter, Rect rect)
{
    Phrase text = {0};
    if (meter->solved >= SOLVE_FOUND)
        phrase_add(&text, "Solvable in %zu move%s%s", meter->solution_moves,
                   TEXT_PLURAL(meter->solution_moves),
                   meter->solved == SOLVE_SHORTEST ? "" : ", perhaps fewer");
    else
        phrase_add(&text, meter->solved == SOLVE_IMPOSSIBLE ? "Unsolvable: no line of moves wins"
                                                            : "A quick search found no solution");
    page_paragraph(app, &rect, ALIGN_LEFT,
                   meter->solved >= SOLVE_FOUND ? STYLE_GOOD : STYLE_WARNING, text.text);
}

static void draw_bar(App *app, const WinRateMeter *meter, StyleName style, Rect row)
{
    if (knob_for(&meter->level, VARY_MOVES)) {
        const KeyName key = keymap_name(&app->skin.keys, CONTROL_EDIT_TUNE);
        const int key_width = 2 + canvas_text_width(key.text);
        Rect hint = rect_cut_right(&row, key_width + (int)strlen(" tune"));
        app_hotspot(app, hint, (Intent){.action = ACTION_TUNE});
        page_text(app, rect_cut_left(&hint, key_width), ALIGN_RIGHT, STYLE_KEY, "%s", key.text);
        page_text(app, hint, ALIGN_RIGHT, STYLE_DIM, "tune");
    }
    widget_bar(&app->canvas, &app->skin, row, style, (int64_t)meter->result.wins,
               (int64_t)meter->result.games);
}

static void draw_figure(App *app, Rect *rect, const char *name, const char *figure)
{
    const Rect row = rect_cut_top(rect, 1);
    page_text(app, row, ALIGN_LEFT, STYLE_DIM, "%s", name);
    page_text(app, row, ALIGN_RIGHT, STYLE_TEXT, "%s", figure);
}

/* What a typical win is like, and why games are lost. */
static void draw_figures(App *app, const SimResult *result, Rect rect)
{
    if (result->wins) {
        draw_figure(app, &rect, "moves to win",
                    widget_numeral(histogram_percentile(&result->winning_moves, 50)).text);
        draw_figure(app, &rect, "winning score",
                    widget_numeral(histogram_percentile(&result->winning_scores, 50)).text);
    }
    for (int ending = 0; ending < ENDING_COUNT; ending++) {
        const Phrase share =
            feedback_share((double)result->endings[ending] / (double)result->games);
        if (result->endings[ending])
            draw_figure(app, &rect, sim_ending_name((Ending)ending), share.text);
    }
}

static void draw_games(App *app, const WinRateMeter *meter, Rect rect)
{
    const SimResult *result = &meter->result;
    const Rect row = rect_cut_top(&rect, 1);
    const Numeral games = widget_numeral((int64_t)result->games);
    const char *more = meter->is_done ? "" : "…";
    if (!level_has_goal(&meter->level)) {
        page_text(app, row, ALIGN_LEFT, STYLE_STRONG, "Bot scores %s%s",
                  widget_numeral((int64_t)histogram_mean(&result->scores)).text, more);
        page_text(app, rect, ALIGN_LEFT, STYLE_DIM, "on average; there is no goal");
        return;
    }
    const StyleName style = result->wins ? STYLE_GOOD : STYLE_WARNING;
    const Phrase share = feedback_share(sim_win_rate(result));
    if (row.width >= (int)strlen("Bot wins 100% of 1,000 games"))
        page_text(app, row, ALIGN_LEFT, style, "Bot wins %s of %s%s", share.text, games.text,
                  meter->is_done ? " games" : more);
    else
        page_text(app, row, ALIGN_LEFT, style, "Bot wins %s%s", share.text, more);
    if (rect.height > 0)
        draw_bar(app, meter, style, rect_cut_top(&rect, 1));
    if (rect.height > 2)
        draw_figures(app, result, rect);
}

void feedback_draw(App *app, const EditorUi *ui, Rect rect)
{
    const WinRateMeter *meter = &ui->meter;
    const bool is_current = ui->metered == ui->editor->revision;
    if (ui->editor->faults.count)
        draw_faults(app, &ui->editor->faults, rect);
    else if (is_current && ui->tuner)
        draw_tuning(app, ui->tuner, rect);
    else if (is_current && meter->kind == METER_ENDLESS)
        page_paragraph(app, &rect, ALIGN_LEFT, STYLE_DIM, "Endless: no goal, no limit");
    else if (is_current && meter->kind == METER_PUZZLE && meter->is_done)
        draw_puzzle(app, meter, rect);
    else if (is_current && meter->result.games)
        draw_games(app, meter, rect);
    else
        page_text(app, rect, ALIGN_LEFT, STYLE_DIM, "The bot is playing…");
}
