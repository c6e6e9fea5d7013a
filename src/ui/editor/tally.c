/* The key's text is a list of items such as "red 20". The table has a row for each kind of item
 * that there could be, and a change to a row rewrites that item of the text. */
#include "ui/editor/tally.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "ui/editor/ask.h"
#include "ui/editor/form_page.h"
#include "ui/page.h"

enum { ROW_MAX = GOAL_NAME_MAX + OBSTACLE_MAX, NAME_WIDTH = 12, ABSENT = -1 };

typedef struct {
    char name[NAME_SIZE];
    int stride;      /* of its count */
    bool may_be_all; /* it can do without a count */
    int item;        /* its place in the key's list, or ABSENT */
    char numbers[64];
} Row;

typedef struct Tally Tally;

typedef struct {
    const char *key, *numbers_help;
    void (*add_rows)(Tally *tally);
} Table;

struct Tally {
    Workshop *shop;
    const Table *table;
    const char *help;
    uint64_t revision; /* the editor's, that the rows are of */
    Row rows[ROW_MAX];
    List list;
};

/* The rows */

static void add_row(Tally *tally, const char *name, int stride, bool may_be_all)
{
    Row *row = &tally->rows[tally->list.count++];
    *row = (Row){.stride = stride, .may_be_all = may_be_all, .item = ABSENT};
    snprintf(row->name, sizeof row->name, "%s", name);
}

/* What is on the board comes first, as it is most often the goal. */
static void add_goal_rows(Tally *tally)
{
    const bool has_only_colours = tally->shop->editor->level.mode->counts_only_colours;
    const char *names[GOAL_NAME_MAX];
    for (size_t i = 0, count = goal_type_names(NULL, names); i < count; i++) {
        const GoalType type = goal_type_named(NULL, names[i]);
        if (type.kind == GOAL_COLOR || !has_only_colours)
            add_row(tally, names[i], type.kind == GOAL_COLOR ? 5 : 1, !type.needs_count);
    }
}

static void add_obstacle_rows(Tally *tally)
{
    const char *names[OBSTACLE_NAME_MAX];
    for (size_t i = 0, count = obstacle_names(NULL, names); i < count; i++)
        add_row(tally, names[i], 1, false);
}

