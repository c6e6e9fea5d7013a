/* Elements: the obstacles and treasures of swap, such as jelly, ice and cakes. Each is a row of
 * properties, and no rule asks for one by name. sweetfall-levels(5) says what each
 * property does. */
#pragma once

#include "base/text.h"
#include "board/cell.h"
#include "board/figure.h"

enum { NAME_SIZE = 24, HELP_SIZE = TEXT_SIZE(100), ELEMENT_SIDE_MAX = 4 };

/* One thing that can be put into a cell: a piece, a special or fuse for its candy, or
 * an element. */
typedef struct {
    uint8_t piece, hue, special; /* a Piece, a Hue and a Special */
    uint8_t fuse;
    char element[NAME_SIZE]; /* or "" */
    uint8_t layers;
} Thing;

enum { EFFECT_UNSET = -1 };

/* The lines that an effect hits from end to end, as bits. */
enum { LINE_ROW = 1, LINE_COLUMN = 2 };

/* What an element, a rival's trick or a trigger does to the board. */
typedef struct {
    bool is_given;
    int blast;      /* a radius, or EFFECT_UNSET */
    Thing place;    /* PIECE_HOLE for nothing */
    int radius;     /* within which it is placed, or EFFECT_UNSET for anywhere */
    uint16_t count; /* 0 for all the cells that can take it */
    uint16_t every; /* so many moves; 0 for each */
    bool unless_hit, grow;
    uint8_t line;
    uint8_t on;          /* the Hue of the candies that take what is placed, or 0 for any */
    char hit[NAME_SIZE]; /* the colour or element of which it hits all, or "" */
} Effect;

/* Whether it hits anything in the next wave. */
static inline bool effect_strikes(const Effect *effect)
{
    return effect->is_given && (effect->blast != EFFECT_UNSET || effect->line || *effect->hit);
}

static inline bool effect_does_anything(const Effect *effect)
{
    return effect_strikes(effect) || effect->place.piece != PIECE_HOLE || effect->grow;
}

enum { ELEMENT_EFFECTS = 3 };

/* The ways in which a cell can be hit, as bits. */
enum { HIT_MATCH = 1, HIT_BESIDE = 2, HIT_BLAST = 4 };

typedef struct {
    char name[NAME_SIZE];
    Slot slot;
    uint8_t layers; /* the most that it can have */
    uint8_t cols, rows;
    uint8_t hit_by;
    Hue hit_by_hue;
    bool moves, exits, endless, stops_blast, spreads, counts_layers;
    char counts_as[NAME_SIZE]; /* "" for its own name */
    union {
        struct {
            Effect on_hit, on_gone, on_move;
        };
        Effect effects[ELEMENT_EFFECTS];
    };

    Figure look; /* what its author left out is zero */
    char help[HELP_SIZE];

    bool is_from_library;

    /* Only for those that are built in */
    char symbols[LAYER_MAX + 1]; /* its characters in a pattern, for 1 layer, 2 and so on */
    bool is_written_as_piece;    /* {"piece": "cake"} rather than {"cake": 1} */
} Element;

extern const Element built_in_elements[];
extern const ElementId built_in_element_count;

/* A level may define so many, and have a few more from the library. */
enum { DEFINED_ELEMENT_MAX = 16, OWN_ELEMENT_MAX = 19 };

/* A level's own elements, whose ids follow those that are built in. NULL stands for none. */
typedef struct {
    Element own[OWN_ELEMENT_MAX];
    ElementId own_count;
} Elements;

static inline ElementId element_count(const Elements *elements)
{
    return (ElementId)(built_in_element_count + (elements ? elements->own_count : 0));
}

static inline const Element *element_of(const Elements *elements, ElementId id)
{
    return id < built_in_element_count ? &built_in_elements[id]
                                       : &elements->own[id - built_in_element_count];
}

/* In any letter case. */
enum { ELEMENT_NONE = UINT8_MAX };
ElementId element_named(const Elements *elements, const char *name);

/* Puts a level's own in the order in which they take turns, whatever their order in its file. */
void elements_sort(Elements *elements);

/* The element in a slot of a cell, or NULL. */
static inline const Element *element_in(const Elements *elements, Cell cell, Slot slot)
{
    return cell.stacks[slot].layers ? element_of(elements, cell.stacks[slot].id) : NULL;
}

/* The name of the goal that it counts for. */
static inline const char *element_goal(const Element *element)
{
    return *element->counts_as ? element->counts_as : element->name;
}

/* What players know it as. */
static inline const char *element_label(const Element *element)
{
    return *element->look.name ? element->look.name : element->name;
}

/* How many cells one of them takes. */
static inline unsigned element_area(const Element *element)
{
    return (unsigned)element->cols * element->rows;
}

/* `cell` with one or more layers of an element, in place of whatever had its slot. */
Cell cell_with(const Elements *elements, Cell cell, ElementId id, int layers);

/* What a thing, whose element must be among `elements`, makes of a random candy. */
Cell thing_cell(const Elements *elements, const Thing *thing);
