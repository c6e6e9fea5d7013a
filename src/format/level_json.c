#include "format/level_json.h"

#include "format/level/form.h"
#include "game/guide.h"

static bool read_level(const JsonAt *at, const LevelForm *defaults, size_t position,
                       LevelForm *form)
{
    bool ok = form_read(at, defaults, form);
    ok &= form_to_level(form, position, at, &form->level);
    form_free(form);
    return ok && level_prepare(&form->level, at->errors);
}

bool level_read_in_form(const JsonAt *at, const LevelForm *defaults, size_t position,
                        LevelForm *form)
{
    return read_level(at, defaults, position, form) && guide_check(&form->level, at->errors);
}

bool level_from_pack_json(const JsonAt *at, const LevelForm *defaults, size_t position,
                          Level *level)
{
    LevelForm form;
    const bool ok = level_read_in_form(at, defaults, position, &form);
    *level = form.level;
    return ok;
}

/* A saved game must open even if the rules have since spoilt its level's guide. */
bool level_from_json(const JsonAt *at, Level *level)
{
    LevelForm form;
    const bool ok = read_level(at, NULL, 1, &form);
    *level = form.level;
    return ok;
}

cJSON *level_to_json(const Level *level)
{
    LevelForm form;
    form_of_level(level, NULL, &form);
    cJSON *json = form_to_json(&form);
    form_free(&form);
    return json;
}
