#include "ui/share.h"

#include "ui/page.h"

typedef struct {
    const char *path;
} Share;

static void draw_step(App *app, Rect *body, const char *text, const char *command)
{
    page_paragraph(app, body, ALIGN_LEFT, STYLE_TEXT, text);
    page_paragraph(app, body, ALIGN_LEFT, STYLE_KEY, command);
    rect_cut_top(body, 1);
}

static void draw(App *app, void *self)
{
    Rect body = page_begin(app, "Share this game", "");
    draw_step(app, &body, "Send a friend this file:", ((const Share *)self)->path);
    draw_step(app, &body, "They can race you on the same deal:", "sweetfall play --race FILE");
    draw_step(app, &body, "Or watch how you did it:", "sweetfall replay FILE");
}

static void act(App *app, void *self, Intent intent)
{
    (void)self;
    if (intent.action == ACTION_BACK)
        app_pop(app);
}

void share_open(App *app, const char *path)
{
    static const Binding keys[] = {
        {ACTION_BACK, {'q', KB_ESCAPE, KB_ENTER, ' '}, .label = "q", .verb = "back"},
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act};
    *(Share *)app_push(app, &type, sizeof(Share)) = (Share){path};
}
