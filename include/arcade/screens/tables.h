/* The screen of the score tables: a tab for each kind, the tables of one, and the rows of one. */
#pragma once

#include "arcade/store/tables.h"
#include "ui/list.h"

void tables_open(App *app, TableKind kind);

/* The place is the item's index. A narrow row leaves the remark out. */
void tables_draw_row(App *app, Rect rect, const TableRow *row, ListItem item);
