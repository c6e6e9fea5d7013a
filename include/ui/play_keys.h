/* The keys of the play screen. */
#pragma once

#include "ui/keys.h"
#include "view/stage.h"

/* Those that work on a board. */
/* clang-format off */
#define BIND_BOARD \
    {ACTION_CURSOR, {CURSOR_KEYS}, "move", 3, "move the cursor", 4, "←↑↓→"}, \
    {ACTION_SELECT, {KEYS_FOR(SELECT), KB_ENTER}, "", 1, \
     .help = "pick up a candy, for an arrow to swap it; tap or pick; skip an animation"}, \
    {ACTION_SWAP, {KEYS_FOR(SWAP_LEFT), KEYS_FOR(SWAP_RIGHT), KEYS_FOR(SWAP_UP), KEYS_FOR(SWAP_DOWN)}, \
     .help = "swap at once; in blitz, leap three cells", .span = 4}, \
    {ACTION_BOOSTER, {BOOSTER_KEYS}, .help = "use a booster", .span = 4}
/* clang-format on */

extern const Binding play_keys[];

/* What one of those means to the board. False for any other intent. */
bool play_keys_input(Intent intent, Input *input);
Input play_keys_mouse_input(TermEvent event);

/* After Enter or a click, sets the time until which more may be on their way. */
void play_keys_note_tap(TermEvent event, int64_t now, int64_t *taps_until);

/* What the foot says of one of them, given what is held or aimed; NULL to leave it out. */
const char *play_keys_verb(const Stage *stage, const Binding *binding);

/* The same while a bot takes its turn. */
const char *play_keys_waiting_verb(const Binding *binding);
