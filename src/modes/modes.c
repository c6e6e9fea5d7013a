#include "modes/modes.h"

#include "modes/blitz/blitz.h"
#include "modes/bloom/bloom.h"
#include "modes/swap/swap.h"

const char *const mode_names[MODE_COUNT] = {"swap", "blitz", "bloom"};

static const Mode *fastest_swap_mode(void)
{
#ifdef SWEETFALL_WIDE
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return swap_mode_wide();
#endif
    return swap_mode();
}

const Mode *mode_get(ModeId id)
{
    const Mode *const modes[MODE_COUNT] = {[MODE_SWAP] = fastest_swap_mode(),
                                           [MODE_BLITZ] = blitz_mode(),
                                           [MODE_BLOOM] = bloom_mode()};
    return modes[id];
}

Level mode_default_level(ModeId id)
{
    Level level = {
        .mode = mode_get(id),
        .hue_count = id == MODE_SWAP ? 6 : 5,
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
        level.hue_scores[hue] = MILLION;
    if (id != MODE_BLOOM)
        level.pattern = board_undealt(id == MODE_BLITZ ? 10 : 8, 8);
    if (id == MODE_BLITZ)
        level.time_limit = 60;
    return level;
}
