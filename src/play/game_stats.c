#include "play/game_stats.h"

#include "game/mode.h"
#include "game/rank.h"
#include "saved/achievement.h"

/* The sugar rush is not the player's doing. */
static int specials_made(const Trace *trace)
{
    int made = 0;
    for (size_t i = 0; i < trace->count && trace->items[i].kind != BEAT_RUSH; i++)
        if (trace->items[i].kind == BEAT_CLEAR)
            made += (int)cells_count(trace->items[i].made);
    return made;
}

static bool swaps_two(const Game *before, Move move, Planes planes)
{
    const Cells cells = board_any_of(&before->board, planes);
    return move.kind == MOVE_SWAP && cells_has(cells, move.from) && cells_has(cells, move.to);
}

Stats game_stats_totals(const Game *before, const Game *after, Move move, const Trace *trace)
{
    Stats stats = {0};
    stats.of[STAT_MOVES] = move.kind != MOVE_WAIT && move.kind != MOVE_BOOSTER;
    stats.of[STAT_PIECES] = after->counts.cleared - before->counts.cleared;
    stats.of[STAT_SPECIALS] = specials_made(trace);
    stats.of[STAT_PAIRS] = swaps_two(before, move, PLANES_PAIRING);
    return stats;
}

Stats game_stats_of_move(const Record *record, const Game *before, Move move, const Trace *trace)
{
    const Game *after = &record->attempt.game;
    Stats stats = {0};
    if (record->has_two_players || before->duel.turn != SIDE_PLAYER)
        return stats;
    stats = game_stats_totals(before, after, move, trace);
    stats.of[STAT_RAINBOW_PAIRS] =
        swaps_two(before, move, PLANE(PLANE_RAINBOW)) && !record->attempt.used_undo;
    if (move.kind == MOVE_SWAP) {
        stats.of[STAT_CASCADE] = after->counts.waves - before->counts.waves;
        stats.of[STAT_BIGGEST_MOVE] = stats.of[STAT_PIECES];
    }
    if (move.kind == MOVE_TAP)
        stats.of[STAT_BLITZ_STREAK] = after->blitz.streak;
    if (!level_has_goal(after->level))
        stats.of[STAT_RANK] = rank_of(after->score).number;
    return stats;
}

static bool beats_a_friend(const Record *record)
{
    const int64_t theirs =
        record->rival_kind == RIVAL_FRIEND ? record->rival.game.score : record->score_to_beat;
    return theirs && record->attempt.game.score > theirs;
}

static void note_win(Stats *stats, const Record *record)
{
    enum { TIDY_FLOWERS = 36, TIDY_TRAY = 2 };
    const Level *level = &record->level;
    const Game *game = &record->attempt.game;
    const Marks marks = achievement_marks(&record->attempt);
    const bool is_clean = !marks.undo && !marks.boosters;
    stats->of[STAT_WINS] = 1;
    stats->of[STAT_UNAIDED] = is_clean && !marks.hints && game_stars(game, false) == STARS_MAX;
    stats->of[STAT_LAST_MOVE_WINS] = is_clean && level->mode->move_kind == MOVE_SWAP &&
                                     game_is_out_of_moves(game) && !level_is_puzzle(level);
    stats->of[STAT_TIDY_PILES] =
        is_clean && level->pile.flower_count >= TIDY_FLOWERS && game->bloom.tray_peak <= TIDY_TRAY;
    stats->of[STAT_DUELS_WON] = level->mode->has_rival;
    stats->of[STAT_SEARCH_BOT_BEATEN] =
        level->mode->has_rival && level_rival_bot(level).kind == BOT_SEARCH;
}

Stats game_stats_of_end(const Record *record)
{
    Stats stats = {0};
    if (record->has_two_players)
        return stats;
    stats.of[STAT_GAMES] = 1;
    stats.of[STAT_FRIENDS_BEATEN] = beats_a_friend(record);
    if (record->attempt.game.status == STATUS_WON)
        note_win(&stats, record);
    return stats;
}
