#include "format/level_json.h"

#include "format/level/form.h"

bool level_from_pack_json(const JsonAt *at, const LevelForm *defaults, size_t position,
                          Level *level)
{
    LevelForm form;
    bool ok = form_read(at, defaults, &form);
    ok &= form_to_level(&form, position, at, level);
    form_free(&form);
    return ok && level_prepare(level, at->errors);
}

bool level_from_json(const JsonAt *at, Level *level)
{
    return level_from_pack_json(at, NULL, 1, level);
}

cJSON *level_to_json(const Level *level)
{
    LevelForm form;
    form_of_level(level, NULL, &form);
    cJSON *json = form_to_json(&form);
    form_free(&form);
    return json;
}
