/* The duel's scoreboard. */
#include "base/text.h"
#include "game/duel.h"
#include "support/packs.h"
#include "support/picture.h"

#define RIVAL                                                                                      \
    "'rival': {'name': 'Frost', 'lines': {'start': 'Brr.', 'lead': 'Chilly?', 'trail': 'Thaw!', "  \
    "'win': 'Ice.', 'loss': 'Slush.'}, 'portrait': {'palette': {'i': 123}, 'rows': ['ii'], "       \
    "'art': ['(o o)']}}"

static const Size usual = {80, 24}, least = {40, 20};

/* The player is to move, in round 2 and a point behind. */
static Game under_way(const char *level)
{
    Game game;
    game_start(&game, level_written(level), 1, (Boosters){0});
    game.moves_used = 4;
    game.duel.turns_done = 2;
    game.score = 20;
    game.duel.waiting.score = 21;
    return game;
}

static Canvas drawn(const Game *game, const Skin *skin, Size size, const Seats *seats)
{
    Stage *stage = stage_new(skin, game, (Moment){0});
    Canvas canvas = picture_blank(skin, size.width, size.height);
    stage_draw(stage, &canvas, &(StageCaptions){.title = "Title", .seats = seats},
               (Moment){.now = 5000});
    stage_free(stage);
    assert_picture_sound(&canvas, skin);
    return canvas;
}

static const char *text_in(const Game *game, Skin skin, Size size, const Seats *seats)
{
    Canvas canvas = drawn(game, &skin, size, seats);
    const char *text = picture_text(&canvas);
    canvas_free(&canvas);
    return text;
}

static const char *plain_text(const Game *game, Size size)
{
    return text_in(game, picture_skin(COLORS_NONE, true), size, NULL);
}

static void every_window_shows_the_turn_the_moves_the_round_and_the_leader(void **state)
{
    (void)state;
    const char *const levels[] = {
        "{'mode': 'duel', " RIVAL "}",
        "{'mode': 'duel', 'boardRows': 9, 'boardCols': 9, 'goals': [{'type': 'red', 'count': 20}], "
        "'rival': {'name': 'Her Excellency the Frost'}}",
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const Game game = under_way(levels[i]);
        for (Size size = least; size.width < 130; size.width += 7)
            for (size.height = least.height; size.height < 44; size.height += 2) {
                const bool is_plain = size.height % 4;
                const char *text = text_in(
                    &game, picture_skin(is_plain ? COLORS_NONE : COLORS_256, is_plain), size, NULL);
                const char *const parts[] = {
                    is_plain ? "> You" : "▸ You", "Your turn", "2 moves",  "Round 2/5", " (bot)",
                    is_plain ? "^21" : "▲21",     "1:hammer",  "3:shuffle"};
                for (size_t part = 0; part < COUNT_OF(parts); part++)
                    assert_contains(text, parts[part]);
            }
    }
}

static void the_rivals_turn_and_the_end_are_named(void **state)
{
    (void)state;
    Game game = under_way("{'mode': 'duel', " RIVAL "}");
    assert_contains(plain_text(&game, usual), "Frost leads by 1");
    game.duel.turn = SIDE_RIVAL; /* which makes the game's own score the rival's */
    game.duel.moves_left = 1;
    const char *text = plain_text(&game, usual);
    assert_contains(text, "> Frost (bot)");
    assert_contains(text, "Frost's turn");
    assert_contains(text, "1 move ");
    assert_contains(text, "You lead by 1");
    assert_null(strstr(text, "1:hammer"));

    const Seats people = seats_at_one_keyboard();
    text = text_in(&game, picture_skin(COLORS_NONE, true), usual, &people);
    assert_contains(text, "Player 2's turn");
    assert_contains(text, "1:hammer");
    assert_null(strstr(text, "bot"));
    assert_null(strstr(text, "(o o)"));

    game.duel.turn = SIDE_PLAYER;
    const char *const ends[] = {
        [STATUS_WON] = "You win", [STATUS_LOST] = "Frost wins", [STATUS_OVER] = "A draw"};
    for (game.status = STATUS_WON; game.status <= STATUS_OVER; game.status++)
        assert_contains(plain_text(&game, least), ends[game.status]);
}

static void a_long_name_is_whole_on_its_turn(void **state)
{
    (void)state;
    Game game = under_way("{'mode': 'duel', 'rival': {'name': 'Marguerite'}}");
    game.duel.turn = SIDE_RIVAL;
    const char *text = text_in(&game, picture_skin(COLORS_256, false), (Size){120, 40}, NULL);
    assert_contains(text, "Marguerite       2 moves");
}

