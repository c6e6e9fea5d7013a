/* A dialog with a line of text to type, in any script. */
#include <stdlib.h>

#include "base/text.h"
#include "ui/ask.h"
#include "ui/page.h"

enum { ACTION_CLEAR = ACTION_OWN };
enum { LENGTH_MAX = 1023, FAULT_ROWS_MAX = 4 };

typedef struct {
    char *title, *help;
    PromptTaker *take;
    void *context;
    int on_taken;

    wchar_t line[LENGTH_MAX + 1];
    int length, cursor;
    int first;        /* the first character in view */
    bool is_selected; /* all of it, so that typing replaces it */
    Errors faults;
} Prompt;

/* For the caller to free. */
static char *text_between(const Prompt *prompt, int from, int to)
{
    wchar_t part[LENGTH_MAX + 1] = {0};
    wmemcpy(part, prompt->line + from, (size_t)(to - from));
    return text_format("%ls", part);
}

/* Editing. A letter and the marks that combine with it count as one. */

static int beside(const Prompt *prompt, int place, int step)
{
    do
        place = CLAMP(place + step, 0, prompt->length);
    while (place > 0 && place < prompt->length && wcwidth(prompt->line[place]) == 0);
    return place;
}

static void cut(Prompt *prompt, int from, int to)
{
    wmemmove(prompt->line + from, prompt->line + to, (size_t)(prompt->length - to));
    prompt->length -= to - from;
    prompt->cursor = from;
}

static void insert(Prompt *prompt, wchar_t character)
{
    if (prompt->length == LENGTH_MAX)
        return;
    wchar_t *at = prompt->line + prompt->cursor;
    wmemmove(at + 1, at, (size_t)(prompt->length++ - prompt->cursor++));
    *at = character;
}

/* Returns whether the key is one that edits. */
static bool edit(Prompt *prompt, Key key)
{
    const bool is_letter = key_is_text(key);
    const int before = beside(prompt, prompt->cursor, -1),
              after = beside(prompt, prompt->cursor, 1);
    if (prompt->is_selected && (is_letter || key == KB_BACKSPACE || key == KB_DELETE))
        cut(prompt, 0, prompt->length);
    else if (key == KB_BACKSPACE)
        cut(prompt, before, prompt->cursor);
    else if (key == KB_DELETE)
        cut(prompt, prompt->cursor, after);
    else if (key == KB_LEFT || key == KB_RIGHT)
        prompt->cursor = key == KB_LEFT ? before : after;
    else if (key == KB_HOME || key == KB_END)
        prompt->cursor = key == KB_HOME ? 0 : prompt->length;
    else if (!is_letter)
        return false;
    if (is_letter)
        insert(prompt, (wchar_t)key);
    prompt->is_selected = false;
    return true;
}

static bool take(App *app, void *self, TermEvent event)
{
    (void)app;
    if (event.kind != TERM_PASTE)
        return event.kind == TERM_KEY && edit(self, event.key);
    for (const wchar_t *character = event.text; *character; character++)
        edit(self, (Key)*character);
    return true;
}

static void submit(App *app, Prompt *prompt)
{
    char *text = text_between(prompt, 0, prompt->length);
    errors_free(&prompt->faults);
    const bool is_taken = prompt->take(prompt->context, text, &prompt->faults);
    free(text);
    prompt->is_selected = false;
    if (is_taken)
        dialog_answer(app, (Intent){.action = prompt->on_taken});
}

static void act(App *app, void *self, Intent intent)
{
    Prompt *prompt = self;
    if (intent.action == ACTION_SELECT)
        submit(app, prompt);
    else if (intent.action == ACTION_CLEAR)
        cut(prompt, 0, prompt->length);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

/* Drawing */

static int draw_part(const Prompt *prompt, Canvas *canvas, Point at, Style style, int from, int to)
{
    char *text = text_between(prompt, from, to);
    const int end = canvas_text(canvas, at.x, at.y, style, text);
    free(text);
    return end;
}

static void scroll_to_cursor(Prompt *prompt, int width)
{
    enum { CURSOR_ROOM = 2 };
    int earliest = prompt->cursor;
    for (int used = CURSOR_ROOM; earliest > 0; earliest--)
        if ((used += MAX(wcwidth(prompt->line[earliest - 1]), 0)) > width)
            break;
    prompt->first = CLAMP(prompt->first, earliest, MAX(earliest, prompt->cursor - width / 4));
}

static void draw_line(App *app, Prompt *prompt, Rect row)
{
    page_text(app, rect_cut_left(&row, 2), ALIGN_LEFT, STYLE_KEY, "›");
    Canvas inside = canvas_clipped(&app->canvas, row);
    const Style plain = app_style(app, STYLE_STRONG), marked = app_style(app, STYLE_SELECTED);
    const int cursor = prompt->cursor, after = beside(prompt, cursor, 1);
    canvas_fill(&inside, row, L' ', app_style(app, STYLE_SCREEN));
    scroll_to_cursor(prompt, row.width);
    Point at = {row.x, row.y};
    at.x =
        draw_part(prompt, &inside, at, prompt->is_selected ? marked : plain, prompt->first, cursor);
    canvas_focus(&inside, at);
    canvas_put(&inside, at.x, at.y, L' ', marked);
    at.x = draw_part(prompt, &inside, at, marked, cursor, after);
    draw_part(prompt, &inside, at, plain, after, prompt->length);
}

static void draw(App *app, void *self)
{
    Prompt *prompt = self;
    const char *fault = prompt->faults.count ? prompt->faults.items[0] : "";
    const int fault_rows = page_measure(app, ask_box_width(app), fault);
    Rect rect = ask_box(app, prompt->title, prompt->help, 1 + MIN(fault_rows, FAULT_ROWS_MAX));
    draw_line(app, prompt, rect_cut_top(&rect, 1));
    page_paragraph(app, &rect, ALIGN_LEFT, STYLE_BAD, fault);
}

static void close_prompt(App *app, void *self)
{
    (void)app;
    Prompt *prompt = self;
    errors_free(&prompt->faults);
    free(prompt->title);
    free(prompt->help);
}

void prompt_open(App *app, const PromptSetup *setup)
{
    static const Binding keys[] = {
        {ACTION_SELECT, {KB_ENTER}, .verb = "done"},
        {ACTION_CLEAR, {KB_CONTROL('u')}, .verb = "clear", .rank = 1},
        {ACTION_BACK, {KB_ESCAPE}, .verb = "cancel"},
        {0},
    };
    static const ScreenType type = {.keys = keys,
                                    .takes_text = true,
                                    .draw = draw,
                                    .act = act,
                                    .take = take,
                                    .close = close_prompt};
    Prompt *prompt = dialog_push(app, &type, sizeof *prompt);
    *prompt =
        (Prompt){text_copy(setup->title), text_copy(setup->help), setup->take,
                 setup->context,          setup->on_taken,        .is_selected = !setup->is_begun};
    char *text = text_copy(setup->text);
    text_defuse(text);
    prompt->length = prompt->cursor = (int)mbstowcs(prompt->line, text, LENGTH_MAX);
    free(text);
}
