#include "support/scene.h"

#include "base/text.h"
#include "game/goals.h"
#include "support/model/model.h"
#include "support/packs.h"

static void mark_sources(Board *board, const char *names, uint8_t source)
{
    FOR_EACH_SPOT (spot, sketch_cells(names ? names : "")) {
        Cell cell = board_get(board, spot);
        cell.source = source;
        board_set(board, spot, cell);
    }
}

static Level level_of(const Scene *scene)
{
    Level level = packs_level(scratch_keep(text_format("{%s}", scene->keys ? scene->keys : "")), 0);
    level.pattern = sketch_board_with(&level.elements, scene->sketch);
    mark_sources(&level.pattern, scene->sources.off, SOURCE_OFF);
    mark_sources(&level.pattern, scene->sources.on, SOURCE_ON);
    mark_sources(&level.pattern, scene->sources.named, SOURCE_NAMED);
    if (level.hue_count)
        level.hue_count = scene->refill ? 3 : HUE_WHITE;
    level.goals[0] = scene->goal;
    level.goal_count = *scene->goal.name != 0;
    level.obstacles[0] = scene->obstacle;
    level.obstacle_count = scene->obstacle.layers != 0;
    level.move_limit = scene->move_limit;
    level.blast_radius = MAX(scene->blast_radius, 1);
    level.refill = scene->refill;
    level.fish = scene->fish;
    level.specials = !scene->no_specials;
    level.four_makes_dynamite = scene->four_makes_dynamite;
    for (int booster = 0; booster < BOOSTER_COUNT; booster++)
        level.boosters.count[booster] = strstr(scene->moves, booster_names[booster]) != NULL;
    return level;
}

static void play_with_model(Game *game, uint64_t seed, const char *moves)
{
    Model model;
    model_start(&model, game, seed, NULL);
    Trace trace = {0};
    for (Move move; sketch_take_move(game, &moves, &move);)
        model_play(&model, game, move, &trace);
    trace_free(&trace);
}

static void run_scene(void **state)
{
    const Scene *scene = *state;
    const uint64_t seed = 1;
    Level level = level_of(scene);
    Game game = sketch_start(&level, seed);
    play_with_model(&game, seed, scene->moves);

    assert_true(sketch_matches(&level.elements, &game.board, scene->sketch));
    assert_int_equal(game.score, scene->score);
    if (level.goal_count)
        assert_int_equal(goal_left(&game, 0), scene->goal_left);
    if (scene->outcome)
        assert_string_equal(game.ending ? ending_names[game.ending] : status_names[game.status],
                            scene->outcome);
}

int scenes_run(const Scene scenes[], size_t count)
{
    text_init();
    struct CMUnitTest tests[count];
    for (size_t i = 0; i < count; i++)
        tests[i] = (struct CMUnitTest){scenes[i].name, run_scene, scratch_setup, scratch_teardown,
                                       (void *)&scenes[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
