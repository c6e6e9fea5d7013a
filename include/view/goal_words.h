/* A goal in words. No plural is guessed: a thing whose look gives none is counted as "crate ×8". */
#pragma once

#include "view/mode_view.h"

/* What is to be done: "fire", "clear". */
const char *goal_words_verb(const Level *level, int goal);

/* What it is to be done to: "crates" or, where there is just one, "kraken". */
const char *goal_words_name(const Skin *skin, const Level *level, int goal);

/* The whole, for `count` of them or with 0 for all: "clear 8 crates", "cut all ropes". */
Description goal_words_order(const Skin *skin, const Level *level, int goal, int count);
