#include "format/level_json.h"

#include "format/level/form.h"
#include "game/guide.h"

/* Turns a form that has been read, with or without a fault, into its level. */
static bool finish(LevelForm *form, bool is_read, size_t position, const JsonAt *at)
{
    const bool is_built = form_to_level(form, position, at, &form->level);
    form_free(form);
    return is_read && is_built && level_prepare(&form->level, at->errors);
}

bool level_read_in_form(const JsonAt *at, const LevelForm *defaults, size_t position,
                        LevelForm *form)
{
    return finish(form, form_read(at, defaults, form), position, at) &&
           guide_check(&form->level, at->errors);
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
bool level_from_json_by_legend(const JsonAt *at, const PatternLegend *shared, Level *level)
{
    LevelForm form;
    const bool is_read = form_read(at, NULL, &form);
    form.pattern.legend.shared = shared;
    const bool ok = finish(&form, is_read, 1, at);
    *level = form.level;
    return ok;
}

bool level_from_json(const JsonAt *at, Level *level)
{
    return level_from_json_by_legend(at, NULL, level);
}

cJSON *level_to_json(const Level *level)
{
    LevelForm form;
    form_of_level(level, NULL, &form);
    cJSON *json = form_to_json(&form);
    form_free(&form);
    return json;
}
