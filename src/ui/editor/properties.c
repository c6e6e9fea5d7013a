/* A list of a level's keys, and their values to step or type. */
#include "ui/editor/screens.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "modes/modes.h"
#include "ui/ask.h"
#include "ui/editor/property_page.h"
#include "view/widgets.h"

typedef struct {
    EditorUi *ui;
    KeyPath path;      /* to the keys; {0} for the level's own */
    uint64_t revision; /* of the editor, when the rows were made */
    LevelKey keys[LEVEL_KEY_MAX];
    char *values[LEVEL_KEY_MAX];
    List list;
} Properties;

/* The rows */

static void forget_values(App *app, void *self)
{
    (void)app;
    Properties *properties = self;
    for (int i = 0; i < properties->list.count; i++)
        free(properties->values[i]);
    properties->list.count = 0;
}

/* The keys that every level needs thought for come first, and the rest in the table's order. */
static size_t list_level_keys(ModeId mode, LevelKey keys[LEVEL_KEY_MAX])
{
    static const char *const first[] = {"title", "tip",       "mode",      "rounds",
                                        "rival", "moveLimit", "timeLimit", "targetScore",
                                        "goals", "obstacles", "elements"};
    LevelKey all[LEVEL_KEY_MAX];
    const size_t all_count = level_keys(mode, all);
    size_t count = 0;
    for (int rank = 0; rank <= (int)COUNT_OF(first); rank++)
        for (size_t i = 0; i < all_count; i++) {
            const int place = text_find(all[i].name, first, COUNT_OF(first));
            if (!all[i].is_drawn && rank == (place < 0 ? (int)COUNT_OF(first) : place))
                keys[count++] = all[i];
        }
    return count;
}

static size_t list_keys(Properties *properties)
{
    if (!properties->path.depth)
        return list_level_keys(properties->ui->editor->level.mode->id, properties->keys);
    const JsonTable *table = key_shape_at(&properties->path).table;
    size_t count = 0;
    for (size_t i = 0; i < table->count; i++) {
        properties->keys[count] = level_key_of_field(&table->fields[i]);
        count += !properties->keys[count].is_drawn;
    }
    return count;
}

static bool is_nested(const Properties *properties, const LevelKey *key)
{
    return properties->path.depth || key->content != CONTENT_VALUE;
}

static char *value_of(const Properties *properties, const LevelKey *key)
{
    const Editor *editor = properties->ui->editor;
    const KeyPath path = key_path_to(properties->path, key->name);
    return is_nested(properties, key) ? nested_text(editor->draft, editor->selected, &path)
                                      : level_key_text(&editor->level, key->name);
}

/* Whether the key's value is written, rather than left to be the usual one. */
static bool is_given(const Properties *properties, const char *name)
{
    const Editor *editor = properties->ui->editor;
    const KeyPath path = key_path_to(properties->path, name);
    if (properties->path.depth)
        return nested_is_given(editor->draft, editor->selected, &path);
    return draft_has_key(editor->draft, editor->selected, name);
}

static void refresh(Properties *properties)
{
    const Editor *editor = properties->ui->editor;
    if (properties->revision == editor->revision)
        return;
    const char *was = properties->keys[properties->list.selected].name;
    forget_values(NULL, properties);
    properties->revision = editor->revision;
    properties->list.selected = 0;
    properties->list.count = (int)list_keys(properties);
    for (int i = 0; i < properties->list.count; i++) {
        properties->values[i] = value_of(properties, &properties->keys[i]);
        if (properties->keys[i].name == was)
            properties->list.selected = i;
    }
}

static const LevelKey *selected_key(const Properties *properties)
{
    return &properties->keys[properties->list.selected];
}

/* What a key takes. */
static Phrase describe_values(const LevelKey *key)
{
    Phrase phrase = {0};
    for (size_t i = 0; i < key->choice_count; i++)
        if (key->choices[i])
            phrase_add(&phrase, "%s", key->choices[i]);
    if (key->max == SCORE_MAX)
        phrase_add(&phrase, "From %s up", widget_numeral(key->min).text);
    else if (key->max)
        phrase_add(&phrase, "From %s to %s", widget_numeral(key->min).text,
                   widget_numeral(key->max).text);
    if (key->example)
        phrase_add(&phrase, "Such as: %s", key->example);
    return phrase;
}

/* Drawing */

static void draw_row(App *app, const void *context, ListItem item)
{
    const Properties *properties = context;
    const char *name = properties->keys[item.index].name;
    property_page_draw_row(app, item, name, properties->values[item.index],
                           is_given(properties, name));
}

static void draw(App *app, void *self)
{
    Properties *properties = self;
    refresh(properties);
    const LevelKey *key = selected_key(properties);
    const Phrase values = describe_values(key);
    property_page_draw(app, properties->ui,
                       &(PropertyPage){.path = &properties->path,
                                       .list = &properties->list,
                                       .draw_row = draw_row,
                                       .rows = properties,
                                       .name = key->name,
                                       .help = key->help,
                                       .values = values.text,
                                       .element = key_path_element(&properties->path)});
}

/* Changing */

static bool set_value(void *self, const char *text, Errors *errors)
{
    Properties *properties = self;
    Editor *editor = properties->ui->editor;
    const KeyPath path = key_path_to(properties->path, selected_key(properties)->name);
    if (is_nested(properties, selected_key(properties)))
        return editor_change_nested(editor, &(NestedChange){NESTED_SET, path, text}, false, errors);
    const bool ok = editor_set_key(editor, selected_key(properties)->name, text, errors);
    if (editor->mode_revision == editor->revision)
        editor_ui_say(properties->ui, STYLE_WARNING,
                      "What %s lacks is dropped. Step back, or press {editUndo}, to have it again.",
                      mode_names[editor->level.mode->id]);
    return ok;
}

