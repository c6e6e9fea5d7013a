/* A set of cells, as a vector that & | ^ and ~ work on.
 *
 * Only this file knows the layout: a 16-bit lane for each column, with the top row in the highest
 * bit. A fall is then a shift inside each lane, and a carry runs up a column. */
#pragma once

#include <string.h>

#include "base/bits.h"
#include "base/rng.h"
#include "board/spot.h"

#ifdef __AVX2__
#include <immintrin.h>
#elif defined __SSE2__
#include <emmintrin.h>
#endif

/* Aligned no more than malloc promises. */
typedef uint16_t Cells __attribute__((vector_size(32), aligned(16)));

typedef uint16_t HalfCells __attribute__((vector_size(16)));
typedef uint64_t HalfWords __attribute__((vector_size(16)));
typedef union {
    Cells all;
    HalfCells half[2];
    uint64_t word[4];
} CellsParts;

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "words hold their leftmost column lowest");

#define CELLS_NONE ((Cells){0})
#define CELLS_ALL (~CELLS_NONE)

static inline Cells cells_from_halves(HalfCells low, HalfCells high)
{
#ifdef __AVX2__
    return (Cells)_mm256_set_m128i((__m128i)high, (__m128i)low);
#else
    return (CellsParts){.half = {low, high}}.all;
#endif
}

/* The same bits in every column. */
static inline Cells cells_spread(uint16_t column)
{
#ifdef __AVX2__
    return CELLS_NONE + column;
#else
    const HalfCells half = (HalfCells){0} + column;
    return cells_from_halves(half, half);
#endif
}

/* Questions */

static inline bool cells_any(Cells cells)
{
#ifdef __AVX2__
    return !_mm256_testz_si256((__m256i)cells, (__m256i)cells);
#else
    const CellsParts parts = {cells};
    const HalfWords words = (HalfWords)(parts.half[0] | parts.half[1]);
    return words[0] | words[1];
#endif
}

static inline bool cells_has(Cells cells, Spot spot)
{
    return cells[spot_col(spot)] << spot_row(spot) & 0x8000;
}

static inline unsigned cells_count(Cells cells)
{
    const CellsParts parts = {cells};
#if defined __SSE2__ && !defined __POPCNT__
    HalfWords low = (HalfWords)parts.half[0], high = (HalfWords)parts.half[1];
    const HalfWords bytes = BITS_COUNT_BY_BYTE(low) + BITS_COUNT_BY_BYTE(high);
    const HalfWords sums = (HalfWords)_mm_sad_epu8((__m128i)bytes, (__m128i){0});
    return (unsigned)(sums[0] + sums[1]);
#else
    return bits_count(parts.word[0]) + bits_count(parts.word[1]) + bits_count(parts.word[2]) +
           bits_count(parts.word[3]);
#endif
}

/* Shapes; what lies outside the largest board is dropped. */

static inline Cells cells_rows(int first, int last)
{
    const unsigned from_first = 0xffffU >> (first < 0 ? 0 : first);
    const unsigned past_last = 0xffffU >> (last + 1);
    return cells_spread((uint16_t)(from_first & ~past_last));
}

static inline Cells cells_columns_from(int first)
{
    enum { X = 0xffff };
    static const uint16_t edge[] = {[SIDE_MAX] = X, X, X, X, X, X, X, X, X, X, X, X, X, X, X, X};
    Cells cells;
    memcpy(&cells,
           edge + SIDE_MAX -
               (first < 0          ? 0
                : first > SIDE_MAX ? SIDE_MAX
                                   : first),
           sizeof cells);
    return cells;
}

static inline Cells cells_columns(int first, int last)
{
    return cells_columns_from(first) & ~cells_columns_from(last + 1);
}

/* The square that reaches `radius` cells from `centre` each way. */
static inline Cells cells_square(Spot centre, int radius)
{
    const int row = spot_row(centre), col = spot_col(centre);
    return cells_rows(row - radius, row + radius) & cells_columns(col - radius, col + radius);
}

static inline Cells cells_of(Spot spot)
{
    static const uint16_t marker[2 * SIDE_MAX] = {[SIDE_MAX] = 0xffff};
    Cells column;
    memcpy(&column, marker + SIDE_MAX - spot_col(spot), sizeof column);
    return column & cells_spread(0x8000 >> spot_row(spot));
}

/* Moving a whole set one cell */

static inline Cells cells_up(Cells cells)
{
    return cells << 1;
}

