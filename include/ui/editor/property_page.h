/* What the screens that list keys share: rows, and beside them what the selected one means and how
 * the level fares. */
#pragma once

#include "ui/editor/editor_ui.h"
#include "ui/list.h"

typedef struct {
    const KeyPath *path; /* to the rows, within the level; NULL for the pack's own keys */
    List *list;
    ListDrawer *draw_row;
    const void *rows;
    const char *name, *help, *values; /* of the selected row */
    const char *element;              /* to show in place of the board, or NULL */
} PropertyPage;

void property_page_draw(App *app, EditorUi *ui, const PropertyPage *page);

/* A row of a name and its value, which may be empty. One that is given stands out. */
void property_page_draw_row(App *app, ListItem item, const char *name, const char *value,
                            bool is_given);

/* Whether the event is a digit that starts the typing of a value. */
bool property_page_is_digit(const App *app, TermEvent event);
