#include "modes/modes.h"

#include "modes/blitz/blitz.h"
#include "modes/bloom/bloom.h"
#include "modes/swap/duel.h"
#include "modes/swap/swap.h"

#define NAME(ID, name) #name,
const char *const mode_names[MODE_COUNT] = {EACH_MODE(NAME)};

const Mode *mode_get(ModeId id)
{
#ifdef SWEETFALL_AVX2
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                          __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    if (has_avx2 && (id == MODE_SWAP || id == MODE_DUEL))
        return id == MODE_SWAP ? swap_mode_avx2() : duel_mode_avx2();
#endif
#define RULES(ID, name) name##_mode,
    static const Mode *(*const modes[])(void) = {EACH_MODE(RULES)};
    return modes[id]();
}

void mode_reset_level(Level *level, ModeId id)
{
    *level = (Level){
        .mode = mode_get(id),
        .combo_base = 50,
        .combo_multiplier = 2 * MILLION,
        .blast_radius = 1,
        .cakes_at_once = 1,
        .specials = true,
        .refill = true,
        .shuffle = true,
        .streak_window = 2000,
        .pile = {.pots = 2, .tray_size = 5, .tightness = MILLION / 2},
    };
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        level->hue_scores[hue] = MILLION;
    level->mode->set_defaults(level);
}
