#include "ui/editor/easel.h"

#include <string.h>

#include "ui/editor/form.h"
#include "ui/editor/surface.h"

/* The heading, two lines beneath the field, and the foot. */
enum { MARGIN_ROWS = 4 };

static const Surface *surface_of(const Level *level)
{
    static const Surface *const surfaces[MODE_COUNT] = {
        [MODE_SWAP] = &swap_surface, [MODE_BLITZ] = &blitz_surface, [MODE_BLOOM] = &pile_surface};
    return surfaces[level->mode->id];
}

void easel_draw_thumbnail(App *app, const Level *level, Rect rect)
{
    if (rect.height > 2)
        surface_of(level)->draw_thumbnail(app, level, rect);
}

/* Following the editor */

static Tool element_tool(ElementId id)
{
    const Element *element = &built_in_elements[id];
    const bool is_layered = element->layers > 1;
    return (Tool){(Key)element->symbols[0],         element->name, COAT_ELEMENT + id, 1, is_layered,
                  is_layered ? element->layers : 0, element->help};
}

static void take_up_tools(Easel *easel, const Surface *surface)
{
    easel->surface = surface;
    easel->tool = 0;
    easel->tool_count = surface->tool_count;
    memcpy(easel->tools, surface->tools, (size_t)surface->tool_count * sizeof(Tool));
    for (ElementId id = 0; surface->paints_elements && id < built_in_element_count; id++)
        easel->tools[easel->tool_count++] = element_tool(id);
    for (int i = 0; i < easel->tool_count; i++)
        easel->values[i] = easel->tools[i].value;
}

static void refresh(Easel *easel)
{
    const Editor *editor = easel->shop->editor;
    if (easel->revision == editor->revision)
        return;
    const Surface *surface = surface_of(&editor->level);
    const bool is_other = surface != easel->surface || easel->index != editor->selected;
    easel->level = editor->level;
    easel->revision = editor->revision;
    easel->index = editor->selected;
    easel->held = -1;
    if (surface != easel->surface)
        take_up_tools(easel, surface);
    if (is_other) {
        easel->cursor = surface->middle(&easel->level);
        easel->symmetry = planting_symmetry(&easel->level.pile, easel->symmetry.mirror);
        easel->ceiling = 0;
    }
    easel->cursor = surface->place_after(easel, (Point){0}, false);
}

/* A picture that lacks a part of what is written must not be written back. */
static bool may_change(Easel *easel)
{
    if (!easel->shop->editor->is_legible)
        workshop_say(easel->shop, STYLE_WARNING,
                     "Part of this level cannot be read. F fixes that; then it can be painted.");
    return easel->shop->editor->is_legible;
}

static void commit(Easel *easel)
{
    easel->stroke.has_changed |=
        editor_put(easel->shop->editor, &easel->level, easel->stroke.has_changed);
    refresh(easel);
}

/* Strokes */

static void end_stroke(Easel *easel)
{
    memset(&easel->stroke, 0, sizeof easel->stroke);
}

static void press(Easel *easel)
{
    end_stroke(easel);
    if (!may_change(easel))
        return;
    easel->surface->press(easel);
    easel->stroke.is_on = true;
    easel->stroke.start = easel->cursor;
    commit(easel);
}

static void drag(Easel *easel, Point to)
{
    if (easel->held >= 0 || !easel->stroke.is_on) {
        easel->cursor = to;
    } else if (to.x != easel->cursor.x || to.y != easel->cursor.y) {
        easel->surface->drag(easel, to);
        commit(easel);
    }
}

static Point place_towards(const Easel *easel, Intent intent)
{
    const Direction direction = (Direction)intent.value;
    return easel->surface->place_after(
        easel, (Point){direction_across(direction), direction_down(direction)},
        intent.action == ACTION_STROKE);
}

static void use_mouse(Easel *easel, TermEvent event)
{
    const Point place = easel->surface->place_at(easel, (Point){event.x, event.y});
    const Point start = easel->stroke.start;
    if (event.kind == TERM_PRESS) {
        easel->shop->message = (Phrase){0};
        easel->is_shaping = false;
        easel->cursor = place;
        press(easel);
    } else if (event.kind == TERM_DRAG) {
        drag(easel, place);
        easel->stroke.is_dragged |= place.x != start.x || place.y != start.y;
    } else if (easel->held >= 0 && easel->stroke.is_dragged) {
        press(easel);
    }
}

/* Tools */

static void vary_tool(Easel *easel, int sign)
{
    const Tool *tool = easel_tool(easel);
    const int count = tool->most - tool->least + 1;
    int *value = &easel->values[easel->tool];
    if (tool->most)
        *value = tool->least + (*value - tool->least + sign + count) % count;
}

static void choose_tool(Easel *easel, int index)
{
    const bool takes_hue = easel->tools[index].most == HUE_WHITE;
    if (index == easel->tool)
        vary_tool(easel, 1);
    else if (takes_hue && easel->tool < HUE_COUNT)
        easel->values[index] = easel->values[easel->tool];
    easel->tool = index;
    easel->held = -1;
}

