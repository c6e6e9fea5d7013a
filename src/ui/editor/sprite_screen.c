/* Drawing an element's sprites pixel by pixel, and choosing its colours and its glyph. Each change
 * sets a key of its "look"; whatever that leaves out is shown as the game makes it up. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "editor/paint.h"
#include "ui/ask.h"
#include "ui/editor/samples.h"
#include "ui/editor/screens.h"
#include "ui/page.h"
#include "view/figures.h"

/* An ink is a Shade, or none. */
static const char ink_letters[] = SHADE_LETTERS ".";
enum { INK_NONE = SHADE_STRIPE + 1, INK_COUNT };
static const char *const ink_keys[INK_COUNT] = {"color", "light", "dark", "stripe", "none"};

typedef struct {
    EditorUi *ui;
    KeyPath look;
    uint64_t revision; /* of the editor, when the figure was made */
    Figure figure;

    bool is_large, is_choosing_color;
    Point cursor;
    int ink;
    Mirror mirror;
    char stroke; /* the letter that a stroke draws, while there is one */
    bool
        has_changed; /* since the stroke or the choice of a colour began, which undo takes as one */

    Rect field; /* as last drawn */
} SpriteScreen;

static int side_of(const SpriteScreen *screen)
{
    return screen->is_large ? LARGE_SIDE : MEDIUM_SIDE;
}

static char *row_of(SpriteScreen *screen, int y)
{
    return screen->is_large ? screen->figure.large[y] : screen->figure.medium[y];
}

static Tint tint_of(const Figure *figure, int ink)
{
    return (const Tint[]){figure->color, figure->light, figure->dark, figure->stripe}[ink];
}

static void refresh(App *app, SpriteScreen *screen)
{
    const Editor *editor = screen->ui->editor;
    if (screen->revision == editor->revision)
        return;
    screen->revision = editor->revision;
    Elements elements;
    const ElementId id = editor_element(editor, key_path_element(&screen->look), &elements);
    if (id != ELEMENT_NONE)
        screen->figure = figure_of_element(&app->skin, &elements, id);
}

/* Changing */

static void set_key(SpriteScreen *screen, const char *key, const char *text)
{
    const uint64_t before = screen->ui->editor->revision;
    editor_ui_change(screen->ui, &(NestedChange){NESTED_SET, key_path_to(screen->look, key), text},
                     screen->has_changed);
    screen->has_changed |= screen->ui->editor->revision != before;
    screen->revision = 0;
}

/* Draws a letter on the pixels, given as the cells of a board, and on their images. */
static void put(SpriteScreen *screen, Cells pixels, char letter)
{
    const Board frame = {.rows = (uint8_t)side_of(screen), .cols = (uint8_t)side_of(screen)};
    bool differs = false;
    FOR_EACH_IMAGE (flips, screen->mirror)
        FOR_EACH_SPOT (spot, pixels) {
            const Spot image = paint_image(&frame, spot, (Mirror)flips);
            char *pixel = &row_of(screen, spot_row(image))[spot_col(image)];
            differs |= *pixel != letter;
            *pixel = letter;
        }
    char text[sizeof screen->figure.large + 1] = "";
    for (int y = 0; y < side_of(screen); y++)
        text_append(text, sizeof text, "%s ", row_of(screen, y));
    if (differs)
        set_key(screen, screen->is_large ? "large" : "medium", text);
    if (differs && !screen->is_large) /* which is then made from the new one */
        set_key(screen, "compact", "");
}

static Cells at_cursor(const SpriteScreen *screen)
{
    return cells_of(spot_at(screen->cursor.y, screen->cursor.x));
}

static char letter_at_cursor(SpriteScreen *screen)
{
    return row_of(screen, screen->cursor.y)[screen->cursor.x];
}

static Cells all_pixels(const SpriteScreen *screen)
{
    return cells_rows(0, side_of(screen) - 1) & cells_columns(0, side_of(screen) - 1);
}

static Cells area_at_cursor(SpriteScreen *screen)
{
    Cells alike = CELLS_NONE;
    FOR_EACH_SPOT (spot, all_pixels(screen))
        if (row_of(screen, spot_row(spot))[spot_col(spot)] == letter_at_cursor(screen))
            alike |= cells_of(spot);
    return cells_flood(at_cursor(screen), alike);
}

static void move_to(SpriteScreen *screen, int x, int y)
{
    screen->cursor = (Point){CLAMP(x, 0, side_of(screen) - 1), CLAMP(y, 0, side_of(screen) - 1)};
}

