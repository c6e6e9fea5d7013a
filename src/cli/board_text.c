#include "cli/board_text.h"

#include <inttypes.h>

#include "base/text.h"
#include "board/cell_word.h"
#include "game/duel.h"
#include "game/goals.h"
#include "game/mode.h"
#include "modes/bloom/flowers.h"

/* Boards */

static void print_board(const Game *game)
{
    const Board *board = &game->board;
    int widths[SIDE_MAX] = {0}; /* the last column's stays 0, so that no line ends in spaces */
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col + 1 < board->cols; col++) {
            const int width = (int)strlen(
                cell_word(&game->level->elements, board_get(board, spot_at(row, col))).text);
            widths[col] = MAX(widths[col], MAX(width, 2));
        }
    }
    printf("   ");
    for (int col = 0; col < board->cols; col++)
        printf(" %-*c", widths[col], 'a' + col);
    for (int row = 0; row < board->rows; row++) {
        printf("\n%2d ", row + 1);
        for (int col = 0; col < board->cols; col++)
            printf(" %-*s", widths[col],
                   cell_word(&game->level->elements, board_get(board, spot_at(row, col))).text);
    }
    putchar('\n');
}

/* Piles */

static void print_pile(const Game *game)
{
    const BloomState *bloom = &game->bloom;
    if (bloom->pot_count) {
        printf("pots:");
        for (const Pot *pot = bloom->pots; pot < bloom->pots + bloom->pot_count; pot++)
            if (pot->hue)
                printf(" %s %d/%d", hue_names[pot->hue], pot->filled, BUNCH);
        putchar('\n');
    }
    printf("tray %d/%d:", bloom->tray_count, game->level->pile.tray_size);
    for (int i = 0; i < bloom->tray_count; i++)
        printf(" %s", hue_names[bloom->tray[i]]);
    printf("\n%d flowers left, of which these are free:\n", flowers_count(&bloom->left));
    for (int hue = HUE_RED; hue < HUE_COUNT; hue++) {
        int printed = 0;
        FOR_EACH_FLOWER (flower, &bloom->free) {
            if (bloom->hue[flower] != hue)
                continue;
            if (!printed++)
                printf("  %-6s", hue_names[hue]);
            printf(" %d", flower + 1);
        }
        if (printed)
            putchar('\n');
    }
}

/* How the game stands */

static void print_status(const Game *game, bool used_undo)
{
    const Level *level = game->level;
    printf("%s", status_names[game->status]);
    if (game->ending)
        printf(" (%s)", ending_names[game->ending]);
    if (game->status == STATUS_WON)
        printf(" (%d of 3 stars)", game_stars(game, used_undo));
    printf(", score %" PRId64, game->score);
    if (level->target_score)
        printf(" of %" PRId64, level->target_score);
    printf(", moves used %d", game->moves_used);
    if (level->move_limit)
        printf(", moves left %d", game_moves_left(game));
    if (level_is_timed(level))
        printf(", seconds left %.1f", game_milliseconds_left(game) / 1000.0);
    putchar('\n');
}

static void print_duel(const Game *game)
{
    printf("round %d of %d, player %" PRId64 ", rival %" PRId64, duel_round(game),
           game->level->rounds, duel_side(game, SIDE_PLAYER).score,
           duel_side(game, SIDE_RIVAL).score);
    if (game->status == STATUS_PLAYING)
        printf("; the %s has %d move%s", side_names[game->duel.turn], game->duel.moves_left,
               TEXT_PLURAL(game->duel.moves_left));
    putchar('\n');
}

static void print_counts(const Game *game)
{
    const Level *level = game->level;
    for (int i = 0; i < level->goal_count; i++)
        printf("%s %s %d%s", i ? "," : "still needed:", level->goals[i].name, goal_left(game, i),
               i + 1 < level->goal_count ? "" : "\n");
    int kinds = 0;
    for (int i = 0; i < BOOSTER_COUNT; i++)
        if (game->boosters.count[i])
            printf("%s %s %d", kinds++ ? "," : "boosters:", booster_names[i],
                   game->boosters.count[i]);
    if (kinds)
        putchar('\n');
}

void board_text_print(const Game *game, bool used_undo)
{
    if (game->level->mode->has_board)
        print_board(game);
    else
        print_pile(game);
    print_status(game, used_undo);
    if (game->level->mode->has_rival)
        print_duel(game);
    print_counts(game);
}
