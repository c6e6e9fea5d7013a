#include "modes/swap/validate.h"

#include "modes/swap/deal.h"
#include "modes/swap/room.h"

/* Where in the level a fault is, such as "sources.left.first". */
typedef struct {
    char text[96];
} Where;

/* Names */

static bool check_thing(const Level *level, const Thing *thing, Where where, Errors *errors)
{
    if (!*thing->element)
        return true;
    const ElementId id = element_named(&level->elements, thing->element);
    if (id == ELEMENT_NONE)
        return errors_add(errors, "%s: this level has no element \"%s\"", where.text,
                          thing->element);
    const Element *element = element_of(&level->elements, id);
    if (element->slot == SLOT_PIECE && (thing->hue || thing->special || thing->fuse))
        return errors_add(errors, "%s: %s is no candy, so it has no colour, special or fuse",
                          where.text, element->name);
    return thing->layers <= element->layers ||
           errors_add(errors, "%s: layers must be at most %d for %s, not %d", where.text,
                      element->layers, element->name, thing->layers);
}

static bool check_falling_thing(const Level *level, const Thing *thing, Where where, Errors *errors)
{
    if (!check_thing(level, thing, where, errors))
        return false;
    const Cell cell = thing_cell(&level->elements, thing);
    const Element *element = only_element(level, &cell);
    return !element || element->moves ||
           errors_add(errors, "%s: %s cannot fall, so no source can send it%s", where.text,
                      element->name,
                      element->slot == SLOT_COVER || element->slot == SLOT_FLOOR
                          ? "; a dropWeight among the obstacles has new candies bring it"
                          : "");
}

static bool check_drops(const Level *level, const Drops *drops, const char *source, Errors *errors)
{
    bool ok = true;
    for (int i = 0; i < drops->count; i++) {
        Where where;
        snprintf(where.text, sizeof where, "%s%s%sdrops[%d].cell", *source ? "sources." : "",
                 source, *source ? "." : "", i);
        ok &= check_falling_thing(level, &drops->items[i].thing, where, errors);
    }
    return ok;
}

static bool check_source(const Level *level, const NamedSource *source, Errors *errors)
{
    Where where;
    snprintf(where.text, sizeof where, "sources.%s.first", source->name);
    bool ok = true;
    for (int i = 0; ok && i < source->first_count; i++)
        ok = check_falling_thing(level, &level->sources.first_kinds[source->first[i]], where,
                                 errors);
    return check_drops(level, &source->drops, source->name, errors) && ok;
}

static bool check_effect(const Level *level, const Effect *effect, const char *path, Errors *errors)
{
    Where where;
    snprintf(where.text, sizeof where, "%s.place", path);
    const bool ok = check_thing(level, &effect->place, where, errors);
    if (!*effect->hit || text_find(effect->hit, hue_names, HUE_COUNT) >= 0)
        return ok;
    const ElementId id = element_named(&level->elements, effect->hit);
    if (id == ELEMENT_NONE)
        return errors_add(errors, "%s.hit: \"%s\" is neither a colour nor an element", path,
                          effect->hit);
    if (!(element_of(&level->elements, id)->hit_by & HIT_BLAST))
        return errors_add(errors, "%s.hit: that is a blast, and no blast hits %s", path,
                          effect->hit);
    return ok;
}

static bool check_effects(const Level *level, const Element *element, Errors *errors)
{
    static const char *const keys[] = {"onHit", "onGone", "onMove"};
    const Effect *effects = element->effects;
    bool ok = true;
    for (int i = 0; i < ELEMENT_EFFECTS; i++) {
        if (!*effects[i].place.element && !*effects[i].hit)
            continue;
        char path[sizeof "elements..onGone" + NAME_SIZE];
        snprintf(path, sizeof path, "elements.%s.%s", element->name, keys[i]);
        ok &= check_effect(level, &effects[i], path, errors);
    }
    return ok;
}

static bool check_trick(const Level *level, Errors *errors)
{
    const Rival *rival = &level->rival;
    const bool ok = check_effect(level, &rival->trick, "rival.trick", errors);
    if (!*rival->trick_from)
        return ok;
    if (!rival->trick.is_given)
        return errors_add(errors, "rival.trickFrom: the rival has no \"trick\"");
    if (element_named(&level->elements, rival->trick_from) == ELEMENT_NONE)
        return errors_add(errors, "rival.trickFrom: there is no element \"%s\"", rival->trick_from);
    return ok;
}

static bool check_trigger(const Level *level, int index, Errors *errors)
{
    const Trigger *trigger = &level->triggers.items[index];
    char path[32];
    snprintf(path, sizeof path, "triggers[%d]", index);
    if (trigger->moves && !level->move_limit)
        return errors_add(errors, "%s: grants moves, but there is no moveLimit", path);
    return check_effect(level, &trigger->effect, path, errors);
}

static bool check_obstacle(const Level *level, int index, Errors *errors)
{
    const Obstacle *obstacle = &level->obstacles[index];
    if (strcmp(obstacle->name, OBSTACLE_FUSE) == 0 ||
        strcmp(obstacle->name, OBSTACLE_DYNAMITE) == 0)
        return true;
    Thing thing = {.layers = (uint8_t)obstacle->layers};
    memcpy(thing.element, obstacle->name, NAME_SIZE);
    Where where;
    snprintf(where.text, sizeof where, "obstacles[%d]", index);
    return check_thing(level, &thing, where, errors);
}

