/* The dialog of a paused game. */
#include "ui/question.h"
#include "ui/screens.h"

void pause_open(App *app, const Session *session, const char *title)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"),
        BIND_PAGES,
        BIND_SELECT("select"),
        {ACTION_PAUSE, {KEYS_FOR(PAUSE), KB_ESCAPE}, .verb = "resume"},
        {ACTION_RESTART, .keys = {KEYS_FOR(RESTART)}},
        {ACTION_HELP, .keys = {KEYS_FOR(HELP)}},
        {ACTION_LEAVE, {KEYS_FOR(BACK)}, .verb = "leave"},
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = question_draw, .act = question_act};
    Question *question = question_push(app, &type, session);
    phrase_add(&question->heading, "Paused");
    phrase_add(&question->text, "%s", title);

    Choices *choices = &question->choices;
    choices_offer(choices, ACTION_PAUSE, "Resume", CHOICE_KEY);
    if (!session_record(session)->is_counted)
        choices_offer(choices, ACTION_RESTART, "Restart", CHOICE_KEY);
    choices_offer(choices, ACTION_HELP, "Help", CHOICE_KEY);
    choices_offer(choices, ACTION_SETTINGS, "Settings", "");
    choices_offer(choices, ACTION_SHARE, "Share this game", "");
    choices_offer(choices, ACTION_LEAVE, "Save and leave", CHOICE_KEY);
}
