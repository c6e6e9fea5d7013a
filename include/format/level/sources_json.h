/* The level keys "drops" and "sources". */
#pragma once

#include "format/level/legend.h"

/* The named sources, whose first pieces are still the characters of a pattern. */
typedef struct {
    char name[NAME_SIZE];
    char first[4 * FIRST_MAX + 1];
    Drops drops;
} SourceKeys;

typedef struct {
    SourceKeys items[SOURCE_NAME_MAX];
    int count;
} SourcesKeys;

extern const JsonType drops_type, sources_type;
extern const JsonTable drop_table, source_table; /* the keys of one of each */

/* Gives the level its named sources, all but their first pieces. */
void sources_name(const SourcesKeys *keys, Level *level);

/* Adds those, once the level has its elements. */
bool sources_fill(const SourcesKeys *keys, const PatternLegend *legend, const JsonAt *at,
                  Level *level);

/* The keys that give the level's named sources, as near to those `written` as can be, which may be
 * NULL. Characters that they need are added to the legend. */
void sources_describe(const Level *level, const SourcesKeys *written, PatternLegend *legend,
                      SourcesKeys *keys);
