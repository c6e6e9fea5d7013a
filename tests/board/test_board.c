#include "board/stacks.h"
#include "support/sketch.h"
#include "support/test.h"

static const char everything[] = "r=   g|t99 b#ii  yfkk  pjjj\n"
                                 "ox   w],   .i    *<    !>\n"
                                 "@^   cv    5jj   -(a1) _\n"
                                 "B    E     1     rt1   .\n";

static void every_kind_of_cell_reads_back(void **state)
{
    (void)state;
    const Board board = sketch_board(everything);
    assert_board(&board, everything);
    const Cell fused = {PIECE_CANDY, HUE_GREEN, SPECIAL_COLUMN, .fuse = 99};
    const Cell portal = {PIECE_EMPTY, .has_portal = true, .portal = spot_at(0, 0)};
    assert_true(cell_equal(board_get(&board, spot_at(0, 1)), fused));
    assert_true(cell_equal(board_get(&board, spot_at(2, 3)), portal));
}

static void setting_a_cell_leaves_nothing_of_the_old_one(void **state)
{
    (void)state;
    Board board = sketch_board(everything);
    const Board plain = board_undealt(4, 5);
    FOR_EACH_SPOT (spot, plain.open)
        board_set(&board, spot, (Cell){.piece = PIECE_CANDY});
    assert_true(board_equal(&board, &plain));
    assert_int_equal(board.used, PLANE(PLANE_UNDEALT));
}

static void cells_are_sorted_by_what_they_hold(void **state)
{
    (void)state;
    const Board board = sketch_board("r  r= gt3 bi\n"
                                     "rk *  @   2\n"
                                     "c  -j _   yj\n");
    assert_cells(board_candies(&board), "a1 b1 c1 d1 a2 d3");
    assert_cells(board_of_hue(&board, HUE_RED), "a1 b1 a2");
    assert_cells(board_plain(&board), "a1 d3");
    assert_cells(board_movable(&board), "a1 b1 c1 b2 c2 d3");
    assert_cells(board_fixed(&board), "d1 a2 d2 a3");
    assert_cells(board_empty(&board), "b3");
    assert_int_equal(board_layers(&board, SLOT_PIECE, PLANES_ELEMENT & ~board.loose, CELLS_ALL), 3);
}

static void an_exchange_takes_the_pieces_and_leaves_the_floor(void **state)
{
    (void)state;
    const char *sketch = "r=t7jj *x] : *jj r=t7x]\n";
    Board board = sketch_board(sketch);
    board_exchange(&board, spot_at(0, 0), spot_at(0, 1));
    assert_board(&board, sketch);
}

static void clearing_takes_the_piece_and_leaves_the_floor(void **state)
{
    (void)state;
    const char *sketch = "r#t7j @x g : -j -x g\n";
    Board board = sketch_board(sketch);
    board_clear(&board, sketch_cells("a1 b1"));
    assert_board(&board, sketch);
    assert_int_equal(board.used, PLANE(PLANE_OF("jelly")) | PLANE(PLANE_EXIT));
}

static void boards_that_differ_in_one_thing_are_unequal(void **state)
{
    (void)state;
    const char *const sketches[] = {"r",  "g",  "r=", "rt1", "rt2",   "ri",    "rii", "rj",
                                    "rx", "r]", "r<", "r>",  "r(a2)", "r(a3)", "-",   "_"};
    for (size_t i = 0; i < COUNT_OF(sketches); i++)
        for (size_t j = 0; j < COUNT_OF(sketches); j++) {
            const Board a = sketch_board(sketches[i]), b = sketch_board(sketches[j]);
            assert_int_equal(board_equal(&a, &b), i == j);
            assert_int_equal(cell_equal(board_get(&a, 0), board_get(&b, 0)), i == j);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_cell_reads_back),
        cmocka_unit_test(setting_a_cell_leaves_nothing_of_the_old_one),
        cmocka_unit_test(cells_are_sorted_by_what_they_hold),
        cmocka_unit_test(an_exchange_takes_the_pieces_and_leaves_the_floor),
        cmocka_unit_test(clearing_takes_the_piece_and_leaves_the_floor),
        cmocka_unit_test(boards_that_differ_in_one_thing_are_unequal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
