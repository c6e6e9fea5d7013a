/* A temporary folder for one test, which is also where its saves go. */
#pragma once

#include <stdbool.h>

/* A cmocka setup and teardown. The first makes the folder and points XDG_STATE_HOME into it. */
int scratch_setup(void **state);
int scratch_teardown(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)

/* What these return lasts until the teardown. */

/* The path of a name in the folder; the saves are under "state/sweetfall". */
const char *scratch_path(const char *name);

/* Writes a file, making the folders on the way, and gives its path. */
const char *scratch_write(const char *name, const char *text);

/* Copies a folder of fixtures to that name. */
void scratch_copy(const char *fixtures, const char *name);

/* A file's text, or NULL if there is no such file. */
const char *scratch_read(const char *name);

/* Has memory from malloc freed at the teardown. */
char *scratch_keep(char *text);
