#include "ui/play/draw.h"

#include "game/goals.h"
#include "ui/page.h"
#include "ui/play/state.h"
#include "view/confetti.h"
#include "view/scenery.h"

bool play_shows_win(const GameView *view, Moment moment)
{
    if (view->game->status != STATUS_WON)
        return false;
    const Game shown = stage_game_shown(view->stage, moment);
    return goals_met(&shown);
}

/* All round the board, until the sugar rush is over. */
static void draw_rush(App *app, const GameView *view, Rect area, Rect board)
{
    const Scene *scene = stage_scene(view->stage);
    const Moment moment = game_view_moment(view, app);
    if (!play_shows_win(view, moment) || !stage_is_animating(view->stage, moment))
        return;
    Canvas around = canvas_clipped(&app->canvas, area);
    confetti_draw(&around, &app->skin, board, scene_elapsed(scene, moment),
                  scene->length - CONFETTI_FALL / 2);
}

void play_draw(App *app, void *self)
{
    Play *play = self;
    const GameView *view = &play->view;
    if (!view->stage) {
        const Rect middle = rect_centred(canvas_rect(&app->canvas), (Size){app->canvas.width, 1});
        page_text(app, middle, ALIGN_CENTRE, STYLE_DIM, "Dealing…");
        return;
    }
    const Record *record = session_record(play->session);
    const LevelProgress *past =
        progress_of_level(app->progress, record->pack_key.text, record->level.id);
    const Phrase name = phrase_game_name(record);
    const bool is_dead_end = !play->notice && play->knows_dead_end;
    const StageCaptions captions = {
        .title = play->title.text,
        .name = name.text,
        .notice = is_dead_end    ? "This game can no longer be won."
                  : play->notice ? play->notice
                                 : coaching_words(&play->coaching),
        .notice_is_bad = play->notice_is_bad,
        .rival_name = race_name(record),
        .rival = race_game(&play->race),
        .seats = session_seats(play->session),
        .used_undo = session_marks(play->session).undo,
        .par = record->par,
        .turn_seconds = play->turn_seconds,
        .score_to_beat = record->score_to_beat,
        .best_score = past->scores[0].score,
    };
    stage_draw(view->stage, &app->canvas, &captions, game_view_moment(view, app));
    coaching_draw(&play->coaching, app, view->stage, captions.notice);
    const SceneryPlan plan = scenery_plan_of(stage_layout(view->stage), &app->canvas, &app->skin);
    scenery_fill(&app->canvas, &app->skin, &play->world, &plan);
    draw_rush(app, view, plan.area, plan.board);
    opening_draw(&play->coaching.opening, app, view->game->level, &play->world,
                 stage_layout(view->stage)->field);
}
