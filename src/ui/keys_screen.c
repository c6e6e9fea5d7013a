/* The screen on which a player chooses the keys. */
#include "base/text.h"
#include "ui/app.h"
#include "ui/backdrop.h"
#include "ui/choices.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/screens.h"

enum {
    ACTION_ADD = ACTION_OWN,
    ACTION_RESET,
    ACTION_PRESSED, /* its value is the Key */
};
/* What a row of the list stands for, if it is no Control. */
enum { ROW_EDITOR = CONTROL_COUNT, ROW_RESET };
enum {
    LIST_WIDTH = 60,
    LABEL_WIDTH = 13,
    ALWAYS_WIDTH = sizeof "always Enter" - 1,
    MESSAGE_ROWS = 2
};

typedef struct {
    List list;
    Control first, end; /* the game's controls, or the editor's */
    bool is_adding;     /* the key that is asked for joins the control's others */
    bool is_reset_due;  /* the next press on that row resets them all */
    bool is_unsaved;
    Phrase message;
} KeysScreen;

static bool is_editors(const KeysScreen *screen)
{
    return screen->first == CONTROL_EDITORS_FIRST;
}

static int row_at(const KeysScreen *screen, int index)
{
    if (index == screen->list.count - 1)
        return ROW_RESET;
    return (int)screen->first + index < (int)screen->end ? (int)screen->first + index : ROW_EDITOR;
}

static int selected_row(const KeysScreen *screen)
{
    return row_at(screen, screen->list.selected);
}

static void open_list(App *app, Control first, Control end);

/* The dialog that waits for a key */

typedef struct {
    Control control;
    bool is_adding;
    Phrase refusal;
} KeyRequest;

static void draw_request(App *app, void *self)
{
    const KeyRequest *request = self;
    Rect box = dialog_box(app, 3);
    canvas_focus(&app->canvas, (Point){box.x, box.y});
    page_text(app, rect_cut_top(&box, 1), ALIGN_CENTRE, STYLE_TITLE, "Press a key for %s",
              control_table[request->control].label);
    if (*request->refusal.text)
        page_paragraph(app, &box, ALIGN_CENTRE, STYLE_BAD, request->refusal.text);
    else
        page_paragraph(app, &box, ALIGN_CENTRE, STYLE_DIM,
                       request->is_adding
                           ? "It is added to the present keys. Esc leaves them as they are."
                           : "It replaces the present keys. Esc leaves them as they are.");
}

static bool take_key(App *app, void *self, TermEvent event)
{
    KeyRequest *request = self;
    if (event.kind != TERM_KEY || event.key == KB_ESCAPE)
        return false;
    const char *refusal = keymap_refusal(event.key);
    request->refusal = (Phrase){0};
    if (refusal)
        phrase_add(&request->refusal, "%s %s.", key_to_name(event.key).text, refusal);
    else
        dialog_answer(app, (Intent){ACTION_PRESSED, event.key});
    return true;
}

static void cancel_request(App *app, void *self, Intent intent)
{
    (void)self;
    if (intent.action == ACTION_BACK)
        app_pop(app);
}

static void request_key(App *app, KeyRequest request)
{
    static const Binding keys[] = {{ACTION_BACK, {KB_ESCAPE}, .verb = "cancel"}, {0}};
    static const ScreenType type = {.keys = keys,
                                    .takes_text = true,
                                    .draw = draw_request,
                                    .act = cancel_request,
                                    .take = take_key};
    *(KeyRequest *)dialog_push(app, &type, sizeof(KeyRequest)) = request;
}

/* Changing */

/* Tells of each other control that a change has cost a key. */
static void tell_losses(KeysScreen *screen, const Keymap *before, const Keymap *after)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const KeyList had = keymap_keys(before, control);
        for (const Key *key = had.keys; *key && (int)control != selected_row(screen); key++)
            if (!keymap_has(after, control, *key))
                phrase_add(&screen->message, "%s is no longer %s", key_to_name(*key).text,
                           control_table[control].label);
    }
}

static void keep(App *app, KeysScreen *screen, const Keymap *keymap)
{
    if (selected_row(screen) != ROW_RESET)
        tell_losses(screen, &app->settings.keys, keymap);
    app->settings.keys = *keymap;
    app_apply_keys(app);
    screen->is_unsaved = true;
}

static void act_on_control(App *app, KeysScreen *screen, Intent intent)
{
    const Control control = (Control)selected_row(screen);
    Keymap keymap = app->settings.keys;
    if (intent.action == ACTION_SELECT || intent.action == ACTION_ADD) {
        screen->is_adding = intent.action == ACTION_ADD;
        request_key(app, (KeyRequest){control, .is_adding = screen->is_adding});
    } else if (intent.action == ACTION_RESET) {
        keymap_reset(&keymap, control);
        keep(app, screen, &keymap);
    } else if (intent.action == ACTION_PRESSED) {
        if (!screen->is_adding)
            keymap_clear(&keymap, control);
        if (keymap_add(&keymap, control, intent.value))
            keep(app, screen, &keymap);
        else
            phrase_add(&screen->message, "A control can have no more than %d keys.",
                       CONTROL_KEYS_MAX);
    }
}

