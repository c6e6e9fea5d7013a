/* The layout that the properties and their tables share: rows, and beside them what the selected
 * one means and how the level fares. */
#pragma once

#include "ui/editor/editor_ui.h"
#include "ui/list.h"

typedef struct {
    List *list;
    ListDrawer *draw_row;
    const void *rows;
    const char *name, *help, *values; /* of the key */
    bool is_for_pack;
    const KeyPath *path; /* of the rows, if they are nested */
    const char *element; /* to show in place of the board, or NULL */
} PropertyPage;

void property_page_draw(App *app, const EditorUi *ui, const PropertyPage *page);
