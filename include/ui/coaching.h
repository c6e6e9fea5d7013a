/* All that the play screen does to teach: the opening card, a level's guide, and its whole tip. */
#pragma once

#include "play/session.h"
#include "ui/opening.h"
#include "view/stage.h"

/* Starts as {0}, for each level. */
typedef struct {
    Opening opening;
    bool has_begun;
    const char *intro;     /* until the first input, if no card gives time to read it */
    const GuideStep *step; /* the one that is due, or NULL */
    bool words_are_read;   /* there has been input since the tip or the step appeared */
} Coaching;

/* Call when the game is on its stage. Only the first call counts, and only before any move. */
void coaching_begin(Coaching *coaching, App *app, const Game *game, const Pack *pack);

void coaching_note_input(Coaching *coaching);

/* Marks the guide's move once the stage is still. Returns when the card next needs a frame. */
int64_t coaching_advance(Coaching *coaching, App *app, const Session *session, Stage *stage);

/* What to say in place of the tip, or NULL. */
const char *coaching_words(const Coaching *coaching);

/* After the stage, which was given `notice`. Words that were too long for their place are spread
 * over what lies above until the next input; then only their first sentences stay. */
void coaching_draw(const Coaching *coaching, App *app, const Stage *stage, const char *notice);
