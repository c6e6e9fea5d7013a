#include "modes/bloom/checks.h"

#include "modes/bloom/deal.h"
#include "modes/bloom/flowers.h"

/* Levels */

static bool check_field(const Pile *pile, Errors *errors)
{
    for (int n = 0; n < pile->flower_count; n++) {
        const Flower flower = pile->flowers[n];
        if (flower.x > FLOWER_X_MAX || flower.y > FLOWER_Y_MAX)
            return errors_add(errors, "flower %d is off the field: x runs to %d and y to %d", n + 1,
                              FLOWER_X_MAX / FLOWER_WIDTH, FLOWER_Y_MAX / FLOWER_HEIGHT);
    }
    return true;
}

static void check_fixed_hues(const Pile *pile, Errors *errors)
{
    const HueCounts fixed = bloom_fixed_hues(pile);
    int lacking = 0;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        lacking += bloom_short_of_threes(fixed.of[hue]);
    for (Hue hue = HUE_RED; hue <= HUE_WHITE && lacking > fixed.of[HUE_NONE]; hue++)
        if (bloom_short_of_threes(fixed.of[hue]))
            errors_add(errors,
                       "the fixed colours cannot make threes: %s has %d and needs %d more, and too "
                       "few flowers (%d) are left to the deal",
                       hue_names[hue], fixed.of[hue], bloom_short_of_threes(fixed.of[hue]),
                       fixed.of[HUE_NONE]);
}

static void check_count(const Pile *pile, Errors *errors)
{
    const int count = pile->flower_count;
    if (!count)
        errors_add(errors, "a bloom level needs a pile: give it \"layers\" or \"flowers\"");
    else if (count % BUNCH)
        errors_add(errors, "the number of flowers, %d, is no multiple of 3: add %d or remove %d",
                   count, bloom_short_of_threes(count), count % BUNCH);
    else
        check_fixed_hues(pile, errors);
}

void bloom_prepare(Level *level, Errors *errors)
{
    const Pile *pile = &level->pile;
    level->plan.extra_cost = 2 + pile->flower_count / 64;
    check_count(pile, errors);
    if (check_field(pile, errors))
        level->plan.pile = pile_plan(pile);
    if (!pile->pots && pile->tray_size <= BUNCH)
        errors_add(errors, "with no pots, traySize must be at least %d", BUNCH + 1);
    if (level->goal_count || level->target_score)
        errors_add(errors,
                   "bloom takes no goals or targetScore: it is won by packing every flower");
    if (level->move_limit && level->move_limit < pile->flower_count)
        errors_add(errors, "moveLimit %d is too few to pick %d flowers", level->move_limit,
                   pile->flower_count);
}

/* Positions */

static bool are_hues(const uint8_t hues[], int count)
{
    for (int i = 0; i < count; i++)
        if (hues[i] < HUE_RED || hues[i] > HUE_WHITE)
            return false;
    return true;
}

static const char *pile_fault(const BloomState *bloom, const Pile *pile)
{
    for (int flower = 0; flower < FLOWER_MAX; flower++) {
        const bool is_left = flowers_has(&bloom->left, flower);
        if (is_left ? !are_hues(&bloom->hue[flower], 1) : bloom->hue[flower] != HUE_NONE)
            return "its pile and its flowers' colours disagree";
        if (bloom->hue[flower] && flower >= pile->flower_count)
            return "it has a flower that its level lacks";
    }
    return NULL;
}

static const char *pots_fault(const BloomState *bloom, const Pile *pile)
{
    if (bloom->pot_count < pile->pots || bloom->pot_count > (pile->pots ? POT_PLACES : 0))
        return "it has the wrong number of pots";
    if (bloom->unopened_count > (pile->pots ? BUNCH_MAX : 0) ||
        !are_hues(bloom->unopened, bloom->unopened_count))
        return "its unopened pots are not a list of colours that it could have";
    for (int place = 0; place < bloom->pot_count; place++) {
        const Pot pot = bloom->pots[place];
        if (pot.hue > HUE_WHITE || pot.filled >= BUNCH)
            return "a pot is full, or has no colour";
        if (!pot.hue && (pot.filled || bloom->unopened_count))
            return "a pot is missing";
    }
    return NULL;
}

static const char *tray_fault(const BloomState *bloom, const Pile *pile)
{
    if (bloom->tray_count > pile->tray_size || !are_hues(bloom->tray, bloom->tray_count))
        return "its tray holds more than fits, or something with no colour";
    HueCounts held = {0};
    for (int place = 0; place < bloom->tray_count; place++) {
        const Hue hue = bloom->tray[place];
        if (held.of[hue]++ && bloom->tray[place - 1] != hue)
            return "like colours are apart in its tray";
        if (pile->pots ? packing_fullest_pot(bloom, hue) >= 0 : held.of[hue] == BUNCH)
            return "its tray holds flowers that would have left it";
    }
    return NULL;
}

static const char *counts_fault(const Game *game)
{
    const BloomState *bloom = &game->bloom;
    const HueCounts unpacked = packing_unpacked(bloom);
    HueCounts pots = {0};
    for (int place = 0; place < bloom->pot_count; place++)
        pots.of[bloom->pots[place].hue]++;
    for (int i = 0; i < bloom->unopened_count; i++)
        pots.of[bloom->unopened[i]]++;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        if (bloom->pot_count ? unpacked.of[hue] != pots.of[hue] * BUNCH : unpacked.of[hue] % BUNCH)
            return "its flowers do not come out in threes";
    if (packing_packed_count(game) < 0)
        return "it has more flowers than its level";
    if (game->moves_used > game->level->pile.flower_count - flowers_count(&bloom->left))
        return "it has used more moves than it has picked flowers";
    return NULL;
}

const char *bloom_position_fault(const Game *game)
{
    const Pile *pile = &game->level->pile;
    const char *fault = pile_fault(&game->bloom, pile);
    fault = fault ? fault : pots_fault(&game->bloom, pile);
    fault = fault ? fault : tray_fault(&game->bloom, pile);
    return fault ? fault : counts_fault(game);
}
