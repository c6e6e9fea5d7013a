#include "ui/result.h"

#include "ui/big_star.h"
#include "ui/choices.h"
#include "ui/finale.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/prize.h"
#include "ui/remarks.h"
#include "ui/screens.h"
#include "ui/share.h"
#include "view/duel/portrait.h"
#include "view/duel/standing.h"
#include "view/effects.h"
#include "view/widgets.h"

enum { ACTION_SKIP = ACTION_OWN };
enum { STAR_MILLISECONDS = 320, REMARK_ROWS_MAX = 5 };
enum { BORDER_COLS = 4, BORDER_ROWS = 2, CHOICES_IN_VIEW = 2 };

/* From this size on, the stars and the prize are twice as large. */
#define LARGE_WINDOW ((Size){150, 44})

typedef struct {
    const Session *session;
    int64_t began;
    Remarks remarks;
    Choices choices;
    Prize prize;
    bool awaits_finale;
} Result;

static bool is_duel(const Result *result)
{
    return session_game(result->session)->level->mode->has_rival;
}

static bool is_counted(const Result *result)
{
    return session_record(result->session)->is_counted;
}

/* What there is to do */

static bool has_winning_line(const Session *session)
{
    if (session_record(session)->attempt.fair) /* the deal has been solved once already */
        return true;
    Replay *line = session_winning_line(session);
    const bool has_line = line;
    replay_free(line);
    return has_line;
}

static void add_daily_choices(Choices *choices)
{
    choices_offer(choices, ACTION_SHARE, "Share your result", "");
    choices_offer(choices, ACTION_PRACTISE, "Practise this deal", "");
    choices_offer(choices, ACTION_WATCH, "Watch the bot's way", "");
    choices_offer(choices, ACTION_BACK, "Leave", CHOICE_KEY);
}

static void add_choices(Result *result, const ResultSetup *setup)
{
    const Session *session = setup->session;
    const Status status = session_game(session)->status;
    if (status == STATUS_WON && setup->next.pack)
        choices_offer(&result->choices, ACTION_NEXT_LEVEL, "Next level",
                      phrase_level_ref_name(setup->next).text);
    choices_offer(&result->choices, ACTION_RESTART,
                  is_duel(result)         ? "Rematch"
                  : status == STATUS_LOST ? "Try again"
                                          : "Play again",
                  CHOICE_KEY);
    if (!session_has_fixed_deal(session))
        choices_offer(&result->choices, ACTION_SAME_DEAL, "Same deal again", "");
    if (status == STATUS_LOST && session_can_undo(session))
        choices_offer(&result->choices, ACTION_UNDO, "Undo the last move", CHOICE_KEY);
    if (session_record(session)->par)
        choices_offer(&result->choices, ACTION_WATCH, "Watch the bot's way", "");
    else if (status == STATUS_LOST && has_winning_line(session))
        choices_offer(&result->choices, ACTION_WATCH, "Watch a way to win", "");
    if (status == STATUS_LOST && setup->next.pack)
        choices_offer(&result->choices, ACTION_NEXT_LEVEL, "Skip to the next level", "");
    if (session_outcome(session)->record_path)
        choices_offer(&result->choices, ACTION_SHARE, "Share this game", "");
    choices_offer(&result->choices, ACTION_BACK, "Leave", CHOICE_KEY);
}

/* Drawing */

/* The stars arrive one after another, from the first beat on. */
static int star_arrival(const App *app, int star)
{
    return skin_duration(&app->skin, (star + 1) * STAR_MILLISECONDS);
}

/* The prize comes once the last star has settled. */
static int64_t prize_age(const App *app, const Result *result)
{
    const int stars = session_stars(result->session);
    return app->now - result->began - (stars ? star_arrival(app, stars) : 0);
}

static int64_t time_to_rest(const App *app, const Result *result)
{
    return MAX(prize_length(&result->prize, app), 0) - prize_age(app, result);
}

static void draw_stars(App *app, const Result *result, Rect rect, int scale)
{
    Canvas inside = canvas_clipped(&app->canvas, rect);
    for (int star = 0; star < STARS_MAX; star++) {
        const Rect place = big_star_place(rect, star, scale);
        const int64_t age = app->now - result->began - star_arrival(app, star);
        const bool is_lit = star < session_stars(result->session) && age >= 0;
        const bool is_new = age < skin_duration(&app->skin, STAR_MILLISECONDS / 2);
        big_star_draw(app, place, !is_lit ? STAR_UNLIT : is_new ? STAR_BURSTING : STAR_LIT);
        if (is_lit)
            effect_burst((Brush){.canvas = &inside, .skin = &app->skin, .tiles = TILES_MEDIUM},
                         (Pixel){place.x + place.width / 2, 2 * place.y + place.height},
                         skin_color(&app->skin, TINT_FLASH), (unsigned)star,
                         effect_progress((int)MIN(age, INT32_MAX), 0, star_arrival(app, 0)));
    }
}

