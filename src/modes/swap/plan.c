#include "modes/swap/plan.h"

#include "game/mode.h"
#include "modes/swap/deal.h"
#include "modes/swap/routes.h"
#include "modes/swap/supply.h"
#include "modes/swap/validate.h"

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

static void plan_scores(Level *level)
{
    /* In a duel all is one point, so that a lucky cascade does not decide it. */
    const bool is_flat = level->mode->has_rival;
    level->plan.layer_score = is_flat ? 1 : 100;
    level->plan.treasure_score = is_flat ? 1 : 1000;
    for (int wave = 0; wave < MULTIPLIED_WAVES; wave++)
        level->plan.candy_score[wave] =
            is_flat ? 1 : multiplied(level->combo_base, level->combo_multiplier, wave);
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        level->plan.scored_hues |= (unsigned)(level->hue_scores[hue] != MILLION) << hue;
}

static void plan_element(LevelPlan *plan, const Element *element, Planes plane)
{
    const Effect *on_move = &element->on_move;
    const bool lets_all_match =
        element->hit_by & HIT_MATCH && !element->hit_by_hue && !element->endless;
    const bool acts =
        effect_strikes(on_move) || (on_move->is_given && on_move->place.piece != PIECE_HOLE);
    plan->exiting |= element->exits ? plane : 0;
    plan->spreading |= element->spreads ? plane : 0;
    plan->growing |= on_move->grow ? plane : 0;
    plan->large |= element_area(element) > 1 ? plane : 0;
    plan->stopping |= element->stops_blast ? plane : 0;
    plan->breakable |= element->hit_by ? plane : 0;
    plan->removable |= element->hit_by && !element->endless ? plane : 0;
    plan->hit_beside |= element->hit_by & HIT_BESIDE ? plane : 0;
    plan->blast_proof |= element->hit_by & HIT_BLAST ? 0 : plane;
    plan->choosy |= element->hit_by_hue ? plane : 0;
    plan->muffling |= element->slot == SLOT_COVER && !lets_all_match ? plane : 0;
    plan->reacting |= element->on_hit.is_given || element->on_gone.is_given ? plane : 0;
    plan->acting |= acts ? plane : 0;
    plan->has_aftermath |= element->slot == SLOT_BURIED || plan->spreading || plan->reacting;
}

static void plan_triggers(Level *level)
{
    LevelPlan *plan = &level->plan;
    plan->has_plain_scores = !plan->scored_hues && !level->triggers.count;
    plan->has_aftermath |= level->triggers.count > 0;
    for (int i = 0; i < level->triggers.count; i++)
        plan->reacting |= level->triggers.items[i].when == WHEN_HIT ? plan->breakable : 0;
}

/* What can come onto the board */

static Planes planes_of_thing(const Level *level, const Thing *thing)
{
    const Cell cell = thing_cell(&level->elements, thing);
    return planes_of_cell(&cell);
}

static void plan_obstacles(Level *level)
{
    LevelPlan *plan = &level->plan;
    for (int i = 0; i < level->obstacle_count; i++) {
        const bool drops = level->refill && level->obstacles[i].drop_weight > 0;
        plan->obstacles[i] = obstacle_cell(&level->elements, &level->obstacles[i]);
        plan->in_play |= planes_of_cell(&plan->obstacles[i]);
        plan->dropped |= drops ? planes_of_cell(&plan->obstacles[i]) : 0;
        plan->has_dropping_obstacles |= drops;
    }
}

/* Returns the planes that its drop rules name. */
static Planes plan_stream(Level *level, int stream)
{
    LevelPlan *plan = &level->plan;
    const PieceSources *sources = &level->sources;
    for (int i = 0; stream != STREAM_UNNAMED && i < sources->named[stream].first_count; i++)
        plan->in_play |=
            planes_of_thing(level, &sources->first_kinds[sources->named[stream].first[i]]);
    const Drops *drops = sources_drops(sources, stream);
    Planes ruled = 0;
    for (const Drop *drop = drops->items; drop < drops->items + drops->count; drop++) {
        ruled |= planes_of_thing(level, &drop->thing);
        plan->dropped |= drop_ever_applies(drop) ? planes_of_thing(level, &drop->thing) : 0;
    }
    return ruled;
}

static void plan_drops(Level *level)
{
    LevelPlan *plan = &level->plan;
    Planes ruled = 0;
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        if (supply_has_source(level, stream))
            ruled |= plan_stream(level, stream);
    plan->sent = plan->exiting & plan->wanted & ~ruled;
    plan->has_arrivals =
        plan->has_dropping_obstacles || plan->sent || cells_any(plan->ruled_sources);
}

/* What one effect places may place more in turn. */
static void plan_effects(Level *level)
{
    LevelPlan *plan = &level->plan;
    plan->in_play |=
        level->pattern.used | plan->dropped | (plan->wanted & (plan->exiting | plan->growing));
    plan->placed = planes_of_thing(level, &level->rival.trick.place);
    for (int i = 0; i < level->triggers.count; i++)
        plan->placed |= planes_of_thing(level, &level->triggers.items[i].effect.place);
    plan->in_play |= plan->placed;
    for (Planes done = 0, next; (next = plan->in_play & PLANES_ELEMENT & ~done); done |= next) {
        FOR_EACH_OF (plane, next)
            for (int i = 0; i < ELEMENT_EFFECTS; i++)
                plan->placed |=
                    planes_of_thing(level, &level_element(level, plane)->effects[i].place);
        plan->in_play |= plan->placed;
    }
}

void plan_level(Level *level, Errors *errors)
{
    LevelPlan *plan = &level->plan;
    if (!validate_names(level, errors))
        return;
    plan->extra_cost =
        board_uses(&level->pattern, PLANE(PLANE_PORTAL)) + board_uses(&level->pattern, PLANES_BELT);
    plan->hit_beside = PLANE(PLANE_DYNAMITE);
    for (ElementId id = 0; id < element_count(&level->elements); id++)
        plan_element(plan, element_of(&level->elements, id), PLANE(plane_of_element(id)));
    plan_scores(level);
    plan_triggers(level);
    plan_obstacles(level);
    routes_plan(level, errors);
    plan_drops(level);
    plan_effects(level);
    plan->acts_after_moves =
        (plan->acting | plan->growing) & plan->in_play || level->triggers.count;
    plan->has_simple_falls = !plan->has_arrivals && !(plan->in_play & plan->exiting) &&
                             !plan->has_stacked_spouts &&
                             !cells_any(plan->mouths | plan->inner_sources);

    supply_check_goals(level, errors);
    if (!validate_board(level, errors) || deal_board(&(Game){.level = level, .rng = PROVEN_DEAL}))
        return;
    errors_add(errors,
               "the board can have no move: no deal was found that has one%s and makes no line",
               level->obstacle_count ? ", has room for the obstacles" : "");
}
