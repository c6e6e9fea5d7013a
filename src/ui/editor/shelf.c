#include "ui/editor/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "editor/own_packs.h"
#include "ui/editor/ask.h"
#include "ui/editor/keys.h"
#include "ui/editor/roster.h"
#include "ui/page.h"

enum { LIST_WIDTH = 40, DETAIL_ROWS = 4 };

/* The rows are the user's files, then a new pack, then a copy of each built-in one. */
typedef struct {
    App *app;
    Paths files;
    List list;
    char *made; /* the file of a pack that has just been started */
} Shelf;

static int new_pack_row(const Shelf *shelf)
{
    return (int)shelf->files.count;
}

static const Pack *original_at(const Shelf *shelf, int row)
{
    return &app_library_so_far(shelf->app)->items[row - new_pack_row(shelf) - 1];
}

static void take_stock(App *app, void *self)
{
    Shelf *shelf = self;
    const Library *library = app_library_so_far(app);
    file_free_paths(&shelf->files);
    shelf->files = library_own_files();
    shelf->list.count = new_pack_row(shelf) + 1;
    for (size_t i = 0; i < library->count; i++)
        shelf->list.count += library->items[i].built_in;
    for (size_t i = 0; shelf->made && i < shelf->files.count; i++)
        if (strcmp(shelf->files.items[i], shelf->made) == 0)
            shelf->list.selected = (int)i;
    shelf->list.selected = MIN(shelf->list.selected, shelf->list.count - 1);
}

/* Drawing */

static void draw_row(App *app, const void *context, ListItem item)
{
    const Shelf *shelf = context;
    const int after_files = item.index - new_pack_row(shelf);
    char *text = after_files < 0   ? text_copy(strrchr(shelf->files.items[item.index], '/') + 1)
                 : after_files > 0 ? text_format("Copy %s", original_at(shelf, item.index)->title)
                                   : text_copy("New pack");
    text_defuse(text);
    const StyleName style = after_files < 0 ? STYLE_STAR : after_files ? STYLE_DIM : STYLE_STRONG;
    page_text(app, list_mark(app, item), ALIGN_LEFT, list_style(item, style), "%s", text);
    free(text);
}

static void draw(App *app, void *self)
{
    Shelf *shelf = self;
    Rect body = page_begin(app, "Editor", "");
    list_draw(&shelf->list, app, page_split(&body, LIST_WIDTH, DETAIL_ROWS), 1, draw_row, shelf);
    const int after_files = shelf->list.selected - new_pack_row(shelf);
    page_paragraph(app, &body, ALIGN_LEFT, STYLE_TEXT,
                   after_files < 0   ? "One of your own packs."
                   : after_files > 0 ? "Start from a copy of a built-in pack, which stays as it is."
                                     : "Start a pack of your own.");
    rect_cut_top(&body, body.height > DETAIL_ROWS);
    char *folder = library_own_folder();
    char *note = text_format("Your packs are played from Levels, and kept in %s", folder);
    text_defuse(note);
    page_paragraph(app, &body, ALIGN_LEFT, STYLE_DIM, note);
    free(note);
    free(folder);
}

/* Choosing */

static void edit(App *app, const char *path)
{
    Errors errors = {0};
    Editor *editor = editor_open(path, &errors);
    if (editor)
        roster_open(app, editor, draft_count(editor->draft) == 1);
    else
        choices_offer(ask_open(app, "The pack cannot be opened", errors.items[0], ACTION_STAY),
                      ACTION_STAY, "Go back", "");
    errors_free(&errors);
}

static bool make_pack(void *self, const char *title, Errors *errors)
{
    Shelf *shelf = self;
    const int row = shelf->list.selected;
    if (!title[strspn(title, " ")])
        return errors_add(errors, "a title is needed");
    Draft *draft = row == new_pack_row(shelf)
                       ? editor_new_pack()
                       : draft_open_installed(original_at(shelf, row)->id, errors);
    free(shelf->made);
    shelf->made = draft ? own_packs_add(app_library(shelf->app), draft, title, errors) : NULL;
    draft_free(draft);
    return shelf->made;
}

static void choose(App *app, Shelf *shelf)
{
    const int row = shelf->list.selected;
    if (row < new_pack_row(shelf)) {
        edit(app, shelf->files.items[row]);
        return;
    }
    char *title = row == new_pack_row(shelf)
                      ? text_copy("My levels")
                      : text_format("%s remix", original_at(shelf, row)->title);
    prompt_open(app, &(PromptSetup){"A new pack", "Its title, which also names its file.", title,
                                    false, make_pack, shelf, ACTION_SAVED});
    free(title);
}

static void act(App *app, void *self, Intent intent)
{
    Shelf *shelf = self;
    if (intent.action == ACTION_SAVED) {
        edit(app, shelf->made);
        free(shelf->made);
        shelf->made = NULL;
    } else if (list_act(&shelf->list, intent) || intent.action == ACTION_PICK) {
        choose(app, shelf);
    } else if (intent.action == ACTION_BACK) {
        app_pop(app);
    }
}

static void close_shelf(App *app, void *self)
{
    Shelf *shelf = self;
    file_free_paths(&shelf->files);
    free(shelf->made);
    app_forget_library(app);
}

void shelf_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("open"), BIND_BACK("back"), {0},
    };
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .resume = take_stock, .close = close_shelf};
    Shelf *shelf = app_push(app, &type, sizeof *shelf);
    shelf->app = app;
    take_stock(app, shelf);
}
