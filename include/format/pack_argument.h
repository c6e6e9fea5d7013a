/* Finding the pack that someone has named, by its path or its id. It is apart from the lists of
 * installed packs so that a program whose users may name no file can leave it out. */
#pragma once

#include "format/installed_packs.h"

/* Loads what a PACK argument names: "-", a file, or else the id of an installed pack. */
bool pack_open(Pack *pack, const char *argument, Errors *errors);

/* The size of the files that that would read. */
off_t pack_bytes_to_open(const char *argument);

/* Finds it without loading it; the caller frees the source's name. The second takes an id alone,
 * even where a file has that name. */
bool pack_locate(const char *argument, PackSource *source, Errors *errors);
bool pack_locate_installed(const char *id, PackSource *source, Errors *errors);

/* The file to edit for an argument, for the caller to free: that of the installed pack with that
 * id, else the argument itself. A built-in pack has none, which is told in `errors`. */
char *pack_file_to_edit(const char *argument, Errors *errors);
