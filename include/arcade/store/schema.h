/* The database's tables. A release that changes them adds a step, and a fixture in
 * tests/fixtures/arcade/. A step that has been released never changes. */
#pragma once

enum { SCHEMA_VERSION = 1 };

/* Each takes the schema from the version that is its index to the next, and says so. */
extern const char *const schema_steps[SCHEMA_VERSION];
