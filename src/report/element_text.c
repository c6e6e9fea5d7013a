#include "report/element_text.h"

#include "format/level/element_json.h"
#include "json/tidy.h"

char *element_definitions_text(const Element *const elements[], size_t count)
{
    cJSON *definitions = cJSON_CreateObject();
    for (size_t i = 0; i < count; i++)
        if (!cJSON_HasObjectItem(definitions, elements[i]->name))
            cJSON_AddItemToObject(definitions, elements[i]->name, element_to_json(elements[i]));
    char *text = json_tidy(definitions);
    cJSON_Delete(definitions);
    return text;
}
