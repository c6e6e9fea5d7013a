#include "ui/editor/editor_ui.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/text.h"
#include "ui/ask.h"
#include "ui/backdrop.h"
#include "ui/help.h"
#include "ui/page.h"
#include "ui/play.h"

void editor_ui_say(EditorUi *ui, StyleName style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->message.text, sizeof ui->message.text, format, arguments);
    va_end(arguments);
    text_defuse(ui->message.text);
    ui->message_style = style;
}

void editor_ui_say_errors(EditorUi *ui, Errors *errors)
{
    if (errors->count)
        editor_ui_say(ui, STYLE_BAD, "%s", errors->items[0]);
    errors_free(errors);
}

Rect editor_ui_page(App *app, const char *title, const char *aside)
{
    static const Size spacious = {150, 46}, body = {128, 36};
    return size_fits(spacious, (Size){app->canvas.width, app->canvas.height})
               ? backdrop_page(app, NULL, body, title, aside)
               : page_begin(app, title, aside);
}

const Preview *editor_ui_preview(EditorUi *ui)
{
    preview_take(&ui->preview, &ui->editor->level, ui->editor->revision);
    return &ui->preview;
}

/* Nested keys */

bool editor_ui_change(EditorUi *ui, const NestedChange *change, bool joins)
{
    Errors errors = {0};
    const bool ok = editor_change_nested(ui->editor, change, joins, &errors);
    editor_ui_say_errors(ui, &errors);
    return ok;
}

void editor_ui_take_element(App *app, EditorUi *ui, const char *name)
{
    Elements elements;
    if (editor_element(ui->editor, name, &elements) == ELEMENT_NONE) {
        editor_ui_say(ui, STYLE_WARNING, "The level has no room for %s.", name);
        return;
    }
    snprintf(ui->taken, sizeof ui->taken, "%s", name);
    app_pop(app);
}

void editor_ui_leave_if_done(App *app, const EditorUi *ui, const KeyPath *path)
{
    if (*ui->taken || !editor_has_path(ui->editor, path))
        app_pop(app);
}

/* The bot */

static void stop_tuning(EditorUi *ui)
{
    if (ui->tuner)
        tuner_finish(ui->tuner, NULL);
    ui->tuner = NULL;
}

static void follow_editor(EditorUi *ui)
{
    const Editor *editor = ui->editor;
    if (ui->metered == editor->revision)
        return;
    ui->metered = editor->revision;
    stop_tuning(ui);
    win_rate_meter_reset(&ui->meter, editor->faults.count ? NULL : &editor->level);
}

static bool is_playable(EditorUi *ui)
{
    if (ui->editor->faults.count)
        editor_ui_say(ui, STYLE_WARNING, "The level cannot be played until its faults are mended.");
    return !ui->editor->faults.count;
}

static void start_tuning(EditorUi *ui)
{
    const Level *level = &ui->editor->level;
    follow_editor(ui);
    if (ui->tuner) {
        stop_tuning(ui);
        editor_ui_say(ui, STYLE_TEXT, "Tuning stopped; nothing has changed.");
    } else if (knob_exemption(level, VARY_MOVES)) {
        editor_ui_say(ui, STYLE_WARNING, "There is nothing to tune: %s.",
                      knob_exemption(level, VARY_MOVES));
    } else {
        ui->tuner = tuner_new(level, (TunePlan){.win_rate = win_rate_meter_target(level)});
    }
}

static void finish_tuning(EditorUi *ui)
{
    Level level = ui->editor->level;
    const Tuning tuning = tuner_finish(ui->tuner, &level);
    ui->tuner = NULL;
    editor_put(ui->editor, &level, false);
    char *value = level_knob_text(&level, tuning.knob);
    if (tuning.win_rate > 0 && *tuning.why_off)
        editor_ui_say(ui, STYLE_WARNING, "With %s %s the bot wins %.0f%%, the nearest, as %s.",
                      knob_keys[tuning.knob], value, 100 * tuning.win_rate, tuning.why_off);
    else if (tuning.win_rate > 0)
        editor_ui_say(ui, STYLE_GOOD, "Tuned for %.0f%%: with %s %s the bot wins %.0f%%.",
                      100.0 * win_rate_meter_target(&level) / MILLION, knob_keys[tuning.knob],
                      value, 100 * tuning.win_rate);
    else
        editor_ui_say(ui, STYLE_WARNING, "Left alone: the bot never won, whatever the %s.",
                      knob_keys[tuning.knob]);
    free(value);
}

static bool step(EditorUi *ui)
{
    follow_editor(ui);
    if (!ui->tuner) {
        const bool has_surveyed = editor_survey(ui->editor);
        return win_rate_meter_step(&ui->meter) || has_surveyed;
    }
    if (!tuner_step(ui->tuner))
        finish_tuning(ui);
    return true;
}

bool editor_ui_work(App *app, void *self)
{
    EditorUi *ui = *(EditorUi **)self;
    Errors *notices = &ui->editor->notices;
    for (size_t i = 0; i < notices->count; i++)
        errors_add(app->notices, "%s", notices->items[i]);
    errors_free(notices);

    const int64_t end = clock_microseconds() + SLICE_MICROSECONDS;
    if (!step(ui))
        return false;
    while (clock_microseconds() < end && step(ui))
        continue;
    return true;
}

