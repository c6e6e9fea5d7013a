/* Setting a level's difficulty, with its own bot as the ruler. */
#pragma once

#include "bot/knob.h"
#include "bot/sim.h"

typedef struct {
    Millionths win_rate;
    Vary vary;

    /* For a quicker job; 0 for the best. */
    double slack;   /* settle for the first setting that comes this near */
    uint64_t games; /* the most for one setting */
} TunePlan;

typedef struct {
    Knob knob;
    double win_rate;   /* as measured with the new numbers */
    char why_off[160]; /* if that is not near the one asked for, a clause that says why; else "" */
} Tuning;

/* Turns the level's knob until the bot wins as near the win rate as it can, and sets its stars
 * from the bot's wins. The level is prepared, and stays so. The same on every machine. */
Tuning tune_level(Level *level, TunePlan plan);

/* The same a move at a time, for a caller that has keys to answer. */
typedef struct Tuner Tuner;
Tuner *tuner_new(const Level *level, TunePlan plan);

/* Deals or plays one more move. Returns false once tuning is done. */
bool tuner_step(Tuner *tuner);

/* The level with the setting that is being tried. */
const Level *tuner_level(const Tuner *tuner);

/* Frees the tuner. If it was done and `level` is not NULL, writes the tuned level there. */
Tuning tuner_finish(Tuner *tuner, Level *level);
