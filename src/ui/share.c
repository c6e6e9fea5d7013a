/* The dialog that tells where a game's record is. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/page.h"
#include "ui/screens.h"

typedef struct {
    char *path;
} Share;

static void draw_step(App *app, Rect *body, const char *text, const char *command)
{
    page_paragraph(app, body, ALIGN_LEFT, STYLE_TEXT, text);
    page_paragraph(app, body, ALIGN_LEFT, STYLE_KEY, command);
    rect_cut_top(body, 1);
}

/* It takes the margins too if it must, so that it can be copied in one piece. */
static void draw_path(App *app, Rect *body, const char *path)
{
    const int x = CLAMP(app->canvas.width - canvas_text_width(path), 0, body->x);
    const Rect rect = {x, body->y, app->canvas.width - x, body->height};
    rect_cut_top(body, 1 + canvas_paragraph(&app->canvas, rect, ALIGN_LEFT,
                                            app_style(app, STYLE_KEY), path));
}

static void draw(App *app, void *self)
{
    Rect body = page_begin(app, "Share this game", "");
    page_paragraph(app, &body, ALIGN_LEFT, STYLE_TEXT,
                   "Send a friend this file, before a later game replaces it:");
    draw_path(app, &body, ((const Share *)self)->path);
    draw_step(app, &body, "They can race you on the same deal:", "sweetfall play --race FILE");
    draw_step(app, &body, "Or watch how you did it:", "sweetfall replay FILE");
}

static void act(App *app, void *self, Intent intent)
{
    (void)self;
    if (intent.action == ACTION_BACK)
        app_pop(app);
}

static void close_share(App *app, void *self)
{
    (void)app;
    free(((Share *)self)->path);
}

/* As a shell would take it. */
static char *shortened(const char *path)
{
    const char *home = getenv("HOME");
    const size_t length = home ? strlen(home) : 0;
    const bool is_at_home = length && strncmp(path, home, length) == 0 && path[length] == '/';
    char *text = is_at_home ? text_format("~%s", path + length) : text_format("%s", path);
    text_defuse(text);
    return text;
}

void share_open(App *app, const char *path)
{
    static const Binding keys[] = {
        {ACTION_BACK, {BACK_KEYS, SELECT_KEYS}, .verb = "back"},
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act, .close = close_share};
    *(Share *)app_push(app, &type, sizeof(Share)) = (Share){shortened(path)};
}
