#include "format/level/definitions.h"

#include <stdlib.h>
#include <strings.h>

#include "format/level/element_json.h"
#include "format/level/element_library.h"
#include "json/schema.h"

static const Element *own_named(const Definitions *definitions, const char *name)
{
    for (int i = 0; definitions && i < definitions->count; i++)
        if (strcasecmp(definitions->items[i].name, name) == 0)
            return &definitions->items[i];
    return NULL;
}

static bool is_cancelled(const Definitions *definitions, const char *name)
{
    for (int i = 0; i < definitions->cancelled_count; i++)
        if (strcasecmp(definitions->cancelled[i], name) == 0)
            return true;
    return false;
}

/* Lists the level's own, and those of its defaults that it keeps. Returns how many. */
static int list_all(const Definitions *definitions,
                    const Element *all[static 2 * DEFINED_ELEMENT_MAX])
{
    int count = 0;
    for (; count < definitions->count; count++)
        all[count] = &definitions->items[count];
    for (int i = 0; definitions->shared && i < definitions->shared->count; i++) {
        const Element *shared = &definitions->shared->items[i];
        if (!own_named(definitions, shared->name) && !is_cancelled(definitions, shared->name))
            all[count++] = shared;
    }
    return count;
}

void definitions_add_own_names(const Definitions *definitions, Vocabulary *vocabulary)
{
    const Element *all[2 * DEFINED_ELEMENT_MAX];
    for (int i = 0, count = list_all(definitions, all); i < count; i++)
        vocabulary_add(vocabulary, all[i]->name, all[i]);
}

void definitions_add_names(const Definitions *definitions, Vocabulary *vocabulary)
{
    definitions_add_own_names(definitions, vocabulary);
    element_library_add_names(vocabulary);
}

/* As JSON */

/* A faulty definition is still kept, as one with no properties, so that its name is not reported as
 * unknown too. */
static bool read_entry(const JsonAt *at, Definitions *definitions)
{
    if (own_named(definitions, at->json->string) || is_cancelled(definitions, at->json->string))
        return json_fault_in(at->parent, "key %s is given twice",
                             json_quote(at->json->string).text);
    if (cJSON_IsNull(at->json))
        return name_from_text(at->parent, at->json->string,
                              definitions->cancelled[definitions->cancelled_count++]);
    Element *element = &definitions->items[definitions->count];
    const bool ok = element_from_json(at, element);
    definitions->count += *element->name && element_named(NULL, element->name) == ELEMENT_NONE;
    return ok;
}

static bool read_definitions(const JsonAt *at, const JsonField *field, void *object)
{
    Definitions *definitions = json_field_in(field, object);
    if (!json_expect_object(at))
        return false;
    /* An effect may name an element that is defined after its own. */
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, NULL);
    int count = 0, null_count = 0;
    FOR_EACH_JSON (entry, at) {
        if (json_is_remark(entry.json))
            continue;
        if (cJSON_IsNull(entry.json))
            null_count++;
        else if (++count <= DEFINED_ELEMENT_MAX)
            vocabulary_add(&vocabulary, entry.json->string, NULL);
    }
    if (null_count > DEFINED_ELEMENT_MAX)
        return json_fault(at, "cancels %d elements; the limit is %d", null_count,
                          DEFINED_ELEMENT_MAX);
    if (count > DEFINED_ELEMENT_MAX)
        return json_fault(at, "has %d elements; the limit is %d", count, DEFINED_ELEMENT_MAX);
    const Vocabulary *outer = at->context;
    for (size_t i = 0; i < outer->count; i++)
        vocabulary_add(&vocabulary, outer->names[i], outer->rows[i]);

    bool ok = true;
    FOR_EACH_JSON (entry, at) {
        entry.context = &vocabulary;
        ok &= json_is_remark(entry.json) || read_entry(&entry, definitions);
    }
    return ok;
}

