/* The editor's first screen: the levels of its pack. */
#include "ui/editor/screens.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "modes/modes.h"
#include "ui/ask.h"
#include "ui/page.h"
#include "view/widgets.h"

enum { LIST_WIDTH = 36, MODE_WIDTH = 8 };

typedef struct {
    EditorUi *ui; /* points at `own` */
    EditorUi own;
    bool paints; /* once the question of unsaved work is settled */
    bool leaves_once_saved;
    List list;
} LevelList;

/* Drawing */

static void draw_level(App *app, const void *context, ListItem item)
{
    const Editor *editor = context;
    Level level;
    const bool is_sound = draft_level(editor->draft, (size_t)item.index, &level, NULL);
    Rect row = list_mark(app, item);
    const int digits = snprintf(NULL, 0, "%zu", draft_count(editor->draft));
    page_text(app, rect_cut_left(&row, digits + 2), ALIGN_LEFT, list_style(item, STYLE_DIM), "%*d",
              digits, item.index + 1);
    page_text(app, rect_cut_right(&row, MODE_WIDTH), ALIGN_RIGHT,
              list_style(item, is_sound ? STYLE_DIM : STYLE_BAD), "%s%s", is_sound ? "" : "! ",
              mode_names[level.mode->id]);
    page_text(app, row, ALIGN_LEFT, list_style(item, is_sound ? STYLE_TEXT : STYLE_BAD), "%s",
              phrase_level_name(&level).text);
}

static void draw_details(App *app, LevelList *levels, Rect rect)
{
    const Editor *editor = levels->ui->editor;
    if (editor->faults.count || rect.height <= FEEDBACK_ROWS) {
        feedback_draw(app, levels->ui, rect);
        return;
    }
    feedback_draw(app, levels->ui, rect_cut_bottom(&rect, FEEDBACK_ROWS));
    preview_draw(editor_ui_preview(levels->ui), app, rect, "");
}

static void draw_summary(App *app, const Editor *editor, Rect row)
{
    const size_t count = draft_count(editor->draft), faulty = editor_count_faulty(editor);
    Phrase summary = {0};
    phrase_add(&summary, "%s level%s", widget_numeral((int64_t)count).text, TEXT_PLURAL(count));
    if (faulty)
        phrase_add(&summary, "%zu faulty; {editNextFault} goes there", faulty);
    feedback_draw_line(app, row, faulty ? STYLE_WARNING : STYLE_DIM, summary.text);
}

static void draw(App *app, void *self)
{
    LevelList *levels = self;
    const Editor *editor = levels->ui->editor;
    char *title = draft_pack_key(editor->draft, "title");
    Rect body = editor_ui_page(app, *title ? title : "Editor", feedback_file_note(levels->ui).text);
    free(title);
    const Rect last_row = rect_cut_bottom(&body, 1);
    if (!feedback_draw_message(app, levels->ui, last_row))
        draw_summary(app, editor, last_row);
    levels->list.count = (int)draft_count(editor->draft);
    levels->list.selected = (int)editor->selected;
    list_draw(&levels->list, app, page_split(&body, LIST_WIDTH, FEEDBACK_ROWS), 1, draw_level,
              editor);
    draw_details(app, levels, body);
}

/* Coming and going */

static void ask_to_recover(App *app)
{
    Choices *choices = ask_open(app, "Unsaved work",
                                "The editor was cut off while this pack had changes that were not "
                                "saved. Recovering them leaves the file as it is until you save.",
                                ACTION_LEAVE);
    choices_offer(choices, ACTION_RECOVER, "Recover them", "");
    choices_offer(choices, ACTION_DISCARD, "Throw them away", "");
    choices_offer(choices, ACTION_LEAVE, "Leave, and decide later", "");
}

