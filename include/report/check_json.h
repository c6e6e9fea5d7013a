/* What `check --json` prints. */
#pragma once

#include "bot/playtest.h"
#include "format/pack.h"

typedef struct {
    char *name; /* of the pack, as it was asked for; safe to show */
    Pack pack;  /* empty if there are errors */
    Errors errors, warnings, notes;
    Playtest *playtests; /* one for each level, or NULL if the bot was skipped */
    bool ok;
} CheckedPack;

/* One line with no newline, for the caller to free. */
char *check_json_text(const CheckedPack *checked);