static int remark_rows(App *app, const Remark *remark, int width)
{
    return MIN(page_measure_parts(app, width, remark->phrase.text), REMARK_ROWS_MAX);
}

static Phrase heading_of(const Result *result)
{
    static const char *const praise[] = {"", "Level won!", "Level won! Tasty!",
                                         "Level won! Delicious!"};
    const Game *game = session_game(result->session);
    Phrase heading = {0};
    if (is_duel(result)) {
        const Sentence end = standing_turn(session_seats(result->session), game);
        phrase_add(&heading, "%s%s!", end.name, end.rest);
    } else if (game->status == STATUS_WON) {
        phrase_add(&heading, "%s", praise[session_stars(result->session)]);
    } else {
        heading = phrase_ending(game);
    }
    return heading;
}

static Phrase score_of(const Result *result)
{
    const Game *game = session_game(result->session);
    if (is_duel(result))
        return phrase_duel_scores(session_seats(result->session), game);
    Phrase score = {0};
    phrase_add(&score, "%s points", widget_numeral(game->score).text);
    return score;
}

/* How the dialog's rows are shared out. Its words come first, then the choices, then pictures. */
typedef struct {
    int scale;
    int width, rows; /* of its inside */
    int art, portrait;
    bool art_is_prize, has_prize_beside;
} Plan;

static Plan plan_of(App *app, const Result *result)
{
    const Record *record = session_record(result->session);
    const Rect room = page_window(app);
    const int choices = result->choices.list.count, stars = session_stars(result->session);
    const bool has_prize = prize_length(&result->prize, app) >= 0;
    const bool is_large = stars && skin_has_pixels(&app->skin) &&
                          size_fits(LARGE_WINDOW, (Size){room.width, room.height});
    Plan plan = {1 + is_large, dialog_width(app) * (1 + is_large), .rows = 3 + choices};
    plan.has_prize_beside =
        has_prize && room.width >= plan.width + plan.scale * PRIZE_WIDTH + 2 * BORDER_COLS;
    for (int i = 0; i < result->remarks.count; i++)
        plan.rows += remark_rows(app, &result->remarks.items[i], plan.width);

    const int spare = room.height - BORDER_ROWS - plan.rows;
    const int most = spare + 1 + choices - CHOICES_IN_VIEW; /* if the choices scroll */
    plan.art_is_prize = has_prize && !plan.has_prize_beside && most >= PRIZE_ROWS;
    plan.art = plan.art_is_prize            ? PRIZE_ROWS
               : stars && most >= STAR_ROWS ? plan.scale * STAR_ROWS
                                            : 0;
    const int portrait = portrait_size(&record->level.rival.portrait, &app->skin).height;
    plan.portrait = plan.art + portrait <= spare && !record->has_two_players ? portrait : 0;
    plan.rows += plan.art + plan.portrait;
    return plan;
}

/* Returns the inside of the dialog's box. A prize that is beside it gets one of its own. */
static Rect draw_boxes(App *app, const Result *result, Plan plan)
{
    const Rect room = page_window(app);
    const int prize_rows = plan.has_prize_beside ? plan.scale * PRIZE_ROWS : 0;
    const int prize_width = plan.has_prize_beside ? plan.scale * PRIZE_WIDTH + BORDER_COLS : 0;
    Rect both =
        rect_centred(room, (Size){plan.width + BORDER_COLS + prize_width,
                                  MIN(MAX(plan.rows, prize_rows) + BORDER_ROWS, room.height)});
    if (plan.has_prize_beside) {
        const Rect inside = page_box(app, rect_cut_right(&both, prize_width));
        const int rows = result->prize.bouquet ? 2 * prize_rows : prize_rows + 2;
        prize_draw(&result->prize, app,
                   rect_centred(inside, (Size){inside.width, MIN(inside.height, rows)}),
                   prize_age(app, result));
    }
    return page_box(app, both);
}

