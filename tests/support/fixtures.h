/* For tests of files that a release has stored, inside a scratch_test. */
#pragma once

/* Fails unless the text has every value of the JSON file at that path, in the same place. The
 * format may have risen, and a level has more than one spelling. */
void assert_nothing_dropped(const char *rewritten, const char *fixture);

/* Has an editor leave unsaved work on the pack at `path`, and gives the name of its journal for
 * scratch_write. There must be no other. */
const char *journal_left_of(const char *path);
