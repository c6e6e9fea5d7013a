#include "bot/lookahead.h"

#include <stddef.h>

#include "game/mode.h"

enum { RUSH_OR_SHUFFLE_WORK = 50 };
enum { SOONER_WIN_MOVES = 1 << 14 }; /* up to so many, a sooner win is worth more */

void lookahead_play(Game *game, Move move, Work *work)
{
    const GameCounts before = game->counts;
    game_play(game, move, NULL);
    const Work waves = game->counts.waves - before.waves;
    *work += (1 + waves) * (1 + game->level->plan.extra_cost) +
             (game->counts.cleared - before.cleared) / 8;
    /* Neither the sugar rush nor a shuffle shows in those counts. */
    if (game->status == STATUS_WON || game->counts.shuffles != before.shuffles)
        *work += RUSH_OR_SHUFFLE_WORK;
}

void lookahead_guess(Bot *bot, const Game *game, Game *guessed)
{
    *guessed = *game;
    guessed->boosters = (Boosters){0};
    game->level->mode->redraw_hidden(guessed, &bot->rng);
    bot->work += 2 + 4 * game->level->plan.extra_cost;
}

/* The bytes of a game that its level can use: no plane past its last element's, and in bloom no
 * board at all. */
static size_t game_size(const Level *level)
{
    const size_t planes = plane_of_element(element_count(&level->elements));
    return level->mode->has_board ? offsetof(Game, board.plane) + planes * sizeof(Cells)
                                  : offsetof(Game, board);
}

void lookahead_try(Bot *bot, const Game *game, unsigned move, Game *after)
{
    memcpy(after, game, game_size(game->level));
    lookahead_play(after, game_move(game, move), &bot->work);
}

Move lookahead_wait(const Game *game)
{
    const uint32_t thinking = level_is_timed(game->level) ? game_bot_milliseconds(game->level) : 0;
    return (Move){.kind = MOVE_WAIT, .clock = game->clock + thinking};
}

bool lookahead_think(Game *game)
{
    if (game->status == STATUS_PLAYING && level_is_timed(game->level))
        game_play(game, lookahead_wait(game), NULL);
    return game->move_count > 0;
}

int64_t lookahead_worth(const Game *game)
{
    const int64_t opinion = game->level->mode->evaluate(game);
    const int64_t worth = CLAMP(opinion, -WORTH_MAX, WORTH_MAX);
    if (game->status == STATUS_WON)
        return worth + VERDICT -
               WORTH_MAX / SOONER_WIN_MOVES * MIN(game->moves_used, SOONER_WIN_MOVES);
    const bool ran_its_course =
        game->ending == ENDING_MOVES || game->ending == ENDING_TIME || game->ending == ENDING_DRAWN;
    return game->status == STATUS_PLAYING || ran_its_course ? worth : worth - VERDICT;
}
