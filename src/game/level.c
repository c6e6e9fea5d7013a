#include "game/level.h"

#include "game/mode.h"

size_t obstacle_names(const Elements *elements, const char *names[static OBSTACLE_NAME_MAX])
{
    size_t count = 0;
    for (ElementId id = 0; id < element_count(elements); id++)
        names[count++] = element_of(elements, id)->name;
    names[count++] = OBSTACLE_DYNAMITE;
    names[count++] = OBSTACLE_FUSE;
    return count;
}

Cell obstacle_cell(const Elements *elements, const Obstacle *obstacle)
{
    if (strcmp(obstacle->name, OBSTACLE_DYNAMITE) == 0)
        return (Cell){.piece = PIECE_DYNAMITE};
    if (strcmp(obstacle->name, OBSTACLE_FUSE) == 0)
        return (Cell){PIECE_CANDY, .fuse = (uint8_t)obstacle->layers};
    return cell_with(elements, CELL_CANDY, element_named(elements, obstacle->name),
                     obstacle->layers);
}

static void plan_goals(Level *level)
{
    LevelPlan *plan = &level->plan;
    for (int i = 0; i < level->goal_count; i++) {
        plan->goals[i] = goal_type_named(&level->elements, level->goals[i].name);
        plan->color_goals |= (unsigned)(plan->goals[i].kind == GOAL_COLOR) << i;
        plan->wanted |= plan->goals[i].planes;
    }
}

static HueOdds odds_of(const Level *level)
{
    HueOdds odds = {0};
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        odds.total += level_hue_weight(level, hue);
        odds.last_roll[hue] = cells_spread((uint16_t)(odds.total - 1));
    }
    return odds;
}

static void check_stars(const char *key, const int64_t marks[static 2], const char *limit_key,
                        int limit, Errors *errors)
{
    if (marks[1] && !limit)
        errors_add(errors, "%s counts what is left of a %s, and the level has none", key,
                   limit_key);
    else if (marks[1] && marks[1] >= limit)
        errors_add(errors, "%s: no win can have %d left of a %s of %d", key, (int)marks[1],
                   limit_key, limit);
}

bool level_prepare(Level *level, Errors *errors)
{
    const size_t known = errors->count;
    level->plan = (LevelPlan){.odds = odds_of(level)};
    plan_goals(level);
    check_stars("starMoves", level->star_moves, "moveLimit", level->move_limit, errors);
    check_stars("starSeconds", level->star_seconds, "timeLimit", level->time_limit, errors);
    level->mode->prepare(level, errors);
    return errors->count == known;
}

bool level_works(Level *level)
{
    Errors errors = {0};
    const bool ok = level_prepare(level, &errors);
    errors_free(&errors);
    return ok;
}

bool level_has_goal(const Level *level)
{
    return level->goal_count || level->target_score || level->mode->has_own_goal;
}

bool level_is_puzzle(const Level *level)
{
    const Board *pattern = &level->pattern;
    return !level->mode->has_rival && !level->refill && cells_any(pattern->open) &&
           !board_uses(pattern, PLANE(PLANE_UNDEALT));
}
