/* The layout that the form and its tables share: rows, and beside them what the selected one means
 * and how the level fares. */
#pragma once

#include "ui/editor/workshop.h"
#include "ui/list.h"

typedef struct {
    List *list;
    ListDrawer *draw_row;
    const void *rows;
    const char *name, *help, *values; /* of the key */
    bool is_for_pack;
} FormPage;

void form_draw_page(App *app, const Workshop *shop, const FormPage *page);
