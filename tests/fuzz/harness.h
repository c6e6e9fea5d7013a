/* What the fuzz targets share. A target defines fuzz_one, and asserts as any test does. */
#pragma once

#include "support/harmless.h"
#include "support/packs.h"

/* Tries one input, which a NUL follows, inside a scratch folder. `rng` depends on nothing else. */
void fuzz_one(const char *text, size_t size, Rng *rng);

/* scratch_write, for bytes. */
const char *harness_write(const char *name, const char *bytes, size_t size);

/* Fails unless the errors agree with `accepted`, and are safe to show. Frees them. */
void assert_told(bool accepted, Errors *errors);
