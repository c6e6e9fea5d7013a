/* A record: at once a save, a replay and a proof. */
#pragma once

#include "bot/solve.h"
#include "format/pack.h"
#include "json/value.h"

enum { RECORD_MOVES_MAX = 1000000 };

/* One deal of a level, and what was played on it. */
typedef struct {
    uint64_t id; /* tells this game from every other; 0 where that does not matter */
    uint64_t seed;
    bool fair;         /* the deal was proved winnable */
    Boosters boosters; /* in hand at the start */
    bool used_undo, used_hints;
    MoveList moves; /* those played, then those undone */
    size_t played;  /* how many of them lead to `game` */
    Game game;

    /* If the rules have changed since the first `anchor_at` moves were played, so that they lead
     * elsewhere now, `anchor` is where they led then. Undo stops there. Else both are zero. */
    size_t anchor_at;
    Game anchor;
} Attempt;

typedef enum { RIVAL_NONE, RIVAL_BOT, RIVAL_FRIEND } RivalKind;

/* Its games point to its level, so it lives on the heap and is copied only by record_copy. */
typedef struct {
    char pack_id[TEXT_SIZE(255)];
    PackKey pack_key; /* the id, unless it is set: see saved/identity.h */
    Level level;
    bool has_two_players; /* a duel at one keyboard, and not against the level's rival */
    Attempt attempt;
    bool has_previous;
    Attempt previous; /* what a restart left, for undo to go back to */
    RivalKind rival_kind;
    BotSpec rival_bot;     /* for RIVAL_BOT; else {0} */
    Attempt rival;         /* the friend's game on this deal */
    bool is_aside;         /* a seed or a race was asked for, so it is not the level's own game */
    bool is_counted;       /* the one attempt at a daily: no undo, restart, hint or booster */
    int par;               /* in moves, for a day's deal; else 0 */
    int64_t score_to_beat; /* from a friend's code, or 0 */
    char file[256];        /* the name of its saved game; empty until it has one */
    uint64_t revision;     /* of a saved game: see saved/saves.h */
    uint64_t stamp;        /* of its file when this process wrote it, which then need not be read */
} Record;

/* A game that is dealt and has no moves yet. The level is copied. */
Record *record_new(const char *pack_id, const Level *level, uint64_t seed, Boosters boosters);
Record *record_copy(const Record *record);
void record_free(Record *record);

/* Whether its score and stars are the player's to keep. */
static inline bool record_earns_score(const Record *record)
{
    return record->attempt.game.status != STATUS_LOST && !record->has_two_players;
}

/* Makes it a race against the moves that the other has played, on the same level and deal. */
void record_set_rival(Record *record, const Record *friend);

/* Reads a file, or standard input for "-". Its moves are not played. NULL if it is at fault. */
Record *record_load(const char *path, Errors *errors);

/* The same for what record_text made, with no word of why not. */
Record *record_parse(const char *text);

/* The same for an object whose "format" the caller has checked. */
Record *record_from_json(const JsonAt *at);

/* The record as JSON, ending in a newline, for the caller to free. */
char *record_text(const Record *record);

/* Deals, for an attempt that is zero or freed. */
void attempt_start(Attempt *attempt, const Level *level, uint64_t seed, Boosters boosters);
void attempt_free(Attempt *attempt);

/* Copies of the first so many moves, and of those played, for the caller to free. */
MoveList move_list_copy(const MoveList *line, size_t count);
MoveList attempt_played_moves(const Attempt *attempt);

/* Plays a legal move, and notes it in place of any that were undone. A wait that is followed by
 * another move is dropped, as that move's stamp says the same. */
void attempt_play(Attempt *attempt, Move move, Trace *trace);

/* Whether the moves, played from the seed, are legal and lead to the position; says why not. */
bool record_verify(const Record *record, Errors *errors);
