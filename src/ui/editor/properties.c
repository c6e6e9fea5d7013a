/* A list of keys, and their values to step or type. */
#include "ui/editor/screens.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "modes/modes.h"
#include "ui/editor/ask.h"
#include "ui/editor/property_page.h"
#include "ui/page.h"
#include "view/widgets.h"

enum { NAME_WIDTH = 16 };

typedef struct {
    EditorUi *ui;
    bool is_for_pack;
    uint64_t revision; /* the editor's, that the rows are of */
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
    static const char *const first[] = {"title",     "tip",         "mode",  "moveLimit",
                                        "timeLimit", "targetScore", "goals", "obstacles"};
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

static void refresh(Properties *properties)
{
    const Editor *editor = properties->ui->editor;
    if (properties->revision == editor->revision)
        return;
    const char *was = properties->keys[properties->list.selected].name;
    forget_values(NULL, properties);
    properties->revision = editor->revision;
    properties->list.selected = 0;
    properties->list.count =
        (int)(properties->is_for_pack ? draft_pack_keys(properties->keys)
                                      : list_level_keys(editor->level.mode->id, properties->keys));
    for (int i = 0; i < properties->list.count; i++) {
        const char *name = properties->keys[i].name;
        properties->values[i] = properties->is_for_pack ? draft_pack_key(editor->draft, name)
                                                        : level_key_text(&editor->level, name);
        if (name == was)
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
    const Editor *editor = properties->ui->editor;
    const char *name = properties->keys[item.index].name, *value = properties->values[item.index];
    const bool is_own =
        *value && (properties->is_for_pack || draft_has_key(editor->draft, editor->selected, name));
    Rect row = list_mark(app, item);
    page_text(app, rect_cut_left(&row, NAME_WIDTH), ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s",
              name);
    page_text(app, row, ALIGN_LEFT, list_style(item, is_own ? STYLE_STAR : STYLE_DIM), "%s",
              *value ? value : "–");
}

static void draw(App *app, void *self)
{
    Properties *properties = self;
    refresh(properties);
    const LevelKey *key = selected_key(properties);
    const Phrase values = describe_values(key);
    property_page_draw(app, properties->ui,
                       &(PropertyPage){&properties->list, draw_row, properties, key->name,
                                       key->help, values.text, properties->is_for_pack});
}

/* Changing */

static bool set_value(void *self, const char *text, Errors *errors)
{
    Properties *properties = self;
    Editor *editor = properties->ui->editor;
    const bool ok = (properties->is_for_pack ? editor_set_pack_key : editor_set_key)(
        editor, selected_key(properties)->name, text, errors);
    if (editor->mode_revision == editor->revision)
        editor_ui_say(properties->ui, STYLE_WARNING,
                      "What %s lacks is dropped. Step back, or press u, to have it again.",
                      mode_names[editor->level.mode->id]);
    return ok;
}

static void set_at_once(Properties *properties, const char *text)
{
    Errors errors = {0};
    if (!set_value(properties, text, &errors))
        editor_ui_say(properties->ui, STYLE_BAD, "%s", errors.items[0]);
    errors_free(&errors);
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

static void step_number(Properties *properties, int sign)
{
    const LevelKey *key = selected_key(properties);
    const double fraction = key->max == 1 ? 0.05 : 0.25;
    const double stride = !key->is_whole              ? fraction
                          : key->max == SCORE_MAX     ? 1000
                          : key->max > MOVE_LIMIT_MAX ? 5
                                                      : 1;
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

static void edit(App *app, Properties *properties)
{
    const LevelKey *key = selected_key(properties);
    if (key->choice_count == 2)
        step_choice(properties, 1);
    else if (!count_table_open(app, properties->ui, key))
        ask_value(app, properties, properties->values[properties->list.selected], false);
}

static void act(App *app, void *self, Intent intent)
{
    Properties *properties = self;
    refresh(properties);
    if (editor_ui_act(app, properties->ui, intent))
        return;
    if (intent.action == ACTION_CURSOR && direction_across((Direction)intent.value))
        step_value(properties, direction_across((Direction)intent.value));
    else if (list_act(&properties->list, intent))
        edit(app, properties);
    else if (intent.action == ACTION_ERASE)
        set_at_once(properties, "");
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

static bool take(App *app, void *self, TermEvent event)
{
    Properties *properties = self;
    refresh(properties);
    if (event.kind != TERM_KEY || event.key < '0' || event.key > '9')
        return false;
    ask_value(app, properties, (const char[]){(char)event.key, '\0'}, true);
    return true;
}

static const char *verb(const void *self, const Binding *binding)
{
    const Properties *properties = self;
    const LevelKey *key = selected_key(properties);
    const bool is_for_level = binding->action == ACTION_TEST || binding->action == ACTION_TUNE;
    if ((binding->action == ACTION_CURSOR && !key->choices && !key->max) ||
        (is_for_level && properties->is_for_pack))
        return NULL;
    return editor_ui_verb(self, binding);
}

void properties_open(App *app, EditorUi *ui, bool is_for_pack)
{
    static const ScreenType type = {.keys = properties_keys,
                                    .draw = draw,
                                    .act = act,
                                    .take = take,
                                    .work = editor_ui_work,
                                    .verb = verb,
                                    .close = forget_values};
    Properties *properties = app_push(app, &type, sizeof *properties);
    *properties = (Properties){ui, .is_for_pack = is_for_pack};
    refresh(properties);
}