static void step(SpriteScreen *screen, Direction way)
{
    move_to(screen, screen->cursor.x + direction_across(way),
            screen->cursor.y + direction_down(way));
}

/* A pixel that has the ink already loses it. */
static void press(SpriteScreen *screen)
{
    const char letter = ink_letters[screen->ink];
    screen->stroke = ink_letters[letter_at_cursor(screen) == letter ? INK_NONE : screen->ink];
    put(screen, at_cursor(screen), screen->stroke);
}

static void end_stroke(SpriteScreen *screen)
{
    screen->stroke = '\0';
    screen->has_changed = false;
}

static void set_color(SpriteScreen *screen, int color)
{
    screen->ink = screen->ink == INK_NONE ? SHADE_BASE : screen->ink;
    set_key(screen, ink_keys[screen->ink], json_number_text(color).text);
}

/* The glyph serves for ASCII too, if it is that. */
static bool take_glyph(void *self, const char *text, Errors *errors)
{
    const SpriteScreen *screen = self;
    NestedChange change = {NESTED_SET, key_path_to(screen->look, "glyph"), text};
    Editor *editor = screen->ui->editor;
    const uint64_t before = editor->revision;
    if (!editor_change_nested(editor, &change, false, errors))
        return false;
    change.path = key_path_to(screen->look, "ascii");
    if (strlen(text) == 1)
        editor_change_nested(editor, &change, editor->revision != before, errors);
    return true;
}

/* Input */

static bool take(App *app, void *self, TermEvent event)
{
    SpriteScreen *screen = self;
    refresh(app, screen);
    const Rect field = screen->field;
    if (event.kind == TERM_KEY) {
        const char *letter =
            event.key > ' ' && event.key <= '~' ? strchr(ink_letters, (int)event.key) : NULL;
        if (!letter || !keymap_is_free(&app->skin.keys, ON_SPRITE, event.key))
            return false;
        app_send(app, (Intent){ACTION_TOOL, (int)(letter - ink_letters)});
        return true;
    }
    const bool is_press = event.kind == TERM_PRESS && rect_has(field, (Point){event.x, event.y});
    if (!is_press && !(event.kind == TERM_DRAG && screen->stroke && field.width))
        return false;
    move_to(screen, (event.x - field.x) * side_of(screen) / field.width,
            (event.y - field.y) * side_of(screen) / field.height);
    if (is_press) {
        screen->is_choosing_color = false;
        end_stroke(screen);
        press(screen);
    } else {
        put(screen, at_cursor(screen), screen->stroke);
    }
    return true;
}

/* Returns whether the intent was for the choice of a colour, which any other ends. */
static bool choose_color(SpriteScreen *screen, Intent intent)
{
    screen->is_choosing_color = intent.action == ACTION_CURSOR;
    if (screen->is_choosing_color)
        set_color(screen,
                  chart_step(tint_of(&screen->figure, screen->ink).rich, (Direction)intent.value));
    else
        end_stroke(screen);
    return screen->is_choosing_color || intent.action == ACTION_SELECT ||
           intent.action == ACTION_BACK || intent.action == ACTION_CHOOSE_COLOR;
}

static void act_on_pixels(SpriteScreen *screen, Intent intent)
{
    switch (intent.action) {
    case ACTION_CURSOR:
        step(screen, (Direction)intent.value);
        break;
    case ACTION_SELECT:
        press(screen);
        break;
    case ACTION_STROKE:
        screen->stroke = screen->stroke ? screen->stroke : ink_letters[screen->ink];
        const Cells from = at_cursor(screen);
        step(screen, (Direction)intent.value);
        put(screen, from | at_cursor(screen), screen->stroke);
        break;
    case ACTION_FILL:
        put(screen, area_at_cursor(screen), ink_letters[screen->ink]);
        break;
    case ACTION_ERASE:
    case ACTION_CLEAR:
        put(screen, intent.action == ACTION_ERASE ? at_cursor(screen) : all_pixels(screen),
            ink_letters[INK_NONE]);
        break;
    default:
        break;
    }
}

