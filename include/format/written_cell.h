/* A cell as a file has it. What its names mean depends on the level that uses it. */
#pragma once

#include "format/vocabulary.h"

typedef struct {
    Cell plain;       /* with no element, and SOURCE_NAMED for any source that has a name */
    bool names_piece; /* rather than leaving that to an element, or to be a candy */
    struct {
        char name[NAME_SIZE];
        uint8_t layers;
    } elements[SLOT_COUNT];
    int element_count;
    char source[NAME_SIZE];
} WrittenCell;

/* To a Cell and back, by the vocabulary of a level. Refuses, at `at`, what cannot share a cell. */
bool cell_resolve(const WrittenCell *written, const Vocabulary *vocabulary, const JsonAt *at,
                  Cell *cell);
WrittenCell cell_spell(Cell cell, const Vocabulary *vocabulary);
