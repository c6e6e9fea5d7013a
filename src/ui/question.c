#include "ui/question.h"

#include "ui/backdrop.h"
#include "ui/page.h"
#include "ui/screens.h"
#include "ui/share.h"

void question_draw(App *app, void *self)
{
    enum { TEXT_ROWS_MAX = 4 };
    Question *question = self;
    const int wanted = page_measure_parts(app, dialog_width(app), question->text.text);
    const int text_rows = MIN(wanted, TEXT_ROWS_MAX);
    Rect box = dialog_box(app, 2 + text_rows + question->choices.list.count);
    if (question->hides_game)
        backdrop_draw(app, backdrop_pack_of(app, question->record), rect_inset(box, -2, -1));
    page_text(app, rect_cut_top(&box, 1), ALIGN_CENTRE, STYLE_TITLE, "%s", question->heading.text);
    Rect text = rect_cut_top(&box, text_rows);
    page_parts(app, &text, ALIGN_CENTRE, STYLE_DIM, question->text.text);
    rect_cut_top(&box, 1);
    choices_draw(&question->choices, app, box);
}

void question_act(App *app, void *self, Intent intent)
{
    Question *question = self;
    const Intent answer = choices_act(&question->choices, intent);
    if (answer.action == ACTION_SETTINGS)
        settings_screen_open(app);
    else if (answer.action == ACTION_SHARE)
        share_open(app, question->record, NULL);
    else if (answer.action == ACTION_PAUSE)
        app_pop(app);
    else
        dialog_answer(app, answer);
}

Question *question_push(App *app, const ScreenType *type, const Session *session)
{
    const Game *game = session_game(session);
    const bool hides = level_is_timed(game->level) && !game_needs_booster(game);
    Question *question = (hides ? app_push : dialog_push)(app, type, sizeof *question);
    question->record = session_record(session);
    question->hides_game = hides;
    return question;
}
