/* Expeditions through the real program. */
#include <signal.h>

#include "expedition/trials.h"
#include "play/journey_code.h"
#include "support/expeditions.h"
#include "support/player.h"
#include "view/stage.h"
#include "view/widgets.h"

static Pty *start(const char *const *args, Size size)
{
    return PTY_START(.args = args, .home = SCRATCH_HOME, .cols = size.width, .rows = size.height);
}

/* Follows the program's cursor, which leaps over holes, on a stage of its own. */
static void type_swap(Pty *pty, Stage *stage, Move move)
{
    static const char *const arrows[] = {[DIRECTION_LEFT] = LEFT,
                                         [DIRECTION_RIGHT] = RIGHT,
                                         [DIRECTION_UP] = UP,
                                         [DIRECTION_DOWN] = DOWN};
    Rng rng = rng_seeded(1);
    Move unused;
    for (Spot at; (at = (Spot)stage_scene(stage)->cursor) != move.from;) {
        const Direction way = (Direction)rng_below(&rng, DIRECTION_COUNT);
        const int gain = direction_across(way) * (spot_col(move.from) - spot_col(at)) +
                         direction_down(way) * (spot_row(move.from) - spot_row(at));
        if (gain <= 0 && rng_below(&rng, 8))
            continue;
        stage_input(stage, (Input){INPUT_CURSOR, .direction = way}, (Moment){0}, &unused);
        pty_type(pty, arrows[way]);
    }
    for (Direction way = 0; way < (Direction)DIRECTION_COUNT; way++) {
        Spot to = move.from;
        if (spot_step(&to, way) && to == move.to) {
            pty_type(pty, " ");
            pty_type(pty, arrows[way]);
        }
    }
}

/* Plays a leg's moves from the `first` up to the `end`. */
static void play_moves(Pty *pty, const Journey *journey, int stage, size_t first, size_t end)
{
    Leg leg = journey->legs[stage];
    Level level;
    Game game;
    journey_level(journey, stage, leg.route, &level);
    leg.moves.count = first;
    journey_replay(&leg, &level, &game);
    const Skin skin = {.speed = SPEED_OFF};
    Stage *own = stage_new(&skin, &game, (Moment){0});
    for (size_t i = first; i < end; i++) {
        pty_expect(pty, scratch_keep(text_format(" %s", widget_numeral(game.score).text)));
        Trace trace = {0};
        type_swap(pty, own, leg.moves.items[i]);
        game_play(&game, leg.moves.items[i], &trace);
        stage_play(own, leg.moves.items[i], &trace, &game, (Moment){0});
    }
    stage_free(own);
}

static void take_route(Pty *pty, const Journey *journey, int stage)
{
    pty_expect(pty, scratch_keep(text_format("Board %d of", stage + 1)));
    pty_type(pty, journey->legs[stage].way ? RIGHT ENTER : ENTER);
    pty_expect(pty, "MOVES");
}

static void take_charm(Pty *pty, const Journey *journey, int stage)
{
    const char *name = journey->expedition->charms.items[journey->legs[stage].charm].name;
    const char *marked = scratch_keep(text_format("▸ %s ◂", name));
    pty_expect(pty, "Choose a charm");
    for (pty_sync(pty); !pty_shows(pty, marked); pty_sync(pty))
        pty_type(pty, RIGHT);
    pty_type(pty, ENTER);
    pty_expect(pty, "enter set out");
}

static Pty *kill_and_go_on(Pty *pty)
{
    pty_sync(pty);
    pty_sync(pty); /* the save follows the frame */
    kill(pty->pid, SIGKILL);
    assert_int_equal(pty_wait_exit(pty), 128 + SIGKILL);
    pty_close(pty);
    pty = start(WORDS("--speed", "off"), (Size){80, 24});
    pty_expect(pty, "1 under way");
    pty_click_on(pty, "Expeditions");
    pty_expect(pty, "Go on from board");
    pty_type(pty, ENTER);
    return pty;
}

