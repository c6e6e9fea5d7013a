/* A file's next text, made whole on the disk beside it before it takes the file's place. Signals
 * wait meanwhile, and what a kill or a power cut leaves goes at the next write in that folder. */
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *target; /* the file to replace, past any symbolic links */
    char *folder;
    char *path;       /* of the temporary file */
    int file;         /* that file, open and locked, or -1 */
    bool keeps_owner; /* it has the target's owner and group, if there is a target */
    sigset_t old_mask;
} Replacement;

/* These return 0, or the number of the error. */

/* Writes the temporary file, with the mode of the one at `path`. Call replacement_end
 * either way. */
int replacement_begin(Replacement *replacement, const char *path, const char *text, size_t size);

/* Gives it a lasting name in its folder: as a rule, its `target`. */
int replacement_install(Replacement *replacement, const char *name);

/* Deletes it, unless it was installed. */
void replacement_end(Replacement *replacement);
