/* What each of the games supplies. Nothing outside such tables asks which mode it has. */
#pragma once

#include "game/game.h"

/* The one list of modes. Each layer makes its table from it, by the names of the parts: a mode NAME
 * supplies the parts that src/README.md lists, such as NAME_mode, or nothing builds. */
#define EACH_MODE(X) X(SWAP, swap) X(BLITZ, blitz) X(BLOOM, bloom) X(DUEL, duel)

#define MODE_ID(ID, name) MODE_##ID,
typedef enum { EACH_MODE(MODE_ID) MODE_COUNT } ModeId;
#undef MODE_ID

enum { MODE_BOOSTER_MAX = 4, KNOWN_WIN_MAX = FLOWER_MAX };

/* Callers go through game.h and level.h, which do what all modes share. Every function that changes
 * a game leaves its `status`, `ending` and `move_count` true. */
struct Mode {
    ModeId id;
    const char *summary; /* "swap candies into lines" */
    MoveKind move_kind;
    Booster boosters[MODE_BOOSTER_MAX]; /* in the order of their keys */
    int booster_count;
    bool has_own_goal; /* won by finishing, with no goal in the level */
    bool has_board;    /* of cells */
    bool has_rival;    /* who takes turns with the player: see game/duel.h */
    bool has_bombs;
    bool counts_only_colours; /* for its goals */

    /* What a new level in the editor has, so that it can be won and lost from the start. */
    struct {
        int move_limit;
        int64_t target_score;
    } starter;

    /* Gives a level whatever this mode's usual values are of its own. */
    void (*set_defaults)(Level *level);

    /* Fills in the level's plan, and lists why the level cannot work. */
    void (*prepare)(Level *level, Errors *errors);

    /* Deals a game that has its level, generator and boosters, and is otherwise zero. */
    void (*start)(Game *game, uint64_t seed);
    const char *(*resume)(Game *game);

    Move (*move)(const Game *game, unsigned index);

    /* These two see only the mode's own kind of move, and its boosters that are in hand. By the
     * time of `play` the move or booster has been counted. */
    const char *(*refusal)(const Game *game, Move move);
    void (*play)(Game *game, Move move, Trace *trace);

    /* Runs a timed game's clock on to `clock`, which is at most its limit; there the game ends.
     * How the time is split between calls makes no difference. */
    void (*pass_time)(Game *game, uint32_t clock, Trace *trace);

    /* The stars of a won game whose level does not say what earns them. */
    int (*stars)(const Game *game, bool used_undo);

    /* For the bots: how well the game stands for the level's goals; more is better. Only values
     * from one level compare. Wins and losses are the bot's to weigh. */
    int64_t (*evaluate)(const Game *game);

    /* Replaces all that a player cannot see by a guess that depends only on `rng` and on what a
     * player can see. */
    void (*redraw_hidden)(Game *game, Rng *rng);

    /* Optional, for a search: what the way that the pieces lie will add to `evaluate` in the moves
     * to come. A gap in a frozen game counts as an average piece. */
    int64_t (*promise)(const Game *game);

    /* Optional, for a mode in which play can go on after a goal is out of reach. */
    bool (*is_hopeless)(const Game *game);

    /* Optional, for a mode that deals along a win. Writes the moves that win the deal from `seed`
     * with no booster, and returns how many there are: 0 if the deal found no way to win. */
    size_t (*known_win)(const Level *level, uint64_t seed, Move line[static KNOWN_WIN_MAX]);
};

/* The functions that no mode can do without, for its table: one too few does not compile. */
#define MODE_RULES(set_defaults_, prepare_, start_, resume_, move_, refusal_, play_, pass_time_,   \
                   stars_, evaluate_, redraw_hidden_)                                              \
    .set_defaults = (set_defaults_), .prepare = (prepare_), .start = (start_),                     \
    .resume = (resume_), .move = (move_), .refusal = (refusal_), .play = (play_),                  \
    .pass_time = (pass_time_), .stars = (stars_), .evaluate = (evaluate_),                         \
    .redraw_hidden = (redraw_hidden_)

static inline bool mode_has_booster(const Mode *mode, Booster booster)
{
    for (int i = 0; i < mode->booster_count; i++)
        if (mode->boosters[i] == booster)
            return true;
    return false;
}
