#include "format/vocabulary.h"

#include <ctype.h>

#include "base/text.h"

void vocabulary_of_level(Vocabulary *vocabulary, const Level *level)
{
    const Elements *elements = level ? &level->elements : NULL;
    vocabulary->count = element_count(elements);
    vocabulary->sources = level ? &level->sources : NULL;
    for (ElementId id = 0; id < element_count(elements); id++) {
        vocabulary->rows[id] = element_of(elements, id);
        vocabulary->names[id] = vocabulary->rows[id]->name;
    }
}

void vocabulary_add(Vocabulary *vocabulary, const char *name, const Element *row)
{
    if (vocabulary_find(vocabulary, name) < 0)
        vocabulary_append(vocabulary, name, row);
}

void vocabulary_append(Vocabulary *vocabulary, const char *name, const Element *row)
{
    if (vocabulary->count == VOCABULARY_MAX)
        return;
    vocabulary->names[vocabulary->count] = name;
    vocabulary->rows[vocabulary->count++] = row;
}

int vocabulary_find(const Vocabulary *vocabulary, const char *name)
{
    return json_find_word(name, vocabulary->names, vocabulary->count);
}

static bool is_one_word(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if (*at < 0x80 && !isalnum(*at) && *at != '-' && *at != '_')
            return false;
    return *text && !isdigit((unsigned char)*text);
}

bool name_from_text(const JsonAt *at, const char *text, char name[static NAME_SIZE])
{
    const cJSON string = {.type = cJSON_String, .valuestring = (char *)text};
    const JsonAt quiet = json_root(&string, NULL);
    if (!json_read_text(&quiet, name, NAME_SIZE))
        return json_fault_in(at, "the name %s is too long; the limit is %d bytes",
                             json_quote(text).text, NAME_SIZE - 1);
    return is_one_word(name) ||
           json_fault_in(at, "the name %s must be one word that does not start with a digit",
                         json_quote(text).text);
}

cJSON *name_schema(void)
{
    return json_literal("{\"type\": \"string\", \"maxLength\": %d, \"pattern\":"
                        " \"^(?![0-9])([A-Za-z0-9_-]|[^\\\\u0000-\\\\u007f])+$\"}",
                        NAME_SIZE - 1);
}
