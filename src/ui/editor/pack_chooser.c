/* The editor's way in from the menu. */
#include "ui/editor/screens.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "editor/own_packs.h"
#include "ui/ask.h"
#include "ui/backdrop.h"
#include "ui/editor/keys.h"
#include "ui/page.h"

enum { PAGE_WIDTH = 96, LIST_WIDTH = 40, DETAIL_ROWS = 4 };

/* The rows are the user's files, then a new pack, then a copy of each built-in one. */
typedef struct {
    App *app;
    Paths files;
    List list;
    char *made; /* the file of a pack that has just been started */
} PackChooser;

static int new_pack_row(const PackChooser *chooser)
{
    return (int)chooser->files.count;
}

static const Pack *original_at(const PackChooser *chooser, int row)
{
    return &app_built_in_packs(chooser->app)->items[row - new_pack_row(chooser) - 1];
}

static void list_packs(App *app, void *self)
{
    PackChooser *chooser = self;
    file_free_paths(&chooser->files);
    chooser->files = installed_packs_own_files();
    chooser->list.count = new_pack_row(chooser) + 1 + (int)app_built_in_packs(app)->count;
    for (size_t i = 0; chooser->made && i < chooser->files.count; i++)
        if (strcmp(chooser->files.items[i], chooser->made) == 0)
            chooser->list.selected = (int)i;
    chooser->list.selected = MIN(chooser->list.selected, chooser->list.count - 1);
}

/* Drawing */

static void draw_row(App *app, const void *context, ListItem item)
{
    const PackChooser *chooser = context;
    const int after_files = item.index - new_pack_row(chooser);
    char *text = after_files < 0   ? text_copy(strrchr(chooser->files.items[item.index], '/') + 1)
                 : after_files > 0 ? text_format("Copy %s", original_at(chooser, item.index)->title)
                                   : text_copy("New pack");
    text_defuse(text);
    const StyleName style = after_files < 0 ? STYLE_STAR : after_files ? STYLE_DIM : STYLE_STRONG;
    page_text(app, list_mark(app, item), ALIGN_LEFT, list_style(item, style), "%s", text);
    free(text);
}

static void draw(App *app, void *self)
{
    PackChooser *chooser = self;
    const Size size = {PAGE_WIDTH, chooser->list.count + 1};
    Rect body = backdrop_page(app, NULL, size, "Editor", "");
    list_draw(&chooser->list, app, page_split(&body, LIST_WIDTH, DETAIL_ROWS), 1, draw_row,
              chooser);
    const int after_files = chooser->list.selected - new_pack_row(chooser);
    page_paragraph(app, &body, ALIGN_LEFT, STYLE_TEXT,
                   after_files < 0   ? "One of your own packs."
                   : after_files > 0 ? "Start from a copy of a built-in pack, which stays as it is."
                                     : "Start a pack of your own.");
    rect_cut_top(&body, body.height > DETAIL_ROWS);
    char *folder = installed_packs_own_folder();
    char *note =
        text_format("Your packs are in the menu, under their game, and kept in %s", folder);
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
        level_list_open(app, editor, draft_count(editor->draft) == 1);
    else
        choices_offer(ask_open(app, "The pack cannot be opened", errors.items[0], ACTION_STAY),
                      ACTION_STAY, "Go back", "");
    errors_free(&errors);
}

static bool make_pack(void *self, const char *title, Errors *errors)
{
    PackChooser *chooser = self;
    const int row = chooser->list.selected;
    if (!title[strspn(title, " ")])
        return errors_add(errors, "a title is needed");
    Draft *draft = row == new_pack_row(chooser)
                       ? editor_new_pack()
                       : draft_open_installed(original_at(chooser, row)->id, errors);
    free(chooser->made);
    chooser->made =
        draft ? own_packs_add(app_installed_packs(chooser->app), draft, title, errors) : NULL;
    draft_free(draft);
    return chooser->made;
}

static void choose(App *app, PackChooser *chooser)
{
    const int row = chooser->list.selected;
    if (row < new_pack_row(chooser)) {
        edit(app, chooser->files.items[row]);
        return;
    }
    char *title = row == new_pack_row(chooser)
                      ? text_copy("My levels")
                      : text_format("%s remix", original_at(chooser, row)->title);
    prompt_open(app, &(PromptSetup){"A new pack", "Its title, which also names its file.", title,
                                    false, make_pack, chooser, ACTION_SAVED});
    free(title);
}

static void act(App *app, void *self, Intent intent)
{
    PackChooser *chooser = self;
    if (intent.action == ACTION_SAVED) {
        edit(app, chooser->made);
        free(chooser->made);
        chooser->made = NULL;
    } else if (list_act(&chooser->list, intent) || intent.action == ACTION_PICK) {
        choose(app, chooser);
    } else if (intent.action == ACTION_BACK) {
        app_pop(app);
    }
}

static void close_chooser(App *app, void *self)
{
    PackChooser *chooser = self;
    file_free_paths(&chooser->files);
    free(chooser->made);
    app_forget_packs(app);
}

void pack_chooser_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("open"), BIND_BACK("back"), {0},
    };
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .resume = list_packs, .close = close_chooser};
    PackChooser *chooser = app_push(app, &type, sizeof *chooser);
    chooser->app = app;
    list_packs(app, chooser);
}
