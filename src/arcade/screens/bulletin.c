#include "arcade/screens/bulletin.h"

#include <stdlib.h>

#include "arcade/screens/tables.h"
#include "base/day.h"
#include "ui/page.h"

static Leaders leaders_of(Database *db, const Table *table)
{
    const TableRows rows = tables_rows(db, table, BULLETIN_LEADERS);
    Leaders leaders = {.count = rows.count};
    for (size_t i = 0; i < rows.count; i++)
        leaders.rows[i] = rows.items[i];
    free(rows.items);
    return leaders;
}

void bulletin_read(Bulletin *bulletin, Database *db)
{
    const Table today = {tables_find(db, TABLE_DAILY, day_text(day_today()).text),
                         .kind = TABLE_DAILY};
    bulletin->happening_count = tables_lately(db, bulletin->happenings, BULLETIN_HAPPENINGS);
    bulletin->rated = leaders_of(db, &(Table){.kind = TABLE_RATINGS});
    bulletin->today = leaders_of(db, &today);
}

/* It leaves room for a few happenings. */
static void draw_leaders(App *app, Rect *rect, const char *heading, const Leaders *leaders)
{
    enum { ROWS_LEFT = 4 };
    if (!leaders->count || rect->height < (int)leaders->count + 2 + ROWS_LEFT)
        return;
    page_text(app, rect_cut_top(rect, 1), ALIGN_LEFT, STYLE_TITLE, "%s", heading);
    for (size_t i = 0; i < leaders->count; i++)
        tables_draw_row(app, rect_cut_top(rect, 1), &leaders->rows[i], (ListItem){.index = (int)i});
    rect_cut_top(rect, 1);
}

void bulletin_draw(const Bulletin *bulletin, App *app, Rect rect)
{
    draw_leaders(app, &rect, "Today's daily", &bulletin->today);
    draw_leaders(app, &rect, "Best duellists", &bulletin->rated);
    page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_TITLE, "Lately");
    if (!bulletin->happening_count && rect.height)
        page_paragraph(app, &rect, ALIGN_LEFT, STYLE_DIM,
                       "Nothing yet. Win a duel or a level, and it is told here.");
    for (size_t i = 0; i < bulletin->happening_count; i++)
        page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, i ? STYLE_DIM : STYLE_TEXT, "%s",
                  bulletin->happenings[i].text);
}