static Journey journey_that_is_won(const Expedition *expedition)
{
    for (uint64_t seed = 1;; seed++) {
        Journey journey = {expedition, seed, .rank = 1};
        trials_play(&journey, bot_spec(BOT_GREEDY), PICK_BEST);
        if (journey.phase == JOURNEY_WON)
            return journey;
        journey_free(&journey);
    }
}

static void a_whole_expedition_is_won_across_kills(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named("expedition");
    Journey journey = journey_that_is_won(expedition);
    const char *seed = scratch_keep(text_format("%d", (int)journey.seed));
    Pty *pty = start(WORDS("play", "expedition", "--seed", seed, "--speed", "off"), (Size){80, 24});
    for (int stage = 0; stage < 9; stage++) {
        const size_t moves = journey.legs[stage].moves.count,
                     before_kill = stage == 7 ? moves / 2 : 0;
        take_route(pty, &journey, stage);
        play_moves(pty, &journey, stage, 0, before_kill);
        pty = stage == 7 ? kill_and_go_on(pty) : pty;
        for (int held = 0; held < stage; held++)
            pty_expect(pty, expedition->charms.items[journey.legs[held].charm].name);
        play_moves(pty, &journey, stage, before_kill, moves);
        pty = stage == 2 ? kill_and_go_on(pty) : pty;
        if (stage < 8)
            take_charm(pty, &journey, stage);
        pty = stage == 4 ? kill_and_go_on(pty) : pty;
    }
    pty_expect(pty, "Win an expedition."); /* the badge, whose banner hides the heading */
    pty_expect(pty, widget_numeral(journey_score(&journey)).text);
    pty_expect(pty, "two fifths higher");
    const ShortCodeText code = journey_code(&journey);
    pty_expect(pty, code.text);
    pty_type(pty, "q");
    pty_expect(pty, "Rank 2 of 8");
    pty_expect(pty, "1 of 8 ranks won");
    pty_type(pty, "qq");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_shows(pty, code.text));
    pty_close(pty);

    pty = PTY_START(.args = WORDS("play", code.text, "--speed", "off"));
    pty_expect(pty,
               scratch_keep(text_format("beat %s", widget_numeral(journey_score(&journey)).text)));
    take_route(pty, &journey, 0);
    play_moves(pty, &journey, 0, 0, journey.legs[0].moves.count);
    pty_expect(pty,
               scratch_keep(text_format("%s points", widget_numeral(journey.legs[0].score).text)));
    pty_close(pty);
    journey_free(&journey);
    expedition_free(expedition);
}

/* Takes a route of the short expedition, and plans its first legal moves up to the board's end. */
static void plan_board(Journey *journey, int way)
{
    journey_take_route(journey, way);
    const Leg *leg = &journey->legs[journey->leg_count - 1];
    Level level;
    Game game;
    journey_level(journey, journey_stage(journey), leg->route, &level);
    journey_replay(leg, &level, &game);
    while (game.move_count) {
        const Move move = game_move(&game, 0);
        game_play(&game, move, NULL);
        journey_note_move(journey, move, &game);
    }
}

