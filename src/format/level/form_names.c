/* The names in a LevelForm: which it may use, and what they come to mean in its Level. */
#include "format/level/form.h"

#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"

/* Defaults */

typedef struct {
    const char **items;
    size_t count, capacity;
} Names;

static int by_name(const void *a, const void *b)
{
    return strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

static void add_if_listed(const char *text, const Names *names, Vocabulary *vocabulary)
{
    const char *const *found = text ? bsearch((const void *)&text, (const void *)names->items,
                                              names->count, sizeof text, by_name)
                                    : NULL;
    if (found)
        vocabulary_add(vocabulary, *found, NULL);
}

static void add_mentions(const cJSON *json, const Names *names, Vocabulary *vocabulary)
{
    add_if_listed(json->string, names, vocabulary);
    add_if_listed(cJSON_GetStringValue(json), names, vocabulary);
    for (const cJSON *child = json->child; child; child = child->next)
        add_mentions(child, names, vocabulary);
}

static void list_name(Names *names, const char *name)
{
    if (name && strlen(name) < NAME_SIZE)
        *LIST_APPEND(names) = name;
}

void form_names_of_defaults(const cJSON *defaults, const cJSON *levels, Vocabulary *vocabulary)
{
    vocabulary_of_level(vocabulary, NULL);
    Names names = {0};
    for (const cJSON *level = levels ? levels->child : NULL; level; level = level->next) {
        const cJSON *elements = json_member(level, form_table.fields[KEY_ELEMENTS].name);
        for (const cJSON *each = elements ? elements->child : NULL; each; each = each->next) {
            list_name(&names, json_is_given(each) && each->string && !json_is_remark(each)
                                  ? each->string
                                  : NULL);
            list_name(&names, cJSON_GetStringValue(json_member(each, "countsAs")));
        }
    }
    if (names.count) {
        qsort((void *)names.items, names.count, sizeof *names.items, by_name);
        add_mentions(defaults, &names, vocabulary);
    }
    free((void *)names.items);
}

/* A level */

typedef struct {
    const PatternLegend *legend;
    Elements *elements;
    bool is_full;
} Gathering;

static void require_symbol(Gathering *all, wchar_t symbol)
{
    const WrittenCell *cell = legend_entry(all->legend, symbol);
    for (int i = 0; cell && i < cell->element_count; i++)
        definitions_require(all->elements, cell->elements[i].name, &all->is_full);
}

static void require_grid(Gathering *all, const TextGrid *grid)
{
    const PatternLegend *shared = all->legend->shared;
    if (!all->legend->count && !(shared && shared->count))
        return;
    for (int row = 0; row < grid->rows; row++)
        for (int col = 0; col < grid->cols; col++)
            if (col == 0 || grid->at[row][col] != grid->at[row][col - 1])
                require_symbol(all, grid->at[row][col]);
}

static void require_drops(Gathering *all, const Drops *drops)
{
    for (int i = 0; i < drops->count; i++)
        definitions_require(all->elements, drops->items[i].thing.element, &all->is_full);
}

bool form_names_gather(const LevelForm *form, const JsonAt *at, Level *level)
{
    Gathering all = {.legend = &form->pattern.legend, .elements = &level->elements};
    const bool ok = definitions_begin(&form->elements, at, all.elements);
    require_grid(&all, &form->pattern.start);
    require_grid(&all, &form->pattern.floor);
    require_drops(&all, &level->sources.drops);
    definitions_require_for(all.elements, &level->rival.trick, &all.is_full);
    definitions_require(all.elements, level->rival.trick_from, &all.is_full);
    for (int i = 0; i < level->triggers.count; i++)
        definitions_require_for(all.elements, &level->triggers.items[i].effect, &all.is_full);
    for (const SourceKeys *source = form->sources.items;
         source < form->sources.items + form->sources.count; source++) {
        require_drops(&all, &source->drops);
        for (const char *text = source->first; *text;)
            require_symbol(&all, symbol_next(&text));
    }
    for (int i = 0; i < level->obstacle_count; i++)
        definitions_require(all.elements, level->obstacles[i].name, &all.is_full);
    /* A goal that the level's own elements count for is theirs alone. */
    for (int i = 0; i < level->goal_count; i++)
        if (goal_type_named(all.elements, level->goals[i].name).kind == GOAL_UNKNOWN)
            definitions_require(all.elements, level->goals[i].name, &all.is_full);
    return definitions_finish(all.elements, all.is_full, at) && ok;
}
