#include "support/random_inventions.h"

#include "support/dice.h"

static uint8_t random_hue(Rng *rng)
{
    return up_to(rng, one_in(rng, 4) ? HUE_WHITE : HUE_BLUE);
}

/* Things */

static Thing random_candy(Rng *rng)
{
    if (one_in(rng, 4))
        return (Thing){.piece = one_in(rng, 2) ? PIECE_RAINBOW : PIECE_DYNAMITE};
    Thing thing = {PIECE_CANDY, .hue = one_in(rng, 3) ? random_hue(rng) : 0};
    if (one_in(rng, 5))
        thing.fuse = up_to(rng, 30);
    else if (!thing.hue || one_in(rng, 2))
        thing.special = up_to(rng, SPECIAL_FISH);
    return thing;
}

static Thing thing_of(const Element *element, Rng *rng)
{
    Thing thing = {PIECE_CANDY, .layers = up_to(rng, element->layers)};
    memcpy(thing.element, element->name, NAME_SIZE);
    return thing;
}

static const Element *random_element(const Elements *elements, Rng *rng)
{
    return element_of(elements, (ElementId)rng_below(rng, element_count(elements)));
}

static Thing random_falling_thing(const Elements *elements, Rng *rng)
{
    for (int tries = 0; tries < 3; tries++) {
        const Element *element = random_element(elements, rng);
        if (element->moves)
            return thing_of(element, rng);
    }
    return random_candy(rng);
}

/* Elements */

static void choose_shape(Element *element, Rng *rng)
{
    const bool is_piece = element->slot == SLOT_PIECE;
    element->moves = is_piece && one_in(rng, 2);
    element->exits = element->moves && one_in(rng, 3);
    element->spreads = element->slot == SLOT_FLOOR && one_in(rng, 3);
    element->stops_blast = element->slot <= SLOT_PIECE && one_in(rng, 4);
    if (((is_piece && !element->moves) || element->slot == SLOT_BURIED) && one_in(rng, 2)) {
        const int most = one_in(rng, 4) ? ELEMENT_SIDE_MAX : 2;
        element->cols = up_to(rng, most);
        element->rows = up_to(rng, most);
    }
}

static void choose_hits(Element *element, Rng *rng)
{
    if (element->exits || element->spreads || element->slot == SLOT_BURIED)
        return;
    const unsigned barred = element->slot == SLOT_PIECE   ? HIT_MATCH
                            : element->slot == SLOT_FLOOR ? HIT_BESIDE
                                                          : 0;
    element->layers = up_to(rng, one_in(rng, 4) ? LAYER_MAX : 2);
    const unsigned some_ways = rng_below(rng, 8), more_ways = rng_below(rng, 8);
    element->hit_by = (uint8_t)((some_ways | more_ways) & ~barred);
    if (element->hit_by & ~HIT_BLAST && one_in(rng, 3))
        element->hit_by_hue = random_hue(rng);
    element->endless = element->hit_by && one_in(rng, 6);
}

/* A colour, or an element that a blast hits. */
static const char *random_quarry(const Elements *elements, Rng *rng)
{
    const Element *element = random_element(elements, rng);
    return element->hit_by & HIT_BLAST ? element->name
                                       : hue_names[between(rng, HUE_RED, HUE_WHITE)];
}

Effect random_effect(const Elements *elements, Rng *rng)
{
    Effect effect = {true, .blast = EFFECT_UNSET, .radius = EFFECT_UNSET};
    if (one_in(rng, 4))
        effect.blast = between(rng, 0, 2);
    if (one_in(rng, 8))
        effect.line = (uint8_t)between(rng, LINE_ROW, LINE_ROW | LINE_COLUMN);
    if (one_in(rng, 8))
        strcpy(effect.hit, random_quarry(elements, rng));
    if (effect_strikes(&effect) && !one_in(rng, 4))
        return effect;
    effect.place =
        one_in(rng, 3) ? random_candy(rng) : thing_of(random_element(elements, rng), rng);
    effect.radius = one_in(rng, 3) ? EFFECT_UNSET : between(rng, 0, 3);
    effect.count = one_in(rng, effect.radius == EFFECT_UNSET ? 20 : 3) ? 0 : up_to(rng, 3);
    if (one_in(rng, 6))
        effect.on = random_hue(rng);
    return effect;
}

static void choose_effects(Element *element, const Elements *elements, Rng *rng)
{
    const bool may_grow = element->slot != SLOT_BURIED && element_area(element) == 1 &&
                          !element->exits && !element->spreads;
    if (element->hit_by && one_in(rng, 5))
        element->on_hit = random_effect(elements, rng);
    if (!element->endless && !element->spreads && one_in(rng, 3))
        element->on_gone = random_effect(elements, rng);
    if (!one_in(rng, 3))
        return;
    Effect *effect = &element->on_move;
    *effect = random_effect(elements, rng);
    effect->grow = may_grow && one_in(rng, 2);
    if (effect->grow && !one_in(rng, 4))
        *effect = (Effect){true, .blast = EFFECT_UNSET, .radius = EFFECT_UNSET, .grow = true};
    effect->every = one_in(rng, 2) ? up_to(rng, 3) : 0;
    effect->unless_hit = one_in(rng, 3);
}

