#include "ui/editor/form.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "modes/modes.h"
#include "ui/editor/ask.h"
#include "ui/editor/form_page.h"
#include "ui/editor/tally.h"
#include "ui/page.h"
#include "view/widgets.h"

enum { NAME_WIDTH = 16 };

typedef struct {
    Workshop *shop;
    bool is_for_pack;
    uint64_t revision; /* the editor's, that the rows are of */
    LevelKey keys[LEVEL_KEY_MAX];
    char *values[LEVEL_KEY_MAX];
    List list;
} Form;

/* The rows */

static void forget_values(App *app, void *self)
{
    (void)app;
    Form *form = self;
    for (int i = 0; i < form->list.count; i++)
        free(form->values[i]);
    form->list.count = 0;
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

static void refresh(Form *form)
{
    const Editor *editor = form->shop->editor;
    if (form->revision == editor->revision)
        return;
    const char *was = form->keys[form->list.selected].name;
    forget_values(NULL, form);
    form->revision = editor->revision;
    form->list.selected = 0;
    form->list.count =
        (int)(form->is_for_pack ? draft_pack_keys(form->keys)
                                : list_level_keys(editor->level.mode->id, form->keys));
    for (int i = 0; i < form->list.count; i++) {
        const char *name = form->keys[i].name;
        form->values[i] = form->is_for_pack ? draft_pack_key(editor->draft, name)
                                            : level_key_text(&editor->level, name);
        if (name == was)
            form->list.selected = i;
    }
}

static const LevelKey *selected_key(const Form *form)
{
    return &form->keys[form->list.selected];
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
    const Form *form = context;
    const Editor *editor = form->shop->editor;
    const char *name = form->keys[item.index].name, *value = form->values[item.index];
    const bool is_own =
        *value && (form->is_for_pack || draft_has_key(editor->draft, editor->selected, name));
    Rect row = list_mark(app, item);
    page_text(app, rect_cut_left(&row, NAME_WIDTH), ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s",
              name);
    page_text(app, row, ALIGN_LEFT, list_style(item, is_own ? STYLE_STAR : STYLE_DIM), "%s",
              *value ? value : "–");
}

static void draw(App *app, void *self)
{
    Form *form = self;
    refresh(form);
    const LevelKey *key = selected_key(form);
    const Phrase values = describe_values(key);
    form_draw_page(app, form->shop,
                   &(FormPage){&form->list, draw_row, form, key->name, key->help, values.text,
                               form->is_for_pack});
}

/* Changing */

static bool set_value(void *self, const char *text, Errors *errors)
{
    Form *form = self;
    Editor *editor = form->shop->editor;
    const bool ok = (form->is_for_pack ? editor_set_pack_key : editor_set_key)(
        editor, selected_key(form)->name, text, errors);
    if (editor->mode_revision == editor->revision)
        workshop_say(form->shop, STYLE_WARNING,
                     "What %s lacks is dropped. Step back, or press u, to have it again.",
                     mode_names[editor->level.mode->id]);
    return ok;
}

static void set_at_once(Form *form, const char *text)
{
    Errors errors = {0};
    if (!set_value(form, text, &errors))
        workshop_say(form->shop, STYLE_BAD, "%s", errors.items[0]);
    errors_free(&errors);
}

static void ask_value(App *app, Form *form, const char *text, bool is_begun)
{
    const LevelKey *key = selected_key(form);
    char *help = text_format("%s. %s", key->help, describe_values(key).text);
    prompt_open(app, &(PromptSetup){key->name, help, text, is_begun, set_value, form, ACTION_STAY});
    free(help);
}

static void step_choice(Form *form, int sign)
{
    const LevelKey *key = selected_key(form);
    const int count = (int)key->choice_count;
    int choice = text_find(form->values[form->list.selected], key->choices, key->choice_count);
    if (choice < 0 && sign < 0) /* from none, back leads to the last */
        choice = 0;
    do
        choice = (choice + sign + count) % count;
    while (!key->choices[choice]);
    set_at_once(form, key->choices[choice]);
}

static void step_number(Form *form, int sign)
{
    const LevelKey *key = selected_key(form);
    const double fraction = key->max == 1 ? 0.05 : 0.25;
    const double stride = !key->is_whole              ? fraction
                          : key->max == SCORE_MAX     ? 1000
                          : key->max > MOVE_LIMIT_MAX ? 5
                                                      : 1;
    const double strides = strtod(form->values[form->list.selected], NULL) / stride;
    const double next = (sign > 0 ? floor(strides + 1e-6) : ceil(strides - 1e-6)) + sign;
    char text[32];
    snprintf(text, sizeof text, key->is_whole ? "%.0f" : "%.2f",
             CLAMP(next * stride, (double)key->min, (double)key->max));
    set_at_once(form, text);
}

static void step_value(Form *form, int sign)
{
    if (selected_key(form)->choices)
        step_choice(form, sign);
    else if (selected_key(form)->max && (sign > 0 || *form->values[form->list.selected]))
        step_number(form, sign);
}

static void edit(App *app, Form *form)
{
    const LevelKey *key = selected_key(form);
    if (key->choice_count == 2)
        step_choice(form, 1);
    else if (!tally_open(app, form->shop, key))
        ask_value(app, form, form->values[form->list.selected], false);
}

static void act(App *app, void *self, Intent intent)
{
    Form *form = self;
    refresh(form);
    if (workshop_act(app, form->shop, intent))
        return;
    if (intent.action == ACTION_CURSOR && direction_across((Direction)intent.value))
        step_value(form, direction_across((Direction)intent.value));
    else if (list_act(&form->list, intent))
        edit(app, form);
    else if (intent.action == ACTION_ERASE)
        set_at_once(form, "");
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

static bool take(App *app, void *self, TermEvent event)
{
    Form *form = self;
    refresh(form);
    if (event.kind != TERM_KEY || event.key < '0' || event.key > '9')
        return false;
    ask_value(app, form, (const char[]){(char)event.key, '\0'}, true);
    return true;
}

static const char *verb(const void *self, const Binding *binding)
{
    const Form *form = self;
    const LevelKey *key = selected_key(form);
    const bool is_for_level = binding->action == ACTION_TEST || binding->action == ACTION_TUNE;
    if ((binding->action == ACTION_CURSOR && !key->choices && !key->max) ||
        (is_for_level && form->is_for_pack))
        return NULL;
    return workshop_verb(self, binding);
}

void form_open(App *app, Workshop *shop, bool is_for_pack)
{
    static const ScreenType type = {.keys = form_keys,
                                    .draw = draw,
                                    .act = act,
                                    .take = take,
                                    .work = workshop_work,
                                    .verb = verb,
                                    .close = forget_values};
    Form *form = app_push(app, &type, sizeof *form);
    *form = (Form){shop, .is_for_pack = is_for_pack};
    refresh(form);
}
