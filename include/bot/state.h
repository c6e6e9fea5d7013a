/* What a bot carries from one move to the next. */
#pragma once

#include "bot/work.h"
#include "game/bot_spec.h"

typedef struct {
    BotSpec spec;
    Work work;        /* so far */
    unsigned choices; /* how many moves it last chose from */
    Rng rng;          /* its own, for its guesses */
    bool varies_opening;
    Spot gaze; /* where the casual bot last moved */
} Bot;
