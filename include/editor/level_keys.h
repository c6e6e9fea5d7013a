/* A level's keys as lines of text, for the editor. Lists are written plainly, with commas between
 * items:
 *
 *     goals       jelly, red 20              type and count
 *     obstacles   ice 4 2, jelly 8 1 0.1     type, count, layers and dropWeight
 *     starScores  14000, 22000
 *     boosters    hammer 1, switch 2
 *     colors      red 3, green, blue         a weight, if it is not 1
 */
#pragma once

#include "bot/knob.h"
#include "editor/key_path.h"
#include "game/mode.h"

typedef struct {
    const char *name, *help;
    const char *example;        /* if its text is not plain from the rest */
    const char *const *choices; /* if it is one of a few words */
    size_t choice_count;
    int64_t min, max; /* if it is a number; else both are 0 */
    bool is_whole;
    KeyContent content;
    bool is_drawn; /* a pattern, legend or pile, which has no text: change the Level itself */
} LevelKey;

enum { LEVEL_KEY_MAX = 64 };

/* A row of any key table. */
LevelKey level_key_of_field(const JsonField *field);

/* Lists the keys that a mode takes, and returns how many. */
size_t level_keys(ModeId mode, LevelKey keys[LEVEL_KEY_MAX]);

/* The key's value, or "" if it has none, for the caller to free. */
char *level_key_text(const Level *level, const char *name);

/* The same for the key that a knob turns. */
char *level_knob_text(const Level *level, Knob knob);

/* Sets a key as if a file had it; empty text gives its default. Another size cuts or extends the
 * pattern, and another mode keeps what it can. If the text will not do, says why and changes
 * nothing. The level is then yet to be prepared. */
bool level_key_set(Level *level, const char *name, const char *text, Errors *errors);
