/* How bloom says what lies under what, and why flowers wait in the tray. */
#include "base/text.h"
#include "support/packs.h"
#include "support/picture.h"
#include "support/piles.h"
#include "view/bloom/blossom.h"
#include "view/bloom/garden.h"

static const Size window = {80, 24};
static const Moment later = {.now = 60000};

static void a_flower_that_is_wholly_hidden_shows_below_and_is_named(void **state)
{
    (void)state;
    const Level *level =
        level_written("{'mode': 'bloom', 'layers': [{'rows': ['bbb']}, {'rows': ['rrr']}]}");
    Game game;
    game_start(&game, level, 1, (Boosters){0});
    for (ColorDepth depth = COLORS_NONE; depth <= COLORS_256; depth++) {
        const Skin skin = picture_skin(depth, false);
        Stage *stage = stage_new(&skin, &game, (Moment){0});
        Canvas canvas = picture_of(stage, window, later);
        assert_contains(picture_text(&canvas), "; lies on cornflower");

        const Scene *scene = stage_scene(stage);
        const Garden garden = garden_place(level, scene->tiles, scene->field);
        const Pixel at = garden_flower(&garden, 0);
        const Size tile = tile_size(scene->tiles);
        const int x = blossom_heart(scene->tiles, at).x;
        if (blossom_has_pixels(&skin))
            assert_int_equal(canvas_pixel_color(&canvas, x, at.y + tile.width),
                             blossom_color(&skin, HUE_BLUE, BLOSSOM_COVERED));
        else
            assert_int_equal(canvas_at(&canvas, x, pixel_row(at.y + 1) + tile.height - 1)->text[0],
                             skin_glyph(&skin, HUE_BLUE));
        canvas_free(&canvas);
        stage_free(stage);
    }
}

static void a_narrow_window_says_it_in_fewer_words(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_256, false);
    Game game;
    game_start(&game,
               level_written("{'mode': 'bloom', 'layers': [{'rows': ['bbb']}, {'rows': ['ooo']}]}"),
               1, (Boosters){0});
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    Canvas canvas = picture_of(stage, (Size){40, 20}, later);
    assert_contains(picture_text(&canvas), " marigold, to its pot; on cornflower");
    canvas_free(&canvas);
    stage_free(stage);
}

static const char *text_of(const Game *game)
{
    const Skin skin = picture_skin(COLORS_256, false);
    Stage *stage = stage_new(&skin, game, (Moment){0});
    Canvas canvas = picture_of(stage, window, later);
    const char *text = picture_text(&canvas);
    canvas_free(&canvas);
    stage_free(stage);
    return text;
}

static void the_tray_says_why_three_alike_stay_in_it(void **state)
{
    (void)state;
    Level level = piles_in_a_row("rrrgggbbb");
    Game game = piles_start(&level, "rgb");
    assert_contains(text_of(&game), "cornflower, waits for its pot");
    for (uint16_t flower = 6; flower < 9; flower++) {
        assert_null(strstr(text_of(&game), "no pot"));
        game_play(&game, (Move){.kind = MOVE_PICK, .flower = flower}, NULL);
    }
    assert_contains(text_of(&game), "no pot 3/");
}

static void a_won_bed_is_full_of_flowers(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_NONE, false);
    Game game;
    game_start(&game, level_written("{'mode': 'bloom', 'layers': [{'rows': ['rrr']}]}"), 1,
               (Boosters){0});
    for (uint16_t flower = 0; flower < 3; flower++)
        game_play(&game, (Move){.kind = MOVE_PICK, .flower = flower}, NULL);
    assert_int_equal(game.status, STATUS_WON);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    Canvas canvas = picture_of(stage, (Size){200, 55}, later);
    const Rect field = stage_layout(stage)->field;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        int count = 0;
        for (int y = field.y; y < field.y + field.height; y++)
            for (int x = field.x; x < field.x + field.width; x++)
                count += canvas_at(&canvas, x, y)->text[0] == skin_glyph(&skin, hue);
        assert_true(count > 0);
    }
    canvas_free(&canvas);
    stage_free(stage);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_flower_that_is_wholly_hidden_shows_below_and_is_named),
        scratch_test(a_narrow_window_says_it_in_fewer_words),
        scratch_test(a_won_bed_is_full_of_flowers),
        scratch_test(the_tray_says_why_three_alike_stay_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
