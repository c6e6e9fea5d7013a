#include "format/level_json.h"

#include "format/level/form.h"
#include "game/guide.h"

static bool read_level(const JsonAt *at, const LevelForm *defaults, size_t position, Level *level)
{
    LevelForm form;
    bool ok = form_read(at, defaults, &form);
    ok &= form_to_level(&form, position, at, level);
    form_free(&form);
    return ok && level_prepare(level, at->errors);
}

bool level_from_pack_json(const JsonAt *at, const LevelForm *defaults, size_t position,
                          Level *level)
{
    return read_level(at, defaults, position, level) && guide_check(level, at->errors);
}

/* A saved game must open even if the rules have since spoilt its level's guide. */
bool level_from_json(const JsonAt *at, Level *level)
{
    return read_level(at, NULL, 1, level);
}

cJSON *level_to_json(const Level *level)
{
    LevelForm form;
    form_of_level(level, NULL, &form);
    cJSON *json = form_to_json(&form);
    form_free(&form);
    return json;
}
