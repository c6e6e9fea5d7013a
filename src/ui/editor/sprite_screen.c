/* Drawing an element's sprites pixel by pixel, and choosing its colours and its glyph. Each change
 * sets a key of its "look"; whatever that leaves out is shown as the game makes it up. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/ask.h"
#include "ui/editor/color_chart.h"
#include "ui/editor/screens.h"
#include "ui/editor/sprite_state.h"
#include "view/figures.h"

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
    const Board frame = {.rows = (uint8_t)sprite_side(screen),
                         .cols = (uint8_t)sprite_side(screen)};
    bool differs = false;
    FOR_EACH_IMAGE (flips, screen->mirror)
        FOR_EACH_SPOT (spot, pixels) {
            const Spot image = paint_image(&frame, spot, (Mirror)flips);
            char *pixel = &sprite_row(screen, spot_row(image))[spot_col(image)];
            differs |= *pixel != letter;
            *pixel = letter;
        }
    char text[sizeof screen->figure.large + 1] = "";
    for (int y = 0; y < sprite_side(screen); y++)
        text_append(text, sizeof text, "%s ", sprite_row(screen, y));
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
    return sprite_row(screen, screen->cursor.y)[screen->cursor.x];
}

static Cells area_at_cursor(SpriteScreen *screen)
{
    Cells alike = CELLS_NONE;
    FOR_EACH_SPOT (spot, sprite_pixels(screen))
        if (sprite_row(screen, spot_row(spot))[spot_col(spot)] == letter_at_cursor(screen))
            alike |= cells_of(spot);
    return cells_flood(at_cursor(screen), alike);
}

static void move_to(SpriteScreen *screen, int x, int y)
{
    screen->cursor =
        (Point){CLAMP(x, 0, sprite_side(screen) - 1), CLAMP(y, 0, sprite_side(screen) - 1)};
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
    move_to(screen, (event.x - field.x) * sprite_side(screen) / field.width,
            (event.y - field.y) * sprite_side(screen) / field.height);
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
        set_color(screen, chart_step(sprite_color(screen, screen->ink), (Direction)intent.value));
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
        put(screen, intent.action == ACTION_ERASE ? at_cursor(screen) : sprite_pixels(screen),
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

static void draw(App *app, void *self)
{
    refresh(app, self);
    sprite_layout_draw(app, self);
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
    move_to(screen, sprite_side(screen) / 2, sprite_side(screen) / 2);
    refresh(app, screen);
}
