/* The keys of the play screen. */
#pragma once

#include "ui/keys.h"
#include "view/stage.h"

/* Those that work on a board. */
/* clang-format off */
#define BIND_BOARD_SAYING(select_help, swap_help) \
    {ACTION_CURSOR, {CURSOR_KEYS}, "move", 3, "move the cursor", 4, "←↑↓→"}, \
    {ACTION_SELECT, {KEYS_FOR(SELECT), KB_ENTER}, "", 1, .help = (select_help)}, \
    {ACTION_SWAP, {KEYS_FOR(SWAP_LEFT), KEYS_FOR(SWAP_RIGHT), KEYS_FOR(SWAP_UP), KEYS_FOR(SWAP_DOWN)}, \
     .help = (swap_help), .span = 4}, \
    {ACTION_BOOSTER, {BOOSTER_KEYS}, .help = "use a booster", .span = 4}
#define SWAP_SELECT_HELP "pick up a candy, for an arrow to swap it"
#define SWAP_AT_ONCE_HELP "swap at once"
#define BIND_BOARD BIND_BOARD_SAYING(SWAP_SELECT_HELP, SWAP_AT_ONCE_HELP)
/* clang-format on */

/* Their help tells of all the games. */
enum { PLAY_KEYS_ROWS = 12 };
extern const Binding play_keys[PLAY_KEYS_ROWS];

/* What the help says of one of them in a game of that level; NULL if it does nothing there. */
const char *play_keys_help(const Level *level, const Binding *binding);

/* What one of those means to the board. False for any other intent. */
bool play_keys_input(Intent intent, Input *input);
Input play_keys_mouse_input(TermEvent event);

/* After Enter or a click, sets the time until which more may be on their way. */
void play_keys_note_tap(TermEvent event, int64_t now, int64_t *taps_until);

/* What the foot says of one of them, given what is held or aimed; NULL to leave it out. */
const char *play_keys_verb(const Stage *stage, const Binding *binding);

/* The same while there is only watching to do: in a bot's turn, or a sugar rush. */
const char *play_keys_waiting_verb(const Binding *binding);
