#include "ui/editor/form_page.h"

#include "ui/editor/easel.h"
#include "ui/page.h"

enum { LIST_WIDTH = 40, DETAIL_ROWS = 4, HELP_ROWS = 6 };

static void draw_details(App *app, const Workshop *shop, const FormPage *page, Rect rect)
{
    const bool is_roomy = rect.height > DETAIL_ROWS;
    const int top = rect.y;
    if (is_roomy)
        page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_TITLE, "%s", page->name);
    page_paragraph(app, &rect, ALIGN_LEFT, STYLE_TEXT, page->help);
    if (is_roomy) {
        page_paragraph(app, &rect, ALIGN_LEFT, STYLE_DIM, page->values);
        rect_cut_top(&rect, MAX(top + HELP_ROWS - rect.y, 1));
    }
    if (page->is_for_pack)
        return;
    const bool is_sound = !shop->editor->faults.count;
    workshop_draw_verdict(app, shop, is_sound ? rect_cut_bottom(&rect, VERDICT_ROWS) : rect);
    if (is_sound && is_roomy)
        easel_draw_thumbnail(app, &shop->editor->level, rect_cut_top(&rect, rect.height - 1));
}

void form_draw_page(App *app, const Workshop *shop, const FormPage *page)
{
    Rect body = page_begin(app, page->is_for_pack ? "The pack" : workshop_level_note(shop).text,
                           workshop_file_note(shop).text);
    workshop_draw_message(app, shop, rect_cut_bottom(&body, 1));
    list_draw(page->list, app, page_split(&body, LIST_WIDTH, DETAIL_ROWS), 1, page->draw_row,
              page->rows);
    draw_details(app, shop, page, body);
}