static bool take(App *app, void *self, TermEvent event)
{
    Easel *easel = self;
    refresh(easel);
    if (event.kind == TERM_PRESS && !rect_has(easel->field, (Point){event.x, event.y}))
        return false;
    if (event.kind != TERM_KEY) {
        use_mouse(easel, event);
        return true;
    }
    /* As in a pattern, a digit is so many layers of the tool whose key is 1. */
    const int digit = event.key >= '1' && event.key <= '9' ? (int)event.key - '0' : 0;
    for (int i = 0; i < easel->tool_count; i++)
        if (easel->tools[i].key == (digit ? '1' : event.key) && digit <= easel->tools[i].most) {
            app_send(app, (Intent){ACTION_TOOL, i});
            easel->values[i] = digit ? digit : easel->values[i];
            return true;
        }
    return false;
}

/* Actions */

static void change(Easel *easel, Intent intent)
{
    const bool only_looks = intent.action == ACTION_PEEL || intent.action == ACTION_FINE;
    if (!only_looks && !may_change(easel))
        return;
    easel->held = -1;
    easel->surface->act(easel, intent);
    if (!only_looks)
        commit(easel);
}

/* Returns whether the intent was for the shaping, which any other ends. */
static bool shape(Easel *easel, Intent intent)
{
    const int action = intent.action;
    easel->is_shaping = action == ACTION_CURSOR || action == ACTION_STROKE;
    if (easel->is_shaping)
        change(easel, intent);
    return easel->is_shaping || action == ACTION_SHAPE || action == ACTION_SELECT ||
           action == ACTION_BACK;
}

static void act(App *app, void *self, Intent intent)
{
    Easel *easel = self;
    refresh(easel);
    const bool was_shaping = easel->is_shaping;
    if (intent.action != ACTION_STROKE && !(was_shaping && intent.action == ACTION_CURSOR))
        end_stroke(easel);
    const bool is_shared = workshop_act(app, easel->shop, intent);
    if ((was_shaping && shape(easel, intent)) || is_shared)
        return;
    const int count = easel->tool_count;
    switch (intent.action) {
    case ACTION_CURSOR:
        easel->cursor = place_towards(easel, intent);
        break;
    case ACTION_SELECT:
        press(easel);
        break;
    case ACTION_STROKE:
        if (!easel->stroke.is_on && easel->held < 0)
            press(easel);
        drag(easel, place_towards(easel, intent));
        break;
    case ACTION_TOOL:
        if (intent.value < count) /* else the click was on the palette of another level */
            choose_tool(easel, intent.value);
        break;
    case ACTION_NEXT_TOOL:
    case ACTION_SCROLL:
        choose_tool(easel, (easel->tool + count + intent_sign(intent)) % count);
        break;
    case ACTION_VARY:
        vary_tool(easel, intent_sign(intent));
        break;
    case ACTION_MIRROR:
        easel->symmetry = planting_symmetry(&easel->level.pile,
                                            (Mirror)((easel->symmetry.mirror + 1) % MIRROR_COUNT));
        break;
    case ACTION_SHAPE:
        easel->is_shaping = may_change(easel);
        break;
    case ACTION_FORM:
        form_open(app, easel->shop, false);
        break;
    case ACTION_BACK:
        if (easel->held < 0)
            app_pop(app);
        else
            easel->held = -1;
        break;
    case ACTION_ERASE:
    case ACTION_FILL:
    case ACTION_PEEL:
    case ACTION_FINE:
        change(easel, intent);
        break;
    default:
        break;
    }
}

static void draw(App *app, void *self)
{
    refresh(self);
    easel_draw(app, self);
}

static Size needs(const void *self)
{
    const Level *level = &((const Easel *)self)->shop->editor->level;
    const Size field = surface_of(level)->least(level);
    return (Size){field.width, field.height + MARGIN_ROWS};
}

static const char *verb(const void *self, const Binding *binding)
{
    const Easel *easel = self;
    const int action = binding->action;
    if (easel->is_shaping)
        return action == ACTION_CURSOR   ? easel->surface->verb
               : action == ACTION_SELECT ? "done"
                                         : NULL;
    if (easel->held >= 0 && (action == ACTION_SELECT || action == ACTION_BACK))
        return action == ACTION_SELECT ? "here" : "cancel";
    return action == ACTION_SHAPE ? easel->surface->verb : workshop_verb(self, binding);
}

void easel_open(App *app, Workshop *shop)
{
    static const ScreenType type = {.keys = easel_keys,
                                    .draw = draw,
                                    .act = act,
                                    .take = take,
                                    .work = workshop_work,
                                    .needs = needs,
                                    .verb = verb};
    Easel *easel = app_push(app, &type, sizeof *easel);
    easel->shop = shop;
    refresh(easel);
}
