/* The positions of blitz and bloom. */
#include <stdlib.h>

#include "base/text.h"
#include "format/position_json.h"
#include "modes/modes.h"
#include "report/position.h"
#include "support/piles.h"
#include "support/sketch.h"
#include "support/test.h"

static void assert_read_back_throughout(Level level, uint32_t pace)
{
    Rng rng = rng_seeded(1);
    for (Game game = sketch_start(&level, 1); game.status == STATUS_PLAYING;) {
        Move move = {.kind = MOVE_WAIT};
        if (game.move_count)
            move = game_move(&game, rng_below(&rng, game.move_count));
        move.clock = game.clock + rng_below(&rng, pace);
        game_play(&game, move, NULL);

        Errors errors = {0};
        Game read;
        cJSON *json = position_to_json(&game);
        const JsonAt at = json_root(json, &errors);
        assert_true(position_from_json(&at, &level, &read));
        assert_true(position_equal(&read, &game));
        assert_int_equal(read.move_count, game.move_count);
        assert_memory_equal(&read.bloom, &game.bloom, sizeof game.bloom); /* the larger state */
        cJSON_Delete(json);
    }
}

static void assert_shows(const Game *game, const char *part)
{
    char *text = position_text(game, &(Trace){0}, false);
    if (!strstr(text, part))
        fail_msg("no %s in %s", part, text);
    free(text);
}

static void assert_refused(const Game *game, const char *key, const char *value, const char *cause)
{
    Errors errors = {0};
    cJSON *json = position_to_json(game);
    assert_true(cJSON_ReplaceItemInObject(json, key, cJSON_Parse(value)));
    const JsonAt at = json_root(json, &errors);
    assert_false(position_from_json(&at, game->level, &(Game){0}));
    if (!strstr(errors.items[0], cause))
        fail_msg("%s", errors.items[0]);
    errors_free(&errors);
    cJSON_Delete(json);
}

static void every_position_reads_back_the_same(void **state)
{
    (void)state;
    Level blitz = mode_default_level(MODE_BLITZ), tray = piles_stacked(4, 4, 45);
    blitz.time_limit = 8;
    tray.pile.pots = 0;
    tray.pile.tray_size = TRAY_MAX;
    tray.hue_count = 3;
    assert_read_back_throughout(blitz, 250);
    Level duel = mode_default_level(MODE_DUEL);
    duel.goals[duel.goal_count++] = (Goal){"red", 30};
    assert_read_back_throughout(duel, 1);
    assert_read_back_throughout(tray, 1);
    tray.pile.pots = POT_MAX;
    assert_read_back_throughout(tray, 1);
}

static void blitz_shows_its_streak_and_what_is_falling(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, "r r r\ng g g\nb y B\n");
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "a1@0", NULL);
    assert_shows(&game, "\"falling\":[\"a1\",\"b1\",\"c1\"],\"streak\":1,\"powerPlay\":false,"
                        "\"legalMoves\":[\"b2\",\"c3\"]");
    assert_refused(&game, "falling", "[{\"cell\":\"z9\",\"eighths\":8,\"since\":0}]",
                   "\"z9\" is not");
    assert_refused(&game, "falling", "[{\"cell\":\"d1\",\"eighths\":8,\"since\":0}]",
                   "has no cell");
}

static void bloom_shows_its_flowers_pots_and_tray(void **state)
{
    (void)state;
    Level level = piles_in_a_row("rrrgggbbb");
    level.pile.flowers[8] = (Flower){0, 0, HUE_BLUE};
    level.pile.flowers[7] = (Flower){5, 1, HUE_BLUE};
    Game game = piles_start(&level, "rgb");
    sketch_play(&game, "4 7", NULL);
    assert_shows(&game, "[{\"number\":1,\"x\":0,\"y\":0,\"color\":\"red\",\"covered\":true,"
                        "\"hidden\":true},");
    assert_shows(&game, "{\"number\":8,\"x\":1.25,\"y\":0.5,\"color\":\"blue\",\"covered\":false}");
    assert_shows(&game, "\"pots\":[{\"color\":\"red\",\"filled\":0},"
                        "{\"color\":\"green\",\"filled\":1}],\"tray\":[\"blue\"]");
    assert_refused(&game, "tray", "[]", "do not come out in threes");
    assert_refused(&game, "tray", "[null]", "no colour");
    assert_refused(&game, "unopenedPots", "[\"red\"]", "do not come out in threes");
    assert_refused(&game, "pots", "[]", "wrong number of pots");
    assert_refused(&game, "pile", "[\"red\"]", "9");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_reads_back_the_same),
        cmocka_unit_test(blitz_shows_its_streak_and_what_is_falling),
        cmocka_unit_test(bloom_shows_its_flowers_pots_and_tray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