static inline Cells cells_down(Cells cells)
{
    return cells >> 1;
}

/* Moves those of `cells` that are `moving` down, each to a cell that is free or being left. Halving
 * a part of a number takes half of that part away. */
static inline Cells cells_lowered(Cells cells, Cells moving)
{
    return cells - ((cells & moving) >> 1);
}

/* Without AVX2 a shuffle of all 16 lanes would become scalar code, so it is done on halves. */
static inline Cells cells_left(Cells cells)
{
#ifdef __AVX2__
    const __m256i all = (__m256i)cells;
    return (Cells)_mm256_alignr_epi8(_mm256_permute2x128_si256(all, all, 0x81), all, 2);
#else
    const HalfCells low = (CellsParts){cells}.half[0], high = (CellsParts){cells}.half[1];
    const HalfCells none = {0};
    return cells_from_halves(__builtin_shufflevector(low, none, 1, 2, 3, 4, 5, 6, 7, 8) |
                                 __builtin_shufflevector(none, high, 1, 2, 3, 4, 5, 6, 7, 8),
                             __builtin_shufflevector(high, none, 1, 2, 3, 4, 5, 6, 7, 8));
#endif
}

static inline Cells cells_right(Cells cells)
{
#ifdef __AVX2__
    const __m256i all = (__m256i)cells;
    return (Cells)_mm256_alignr_epi8(all, _mm256_permute2x128_si256(all, all, 0x08), 14);
#else
    const HalfCells low = (CellsParts){cells}.half[0], high = (CellsParts){cells}.half[1];
    const HalfCells none = {0};
    return cells_from_halves(__builtin_shufflevector(none, low, 7, 8, 9, 10, 11, 12, 13, 14),
                             __builtin_shufflevector(low, none, 7, 8, 9, 10, 11, 12, 13, 14) |
                                 __builtin_shufflevector(none, high, 7, 8, 9, 10, 11, 12, 13, 14));
#endif
}

/* Derived sets */

/* `chosen` inside `where`, and `other` outside it. */
static inline Cells cells_select(Cells where, Cells chosen, Cells other)
{
    return (where & chosen) | (~where & other);
}

/* The cells that share a side with one of `cells`. */
static inline Cells cells_beside(Cells cells)
{
    return cells_left(cells) | cells_right(cells) | cells_up(cells) | cells_down(cells);
}

/* `start`, and every cell joined to it side by side through `through`. */
static inline Cells cells_flood(Cells start, Cells through)
{
    for (Cells edge = start; cells_any(edge); start |= edge)
        edge = cells_beside(edge) & through & ~start;
    return start;
}

/* `start`, and the unbroken run of `through` above each of its cells. */
static inline Cells cells_rise(Cells start, Cells through)
{
    const Cells path = start | through;
    return (((path + start) ^ path) & path) | start;
}

/* The lowest of `cells` in each column. */
static inline Cells cells_lowest(Cells cells)
{
    return cells & -cells;
}

/* The highest of `cells` in each column. */
static inline Cells cells_highest(Cells cells)
{
    Cells below = cells >> 1;
    for (int reach = 1; reach < SIDE_MAX; reach *= 2)
        below |= below >> reach;
    return cells & ~below;
}

/* Chance */

/* Each cell with an even chance, in four draws. */
static inline Cells cells_coin_flips(Rng *rng)
{
    const uint64_t a = rng_next(rng), b = rng_next(rng), c = rng_next(rng), d = rng_next(rng);
    return cells_from_halves((HalfCells)(HalfWords){a, b}, (HalfCells)(HalfWords){c, d});
}

/* Rolls a die for each column, from 0 to `sides` - 1. With 16 bits to a roll, a die of seven sides
 * is fair to one part in 9,000. */
static inline Cells cells_roll(uint16_t sides, Rng *rng)
{
    const Cells noise = cells_coin_flips(rng);
    Cells rolls;
#ifdef __AVX2__
    rolls = (Cells)_mm256_mulhi_epu16((__m256i)noise, (__m256i)cells_spread(sides));
#elif defined __SSE2__
    const CellsParts parts = {noise};
    const __m128i factor = _mm_set1_epi16((short)sides);
    rolls = cells_from_halves((HalfCells)_mm_mulhi_epu16((__m128i)parts.half[0], factor),
                              (HalfCells)_mm_mulhi_epu16((__m128i)parts.half[1], factor));
#else
    /* Not a loop over the columns, which gcc 12 miscompiles for x86 without SSE. */
    typedef uint32_t Products __attribute__((vector_size(2 * sizeof(Cells))));
    rolls = __builtin_convertvector(__builtin_convertvector(noise, Products) * sides >> 16, Cells);
#endif
    return rolls;
}

