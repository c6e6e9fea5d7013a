/* What a win shows, and a world's map. */
#include "base/text.h"
#include "play/daily.h"
#include "support/calendar.h"
#include "support/packs.h"
#include "support/picture.h"
#include "support/player.h"
#include "ui/prize.h"

/* Each level is won by its guided move, for one star. */
static const char pack[] =
    "{'title': 'Dunes', 'world': {'picture': {'art': ['PICTURE!']},"
    "  'character': {'name': 'Pip', 'lines': ['Early.', 'Late.'], 'farewell': 'So long.'}},"
    "'defaults': {'seed': 1, 'moveLimit': 1, 'targetScore': 1, 'starScores': [8e6, 9e6],"
    "  'startingPattern': ['rrbr.', '.....', '.....'], 'guide': [{'move': 'd1-c1', 'say': 'Go.'}]},"
    "'levels': [{'title': 'One', 'outro': 'Well done.'}, {'title': 'Two'}]}";

static Pty *start(const char *json, const char *speed, Size size)
{
    return PTY_START(.args =
                         WORDS("play", scratch_write("pack.json", quoted(json)), "--speed", speed),
                     .home = SCRATCH_HOME, .cols = size.width, .rows = size.height);
}

static void win(Pty *pty)
{
    pty_expect(pty, "Go.");
    pty_type(pty, " " LEFT);
}

static void a_world_is_played_from_its_map_to_its_end(void **state)
{
    (void)state;
    Pty *pty = start(pack, "off", (Size){80, 24});
    pty_expect(pty, "Pip: “Early.”");
    assert_true(pty_shows(pty, "········"));
    pty_type(pty, RIGHT);
    pty_expect(pty, "Pip: “Late.”");
    pty_type(pty, LEFT ENTER);

    win(pty);
    pty_expect(pty, "Level won!");
    assert_true(pty_shows(pty, "For ★★ 8,000,000 points") && pty_shows(pty, "Pip: “Well done.”"));
    assert_true(pty_shows(pty, "★ 1 of 6"));
    assert_true(pty_shows(pty, "PICT····"));
    pty_type(pty, ENTER);

    win(pty);
    pty_expect(pty, "The end of Dunes");
    assert_true(pty_shows(pty, "Pip: “So long.”"));
    pty_type(pty, "q");
    pty_expect(pty, "Level won!");
    pty_type(pty, "r");
    win(pty);
    pty_expect(pty, "Level won!");
    pty_close(pty);
}

static bool shows_result_after_no_offer_to_play_on(Pty *pty, const void *context)
{
    (void)context;
    assert_false(pty_shows(pty, "hint"));
    return pty_shows(pty, "Level won!");
}

static void the_foot_says_how_to_hurry_a_sugar_rush(void **state)
{
    (void)state;
    Pty *pty = start("{'seed': 1, 'moveLimit': 99, 'targetScore': 1,"
                     " 'startingPattern': ['rrbr.', '.....', '.....'],"
                     " 'guide': [{'move': 'd1-c1', 'say': 'Go.'}]}",
                     "slow", (Size){80, 24});
    win(pty);
    pty_expect(pty, "space hurry");
    pty_type(pty, " ");
    pty_wait(pty, shows_result_after_no_offer_to_play_on, NULL, "the result");
    pty_close(pty);
}

static void the_picture_of_a_pack_with_no_goals_fills_by_rank(void **state)
{
    (void)state;
    Pty *pty = start("{'title': 'Ever', 'world': {'picture': {'art': ['PICTURE!']}},"
                     "'defaults': {'seed': 1, 'moveLimit': 1,"
                     "  'startingPattern': ['rrbr.', '.....', '.....'],"
                     "  'guide': [{'move': 'd1-c1', 'say': 'Go.'}]},"
                     "'levels': [{'title': 'One'}, {'title': 'Two'}]}",
                     "off", (Size){80, 24});
    pty_expect(pty, "0 of 20 ranks reached");
    assert_true(pty_shows(pty, "········"));
    pty_type(pty, ENTER);
    win(pty);
    pty_expect(pty, "Play again");
    pty_type(pty, "q");
    pty_expect(pty, "1 of 20 ranks reached");
    assert_true(pty_shows(pty, "PICT····"));
    pty_close(pty);
}

