/* The ready elements that a level can use by name alone. They are levels/library/elements.json. */
#pragma once

#include "format/vocabulary.h"

enum { ELEMENT_LIBRARY_MAX = 32 };

typedef struct {
    Element items[ELEMENT_LIBRARY_MAX];
    size_t count;
} ElementLibrary;

/* Read on first use. Like all reading of JSON, that is for one thread only. */
const ElementLibrary *element_library(void);
bool element_library_is_read(void);

/* Adds the names that the vocabulary lacks. */
void element_library_add_names(Vocabulary *vocabulary);

/* In any letter case, or NULL. */
const Element *element_library_find(const char *name);
