#include "ui/pause.h"

#include "ui/question.h"

void pause_open(App *app, const Game *game, const char *title)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"),
        BIND_PAGES,
        BIND_SELECT("select"),
        {ACTION_PAUSE, {'p', KB_ESCAPE}, .label = "p", .verb = "resume"},
        {ACTION_RESTART, .keys = {'r'}},
        {ACTION_HELP, .keys = {'?'}},
        {ACTION_LEAVE, {'q'}, .label = "q", .verb = "leave"},
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = question_draw, .act = question_act};
    Question *question = question_push(app, &type, game);
    phrase_add(&question->heading, "Paused");
    phrase_add(&question->text, "%s", title);

    Choices *choices = &question->choices;
    choices_offer(choices, ACTION_PAUSE, "Resume", "p");
    choices_offer(choices, ACTION_RESTART, "Restart", "r");
    choices_offer(choices, ACTION_HELP, "Help", "?");
    choices_offer(choices, ACTION_SETTINGS, "Settings", "");
    choices_offer(choices, ACTION_LEAVE, "Save and leave", "q");
}
