#include "ui/choices.h"

#include <assert.h>

#include "ui/page.h"

void choices_add(Choices *choices, Intent intent, const char *label, const char *detail)
{
    assert(choices->list.count < (int)COUNT_OF(choices->items));
    Choice *choice = &choices->items[choices->list.count++];
    choice->intent = intent;
    snprintf(choice->label, sizeof choice->label, "%s", label);
    snprintf(choice->detail, sizeof choice->detail, "%s", detail ? detail : "");
    choice->shows_key = detail == CHOICE_KEY;
}

static KeyName key_for(const App *app, int action)
{
    const Binding *table = app_top(app)->type->keys;
    for (const Binding *binding = table; binding->action; binding++)
        if (binding->action == action)
            return keys_label(&app->skin.keys, table, binding);
    return (KeyName){""};
}

static void draw_choice(App *app, const void *choices, ListItem item)
{
    const Choice *choice = &((const Choices *)choices)->items[item.index];
    Rect row = list_mark(app, item);
    const Rect label = rect_cut_left(&row, canvas_text_width(choice->label) + 2);
    page_text(app, label, ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s", choice->label);
    page_text(app, row, ALIGN_RIGHT, list_style(item, STYLE_DIM), "%s",
              choice->shows_key ? key_for(app, choice->intent.action).text : choice->detail);
}

void choices_draw(Choices *choices, App *app, Rect rect)
{
    list_draw(&choices->list, app, rect, 1, draw_choice, choices);
}

Intent choices_act(Choices *choices, Intent intent)
{
    if (!list_takes(intent))
        return intent;
    const bool is_chosen = list_act(&choices->list, intent) || intent.action == ACTION_PICK;
    return is_chosen ? choices->items[choices->list.selected].intent : (Intent){0};
}

void *dialog_push(App *app, const ScreenType *type, size_t size)
{
    void *self = app_push(app, type, size);
    app_top(app)->is_overlay = true;
    app_top(app)->has_veil = !app->skin.is_link_slow; /* it has the whole screen sent again */
    return self;
}

int dialog_width(const App *app)
{
    return MIN(DIALOG_WIDTH, app->canvas.width - 4);
}

Rect dialog_box(App *app, int rows)
{
    const Rect room = page_window(app);
    return page_box(app,
                    rect_centred(room, (Size){dialog_width(app) + 4, MIN(rows + 2, room.height)}));
}

void dialog_answer(App *app, Intent intent)
{
    if (intent.action == ACTION_NONE)
        return;
    app_pop(app);
    app_send(app, intent);
}
