#include "format/level/element_library.h"

#include <assert.h>
#include <strings.h>

#include "base/embedded.h"
#include "format/level/element_json.h"

static ElementLibrary library;

static void read_library(void)
{
    const Embedded *file = embedded_elements;
    Errors errors = {0};
    cJSON *json = json_parse(file->text, file->size, file->name, &errors);
    assert(json && cJSON_GetArraySize(json) <= ELEMENT_LIBRARY_MAX);
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, NULL);
    const JsonAt root = {.json = json, .errors = &errors, .context = &vocabulary};
    FOR_EACH_JSON (entry, &root)
        vocabulary_add(&vocabulary, entry.json->string, NULL);
    FOR_EACH_JSON (entry, &root) {
        Element *element = &library.items[library.count++];
        element_from_json(&entry, element);
        element->is_from_library = true;
    }
    errors_print(&errors, stderr);
    assert(errors.count == 0);
    cJSON_Delete(json);
}

bool element_library_is_read(void)
{
    return library.count > 0;
}

const ElementLibrary *element_library(void)
{
    if (!element_library_is_read())
        read_library();
    return &library;
}

void element_library_add_names(Vocabulary *vocabulary)
{
    /* Only a name that an author made up can be one of these. */
    const char *const *made_up = vocabulary->names + built_in_element_count;
    const size_t count = vocabulary->count - built_in_element_count;
    for (size_t i = 0, end = element_library()->count; i < end; i++)
        if (json_find_word(library.items[i].name, made_up, count) < 0)
            vocabulary_append(vocabulary, library.items[i].name, &library.items[i]);
}

const Element *element_library_find(const char *name)
{
    for (size_t i = 0, end = element_library()->count; i < end; i++)
        if (strcasecmp(library.items[i].name, name) == 0)
            return &library.items[i];
    return NULL;
}
