#include "format/level/element_library.h"

#include <assert.h>
#include <strings.h>

#include "base/embedded.h"
#include "format/level/element_json.h"

static void read_library(ElementLibrary *library)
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
        Element *element = &library->items[library->count++];
        element_from_json(&entry, element);
        element->is_from_library = true;
    }
    errors_print(&errors, stderr);
    assert(errors.count == 0);
    cJSON_Delete(json);
}

const ElementLibrary *element_library(void)
{
    static ElementLibrary library;
    if (!library.count)
        read_library(&library);
    return &library;
}

const Element *element_library_find(const char *name)
{
    const ElementLibrary *library = element_library();
    for (size_t i = 0; i < library->count; i++)
        if (strcasecmp(library->items[i].name, name) == 0)
            return &library->items[i];
    return NULL;
}
