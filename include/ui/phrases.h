/* Levels and games, put into words. */
#pragma once

#include "format/pack.h"
#include "game/game.h"
#include "play/campaign.h"
#include "play/seat.h"
#include "saved/progress.h"
#include "view/skin.h"

typedef struct {
    char text[768];
} Phrase;

/* Adds a part, after " · " unless it is the first. What does not fit is left out. */
void phrase_add(Phrase *phrase, const char *format, ...) PRINTF_LIKE(2);

/* "Jam Jar", or "Level 12" for one with no title. */
Phrase phrase_level_name(const Level *level);
Phrase phrase_level_ref_name(LevelRef ref);

/* "The Orchard 12 · Jam Jar". The pack may be NULL, and the level a copy of the pack's. */
Phrase phrase_level_title(const Pack *pack, const Level *level);

/* The same for a game. A day's deal is "Daily · Sandcastle" and "Daily 2027-01-31 · Sandcastle". */
Phrase phrase_game_name(const Record *record);
Phrase phrase_game_title(const Pack *pack, const Record *record);

/* "swap · 20 moves" */
Phrase phrase_limits(const Level *level);

/* "fire 3 striped", "clear all jelly" */
Phrase phrase_goal(const Level *level, int goal, const Skin *skin);

/* "5,000 points · clear all jelly · clear 20 cherry"; empty for a level with neither target nor
 * goals. */
Phrase phrase_goals(const Level *level, const Skin *skin);

/* The same for what a game has yet to do. */
Phrase phrase_goals_left(const Game *game, const Skin *skin);

/* "Out of moves" */
Phrase phrase_ending(const Game *game);

/* "You 40 · Frost (bot) 36" */
Phrase phrase_duel_scores(const Seats *seats, const Game *game);

/* "★ 12/51"; empty for a pack that has no stars. */
Phrase phrase_stars(Standing standing);

/* "gentle bot": a casual one is named for its skill. */
Phrase phrase_bot(BotSpec bot);

/* "undo · hints" */
Phrase phrase_marks(Marks marks);
