#include "support/piles.h"

#include "modes/modes.h"
#include "support/sketch.h"
#include "support/test.h"

Level piles_stacked(int cols, int rows, int count)
{
    Level level = mode_default_level(MODE_BLOOM);
    Pile *pile = &level.pile;
    for (int shift = 0; pile->flower_count < count; shift = !shift)
        for (int row = 0; row < rows - shift; row++)
            for (int col = 0; col < cols - shift && pile->flower_count < count; col++)
                pile->flowers[pile->flower_count++] = (Flower){
                    .x = (uint8_t)(col * FLOWER_WIDTH + shift * FLOWER_WIDTH / 2),
                    .y = (uint8_t)(row * FLOWER_HEIGHT + shift * FLOWER_HEIGHT / 2),
                };
    return level;
}

Level piles_thrown(int count, Rng *rng)
{
    Level level = mode_default_level(MODE_BLOOM);
    const unsigned width = 1 + rng_below(rng, FLOWER_X_MAX + 1);
    const unsigned height = 1 + rng_below(rng, FLOWER_Y_MAX + 1);
    level.pile.flower_count = count;
    for (int i = 0; i < count; i++) {
        level.pile.flowers[i].x = (uint8_t)rng_below(rng, width);
        level.pile.flowers[i].y = (uint8_t)rng_below(rng, height);
    }
    return level;
}

static uint8_t hue_of(char initial)
{
    return (uint8_t)board_get((Board[]){sketch_board((char[]){initial, '\n', 0})}, 0).hue;
}

Level piles_in_a_row(const char *hues)
{
    enum { COLS = FLOWER_X_MAX / FLOWER_WIDTH + 1, ROWS = FLOWER_Y_MAX / FLOWER_HEIGHT + 1 };
    Level level = piles_stacked(COLS, ROWS, (int)strlen(hues));
    for (int i = 0; hues[i]; i++)
        level.pile.flowers[i].hue = hue_of(hues[i]);
    return level;
}

Game piles_start(Level *level, const char *pots)
{
    Game game = sketch_start(level, 1);
    BloomState *bloom = &game.bloom;
    assert_int_equal(strlen(pots), bloom->pot_count + bloom->unopened_count);
    for (int place = 0; place < bloom->pot_count; place++)
        bloom->pots[place].hue = hue_of(*pots++);
    for (int i = bloom->unopened_count; i > 0; i--)
        bloom->unopened[i - 1] = hue_of(*pots++);
    assert_null(game_resume(&game));
    return game;
}

Bench piles_bench(const Game *game)
{
    const BloomState *bloom = &game->bloom;
    Bench bench;
    char *end = bench.text;
    for (int place = 0; place < bloom->pot_count; place++) {
        const Pot pot = bloom->pots[place];
        end +=
            pot.hue ? sprintf(end, "%c%d ", hue_names[pot.hue][0], pot.filled) : sprintf(end, "- ");
    }
    end += sprintf(end, "|");
    for (int place = 0; place < bloom->tray_count; place++)
        end += sprintf(end, " %c", hue_names[bloom->tray[place]][0]);
    return bench;
}
