/* The pack's own keys. Those of text are typed here, and the others are only named. */
#include "ui/editor/screens.h"

#include <stdlib.h>

#include "format/pack_json.h"
#include "ui/ask.h"
#include "ui/editor/property_page.h"

typedef struct {
    EditorUi *ui;
    List list;
} PackProperties;

typedef struct {
    const char *key;
    const char *section; /* of the manual, if the key is left to a text editor */
} Row;

static const Row rows[] = {
    {"packId", NULL},      {"title", NULL},     {"author", NULL},
    {"defaults", "PACKS"}, {"world", "WORLDS"}, {"expedition", "EXPEDITIONS"},
};

static const Row *selected_row(const PackProperties *properties)
{
    return &rows[properties->list.selected];
}

static const char *help_for(const Row *row)
{
    return json_table_find(&pack_table, row->key)->help;
}

/* Drawing */

static void draw_row(App *app, const void *draft, ListItem item)
{
    const Row *row = &rows[item.index];
    char *value = draft_pack_key(draft, row->key);
    property_page_draw_row(app, item, row->key, value, !row->section);
    free(value);
}

static void draw(App *app, void *self)
{
    PackProperties *properties = self;
    const Row *row = selected_row(properties);
    Phrase advice = {0};
    if (row->section)
        phrase_add(&advice,
                   "(Write it in a text editor: see %s in sweetfall-levels(5). Saving here keeps "
                   "it whole.)",
                   row->section);
    property_page_draw(app, properties->ui,
                       &(PropertyPage){.list = &properties->list,
                                       .draw_row = draw_row,
                                       .rows = properties->ui->editor->draft,
                                       .name = row->key,
                                       .help = help_for(row),
                                       .values = advice.text});
}

/* Changing */

static bool set_value(void *self, const char *text, Errors *errors)
{
    const PackProperties *properties = self;
    return editor_set_pack_key(properties->ui->editor, selected_row(properties)->key, text, errors);
}

static void ask_value(App *app, PackProperties *properties)
{
    const Row *row = selected_row(properties);
    char *value = draft_pack_key(properties->ui->editor->draft, row->key);
    prompt_open(app, &(PromptSetup){row->key, help_for(row), value, false, set_value, properties,
                                    ACTION_STAY});
    free(value);
}

static void act(App *app, void *self, Intent intent)
{
    PackProperties *properties = self;
    if (editor_ui_act(app, properties->ui, intent))
        return;
    const bool is_chosen = list_act(&properties->list, intent);
    if (intent.action == ACTION_BACK)
        app_pop(app);
    else if ((is_chosen || intent.action == ACTION_ERASE) && selected_row(properties)->section)
        editor_ui_say(properties->ui, STYLE_WARNING, "Use a text editor; see %s.",
                      selected_row(properties)->section);
    else if (is_chosen)
        ask_value(app, properties);
    else if (intent.action == ACTION_ERASE)
        set_value(properties, "", NULL);
}

static const char *verb(const void *self, const Binding *binding)
{
    switch (binding->action) {
    case ACTION_SELECT:
    case ACTION_ERASE:
        return selected_row(self)->section ? NULL : binding->verb;
    case ACTION_UNDO:
    case ACTION_SAVE:
    case ACTION_HELP:
    case ACTION_BACK:
        return binding->verb;
    default:
        return NULL;
    }
}

void pack_properties_open(App *app, EditorUi *ui)
{
    static const ScreenType type = {
        .keys = properties_keys, .draw = draw, .act = act, .work = editor_ui_work, .verb = verb};
    *(PackProperties *)app_push(app, &type, sizeof(PackProperties)) =
        (PackProperties){ui, {.count = COUNT_OF(rows)}};
}
