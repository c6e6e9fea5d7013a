/* Putting what loaded to use. */
#pragma once

#include "format/theme.h"
#include "fuzz/harness.h"
#include "play/session.h"

/* Plays on at random, by legal moves, boosters, keys, clicks and undo, and draws some of it. Then
 * checks that the game survives being saved. `theme` may be NULL for the default one. */
void exercise(Session *session, const Theme *theme, Rng *rng);

/* Starts a game that saves nothing, with some of each booster in hand. */
Session *exercise_start(const Level *level, uint64_t seed);

/* A level of tests/format/sample.json, which has every mode and element. */
const Level *exercise_level(Rng *rng);

/* Fails unless the record reads back as itself and, if `replays`, leads to its position. */
void assert_record_survives(const Record *record, bool replays);
