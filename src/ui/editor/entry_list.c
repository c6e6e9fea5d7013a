/* A level's elements, sources, drops or triggers, to add to, rename, copy and delete from. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "format/level/triggers_json.h"
#include "modes/swap/idle_rules.h"
#include "ui/ask.h"
#include "ui/editor/property_page.h"
#include "ui/editor/screens.h"
#include "ui/page.h"
#include "view/describe.h"

enum { NUMBER_WIDTH = 3, ORIGIN_WIDTH = 11 };

typedef struct {
    EditorUi *ui;
    KeyPath path;
    EntryOpener *open_entry;
    uint64_t revision; /* of the editor, when the entries were listed */
    Entries entries;
    NestedVerb verb; /* that a name is being asked for */
    List list;
} EntryList;

static bool has_names(const EntryList *list)
{
    return key_shape_at(&list->path).content == CONTENT_NAMES;
}

static KeyPath path_of(const EntryList *list, int index)
{
    return key_path_to(list->path, list->entries.steps[index]);
}

static Origin origin_of(const EntryList *list, int index)
{
    const Editor *editor = list->ui->editor;
    const KeyPath path = path_of(list, index);
    return nested_origin(editor->draft, editor->selected, &path);
}

static void select_named(EntryList *list, const char *name)
{
    for (int i = 0; i < list->entries.count; i++)
        if (json_is_word(name, list->entries.steps[i]))
            list->list.selected = i;
}

static void refresh(EntryList *list)
{
    const Editor *editor = list->ui->editor;
    if (list->revision == editor->revision)
        return;
    const KeyPath was = path_of(list, list->list.selected);
    list->revision = editor->revision;
    list->entries = nested_entries(editor->draft, editor->selected, &list->path);
    list->list.count = list->entries.count;
    list->list.selected = CLAMP(list->list.selected, 0, MAX(list->list.count - 1, 0));
    select_named(list, key_path_last(&was));
}

/* Drawing */

static char *summary_of(const EntryList *list, int index)
{
    const Editor *editor = list->ui->editor;
    const KeyPath path = path_of(list, index);
    return nested_text(editor->draft, editor->selected, &path);
}

/* An entry with a name says where it is written, and one without says what it holds. */
static void draw_row(App *app, const void *context, ListItem item)
{
    static const char *const origins[] = {"this level", "defaults", "library", "built in", ""};
    const EntryList *list = context;
    const Origin origin = origin_of(list, item.index);
    char step[NAME_SIZE];
    text_defuse(memcpy(step, list->entries.steps[item.index], sizeof step));
    const StyleName style = list_style(item, origin == ORIGIN_LEVEL ? STYLE_STAR : STYLE_TEXT);
    Rect row = list_mark(app, item);
    if (has_names(list) || origin != ORIGIN_LEVEL)
        page_text(app, rect_cut_right(&row, ORIGIN_WIDTH), ALIGN_RIGHT, list_style(item, STYLE_DIM),
                  "%s", origins[origin]);
    if (has_names(list)) {
        page_text(app, row, ALIGN_LEFT, style, "%s", step);
        return;
    }
    char *summary = summary_of(list, item.index);
    page_text(app, rect_cut_left(&row, NUMBER_WIDTH), ALIGN_LEFT, list_style(item, STYLE_DIM), "%s",
              step);
    page_text(app, row, ALIGN_LEFT, style, "%s", summary);
    free(summary);
}

/* NULL in another list, or while the level has faults. */
static const Trigger *selected_trigger(const EntryList *list)
{
    const Editor *editor = list->ui->editor;
    const Triggers *triggers = &editor->level.triggers;
    const bool is_known = key_shape_at(&list->path).table == &trigger_table &&
                          !editor->faults.count && list->list.selected < triggers->count;
    return is_known ? &triggers->items[list->list.selected] : NULL;
}

/* An element or a trigger as the game's help puts it; empty for any other entry. */
static Description describe_selected(const App *app, const EntryList *list)
{
    const Editor *editor = list->ui->editor;
    const Level *level = &editor->level;
    const KeyPath path = path_of(list, list->list.selected);
    const Trigger *trigger = selected_trigger(list);
    if (trigger)
        return describe_trigger(&app->skin, level, trigger);
    Elements elements;
    const char *name = key_path_element(&path);
    const ElementId id = name ? editor_element(editor, name, &elements) : ELEMENT_NONE;
    return id == ELEMENT_NONE ? (Description){0}
                              : describe_element(&app->skin, level, element_of(&elements, id));
}

/* What goes beneath the help, for the caller to free. */
static char *remark_on_selected(const App *app, const EntryList *list, bool is_described)
{
    const Trigger *trigger = selected_trigger(list);
    const char *bar = trigger ? idle_rules_bar_to_acting(&list->ui->editor->level, trigger) : NULL;
    if (bar)
        return text_format("It can never act: %s.", bar);
    if (!list->list.count)
        return keymap_fill_in(&app->skin.keys, "There are none yet; {editAdd} adds one.");
    return is_described ? text_copy("") : summary_of(list, list->list.selected);
}

