#include "view/describe.h"

#include <string.h>

#include "base/text.h"
#include "view/piece_art.h"

#define APPEND(description, ...) text_append((description)->text, sizeof(Description), __VA_ARGS__)

/* Cells */

static void append_layers(Description *description, int layers)
{
    if (layers > 1)
        APPEND(description, " ×%d", layers);
}

static void append_hue(Description *description, const Skin *skin, const Element *element)
{
    if (element && element->hit_by_hue)
        APPEND(description, " (match %s)", skin->theme.candies[element->hit_by_hue].name);
}

static void append_state(Description *description, const Skin *skin, const Level *level, Cell cell,
                         Slot slot)
{
    static const char *const relations[SLOT_COUNT] = {
        [SLOT_COVER] = "in", [SLOT_FLOOR] = "on", [SLOT_BURIED] = "over"};
    const Element *element = element_in(&level->elements, cell, slot);
    if (!element)
        return;
    if (art_state(element))
        APPEND(description, ", %s", art_state(element));
    else
        APPEND(description, ", %s %s", relations[slot], element_label(element));
    append_layers(description, cell.stacks[slot].layers);
    append_hue(description, skin, element);
}

/* `undealt` is what to call a candy of no colour. */
static void append_content(Description *description, const Skin *skin, const Level *level,
                           Cell cell, const char *undealt)
{
    static const char *const before[SPECIAL_COUNT] = {"", "row-striped ", "column-striped ",
                                                      "wrapped ", ""};
    const Element *element = element_in(&level->elements, cell, SLOT_PIECE);
    if (element)
        APPEND(description, "%s", element_label(element));
    else if (cell.piece == PIECE_CANDY)
        APPEND(description, "%s%s%s", before[cell.special],
               cell.hue ? skin->theme.candies[cell.hue].name : undealt,
               cell.special == SPECIAL_FISH ? " fish" : "");
    else if (cell.is_wall)
        APPEND(description, "wall");
    else if (cell.piece == PIECE_RAINBOW && level->wild_rainbow)
        APPEND(description, "wild rainbow");
    else
        APPEND(description, "%s", piece_names[cell.piece]);
    append_layers(description, cell.stacks[SLOT_PIECE].layers);
    append_hue(description, skin, element);
    if (cell.fuse)
        APPEND(description, ", goes off in %d", cell.fuse);
    append_state(description, skin, level, cell, SLOT_COVER);
}

static void append_floor(Description *description, const Skin *skin, const Level *level,
                         const Board *board, Spot spot)
{
    const Cell cell = board_get(board, spot);
    append_state(description, skin, level, cell, SLOT_FLOOR);
    append_state(description, skin, level, cell, SLOT_BURIED);
    if (cell.source >= SOURCE_NAMED)
        APPEND(description, ", source %s", level->sources.named[stream_of(cell.source)].name);
    else if (cell.source)
        APPEND(description, cell.source == SOURCE_ON ? ", source" : ", no source");
    if (cell.has_belt)
        APPEND(description, ", belt %s", direction_names[cell.belt]);
    if (cell.exit)
        APPEND(description, ", exit");
    if (cell.has_portal)
        APPEND(description, ", portal to %s", spot_name(cell.portal).text);
    FOR_EACH_SPOT (portal, board->plane[PLANE_PORTAL])
        if (board->portal[portal] == spot)
            APPEND(description, ", portal from %s", spot_name(portal).text);
    if (cell.rope_right || cell.rope_down)
        APPEND(description, ", rope %s",
               !cell.rope_down   ? "right"
               : cell.rope_right ? "right and below"
                                 : "below");
}

Description describe_cell(const Skin *skin, const Level *level, const Board *board, Spot spot)
{
    Description description = {0};
    APPEND(&description, "%s  ", spot_name(spot).text);
    append_content(&description, skin, level, board_get(board, spot),
                   skin->theme.candies[HUE_NONE].name);
    append_floor(&description, skin, level, board, spot);
    return description;
}

/* Elements */

static void append_thing(Description *description, const Skin *skin, const Level *level,
                         const Thing *thing)
{
    const Cell cell = thing_cell(&level->elements, thing);
    const bool is_only_element = *thing->element && !thing->hue && !thing->special && !thing->fuse;
    if (is_only_element) {
        APPEND(description, "%s",
               element_label(
                   element_of(&level->elements, element_named(&level->elements, thing->element))));
        append_layers(description, thing->layers);
    } else {
        append_content(description, skin, level, cell, "candy");
    }
}

