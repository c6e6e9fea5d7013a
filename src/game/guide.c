#include "game/guide.h"

#include "game/mode.h"

/* A move that needs the luck of the deal is all but sure to fail in one of so many. */
enum { DEALS_TRIED = 8 };

static const char *refusal_now(const Game *game, Move move)
{
    move.clock = game->clock;
    return game_refusal(game, move);
}

static bool can_follow(const Level *level, uint64_t seed, const char *advice, Errors *errors)
{
    Game game;
    game_start(&game, level, seed, level->boosters);
    for (int i = 0; i < level->guide.count && game.status == STATUS_PLAYING; i++) {
        const Move move = level->guide.steps[i].move;
        const char *refusal = refusal_now(&game, move);
        if (refusal)
            return errors_add(errors, "guide[%d]: %s cannot be played: %s%s", i,
                              move_text(move, false).text, refusal, advice);
        game_play(&game, move, NULL);
    }
    return true;
}

bool guide_check(const Level *level, Errors *errors)
{
    if (!level->guide.count)
        return true;
    if (level->guide.count > 1 && level->mode->has_rival)
        return errors_add(errors, "guide[1]: only a duel's first move can be guided");
    if (level->has_seed || level_is_puzzle(level))
        return can_follow(level, level_sample_seed(level), "", errors);
    if (level->guide.count > 1)
        return errors_add(errors, "guide[1]: a second move needs a fixed deal: add a \"seed\"");
    for (uint64_t seed = 1; seed <= DEALS_TRIED; seed++)
        if (!can_follow(level, seed, "; with no \"seed\", it must work on every deal", errors))
            return false;
    return true;
}

static bool is_same_move(Move a, Move b)
{
    const bool is_reversed = a.kind == MOVE_SWAP && a.from == b.to && a.to == b.from;
    return a.kind == b.kind && a.booster == b.booster && (a.flower == b.flower || is_reversed);
}

const GuideStep *guide_step(const Game *game, uint64_t seed, const Move *played, size_t count)
{
    const Level *level = game->level;
    if (level->has_seed && seed != level->seed)
        return NULL;
    const GuideStep *step = level->guide.steps, *end = step + level->guide.count;
    for (size_t i = 0; i < count && step < end; i++)
        if (played[i].kind != MOVE_WAIT && !is_same_move(played[i], step++->move))
            return NULL;
    return step < end && !refusal_now(game, step->move) ? step : NULL;
}