/* Where the large stars have no room, or have made way for the prize, small ones stand in. */
static void draw_art_and_score(App *app, const Result *result, Plan plan, Rect *box)
{
    const bool shows_prize = plan.art_is_prize && prize_age(app, result) >= 0;
    const Rect art = rect_cut_top(box, plan.art);
    Rect row = rect_cut_top(box, 1);
    if (shows_prize)
        prize_draw(&result->prize, app, art, prize_age(app, result));
    else if (plan.art)
        draw_stars(app, result, art, plan.scale);

    const Phrase score = score_of(result);
    const int stars = session_stars(result->session);
    if (stars && (shows_prize || !plan.art)) {
        const int width = STARS_MAX + 1 + canvas_text_width(score.text);
        row = rect_centred(row, (Size){MIN(width, row.width), 1});
        widget_stars(&app->canvas, &app->skin, (Point){row.x, row.y}, stars);
        rect_cut_left(&row, STARS_MAX + 1);
    }
    page_text(app, row, ALIGN_CENTRE, STYLE_STRONG, "%s", score.text);
}

static void draw(App *app, void *self)
{
    Result *result = self;
    const Game *game = session_game(result->session);
    const Plan plan = plan_of(app, result);
    Rect box = draw_boxes(app, result, plan);
    const bool is_loss =
        game->status == STATUS_LOST && !session_record(result->session)->has_two_players;
    page_text(app, rect_cut_top(&box, 1), ALIGN_CENTRE, is_loss ? STYLE_BAD : STYLE_TITLE, "%s",
              heading_of(result).text);
    draw_art_and_score(app, result, plan, &box);
    portrait_draw(&game->level->rival.portrait, &app->skin, &app->canvas,
                  rect_cut_top(&box, plan.portrait));
    for (int i = 0; i < result->remarks.count; i++) {
        const Remark *remark = &result->remarks.items[i];
        const int rows = remark_rows(app, remark, plan.width);
        Rect rect = rect_cut_top(&box, rows <= box.height - CHOICES_IN_VIEW ? rows : 0);
        page_parts(app, &rect, ALIGN_CENTRE, remark->style, remark->phrase.text);
    }
    rect_cut_top(&box, box.height > result->choices.list.count);
    choices_draw(&result->choices, app, rect_centred(box, (Size){dialog_width(app), box.height}));
}

static int64_t advance(App *app, void *self)
{
    const bool is_moving = time_to_rest(app, self) > 0;
    return is_moving ? app->now + skin_frame_interval(&app->skin) : FRAME_NEVER;
}

static void share(App *app, const Result *result)
{
    const Record *record = session_record(result->session);
    if (record->is_counted)
        share_open_day(app, daily_result_of(record).day);
    else
        share_open(app, record, session_outcome(result->session)->record_path);
}

static void act(App *app, void *self, Intent intent)
{
    Result *result = self;
    const Intent answer = choices_act(&result->choices, intent);
    if (answer.action == ACTION_SKIP)
        result->began -= MAX(time_to_rest(app, result), 0);
    else if (answer.action == ACTION_SHARE)
        share(app, result);
    else if (answer.action == ACTION_RESTART && is_counted(result))
        dialog_answer(app, (Intent){.action = ACTION_PRACTISE});
    else if (answer.action != ACTION_UNDO || session_can_undo(result->session))
        dialog_answer(app, answer);
}

/* The stars wait for a finale to be over. */
static void resume(App *app, void *self)
{
    Result *result = self;
    if (result->awaits_finale)
        result->began = app->now;
    result->awaits_finale = false;
}

/* With the first win of its last level. */
static bool ends_a_world(const ResultSetup *setup)
{
    const Pack *pack = setup->pack;
    const int stars = session_stars(setup->session);
    return pack && pack->world && stars &&
           session_outcome(setup->session)->gains.new_stars == stars &&
           pack_find(pack, session_game(setup->session)->level->id) == pack->count - 1;
}

/* Space chooses nothing, as the player may still be pressing it to skip the last move. */
void result_open(App *app, const ResultSetup *setup)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"),
        BIND_PAGES,
        {ACTION_SELECT, {KB_ENTER}, .verb = "select"},
        {ACTION_SKIP, .keys = {KEYS_FOR(SELECT)}},
        {ACTION_UNDO, .keys = {KEYS_FOR(UNDO)}},
        {ACTION_RESTART, .keys = {KEYS_FOR(RESTART)}},
        BIND_BACK("leave"),
        {0},
    };
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .advance = advance, .resume = resume};
    Result *result = dialog_push(app, &type, sizeof *result);
    result->session = setup->session;
    result->began = app->now;
    result->prize = prize_of(app, setup->session, setup->pack);
    remarks_write(&result->remarks, app, setup, &result->prize.world);
    if (is_counted(result))
        add_daily_choices(&result->choices);
    else
        add_choices(result, setup);
    result->awaits_finale = ends_a_world(setup);
    if (result->awaits_finale)
        finale_open(app, setup->pack);
}
