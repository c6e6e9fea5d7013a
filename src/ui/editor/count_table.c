/* Goals, obstacles or boosters as a table. The key's text is a list of items such as "red 20". The
 * table has a row for each kind of item that there could be, and a change to one rewrites
 * its item. */
#include "ui/editor/screens.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "ui/ask.h"
#include "ui/editor/property_page.h"

enum { ROW_MAX = GOAL_NAME_MAX + ELEMENT_LIBRARY_MAX + OBSTACLE_MAX, ABSENT = -1 };

typedef struct {
    char name[NAME_SIZE];
    int stride;      /* of its count */
    bool may_be_all; /* it can do without a count */
    int item;        /* its place in the key's list, or ABSENT */
    char numbers[64];
} Row;

typedef struct CountTable CountTable;

typedef struct {
    const char *key, *numbers_help;
    void (*add_rows)(CountTable *counts);
} Table;

struct CountTable {
    EditorUi *ui;
    const Table *table;
    KeyPath path;
    uint64_t revision; /* of the editor, when the rows were made */
    Row rows[ROW_MAX];
    List list;
};

/* The rows */

static void add_row(CountTable *counts, const char *name, int stride, bool may_be_all)
{
    Row *row = &counts->rows[counts->list.count++];
    *row = (Row){.stride = stride, .may_be_all = may_be_all, .item = ABSENT};
    snprintf(row->name, sizeof row->name, "%s", name);
}

/* What is on the board comes first, as it is most often the goal. */
static void add_goal_rows(CountTable *counts)
{
    const Level *level = &counts->ui->editor->level;
    const bool has_only_colours = level->mode->counts_only_colours;
    const char *names[GOAL_NAME_MAX];
    for (size_t i = 0, count = goal_type_names(&level->elements, names); i < count; i++) {
        const GoalType type = goal_type_named(&level->elements, names[i]);
        if (type.kind == GOAL_COLOR || !has_only_colours)
            add_row(counts, names[i], type.kind == GOAL_COLOR ? 5 : 1, !type.needs_count);
    }
}

static void add_obstacle_rows(CountTable *counts)
{
    const Elements *elements = &counts->ui->editor->level.elements;
    const char *names[OBSTACLE_NAME_MAX];
    for (size_t i = 0, count = obstacle_names(elements, names); i < count; i++)
        add_row(counts, names[i], 1, false);
    const ElementLibrary *library = element_library();
    for (size_t i = 0; i < library->count; i++)
        if (element_named(elements, library->items[i].name) == ELEMENT_NONE)
            add_row(counts, library->items[i].name, 1, false);
}

static void add_booster_rows(CountTable *counts)
{
    const Mode *mode = counts->ui->editor->level.mode;
    for (int i = 0; i < mode->booster_count; i++)
        add_row(counts, booster_names[mode->boosters[i]], 1, false);
}

static const Table tables[] = {
    {"goals", "How many. For an obstacle, \"all\" will do.", add_goal_rows},
    {"obstacles",
     "How many are scattered; then, if you like, their layers (a fuse's length), and the chance "
     "that a new candy brings one. Such as: 4 2 0.05",
     add_obstacle_rows},
    {"boosters", "How many.", add_booster_rows},
};

/* A second item of one kind, or one that the mode lacks, gets a row of its own. */
static void place_item(CountTable *counts, int item, const char *name, const char *numbers)
{
    Row *row = counts->rows, *const end = row + counts->list.count;
    while (row < end && (row->item != ABSENT || strcmp(row->name, name) != 0))
        row++;
    if (row == end)
        add_row(counts, name, 1, false);
    row->item = item;
    snprintf(row->numbers, sizeof row->numbers, "%s", numbers ? numbers : "");
}

/* One from the library moves up among the level's own once it is used. */
static void keep_selected(CountTable *counts, const char *name)
{
    List *list = &counts->list;
    for (int i = 0; i < list->count && strcmp(counts->rows[list->selected].name, name) != 0; i++)
        if (strcmp(counts->rows[i].name, name) == 0)
            list->selected = i;
}

static void refresh(CountTable *counts)
{
    const Editor *editor = counts->ui->editor;
    if (counts->revision == editor->revision)
        return;
    counts->revision = editor->revision;
    const Row was = counts->rows[counts->list.selected];
    counts->list.count = 0;
    counts->table->add_rows(counts);
    char *const text = level_key_text(&editor->level, counts->table->key);
    char *rest = *text ? text : NULL;
    for (int item = 0; rest; item++) {
        rest += strspn(rest, " ");
        char *numbers = strsep(&rest, ",");
        const char *name = strsep(&numbers, " ");
        place_item(counts, item, name, numbers);
    }
    free(text);
    keep_selected(counts, was.name);
    counts->list.selected = CLAMP(counts->list.selected, 0, MAX(counts->list.count - 1, 0));
}

/* Changing */

