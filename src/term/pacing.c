#include "term/pacing.h"

enum { NARROW_DELAY = 80000, PATIENCE = 4000000, PATIENCE_AT_FIRST = 500000 };

/* Small frames pass quickly on any link, so that it takes long to be sure of a wider one. */
enum { SLOW_SPELL = 30000000 };

static bool is_full(const Pacing *pacing)
{
    return pacing->unanswered >= (pacing->is_narrow ? 1 : FRAMES_IN_FLIGHT);
}

/* A terminal that has never answered probably never will; one that has may just be far behind. */
static int64_t end_of_patience(const Pacing *pacing)
{
    return pacing->last_news + (pacing->has_answered ? PATIENCE : PATIENCE_AT_FIRST);
}

int64_t pacing_next_frame(const Pacing *pacing)
{
    return is_full(pacing) ? end_of_patience(pacing) : 0;
}

bool pacing_send_frame(Pacing *pacing, int64_t now)
{
    if (is_full(pacing)) {
        pacing->is_silent = true;
        pacing->unanswered = 0;
    }
    if (pacing->is_silent)
        return false;
    pacing->owed = now < pacing_safe_to_leave(pacing) ? pacing->owed + 1 : 1;
    pacing->asked[pacing->unanswered++] = now;
    pacing->last_news = now;
    return true;
}

bool pacing_ask(Pacing *pacing, int64_t now)
{
    return pacing->has_answered && !pacing->unanswered && pacing_send_frame(pacing, now);
}

void pacing_note_answer(Pacing *pacing, int64_t now)
{
    pacing->has_answered = true;
    pacing->is_silent = false;
    pacing->last_news = now;
    pacing->owed -= pacing->owed > 0;
    if (!pacing->unanswered)
        return;
    const int64_t took = now - pacing->asked[0];
    pacing->quickest = pacing->quickest && pacing->quickest < took ? pacing->quickest : took;
    pacing->is_narrow = took > pacing->quickest + NARROW_DELAY;
    if (pacing->is_narrow)
        pacing->slow_until = now + SLOW_SPELL;
    pacing->asked[0] = pacing->asked[1];
    pacing->unanswered--;
}

bool pacing_is_slow(const Pacing *pacing, int64_t now)
{
    return now < pacing->slow_until;
}

int64_t pacing_last_call(const Pacing *pacing)
{
    return pacing->unanswered ? end_of_patience(pacing) : 0;
}

int64_t pacing_safe_to_leave(const Pacing *pacing)
{
    return pacing->owed ? pacing->last_news + PATIENCE : 0;
}