static void append_place(Description *description, const Element *element)
{
    if (element_area(element) > 1)
        APPEND(description, "One thing of %d×%d cells. ", element->cols, element->rows);
    if (element->exits)
        APPEND(description, "Clear the way for it to fall to an exit. ");
    else if (element->moves)
        APPEND(description, "Falls and swaps. ");
    else if (element->slot == SLOT_COVER)
        APPEND(description, "Holds its piece still. ");
    else if (element->slot == SLOT_BURIED)
        APPEND(description, "Clear all that lies over it to dig it up. ");
    else if (element->spreads)
        APPEND(description, "Clear a candy on it to spread it under those cleared with it. ");
}

static void append_hits(Description *description, const Skin *skin, const Element *element)
{
    const bool on = element->hit_by & HIT_MATCH, beside = element->hit_by & HIT_BESIDE;
    if (!element->hit_by) {
        if (!element->exits && !element->spreads && element->slot != SLOT_BURIED)
            APPEND(description, "Nothing removes it. ");
        return;
    }
    if (on || beside) {
        APPEND(description, "Match ");
        if (element->hit_by_hue)
            APPEND(description, "%s ", skin->theme.candies[element->hit_by_hue].name);
        APPEND(description, "%s%s%s it%s",
               !on                           ? ""
               : element->slot == SLOT_COVER ? "under"
                                             : "on",
               on && beside ? " or " : "", beside ? "beside" : "",
               element->hit_by & HIT_BLAST ? " or blast it" : " (blasts do nothing)");
    } else {
        APPEND(description, "Only a blast hits it");
    }
    APPEND(description, "%s. ",
           element->endless      ? "; it stays, and each hit counts"
           : element->layers > 1 ? ", once for each layer"
                                 : "");
}

static void append_reach(Description *description, int radius)
{
    if (radius != EFFECT_UNSET)
        APPEND(description, " within %d cell%s", radius, TEXT_PLURAL(radius));
}

/* A colour as the theme calls it, or an element's label. */
static const char *label_of(const Skin *skin, const Level *level, const char *name)
{
    const int hue = text_find(name, hue_names, HUE_COUNT);
    return hue >= 0
               ? skin->theme.candies[hue].name
               : element_label(element_of(&level->elements, element_named(&level->elements, name)));
}

/* "blasts all within 1 cell and puts ice on 2 cells", after `joint`. */
static void append_deeds(Description *description, const Skin *skin, const Level *level,
                         const Effect *effect, const char *joint)
{
    static const char *const lines[] = {"", "row", "column", "row and column"};
    if (effect->grow) {
        APPEND(description, "%s grows", joint);
        joint = " and";
    }
    if (effect->blast != EFFECT_UNSET) {
        APPEND(description, "%s blasts all", joint);
        append_reach(description, effect->blast);
        joint = " and";
    }
    if (effect->line) {
        APPEND(description, "%s blasts its %s", joint, lines[effect->line]);
        joint = " and";
    }
    if (*effect->hit) {
        APPEND(description, "%s hits every %s", joint, label_of(skin, level, effect->hit));
        joint = " and";
    }
    if (effect->place.piece != PIECE_HOLE) {
        APPEND(description, "%s puts ", joint);
        append_thing(description, skin, level, &effect->place);
        const char *taker = effect->on ? skin->theme.candies[effect->on].name : "";
        if (effect->count)
            APPEND(description, " on %d %s%scell%s", effect->count, taker, *taker ? " " : "",
                   TEXT_PLURAL(effect->count));
        else if (effect->on)
            APPEND(description, " on every %s", taker);
        else
            APPEND(description, " wherever it can");
        append_reach(description, effect->radius);
    }
    APPEND(description, ". ");
}

static void append_effect(Description *description, const Skin *skin, const Level *level,
                          const Effect *effect, const char *when)
{
    if (!effect->is_given)
        return;
    if (effect->every > 1)
        APPEND(description, "Every %d moves", effect->every);
    else
        APPEND(description, "%s", when);
    if (effect->unless_hit || (effect->grow && !effect_strikes(effect) && !effect->place.piece))
        APPEND(description, ", unless one was hit");
    append_deeds(description, skin, level, effect, ", it");
}

static Description trimmed(Description description)
{
    const size_t length = strlen(description.text);
    if (length && description.text[length - 1] == ' ')
        description.text[length - 1] = '\0';
    return description;
}

Description describe_element(const Skin *skin, const Level *level, const Element *element)
{
    Description description = {0};
    APPEND(&description, "%s", element->help);
    if (*element->help)
        return description;
    append_place(&description, element);
    append_hits(&description, skin, element);
    if (element->stops_blast)
        APPEND(&description, "Stops a stripe's beam. ");
    append_effect(&description, skin, level, &element->on_hit, "When hit");
    append_effect(&description, skin, level, &element->on_gone, "As it goes");
    append_effect(&description, skin, level, &element->on_move, "After each move");
    if (*element->counts_as)
        APPEND(&description, "Counts as %s. ", element->counts_as);
    return trimmed(description);
}

