/* Each operation on a set of cells, against the same thing said one cell at a time. */
#include <stdlib.h>

#include "base/util.h"
#include "board/cells.h"
#include "support/test.h"

enum { SAMPLES = 300 };

/* Runs from a few cells to nearly all, and is never empty. */
static Cells sample(unsigned number)
{
    Rng rng = rng_seeded(number);
    const unsigned density = rng_below(&rng, 16);
    Cells cells = cells_of((Spot)rng_below(&rng, SPOT_COUNT));
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        if (rng_below(&rng, 256) < density * density)
            cells |= cells_of((Spot)spot);
    return cells;
}

static bool has(Cells cells, int row, int col)
{
    return row >= 0 && row < SIDE_MAX && col >= 0 && col < SIDE_MAX &&
           cells_has(cells, spot_at(row, col));
}

/* Asserts that `cells` has just the cells whose `row` and `col` meet `condition`. */
#define assert_set(cells, condition)                                                               \
    for (int row = 0; row < SIDE_MAX; row++)                                                       \
        for (int col = 0; col < SIDE_MAX; col++)                                                   \
    assert_int_equal(has(cells, row, col), condition)

static void shapes_are_cut_off_at_the_edges(void **state)
{
    (void)state;
    for (int first = -4; first < SIDE_MAX; first++)
        for (int last = MAX(first, 0); last < SIDE_MAX + 4; last++) {
            assert_set(cells_rows(first, last), row >= first && row <= last);
            assert_set(cells_columns(first, last), col >= first && col <= last);
        }
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        for (int radius = 0; radius <= 4; radius++)
            assert_set(cells_square((Spot)spot, radius), abs(row - spot / SIDE_MAX) <= radius &&
                                                             abs(col - spot % SIDE_MAX) <= radius);
}

static void a_set_moves_one_cell_and_never_wraps(void **state)
{
    (void)state;
    for (unsigned i = 0; i < SAMPLES; i++) {
        const Cells cells = sample(i);
        assert_set(cells_up(cells), has(cells, row + 1, col));
        assert_set(cells_down(cells), has(cells, row - 1, col));
        assert_set(cells_left(cells), has(cells, row, col + 1));
        assert_set(cells_right(cells), has(cells, row, col - 1));
        assert_set(cells_beside(cells), has(cells, row + 1, col) || has(cells, row - 1, col) ||
                                            has(cells, row, col + 1) || has(cells, row, col - 1));
    }
}

static bool has_further(Cells cells, int row, int col, int step)
{
    for (row += step; row >= 0 && row < SIDE_MAX; row += step)
        if (has(cells, row, col))
            return true;
    return false;
}

static bool is_risen_to(Cells start, Cells through, int row, int col)
{
    while (!has(start, row, col) && has(through, row, col))
        row++;
    return has(start, row, col);
}

static void columns_are_searched_up_and_down(void **state)
{
    (void)state;
    for (unsigned i = 0; i < SAMPLES; i++) {
        const Cells cells = sample(i), through = sample(i + SAMPLES);
        assert_set(cells_lowest(cells), has(cells, row, col) && !has_further(cells, row, col, 1));
        assert_set(cells_highest(cells), has(cells, row, col) && !has_further(cells, row, col, -1));
        assert_set(cells_rise(cells, through), is_risen_to(cells, through, row, col));
    }
}

static void flood_from(bool wet[SPOT_COUNT], Cells through, Spot spot)
{
    wet[spot] = true;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Spot next = spot;
        if (spot_step(&next, (Direction)direction) && !wet[next] && cells_has(through, next))
            flood_from(wet, through, next);
    }
}

static void a_flood_reaches_what_is_joined_side_by_side(void **state)
{
    (void)state;
    for (unsigned i = 0; i < SAMPLES; i++) {
        const Spot start = (Spot)i;
        const Cells through = sample(i), flooded = cells_flood(cells_of(start), through);
        bool wet[SPOT_COUNT] = {0};
        flood_from(wet, through, start);
        assert_set(flooded, wet[spot_at(row, col)]);
    }
}

static void cells_are_visited_in_reading_order(void **state)
{
    (void)state;
    for (unsigned i = 0; i < SAMPLES; i++) {
        const Cells cells = sample(i);
        Spot expected[SPOT_COUNT] = {0};
        unsigned count = 0, visited = 0;
        for (int spot = 0; spot < SPOT_COUNT; spot++)
            if (cells_has(cells, (Spot)spot))
                expected[count++] = (Spot)spot;
        FOR_EACH_SPOT (spot, cells)
            assert_int_equal(spot, expected[visited++]);
        assert_int_equal(visited, count);
        assert_int_equal(cells_count(cells), count);
        assert_int_equal(cells_first(cells), expected[0]);
        assert_int_equal(cells_last(cells), expected[MAX(count, 1) - 1]);
    }
    assert_false(cells_any(CELLS_NONE));
}

/* Records depend on this order. */
static void cells_are_numbered_up_each_column_from_the_left(void **state)
{
    (void)state;
    for (unsigned i = 0; i < SAMPLES; i++) {
        const Cells cells = sample(i);
        unsigned n = 0;
        for (int col = 0; col < SIDE_MAX; col++)
            for (int row = SIDE_MAX - 1; row >= 0; row--)
                if (has(cells, row, col))
                    assert_int_equal(cells_nth(cells, n++), spot_at(row, col));
    }
}

static void a_random_cell_is_any_of_the_set_alike(void **state)
{
    (void)state;
    const Cells cells = cells_square(spot_at(7, 7), 2);
    Rng rng = rng_seeded(1);
    unsigned picks[SPOT_COUNT] = {0};
    for (int i = 0; i < 25 * 2000; i++)
        picks[cells_random(cells, &rng)]++;
    assert_set(cells, picks[spot_at(row, col)] > 0);
    FOR_EACH_SPOT (spot, cells)
        assert_in_range(picks[spot], 1800, 2200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_are_cut_off_at_the_edges),
        cmocka_unit_test(a_set_moves_one_cell_and_never_wraps),
        cmocka_unit_test(columns_are_searched_up_and_down),
        cmocka_unit_test(a_flood_reaches_what_is_joined_side_by_side),
        cmocka_unit_test(cells_are_visited_in_reading_order),
        cmocka_unit_test(cells_are_numbered_up_each_column_from_the_left),
        cmocka_unit_test(a_random_cell_is_any_of_the_set_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
