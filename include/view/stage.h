/* The play screen of any mode. It is told what happened, turns input into moves, and draws. It
 * plays no move and reads no clock: a frame depends only on what it was told and on the Moment. */
#pragma once

#include "play/seat.h"
#include "view/captions.h"
#include "view/layout.h"

typedef struct Stage Stage;

/* Shows a copy of `game`; one with nothing played yet makes its entrance. The skin and the game's
 * level must outlive the stage. The skin may change between frames. */
Stage *stage_new(const Skin *skin, const Game *game, Moment moment);
void stage_free(Stage *stage);

/* What happened. Each of the first three ends the hint, the aiming and the animation before it. */

/* `move` was played and led to `game`. That is copied, and the trace is taken, leaving it empty. */
void stage_play(Stage *stage, Move move, Trace *trace, const Game *game, Moment moment);
void stage_refuse(Stage *stage, Move move, Moment moment);

/* Gives up the last move's trace, emptied, for the next to be played into; stage_play must follow.
 * Two long ones are then never in memory at once. */
Trace stage_take_trace(Stage *stage);

/* Shows another position of the same level at once, as after undo or a restart. */
void stage_show(Stage *stage, const Game *game, Moment moment);

/* Pulses briefly, then stays marked, with no more frames, until the next event. */
void stage_hint(Stage *stage, Move move, Moment moment);

/* Takes the cursor to where a swap, tap or pick begins. */
void stage_point_at(Stage *stage, Move move);

/* Input */

/* Returns whether the input makes a move, stamped if the game is timed. The move may be illegal:
 * ask the rules, then call stage_play or stage_refuse. INPUT_SELECT skips an untimed animation.
 * Mouse positions mean what the last stage_draw put there; a click on a booster uses it. */
bool stage_input(Stage *stage, Input input, Moment moment, Move *move);

/* Puts down a held piece or an aimed booster. Returns false if there was neither. */
bool stage_cancel(Stage *stage);

/* Time */

bool stage_is_animating(const Stage *stage, Moment moment);
void stage_skip(Stage *stage, Moment moment);

/* The position that the animation has reached. */
Game stage_game_shown(const Stage *stage, Moment moment);

/* Whether a timed game's clock has yet to start. It waits a moment after the deal, or until the
 * first move, and then stops for no animation: so the speed cannot change what the time allows. */
bool stage_holds_clock(const Stage *stage, Moment moment);

/* When to draw next if no input comes, on the scale of `moment.now`, or FRAME_NEVER. */
int64_t stage_next_frame(const Stage *stage, Moment moment);

/* Drawing */

/* Draws on a cleared canvas, all but its last row, which is left for the key hints. */
void stage_draw(Stage *stage, Canvas *canvas, const StageCaptions *captions, Moment moment);

/* Where the last stage_draw put things: for scenery to go round them, and a guide to point. */
const Layout *stage_layout(const Stage *stage);

/* For the key hints and the help: the mode's `verb` and `rule`, and what is held or aimed. */
const ModeView *stage_mode_view(const Stage *stage);
const Scene *stage_scene(const Stage *stage);

/* The key to this game's pieces. Draw a sample with tile_draw_sample (tile.h). */
Glossary stage_glossary(const Stage *stage);
