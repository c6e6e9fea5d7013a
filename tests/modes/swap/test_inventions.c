/* What holds of whatever an author invents. `test_inventions COUNT` tries more random levels. */
#include <stdlib.h>

#include "base/text.h"
#include "format/level_json.h"
#include "format/position_json.h"
#include "game/goals.h"
#include "support/model/model.h"
#include "support/packs.h"
#include "support/random_level.h"
#include "support/sketch.h"

enum { MOVES_PER_GAME = 10 };

static uint64_t level_count = SIZE_COUNT;

static void assert_same_outcome(const Game *a, const Game *b)
{
    assert_int_equal(a->rng.state, b->rng.state);
    assert_int_equal(a->score, b->score);
    assert_int_equal(a->status, b->status);
    assert_int_equal(a->move_count, b->move_count);
    for (int goal = 0; goal < a->level->goal_count; goal++)
        assert_int_equal(goal_left(a, goal), goal_left(b, goal));
}

/* Copies of the built-in rows, as an author would write them */

static const char *const copies[][2] = {
    {"jelly", "'slot': 'floor', 'layers': 3, 'countsLayers': true"},
    {"ice", "'slot': 'cover', 'layers': 2, 'hitBy': ['beside', 'blast'], 'countsLayers': true"},
    {"chain", "'slot': 'cover', 'layers': 2, 'countsLayers': true"},
    {"frosting", "'layers': 5, 'countsLayers': true"},
    {"chocolate", "'onMove': {'grow': true}"},
    {"cake", "'exits': true"},
};

static Board with_copy_for(Board board, ElementId original)
{
    FOR_EACH_SPOT (spot, board.plane[plane_of_element(original)]) {
        Cell cell = board_get(&board, spot);
        cell.stacks[built_in_elements[original].slot].id = built_in_element_count;
        board_set(&board, spot, cell);
    }
    return board;
}

static void rename_as_copy(char name[static NAME_SIZE], const char *original)
{
    if (strcmp(name, original) == 0)
        snprintf(name, NAME_SIZE, "copy");
}

static Level level_with_copy(Level level, const Elements *copy, ElementId original)
{
    level.elements = *copy;
    level.pattern = with_copy_for(level.pattern, original);
    for (int i = 0; i < level.goal_count; i++)
        rename_as_copy(level.goals[i].name, built_in_elements[original].name);
    for (int i = 0; i < level.obstacle_count; i++)
        rename_as_copy(level.obstacles[i].name, built_in_elements[original].name);
    return level;
}

static void play_beside_copy(Level *level, const Elements *copy, ElementId original, uint64_t seed)
{
    Level twin = level_with_copy(*level, copy, original);
    Game game = sketch_start(level, seed), other = sketch_start(&twin, seed);
    Rng rng = rng_seeded(seed);
    for (int i = 0; i < MOVES_PER_GAME && game.status == STATUS_PLAYING; i++) {
        const Move move = random_move(&game, &rng);
        game_play(&game, move, NULL);
        game_play(&other, move, NULL);
        assert_same_outcome(&game, &other);
        const Board expected = with_copy_for(game.board, original);
        FOR_EACH_SPOT (spot, expected.open)
            assert_true(cell_equal(board_get(&expected, spot), board_get(&other.board, spot)));
    }
}

static void a_copy_of_a_built_in_row_plays_the_same_games(void **state)
{
    (void)state;
    assert_int_equal(COUNT_OF(copies), built_in_element_count);
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        const ElementId original = element_named(NULL, copies[i][0]);
        const Level *defined =
            level_written(scratch_keep(text_format("{'elements': {'copy': {%s}}}", copies[i][1])));
        for (uint64_t seed = 1000 * i, played = 0; played < 25; seed++) {
            Level level = random_level(seed);
            const bool names_none = !level.elements.own_count && !level.sources.named_count &&
                                    !level.sources.drops.count && !level.triggers.count;
            if (names_none && level.plan.in_play & PLANE(plane_of_element(original))) {
                play_beside_copy(&level, &defined->elements, original, seed);
                played++;
            }
        }
    }
}

/* Files */

static Level written_and_read(const Level *level)
{
    cJSON *json = level_to_json(level);
    Errors errors = {0};
    const JsonAt root = json_root(json, &errors);
    Level read;
    if (!level_from_json(&root, &read))
        fail_msg("%s%s", packs_lines(&errors), packs_canonical(level));
    cJSON_Delete(json);
    assert_string_equal(packs_canonical(&read), packs_canonical(level));
    return read;
}

static Game saved_and_resumed(const Game *game, const Level *level)
{
    cJSON *json = position_to_json(game);
    Errors errors = {0};
    const JsonAt root = json_root(json, &errors);
    Game read;
    if (!position_from_json(&root, level, &read))
        fail_msg("%s%s", packs_lines(&errors), packs_canonical(level));
    cJSON_Delete(json);
    return read;
}

