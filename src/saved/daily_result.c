#include "saved/daily_result.h"

#include "game/goals.h"
#include "json/day.h"

static const JsonField fields[] = {
    {.name = "day", JSON_MEMBER(DailyResult, day, json_day_type), .required = true},
    {.name = "gameId", JSON_SEED(DailyResult, game)},
    {.name = "ended", JSON_SWITCH(DailyResult, has_ended)},
    {.name = "stars", JSON_WHOLE(DailyResult, stars, 0, STARS_MAX)},
    {.name = "score", JSON_WHOLE(DailyResult, score, 0, SCORE_MAX)},
    {.name = "moves", JSON_WHOLE(DailyResult, moves, 0, RECORD_MOVES_MAX)},
    {.name = "par", JSON_WHOLE(DailyResult, par, 0, RECORD_MOVES_MAX)},
    {.name = "percentDone", JSON_WHOLE(DailyResult, percent_done, 0, 100)},
    {.name = "hints", JSON_SWITCH(DailyResult, saw_moves)},
    {.name = "waves", JSON_TEXT(DailyResult, waves)},
};
const JsonTable daily_result_table = JSON_TABLE(fields);

/* Each goal weighs the same. Only a win is 100. */
static int percent_done(const Game *start, const Game *end)
{
    const Level *level = end->level;
    const int64_t target = level->target_score;
    int64_t sum = target ? 100 * MIN(end->score, target) / target : 0;
    for (int goal = 0; goal < level->goal_count; goal++) {
        const int whole = MAX(goal_left(start, goal), 1);
        sum += 100 * MAX(whole - goal_left(end, goal), 0) / whole;
    }
    const int parts = MAX(level->goal_count + (target > 0), 1);
    return end->status == STATUS_WON ? 100 : (int)MIN(sum / parts, 99);
}

static void note_waves(DailyResult *result, Game game, const Attempt *attempt)
{
    for (size_t i = 0; i < MIN(attempt->played, DAILY_MOVES_NOTED); i++) {
        const uint32_t before = game.counts.waves;
        if (game_refusal(&game, attempt->moves.items[i])) /* the rules have changed since */
            return;
        game_play(&game, attempt->moves.items[i], NULL);
        result->waves[i] = (char)('0' + CLAMP(game.counts.waves - before, 1, DAILY_WAVES_MAX));
    }
}

DailyResult daily_result_of(const Record *record)
{
    const Attempt *attempt = &record->attempt;
    const Game *end = &attempt->game;
    DailyResult result = {.game = attempt->id, .has_ended = end->status != STATUS_PLAYING};
    day_parse(record->level.id, &result.day);
    if (!result.has_ended)
        return result;

    Game start;
    game_start(&start, &record->level, attempt->seed, attempt->boosters);
    result.stars = game_stars(end, false);
    result.score = end->score;
    result.moves = end->moves_used;
    result.par = record->par;
    result.percent_done = percent_done(&start, end);
    result.saw_moves = attempt->used_hints;
    note_waves(&result, start, attempt);
    return result;
}