static void with_no_colour_lone_glyphs_stay_close_together(void **state)
{
    (void)state;
    const Game game = under_way("{'mode': 'duel', 'boardRows': 7, 'boardCols': 7}");
    Skin skin = picture_skin(COLORS_NONE, false);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    for (int is_asked = 0; is_asked <= 1; is_asked++) {
        skin.tiles = is_asked ? TILES_MEDIUM : TILES_AUTO;
        Canvas canvas = picture_of(stage, usual, (Moment){.now = 5000});
        assert_int_equal(stage_layout(stage)->tiles, is_asked ? TILES_MEDIUM : TILES_SMALL);
        canvas_free(&canvas);
    }
    stage_free(stage);
}

static void expect_speech(const Game *game, const char *line)
{
    assert_contains(plain_text(game, usual), line);
    assert_contains(plain_text(game, least), line);
}

static void the_rival_speaks_as_the_duel_stands(void **state)
{
    (void)state;
    Game game = under_way("{'mode': 'duel', " RIVAL "}");
    assert_null(strstr(plain_text(&game, usual), "Chilly?"));
    game.score = 5;
    expect_speech(&game, "Chilly?");
    game.score = 40;
    expect_speech(&game, "Thaw!");
    game.duel.turns_done = 0;
    expect_speech(&game, "Brr.");
    game.status = STATUS_WON;
    expect_speech(&game, "Slush.");
    game.status = STATUS_LOST;
    expect_speech(&game, "Ice.");
}

static void the_portrait_is_in_pixels_or_else_in_art(void **state)
{
    (void)state;
    const Game game = under_way("{'mode': 'duel', " RIVAL "}");
    assert_contains(plain_text(&game, usual), "(o o)");
    assert_contains(plain_text(&game, least), "(o o)");
    const Skin skin = picture_skin(COLORS_256, false);
    Canvas canvas = drawn(&game, &skin, usual, NULL);
    int pixels = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        pixels += canvas.glyphs[i].style.bg == 123;
    assert_int_equal(pixels, 2);
    assert_null(strstr(picture_text(&canvas), "(o o)"));
    canvas_free(&canvas);
}

static void a_wide_board_makes_room_for_the_portrait(void **state)
{
    (void)state;
    const Game game = under_way("{'mode': 'duel', 'boardRows': 7, 'boardCols': 9, " RIVAL "}");
    assert_contains(plain_text(&game, least), "(o o)");
}

static void a_board_of_eleven_columns_leaves_room_for_a_whole_portrait(void **state)
{
    (void)state;
    const Game game = under_way(
        "{'mode': 'duel', 'boardRows': 9, 'boardCols': 11, 'goals': [{'type': 'red', 'count': 30}],"
        " 'tip': 'First to clear 30 cherries wins. Her spell lays some ice after each turn.',"
        " 'rival': {'trick': {'place': {'ice': 1}, 'count': 1},"
        " 'lines': {'start': 'Age before beauty, dearie.'}, 'portrait': {'palette': {'i': 123},"
        " 'rows': ['iiiiiiiiiiii', 'i', 'i', 'i', 'i', 'i', 'i', 'i', 'i', 'i', 'i', 'i']}}}");
    const Skin skin = picture_skin(COLORS_256, false);
    const Size windows[] = {least, usual};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        Canvas canvas = drawn(&game, &skin, windows[i], NULL);
        int pixels = 0;
        for (int y = 0; y < 2 * canvas.height; y++)
            for (int x = 0; x < canvas.width; x++)
                pixels += canvas_pixel_color(&canvas, x, y) == 123;
        assert_int_equal(pixels, 12 + 11);
        assert_contains(picture_text(&canvas), "3:shuffle");
        canvas_free(&canvas);
    }
}

static void the_longest_line_is_never_cut(void **state)
{
    (void)state;
    for (int rows = 5; rows <= 9; rows++) {
        Game game = under_way(scratch_keep(
            text_format("{'mode': 'duel', 'boardRows': %d, 'rival': {'lines': {'start': "
                        "'Forty-eight letters is what a rival may say, yes'}}}",
                        rows)));
        game.duel.turns_done = 0;
        expect_speech(&game, "yes");
    }
}

static void a_portrait_with_no_art_is_shaded_from_its_pixels(void **state)
{
    (void)state;
    const Game game =
        under_way("{'mode': 'duel', 'rival': {'portrait': {'palette': {'w': 231, 'k': 16},"
                  " 'rows': ['wwk.w', 'w.k.w']}}}");
    assert_contains(plain_text(&game, usual), "@=: @");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(every_window_shows_the_turn_the_moves_the_round_and_the_leader),
        scratch_test(the_rivals_turn_and_the_end_are_named),
        scratch_test(a_long_name_is_whole_on_its_turn),
        scratch_test(with_no_colour_lone_glyphs_stay_close_together),
        scratch_test(the_rival_speaks_as_the_duel_stands),
        scratch_test(the_portrait_is_in_pixels_or_else_in_art),
        scratch_test(a_wide_board_makes_room_for_the_portrait),
        scratch_test(a_board_of_eleven_columns_leaves_room_for_a_whole_portrait),
        scratch_test(the_longest_line_is_never_cut),
        scratch_test(a_portrait_with_no_art_is_shaded_from_its_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
