#include "ui/editor/property_page.h"

#include "ui/editor/samples.h"
#include "ui/editor/toolset.h"
#include "ui/page.h"

enum { LIST_WIDTH = 40, DETAIL_ROWS = 4, HELP_ROWS = 6 };

static void draw_details(App *app, const EditorUi *ui, const PropertyPage *page, Rect rect)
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
    const bool is_sound = !ui->editor->faults.count;
    feedback_draw(app, ui, is_sound ? rect_cut_bottom(&rect, FEEDBACK_ROWS) : rect);
    const Level *level = &ui->editor->level;
    if (is_sound && page->element)
        sample_draw_element(app, ui->editor, page->element, rect);
    else if (is_sound && is_roomy && rect.height > 3)
        toolset_of(level)->draw_thumbnail(app, level, rect_cut_top(&rect, rect.height - 1));
}

void property_page_draw(App *app, const EditorUi *ui, const PropertyPage *page)
{
    const Phrase title =
        page->path && page->path->depth ? feedback_path_note(page->path) : feedback_level_note(ui);
    Rect body =
        page_begin(app, page->is_for_pack ? "The pack" : title.text, feedback_file_note(ui).text);
    feedback_draw_message(app, ui, rect_cut_bottom(&body, 1));
    list_draw(page->list, app, page_split(&body, LIST_WIDTH, DETAIL_ROWS), 1, page->draw_row,
              page->rows);
    draw_details(app, ui, page, body);
}