static bool check_goal(const Level *level, int index, Errors *errors)
{
    const Goal *goal = &level->goals[index];
    const GoalType *type = &level->plan.goals[index];
    if (type->kind != GOAL_UNKNOWN)
        return goal->count || !type->needs_count ||
               errors_add(errors, "goals[%d]: the goal \"%s\" needs a count", index, goal->name);
    const ElementId id = element_named(&level->elements, goal->name);
    if (id == ELEMENT_NONE)
        return errors_add(errors, "goals[%d]: no element of this level counts as \"%s\"", index,
                          goal->name);
    return errors_add(errors, "goals[%d]: %s counts as \"%s\", so that is the goal to give", index,
                      goal->name, element_goal(element_of(&level->elements, id)));
}

bool validate_names(const Level *level, Errors *errors)
{
    bool ok = check_drops(level, &level->sources.drops, "", errors);
    for (int i = 0; i < level->sources.named_count; i++)
        ok &= check_source(level, &level->sources.named[i], errors);
    for (ElementId i = 0; i < level->elements.own_count; i++)
        ok &= check_effects(level, &level->elements.own[i], errors);
    ok &= check_trick(level, errors);
    for (int i = 0; i < level->triggers.count; i++)
        ok &= check_trigger(level, i, errors);
    for (int i = 0; i < level->obstacle_count; i++)
        ok &= check_obstacle(level, i, errors);
    for (int i = 0; i < level->goal_count; i++)
        ok &= check_goal(level, i, errors);
    return ok;
}

/* The board */

/* What is wrong with the one whose top left cell is `corner`, or NULL. */
static const char *footprint_fault(const Board *board, const Element *element, Cells left,
                                   Spot corner)
{
    const Cells cells = footprint_at(element, corner);
    if (cells_count(cells & left) != element_area(element))
        return "does not fit: each of its cells must be written with it";
    if (cells_any(cells & board_any_of(board, PLANES_BELT)))
        return "lies on a belt";
    FOR_EACH_PLANE (bit, board, planes_of_extra_layers(element->slot))
        if (cells_any(cells & board->plane[bit]) && cells_any(cells & ~board->plane[bit]))
            return "has more layers in one cell than in another";
    return NULL;
}

bool validate_footprints(const Level *level, const Board *board, Errors *errors)
{
    bool ok = true;
    FOR_EACH_PLANE (plane, board, PLANES_ELEMENT) {
        const Element *element = level_element(level, plane);
        for (Cells left = board->plane[plane]; element_area(element) > 1 && cells_any(left);) {
            const Spot corner = cells_first(left);
            const char *fault = footprint_fault(board, element, left, corner);
            left &= fault ? CELLS_NONE : ~footprint_at(element, corner);
            if (fault)
                ok = errors_add(errors, "the %s of %d by %d cells that starts at %s %s",
                                element->name, element->cols, element->rows, spot_name(corner).text,
                                fault);
        }
    }
    return ok;
}

static bool check_buried(const Level *level, Errors *errors)
{
    const Board *board = &level->pattern;
    const Cells floors = board_any_of(board, board->in_slot[SLOT_FLOOR]);
    bool ok = true;
    FOR_EACH_PLANE (plane, board, board->in_slot[SLOT_BURIED]) {
        const Element *element = level_element(level, plane);
        const Cells bare =
            board->plane[plane] & ~footprint_touching(element, board->plane[plane], floors);
        if (cells_any(bare))
            ok = errors_add(
                errors, "the %s at %s is buried under nothing: lay a floor such as jelly over it",
                element->name, spot_name(cells_first(bare)).text);
    }
    return ok;
}

static bool check_room_for_obstacles(const Level *level, Errors *errors)
{
    const Board *pattern = &level->pattern;
    const char *floor_name = NULL;
    int total = 0, floors = 0;
    for (int i = 0; i < level->obstacle_count; i++) {
        const Obstacle *each = &level->obstacles[i];
        const Element *element = only_element(level, &level->plan.obstacles[i]);
        const Slot slot = element ? element->slot : SLOT_PIECE;
        total += slot == SLOT_BURIED ? 0 : each->count * (element ? (int)element_area(element) : 1);
        if (slot == SLOT_FLOOR) {
            floors += each->count;
            floor_name = each->name;
        }
        if (each->drop_weight &&
            (level->plan.obstacles[i].piece == PIECE_BLOCK || slot == SLOT_BURIED))
            errors_add(errors, "obstacles[%d]: %s cannot fall, so it takes no dropWeight", i,
                       each->name);
        if (each->drop_weight && element && element->exits)
            errors_add(errors,
                       "obstacles[%d]: %s arrives for its goal or by a rule in \"drops\", so it "
                       "takes no dropWeight",
                       i, each->name);
    }
    const Cells room = deal_scatter_room(pattern);
    const int cells = (int)cells_count(room);
    const int bare = (int)cells_count(room & ~board_any_of(pattern, pattern->in_slot[SLOT_FLOOR]));
    if (total > cells)
        return errors_add(errors, "obstacles: %d to scatter, but only %d random cells", total,
                          cells);
    if (floors > bare)
        return errors_add(errors, "obstacles: %d %s to scatter, but only %d random cells have none",
                          floors, floor_name, bare);
    return true;
}

bool validate_board(const Level *level, Errors *errors)
{
    const bool are_whole =
        validate_footprints(level, &level->pattern, errors) && check_buried(level, errors);
    return check_room_for_obstacles(level, errors) && are_whole;
}
