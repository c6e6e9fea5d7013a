#include "format/expedition_check.h"

#include <stdlib.h>

#include "base/text.h"
#include "format/expedition_json.h"

/* Faults */

/* Whether a board takes a stage and perhaps one more change. `what` names the last in a fault. */
static bool suits(const Expedition *expedition, int board, const Change *const changes[2],
                  const char *what, Errors *errors)
{
    const char *const outer = errors->place;
    char *place = text_format("%s, on the board %.64s", what,
                              pack_level_id(&expedition->pack, (size_t)board));
    errors->place = place;
    Level level;
    const bool ok =
        expedition_level(expedition, board, changes, changes[1] ? 2 : 1, &level, errors);
    errors->place = outer;
    free(place);
    return ok;
}

static bool try_stage(const Expedition *expedition, int index, const char *name, Errors *errors)
{
    const Change *stage = &expedition->stages.items[index];
    char *what = text_format("%s: expedition.stages[%d]", name, index);
    bool ok = true;
    for (uint64_t rest = stage->boards; ok && rest; rest &= rest - 1)
        ok =
            suits(expedition, __builtin_ctzll(rest), (const Change *[]){stage, NULL}, what, errors);
    free(what);
    return ok;
}

/* On the first board of each stage. The faults that it tells are those on the first of all. */
static bool suits_a_stage(const Expedition *expedition, const Change *change, const char *what,
                          Errors *errors)
{
    const Changes *stages = &expedition->stages;
    Errors ignored = {0};
    bool ok = false;
    for (int i = stages->count - 1; !ok && i >= 0; i--)
        ok = suits(expedition, __builtin_ctzll(stages->items[i].boards),
                   (const Change *[]){&stages->items[i], change}, what, i ? &ignored : errors);
    errors_free(&ignored);
    return ok;
}

static bool try_list(const Expedition *expedition, const Changes *list, const char *key,
                     const char *name, Errors *errors)
{
    bool ok = true;
    for (int i = 0; i < list->count && !errors_are_enough(errors); i++) {
        char *what = text_format("%s: expedition.%s[%d] (%s)", name, key, i, list->items[i].name);
        ok &= suits_a_stage(expedition, &list->items[i], what, errors);
        free(what);
    }
    return ok;
}

bool expedition_try_changes(const Expedition *expedition, const char *name, Errors *errors)
{
    bool ok = true;
    for (int i = 0; ok && i < expedition->stages.count; i++)
        ok = try_stage(expedition, i, name, errors);
    if (!ok)
        return false;
    ok &= try_list(expedition, &expedition->charms, "charms", name, errors);
    ok &= try_list(expedition, &expedition->perils, "perils", name, errors);
    ok &= try_list(expedition, &expedition->ranks, "ranks", name, errors);
    return ok;
}

bool expedition_check_pack(const Pack *pack, const char *name, Errors *errors)
{
    if (!pack->expedition)
        return true;
    Expedition *expedition = expedition_of_pack(pack, name, errors);
    const bool ok = expedition && expedition_try_changes(expedition, name, errors);
    expedition_free(expedition);
    return ok;
}

/* Warnings */

/* Tells of the first board that cannot take the last change of `stack` after the others. The first
 * place there is for the stage. */
static void warn_of_misfit(const Expedition *expedition, const Change *stack[], int count,
                           Errors *warnings)
{
    uint64_t tried = 0;
    Errors faults = {0};
    for (int stage = 0; stage < expedition->stages.count && !faults.count; stage++) {
        stack[0] = &expedition->stages.items[stage];
        for (uint64_t rest = stack[0]->boards & ~tried; rest && !faults.count; rest &= rest - 1) {
            const int board = __builtin_ctzll(rest);
            Level level;
            if (!expedition_level(expedition, board, stack, count, &level, &faults))
                errors_add(warnings, "warning: \"%s\" is left out on the board %s: %s",
                           stack[count - 1]->name, pack_level_id(&expedition->pack, (size_t)board),
                           faults.items[0]);
        }
        tried |= stack[0]->boards;
    }
    errors_free(&faults);
}

void expedition_warn_of_misfits(const Expedition *expedition, Errors *warnings)
{
    const Change *stack[RANK_MAX];
    for (int i = 0; i < expedition->charms.count; i++)
        warn_of_misfit(expedition, (const Change *[]){NULL, &expedition->charms.items[i]}, 2,
                       warnings);
    for (int i = 0; i < expedition->perils.count; i++)
        warn_of_misfit(expedition, (const Change *[]){NULL, &expedition->perils.items[i]}, 2,
                       warnings);
    for (int i = 0; i < expedition->ranks.count; i++) {
        stack[1 + i] = &expedition->ranks.items[i];
        warn_of_misfit(expedition, stack, 2 + i, warnings);
    }
}