static void a_small_window_shows_a_charm_act_and_a_loss_end_it(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named(short_expedition_path());
    Journey journey = {expedition, 1, .rank = 1};
    plan_board(&journey, 0);
    journey_take_charm(&journey, 0);
    plan_board(&journey, 1);

    Pty *pty = start(WORDS("play", short_expedition_path(), "--seed", "1", "--speed", "off"),
                     (Size){40, 20});
    take_route(pty, &journey, 0);
    play_moves(pty, &journey, 0, 0, 1);
    pty_expect(pty, "Each move pays.");
    int x, y;
    assert_true(pty_find(pty, "Tip", &x, &y));
    while (pty_sync(pty), pty_cursor(pty).row != y)
        pty_type(pty, DOWN);
    pty_type(pty, ENTER);
    pty_expect(pty, "Cliff: Too high.");
    take_route(pty, &journey, 1);
    assert_false(pty_shows(pty, "Tip"));
    play_moves(pty, &journey, 1, 0, 1);
    pty_expect(pty, "Tip");
    pty_type(pty, "u");
    pty_expect(pty, "has no undo");
    pty_type(pty, "q");
    pty_wait_exit(pty);
    pty_close(pty);

    pty = start(WORDS("play", short_expedition_path(), "--seed", "1", "--speed", "off"),
                (Size){40, 20});
    play_moves(pty, &journey, 1, 1, 2);
    if (journey.phase == JOURNEY_ON_BOARD) {
        pty_expect(pty, "End the expedition");
        pty_type(pty, END ENTER);
    }
    pty_expect(pty, "Expedition over");
    pty_expect(pty, "Out of moves");
    pty_type(pty, "n");
    pty_expect(pty, "Board 1 of 3");
    pty_close(pty);
    journey_free(&journey);
    expedition_free(expedition);
}

static void an_installed_expedition_is_listed_and_can_be_given_up(void **state)
{
    (void)state;
    short_expedition_path();
    scratch_write("data/sweetfall/packs/hike.json", scratch_read("hike.json"));
    Pty *pty = PTY_START(.env = WORDS(
                             scratch_keep(text_format("XDG_DATA_HOME=%s", scratch_path("data")))));
    pty_click_on(pty, "Expeditions");
    pty_expect(pty, "Set out for The Hike");
    pty_type(pty, DOWN);
    pty_expect(pty, "Rank 1 of 2");
    pty_type(pty, ENTER);
    pty_expect(pty, "Board 1 of 3");
    pty_type(pty, ENTER "x" DOWN ENTER);
    pty_expect(pty, "Given up");
    pty_type(pty, "q");
    pty_expect(pty, "Lost on board 1");
    pty_close(pty);
}

static void on_azerty_delete_does_what_x_cannot(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named(short_expedition_path());
    Journey journey = {expedition, 1, .rank = 1};
    plan_board(&journey, 0);

    Pty *pty = start(WORDS("play", short_expedition_path(), "--seed", "1", "--speed", "off",
                           "--keyboard", "azerty"),
                     (Size){80, 24});
    take_route(pty, &journey, 0);
    pty_expect(pty, "delete give up");
    play_moves(pty, &journey, 0, 0, 1);
    pty_expect(pty, "delete take none");
    pty_close(pty);
    journey_free(&journey);
    expedition_free(expedition);
}

static void the_longest_name_of_a_charm_fits_beside_the_board(void **state)
{
    (void)state;
    const char *path = scratch_write(
        "long.json",
        quoted("{'defaults': {'moveLimit': 2, 'targetScore': 1}, 'levels': [{}, {}],"
               "'expedition': {'stages': [{}, {}], 'charms': [{'name': 'Sixteen lettersZ',"
               "'text': 'More.', 'add': {'moveLimit': 1}}]}}"));
    Expedition *expedition = expedition_named(path);
    Journey journey = {expedition, 1, .rank = 1};
    plan_board(&journey, 0);
    Pty *pty = start(WORDS("play", path, "--seed", "1", "--speed", "off"), (Size){80, 24});
    take_route(pty, &journey, 0);
    play_moves(pty, &journey, 0, 0, 1);
    pty_expect(pty, "Choose a charm");
    pty_type(pty, ENTER ENTER);
    pty_expect(pty, "MOVES");
    assert_true(pty_shows(pty, "Sixteen lettersZ"));
    pty_close(pty);
    journey_free(&journey);
    expedition_free(expedition);
}

static void read_help(Pty *pty, const char *words, const char *words_after)
{
    pty_type(pty, "?");
    pty_expect(pty, words);
    pty_type(pty, "q");
    pty_expect(pty, words_after);
}