static void act(App *app, void *self, Intent intent)
{
    SpriteScreen *screen = self;
    refresh(app, screen);
    if (screen->is_choosing_color && choose_color(screen, intent))
        return;
    if (intent.action != ACTION_STROKE)
        end_stroke(screen);
    if (editor_ui_act(app, screen->ui, intent)) {
        editor_ui_leave_if_done(app, screen->ui, &screen->look);
        return;
    }
    switch (intent.action) {
    case ACTION_TOOL:
        screen->ink = intent.value;
        break;
    case ACTION_NEXT_TOOL:
    case ACTION_SCROLL:
        screen->ink = (screen->ink + INK_COUNT + intent_sign(intent)) % INK_COUNT;
        break;
    case ACTION_MIRROR:
        screen->mirror = (Mirror)((screen->mirror + 1) % MIRROR_COUNT);
        break;
    case ACTION_SHAPE:
        screen->is_large = !screen->is_large;
        move_to(screen, screen->cursor.x, screen->cursor.y);
        break;
    case ACTION_CHOOSE_COLOR:
        screen->ink = screen->ink == INK_NONE ? SHADE_BASE : screen->ink;
        screen->is_choosing_color = true;
        break;
    case ACTION_SET_COLOR:
        set_color(screen, intent.value);
        break;
    case ACTION_ASK_GLYPH:
        prompt_open(app, &(PromptSetup){"glyph", "One narrow character, for small tiles.", "",
                                        false, take_glyph, screen, ACTION_STAY});
        break;
    case ACTION_TAKE:
        editor_ui_take_element(app, screen->ui, key_path_element(&screen->look));
        break;
    case ACTION_BACK:
        app_pop(app);
        break;
    default:
        act_on_pixels(screen, intent);
        break;
    }
}

/* Drawing */

/* Each has its letter too, so that inks can be told apart without colour. */
static Style draw_swatch(App *app, const Figure *figure, int ink, Rect rect)
{
    Style style = app_style(app, STYLE_FAINT);
    style.bg = skin_color(&app->skin, TINT_FLOOR);
    if (ink != INK_NONE) {
        const Color paper = skin_shade(&app->skin, figure, (Shade)ink);
        style = (Style){skin_ink_on(&app->skin, paper), paper, 0};
    }
    const bool needs_letter = app->skin.depth != COLORS_256;
    canvas_fill(&app->canvas, rect,
                needs_letter && ink != INK_NONE ? (wchar_t)ink_letters[ink] : L' ', style);
    if (ink == INK_NONE)
        canvas_put(&app->canvas, rect.x + rect.width / 2, rect.y, L'.', style);
    return style;
}

static void draw_pixels(App *app, SpriteScreen *screen, Point at, Size pixel)
{
    const int side = side_of(screen);
    screen->field = (Rect){at.x, at.y, side * pixel.width, side * pixel.height};
    FOR_EACH_SPOT (spot, all_pixels(screen)) {
        const int x = spot_col(spot), y = spot_row(spot);
        const Rect rect = {at.x + x * pixel.width, at.y + y * pixel.height, pixel.width,
                           pixel.height};
        const int ink = (int)(strchr(ink_letters, row_of(screen, y)[x]) - ink_letters);
        Style style = draw_swatch(app, &screen->figure, MIN(ink, INK_NONE), rect);
        if (x != screen->cursor.x || y != screen->cursor.y)
            continue;
        style = (Style){skin_ink_on(&app->skin, style.bg), style.bg, ATTR_BOLD};
        canvas_fill(&app->canvas, (Rect){rect.x, rect.y, 1, rect.height}, L'[', style);
        canvas_fill(&app->canvas, (Rect){rect.x + rect.width - 1, rect.y, 1, rect.height}, L']',
                    style);
        canvas_focus(&app->canvas, (Point){rect.x, rect.y});
    }
}

static void draw_inks(App *app, const SpriteScreen *screen, Rect rect)
{
    enum { KEY_WIDTH = 2, SWATCH_WIDTH = 4, NAME_WIDTH = 7 };
    for (int ink = 0; ink < INK_COUNT; ink++) {
        Rect row = rect_cut_top(&rect, 1);
        const bool is_chosen = ink == screen->ink;
        app_hotspot(app, row, (Intent){ACTION_TOOL, ink});
        page_text(app, rect_cut_left(&row, KEY_WIDTH), ALIGN_LEFT,
                  is_chosen ? STYLE_SELECTED : STYLE_KEY, "%c",
                  keymap_is_free(&app->skin.keys, ON_SPRITE, ink_letters[ink]) ? ink_letters[ink]
                                                                               : ' ');
        draw_swatch(app, &screen->figure, ink, rect_cut_left(&row, SWATCH_WIDTH));
        rect_cut_left(&row, 1);
        page_text(app, rect_cut_left(&row, NAME_WIDTH), ALIGN_LEFT,
                  is_chosen ? STYLE_SELECTED : STYLE_TEXT, "%s", ink_keys[ink]);
        if (ink != INK_NONE)
            page_text(app, row, ALIGN_LEFT, STYLE_DIM, "%d", tint_of(&screen->figure, ink).rich);
    }
    Rect row = rect_cut_top(&rect, 1);
    app_hotspot(app, row, (Intent){.action = ACTION_ASK_GLYPH});
    const KeyName key = keymap_name(&app->skin.keys, CONTROL_EDIT_GLYPH);
    page_text(app, rect_cut_left(&row, canvas_text_width(key.text) + 1), ALIGN_LEFT, STYLE_KEY,
              "%s", key.text);
    page_text(app, row, ALIGN_LEFT, STYLE_TEXT, " %lc   glyph",
              (wint_t)(app->skin.ascii ? screen->figure.ascii : screen->figure.glyph));
}

