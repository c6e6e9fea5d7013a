/* The swap rules a second time, one cell at a time, to check the engine against.
 *
 * The model never draws for the game. It reads the outcome of each chance event from the engine's
 * trace, checks that the rules allow it, and works out everything else itself. Wherever the two
 * part, the running test fails with the boards printed. */
#pragma once

#include "game/trace.h"

/* What the model has met, so that a test can show that it met everything. */
typedef struct {
    const char *what[192];
    size_t count;
} Sightings;

/* What a piece remembers that a Cell has no room for. */
typedef struct {
    bool is_wide;   /* an ember of two wrapped candies */
    bool is_new;    /* it has yet to land */
    bool is_recent; /* it arrived during this move */
} Memory;

typedef struct {
    const Level *level;
    Cell cell[SPOT_COUNT];
    Memory memory[SPOT_COUNT];
    int end; /* no cell has this spot or a later one */

    int64_t score;
    Status status;
    Ending ending;
    int moves_used, moves_granted;
    uint32_t clock;
    Boosters boosters;
    int tally[GOAL_MAX];
    int entered[STREAM_COUNT];                    /* how many pieces each source has sent */
    int counted[TRIGGER_MAX], acted[TRIGGER_MAX]; /* the first, since each last came due */
    int64_t extra_multiplier;
    GameCounts counts;

    /* During a move */
    int wave, delivered;
    int acted_in_move[TRIGGER_MAX];
    bool is_rushing;
    bool was_hit[ELEMENT_MAX];
    bool will_be_blasted[SPOT_COUNT]; /* by effects, in the next wave */
    bool will_seek_hue[HUE_COUNT], will_seek_element[ELEMENT_MAX]; /* likewise */
    Board before;
    Move move;
    const Game *engine; /* as the move left it */
    const Trace *trace;
    size_t beats_read;

    Sightings *sightings; /* or NULL */
    uint64_t seed;        /* for messages */
} Model;

/* Starts from a game that was just dealt, checking the deal. */
void model_start(Model *model, const Game *game, uint64_t seed, Sightings *sightings);

/* Plays a legal move on both the engine's game and the model. `trace` is left with its beats. */
void model_play(Model *model, Game *game, Move move, Trace *trace);

/* The same for the trick of the level's rival. */
void model_play_trick(Model *model, Game *game, Trace *trace);

bool model_allows_swap(const Model *model, int from, int to);
bool model_allows_switch(const Model *model, int from, int to);

/* Whether the model has met something, such as "slide". */
bool sightings_have(const Sightings *sightings, const char *what);