static void the_bouquet_is_seen_with_the_result(void **state)
{
    (void)state;
    static const char level[] =
        "{'mode': 'bloom', 'bouquet': 'tulips', 'layers': [{'rows': ['rrr']}],"
        "'seed': 1, 'guide': [{'move': 1, 'say': 'Go.'}, {'move': 2, 'say': 'Go.'}]}";
    static const Size sizes[] = {{40, 20}, {80, 24}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Pty *pty = start(level, "off", sizes[i]);
        pty_expect(pty, "Go.");
        for (int pick = 0; pick < 3; pick++) {
            pty_type(pty, " ");
            pty_sync(pty);
        }
        pty_expect(pty, "Level won!");
        assert_true(pty_shows(pty, "tulips") && pty_shows(pty, "Play again"));
        pty_close(pty);
    }
}

/* Returns how many cells its picture takes. */
static int expect_prize(const Prize *prize, App *app, int age, const char *caption)
{
    app->canvas = picture_blank(&app->skin, PRIZE_WIDTH, PRIZE_ROWS + 2);
    prize_draw(prize, app, canvas_rect(&app->canvas), age);
    assert_picture_sound(&app->canvas, &app->skin);
    const char *text = picture_text(&app->canvas);
    assert_contains(text, caption);
    int cells = 0;
    for (; *text; text++)
        cells += *text == '#';
    canvas_free(&app->canvas);
    return cells;
}

static void a_booster_rises_into_view_before_the_picture_fills(void **state)
{
    (void)state;
    static App app;
    app.skin = picture_skin(COLORS_NONE, true);
    for (Booster booster = 0; booster <= BOOSTER_POT; booster++) {
        Prize prize = {.has_booster = true, .booster = booster};
        const char *caption = scratch_keep(text_format("A booster: %s", booster_names[booster]));
        const int length = prize_length(&prize, &app);
        assert_int_equal(expect_prize(&prize, &app, 0, caption), 0);
        assert_true(expect_prize(&prize, &app, length, caption) > 0);
        prize.stars = prize.most_stars = 6;
        expect_prize(&prize, &app, length - 1, caption);
        expect_prize(&prize, &app, length, "0 of 6");
        expect_prize(&prize, &app, prize_length(&prize, &app), "6 of 6");
    }
}

static void a_daily_brings_no_picture_of_stars(void **state)
{
    (void)state;
    static App app;
    Errors notices = {0};
    calendar_set(A_MONDAY, 0);
    app.skin = picture_skin(COLORS_256, false);
    app.progress = progress_load(&notices);
    const Pack *daily = app_find_pack(&app, DAILY_PACK_ID);
    Session *session = daily_open(app.progress, daily, A_MONDAY);
    const BotsDay bots = daily_ask_bots(session_game(session)->level);
    for (size_t i = 0; i < bots.best.count; i++)
        assert_null(session_play(session, bots.best.items[i], NULL));
    session_save(session);
    assert_true(session_outcome(session)->gains.new_stars);
    assert_int_equal(prize_of(&app, session, daily).most_stars, 0);
    free(bots.best.items);
    session_close(session);
    app_forget_packs(&app);
    progress_free(app.progress);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_world_is_played_from_its_map_to_its_end),
        scratch_test(the_foot_says_how_to_hurry_a_sugar_rush),
        scratch_test(the_picture_of_a_pack_with_no_goals_fills_by_rank),
        scratch_test(a_booster_rises_into_view_before_the_picture_fills),
        scratch_test(a_daily_brings_no_picture_of_stars),
        scratch_test(the_bouquet_is_seen_with_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