static void settle_leftover(App *app, LevelList *levels, bool recovers)
{
    EditorUi *ui = levels->ui;
    if (!recovers)
        editor_abandon(ui->editor);
    else if (editor_recover(ui->editor))
        editor_ui_say(ui, STYLE_GOOD,
                      "Recovered; {editSave} saves it, and {editUndo} takes it back step by step.");
    else
        editor_ui_say(ui, STYLE_BAD, "The unsaved work was damaged, and could not be recovered.");
    if (levels->paints)
        paint_screen_open(app, ui);
}

static void ask_to_leave(App *app)
{
    Choices *choices = ask_open(app, "Save before leaving?",
                                "The pack has changes that are not in its file.", ACTION_STAY);
    choices_offer(choices, ACTION_SAVE_AND_LEAVE, "Save and leave", "");
    choices_offer(choices, ACTION_DISCARD_AND_LEAVE, "Leave without saving", "");
    choices_offer(choices, ACTION_STAY, "Keep editing", "");
}

/* Returns whether the intent was about leaving. */
static bool act_to_leave(App *app, LevelList *levels, Intent intent)
{
    Editor *editor = levels->ui->editor;
    const int action = intent.action;
    levels->leaves_once_saved &= action == ACTION_SAVE || action == ACTION_OVERWRITE ||
                                 action == ACTION_SAVE_AS || action == ACTION_SAVED;
    if (action == ACTION_BACK && editor_is_unsaved(editor)) {
        ask_to_leave(app);
    } else if (action == ACTION_SAVE_AND_LEAVE) {
        levels->leaves_once_saved = true;
        editor_ui_save(app, levels->ui);
    } else if (action == ACTION_BACK || action == ACTION_LEAVE ||
               action == ACTION_DISCARD_AND_LEAVE ||
               (action == ACTION_SAVED && levels->leaves_once_saved)) {
        if (action == ACTION_DISCARD_AND_LEAVE)
            editor_abandon(editor);
        if (action == ACTION_SAVED &&
            (editor_count_faulty(editor) || !draft_check_expedition(editor->draft, app->notices)))
            errors_add(app->notices,
                       "%s is saved, but cannot be played until its faults are mended.",
                       editor->path);
        app_pop(app);
    } else {
        return false;
    }
    return true;
}

/* The levels */

static void ask_mode(App *app)
{
    Choices *choices = ask_open(app, "Add a level", "Which game is it for?", ACTION_STAY);
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        choices_add(choices, (Intent){ACTION_ADD, (int)mode}, mode_names[mode],
                    mode_get(mode)->summary);
}

static bool move_to_place(void *context, const char *text, Errors *errors)
{
    Editor *editor = context;
    const size_t count = draft_count(editor->draft);
    char *end;
    const size_t place = strtoul(text, &end, 10);
    if (end[strspn(end, " ")] || place < 1 || place > count)
        return errors_add(errors, "the place must be a number from 1 to %zu", count);
    editor_move(editor, place - 1);
    return true;
}

static bool find_level(void *editor, const char *text, Errors *errors)
{
    return editor_find(editor, text) || editor_search(editor, text) ||
           errors_add(errors, "no level has that id, or that in its title");
}

static void go_to_fault(EditorUi *ui)
{
    Editor *editor = ui->editor;
    const size_t count = draft_count(editor->draft);
    for (size_t ahead = 1; ahead <= count; ahead++)
        if (editor->health[(editor->selected + ahead) % count] == HEALTH_FAULTY) {
            editor_select(editor, (editor->selected + ahead) % count);
            return;
        }
    editor_ui_say(ui, STYLE_TEXT, "No fault has been found.");
}

static void delete_level(EditorUi *ui)
{
    const Phrase name = phrase_level_name(&ui->editor->level);
    if (editor_remove(ui->editor))
        editor_ui_say(ui, STYLE_TEXT, "Deleted %s; {editUndo} brings it back.", name.text);
    else
        editor_ui_say(ui, STYLE_WARNING, "A pack needs at least one level.");
}

