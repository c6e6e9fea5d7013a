/* The terminal: a screen to paint, and a source of events. Times are clock_microseconds. */
#pragma once

#include "base/errors.h"
#include "term/event.h"
#include "view/skin.h"

typedef struct Term Term;

/* Takes over the terminal, or says why it cannot and touches nothing. If standard input is a file
 * or a pipe, keys are read from the controlling terminal. Of a window that is larger than
 * `largest`, only so much is drawn on. */
#define TERM_LARGEST ((Size){1000, 500})
Term *term_open(Size largest, Errors *errors);

/* Leaves the terminal as it was found. */
void term_close(Term *term);

/* The colours that the terminal can show, as far as TERM tells. */
ColorDepth term_depth(const Term *term);

/* Whether it has blocks, stars and the like, one cell wide. The first frame does not wait to find
 * out, so this may turn false at a TERM_RESIZE. */
bool term_shows_symbols(const Term *term);
Letters term_letters(const Term *term);

/* The locale that the player asked for, which this machine need not have. */
const char *term_locale_name(void);

/* As much as is drawn on, and whether the window has more. */
Size term_size(const Term *term);
bool term_is_cropped(const Term *term);

void term_use_mouse(Term *term, bool on);

/* When the link will take another frame: 0 for now. A wait also ends when it does so sooner. */
int64_t term_next_frame(const Term *term);
void term_limit_frames(Term *term, int per_second);

/* Whether frames have lately had to wait for the link. */
bool term_is_slow(const Term *term);

/* Sends what has changed, if anything has. The canvas is of the terminal's size. */
void term_paint(Term *term, const Canvas *canvas);

/* Has the next paint send everything. */
void term_repaint(Term *term);

/* Rings the bell with the next frame. */
void term_ring(Term *term);

/* Offers text to the clipboard, by OSC 52. A terminal may pass over it, and does not say. */
void term_copy(Term *term, const char *text, size_t size);

/* Has a wait also end, in TERM_NEWS, when the descriptor can be read. */
void term_listen(Term *term, int descriptor);

#define TERM_FOREVER INT64_MAX

/* The next event, or TERM_NONE once the time is `until`. */
TermEvent term_wait(Term *term, int64_t until);
