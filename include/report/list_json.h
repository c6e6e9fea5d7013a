/* The lines that `list --json` prints, each with no newline, for the caller to free. */
#pragma once

#include "format/pack.h"
#include "saved/progress.h"

char *list_pack_text(const Pack *pack, size_t won, int stars);

typedef struct {
    const Level *level;
    const LevelProgress *progress;
    bool is_locked, is_saved;
} ListedLevel;
char *list_level_text(const ListedLevel *listed);
