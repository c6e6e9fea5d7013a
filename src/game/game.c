#include "game/game.h"

#include "game/mode.h"

const char *const status_names[STATUS_COUNT] = {"playing", "won", "lost", "over"};
const char *const side_names[2] = {"player", "rival"};
const char *const ending_names[ENDING_COUNT] = {
    [ENDING_MOVES] = "out of moves",    [ENDING_TIME] = "out of time",
    [ENDING_FUSE] = "a fuse ran out",   [ENDING_STUCK] = "no move left",
    [ENDING_TRAY] = "the tray is full", [ENDING_BEATEN] = "the rival won",
    [ENDING_DRAWN] = "a draw",
};

void game_start(Game *game, const Level *level, uint64_t seed, Boosters boosters)
{
    memset(game, 0, sizeof *game);
    game->level = level;
    game->rng = rng_seeded(seed);
    game->boosters = boosters;
    level->mode->start(game, seed);
}

const char *game_resume(Game *game)
{
    if (game->clock > level_milliseconds(game->level))
        return "its clock is past the level's time limit";
    return game->level->mode->resume(game);
}

Move game_move(const Game *game, unsigned index)
{
    Move move = game->level->mode->move(game, index);
    move.clock = game->clock;
    return move;
}

static const char *booster_refusal(const Game *game, Move move)
{
    const Mode *mode = game->level->mode;
    if (!mode_has_booster(mode, move.booster))
        return "this game has no such booster";
    return game->boosters.count[move.booster] ? mode->refusal(game, move)
                                              : "you have none of that booster";
}

static const char *kind_refusal(MoveKind wanted)
{
    static const char *const refusals[] = {
        [MOVE_SWAP] = "a move in this game names two cells, like c4-d4",
        [MOVE_TAP] = "a move in this game names one cell, like c4",
        [MOVE_PICK] = "a move in this game is a flower's number, like 17",
    };
    return refusals[wanted];
}

const char *game_refusal(const Game *game, Move move)
{
    const Mode *mode = game->level->mode;
    const bool timed = level_is_timed(game->level);
    if (game->status != STATUS_PLAYING)
        return "the game has ended";
    if (!timed && (move.clock || (move.kind == MOVE_WAIT && !game_needs_booster(game))))
        return "this game has no clock";
    if (move.clock < game->clock)
        return "the game's clock is already past that time";
    if (move.kind == MOVE_WAIT)
        return NULL;
    if (move.kind == MOVE_BOOSTER)
        return booster_refusal(game, move);
    if (move.kind != mode->move_kind)
        return kind_refusal(mode->move_kind);
    if (game_needs_booster(game))
        return "only a booster can save the game now; wait gives it up";
    return mode->refusal(game, move);
}

const char *game_read_move(const Game *game, const char *text, Move *move)
{
    if (!move_parse(text, move))
        return kind_refusal(game->level->mode->move_kind);
    if (move->clock == MOVE_UNSTAMPED)
        move->clock = level_is_timed(game->level) ? game->clock + THINKING_MILLISECONDS : 0;
    return game_refusal(game, *move);
}

void game_play(Game *game, Move move, Trace *trace)
{
    const Mode *mode = game->level->mode;
    if (move.clock > game->clock) {
        mode->pass_time(game, MIN(move.clock, level_milliseconds(game->level)), trace);
        if (game->status != STATUS_PLAYING)
            return;
    }
    if (move.kind == MOVE_WAIT) {
        if (game_needs_booster(game))
            game_end(game, game->ending);
        return;
    }
    if (move.kind == MOVE_BOOSTER) {
        game->boosters.count[move.booster]--;
        game->boosters_used++;
    } else {
        game->moves_used++;
    }
    mode->play(game, move, trace);
}

int game_moves_left(const Game *game)
{
    const int limit = game->level->move_limit;
    return limit ? limit + game->moves_granted - game->moves_used : 0;
}

uint32_t game_milliseconds_left(const Game *game)
{
    return level_milliseconds(game->level) - game->clock;
}

static int stars_by(const int64_t marks[static 2], int64_t reached)
{
    return 1 + (reached >= marks[0]) + (reached >= marks[1]);
}

/* Marks that are not given are 0, which any win reaches. Granted moves are not counted as left. */
int game_stars(const Game *game, bool used_undo)
{
    const Level *level = game->level;
    if (game->status != STATUS_WON)
        return 0;
    if (!level->star_scores[1] && !level_has_stars_for_speed(level))
        return level->mode->stars(game, used_undo);
    const int for_score = stars_by(level->star_scores, game->score);
    const int for_moves = stars_by(level->star_moves, MAX(level->move_limit - game->moves_used, 0));
    const int for_time = stars_by(level->star_seconds, game_milliseconds_left(game) / 1000);
    return MIN(for_score, MIN(for_moves, for_time));
}

bool game_is_hopeless(const Game *game)
{
    const Mode *mode = game->level->mode;
    return game->status == STATUS_PLAYING && mode->is_hopeless && mode->is_hopeless(game);
}

void game_end(Game *game, Ending ending)
{
    game->status = level_has_goal(game->level) ? STATUS_LOST : STATUS_OVER;
    game->ending = ending;
    game->move_count = 0;
}
