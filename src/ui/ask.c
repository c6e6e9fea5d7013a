#include "ui/ask.h"

#include <stdlib.h>

#include "base/text.h"
#include "ui/page.h"

enum { BOX_WIDTH = 58, BORDER = 4 };

typedef struct {
    char *title, *text;
    int on_escape;
    Choices choices;
} Asking;

int ask_box_width(const App *app)
{
    return MIN(BOX_WIDTH, app->canvas.width - BORDER);
}

/* Returns the room beneath the words, which is of that size. */
static Rect draw_box(App *app, const char *title, const char *text, Size size)
{
    const Rect room = page_window(app);
    const int height = page_measure_parts(app, size.width, text) + size.height + 4;
    Rect box =
        page_box(app, rect_centred(room, (Size){size.width + BORDER, MIN(height, room.height)}));
    const Rect rest = rect_cut_bottom(&box, size.height);
    page_text(app, rect_cut_top(&box, 1), ALIGN_LEFT, STYLE_TITLE, "%s", title);
    page_parts(app, &box, ALIGN_LEFT, STYLE_TEXT, text);
    return rest;
}

Rect ask_box(App *app, const char *title, const char *text, int rows)
{
    return draw_box(app, title, text, (Size){ask_box_width(app), rows});
}

static int width_wanted(const Asking *asking)
{
    enum { AROUND_A_CHOICE = 7 }; /* its mark, a gap and a scrollbar */
    int width = MAX(canvas_text_width(asking->title), canvas_text_width(asking->text));
    for (int i = 0; i < asking->choices.list.count; i++) {
        const Choice *choice = &asking->choices.items[i];
        const int own = canvas_text_width(choice->label) + canvas_text_width(choice->detail);
        width = MAX(width, own + AROUND_A_CHOICE);
    }
    return MAX(width, DIALOG_WIDTH);
}

static void draw(App *app, void *self)
{
    Asking *asking = self;
    Choices *choices = &asking->choices;
    const Size size = {MIN(width_wanted(asking), ask_box_width(app)), choices->list.count};
    choices_draw(choices, app, draw_box(app, asking->title, asking->text, size));
}

static void act(App *app, void *self, Intent intent)
{
    Asking *asking = self;
    const Intent answer = choices_act(&asking->choices, intent);
    dialog_answer(app,
                  intent.action == ACTION_BACK ? (Intent){.action = asking->on_escape} : answer);
}

static void close_asking(App *app, void *self)
{
    (void)app;
    free(((Asking *)self)->title);
    free(((Asking *)self)->text);
}

Choices *ask_open(App *app, const char *title, const char *text, int on_escape)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("select"), BIND_BACK("cancel"), {0}};
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act, .close = close_asking};
    Asking *asking = dialog_push(app, &type, sizeof *asking);
    asking->title = text_copy(title);
    asking->text = text_copy(text);
    asking->on_escape = on_escape;
    return &asking->choices;
}

void ask_to_confirm(App *app, const char *title, const char *text, const char *no, const char *yes,
                    int on_yes)
{
    Choices *choices = ask_open(app, title, text, ACTION_PAUSE);
    choices_offer(choices, ACTION_PAUSE, no, "");
    choices_offer(choices, on_yes, yes, "");
}
