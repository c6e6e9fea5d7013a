#include "modes/swap/idle_rules.h"

#include "modes/swap/supply.h"

/* With all that triggers can grant. */
static unsigned most_moves(const Level *level)
{
    unsigned moves = (unsigned)level->move_limit;
    for (int i = 0; i < level->triggers.count; i++)
        moves += (unsigned)level->triggers.items[i].moves * level->triggers.items[i].max;
    return moves;
}

const char *idle_rules_bar_to_acting(const Level *level, const Trigger *trigger)
{
    if (trigger->least > cells_count(level->pattern.open))
        return "\"least\" is more than the board has cells";
    switch ((When)trigger->when) {
    case WHEN_CLEAR:
    case WHEN_WAVE:
        return supply_bar_to_clearing(level, (Sort)trigger->of);
    case WHEN_MAKE:
        return supply_bar_to_making(level, (Sort)trigger->of);
    case WHEN_HIT:
        return supply_bar_to_any_hit(level);
    case WHEN_MOVE:
        break;
    }
    const bool is_too_rare = level->move_limit && !level->boosters.count[BOOSTER_MOVES] &&
                             trigger_every(trigger) > most_moves(level);
    return is_too_rare ? "\"every\" is more than the level has moves" : NULL;
}

void idle_rules_note(const Level *level, Errors *notes)
{
    for (int i = 0; i < level->triggers.count; i++) {
        const char *bar = idle_rules_bar_to_acting(level, &level->triggers.items[i]);
        if (bar)
            errors_add(notes, "triggers[%d] can never act: %s", i, bar);
    }
    const char *from = level->rival.trick_from;
    if (*from &&
        !(level->plan.in_play & PLANE(plane_of_element(element_named(&level->elements, from)))))
        errors_add(notes, "rival.trick can never act: the level has no %s for it to act from",
                   from);
}
