/* The dialog that says that a game can no longer be won. */
#include "ui/question.h"
#include "ui/screens.h"

/* Space is no answer here, as the player may still be pressing it to skip the last move. */
void dead_end_open(App *app, const Session *session)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"),
        BIND_PAGES,
        {ACTION_SELECT, {KB_ENTER}, .verb = "select"},
        {ACTION_UNDO, .keys = {KEYS_FOR(UNDO)}},
        {ACTION_RESTART, .keys = {KEYS_FOR(RESTART)}},
        BIND_BACK("leave"),
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = question_draw, .act = question_act};
    Question *question = question_push(app, &type, session);
    phrase_add(&question->heading, "No way left to win");
    phrase_add(&question->text, "A cake is stuck where it cannot reach an exit.");

    if (session_can_undo(session))
        choices_offer(&question->choices, ACTION_UNDO, "Undo the last move", CHOICE_KEY);
    if (!session_record(session)->is_counted)
        choices_offer(&question->choices, ACTION_RESTART, "Restart", CHOICE_KEY);
    choices_offer(&question->choices, ACTION_PAUSE, "Play on anyway", "");
}
