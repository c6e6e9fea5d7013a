/* What happened in a move, beat by beat, for the screen and for scripts to replay. */
#pragma once

#include "base/sparse.h"
#include "game/game.h"

typedef enum {
    /* Pieces travelled: each one now in `cells` came from its `source`. */
    BEAT_SWAP, /* `from` and `to` traded pieces */
    BEAT_FALL, /* one step of settling: down, across holes, through a portal or diagonally */
    BEAT_BELT,
    BEAT_SHUFFLE, /* pieces may also have changed colour */

    /* A wave is its BEAT_WAVE, any BEAT_CONVERT and BEAT_FIRE, its BEAT_CLEAR, then settling. */
    BEAT_WAVE,    /* wave number `count` begins; `cells` are in a match */
    BEAT_CONVERT, /* the candies in `cells` became specials, by the rainbow at `from` or the rush */
    BEAT_FIRE,    /* `blast` went off at `from` and hit `cells`; `count` blasts led to this one */
    BEAT_CLEAR,   /* `cells` were hit, and the specials in `made` appeared */
    BEAT_TRIGGER, /* the level's trigger number `count` acted, once from each of `cells` */
    BEAT_UNEARTH, /* the buried things in `cells` were collected */
    BEAT_FLOOD,   /* a floor spread to `cells` */
    BEAT_PLACE,   /* the effect of the thing at `from` put something on `cells` */
    BEAT_DELIVER, /* the elements in `cells` left by their exits */
    BEAT_LAND,    /* the new candies in `cells` brought a floor or a cover */

    BEAT_BURN,   /* the fuses in `cells` grew shorter */
    BEAT_SPREAD, /* an element grew into `to`, from `from` (the same cell if it came
                  * from nowhere) */
    BEAT_RUSH, /* the sugar rush begins; its BEAT_CONVERTs have the moves still to use in `count` */
    BEAT_GRANT, /* `count` more moves */
    BEAT_TRICK, /* a duel's rival is about to play its trick, once from each of `cells` */

    /* Blitz. Falls take game time, so they have no beats: see blitz_height. */
    BEAT_TAP,   /* a tap at `from` cleared the group `cells` for `count` points; `made` is a bomb */
    BEAT_BOMB,  /* the bomb at `from` cleared `cells`, itself included, for `count` points */
    BEAT_MISS,  /* a tap at `from` cleared nothing */
    BEAT_FORCE, /* with no move left, `cells` were given one colour */

    /* Bloom. Here `from` and `to` number the places of the pots or of the tray, from 0. */
    BEAT_PLANT,  /* flower `count` went from the pile to pot `to` */
    BEAT_HOLD,   /* flower `count` went from the pile to tray place `to` */
    BEAT_POUR,   /* the flower in tray place `from` went to pot `to` */
    BEAT_PACK,   /* pot `from` was full and left; the next, if any, stands there empty */
    BEAT_OPEN,   /* a booster opened pot `to` */
    BEAT_GATHER, /* a booster took flower `count` from the pile to vanish with tray place `to` */
    BEAT_VANISH, /* `count` flowers left the tray, from place `from` on, as a three */
    BEAT_MIX,    /* the pile's colours were shuffled */
} BeatKind;

typedef enum {
    BLAST_ROW, /* one row, or three */
    BLAST_COLUMN,
    BLAST_CROSS,  /* rows and columns at once */
    BLAST_SQUARE, /* a wrapped candy, an ember, dynamite or an effect */
    BLAST_RAINBOW,
    BLAST_FISH, /* `cells` is where it landed, which is also `to` */
    BLAST_HAMMER,
} Blast;

typedef struct {
    BeatKind kind;
    Blast blast;
    Spot from, to;
    int count;
    Cells cells;
    Cells made;              /* also the pieces of a BEAT_FALL that are new to the board */
    Spot source[SPOT_COUNT]; /* a new piece's source is its own cell */
    int64_t score;           /* just after the beat */
    Sparse *game;            /* the same; a cascade has too many beats for whole ones */
} Beat;

/* The game just after a beat, and its board. */
Game beat_game(const Beat *beat);
Board beat_board(const Beat *beat);

/* Starts as {0}. The trace owns the memory, so that the rules need none. */
struct Trace {
    Beat *items;
    size_t count, capacity;
};

/* Adds a beat with the game as it is now, for the caller to fill in before it adds another. */
Beat *trace_add(Trace *trace, BeatKind kind, const Game *game, const Cells *cells);

/* Forgets all but the first `count` beats. */
void trace_cut(Trace *trace, size_t count);

/* Forgets them all, and keeps their room. */
void trace_reset(Trace *trace);
void trace_free(Trace *trace);