static void draw_advice(App *app, const SpriteScreen *screen, Rect row)
{
    Phrase advice = {0};
    if (screen->is_choosing_color)
        phrase_add(&advice, "The arrows choose the ink's colour");
    else
        phrase_add(&advice, "For %s tiles, %d by %d", screen->is_large ? "large" : "medium",
                   side_of(screen), side_of(screen));
    if (screen->mirror)
        phrase_add(&advice, "mirror %s", mirror_names[screen->mirror]);
    if (!feedback_draw_message(app, screen->ui, row))
        page_text(app, row, ALIGN_LEFT, screen->is_choosing_color ? STYLE_WARNING : STYLE_DIM, "%s",
                  advice.text);
}

/* In a narrow window the chart takes the place of the samples, while a colour is being chosen. */
static void draw(App *app, void *self)
{
    enum { GAP = 2, INKS_WIDTH = 18 };
    SpriteScreen *screen = self;
    refresh(app, screen);
    Rect body = page_begin(app, feedback_path_note(&screen->look).text,
                           feedback_file_note(screen->ui).text);
    draw_advice(app, screen, rect_cut_bottom(&body, 1));
    const bool is_wide =
        size_fits((Size){4 * LARGE_SIDE + GAP + CHART_WIDTH, LARGE_SIDE + 1 + CHART_HEIGHT},
                  (Size){body.width, body.height});
    const Size pixel = is_wide ? (Size){4, 2} : (Size){2, 1};
    draw_pixels(app, screen, (Point){body.x, body.y}, pixel);
    Rect side = body;
    rect_cut_left(&side, LARGE_SIDE * pixel.width + GAP);
    Rect top = rect_cut_top(&side, LARGE_SIDE + 1);
    draw_inks(app, screen, rect_cut_left(&top, INKS_WIDTH));
    rect_cut_top(&body, LARGE_SIDE + 1);
    const Rect chart = is_wide ? side : body;
    if (is_wide || screen->is_choosing_color)
        chart_draw(app, (Point){chart.x, chart.y},
                   screen->ink == INK_NONE ? -1 : tint_of(&screen->figure, screen->ink).rich,
                   ACTION_SET_COLOR);
    if (is_wide || !screen->is_choosing_color)
        sample_draw_element(app, screen->ui->editor, key_path_element(&screen->look),
                            is_wide ? top : body);
}

static const char *verb(const void *self, const Binding *binding)
{
    if (((const SpriteScreen *)self)->is_choosing_color)
        return binding->action == ACTION_CURSOR   ? "colour"
               : binding->action == ACTION_SELECT ? "done"
                                                  : NULL;
    return editor_ui_verb(self, binding);
}

void sprite_screen_open(App *app, EditorUi *ui, const char *name, bool is_large)
{
    static const ScreenType type = {.keys = sprite_screen_keys,
                                    .draw = draw,
                                    .act = act,
                                    .take = take,
                                    .work = editor_ui_work,
                                    .verb = verb};
    Elements elements;
    const ElementId id = editor_element(ui->editor, name, &elements);
    if (id == ELEMENT_NONE || id < built_in_element_count) {
        editor_ui_say(ui, STYLE_WARNING,
                      id == ELEMENT_NONE ? "The level has no room for %s."
                                         : "%s is built in; a copy of it can be drawn.",
                      name);
        return;
    }
    SpriteScreen *screen = app_push(app, &type, sizeof *screen);
    *screen =
        (SpriteScreen){ui, key_path_to(key_path_of_element(name), "look"), .is_large = is_large};
    move_to(screen, side_of(screen) / 2, side_of(screen) / 2);
    refresh(app, screen);
}
