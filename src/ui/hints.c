#include "ui/hints.h"

#include "saved/seen_deals.h"

/* With no new pieces, or a board that the author laid out in full, the level is a puzzle, which an
 * unasked hint would give away. */
static bool would_spoil(const Level *level)
{
    return !level->refill || !board_uses(&level->pattern, PLANE(PLANE_UNDEALT));
}

int64_t hints_idle_time(const Hints *hints, const GameView *view, const App *app,
                        int64_t last_input)
{
    const int wait = stage_mode_view(view->stage)->idle_hint;
    if (!app->settings.idle_hint || !wait || hints->state != HINT_UNASKED ||
        would_spoil(view->game->level))
        return FRAME_NEVER;
    return MAX(game_view_calm_for(view, wait), last_input + wait);
}

bool hints_give(Hints *hints, Session *session, GameView *view, App *app)
{
    const bool is_asked = hints->state == HINT_ASKED;
    hints->state = HINT_GIVEN;
    Move move;
    if (!session_hint(session, is_asked, &move))
        return false;
    stage_hint(view->stage, move, game_view_moment(view, app));
    if (is_asked)
        hints_note_seen(hints, session, app->progress);
    /* In a timed game the cursor stays put, or pressing hint and select in turn would play the
     * game. */
    if (is_asked && !level_is_timed(view->game->level))
        stage_point_at(view->stage, move);
    return true;
}

static uint64_t deal_of(const Session *session)
{
    const Record *record = session_record(session);
    return seen_deals_key(&record->level, record->attempt.seed);
}

void hints_note_seen(Hints *hints, const Session *session, Progress *progress)
{
    const uint64_t deal = deal_of(session);
    if (deal != hints->seen_deal)
        seen_deals_add(deal, progress);
    hints->seen_deal = deal;
}

void hints_mark_if_seen(const Hints *hints, Session *session)
{
    if (session_marks(session).hints)
        return;
    const uint64_t deal = deal_of(session);
    if (deal == hints->seen_deal || seen_deals_has(deal))
        session_mark_hinted(session);
}
