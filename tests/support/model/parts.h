/* What the model's files share. A spot here is an int, which may be NOWHERE. */
#pragma once

#include "support/model/model.h"

enum { NOWHERE = -1 };

/* grid.c: cells and their neighbours */

/* The spot so many rows down and columns right, or NOWHERE past the edge. */
int grid_step(int spot, int down, int right);
int grid_beside(int spot, Direction direction);

/* In steps, diagonal ones too. */
int grid_distance(int a, int b);

/* NOWHERE is a hole. */
Cell grid_cell(const Model *model, int spot);

bool is_covered(Cell cell);
bool is_empty(Cell cell);
bool is_movable(Cell cell);
bool is_plain(Cell cell);
bool is_striped(Special special);
bool is_special(Cell cell); /* a rainbow is one, dynamite is not */
bool has_floor(Cell cell);
bool has_element(Cell cell, ElementId id);

/* The cell with another's piece in it; its cover and floor stay. */
Cell with_piece(Cell cell, Cell piece);

/* The two cells must be side by side. */
bool grid_is_roped(const Model *model, int a, int b);

void grid_remove(Model *model, int spot);
void grid_exchange(Model *model, int a, int b);
int grid_count(const Model *model, Piece piece);

/* things.c: the elements on the board */

/* One element on the board, in however many cells. */
typedef struct {
    ElementId id;
    const Element *element;
    int corner; /* its top left cell */
} Body;

typedef struct {
    Body items[SPOT_COUNT * SLOT_COUNT];
    int count;
} Bodies;

/* The element in a slot of a cell, or NULL. */
const Element *element_at(const Model *model, int spot, Slot slot);

/* Lists them in reading order, and by their ids within a cell. */
void bodies_find(const Model *model, Bodies *bodies);

/* How many steps, diagonal ones too, lead from it to a cell: 0 for its own. */
int body_distance(Body body, int spot);

#define FOR_EACH_CELL_OF(spot, body)                                                               \
    for (int spot = (body).corner; /* NOLINT(*-parentheses) */                                     \
         (spot) < MIN((body).corner + (body).element->rows * SIDE_MAX, SPOT_COUNT); (spot)++)      \
        if (body_distance(body, spot) == 0)

void body_remove(Model *model, Body body);
int model_count_of(const Model *model, ElementId id); /* in cells */

/* Whether an element can ever lose a layer. */
bool can_be_removed(const Element *element);

/* matches.c */

/* A set of colours, with a bit for each. */
typedef unsigned Hues;

typedef struct {
    int across[SPOT_COUNT], down[SPOT_COUNT]; /* the length of the line through a cell, or 0 */
    bool starts_square[SPOT_COUNT];
    int match[SPOT_COUNT]; /* the number of the cell's match, from 1, or 0 */
    Hues hues[SPOT_COUNT]; /* the colours in which it matches */
    int count;
} Matches;

void model_find_matches(const Model *model, Matches *matches);
bool model_has_match(const Model *model);
bool model_matches_at(const Model *model, int spot);
bool is_pair(Cell a, Cell b);
bool model_has_swap(const Model *model);

/* waves.c, hits.c and blasts.c */

/* What a wave has decided, before any of it is applied. */
typedef struct {
    Matches matches;
    int from, to; /* the swapped cells, or NOWHERE */
    bool blasted[SPOT_COUNT];
    bool spent[SPOT_COUNT]; /* it has fired, or is used up in a pair */
    bool leaves_ember[SPOT_COUNT], ember_is_wide[SPOT_COUNT];
    const Beat *blasts; /* the engine's, which say where fish land */
    size_t blast_count;
    int fish_flown[SPOT_COUNT]; /* from each cell */
    bool has_fish[SPOT_COUNT];
} Wave;

/* What sets a run of waves going, besides the matches on the board. */
typedef struct {
    int from, to; /* the swapped cells, or NOWHERE */
    bool is_pair;
    bool hit[SPOT_COUNT];
} Spark;

Spark spark_none(void);

/* Whether a match, an ember or the blast of an effect waits for a wave. */
bool model_is_restless(const Model *model);

/* Plays waves until the board is at rest. */
void model_run_waves(Model *model, Spark spark);

void model_fire_pair(Model *model, Wave *wave);

/* Fires the embers, and all that is hit, until nothing more goes off. */
void model_fire_all(Model *model, Wave *wave);