static void every_screen_has_its_help_and_a_replay_no_stars(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named(short_expedition_path());
    Journey journey = {expedition, 1, .rank = 1};
    plan_board(&journey, 0);

    Pty *pty = start(WORDS("play", short_expedition_path(), "--seed", "1", "--speed", "off"),
                     (Size){72, 24});
    read_help(pty, "One has a peril", "Board 1 of 3");
    take_route(pty, &journey, 0);
    read_help(pty, "How to play", "MOVES");
    play_moves(pty, &journey, 0, 0, 1);
    pty_expect(pty, "Choose a charm");
    pty_expect(pty, "twofold."); /* the last word of a full card */
    read_help(pty, "take none", "Choose a charm");
    pty_type(pty, ENTER ENTER "x" DOWN ENTER);
    pty_expect(pty, "Given up");
    pty_type(pty, HOME ENTER);
    pty_expect(pty, "Move 1 of 1");
    assert_false(pty_shows(pty, "★") || pty_shows(pty, "☆"));
    pty_close(pty);

    pty = start(WORDS("play", short_expedition_path()), (Size){80, 24});
    read_help(pty, "One has a peril", "Set out for");
    pty_close(pty);
    journey_free(&journey);
    expedition_free(expedition);
}

static void play_a_move_of_a_level(void)
{
    Pty *pty = start(WORDS("play", "orchard", "--level", "first-pick"), (Size){80, 24});
    pty_expect(pty, "press space on this one");
    pty_type(pty, " " LEFT);
    pty_expect(pty, "To swap one");
    pty_type(pty, "q");
    pty_wait_exit(pty);
    pty_close(pty);
}

static void open_a_board_of_an_expedition(void)
{
    Pty *pty = start(WORDS("play", "expedition", "--seed", "1"), (Size){80, 24});
    pty_expect(pty, "Board 1 of");
    pty_type(pty, ENTER);
    pty_expect(pty, "MOVES");
    pty_type(pty, "q");
    pty_wait_exit(pty);
    pty_close(pty);
}

static void continue_leads_to(const char *row, const char *screen)
{
    Pty *pty = start(WORDS("--speed", "off"), (Size){80, 24});
    pty_expect(pty, "› Continue");
    pty_expect(pty, row);
    pty_type(pty, ENTER);
    pty_expect(pty, screen);
    pty_close(pty);
}

static void continue_goes_to_an_expedition_or_a_level_whichever_was_played_last(void **state)
{
    (void)state;
    open_a_board_of_an_expedition();
    continue_leads_to("Sugarloaf Peak, board 1", "1/9");
    play_a_move_of_a_level();
    continue_leads_to("First Pick", "The Orchard 1");
}

static void continue_comes_back_to_an_expedition_once_a_later_game_is_gone(void **state)
{
    (void)state;
    play_a_move_of_a_level();
    open_a_board_of_an_expedition();
    Pty *pty = start(WORDS("play", "orchard", "--level", "windfall"), (Size){80, 24});
    pty_expect(pty, "MOVES");
    pty_type(pty, "q"); /* which forgets a game with no move */
    pty_wait_exit(pty);
    pty_close(pty);
    continue_leads_to("Sugarloaf Peak, board 1", "1/9");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_whole_expedition_is_won_across_kills),
        scratch_test(a_small_window_shows_a_charm_act_and_a_loss_end_it),
        scratch_test(an_installed_expedition_is_listed_and_can_be_given_up),
        scratch_test(continue_goes_to_an_expedition_or_a_level_whichever_was_played_last),
        scratch_test(continue_comes_back_to_an_expedition_once_a_later_game_is_gone),
        scratch_test(on_azerty_delete_does_what_x_cannot),
        scratch_test(the_longest_name_of_a_charm_fits_beside_the_board),
        scratch_test(every_screen_has_its_help_and_a_replay_no_stars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
