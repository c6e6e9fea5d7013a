/* The names that cells, goals and obstacles may use in one place of a file. A reader finds it in
 * its JsonAt's context. */
#pragma once

#include "game/level.h"
#include "json/table.h"

enum { VOCABULARY_MAX = 80 };

typedef struct {
    const char *names[VOCABULARY_MAX];
    const Element *rows[VOCABULARY_MAX]; /* NULL for a name whose meaning is not yet known */
    size_t count;
    const PieceSources *sources; /* NULL while they are not yet known */
} Vocabulary;

/* That of a finished level, in which a name's place is its ElementId. With NULL, the built-in names
 * alone. It points into the level. */
void vocabulary_of_level(Vocabulary *vocabulary, const Level *level);

/* Add a name if there is room: one that may be there already, and one that is known not to be. */
void vocabulary_add(Vocabulary *vocabulary, const char *name, const Element *row);
void vocabulary_append(Vocabulary *vocabulary, const char *name, const Element *row);

/* A name's place, in any letter case, or -1. */
int vocabulary_find(const Vocabulary *vocabulary, const char *name);

/* Reads a name that an author makes up: one word of letters, digits, '-' and '_'. */
bool name_from_text(const JsonAt *at, const char *text, char name[static NAME_SIZE]);
cJSON *name_schema(void);