static cJSON *write_definitions(const JsonField *field, const void *object)
{
    const Definitions *definitions = json_field_of(field, object);
    cJSON *json = definitions->count || definitions->cancelled_count ? cJSON_CreateObject() : NULL;
    for (int i = 0; i < definitions->count; i++)
        cJSON_AddItemToObject(json, definitions->items[i].name,
                              element_to_json(&definitions->items[i]));
    for (int i = 0; i < definitions->cancelled_count; i++)
        cJSON_AddNullToObject(json, definitions->cancelled[i]);
    return json;
}

static cJSON *definitions_schema(const JsonField *field)
{
    (void)field;
    return json_named_schema(name_schema(), json_table_schema(&element_table));
}

const JsonType definitions_type = {read_definitions, write_definitions, definitions_schema};

/* To a level's table */

bool definitions_begin(const Definitions *definitions, const JsonAt *level, Elements *elements)
{
    const Element *all[2 * DEFINED_ELEMENT_MAX];
    const int count = list_all(definitions, all);
    for (elements->own_count = 0; elements->own_count < MIN(count, DEFINED_ELEMENT_MAX);
         elements->own_count++)
        elements->own[elements->own_count] = *all[elements->own_count];
    return count <= DEFINED_ELEMENT_MAX ||
           json_fault_in(level, "elements: with the defaults it defines %d; the limit is %d", count,
                         DEFINED_ELEMENT_MAX);
}

void definitions_require(Elements *elements, const char *name, bool *is_full)
{
    if (!*name || element_named(elements, name) != ELEMENT_NONE || cell_has_keyword(name))
        return;
    const Element *ready = element_library_find(name);
    if (!ready)
        return;
    if (elements->own_count == OWN_ELEMENT_MAX || element_count(elements) == ELEMENT_MAX)
        *is_full = true;
    else
        elements->own[elements->own_count++] = *ready;
}

void definitions_require_for(Elements *elements, const Effect *effect, bool *is_full)
{
    definitions_require(elements, effect->place.element, is_full);
    if (json_find_word(effect->hit, hue_names, HUE_COUNT) < 0)
        definitions_require(elements, effect->hit, is_full);
}

bool definitions_finish(Elements *elements, bool is_full, const JsonAt *level)
{
    for (const Element *each = elements->own; each < elements->own + elements->own_count; each++) {
        definitions_require_for(elements, &each->on_hit, &is_full);
        definitions_require_for(elements, &each->on_gone, &is_full);
        definitions_require_for(elements, &each->on_move, &is_full);
    }
    elements_sort(elements);
    return !is_full ||
           json_fault_in(level,
                         "with those from the library it has over %d elements, which is the limit",
                         elements->own_count);
}

/* From a level's table */

static bool are_alike(const Element *a, const Element *b)
{
    cJSON *first = element_to_json(a), *second = element_to_json(b);
    const bool alike = cJSON_Compare(first, second, true);
    cJSON_Delete(first);
    cJSON_Delete(second);
    return alike;
}

void definitions_describe(const Elements *elements, const Definitions *written,
                          Definitions *definitions)
{
    const Definitions *shared = written ? written->shared : NULL;
    *definitions = (Definitions){.shared = shared};
    for (const Element *each = elements->own; each < elements->own + elements->own_count; each++) {
        const Element *usual = own_named(shared, each->name);
        const bool is_inherited =
            usual && !own_named(written, each->name) && are_alike(usual, each);
        if (!each->is_from_library && !is_inherited && definitions->count < DEFINED_ELEMENT_MAX)
            definitions->items[definitions->count++] = *each;
    }
    for (int i = 0; shared && i < shared->count; i++) {
        const ElementId id = element_named(elements, shared->items[i].name);
        if (id == ELEMENT_NONE || element_of(elements, id)->is_from_library)
            memcpy(definitions->cancelled[definitions->cancelled_count++], shared->items[i].name,
                   NAME_SIZE);
    }
}