static void a_game_is_the_same_though_its_level_and_each_position_go_through_json(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < level_count; seed++) {
        Level level = random_level(seed), read = written_and_read(&level);
        Game game = sketch_start(&level, seed), other = sketch_start(&read, seed);
        Rng rng = rng_seeded(seed);
        for (int i = 0; i < MOVES_PER_GAME / 2 && game.status == STATUS_PLAYING; i++) {
            const Move move = random_move(&game, &rng);
            other = saved_and_resumed(&other, &read);
            game_play(&game, move, NULL);
            game_play(&other, move, NULL);
            assert_same_outcome(&game, &other);
            assert_true(board_equal(&game.board, &other.board));
        }
    }
}

/* Endings */

#define ON_EACH_ROW(row, keys)                                                                     \
    "{'startingPattern': ['" row "', '.....', '.....', '" row "'], " keys "}"
#define WITH_A(properties, keys)                                                                   \
    ON_EACH_ROW(".A...", "'legend': {'A': {'a': 1}}, 'elements': {'a': {" properties "}}" keys)
#define ALWAYS(cell) "'drops': [{'cell': " cell ", 'chance': 1, 'max': 256}]"

static void settling_and_effects_end_where_each_step_brings_on_another(void **state)
{
    (void)state;
    static const char *const levels[] = {
        WITH_A("'endless': true, 'onHit': {'blast': 15}, 'onMove': {'blast': 0}", ""),
        WITH_A("'onGone': {'blast': 15, 'place': {'a': 1}, 'count': 3}, 'onMove': {'blast': 0}",
               ""),
        WITH_A("'exits': true, 'onGone': {'place': {'a': 1}}", ""),
        WITH_A("'exits': true, 'onGone': {'place': {'cake': 1}, 'blast': 1}",
               ", " ALWAYS("{'a': 1}")),
        WITH_A("'exits': true, 'onGone': {'place': {'a': 1}}",
               ", 'goals': [{'type': 'a', 'count': 999999}]"),
        WITH_A("'moves': true, 'onGone': {'blast': 1}", ", " ALWAYS("{'a': 1}")),
        ON_EACH_ROW(".....", ALWAYS("{'piece': 'cake'}")),
        ON_EACH_ROW("v.v.v",
                    ALWAYS("{'cake': 1}") ", 'goals': [{'type': 'cake', 'count': 999999}]"),
        ON_EACH_ROW(".....", ALWAYS("{'color': 'red'}")),
        ON_EACH_ROW(".....", ALWAYS("{'piece': 'rainbow'}") ", 'wildRainbow': true"),
    };
    Trace trace = {0};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        Level level = packs_level(levels[i], 0);
        Game game = sketch_start(&level, i);
        Model model;
        model_start(&model, &game, i, NULL);
        for (int move = 0; move < 3 && game.move_count; move++) {
            model_play(&model, &game, game_move(&game, 0), &trace);
            assert_in_range(trace.count, 1, 5000);
        }
    }
    trace_free(&trace);
}

/* Odds */

/* Checks each colour's share, in thousandths, of the new candies of a long game. */
static void assert_shares(const char *text, const int shares[static HUE_COUNT])
{
    Level level = packs_level(text, 0);
    Game game = sketch_start(&level, 1);
    int counts[HUE_COUNT] = {0}, total = 0;
    Trace trace = {0};
    while (total < 10000) {
        trace_reset(&trace);
        game_play(&game, game_move(&game, 0), &trace);
        for (const Beat *beat = trace.items; beat < trace.items + trace.count; beat++)
            FOR_EACH_SPOT (spot, beat->kind == BEAT_FALL ? beat->made : CELLS_NONE) {
                const Board board = beat_board(beat);
                counts[board_hue_at(&board, spot)]++;
                total++;
            }
    }
    trace_free(&trace);
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        assert_in_range(counts[hue] * 1000 / total, shares[hue] * 9 / 10, shares[hue] * 11 / 10);
}

static void new_candies_follow_their_weights_and_chances(void **state)
{
    (void)state;
    assert_shares("{'colors': {'red': 3, 'blue': 3, 'purple': 3, 'white': 1}}",
                  (const int[]){0, 300, 0, 300, 0, 300, 0, 100});
    assert_shares("{'candyTypes': 4, 'drops': [{'cell': {'color': 'white'}, 'chance': 0.2}]}",
                  (const int[]){0, 200, 200, 200, 200, 0, 0, 200});
}

int main(int argc, char **argv)
{
    text_init();
    if (argc == 2)
        level_count = strtoull(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        scratch_test(a_copy_of_a_built_in_row_plays_the_same_games),
        scratch_test(a_game_is_the_same_though_its_level_and_each_position_go_through_json),
        scratch_test(new_candies_follow_their_weights_and_chances),
        scratch_test(settling_and_effects_end_where_each_step_brings_on_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
