#include "ui/ask.h"

#include <stdlib.h>

#include "base/text.h"
#include "ui/page.h"

enum { BOX_WIDTH = 58, BORDER = 4 };

typedef struct {
    char *title, *text;
    int on_escape;
    Choices choices;
} Question;

int ask_box_width(const App *app)
{
    return MIN(BOX_WIDTH, app->canvas.width - BORDER);
}

Rect ask_box(App *app, const char *title, const char *text, int rows)
{
    Rect room = canvas_rect(&app->canvas);
    rect_cut_bottom(&room, 1);
    const int width = ask_box_width(app), height = page_measure(app, width, text) + rows + 4;
    Rect box = page_box(app, rect_centred(room, (Size){width + BORDER, MIN(height, room.height)}));
    const Rect rest = rect_cut_bottom(&box, rows);
    page_text(app, rect_cut_top(&box, 1), ALIGN_LEFT, STYLE_TITLE, "%s", title);
    page_paragraph(app, &box, ALIGN_LEFT, STYLE_TEXT, text);
    return rest;
}

static void draw(App *app, void *self)
{
    Question *question = self;
    Choices *choices = &question->choices;
    choices_draw(choices, app, ask_box(app, question->title, question->text, choices->list.count));
}

static void act(App *app, void *self, Intent intent)
{
    Question *question = self;
    const Intent answer = choices_act(&question->choices, intent);
    dialog_answer(app,
                  intent.action == ACTION_BACK ? (Intent){.action = question->on_escape} : answer);
}

static void close_question(App *app, void *self)
{
    (void)app;
    free(((Question *)self)->title);
    free(((Question *)self)->text);
}

Choices *ask_open(App *app, const char *title, const char *text, int on_escape)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("select"), BIND_BACK("cancel"), {0}};
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .close = close_question};
    Question *question = dialog_push(app, &type, sizeof *question);
    question->title = text_copy(title);
    question->text = text_copy(text);
    question->on_escape = on_escape;
    return &question->choices;
}

void ask_to_confirm(App *app, const char *title, const char *text, const char *no, const char *yes,
                    int on_yes)
{
    Choices *choices = ask_open(app, title, text, ACTION_PAUSE);
    choices_offer(choices, ACTION_PAUSE, no, "");
    choices_offer(choices, on_yes, yes, "");
}
