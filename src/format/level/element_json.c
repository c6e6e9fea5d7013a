#include "format/level/element_json.h"

#include "format/figure_json.h"
#include "format/level/thing_json.h"
#include "json/schema.h"

enum { HIT_USUAL = UINT8_MAX };

/* Effects */

static const Effect no_effect = {.blast = EFFECT_UNSET, .radius = EFFECT_UNSET};

const char *const line_names[] = {
    [LINE_ROW] = "row", [LINE_COLUMN] = "column", [LINE_ROW | LINE_COLUMN] = "cross"};

static bool read_any_name(const JsonAt *at, const JsonField *field, void *object)
{
    return cJSON_IsString(at->json)
               ? name_from_text(at, at->json->valuestring, json_field_in(field, object))
               : json_must_be(at, "a name in quotes");
}

static cJSON *write_name(const JsonField *field, const void *object)
{
    return json_text_type.write(field, object);
}

static cJSON *any_name_schema(const JsonField *field)
{
    (void)field;
    return name_schema();
}

const JsonType name_type = {read_any_name, write_name, any_name_schema};

static const JsonField effect_fields[] = {
    EFFECT_FIELDS(Effect, ),
    {"grow", JSON_SWITCH(Effect, grow),
     .help = "One more grows beside them after a move that hit none, as chocolate does"},
    {"every", JSON_WHOLE(Effect, every, 1, MOVE_LIMIT_MAX),
     .help = "Acts only after each so many moves"},
    {"unlessHit", JSON_SWITCH(Effect, unless_hit),
     .help = "Does not act after a move that hit any of its kind"},
};
const JsonTable effect_table = JSON_TABLE(effect_fields);

const char *effect_keys_fault(const Effect *effect)
{
    const bool says_where = effect->radius != EFFECT_UNSET || effect->count || effect->on;
    return says_where && effect->place.piece == PIECE_HOLE
               ? "\"radius\", \"count\" and \"on\" go with \"place\"; a blast's radius is its own "
                 "value"
               : NULL;
}

static const char *effect_fault(const Effect *effect, const JsonField *field)
{
    const bool is_trick = field->type == &trick_type;
    const bool is_on_move = !is_trick && field->offset == offsetof(Element, on_move);
    if (!is_on_move && (effect->grow || effect->unless_hit))
        return "\"grow\" and \"unlessHit\" are for onMove";
    if (!is_on_move && !is_trick && effect->every)
        return "\"every\" is for onMove";
    const char *fault = effect_keys_fault(effect);
    if (fault || effect_does_anything(effect))
        return fault;
    return is_on_move
               ? "it does nothing: give it \"blast\", \"line\", \"hit\", \"place\" or \"grow\""
               : "it does nothing: give it \"blast\", \"line\", \"hit\" or \"place\"";
}

static bool read_effect(const JsonAt *at, const JsonField *field, void *object)
{
    Effect effect = no_effect;
    if (!json_table_read(at, &effect_table, &effect))
        return false;
    effect.is_given = true;
    const char *fault = effect_fault(&effect, field);
    if (fault)
        return json_fault_in(at, "%s", fault);
    *(Effect *)json_field_in(field, object) = effect;
    return true;
}

static cJSON *write_effect(const JsonField *field, const void *object)
{
    const Effect *effect = json_field_of(field, object);
    return effect->is_given ? json_table_write(&effect_table, effect, &no_effect) : NULL;
}

static cJSON *effect_schema(const JsonField *field)
{
    (void)field;
    return json_table_schema(&effect_table);
}

const JsonType effect_type = {read_effect, write_effect, effect_schema};
const JsonType trick_type = {read_effect, write_effect, effect_schema};

/* hitBy, size and countsAs */

static const char *const hit_names[] = {"match", "beside", "blast"}; /* by bit */

static bool read_hits(const JsonAt *at, const JsonField *field, void *object)
{
    uint8_t *hits = json_field_in(field, object);
    if (!json_expect_array(at, 0, COUNT_OF(hit_names), "ways to be hit"))
        return false;
    bool ok = true;
    *hits = 0;
    FOR_EACH_JSON (item, at) {
        int bit = 0;
        ok &= json_read_word(&item, hit_names, COUNT_OF(hit_names), &bit);
        *hits |= (uint8_t)(1 << bit);
    }
    return ok;
}

