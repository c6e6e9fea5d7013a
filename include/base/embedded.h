/* The data files that the Makefile compiles into the program. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* the file's name, without folder or ".json" */
    const char *text; /* NUL-terminated */
    size_t size;
} Embedded;

/* Each is sorted by name, and ends with an entry whose name is NULL. */
extern const Embedded embedded_packs[];
extern const Embedded embedded_themes[];
extern const Embedded embedded_expedition[]; /* one pack */
extern const Embedded embedded_elements[];   /* the library, in one file */
