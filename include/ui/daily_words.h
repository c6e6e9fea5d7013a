/* A day's attempt, put into words. None of them gives away the board or a move. */
#pragma once

#include "ui/phrases.h"

/* "2 under par" */
Phrase daily_words_against_par(int moves, int par);

/* "Won in 16 moves, 2 under par", or "Lost, with 82% done". */
Phrase daily_words_verdict(const DailyResult *result);

/* A bar for each move, as high as its cascade was long: "▁▁▃▂█▁". */
Phrase daily_words_waves(const DailyResult *result, const Skin *skin);

/* The lines to paste to a friend, each ending in a newline. `daily` is the pack. */
Phrase daily_words_to_share(const Progress *progress, const Pack *daily, const DailyResult *result,
                            const Skin *skin, const char *play_command);