static cJSON *write_hits(const JsonField *field, const void *object)
{
    const uint8_t *hits = json_field_of(field, object);
    cJSON *list = cJSON_CreateArray();
    for (size_t bit = 0; bit < COUNT_OF(hit_names); bit++)
        if (*hits >> bit & 1)
            cJSON_AddItemToArray(list, cJSON_CreateString(hit_names[bit]));
    return list;
}

static cJSON *hits_schema(const JsonField *field)
{
    (void)field;
    return json_array_schema(json_words_schema(hit_names, COUNT_OF(hit_names)), 0,
                             COUNT_OF(hit_names));
}

static const JsonType hits_type = {read_hits, write_hits, hits_schema};

static bool read_size(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    int64_t sides[2] = {1, 1};
    bool ok = json_expect_array(at, 2, 2, "numbers, columns and rows");
    if (ok)
        FOR_EACH_JSON (side, at)
            ok &= json_read_whole(&side, 1, ELEMENT_SIDE_MAX, &sides[side.index]);
    ((Element *)object)->cols = (uint8_t)sides[0];
    ((Element *)object)->rows = (uint8_t)sides[1];
    return ok;
}

static cJSON *write_size(const JsonField *field, const void *object)
{
    (void)field;
    const Element *element = object;
    return element_area(element) > 1 ? json_literal("[%d, %d]", element->cols, element->rows)
                                     : NULL;
}

static cJSON *size_schema(const JsonField *field)
{
    (void)field;
    return json_array_schema(
        json_whole_type.schema(&(JsonField){.min = 1, .max = ELEMENT_SIDE_MAX}), 2, 2);
}

static const JsonType size_type = {read_size, write_size, size_schema};

/* Whether a word means something other than an element in a cell, a goal or an obstacle. */
static bool is_keyword(const char *name)
{
    const char *names[GOAL_NAME_MAX];
    const int goal = json_find_word(name, names, goal_type_names(NULL, names));
    return (goal >= 0 && goal_type_named(NULL, names[goal]).kind != GOAL_ELEMENT) ||
           cell_has_keyword(name);
}

static bool read_goal_name(const JsonAt *at, const JsonField *field, void *object)
{
    const char *name = json_field_in(field, object);
    return read_any_name(at, field, object) &&
           (!is_keyword(name) ||
            json_fault(at, "cannot be \"%s\", which already means something else", name));
}

static const JsonType goal_name_type = {read_goal_name, write_name, any_name_schema};

/* The whole definition */

#define SWITCH(member) JSON_SWITCH(Element, member)
#define OTHER(member, type) JSON_MEMBER(Element, member, type)

static const JsonField element_fields[] = {
    {"slot", JSON_WORD(Element, slot, slot_names),
     .help = "Where it lies: in place of a candy, over one, under one, or under the floor"},
    {"layers", JSON_WHOLE(Element, layers, 1, LAYER_MAX),
     .help = "The most layers that it can have"},
    {"size", .type = &size_type, .help = "Its columns and rows"},
    {"hitBy", OTHER(hit_by, hits_type), .help = "What takes a layer off it"},
    {"hitByColor", JSON_WORD(Element, hit_by_hue, hue_names),
     .help = "Only matches of this colour hit it"},
    {"moves", SWITCH(moves), .help = "Whether it falls and swaps like a candy"},
    {"exits", SWITCH(exits), .help = "Whether it must be brought to an exit, like a cake"},
    {"endless", SWITCH(endless), .help = "Whether it stays, and each hit counts for its goal"},
    {"stopsBlast", SWITCH(stops_blast), .help = "Whether a stripe's beam ends at it"},
    {"spreads", SWITCH(spreads), .help = "Whether it is a floor that matches carry to other cells"},
    {"countsAs", OTHER(counts_as, goal_name_type),
     .help = "The goal that it counts for, if not its name"},
    {"countsLayers", SWITCH(counts_layers),
     .help = "Whether its goal counts each layer, rather than each one gone"},
    {"onHit", OTHER(on_hit, effect_type), .help = "What it does whenever it is hit"},
    {"onGone", OTHER(on_gone, effect_type), .help = "What it does as it goes"},
    {"onMove", OTHER(on_move, effect_type), .help = "What it does after a move"},
    {"help", JSON_CHARACTERS(Element, help, json_text_type), .help = "A line for the help"},
    {"look", JSON_OBJECT(Element, look, figure_table),
     .help = "Its glyph, colours and sprites, as for a candy in a theme"},
};
const JsonTable element_table = JSON_TABLE(element_fields);

