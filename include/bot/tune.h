/* Setting a level's difficulty, with its own bot as the ruler. */
#pragma once

#include "game/level.h"

/* The one number of a level that tuning turns. */
typedef enum { KNOB_NONE, KNOB_MOVE_LIMIT, KNOB_TARGET_SCORE, KNOB_TIGHTNESS } Knob;
enum { KNOB_COUNT = KNOB_TIGHTNESS + 1 };
extern const char *const knob_keys[KNOB_COUNT]; /* as a file has them; NULL for KNOB_NONE */

/* Why a level is not for tuning, or NULL. */
const char *tune_exemption(const Level *level);

/* KNOB_NONE for such a level. */
Knob tune_knob(const Level *level);

typedef struct {
    Knob knob;
    double win_rate;     /* as measured with the new numbers */
    const char *ceiling; /* if even the easiest setting is won too seldom, how its games are lost */
} Tuning;

/* Turns the level's knob until the bot wins as near `win_rate` as it can, and sets star scores from
 * the bot's wins. The level is prepared, and stays so. The same on every machine, and a second
 * tuning changes nothing. */
Tuning tune_level(Level *level, Millionths win_rate);

/* Quicker: settles for the first setting that comes within `slack` of the win rate. */
Tuning tune_level_roughly(Level *level, Millionths win_rate, double slack);

/* tune_level a move at a time, for a caller that has keys to answer. */
typedef struct Tuner Tuner;
Tuner *tuner_new(const Level *level, Millionths win_rate);

/* Deals or plays one more move. Returns false once tuning is done. */
bool tuner_step(Tuner *tuner);

/* The level with the setting that is being tried. */
const Level *tuner_trial(const Tuner *tuner);

/* Frees the tuner. If it was done and `level` is not NULL, writes the tuned level there. */
Tuning tuner_finish(Tuner *tuner, Level *level);