/* Whether a cell is in a match or a blast, or what is on top in it feels a match beside it. */
bool wave_hits(const Model *model, const Wave *wave, int spot);

/* What became of each of the bodies that were on the board. */
typedef struct {
    Bodies bodies;
    bool is_hit[SPOT_COUNT * SLOT_COUNT], is_gone[SPOT_COUNT * SLOT_COUNT];
} Fates;

/* Takes layers, cuts ropes and clears pieces. `cleared` marks the candies and rainbows. */
void model_apply_hits(Model *model, const Wave *wave, Fates *fates, bool cleared[]);
void model_unearth(Model *model, Fates *fates);
void model_spread_floors(Model *model, const bool cleared[]);

/* effects.c */

/* Sets off the effects of those that were hit or are gone. */
void model_react(Model *model, const Fates *fates);

/* What elements do after a move. Returns whether any did more than grow. */
bool model_act(Model *model);
void model_trick(Model *model);

/* What effects have left for the next wave. */
bool model_has_strikes(const Model *model);
bool model_will_strike(const Model *model, int spot);
void model_forget_strikes(Model *model);

/* Places a thing, if there is one, on `count` cells that are not barred, or for 0 on all. */
void model_place(Model *model, const Thing *thing, int count, const bool is_barred[], int from);

/* Notes what an effect will hit in the next wave. */
void model_strike(Model *model, Body body, const Effect *effect);

/* triggers.c. `taken` has the pieces that a wave cleared, and holes in the other cells. */

void model_multiply(Model *model, const Cell taken[]);
void model_trigger_on_wave(Model *model, const Cell taken[], const bool made[], const Fates *fates);
bool model_trigger_on_move(Model *model); /* returns whether any acted */

/* arrivals.c: new pieces */

/* Checks the engine's new pieces for the cells marked `fed`, and takes them. */
void model_take_arrivals(Model *model, const Board *board, const bool fed[]);

/* Takes what a new candy brought along, which made its cell `landed`. */
void model_land(Model *model, int spot, Cell landed);

/* settling.c */

/* So many may leave by exits in one move before no more are dropped or placed for it. */
enum { EXIT_LIMIT = 256 };

void model_settle(Model *model);
void model_imply_exits(Model *model);
bool model_is_source(const Model *model, int spot);
bool model_leads_to_exit(const Model *model, int spot);

/* belts.c */

/* Returns whether there is any belt. */
bool model_move_belts(Model *model);

/* tally.c: goals, score and stars */

enum { LAYER_SCORE = 100, TREASURE_SCORE = 1000 };

void tally_score(Model *model, int64_t points);
void tally_count(Model *model, const char *goal_name);
int64_t tally_candy_score(const Model *model, Hue hue);
int tally_left(const Model *model, int goal);
int tally_needed(const Model *model, const char *goal_name);
bool tally_is_won(const Model *model);
const char *tally_goal_of_special(Cell cell); /* "" if it holds none */
bool tally_is_breakable(const Model *model,
                        int spot); /* a blast removes or wears its piece or cover */
bool tally_is_served_by(const Model *model, int spot);
int tally_moves_left(const Model *model);
int tally_stars(const Model *model);

/* dealing.c: what the engine may deal */

/* Checks the dealt board against the level, and takes it. */
void model_take_deal(Model *model, const Board *board);

/* Returns whether there is a move afterwards. */
bool model_shuffle(Model *model);
void model_recolour(Model *model);
bool model_deals_hue(const Model *model, Hue hue);

/* witness.c: reading the engine's trace, and comparing */

/* The next beat if it is of this kind, which is then read; else NULL. */
const Beat *witness_accept(Model *model, BeatKind kind);
const Beat *witness_expect(Model *model, BeatKind kind);

/* Compares the board, score and goals. */
void witness_compare(const Model *model, const Game *game, const char *when);
void witness_compare_beat(const Model *model, const Beat *beat, const char *when);

/* Compares everything, between moves. */
void witness_compare_all(const Model *model, const Game *game);
void witness_compare_cells(const Model *model, const bool ours[], Cells theirs, const char *what);

/* Fails the running test unless `holds`. */
void require(const Model *model, bool holds, const char *format, ...) PRINTF_LIKE(3);

void sight(const Model *model, const char *what);