static void add_booster_rows(Tally *tally)
{
    const Mode *mode = tally->shop->editor->level.mode;
    for (int i = 0; i < mode->booster_count; i++)
        add_row(tally, booster_names[mode->boosters[i]], 1, false);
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
static void place_item(Tally *tally, int item, const char *name, const char *numbers)
{
    Row *row = tally->rows, *const end = row + tally->list.count;
    while (row < end && (row->item != ABSENT || strcmp(row->name, name) != 0))
        row++;
    if (row == end)
        add_row(tally, name, 1, false);
    row->item = item;
    snprintf(row->numbers, sizeof row->numbers, "%s", numbers ? numbers : "");
}

static void refresh(Tally *tally)
{
    const Editor *editor = tally->shop->editor;
    if (tally->revision == editor->revision)
        return;
    tally->revision = editor->revision;
    tally->list.count = 0;
    tally->table->add_rows(tally);
    char *const text = level_key_text(&editor->level, tally->table->key);
    char *rest = *text ? text : NULL;
    for (int item = 0; rest; item++) {
        rest += strspn(rest, " ");
        char *numbers = strsep(&rest, ",");
        const char *name = strsep(&numbers, " ");
        place_item(tally, item, name, numbers);
    }
    free(text);
    tally->list.selected = CLAMP(tally->list.selected, 0, MAX(tally->list.count - 1, 0));
}

/* Changing */

/* Sets the selected row; NULL takes its item out of the list. */
static bool set_row(Tally *tally, const char *numbers, Errors *errors)
{
    const Row *changed = &tally->rows[tally->list.selected];
    char *text;
    size_t size;
    FILE *out = memory_checked(open_memstream(&text, &size));
    for (int item = 0; item < ROW_MAX; item++)
        for (const Row *row = tally->rows; row < tally->rows + tally->list.count; row++)
            if (row->item == item && (row != changed || numbers))
                fprintf(out, "%s %s,", row->name, row == changed ? numbers : row->numbers);
    if (changed->item == ABSENT && numbers)
        fprintf(out, "%s %s", changed->name, numbers);
    fclose(out);
    const bool ok = editor_set_key(tally->shop->editor, tally->table->key, text, errors);
    free(text);
    return ok;
}

static bool take_numbers(void *tally, const char *text, Errors *errors)
{
    const bool is_none = !text[strspn(text, " 0")];
    return set_row(tally, is_none ? NULL : strcasecmp(text, "all") == 0 ? "" : text, errors);
}

static void set_at_once(Tally *tally, const char *numbers)
{
    Errors errors = {0};
    if (!set_row(tally, numbers, &errors))
        workshop_say(tally->shop, STYLE_BAD, "%s", errors.items[0]);
    errors_free(&errors);
}

/* From none, by way of "all" where there is that, to ever more. */
static void step_row(Tally *tally, int sign)
{
    const Row *row = &tally->rows[tally->list.selected];
    char *rest;
    const long was = strtol(row->numbers, &rest, 10);
    const long strides =
        sign > 0 ? was / row->stride + 1 : (was + row->stride - 1) / row->stride - 1;
    const long count = strides * row->stride;
    const bool has_drop_weight = *rest && strchr(rest + 1, ' '); /* which needs no count */
    char numbers[sizeof row->numbers + 24];
    snprintf(numbers, sizeof numbers, "%ld%s", count, rest);
    if (row->may_be_all && (row->item == ABSENT ? sign > 0 : count == 0))
        set_at_once(tally, "");
    else
        set_at_once(tally, count > 0 || (count == 0 && has_drop_weight) ? numbers : NULL);
}

static void ask_numbers(App *app, Tally *tally, const char *text, bool is_begun)
{
    prompt_open(app,
                &(PromptSetup){tally->rows[tally->list.selected].name, tally->table->numbers_help,
                               text, is_begun, take_numbers, tally, ACTION_STAY});
}

static void act(App *app, void *self, Intent intent)
{
    Tally *tally = self;
    refresh(tally);
    const Row *row = &tally->rows[tally->list.selected];
    if (workshop_act(app, tally->shop, intent))
        return;
    const bool is_chosen = list_act(&tally->list, intent);
    if (intent.action == ACTION_BACK || !tally->list.count)
        app_pop(app);
    else if (intent.action == ACTION_CURSOR && direction_across((Direction)intent.value))
        step_row(tally, direction_across((Direction)intent.value));
    else if (intent.action == ACTION_ERASE)
        set_at_once(tally, NULL);
    else if (is_chosen && row->may_be_all && row->item == ABSENT)
        set_at_once(tally, "");
    else if (is_chosen)
        ask_numbers(app, tally, row->numbers, false);
}

static bool take(App *app, void *self, TermEvent event)
{
    Tally *tally = self;
    refresh(tally);
    if (event.kind != TERM_KEY || event.key < '0' || event.key > '9' || !tally->list.count)
        return false;
    ask_numbers(app, tally, (const char[]){(char)event.key, '\0'}, true);
    return true;
}

/* Drawing */

static void draw_row(App *app, const void *rows, ListItem item)
{
    const Row *row = (const Row *)rows + item.index;
    const bool is_set = row->item != ABSENT;
    Rect rect = list_mark(app, item);
    page_text(app, rect_cut_left(&rect, NAME_WIDTH), ALIGN_LEFT,
              list_style(item, is_set ? STYLE_STRONG : STYLE_DIM), "%s", row->name);
    page_text(app, rect, ALIGN_LEFT, list_style(item, is_set ? STYLE_STAR : STYLE_DIM), "%s",
              !is_set         ? "–"
              : *row->numbers ? row->numbers
                              : "all");
}

static void draw(App *app, void *self)
{
    Tally *tally = self;
    refresh(tally);
    form_draw_page(app, tally->shop,
                   &(FormPage){.list = &tally->list,
                               .draw_row = draw_row,
                               .rows = tally->rows,
                               .name = tally->table->key,
                               .help = tally->help,
                               .values = tally->table->numbers_help});
}

bool tally_open(App *app, Workshop *shop, const LevelKey *key)
{
    static const ScreenType type = {.keys = form_keys,
                                    .draw = draw,
                                    .act = act,
                                    .take = take,
                                    .work = workshop_work,
                                    .verb = workshop_verb};
    for (const Table *table = tables; table < tables + COUNT_OF(tables); table++)
        if (strcmp(table->key, key->name) == 0) {
            *(Tally *)app_push(app, &type, sizeof(Tally)) = (Tally){shop, table, .help = key->help};
            return true;
        }
    return false;
}
