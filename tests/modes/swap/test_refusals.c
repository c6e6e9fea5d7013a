/* Levels that cannot work, and moves that cannot be played. */
#include "support/sketch.h"
#include "support/test.h"

static const char random_board[] = ". . . .\n. . . .\n. . . .\n. . . .\n";

typedef struct {
    const char *complaint; /* part of it; NULL for a sound level that is nearly an unsound one */
    const char *sketch;    /* else `random_board` */
    Goal goal;
    Obstacle obstacle;
    bool no_refill, no_specials, four_makes_dynamite;
} Case;

static const Case cases[] = {
    {"the portal at a1 leads to c2", .sketch = ".(c2) . .\n. . _\n. . .\n"},
    {"the portal at a1 leads to h8", .sketch = ".(h8) . .\n. . .\n. . .\n"},
    {"the portal at b2 makes a loop", .sketch = ". . .\n. .(b2) .\n. . .\n"},
    {"the portal at a3 makes a loop", .sketch = ". . .\n. . .\n.(a1) . .\n"},
    {"makes a loop", .sketch = ". _ . .\n. _ . .\n.(c1) _ .(a1) .\n"},
    {NULL, .sketch = ". . .\n. . .\n.(c1) . .\n"},
    {NULL, .sketch = ". . .\n. . .\n.(c1) . .\n", .no_refill = true},
    {NULL, .sketch = ". _ . .\n. _ . .\n.(c1) _ . .\n"},
    {"two belts run into b1", .sketch = ".> .v .<\n. . .\n. . .\n"},

    {"can have no move", .sketch = ". _ .\n_ . _\n. _ .\n"},
    {"can have no move", .sketch = "r g b\ny p o\nr g b\n"},
    {"can have no move", .sketch = "r r g] r\n_ _ _ _\n_ _ _ _\n"},
    {"can have no move", .obstacle = {"ice", 16, .layers = 1}},
    {NULL, .sketch = ". . . .\n_ _ _ _\n_ _ _ _\n"},

    {"frosting cannot fall", .obstacle = {"frosting", 1, 1, MILLION / 10}},
    {"chocolate cannot fall", .obstacle = {"chocolate", 1, 1, MILLION / 10}},
    {"17 to scatter, but only 16", .obstacle = {"jelly", 17, .layers = 1}},
    {"8 jelly to scatter, but only 6", .sketch = ".j .j .j\n. . .\n. . .\n",
     .obstacle = {"jelly", 8, .layers = 1}},
    {NULL, .obstacle = {"jelly", 16, .layers = 1}},

    {"never be empty", .goal = {"empty", 0}},
    {NULL, .goal = {"empty", 0}, .no_refill = true},
    {"jelly keeps dropping", .goal = {"jelly", 0}, .obstacle = {"jelly", 1, 1, 1}},
    {NULL, .goal = {"jelly", 500}, .obstacle = {"jelly", 0, 1, 1}},
    {"supplies white", .goal = {"white", 1}},
    {NULL, .sketch = "w . .\n. . .\n. . .\n", .goal = {"white", 1}},
    {"wants 17 red", .goal = {"red", 17}, .no_refill = true},
    {"specials is off", .goal = {"wrapped", 1}, .no_specials = true},
    {NULL, .sketch = "r# . .\n. . .\n. . .\n", .goal = {"wrapped", 1}, .no_specials = true},
    {"wants 2 wrapped", .sketch = "r# . .\n. . .\n. . .\n", .goal = {"wrapped", 2},
     .no_specials = true},
    {NULL, .sketch = "r# * .\n. . .\n. . .\n", .goal = {"wrapped", 2}, .no_specials = true},
    {"no room for a line of five", .goal = {"rainbow", 1}},
    {NULL, .sketch = ". . . . .\n. . . . .\n. . . . .\n", .goal = {"rainbow", 2}},
    {"no room for a line of four", .sketch = ". . .\n. . .\n. . .\n", .goal = {"striped", 1}},
    {NULL, .sketch = ". . .\n. . .\n. . .\n. . .\n", .goal = {"striped", 1}},
    {"fish is off", .goal = {"fish", 1}},
    {"fourMakes is dynamite", .goal = {"striped", 1}, .four_makes_dynamite = true},
    {"supplies cake: refill is off", .goal = {"cake", 1}, .no_refill = true},
    {"no column leads to an exit", .sketch = ".(b3) . .\n. . .\n.x . .\n", .goal = {"cake", 1}},
    {"supplies jelly", .goal = {"jelly", 0}},
    {"supplies chain", .goal = {"chain", 0}},
    {"supplies frosting", .goal = {"frosting", 0}},
    {"supplies rope", .goal = {"rope", 0}},
    {"supplies rope", .sketch = ". . .]\n. . .\n. . .\n", .goal = {"rope", 0}},
    {"supplies chocolate", .goal = {"chocolate", 0}},
    {NULL, .goal = {"chocolate", 9}},
    {"wants 5 ice, but the level supplies only 4", .goal = {"ice", 5},
     .obstacle = {"ice", 2, .layers = 2}},
    {NULL, .goal = {"ice", 4}, .obstacle = {"ice", 2, .layers = 2}},
};

