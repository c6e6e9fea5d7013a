/* Packs written inside a test, with ' standing for " so that they can be read. */
#pragma once

#include "format/pack.h"
#include "support/program.h"

/* All of these work inside a scratch_test, and what they return lasts until its teardown. */

/* The text with each ' made a ". */
const char *quoted(const char *text);

/* The errors, a line each; frees the list. */
const char *packs_lines(Errors *errors);

/* The level at `index` of a pack that must load. */
Level packs_level(const char *text, size_t index);

/* The first or only one, for what needs its address. */
const Level *level_written(const char *text);

/* What loading says of a pack called p.json: "" if it loads. */
const char *packs_faults(const char *text);

/* The level as canonical JSON on one line, which equal levels share. */
const char *packs_canonical(const Level *level);

/* A sound pack of every mode that uses every key, as real JSON in tidy form. */
const char *packs_sample(void);
#define PACKS_SAMPLE_PATH "tests/format/sample.json"
