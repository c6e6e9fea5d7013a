/* What the model's files share. A spot here is an int, which may be NOWHERE. */
#pragma once

#include "support/model/model.h"

enum { NOWHERE = -1 };

/* grid.c: cells and their neighbours */

/* The spot so many rows down and columns right, or NOWHERE past the edge. */
int grid_step(int spot, int down, int right);
int grid_beside(int spot, Direction direction);

/* NOWHERE is a hole. */
Named grid_cell(const Model *model, int spot);

bool is_covered(Named cell);
bool is_block(Named cell);
bool is_empty(Named cell);
bool is_movable(Named cell);
bool is_breakable(Named cell); /* it holds something that a hit removes or wears down */
bool is_plain(Named cell);
bool is_striped(Special special);
bool is_special(Named cell); /* a rainbow is one, dynamite is not */

/* The cell with another's piece in it; its cover and floor stay. */
Named with_piece(Named cell, Named piece);

/* The two cells must be side by side. */
bool grid_is_roped(const Model *model, int a, int b);

void grid_remove(Model *model, int spot);
void grid_exchange(Model *model, int a, int b);
int grid_count(const Model *model, Piece piece);

/* matches.c */

typedef struct {
    int across[SPOT_COUNT], down[SPOT_COUNT]; /* the length of the line through a cell, or 0 */
    bool starts_square[SPOT_COUNT];
    int match[SPOT_COUNT]; /* the number of the cell's match, from 1, or 0 */
    int count;
} Matches;

void model_find_matches(const Model *model, Matches *matches);
bool model_has_match(const Model *model);
bool model_matches_at(const Model *model, int spot);
bool is_pair(Named a, Named b);
bool model_has_swap(const Model *model);

/* waves.c and blasts.c */

/* What a wave has decided, before any of it is applied. */
typedef struct {
    Matches matches;
    int from, to; /* the swapped cells, or NOWHERE */
    bool hit[SPOT_COUNT];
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

/* Plays waves until the board is at rest. */
void model_run_waves(Model *model, Spark spark);

void model_fire_pair(Model *model, Wave *wave);

/* Fires the embers, and all that is hit, until nothing more goes off. */
void model_fire_all(Model *model, Wave *wave);

/* settling.c */

void model_settle(Model *model);
void model_imply_exits(Model *model);

/* belts.c */

/* Returns whether there is any belt. */
bool model_move_belts(Model *model);

/* tally.c: goals, score and stars */

void tally_score(Model *model, int64_t points);
void tally_count(Model *model, unsigned goal_type);
int64_t tally_candy_score(const Model *model);
int tally_left(const Model *model, Goal goal);
int tally_needed(const Model *model, NamedGoal type);
bool tally_is_won(const Model *model);
NamedGoal tally_goal_of_special(Named cell); /* 0 if it holds none */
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

/* How many of the level's obstacles of this type, with so many layers, come with new candies. */
int model_drops(const Model *model, NamedObstacle type, int layers);

/* witness.c: reading the engine's trace, and comparing */

/* The next beat if it is of this kind, which is then read; else NULL. */
const Beat *witness_accept(Model *model, BeatKind kind);
const Beat *witness_expect(Model *model, BeatKind kind);

/* Compares the board, score and goals. */
void witness_compare(const Model *model, const Game *game, const char *when);

/* Compares everything, between moves. */
void witness_compare_all(const Model *model, const Game *game);
void witness_compare_cells(const Model *model, const bool ours[], Cells theirs, const char *what);

/* Fails the running test unless `holds`. */
void require(const Model *model, bool holds, const char *format, ...) PRINTF_LIKE(3);

void sight(const Model *model, const char *what);
