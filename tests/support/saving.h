/* For tests of what is saved: a progress in the scratch folder, with every notice accounted for. */
#pragma once

#include "support/games.h"

#define ZEN_LEVEL "{'levelId': 'zen'}"
#define EASY_LEVEL "{'levelId': 'easy', 'targetScore': 1}" /* which any move wins */

extern Errors notices;
extern Progress *progress;

/* The teardown also fails a test that left a notice unexpected. */
int saving_setup(void **state);
int saving_teardown(void **state);
#define saving_test(test) cmocka_unit_test_setup_teardown(test, saving_setup, saving_teardown)

/* Plays so many moves of a level, written as for level_written, and leaves it. */
void save_game(const char *level, int moves);

/* Those of the latest saved game, or -1. */
int moves_saved(void);
