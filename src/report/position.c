#include "report/position.h"

#include <stdlib.h>

#include "base/memory.h"
#include "format/position_json.h"
#include "game/duel.h"
#include "game/goals.h"

static cJSON *add_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_goals(cJSON *json, const Game *game)
{
    const Level *level = game->level;
    cJSON *goals = cJSON_AddArrayToObject(json, "goals");
    for (int i = 0; i < level->goal_count; i++) {
        cJSON *goal = add_object(goals);
        cJSON_AddStringToObject(goal, "type", level->goals[i].name);
        cJSON_AddNumberToObject(goal, "left", goal_left(game, i));
    }
    if (level->target_score)
        cJSON_AddNumberToObject(json, "targetScore", (double)level->target_score);
}

static void add_boosters(cJSON *json, const Game *game)
{
    cJSON *boosters = cJSON_AddObjectToObject(json, "boosters");
    for (int booster = 0; booster < BOOSTER_COUNT; booster++)
        if (game->boosters.count[booster])
            cJSON_AddNumberToObject(boosters, booster_names[booster],
                                    game->boosters.count[booster]);
}

static int compare_moves(const void *first, const void *second)
{
    const Move *a = first, *b = second;
    if (a->kind == MOVE_PICK)
        return a->flower - b->flower;
    return a->from != b->from ? a->from - b->from : a->to - b->to;
}

static void add_legal_moves(cJSON *json, const Game *game)
{
    const unsigned count = game->status == STATUS_PLAYING ? game->move_count : 0;
    Move *moves = memory_new(count, sizeof *moves);
    for (unsigned i = 0; i < count; i++)
        moves[i] = game_move(game, i);
    qsort(moves, count, sizeof *moves, compare_moves);
    cJSON *list = cJSON_AddArrayToObject(json, "legalMoves");
    for (unsigned i = 0; i < count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateString(move_text(moves[i], false).text));
    free(moves);
}

/* Waves */

static cJSON *add_wave(cJSON *waves, const Beat *clear, int64_t score)
{
    cJSON *wave = add_object(waves);
    cJSON *hit = cJSON_AddArrayToObject(wave, "hit"), *made = cJSON_AddArrayToObject(wave, "made");
    FOR_EACH_SPOT (spot, clear->cells)
        cJSON_AddItemToArray(hit, cJSON_CreateString(spot_name(spot).text));
    const Board board = beat_board(clear);
    FOR_EACH_SPOT (spot, clear->made) {
        const Cell cell = board_get(&board, spot);
        cJSON *special = add_object(made);
        cJSON_AddStringToObject(special, "cell", spot_name(spot).text);
        cJSON_AddStringToObject(special, "special",
                                cell.special ? special_names[cell.special]
                                             : piece_names[cell.piece]);
    }
    cJSON_AddNumberToObject(wave, "score", (double)score);
    return wave;
}

/* The score when the next wave after `beat` begins, so that what settling collects counts too. */
static int64_t score_at_next_wave(const Beat *beat, const Beat *end, const Game *game)
{
    const Side mover = beat_game(beat).duel.turn;
    while (beat < end && beat->kind != BEAT_WAVE)
        beat++;
    return beat < end ? beat->score : duel_side(game, mover).score;
}

static void add_waves(cJSON *json, const Game *game, const Trace *trace)
{
    cJSON *waves = cJSON_AddArrayToObject(json, "waves");
    int64_t before = 0;
    bool is_rush = false;
    for (size_t i = 0; i < trace->count; i++) {
        const Beat *beat = &trace->items[i], *end = trace->items + trace->count;
        is_rush |= beat->kind == BEAT_RUSH;
        if (beat->kind == BEAT_WAVE)
            before = beat->score;
        if (beat->kind == BEAT_TAP || beat->kind == BEAT_BOMB)
            add_wave(waves, beat, beat->count);
        if (beat->kind != BEAT_CLEAR)
            continue;
        cJSON *wave = add_wave(waves, beat, score_at_next_wave(beat, end, game) - before);
        if (is_rush)
            cJSON_AddTrueToObject(wave, "rush");
    }
}

char *position_text(const Game *game, const Trace *last, bool used_undo)
{
    const Level *level = game->level;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "status", status_names[game->status]);
    if (game->ending)
        cJSON_AddStringToObject(json, "ending", ending_names[game->ending]);
    if (game->status == STATUS_WON)
        cJSON_AddNumberToObject(json, "stars", game_stars(game, used_undo));
    cJSON_AddNumberToObject(json, "score", (double)game->score);
    cJSON_AddNumberToObject(json, "movesUsed", game->moves_used);
    cJSON_AddItemToObject(json, "movesLeft",
                          level->move_limit ? cJSON_CreateNumber(game_moves_left(game))
                                            : cJSON_CreateNull());
    if (level_is_timed(level)) {
        cJSON_AddNumberToObject(json, "clock", game->clock);
        cJSON_AddNumberToObject(json, "clockLeft", game_milliseconds_left(game));
    }
    add_goals(json, game);
    add_boosters(json, game);
    position_part(level)->show(game, json);
    add_legal_moves(json, game);
    add_waves(json, game, last);
    return json_line(json);
}

char *position_error_text(const char *error)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "error", error);
    return json_line(json);
}