static void draw(App *app, void *self)
{
    EntryList *list = self;
    refresh(list);
    const JsonField *field = key_shape_at(&list->path).field;
    const KeyPath chosen = path_of(list, list->list.selected);
    const Description description = describe_selected(app, list);
    const bool is_described = *description.text;
    const char *element = is_described ? key_path_element(&chosen) : NULL;
    char *remark = remark_on_selected(app, list, is_described);
    property_page_draw(app, list->ui,
                       &(PropertyPage){.path = &list->path,
                                       .list = &list->list,
                                       .draw_row = draw_row,
                                       .rows = list,
                                       .name = element ? element : field->name,
                                       .help = is_described ? description.text : field->help,
                                       .values = remark,
                                       .element = element});
    free(remark);
}

/* Changing */

static bool take_name(void *self, const char *name, Errors *errors)
{
    EntryList *list = self;
    const KeyPath path = list->verb == NESTED_ADD ? list->path : path_of(list, list->list.selected);
    if (!editor_change_nested(list->ui->editor, &(NestedChange){list->verb, path, name}, false,
                              errors))
        return false;
    refresh(list);
    select_named(list, name);
    return true;
}

static void ask_name(App *app, EntryList *list, NestedVerb verb)
{
    const bool renames = verb == NESTED_RENAME;
    list->verb = verb;
    prompt_open(app, &(PromptSetup){renames               ? "Rename it"
                                    : verb == NESTED_COPY ? "Name the copy"
                                                          : "Name the new one",
                                    "One word, of letters, digits, - and _.",
                                    renames ? list->entries.steps[list->list.selected] : "", false,
                                    take_name, list, renames ? ACTION_STAY : ACTION_SELECT});
}

static void add(App *app, EntryList *list, NestedVerb verb)
{
    const KeyPath path = verb == NESTED_ADD ? list->path : path_of(list, list->list.selected);
    if (has_names(list)) {
        ask_name(app, list, verb);
    } else if (editor_ui_change(list->ui, &(NestedChange){verb, path, ""}, false)) {
        refresh(list);
        list->list.selected = list->list.count - 1;
        app_send(app, (Intent){.action = ACTION_SELECT});
    }
}

static void reorder(EntryList *list, int sign)
{
    const int to = list->list.selected + sign, lower = MAX(to, list->list.selected);
    if (has_names(list) || to < 0 || to >= list->list.count)
        return;
    editor_ui_change(list->ui, &(NestedChange){NESTED_RAISE, path_of(list, lower), ""}, false);
    list->list.selected = to;
}

static void delete_entry(EditorUi *ui, const KeyPath *path)
{
    if (editor_ui_change(ui, &(NestedChange){NESTED_REMOVE, *path, ""}, false))
        editor_ui_say(ui, STYLE_TEXT, "Deleted, with every use of it; {editUndo} brings it back.");
}

static void act_on_entry(App *app, EntryList *list, Intent intent)
{
    const bool is_chosen = list_act(&list->list, intent);
    const KeyPath path = path_of(list, list->list.selected);
    if (is_chosen)
        list->open_entry(app, list->ui, &path);
    else if (intent.action == ACTION_COPY)
        add(app, list, NESTED_COPY);
    else if (intent.action == ACTION_RENAME && has_names(list))
        ask_name(app, list, NESTED_RENAME);
    else if (intent.action == ACTION_ERASE)
        delete_entry(list->ui, &path);
    else if (intent.action == ACTION_REORDER)
        reorder(list, intent_sign(intent));
    else if (intent.action == ACTION_DRAW && key_path_element(&path))
        sprite_screen_open(app, list->ui, key_path_element(&path), false);
    else if (intent.action == ACTION_TAKE && key_path_element(&path))
        editor_ui_take_element(app, list->ui, key_path_element(&path));
}

static void resume(App *app, void *self)
{
    const EntryList *list = self;
    editor_ui_leave_if_done(app, list->ui, &list->path);
}

static void act(App *app, void *self, Intent intent)
{
    EntryList *list = self;
    refresh(list);
    if (editor_ui_act(app, list->ui, intent))
        resume(app, list);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
    else if (intent.action == ACTION_ADD)
        add(app, list, NESTED_ADD);
    else if (list->list.count)
        act_on_entry(app, list, intent);
}

/* The foot has no room for all, so it offers a copy of only what is not the pack's to change. */
static const char *verb(const void *self, const Binding *binding)
{
    const EntryList *list = self;
    const bool has_any = list->list.count, is_elements = key_path_is_in_elements(&list->path);
    const bool is_in_pack = has_any && origin_of(list, list->list.selected) <= ORIGIN_DEFAULTS;
    switch (binding->action) {
    case ACTION_DRAW:
    case ACTION_TAKE:
        return is_elements ? binding->verb : NULL;
    case ACTION_RENAME:
    case ACTION_REORDER:
        return is_in_pack && has_names(list) == (binding->action == ACTION_RENAME) ? binding->verb
                                                                                   : NULL;
    case ACTION_ERASE:
        return is_in_pack ? binding->verb : NULL;
    case ACTION_COPY:
        return has_any && !(is_elements && is_in_pack) ? binding->verb : NULL;
    case ACTION_SELECT:
        return has_any ? binding->verb : NULL;
    default:
        return editor_ui_verb(self, binding);
    }
}

void entry_list_open(App *app, EditorUi *ui, const KeyPath *path, EntryOpener *open_entry)
{
    static const ScreenType type = {.keys = entry_list_keys,
                                    .draw = draw,
                                    .act = act,
                                    .work = editor_ui_work,
                                    .resume = resume,
                                    .verb = verb};
    EntryList *list = app_push(app, &type, sizeof *list);
    *list = (EntryList){ui, *path, .open_entry = open_entry};
    refresh(list);
}
