/* Painting a board. */
#include "base/text.h"
#include "editor/draft.h"
#include "editor/paint.h"
#include "modes/modes.h"
#include "support/sketch.h"
#include "support/test.h"

static Cell at(const Board *board, int row, int col)
{
    return board_get(board, spot_at(row, col));
}

static Paint random_paint(Rng *rng)
{
    static const unsigned most[PAINT_ELEMENT] = {
        HUE_WHITE, 1 + PIECE_DYNAMITE, 1, SOURCE_ON, SPECIAL_FISH, FUSE_MAX, 1, 1,
        1,         DIRECTION_COUNT,    3, 0};
    const PaintKind kind =
        (PaintKind)rng_below(rng, PAINT_ELEMENT + (unsigned)built_in_element_count);
    const unsigned limit =
        kind < PAINT_ELEMENT ? most[kind] : built_in_elements[kind - PAINT_ELEMENT].layers;
    return (Paint){kind, (int)rng_below(rng, limit + 1)};
}

static Paint paint_of(const char *element, int layers)
{
    return (Paint){PAINT_ELEMENT + element_named(NULL, element), layers};
}

static void whatever_is_painted_reads_back_the_same(void **state)
{
    (void)state;
    Rng rng = rng_seeded(1);
    Level level = mode_default_level(MODE_SWAP), read;
    paint_resize(&level.pattern, NULL, 4, 5);
    Draft *draft = draft_new(NULL, NULL);
    draft_insert(draft, 0, &level);
    for (int step = 0; step < 2000; step++) {
        const Spot spot = spot_at((int)rng_below(&rng, 4), (int)rng_below(&rng, 5));
        paint_cells(&level.pattern, NULL, cells_of(spot), random_paint(&rng),
                    (Mirror)rng_below(&rng, 4));
        draft_put(draft, 0, &level);
        draft_prune_legend(draft, 0, "");
        Errors faults = {0};
        draft_level(draft, 0, &read, &faults);
        errors_free(&faults);
        assert_true(draft_is_legible(draft, 0));
        assert_true(board_equal(&read.pattern, &level.pattern));
    }
    draft_free(draft);
}

static void paint_keeps_what_can_share_the_cell(void **state)
{
    (void)state;
    const Board cells = sketch_board("riij rkj 3j");
    const Cell iced = at(&cells, 0, 0);
    assert_true(cell_equal(paint_cell(NULL, iced, paint_of("chain", 1)), at(&cells, 0, 1)));
    assert_true(cell_equal(paint_cell(NULL, iced, paint_of("frosting", 3)), at(&cells, 0, 2)));
    assert_int_equal(paint_toggled(NULL, iced, paint_of("ice", 2)).value, 0);
    assert_int_equal(paint_toggled(NULL, iced, paint_of("ice", 1)).value, 1);
}

static void a_mirror_turns_belts_ropes_and_portals(void **state)
{
    (void)state;
    Board board = board_undealt(6, 5);
    const Cells corner = cells_of(spot_at(0, 0));
    paint_cells(&board, NULL, corner, (Paint){PAINT_BELT, 1 + DIRECTION_RIGHT}, MIRROR_BOTH);
    paint_cells(&board, NULL, corner, (Paint){PAINT_ROPE_RIGHT, 1}, MIRROR_BOTH);
    paint_cells(&board, NULL, corner, (Paint){PAINT_PORTAL, 1 + spot_at(3, 1)}, MIRROR_ACROSS);
    assert_int_equal(at(&board, 5, 0).belt, DIRECTION_RIGHT);
    assert_true(at(&board, 5, 4).has_belt && at(&board, 5, 4).belt == DIRECTION_LEFT);
    assert_true(at(&board, 5, 3).rope_right && !at(&board, 5, 4).rope_right);
    assert_int_equal(at(&board, 0, 4).portal, spot_at(3, 3));

    paint_slide(&board, NULL, DIRECTION_DOWN);
    assert_int_equal(at(&board, 1, 0).portal, spot_at(4, 1));
    paint_resize(&board, NULL, 4, 99);
    assert_int_equal(board.cols, SIDE_MAX);
    assert_true(at(&board, 1, 0).has_belt && !at(&board, 1, 0).has_portal);
}

static void an_area_ends_at_other_cells(void **state)
{
    (void)state;
    Board board = board_undealt(4, 5);
    paint_cells(&board, NULL, cells_columns(2, 2) & board.open,
                (Paint){PAINT_PIECE, 1 + PIECE_HOLE}, MIRROR_OFF);
    assert_int_equal(cells_count(paint_area(&board, spot_at(0, 0))), 8);
    assert_int_equal(cells_count(paint_area(&board, spot_at(0, 2))), 4);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_painted_reads_back_the_same),
        cmocka_unit_test(paint_keeps_what_can_share_the_cell),
        cmocka_unit_test(a_mirror_turns_belts_ropes_and_portals),
        cmocka_unit_test(an_area_ends_at_other_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
