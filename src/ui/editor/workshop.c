#include "ui/editor/workshop.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/text.h"
#include "ui/editor/ask.h"
#include "ui/help.h"
#include "ui/play.h"

void workshop_say(Workshop *shop, StyleName style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(shop->message.text, sizeof shop->message.text, format, arguments);
    va_end(arguments);
    text_defuse(shop->message.text);
    shop->message_style = style;
}

/* The bot */

static void stop_tuning(Workshop *shop)
{
    if (shop->tuner)
        tuner_finish(shop->tuner, NULL);
    shop->tuner = NULL;
}

static void follow_editor(Workshop *shop)
{
    const Editor *editor = shop->editor;
    if (shop->gauged == editor->revision)
        return;
    shop->gauged = editor->revision;
    stop_tuning(shop);
    gauge_reset(&shop->gauge, editor->faults.count ? NULL : &editor->level);
}

static bool is_playable(Workshop *shop)
{
    if (shop->editor->faults.count)
        workshop_say(shop, STYLE_WARNING,
                     "The level cannot be played until its faults are mended.");
    return !shop->editor->faults.count;
}

static void start_tuning(Workshop *shop)
{
    const Level *level = &shop->editor->level;
    follow_editor(shop);
    if (shop->tuner) {
        stop_tuning(shop);
        workshop_say(shop, STYLE_TEXT, "Tuning stopped; nothing has changed.");
    } else if (tune_exemption(level)) {
        workshop_say(shop, STYLE_WARNING, "There is nothing to tune: %s.", tune_exemption(level));
    } else {
        shop->tuner = tuner_new(level, gauge_target(level));
    }
}

static void finish_tuning(Workshop *shop)
{
    Level level = shop->editor->level;
    const Tuning tuning = tuner_finish(shop->tuner, &level);
    shop->tuner = NULL;
    editor_put(shop->editor, &level, false);
    char *value = level_key_text(&level, knob_keys[tuning.knob]);
    if (tuning.win_rate > 0 && tuning.ceiling)
        workshop_say(shop, STYLE_WARNING,
                     "With %s %s the bot wins %.0f%%, and can do no better: %s.",
                     knob_keys[tuning.knob], value, 100 * tuning.win_rate, tuning.ceiling);
    else if (tuning.win_rate > 0)
        workshop_say(shop, STYLE_GOOD, "Tuned for %.0f%%: with %s %s the bot wins %.0f%%.",
                     100.0 * gauge_target(&level) / MILLION, knob_keys[tuning.knob], value,
                     100 * tuning.win_rate);
    else
        workshop_say(shop, STYLE_WARNING, "Left alone: the bot never won, whatever the %s.",
                     knob_keys[tuning.knob]);
    free(value);
}

static bool step(Workshop *shop)
{
    follow_editor(shop);
    if (!shop->tuner) {
        const bool has_surveyed = editor_survey(shop->editor);
        return gauge_step(&shop->gauge) || has_surveyed;
    }
    if (!tuner_step(shop->tuner))
        finish_tuning(shop);
    return true;
}

bool workshop_work(App *app, void *self)
{
    Workshop *shop = *(Workshop **)self;
    Errors *notices = &shop->editor->notices;
    for (size_t i = 0; i < notices->count; i++)
        errors_add(app->notices, "%s", notices->items[i]);
    errors_free(notices);

    const int64_t end = clock_microseconds() + SLICE_MICROSECONDS;
    if (!step(shop))
        return false;
    while (clock_microseconds() < end && step(shop))
        continue;
    return true;
}

void workshop_close(Workshop *shop)
{
    stop_tuning(shop);
    gauge_reset(&shop->gauge, NULL);
    editor_close(shop->editor);
}

/* Saving */

static void overwrite(App *app, Workshop *shop)
{
    Errors errors = {0};
    if (editor_save(shop->editor, &errors)) {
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

void workshop_save(App *app, Workshop *shop)
{
    if (!editor_is_overtaken(shop->editor)) {
        overwrite(app, shop);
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

static void tell_saved(Workshop *shop)
{
    const size_t faulty = editor_count_faulty(shop->editor);
    if (faulty)
        workshop_say(shop, STYLE_WARNING,
                     "Saved, but the game will refuse the pack: %zu level%s a fault.", faulty,
                     faulty == 1 ? " has" : "s have");
    else
        workshop_say(shop, STYLE_GOOD, "Saved %s", shop->editor->path);
}

/* The other actions */

static void test(App *app, const Level *level)
{
    Session *session = session_start(&(SessionSetup){.pack_id = "", .level = level});
    play_open(app, &(PlaySetup){.session = session});
}

static void mend(Workshop *shop)
{
    if (shop->editor->is_legible) {
        workshop_say(shop, STYLE_TEXT, "All of this level can be read.");
        return;
    }
    editor_mend(shop->editor);
    workshop_say(shop, STYLE_GOOD, "Kept all that could be read; u takes it back.");
}

static void turn(Editor *editor, int sign)
{
    if (sign < 0 ? editor->selected > 0 : editor->selected + 1 < draft_count(editor->draft))
        editor_select(editor, editor->selected + (size_t)sign);
}

bool workshop_act(App *app, Workshop *shop, Intent intent)
{
    Editor *editor = shop->editor;
    shop->message = (Phrase){0};
    switch (intent.action) {
    case ACTION_SAVE:
        workshop_save(app, shop);
        break;
    case ACTION_OVERWRITE:
        overwrite(app, shop);
        break;
    case ACTION_SAVE_AS:
        prompt_open(app, &(PromptSetup){"Save as", "The name of a new file.", editor->path, true,
                                        save_as, editor, ACTION_SAVED});
        break;
    case ACTION_SAVED:
        tell_saved(shop);
        break;
    case ACTION_TEST:
        if (is_playable(shop))
            test(app, &editor->level);
        break;
    case ACTION_TUNE:
        if (is_playable(shop))
            start_tuning(shop);
        break;
    case ACTION_MEND:
        mend(shop);
        break;
    case ACTION_TURN:
        turn(editor, intent_sign(intent));
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        if (!(intent.action == ACTION_UNDO ? editor_undo : editor_redo)(editor))
            workshop_say(shop, STYLE_TEXT, "There is nothing to %s.",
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

const char *workshop_verb(const void *self, const Binding *binding)
{
    const Workshop *shop = *(Workshop *const *)self;
    if (binding->action == ACTION_MEND)
        return shop->editor->is_legible ? NULL : binding->verb;
    if (binding->action == ACTION_TEST || binding->action == ACTION_TUNE)
        if (shop->editor->faults.count)
            return NULL;
    return binding->action == ACTION_TUNE && shop->tuner ? "stop" : binding->verb;
}
