#include "modes/swap/plan.h"

#include "modes/swap/match.h"
#include "modes/swap/routes.h"
#include "modes/swap/turn.h"

/* base × multiplier^power, rounded down, by long multiplication in base one million. */
static int64_t multiplied(int base, Millionths multiplier, int power)
{
    uint64_t whole = (uint64_t)base, fraction[MULTIPLIED_WAVES] = {0};
    for (int round = 0; round < power; round++) {
        uint64_t carry = 0;
        for (int digit = 0; digit < round; digit++) {
            carry += fraction[digit] * multiplier;
            fraction[digit] = carry % MILLION;
            carry /= MILLION;
        }
        carry += whole * multiplier;
        fraction[round] = carry % MILLION;
        whole = carry / MILLION;
    }
    return (int64_t)whole;
}

Board plan_first_board(const Level *level)
{
    Board board = level->pattern;
    board_remove(&board, PLANE(PLANE_ROPE_RIGHT), ~east(board.open));
    board_remove(&board, PLANE(PLANE_ROPE_DOWN), ~south(board.open));
    if (level_wants(level, level->plan.exiting) || board_uses(&board, level->plan.exiting))
        board_put(&board, PLANE_EXIT, level->plan.exits);
    return board;
}

static void plan_elements(LevelPlan *plan)
{
    plan->hit_beside = PLANE(PLANE_DYNAMITE);
    for (ElementId id = 0; id < element_count; id++) {
        const Element *element = &element_table[id];
        const Planes plane = PLANE(plane_of_element(id));
        plan->exiting |= element->exits ? plane : 0;
        plan->growing |= element->grows ? plane : 0;
        plan->hit_beside |= element->hit_by & HIT_BESIDE ? plane : 0;
        plan->muffling |= element->slot == SLOT_COVER && !(element->hit_by & HIT_MATCH) ? plane : 0;
    }
}

void plan_level(Level *level, Errors *errors)
{
    for (int wave = 0; wave < MULTIPLIED_WAVES; wave++)
        level->plan.candy_score[wave] =
            multiplied(level->combo_base, level->combo_multiplier, wave);
    plan_elements(&level->plan);
    for (int i = 0; i < level->obstacle_count; i++) {
        level->plan.obstacles[i] = obstacle_cell(&level->obstacles[i]);
        level->plan.drops |= level->refill && level->obstacles[i].drop_weight > 0;
    }
    level->plan.extra_cost =
        board_uses(&level->pattern, PLANE(PLANE_PORTAL)) + board_uses(&level->pattern, PLANES_BELT);
    routes_plan(level, errors);
    supply_check_goals(level, errors);
    if (supply_check_obstacles(level, errors) &&
        !deal_board(&(Game){.level = level, .rng = PROVEN_DEAL}))
        errors_add(errors,
                   "the board can have no move: no deal was found that has one and makes no line");
}