Description describe_trick(const Skin *skin, const Level *level)
{
    const Rival *rival = &level->rival;
    const Effect *trick = &rival->trick;
    const char *name = *rival->name ? rival->name : "the rival";
    Description description = {0};
    if (!trick->is_given)
        return description;
    if (trick->every > 1)
        APPEND(&description, "Every %d rounds, ", trick->every);
    else
        APPEND(&description, "Each round, ");
    if (*rival->trick_from)
        APPEND(&description, "each %s", label_of(skin, level, rival->trick_from));
    else if (trick->line || trick->blast != EFFECT_UNSET || trick->radius != EFFECT_UNSET)
        APPEND(&description, "a random cell");
    else
        APPEND(&description, "%s", name);
    append_deeds(&description, skin, level, trick, "");
    if (effect_strikes(trick))
        APPEND(&description, "That scores for %s.", name);
    return trimmed(description);
}

/* Triggers */

/* "cherry cleared", "obstacle hit" */
static void append_counted(Description *description, const Skin *skin, const Trigger *trigger)
{
    static const char *const sorts[] = {[SORT_STRIPED] = "striped candy",
                                        [SORT_WRAPPED] = "wrapped candy",
                                        [SORT_FISH] = "fish",
                                        [SORT_RAINBOW] = "rainbow",
                                        [SORT_DYNAMITE] = "dynamite",
                                        [SORT_SPECIAL] = "special"};
    const bool is_made = trigger->when == WHEN_MAKE;
    if (trigger->when == WHEN_HIT)
        APPEND(description, "obstacle hit");
    else if (trigger->of == SORT_ANY)
        APPEND(description, "%s", is_made ? "special made" : "piece cleared");
    else
        APPEND(description, "%s %s",
               trigger->of < SORT_STRIPED ? skin->theme.candies[trigger->of].name
                                          : sorts[trigger->of],
               is_made ? "made" : "cleared");
}

static void append_occasion(Description *description, const Skin *skin, const Trigger *trigger)
{
    APPEND(description, "At each ");
    if (trigger->when == WHEN_MOVE)
        APPEND(description, "swap");
    else if (trigger->when == WHEN_WAVE || trigger->least)
        APPEND(description, "wave");
    else
        append_counted(description, skin, trigger);
    if (trigger->least > 1 || (trigger->least && trigger->when != WHEN_WAVE)) {
        APPEND(description, " with %d× ", trigger->least);
        append_counted(description, skin, trigger);
    }
    if (trigger->from_wave > 1)
        APPEND(description, " from a move's wave %d on", trigger->from_wave);
    if (trigger_every(trigger) > 1)
        APPEND(description, ", one time in %u", trigger_every(trigger));
}

Description describe_trigger(const Skin *skin, const Level *level, const Trigger *trigger)
{
    Description description = {0};
    append_occasion(&description, skin, trigger);
    const char *joint = ", it";
    if (trigger->points) {
        APPEND(&description, "%s scores %d", joint, trigger->points);
        joint = " and";
    }
    if (trigger->multiplier) {
        APPEND(&description, "%s adds %g to the multiplier", joint,
               (double)trigger->multiplier / MILLION);
        joint = " and";
    }
    if (trigger->moves) {
        APPEND(&description, "%s gives %d move%s", joint, trigger->moves,
               TEXT_PLURAL(trigger->moves));
        joint = " and";
    }
    append_deeds(&description, skin, level, &trigger->effect, joint);
    if (trigger->per_move)
        APPEND(&description, "At most %d× a move. ", trigger->per_move);
    if (trigger->max)
        APPEND(&description, "At most %d× a game. ", trigger->max);
    return trimmed(description);
}

/* Sources */

static void append_drop(Description *description, const Skin *skin, const Level *level,
                        const Drop *drop)
{
    APPEND(description, "Drops ");
    append_thing(description, skin, level, &drop->thing);
    if (drop->every)
        APPEND(description, " as 1 piece in %d", drop->every);
    else
        APPEND(description, " with a %g%% chance", 100.0 * drop->chance / MILLION);
    if (drop->max)
        APPEND(description, ", up to %d on the board", drop->max);
    APPEND(description, ". ");
}

Description describe_stream(const Skin *skin, const Level *level, int stream)
{
    Description description = {0};
    const int first = stream == STREAM_UNNAMED ? 0 : level->sources.named[stream].first_count;
    if (first)
        APPEND(&description, "Starts with %d set piece%s. ", first, TEXT_PLURAL(first));
    const Drops *drops = sources_drops(&level->sources, stream);
    for (int i = 0; i < drops->count; i++)
        append_drop(&description, skin, level, &drops->items[i]);
    return trimmed(description);
}
