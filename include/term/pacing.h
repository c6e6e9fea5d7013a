/* Keeps a slow link from queueing frames. The kernel cannot see how far behind a remote screen is,
 * so each frame ends in a question, and no frame is sent while two are unanswered. Two make
 * up for a long round trip, but on a narrow link the second only waits, so there it is one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define PACING_QUESTION "\033[5n"

enum { FRAMES_IN_FLIGHT = 2 };

/* Starts as {0}. Times are in microseconds. */
typedef struct {
    int unanswered;
    int owed;                        /* those, and the ones that frames no longer wait for */
    int64_t asked[FRAMES_IN_FLIGHT]; /* when, the oldest first */
    int64_t quickest;                /* of all answers, or 0 */
    bool is_narrow;                  /* the last took much longer than that */
    int64_t slow_until;              /* a narrow link is taken to stay so for a while */
    bool has_answered;
    bool is_silent;    /* so it is asked no more, until a late answer comes */
    int64_t last_news; /* of a question or an answer */
} Pacing;

/* When the next frame may go, if no answer comes first; 0 for at once. */
int64_t pacing_next_frame(const Pacing *pacing);

/* Notes that a frame goes now, and returns whether to end it with the question. */
bool pacing_send_frame(Pacing *pacing, int64_t now);

/* Whether to send the question now, with no frame, so that an answer is sure to be on its way. */
bool pacing_ask(Pacing *pacing, int64_t now);

void pacing_note_answer(Pacing *pacing, int64_t now);

/* Whether the link has lately been too narrow for all that was sent. */
bool pacing_is_slow(const Pacing *pacing, int64_t now);

/* Until when an answer is worth holding up play for; 0 if none is awaited. */
int64_t pacing_last_call(const Pacing *pacing);

/* Until when to wait for answers before leaving, lest the shell read them; 0 if none is owed. */
int64_t pacing_safe_to_leave(const Pacing *pacing);
