#include "term/pacing.h"

enum { FRAMES_IN_FLIGHT = 2 };

/* A terminal that has never answered probably never will; one that has may just be far behind. */
static int64_t end_of_patience(const Pacing *pacing)
{
    return pacing->last_news + (pacing->has_answered ? 4000000 : 500000);
}

int64_t pacing_next_frame(const Pacing *pacing)
{
    return pacing->unanswered < FRAMES_IN_FLIGHT ? 0 : end_of_patience(pacing);
}

bool pacing_send_frame(Pacing *pacing, int64_t now)
{
    if (pacing->unanswered >= FRAMES_IN_FLIGHT) {
        pacing->is_silent = true;
        pacing->unanswered = 0;
    }
    if (pacing->is_silent)
        return false;
    pacing->unanswered++;
    pacing->last_news = now;
    return true;
}

void pacing_note_answer(Pacing *pacing, int64_t now)
{
    *pacing = (Pacing){
        .unanswered = pacing->unanswered ? pacing->unanswered - 1 : 0,
        .has_answered = true,
        .last_news = now,
    };
}

int64_t pacing_last_call(const Pacing *pacing)
{
    return pacing->unanswered ? end_of_patience(pacing) : 0;
}
