#include "arcade/print_tables.h"

#include <stdlib.h>

#include "arcade/store/tables.h"
#include "view/canvas.h"

enum { TOP_ROWS = 10, TOP_TABLES = 7 };

static void print_table(Database *db, const Table *table, int most)
{
    const TableRows rows = tables_rows(db, table, most);
    if (table->kind != TABLE_DAILY) /* whose title says so */
        printf("%s: ", table_kind_names[table->kind]);
    puts(table->title);
    for (size_t i = 0; i < rows.count; i++) {
        const TableRow *row = &rows.items[i];
        const int padding = NICKNAME_LENGTH_MAX - canvas_text_width(row->name.text);
        printf("%3zu  %s%*s %12s%s%s\n", i + 1, row->name.text, MAX(padding, 0), "",
               row->wording.figure, *row->wording.remark ? "  " : "", row->wording.remark);
    }
    putchar('\n');
    free(rows.items);
}

/* Returns how many tables the kind has. */
static size_t print_kind(Database *db, TableKind kind, bool is_in_full)
{
    const Tables tables = tables_list(db, kind);
    const size_t shown = is_in_full ? tables.count : MIN(tables.count, TOP_TABLES);
    for (size_t i = 0; i < shown; i++)
        print_table(db, &tables.items[i], is_in_full ? TABLE_ROWS_MAX : TOP_ROWS);
    if (shown < tables.count)
        printf("%zu more: ask for \"scores %s\".\n\n", tables.count - shown,
               nickname_folded(table_kind_names[kind]).text);
    free(tables.items);
    return tables.count;
}

bool print_tables(Database *db, const char *kind)
{
    const int asked = tables_kind_named(kind);
    if (*kind && asked < 0)
        return false;
    size_t count = 0;
    for (int each = 0; each < TABLE_KINDS; each++)
        if (!*kind || each == asked)
            count += print_kind(db, (TableKind)each, each == asked);
    if (!count)
        puts("No scores yet.");
    return true;
}
