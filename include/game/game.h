/* A game in any mode. It is a flat value: copy it by assignment. Its level must outlive it. */
#pragma once

#include "game/blitz_state.h"
#include "game/duel_state.h"
#include "game/level.h"

typedef struct Trace Trace;

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_LOST, STATUS_OVER } Status;
enum { STATUS_COUNT = STATUS_OVER + 1 };
extern const char *const status_names[STATUS_COUNT];

/* Why play stopped short of a win. */
typedef enum {
    ENDING_NONE,
    ENDING_MOVES,
    ENDING_TIME,
    ENDING_FUSE,
    ENDING_STUCK,
    ENDING_TRAY,
    ENDING_BEATEN, /* in a duel, like the next */
    ENDING_DRAWN,
} Ending;
enum { ENDING_COUNT = ENDING_DRAWN + 1 };
extern const char *const ending_names[ENDING_COUNT]; /* "out of moves"; NULL for ENDING_NONE */

/* Running totals that no rule reads. The sugar rush is left out. */
typedef struct {
    uint32_t waves, cleared, shuffles;
} GameCounts;

/* The legal swaps, each under its first cell in reading order. */
typedef struct {
    Cells cells[2]; /* across, down */
    unsigned across_count;
} Swaps;

typedef struct {
    const Level *level;
    Rng rng;
    int64_t score;
    Status status;
    Ending ending;     /* set while still playing, it is what only a booster can now avert */
    int moves_used;    /* boosters and waits are not moves */
    int moves_granted; /* on top of the level's limit */
    uint32_t clock;    /* milliseconds; stays 0 in a game with no time limit */
    Boosters boosters; /* in hand */
    int boosters_used;
    uint32_t tally[GOAL_MAX]; /* the progress of each of the level's goals */
    uint32_t
        entered[STREAM_COUNT]; /* the pieces of each stream that has first ones or drop rules */
    GameCounts counts;
    bool swap_made_special; /* since a duel last cleared this; not saved */
    DuelState duel;
    int deal_retries;    /* the steps that the deal threw away, for the bots' budgets; not saved */
    unsigned move_count; /* how many moves game_move offers; 0 once only boosters are left */

    /* Set only on a bot's copy, to play with the pieces that it knows. A mode may then let nothing
     * new arrive, and count it no loss to have no move. */
    bool is_frozen;
    bool stops_cascades; /* the same, to see no more of a move than its first wave */

    union {
        struct {
            Swaps swaps;                   /* follows from the board */
            uint32_t counted[TRIGGER_MAX]; /* by each of the level's triggers */
        };
        BlitzState blitz;
        BloomState bloom;
    };
    Board board; /* swap and blitz; last, for lookahead_try */
} Game;

/* The time that a move written with no clock takes in a timed game. */
enum { THINKING_MILLISECONDS = 700 };

/* And a bot's, unless the level sets a pace. */
static inline uint32_t game_bot_milliseconds(const Level *level)
{
    return level->bot_pace ? 60000 / (uint32_t)level->bot_pace : THINKING_MILLISECONDS;
}

/* Deals. `boosters` is all that the player has in hand, the level's own included. */
void game_start(Game *game, const Level *level, uint64_t seed, Boosters boosters);

/* Works out what follows from a position that was filled in from a file, such as its moves.
 * Returns why no game of its level can be in that position, or NULL. */
const char *game_resume(Game *game);

/* Legal move number `index`, below `move_count`, stamped with the game's clock. No boosters. */
Move game_move(const Game *game, unsigned index);

/* Why `move` is illegal, as a phrase such as "that swap makes no match", or NULL. */
const char *game_refusal(const Game *game, Move move);

/* Reads a move to play now. Returns why it cannot be played, or NULL. */
const char *game_read_move(const Game *game, const char *text, Move *move);

/* Plays a legal move to its end, noting each beat in `trace` unless that is NULL. In a timed game
 * the clock first runs to the move's stamp, and a move that comes too late only ends the game. */
void game_play(Game *game, Move move, Trace *trace);

/* These two give 0 where there is no limit. */
int game_moves_left(const Game *game);
uint32_t game_milliseconds_left(const Game *game);

enum { STARS_MAX = 3 };

/* From 1 to STARS_MAX for a game that is won, else 0. */
int game_stars(const Game *game, bool used_undo);

/* Whether a game that is still on can no longer meet its goals, as with a cake in a pit. */
bool game_is_hopeless(const Game *game);

/* Whether play has stopped but a booster in hand could save the game. MOVE_WAIT declines. */
static inline bool game_needs_booster(const Game *game)
{
    return game->status == STATUS_PLAYING && game->ending != ENDING_NONE;
}

/* For the modes */

/* Stops the game short of a win: it is lost, or over if its level has no goal. */
void game_end(Game *game, Ending ending);

static inline void game_score(Game *game, int64_t points)
{
    game->score = MIN(game->score + points, SCORE_MAX);
}

static inline bool game_is_out_of_moves(const Game *game)
{
    const int limit = game->level->move_limit;
    return limit && game->moves_used >= limit + game->moves_granted;
}
