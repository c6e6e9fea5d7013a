/* The paint screen's input: strokes, tools and actions. */
#include "ui/editor/screens.h"

#include <string.h>

#include "ui/editor/toolset.h"

/* Following the editor */

static void refresh(PaintScreen *screen)
{
    const Editor *editor = screen->ui->editor;
    char *const taken = screen->ui->taken;
    if (screen->revision == editor->revision && !*taken)
        return;
    const Toolset *toolset = toolset_of(&editor->level);
    const bool is_other = toolset != screen->toolset || screen->index != editor->selected;
    screen->level = editor->level;
    screen->revision = editor->revision;
    screen->index = editor->selected;
    screen->held = -1;
    if (toolset != screen->toolset)
        screen->tool_count = 0;
    const Tool in_hand = screen->tool_count ? *chosen_tool(screen) : (Tool){0};
    screen->toolset = toolset;
    palette_fill(screen, *taken ? taken : in_hand.name);
    *taken = '\0';
    if (is_other) {
        screen->cursor = toolset->middle(&screen->level);
        screen->symmetry = planting_symmetry(&screen->level.pile, screen->symmetry.mirror);
        screen->ceiling = 0;
    }
    screen->cursor = toolset->place_after(screen, (Point){0}, false);
}

/* A picture that lacks a part of what is written must not be written back. */
static bool may_change(PaintScreen *screen)
{
    if (!screen->ui->editor->is_legible)
        editor_ui_say(
            screen->ui, STYLE_WARNING,
            "Part of this level cannot be read. {editFix} fixes that; then it can be painted.");
    return screen->ui->editor->is_legible;
}

static void commit(PaintScreen *screen)
{
    screen->stroke.has_changed |=
        editor_put(screen->ui->editor, &screen->level, screen->stroke.has_changed);
    refresh(screen);
}

/* Strokes */

static void end_stroke(PaintScreen *screen)
{
    memset(&screen->stroke, 0, sizeof screen->stroke);
}

static void press(PaintScreen *screen)
{
    end_stroke(screen);
    if (!may_change(screen))
        return;
    screen->toolset->press(screen);
    screen->stroke.is_on = true;
    screen->stroke.start = screen->cursor;
    commit(screen);
}

static void drag(PaintScreen *screen, Point to)
{
    if (screen->held >= 0 || !screen->stroke.is_on) {
        screen->cursor = to;
    } else if (to.x != screen->cursor.x || to.y != screen->cursor.y) {
        screen->toolset->drag(screen, to);
        commit(screen);
    }
}

static Point place_towards(const PaintScreen *screen, Intent intent)
{
    const Direction direction = (Direction)intent.value;
    return screen->toolset->place_after(
        screen, (Point){direction_across(direction), direction_down(direction)},
        intent.action == ACTION_STROKE);
}

static void use_mouse(PaintScreen *screen, TermEvent event)
{
    const Point place = screen->toolset->place_at(screen, (Point){event.x, event.y});
    const Point start = screen->stroke.start;
    if (event.kind == TERM_PRESS) {
        screen->ui->message = (Phrase){0};
        screen->is_shaping = false;
        screen->cursor = place;
        press(screen);
    } else if (event.kind == TERM_DRAG) {
        drag(screen, place);
        screen->stroke.is_dragged |= place.x != start.x || place.y != start.y;
    } else if (screen->held >= 0 && screen->stroke.is_dragged) {
        press(screen);
    }
}

/* Tools */

static void vary_tool(PaintScreen *screen, int sign)
{
    const Tool *tool = chosen_tool(screen);
    const int count = tool->most - tool->least + 1;
    int *value = &screen->values[screen->tool];
    if (tool->most)
        *value = tool->least + (*value - tool->least + sign + count) % count;
}

static void choose_tool(PaintScreen *screen, int index)
{
    const bool takes_hue =
        !screen->toolset->paints_elements && screen->tools[index].most == HUE_WHITE;
    if (index == screen->tool)
        vary_tool(screen, 1);
    else if (takes_hue && screen->tool < HUE_COUNT)
        screen->values[index] = screen->values[screen->tool];
    screen->tool = index;
    screen->held = -1;
}

static bool take(App *app, void *self, TermEvent event)
{
    PaintScreen *screen = self;
    refresh(screen);
    if (event.kind == TERM_PRESS &&
        !rect_has(rect_overlap(screen->field, screen->view), (Point){event.x, event.y}))
        return false;
    if (event.kind != TERM_KEY) {
        use_mouse(screen, event);
        return true;
    }
    if (!keymap_is_free(&app->skin.keys, ON_PAINT, event.key))
        return false;
    /* As in a pattern, a digit is so many layers of the tool whose key is 1. */
    const int digit = event.key >= '1' && event.key <= '9' ? (int)event.key - '0' : 0;
    for (int i = 0; i < screen->tool_count; i++)
        if (screen->tools[i].key == (digit ? '1' : event.key) && digit <= screen->tools[i].most) {
            app_send(app, (Intent){ACTION_TOOL, i});
            screen->values[i] = digit ? digit : screen->values[i];
            return true;
        }
    return false;
}

