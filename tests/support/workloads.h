/* Inputs of any size for the benchmarks, written into the scratch folder. */
#pragma once

/* The levels that stretch each mode: the smallest and the largest boards, piles and cascades. */
#define WORKLOAD_LEVELS "tests/bench/levels.json"

/* A pack of shaped swap levels that all differ. Returns its path. */
const char *workload_pack(int levels);

/* A level of 384 flowers in two stacks, whose fixed colours make the deal search in vain. */
const char *workload_hopeless_pile(void);

/* A zen game of so many random moves. Returns its record's path, and makes it the saved game. */
const char *workload_zen(int moves);

/* Levels with a guide and `count` elements and triggers each, and a picture of that many pixels
 * each way; `count` is up to 16. */
const char *workload_inventions(int levels, int count);

const char *workload_expedition(int boards, int stages, int charms);