void editor_ui_close(EditorUi *ui)
{
    stop_tuning(ui);
    win_rate_meter_reset(&ui->meter, NULL);
    editor_close(ui->editor);
}

/* Saving */

static void overwrite(App *app, EditorUi *ui)
{
    Errors errors = {0};
    if (editor_save(ui->editor, &errors)) {
        app_send(app, (Intent){.action = ACTION_SAVED});
        return;
    }
    Choices *choices =
        ask_open(app, "Not saved, but nothing is lost", errors.items[0], ACTION_STAY);
    choices_offer(choices, ACTION_SAVE_AS, "Save under another name", "");
    choices_offer(choices, ACTION_SAVE, "Try again", "");
    choices_offer(choices, ACTION_STAY, "Keep editing", "");
    errors_free(&errors);
}

void editor_ui_save(App *app, EditorUi *ui)
{
    if (!editor_is_overtaken(ui->editor)) {
        overwrite(app, ui);
        return;
    }
    Choices *choices = ask_open(app, "The file has changed",
                                "Someone else has written to it since you read it. Saving over it "
                                "would lose what they did.",
                                ACTION_STAY);
    choices_offer(choices, ACTION_SAVE_AS, "Save mine under another name", "");
    choices_offer(choices, ACTION_OVERWRITE, "Overwrite theirs", "");
    choices_offer(choices, ACTION_STAY, "Keep editing", "");
}

static bool save_as(void *editor, const char *path, Errors *errors)
{
    return *path ? editor_save_as(editor, path, errors) : errors_add(errors, "a name is needed");
}

static void tell_saved(App *app, EditorUi *ui)
{
    const size_t faulty = editor_count_faulty(ui->editor);
    Errors faults = {0};
    if (faulty)
        editor_ui_say(ui, STYLE_WARNING,
                      "Saved, but the game will refuse the pack: %zu level%s a fault.", faulty,
                      faulty == 1 ? " has" : "s have");
    else if (!draft_check_expedition(ui->editor->draft, &faults))
        choices_offer(
            ask_open(app, "Saved, but the game will refuse the pack", faults.items[0], ACTION_STAY),
            ACTION_STAY, "Keep editing", "");
    else
        editor_ui_say(ui, STYLE_GOOD, "Saved %s", ui->editor->path);
    errors_free(&faults);
}

/* The other actions */

static void play_test(App *app, const EditorUi *ui)
{
    Session *session = session_start(&(SessionSetup){.pack_id = "", .level = &ui->editor->level});
    play_open(app, &(PlaySetup){.session = session, .world = &ui->world});
}

static void mend(EditorUi *ui)
{
    if (ui->editor->is_legible) {
        editor_ui_say(ui, STYLE_TEXT, "All of this level can be read.");
        return;
    }
    editor_mend(ui->editor);
    editor_ui_say(ui, STYLE_GOOD, "Kept all that could be read; {editUndo} takes it back.");
}

static void turn(Editor *editor, int sign)
{
    if (sign < 0 ? editor->selected > 0 : editor->selected + 1 < draft_count(editor->draft))
        editor_select(editor, editor->selected + (size_t)sign);
}

bool editor_ui_act(App *app, EditorUi *ui, Intent intent)
{
    Editor *editor = ui->editor;
    ui->message = (Phrase){0};
    switch (intent.action) {
    case ACTION_SAVE:
        editor_ui_save(app, ui);
        break;
    case ACTION_OVERWRITE:
        overwrite(app, ui);
        break;
    case ACTION_SAVE_AS:
        prompt_open(app, &(PromptSetup){"Save as", "The name of a new file.", editor->path, true,
                                        save_as, editor, ACTION_SAVED});
        break;
    case ACTION_SAVED:
        tell_saved(app, ui);
        break;
    case ACTION_TEST:
        if (is_playable(ui))
            play_test(app, ui);
        break;
    case ACTION_TUNE:
        if (is_playable(ui))
            start_tuning(ui);
        break;
    case ACTION_MEND:
        mend(ui);
        break;
    case ACTION_TURN:
        turn(editor, intent_sign(intent));
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        if (!(intent.action == ACTION_UNDO ? editor_undo : editor_redo)(editor))
            editor_ui_say(ui, STYLE_TEXT, "There is nothing to %s.",
                          intent.action == ACTION_UNDO ? "undo" : "redo");
        break;
    case ACTION_HELP:
        help_open_topics(app, "The editor", editor_guide, app_top(app)->type->keys);
        break;
    default:
        return false;
    }
    return true;
}

const char *editor_ui_verb(const void *self, const Binding *binding)
{
    const EditorUi *ui = *(EditorUi *const *)self;
    if (binding->action == ACTION_MEND)
        return ui->editor->is_legible ? NULL : binding->verb;
    if (binding->action == ACTION_TEST || binding->action == ACTION_TUNE)
        if (ui->editor->faults.count)
            return NULL;
    return binding->action == ACTION_TUNE && ui->tuner ? "stop" : binding->verb;
}
