/* A list that scrolls. It holds no items and draws only those in view, so its length is free. */
#pragma once

#include "ui/app.h"

/* Starts as {0}, but for `count` and perhaps `selected`. */
typedef struct {
    int count, selected;
    int first, visible; /* as last drawn */
} List;

/* Whether an intent is one that lists act on. */
static inline bool list_takes(Intent intent)
{
    return intent.action >= ACTION_CURSOR && intent.action <= ACTION_SELECT;
}

/* Moves the selection as the intent asks. Returns whether the intent chooses the selected item: a
 * key that selects, or a click on the item that already was. */
bool list_act(List *list, Intent intent);

/* The same for a list that runs across: right is down, and left is up. */
bool list_act_across(List *list, Intent intent);

/* Scrolls so that the selection is among `visible` items, with one on either side if there
 * is room. */
void list_scroll(List *list, int visible);

typedef struct {
    Rect rect;
    int index;
    bool is_selected;
} ListItem;

typedef void ListDrawer(App *app, const void *context, ListItem item);

/* Scrolls the selection into view, and draws each item that then is, `item_rows` high. */
void list_draw(List *list, App *app, Rect rect, int item_rows, ListDrawer *draw,
               const void *context);

/* One item, for a list that is not laid out as a column. */
void list_draw_item(const List *list, App *app, Rect rect, int index, ListDrawer *draw,
                    const void *context);

/* For a drawer: puts the selected item on a bar, and returns the room for what it says. */
Rect list_mark(App *app, ListItem item);

/* The style for text on an item. */
static inline StyleName list_style(ListItem item, StyleName style)
{
    return item.is_selected ? STYLE_SELECTED : style;
}

/* Three stars at the right of `rect`. */
void list_draw_stars(App *app, ListItem item, Rect rect, int earned);

/* Shows which `visible` of `count` are in view, in a column; nothing if they all are. */
void list_draw_scrollbar(App *app, Rect column, int first, int visible, int count);

/* The keys of a screen that has only a list to look through. */
extern const Binding list_browsing_keys[];