/* Sets the selected row; NULL takes its item out of the list. */
static bool set_row(CountTable *counts, const char *numbers, Errors *errors)
{
    const Row *changed = &counts->rows[counts->list.selected];
    char *text;
    size_t size;
    FILE *out = memory_checked(open_memstream(&text, &size));
    for (int item = 0; item < ROW_MAX; item++)
        for (const Row *row = counts->rows; row < counts->rows + counts->list.count; row++)
            if (row->item == item && (row != changed || numbers))
                fprintf(out, "%s %s,", row->name, row == changed ? numbers : row->numbers);
    if (changed->item == ABSENT && numbers)
        fprintf(out, "%s %s", changed->name, numbers);
    fclose(out);
    const bool ok = editor_set_key(counts->ui->editor, counts->table->key, text, errors);
    free(text);
    return ok;
}

static bool take_numbers(void *counts, const char *text, Errors *errors)
{
    const bool is_none = !text[strspn(text, " 0")];
    return set_row(counts, is_none ? NULL : strcasecmp(text, "all") == 0 ? "" : text, errors);
}

static void set_at_once(CountTable *counts, const char *numbers)
{
    Errors errors = {0};
    set_row(counts, numbers, &errors);
    editor_ui_say_errors(counts->ui, &errors);
}

/* From none, by way of "all" where there is that, to ever more. */
static void step_row(CountTable *counts, int sign)
{
    const Row *row = &counts->rows[counts->list.selected];
    char *rest;
    const long was = strtol(row->numbers, &rest, 10);
    const long strides =
        sign > 0 ? was / row->stride + 1 : (was + row->stride - 1) / row->stride - 1;
    const long count = strides * row->stride;
    const bool has_drop_weight = *rest && strchr(rest + 1, ' '); /* which needs no count */
    char numbers[sizeof row->numbers + 24];
    snprintf(numbers, sizeof numbers, "%ld%s", count, rest);
    if (row->may_be_all && (row->item == ABSENT ? sign > 0 : count == 0))
        set_at_once(counts, "");
    else
        set_at_once(counts, count > 0 || (count == 0 && has_drop_weight) ? numbers : NULL);
}

static void ask_numbers(App *app, CountTable *counts, const char *text, bool is_begun)
{
    prompt_open(app, &(PromptSetup){counts->rows[counts->list.selected].name,
                                    counts->table->numbers_help, text, is_begun, take_numbers,
                                    counts, ACTION_STAY});
}

static void act(App *app, void *self, Intent intent)
{
    CountTable *counts = self;
    refresh(counts);
    const Row *row = &counts->rows[counts->list.selected];
    if (editor_ui_act(app, counts->ui, intent)) {
        editor_ui_leave_if_done(app, counts->ui, &counts->path);
        return;
    }
    const bool is_chosen = list_act(&counts->list, intent);
    if (intent.action == ACTION_BACK || !counts->list.count)
        app_pop(app);
    else if (intent.action == ACTION_CURSOR && direction_across((Direction)intent.value))
        step_row(counts, direction_across((Direction)intent.value));
    else if (intent.action == ACTION_ERASE)
        set_at_once(counts, NULL);
    else if (is_chosen && row->may_be_all && row->item == ABSENT)
        set_at_once(counts, "");
    else if (is_chosen)
        ask_numbers(app, counts, row->numbers, false);
}

static bool take(App *app, void *self, TermEvent event)
{
    CountTable *counts = self;
    refresh(counts);
    if (!property_page_is_digit(app, event) || !counts->list.count)
        return false;
    ask_numbers(app, counts, (const char[]){(char)event.key, '\0'}, true);
    return true;
}

/* Drawing */

static void draw_row(App *app, const void *rows, ListItem item)
{
    const Row *row = (const Row *)rows + item.index;
    const char *value = row->item == ABSENT ? "" : *row->numbers ? row->numbers : "all";
    property_page_draw_row(app, item, row->name, value, true);
}

static void draw(App *app, void *self)
{
    CountTable *counts = self;
    refresh(counts);
    property_page_draw(app, counts->ui,
                       &(PropertyPage){.path = &counts->path,
                                       .list = &counts->list,
                                       .draw_row = draw_row,
                                       .rows = counts->rows,
                                       .name = counts->table->key,
                                       .help = key_shape_at(&counts->path).field->help,
                                       .values = counts->table->numbers_help});
}

static const char *verb(const void *self, const Binding *binding)
{
    const bool is_for_element = binding->action == ACTION_DRAW || binding->action == ACTION_TAKE;
    return is_for_element ? NULL : editor_ui_verb(self, binding);
}

bool count_table_open(App *app, EditorUi *ui, const LevelKey *key)
{
    static const ScreenType type = {.keys = properties_keys,
                                    .draw = draw,
                                    .act = act,
                                    .take = take,
                                    .work = editor_ui_work,
                                    .verb = verb};
    for (const Table *table = tables; table < tables + COUNT_OF(tables); table++)
        if (strcmp(table->key, key->name) == 0) {
            *(CountTable *)app_push(app, &type, sizeof(CountTable)) = (CountTable){
                .ui = ui, .table = table, .path = key_path_to((KeyPath){.depth = 0}, key->name)};
            return true;
        }
    return false;
}