static void change_list(App *app, EditorUi *ui, Intent intent)
{
    Editor *editor = ui->editor;
    const bool adds = intent.action == ACTION_ADD;
    if (intent.action == ACTION_ERASE)
        delete_level(ui);
    else if (intent.action == ACTION_REORDER)
        editor_move(editor, editor->selected + (size_t)intent_sign(intent));
    else if (!(adds ? editor_add(editor, (ModeId)intent.value) : editor_copy(editor)))
        editor_ui_say(ui, STYLE_WARNING, "A pack can have no more than %s levels.",
                      widget_numeral(PACK_LEVEL_MAX).text);
    else if (adds)
        paint_screen_open(app, ui);
}

static void browse(App *app, LevelList *levels, Intent intent)
{
    Editor *editor = levels->ui->editor;
    levels->list.count = (int)draft_count(editor->draft);
    levels->list.selected = (int)editor->selected;
    if (list_act(&levels->list, intent))
        paint_screen_open(app, levels->ui);
    else if ((size_t)levels->list.selected != editor->selected)
        editor_select(editor, (size_t)levels->list.selected);
}

static void act(App *app, void *self, Intent intent)
{
    LevelList *levels = self;
    EditorUi *ui = levels->ui;
    if (act_to_leave(app, levels, intent) || editor_ui_act(app, ui, intent))
        return;
    switch (intent.action) {
    case ACTION_RECOVER:
    case ACTION_DISCARD:
        settle_leftover(app, levels, intent.action == ACTION_RECOVER);
        break;
    case ACTION_PROPERTIES:
        properties_open(app, ui, &(KeyPath){0});
        break;
    case ACTION_PACK_PROPERTIES:
        pack_properties_open(app, ui);
        break;
    case ACTION_DIFFICULTY:
        difficulty_screen_open(app, ui);
        break;
    case ACTION_ASK_MODE:
        ask_mode(app);
        break;
    case ACTION_ASK_PLACE:
        prompt_open(app, &(PromptSetup){"Move the level", "Its new place in the list, from 1.", "",
                                        .take = move_to_place, ui->editor, ACTION_STAY});
        break;
    case ACTION_FIND:
        prompt_open(app, &(PromptSetup){"Go to a level", "Its id, or a part of its title.", "",
                                        .take = find_level, ui->editor, ACTION_STAY});
        break;
    case ACTION_NEXT_FAULT:
        go_to_fault(ui);
        break;
    case ACTION_ADD:
    case ACTION_COPY:
    case ACTION_ERASE:
    case ACTION_REORDER:
        change_list(app, ui, intent);
        break;
    default:
        browse(app, levels, intent);
        break;
    }
}

/* An element that was taken in the properties still needs a paint screen. */
static void resume(App *app, void *self)
{
    EditorUi *ui = ((LevelList *)self)->ui;
    if (*ui->taken)
        paint_screen_open(app, ui);
}

static void close_list(App *app, void *self)
{
    EditorUi *ui = ((LevelList *)self)->ui;
    const Editor *editor = ui->editor;
    if (editor_is_unsaved(editor) && journal_is_keeping(editor->journal))
        errors_add(app->notices, "Unsaved work is kept: edit %s again to recover it.",
                   editor->path);
    editor_ui_close(ui);
}

void level_list_open(App *app, Editor *editor, bool paints)
{
    static const ScreenType type = {.keys = level_list_keys,
                                    .draw = draw,
                                    .act = act,
                                    .work = editor_ui_work,
                                    .resume = resume,
                                    .verb = editor_ui_verb,
                                    .close = close_list};
    LevelList *levels = app_push(app, &type, sizeof *levels);
    levels->ui = &levels->own;
    levels->own.editor = editor;
    levels->own.world = draft_world(editor->draft);
    app_top(app)->world = &levels->own.world;
    levels->paints = paints;
    if (editor->leftover)
        ask_to_recover(app);
    else if (paints)
        paint_screen_open(app, levels->ui);
}