static void reset_all(App *app, KeysScreen *screen)
{
    Keymap keymap = app->settings.keys;
    for (Control control = screen->first; control < screen->end; control++)
        keymap_reset(&keymap, control);
    if (screen->is_reset_due)
        keep(app, screen, &keymap);
    phrase_add(&screen->message, screen->is_reset_due
                                     ? "These keys are the usual ones."
                                     : "Choose it again to forget your keys in this list.");
}

static void act(App *app, void *self, Intent intent)
{
    KeysScreen *screen = self;
    if (intent.action == ACTION_BACK) {
        app_pop(app);
        return;
    }
    screen->message = (Phrase){0};
    if (list_act(&screen->list, intent))
        intent.action = ACTION_SELECT;
    const int row = selected_row(screen);
    const bool resets_all = row == ROW_RESET && intent.action == ACTION_SELECT;
    if (resets_all)
        reset_all(app, screen);
    else if (row == ROW_EDITOR && intent.action == ACTION_SELECT)
        open_list(app, CONTROL_EDITORS_FIRST, CONTROL_COUNT);
    else if (row < ROW_EDITOR)
        act_on_control(app, screen, intent);
    screen->is_reset_due = resets_all && !screen->is_reset_due;
}

static bool save(App *app, void *self)
{
    KeysScreen *screen = self;
    if (screen->is_unsaved)
        app_save_keys(app);
    screen->is_unsaved = false;
    return false;
}

/* Drawing */

static void draw_keys(App *app, ListItem item, Control control, Rect row)
{
    const KeyList list = keymap_keys(&app->skin.keys, control);
    const Key fixed = control_table[control].fixed;
    KeyNames names = {""};
    for (const Key *key = list.keys; *key; key++)
        text_append(names.text, sizeof names.text, "%s  ", key_to_name(*key).text);
    page_text(app, rect_cut_left(&row, canvas_text_width(names.text)), ALIGN_LEFT,
              list_style(item, STYLE_KEY), "%s", names.text);
    if (fixed)
        page_text(app, row, ALIGN_RIGHT, list_style(item, STYLE_DIM),
                  row.width >= ALWAYS_WIDTH ? "always %s" : "%s", key_to_name(fixed).text);
    else if (!*list.keys)
        page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_BAD), "no key");
}

static void draw_row(App *app, const void *screen, ListItem item)
{
    const int what = row_at(screen, item.index);
    Rect row = list_mark(app, item);
    const StyleName style = list_style(item, STYLE_TEXT);
    if (what >= ROW_EDITOR) {
        page_text(app, row, ALIGN_LEFT, style,
                  what == ROW_EDITOR ? "The editor's keys" : "Reset all these keys");
        return;
    }
    page_text(app, rect_cut_left(&row, LABEL_WIDTH), ALIGN_LEFT, style, "%s",
              control_table[what].label);
    draw_keys(app, item, (Control)what, row);
}

static void draw(App *app, void *self)
{
    KeysScreen *screen = self;
    Rect body = backdrop_page(app, NULL, (Size){LIST_WIDTH, screen->list.count + MESSAGE_ROWS},
                              is_editors(screen) ? "The editor's keys" : "Keys", "");
    body = rect_centred(body, (Size){MIN(body.width, LIST_WIDTH), body.height});
    const Rect rows = rect_cut_top(&body, MIN(screen->list.count, body.height - MESSAGE_ROWS));
    list_draw(&screen->list, app, rows, 1, draw_row, screen);
    page_paragraph(app, &body, ALIGN_CENTRE, STYLE_WARNING, screen->message.text);
}

static const char *verb(const void *self, const Binding *binding)
{
    const int row = selected_row(self);
    if (row >= ROW_EDITOR && binding->action == ACTION_SELECT)
        return row == ROW_RESET ? "reset" : "open";
    return row >= ROW_EDITOR && binding->action >= ACTION_OWN ? NULL : binding->verb;
}

static void open_list(App *app, Control first, Control end)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"),
        BIND_PAGES,
        BIND_SELECT("change"),
        {ACTION_ADD, {'+', KB_TAB}, "add", .rank = 1},
        {ACTION_RESET, {KB_DELETE, KB_BACKSPACE}, "reset", .rank = 2},
        BIND_BACK("back"),
        {0},
    };
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .work = save, .verb = verb};
    KeysScreen *screen = app_push(app, &type, sizeof *screen);
    screen->first = first;
    screen->end = end;
    const bool leads_to_editors = !is_editors(screen) && !app->host; /* which has no editor */
    screen->list.count = (int)(end - first) + leads_to_editors + 1;
}

void keys_screen_open(App *app)
{
    open_list(app, CONTROL_LEFT, CONTROL_EDITORS_FIRST);
}