static Level level_of(const Case *trial)
{
    Level level = sketch_level(MODE_SWAP, trial->sketch ? trial->sketch : random_board);
    level.goals[0] = trial->goal;
    level.goal_count = *trial->goal.name != 0;
    level.obstacles[0] = trial->obstacle;
    level.obstacle_count = trial->obstacle.layers != 0;
    level.refill = !trial->no_refill;
    level.specials = !trial->no_specials;
    level.four_makes_dynamite = trial->four_makes_dynamite;
    return level;
}

static void a_level_that_cannot_work_is_refused_with_its_cause(void **state)
{
    (void)state;
    int wrong = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *complaint = cases[i].complaint;
        Level level = level_of(&cases[i]);
        Errors errors = {0};
        const char *said = level_prepare(&level, &errors) ? "nothing" : errors.items[0];
        if (!strstr(said, complaint ? complaint : "nothing") || !complaint != !errors.count) {
            print_error("case %zu: expected %s, found %s\n", i, complaint ? complaint : "nothing",
                        said);
            wrong++;
        }
        errors_free(&errors);
    }
    assert_int_equal(wrong, 0);
}

static void every_fault_is_listed(void **state)
{
    (void)state;
    Level level = level_of(&(Case){.goal = {"fish", 1}, .obstacle = {"frosting", 1, 1, 1}});
    level.goals[level.goal_count++] = (Goal){"ice", 0};
    Errors errors = {0};
    assert_false(level_prepare(&level, &errors));
    assert_int_equal(errors.count, 3);
    errors_free(&errors);
}

static void an_illegal_move_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"a1-c1", "those cells are not side by side"},
        {"a1-b2", "those cells are not side by side"},
        {"f1-g1", "that is off the board"},
        {"a1-b1", "that swap makes no match"},
        {"e1-f1", "that swap makes no match"}, /* rainbow and dynamite */
        {"e1-e2", "that swap makes no match"}, /* rainbow and cake */
        {"a3-b3", "that swap makes no match"}, /* one colour, though in a line */
        {"c1-c2", "a rope is in the way"},
        {"switch:c2-c1", "a rope is in the way"},
        {"a1-a2", "that cell holds nothing that can move"},
        {"b1-b2", "that cell holds nothing that can move"},
        {"d1-d2", "that cell holds nothing that can move"},
        {"f1-f2", "that cell holds nothing that can move"},
        {"hammer:f3", "that is off the board"},
        {"moves", "this level has no move limit"},
        {"shuffle", "you have none of that booster"},
        {"pot", "this game has no such booster"},
        {"a1", "a move in this game names two cells, like c4-d4"},
        {"c1-d1@5", "this game has no clock"},
        {"wait", "this game has no clock"},
    };
    Level level = sketch_level(MODE_SWAP, "r  r  g, r * !\n"
                                          "bi gk r  2 @ -\n"
                                          "y= y  y  p c _\n");
    level.boosters = (Boosters){{[BOOSTER_HAMMER] = 1, [BOOSTER_SWITCH] = 1, [BOOSTER_MOVES] = 1}};
    const Game game = sketch_start(&level, 1);
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        const char *refusal = game_read_move(&game, refusals[i][0], &(Move){0});
        assert_string_equal(refusal ? refusal : refusals[i][0], refusals[i][1]);
    }
}

static void a_position_that_the_level_cannot_reach_is_refused(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_SWAP, "r= g= b\nr g b\ny p o\n");
    const Game dealt = sketch_start(&level, 1);
    const char *const words[] = {"_", "r>", "r(c3)", "E", "B", "."};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const Board one_cell = sketch_board(words[i]);
        Game game = dealt;
        board_set(&game.board, spot_at(1, 1), board_get(&one_cell, 0));
        assert_non_null(game_resume(&game));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_that_cannot_work_is_refused_with_its_cause),
        cmocka_unit_test(every_fault_is_listed),
        cmocka_unit_test(an_illegal_move_is_refused_with_its_cause),
        cmocka_unit_test(a_position_that_the_level_cannot_reach_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