static uint8_t usual_hits(const Element *element)
{
    if (element->exits || element->spreads || element->slot == SLOT_BURIED)
        return 0;
    return HIT_BLAST | (element->slot == SLOT_PIECE ? HIT_BESIDE : HIT_MATCH);
}

static bool fits_its_slot(const JsonAt *at, const Element *e)
{
    enum {
        COVER = 1 << SLOT_COVER,
        PIECE = 1 << SLOT_PIECE,
        FLOOR = 1 << SLOT_FLOOR,
        BURIED = 1 << SLOT_BURIED
    };
    const struct {
        bool is_given;
        unsigned slots;
        const char *key;
    } keys[] = {
        {e->moves, PIECE, "\"moves\""},
        {e->exits, PIECE, "\"exits\""},
        {e->spreads, FLOOR, "\"spreads\""},
        {e->stops_blast, PIECE | COVER, "\"stopsBlast\""},
        {element_area(e) > 1, PIECE | BURIED, "\"size\""},
        {e->hit_by & HIT_MATCH, COVER | FLOOR, "\"match\" in \"hitBy\""},
        {e->hit_by & HIT_BESIDE, COVER | PIECE, "\"beside\" in \"hitBy\""},
        {e->hit_by & HIT_BLAST, COVER | PIECE | FLOOR, "\"blast\" in \"hitBy\""},
        {e->layers > 1, COVER | PIECE | FLOOR, "\"layers\""},
        {e->on_move.grow, COVER | PIECE | FLOOR, "\"grow\""},
    };
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].is_given && !(keys[i].slots >> e->slot & 1))
            ok = json_fault_in(at, "%s does not fit the slot \"%s\"", keys[i].key,
                               slot_names[e->slot]);
    return ok;
}

static bool is_consistent(const JsonAt *at, const Element *e)
{
    const bool never_goes = e->endless || e->spreads;
    const struct {
        bool is_wrong;
        const char *cause;
    } rules[] = {
        {element_area(e) > 1 && (e->moves || e->exits), "only what takes one cell can move"},
        {element_area(e) > 1 && e->on_move.grow, "only what takes one cell can grow"},
        {e->exits && (e->hit_by || e->layers > 1),
         "nothing hits what \"exits\", so it has no \"hitBy\" or \"layers\""},
        {e->spreads && (e->hit_by || e->layers > 1),
         "nothing hits what \"spreads\", so it has no \"hitBy\" or \"layers\""},
        {(e->exits || e->spreads) && e->on_move.grow,
         "what \"exits\" or \"spreads\" cannot also grow"},
        {e->hit_by_hue && !(e->hit_by & ~HIT_BLAST),
         "\"hitByColor\" needs \"match\" or \"beside\" in \"hitBy\""},
        {!e->hit_by && (e->endless || e->on_hit.is_given),
         "nothing hits it, so it takes no \"endless\" or \"onHit\""},
        {never_goes && e->on_gone.is_given, "it never goes, so it takes no \"onGone\""},
    };
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].is_wrong)
            ok = json_fault_in(at, "%s", rules[i].cause);
    return ok;
}

static bool read_name(const JsonAt *at, char name[static NAME_SIZE])
{
    if (!name_from_text(at->parent, at->json->string, name))
        return false;
    return (!is_keyword(name) && element_named(NULL, name) == ELEMENT_NONE) ||
           json_fault_in(at->parent, "the name \"%s\" already means something; choose another",
                         name);
}

static const Element usual_element = {.slot = SLOT_PIECE, .layers = 1, .cols = 1, .rows = 1};

bool element_from_json(const JsonAt *at, Element *element)
{
    *element = usual_element;
    element->hit_by = HIT_USUAL;
    const bool is_named = read_name(at, element->name);
    const bool is_read =
        json_table_read_outer(at, &element_table, element, &figure_table, "\"look\"");
    if (element->hit_by == HIT_USUAL)
        element->hit_by = usual_hits(element);
    const bool ok = is_named && is_read && fits_its_slot(at, element) && is_consistent(at, element);
    element->moves |= element->exits;
    return ok;
}

cJSON *element_to_json(const Element *element)
{
    Element usual = usual_element;
    usual.hit_by = usual_hits(element);
    usual.moves = element->exits;
    return json_table_write(&element_table, element, &usual);
}