/* Every cell of the columns that, read as numbers, are below zero. */
static inline Cells cells_negative(Cells cells)
{
    typedef int16_t SignedCells __attribute__((vector_size(sizeof(Cells))));
    return (Cells)((SignedCells)cells >> 15);
}

/* Picking cells; the set must hold one. */

/* A bit for each row that holds one of `cells`. */
static inline unsigned cells_row_bits(Cells cells)
{
    const CellsParts parts = {cells};
    uint64_t rows = parts.word[0] | parts.word[1] | parts.word[2] | parts.word[3];
    rows |= rows >> 32;
    return (uint16_t)(rows | rows >> 16);
}

/* A bit for each column that holds one of `cells` in that row. */
static inline unsigned cells_column_bits(Cells cells, int row)
{
    const CellsParts parts = {cells << row};
#ifdef __SSE2__
    return (unsigned)_mm_movemask_epi8(
        _mm_packs_epi16((__m128i)parts.half[0], (__m128i)parts.half[1]));
#else
    unsigned columns = 0;
    for (int col = 0; col < SIDE_MAX; col++)
        columns |= (unsigned)(parts.all[col] >> 15) << col;
    return columns;
#endif
}

/* The `n`th cell, from 0, counting up each column from the left. */
static inline Spot cells_nth(Cells cells, unsigned n)
{
    const CellsParts parts = {cells};
    const unsigned one = bits_count(parts.word[0]), two = one + bits_count(parts.word[1]);
    const unsigned before[4] = {0, one, two, two + bits_count(parts.word[2])};
    const int word = (n >= before[1]) + (n >= before[2]) + (n >= before[3]);
    const int bit = (int)bits_nth(parts.word[word], n - before[word]);
    return spot_at(SIDE_MAX - 1 - bit % SIDE_MAX, word * 4 + bit / SIDE_MAX);
}

/* The first in reading order. */
static inline Spot cells_first(Cells cells)
{
    const int row = __builtin_clz(cells_row_bits(cells)) - SIDE_MAX;
    return spot_at(row, __builtin_ctz(cells_column_bits(cells, row)));
}

/* The last in reading order. */
static inline Spot cells_last(Cells cells)
{
    const int row = SIDE_MAX - 1 - __builtin_ctz(cells_row_bits(cells));
    return spot_at(row, 31 - __builtin_clz(cells_column_bits(cells, row)));
}

/* Any one, in one draw. */
static inline Spot cells_random(Cells cells, Rng *rng)
{
    return cells_nth(cells, rng_below(rng, cells_count(cells)));
}

/* Takes `count` cells at random out of a set that has as many, and returns them. */
static inline Cells cells_draw(Cells *cells, int count, Rng *rng)
{
    const Cells before = *cells;
    for (unsigned left = cells_count(before); count > 0; count--)
        *cells &= ~cells_of(cells_nth(*cells, rng_below(rng, left--)));
    return before & ~*cells;
}

/* A walk through a set: the rows that it has yet to enter, and the columns left in this one. */
typedef struct {
    Cells cells;
    unsigned rows, columns;
    int row;
} CellsWalk;

static inline bool cells_step(CellsWalk *walk, Spot *spot)
{
    if (!walk->columns) {
        if (!walk->rows)
            return false;
        walk->row = __builtin_clz(walk->rows) - SIDE_MAX;
        walk->rows &= ~(0x8000U >> walk->row);
        walk->columns = cells_column_bits(walk->cells, walk->row);
    }
    *spot = spot_at(walk->row, __builtin_ctz(walk->columns));
    walk->columns &= walk->columns - 1;
    return true;
}

static inline CellsWalk cells_walk(Cells cells)
{
    return (CellsWalk){cells, cells_row_bits(cells), 0, 0};
}

/* Runs its body for each cell, in reading order. */
#define FOR_EACH_SPOT(spot, set)                                                                   \
    for (CellsWalk spot##_walk = cells_walk(set); spot##_walk.rows; spot##_walk.rows = 0)          \
        for (Spot spot = 0; cells_step(&spot##_walk, &(spot));) /* NOLINT(*-parentheses) */
