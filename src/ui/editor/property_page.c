#include "ui/editor/property_page.h"

#include "ui/editor/element_sample.h"
#include "ui/page.h"

enum { LIST_WIDTH = 40, NAME_WIDTH = 16, DETAIL_ROWS = 4, HELP_ROWS = 6, BOARD_ROWS_MIN = 3 };

static void draw_help(App *app, const PropertyPage *page, Rect *rect)
{
    const bool is_roomy = rect->height > DETAIL_ROWS;
    const int top = rect->y;
    if (is_roomy)
        page_text(app, rect_cut_top(rect, 1), ALIGN_LEFT, STYLE_TITLE, "%s", page->name);
    page_paragraph(app, rect, ALIGN_LEFT, STYLE_TEXT, page->help);
    if (is_roomy) {
        page_paragraph(app, rect, ALIGN_LEFT, STYLE_DIM, page->values);
        rect_cut_top(rect, MAX(top + HELP_ROWS - rect->y, 1));
    }
}

static void draw_level(App *app, EditorUi *ui, const char *element, Rect rect)
{
    if (ui->editor->faults.count) {
        feedback_draw(app, ui, rect);
        return;
    }
    feedback_draw(app, ui, rect_cut_bottom(&rect, FEEDBACK_ROWS));
    if (element)
        element_sample_draw(app, ui->editor, element, rect);
    else if (rect.height > BOARD_ROWS_MIN)
        preview_draw_board(editor_ui_preview(ui), app, rect_cut_top(&rect, rect.height - 1));
}

void property_page_draw(App *app, EditorUi *ui, const PropertyPage *page)
{
    const Phrase title = !page->path         ? (Phrase){"The pack"}
                         : page->path->depth ? feedback_path_note(page->path)
                                             : feedback_level_note(ui);
    Rect body = editor_ui_page(app, title.text, feedback_file_note(ui).text);
    feedback_draw_message(app, ui, rect_cut_bottom(&body, 1));
    list_draw(page->list, app, page_split(&body, LIST_WIDTH, DETAIL_ROWS), 1, page->draw_row,
              page->rows);
    draw_help(app, page, &body);
    if (page->path)
        draw_level(app, ui, page->element, body);
}

void property_page_draw_row(App *app, ListItem item, const char *name, const char *value,
                            bool is_given)
{
    Rect row = list_mark(app, item);
    page_text(app, rect_cut_left(&row, NAME_WIDTH), ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s",
              name);
    page_text(app, row, ALIGN_LEFT, list_style(item, is_given && *value ? STYLE_STAR : STYLE_DIM),
              "%s", *value ? value : "–");
}

bool property_page_is_digit(const App *app, TermEvent event)
{
    return event.kind == TERM_KEY && event.key >= '0' && event.key <= '9' &&
           keymap_is_free(&app->skin.keys, ON_PROPERTIES, event.key);
}