/* Actions */

static void change(PaintScreen *screen, Intent intent)
{
    const bool only_looks = intent.action == ACTION_PEEL || intent.action == ACTION_FINE;
    if (!only_looks && !may_change(screen))
        return;
    screen->held = -1;
    screen->toolset->act(screen, intent);
    if (!only_looks)
        commit(screen);
}

/* Returns whether the intent was for the shaping, which any other ends. */
static bool shape(PaintScreen *screen, Intent intent)
{
    const int action = intent.action;
    screen->is_shaping = action == ACTION_CURSOR || action == ACTION_STROKE;
    if (screen->is_shaping)
        change(screen, intent);
    return screen->is_shaping || action == ACTION_SHAPE || action == ACTION_SELECT ||
           action == ACTION_BACK;
}

static void act_on_palette(PaintScreen *screen, Intent intent)
{
    const int count = screen->tool_count;
    switch (intent.action) {
    case ACTION_TOOL:
        if (intent.value < count) /* else the click was on the palette of another level */
            choose_tool(screen, intent.value);
        break;
    case ACTION_NEXT_TOOL:
    case ACTION_SCROLL:
        choose_tool(screen, (screen->tool + count + intent_sign(intent)) % count);
        break;
    case ACTION_PAGE:
        if (palette_turn(screen, intent_sign(intent)) != screen->tool)
            choose_tool(screen, palette_turn(screen, intent_sign(intent)));
        break;
    case ACTION_VARY:
        vary_tool(screen, intent_sign(intent));
        break;
    default:
        break;
    }
}

static void act(App *app, void *self, Intent intent)
{
    PaintScreen *screen = self;
    refresh(screen);
    const bool was_shaping = screen->is_shaping;
    if (intent.action != ACTION_STROKE && !(was_shaping && intent.action == ACTION_CURSOR))
        end_stroke(screen);
    const bool is_shared = editor_ui_act(app, screen->ui, intent);
    if ((was_shaping && shape(screen, intent)) || is_shared)
        return;
    switch (intent.action) {
    case ACTION_CURSOR:
        screen->cursor = place_towards(screen, intent);
        break;
    case ACTION_SELECT:
        press(screen);
        break;
    case ACTION_STROKE:
        if (!screen->stroke.is_on && screen->held < 0)
            press(screen);
        drag(screen, place_towards(screen, intent));
        break;
    case ACTION_ELEMENTS:
        if (screen->toolset->paints_elements)
            properties_open(app, screen->ui, &(KeyPath){{"elements"}, 1});
        break;
    case ACTION_MIRROR:
        screen->symmetry = planting_symmetry(
            &screen->level.pile, (Mirror)((screen->symmetry.mirror + 1) % MIRROR_COUNT));
        break;
    case ACTION_SHAPE:
        screen->is_shaping = may_change(screen);
        break;
    case ACTION_DIFFICULTY:
        difficulty_screen_open(app, screen->ui);
        break;
    case ACTION_PROPERTIES:
        properties_open(app, screen->ui, &(KeyPath){0});
        break;
    case ACTION_BACK:
        if (screen->held < 0)
            app_pop(app);
        else
            screen->held = -1;
        break;
    case ACTION_ERASE:
    case ACTION_FILL:
    case ACTION_PEEL:
    case ACTION_FINE:
        change(screen, intent);
        break;
    default:
        act_on_palette(screen, intent);
        break;
    }
}

static void draw(App *app, void *self)
{
    refresh(self);
    paint_layout_draw(app, self);
}

static const char *verb(const void *self, const Binding *binding)
{
    const PaintScreen *screen = self;
    const int action = binding->action;
    if (screen->is_shaping)
        return action == ACTION_CURSOR   ? screen->toolset->verb
               : action == ACTION_SELECT ? "done"
                                         : NULL;
    if (screen->held >= 0 && (action == ACTION_SELECT || action == ACTION_BACK))
        return action == ACTION_SELECT ? "here" : "cancel";
    if (action == ACTION_ELEMENTS && !screen->toolset->paints_elements)
        return NULL;
    return action == ACTION_SHAPE ? screen->toolset->verb : editor_ui_verb(self, binding);
}

void paint_screen_open(App *app, EditorUi *ui)
{
    static const ScreenType type = {.keys = paint_screen_keys,
                                    .draw = draw,
                                    .act = act,
                                    .take = take,
                                    .work = editor_ui_work,
                                    .verb = verb};
    PaintScreen *screen = app_push(app, &type, sizeof *screen);
    screen->ui = ui;
    refresh(screen);
}