static void set_at_once(Properties *properties, const char *text)
{
    Errors errors = {0};
    set_value(properties, text, &errors);
    editor_ui_say_errors(properties->ui, &errors);
}

static void ask_value(App *app, Properties *properties, const char *text, bool is_begun)
{
    const LevelKey *key = selected_key(properties);
    char *help = text_format("%s. %s", key->help, describe_values(key).text);
    prompt_open(
        app, &(PromptSetup){key->name, help, text, is_begun, set_value, properties, ACTION_STAY});
    free(help);
}

static void step_choice(Properties *properties, int sign)
{
    const LevelKey *key = selected_key(properties);
    const int count = (int)key->choice_count;
    int choice =
        text_find(properties->values[properties->list.selected], key->choices, key->choice_count);
    if (choice < 0 && sign < 0) /* from none, back leads to the last */
        choice = 0;
    do
        choice = (choice + sign + count) % count;
    while (!key->choices[choice]);
    set_at_once(properties, key->choices[choice]);
}

/* How far an arrow changes a number. */
static double stride_of(const Properties *properties)
{
    const LevelKey *key = selected_key(properties);
    if (!key->is_whole)
        return key->max == 1 ? 0.05 : 0.25;
    if (key->max == SCORE_MAX)
        return 1000;
    return key->max > MOVE_LIMIT_MAX && !properties->path.depth ? 5 : 1;
}

static void step_number(Properties *properties, int sign)
{
    const LevelKey *key = selected_key(properties);
    const double stride = stride_of(properties);
    const double strides = strtod(properties->values[properties->list.selected], NULL) / stride;
    const double next = (sign > 0 ? floor(strides + 1e-6) : ceil(strides - 1e-6)) + sign;
    char text[32];
    snprintf(text, sizeof text, key->is_whole ? "%.0f" : "%.2f",
             CLAMP(next * stride, (double)key->min, (double)key->max));
    set_at_once(properties, text);
}

static void step_value(Properties *properties, int sign)
{
    if (selected_key(properties)->choices)
        step_choice(properties, sign);
    else if (selected_key(properties)->max &&
             (sign > 0 || *properties->values[properties->list.selected]))
        step_number(properties, sign);
}

static bool is_sprite(const Properties *properties, const char *size)
{
    return key_path_element(&properties->path) && strcmp(selected_key(properties)->name, size) == 0;
}

static void edit(App *app, Properties *properties)
{
    const LevelKey *key = selected_key(properties);
    const KeyPath path = key_path_to(properties->path, key->name);
    if (key->content != CONTENT_VALUE)
        properties_open(app, properties->ui, &path);
    else if (is_sprite(properties, "medium") || is_sprite(properties, "large"))
        sprite_screen_open(app, properties->ui, key_path_element(&path),
                           is_sprite(properties, "large"));
    else if (key->choice_count == 2)
        step_choice(properties, 1);
    else if (!count_table_open(app, properties->ui, key))
        ask_value(app, properties, properties->values[properties->list.selected], false);
}

/* An entry list has its own way to delete, which minds the uses of each entry. */
static void reset(Properties *properties)
{
    if (selected_key(properties)->content == CONTENT_NAMES)
        editor_ui_say(properties->ui, STYLE_TEXT, "Open them to delete one.");
    else
        set_at_once(properties, "");
}

static void resume(App *app, void *self)
{
    const Properties *properties = self;
    editor_ui_leave_if_done(app, properties->ui, &properties->path);
}

static void act(App *app, void *self, Intent intent)
{
    Properties *properties = self;
    refresh(properties);
    const char *element = key_path_element(&properties->path);
    if (editor_ui_act(app, properties->ui, intent))
        resume(app, properties);
    else if (intent.action == ACTION_CURSOR && direction_across((Direction)intent.value))
        step_value(properties, direction_across((Direction)intent.value));
    else if (list_act(&properties->list, intent))
        edit(app, properties);
    else if (intent.action == ACTION_ERASE)
        reset(properties);
    else if (intent.action == ACTION_DRAW && element)
        sprite_screen_open(app, properties->ui, element, false);
    else if (intent.action == ACTION_TAKE && element)
        editor_ui_take_element(app, properties->ui, element);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

static bool take(App *app, void *self, TermEvent event)
{
    Properties *properties = self;
    refresh(properties);
    if (!property_page_is_digit(app, event) || selected_key(properties)->content != CONTENT_VALUE)
        return false;
    ask_value(app, properties, (const char[]){(char)event.key, '\0'}, true);
    return true;
}

static const char *verb(const void *self, const Binding *binding)
{
    const Properties *properties = self;
    const LevelKey *key = selected_key(properties);
    const bool is_for_element = binding->action == ACTION_DRAW || binding->action == ACTION_TAKE;
    if ((binding->action == ACTION_CURSOR && !key->choices && !key->max) ||
        (is_for_element && !key_path_element(&properties->path)))
        return NULL;
    return editor_ui_verb(self, binding);
}

static void open_keys(App *app, EditorUi *ui, const KeyPath *path)
{
    static const ScreenType type = {.keys = properties_keys,
                                    .draw = draw,
                                    .act = act,
                                    .take = take,
                                    .work = editor_ui_work,
                                    .resume = resume,
                                    .verb = verb,
                                    .close = forget_values};
    Properties *properties = app_push(app, &type, sizeof *properties);
    *properties = (Properties){ui, .path = *path};
    refresh(properties);
}

void properties_open(App *app, EditorUi *ui, const KeyPath *path)
{
    if (key_shape_at(path).content == CONTENT_KEYS)
        open_keys(app, ui, path);
    else
        entry_list_open(app, ui, path, properties_open);
}