/* They are named in the order that the loader would give them. */
static void invent_elements(Elements *elements, Rng *rng)
{
    static const Slot slots[] = {SLOT_COVER, SLOT_PIECE, SLOT_PIECE, SLOT_FLOOR, SLOT_BURIED};
    elements->own_count = (ElementId)between(rng, 0, one_in(rng, 10) ? DEFINED_ELEMENT_MAX : 5);
    for (int i = 0; i < elements->own_count; i++) {
        Element *element = &elements->own[i];
        *element = (Element){{'e', (char)('a' + i)},
                             slots[rng_below(rng, COUNT_OF(slots))],
                             .layers = 1,
                             .cols = 1,
                             .rows = 1};
        choose_shape(element, rng);
        choose_hits(element, rng);
        element->counts_layers = one_in(rng, 3);
        if (one_in(rng, 4))
            snprintf(element->counts_as, NAME_SIZE, "%s",
                     one_in(rng, 4) ? built_in_elements[rng_below(rng, built_in_element_count)].name
                                    : "loot");
    }
    for (int i = 0; i < elements->own_count; i++)
        choose_effects(&elements->own[i], elements, rng);
}

/* Sources and colours */

static Drops random_drops(const Elements *elements, Rng *rng)
{
    Drops drops = {.count = between(rng, 0, 3), .is_given = true};
    for (Drop *drop = drops.items; drop < drops.items + drops.count; drop++) {
        drop->thing = random_falling_thing(elements, rng);
        drop->max = one_in(rng, 2) ? up_to(rng, 4) : 0;
        if (one_in(rng, 2))
            drop->every = up_to(rng, 15);
        else
            drop->chance = drop->max && one_in(rng, 3) ? MILLION : rng_below(rng, MILLION / 5);
    }
    return drops;
}

static void invent_sources(PieceSources *sources, const Elements *elements, Rng *rng)
{
    if (one_in(rng, 3))
        sources->drops = random_drops(elements, rng);
    sources->named_count = between(rng, 0, 3);
    sources->first_kind_count = sources->named_count ? up_to(rng, 5) : 0;
    for (int kind = 0; kind < sources->first_kind_count; kind++)
        sources->first_kinds[kind] = one_in(rng, 2) ? (Thing){PIECE_CANDY, .hue = random_hue(rng)}
                                                    : random_falling_thing(elements, rng);
    for (int i = 0; i < sources->named_count; i++) {
        NamedSource *source = &sources->named[i];
        *source = (NamedSource){{'s', (char)('a' + i)}, .first_count = between(rng, 0, 6)};
        for (int place = 0; place < source->first_count; place++)
            source->first[place] = (uint8_t)between(rng, 0, sources->first_kind_count - 1);
        if (one_in(rng, 2))
            source->drops = random_drops(elements, rng);
    }
}

static void weigh_colours(Level *level, Rng *rng)
{
    const int most = one_in(rng, 3) ? 1 : 1000;
    for (; level->hue_count > 0; level->hue_count--) {
        Hue hue;
        do
            hue = up_to(rng, HUE_WHITE);
        while (level->hue_weights[hue]);
        level->hue_weights[hue] = (uint16_t)between(rng, MAX(1, most / 10), most);
    }
}

void invent(Level *level, Rng *rng)
{
    invent_elements(&level->elements, rng);
    if (one_in(rng, 2))
        invent_sources(&level->sources, &level->elements, rng);
    if (one_in(rng, 3))
        weigh_colours(level, rng);
    for (int scored = between(rng, -3, 3); scored > 0; scored--)
        level->hue_scores[random_hue(rng)] = rng_below(rng, 100 * MILLION + 1);
    level->wild_rainbow = one_in(rng, 3);
}

void invent_trigger(Level *level, Rng *rng)
{
    const Effect any = random_effect(&level->elements, rng);
    Trigger trigger = {(uint8_t)between(rng, WHEN_CLEAR, WHEN_MOVE), .effect = any};
    trigger.effect.every = one_in(rng, 3) ? 0 : up_to(rng, trigger.when == WHEN_CLEAR ? 30 : 3);
    if (trigger.when <= WHEN_MAKE && !one_in(rng, 3))
        trigger.of = up_to(rng, SORT_SPECIAL);
    if (trigger.when != WHEN_MOVE) {
        trigger.from_wave = one_in(rng, 3) ? up_to(rng, 3) : 0;
        trigger.least = one_in(rng, 4) ? up_to(rng, 5) : 0;
    }
    trigger.max = one_in(rng, 4) && trigger.effect.every > 1 ? 0 : up_to(rng, 6);
    trigger.per_move = one_in(rng, 3) ? up_to(rng, 2) : 0;
    trigger.moves = trigger.max && one_in(rng, 3) ? up_to(rng, 2) : 0;
    trigger.points = any.place.piece == PIECE_HOLE || one_in(rng, 2) ? between(rng, 1, 5000) : 0;
    trigger.multiplier = one_in(rng, 2) ? rng_below(rng, 3 * MILLION) : 0;
    level->triggers.items[level->triggers.count++] = trigger;
}
