#include "format/position_json.h"

#include <stdlib.h>

#include "base/text.h"
#include "format/cell_json.h"
#include "game/duel.h"
#include "json/counts.h"

/* Far beyond any game, and far from overflowing. */
enum { SPARE_MOVES_MAX = 10000 };

const PositionPart *position_part(const Level *level)
{
#define PART(ID, name) &name##_position,
    static const PositionPart *const parts[] = {EACH_MODE(PART)};
    return parts[level->mode->id];
}

/* The board */

static bool read_row(const JsonAt *at, const Level *level, Board *board)
{
    if (!json_expect_array(at, board->cols, board->cols, "cells"))
        return false;
    FOR_EACH_JSON (item, at) {
        Cell cell;
        if (!cell_from_json(&item, level, &cell))
            return false;
        board_set(board, spot_at((int)at->index, (int)item.index), cell);
    }
    return true;
}

static bool read_cells(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    Game *game = object;
    game->board = (Board){.rows = game->level->pattern.rows, .cols = game->level->pattern.cols};
    if (!json_expect_array(at, game->board.rows, game->board.rows, "rows"))
        return false;
    FOR_EACH_JSON (row, at)
        if (!read_row(&row, game->level, &game->board))
            return false;
    return true;
}

static cJSON *write_cells(const JsonField *field, const void *object)
{
    (void)field;
    const Game *game = object;
    const Board *board = &game->board;
    cJSON *rows = cJSON_CreateArray();
    for (int row = 0; row < board->rows; row++) {
        cJSON *cells = cJSON_CreateArray();
        for (int col = 0; col < board->cols; col++)
            cJSON_AddItemToArray(cells,
                                 cell_to_json(board_get(board, spot_at(row, col)), game->level));
        cJSON_AddItemToArray(rows, cells);
    }
    return rows;
}

const JsonType position_cells_type = {.read = read_cells, .write = write_cells};

/* The different cells of a board, of which there are usually few. */
typedef struct {
    Cell cells[SPOT_COUNT];
    cJSON *json[SPOT_COUNT];
    int count;
} ShownCells;

/* A cell like one before it shares that one's text, which is far quicker than printing it again. */
static void show_cell(cJSON *row, Cell cell, const Level *level, ShownCells *shown)
{
    for (int i = 0; i < shown->count; i++)
        if (cell_equal(cell, shown->cells[i])) {
            cJSON_AddItemReferenceToArray(row, shown->json[i]);
            return;
        }
    shown->cells[shown->count] = cell;
    char *text = json_line(cell_to_json(cell, level));
    shown->json[shown->count] = cJSON_CreateRaw(text);
    free(text);
    cJSON_AddItemToArray(row, shown->json[shown->count++]);
}

void position_show_cells(const Game *game, cJSON *position)
{
    const Board *board = &game->board;
    ShownCells shown;
    shown.count = 0;
    cJSON *rows = cJSON_AddArrayToObject(position, "cells");
    for (int row = 0; row < board->rows; row++) {
        cJSON *cells = cJSON_CreateArray();
        for (int col = 0; col < board->cols; col++)
            show_cell(cells, board_get(board, spot_at(row, col)), game->level, &shown);
        cJSON_AddItemToArray(rows, cells);
    }
}

/* How many pieces each stream has sent. No source can have the name of the unnamed ones. */
static JsonField entered_field(const Level *level, const char *names[static STREAM_COUNT])
{
    for (int i = 0; i < SOURCE_NAME_MAX; i++)
        names[i] = i < level->sources.named_count ? level->sources.named[i].name : NULL;
    names[STREAM_UNNAMED] = "true";
    return (JsonField){JSON_MEMBER(Game, entered, json_counts_type), .words = names,
                       .word_count = STREAM_COUNT, .max = UINT32_MAX};
}

static bool read_entered(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    const char *names[STREAM_COUNT];
    const JsonField counts = entered_field(((Game *)object)->level, names);
    return json_counts_type.read(at, &counts, object);
}

static cJSON *write_entered(const JsonField *field, const void *object)
{
    (void)field;
    const Level *level = ((const Game *)object)->level;
    const char *names[STREAM_COUNT];
    const JsonField counts = entered_field(level, names);
    return cells_any(level->plan.ruled_sources) ? json_counts_type.write(&counts, object) : NULL;
}

static const JsonType entered_type = {.read = read_entered, .write = write_entered};

/* What each trigger has counted. */
static bool read_counted(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    Game *game = object;
    const size_t count = (size_t)game->level->triggers.count;
    if (!json_expect_array(at, count, count, "numbers, one for each trigger"))
        return false;
    FOR_EACH_JSON (item, at) {
        int64_t counted;
        if (!json_read_whole(&item, 0, TRIGGER_COUNT_MAX, &counted))
            return false;
        game->counted[item.index] = (uint32_t)counted;
    }
    return true;
}

static cJSON *write_counted(const JsonField *field, const void *object)
{
    (void)field;
    const Game *game = object;
    cJSON *list = game->level->triggers.count ? cJSON_CreateArray() : NULL;
    for (int i = 0; i < game->level->triggers.count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateNumber(game->counted[i]));
    return list;
}

static const JsonType counted_type = {.read = read_counted, .write = write_counted};

static const JsonField swap_fields[] = {
    {.name = "counted", .type = &counted_type},
    {.name = "entered", .type = &entered_type},
    {.name = "cells", .type = &position_cells_type, .required = true},
};
const PositionPart swap_position = {position_show_cells, JSON_TABLE(swap_fields)};

/* Goals */

/* The tally is kept under the goals' names, and two goals of one name have the same. */
static JsonField tally_field(const JsonField *field, const Level *level,
                             const char *names[static GOAL_MAX])
{
    for (int goal = 0; goal < GOAL_MAX; goal++) {
        const char *name = level->goals[goal].name;
        names[goal] =
            goal < level->goal_count && text_find(name, names, (size_t)goal) < 0 ? name : NULL;
    }
    return (JsonField){.type = &json_counts_type,
                       .offset = field->offset,
                       .size = field->size,
                       .words = names,
                       .word_count = GOAL_MAX,
                       .max = UINT32_MAX};
}

static bool read_tally(const JsonAt *at, const JsonField *field, void *object)
{
    Game *game = object;
    const char *names[GOAL_MAX];
    const JsonField counts = tally_field(field, game->level, names);
    const bool ok = json_counts_type.read(at, &counts, game);
    uint32_t *tally = json_field_in(field, game);
    for (int goal = 0; goal < game->level->goal_count; goal++)
        tally[goal] = tally[text_find(game->level->goals[goal].name, names, GOAL_MAX)];
    return ok;
}

static cJSON *write_tally(const JsonField *field, const void *object)
{
    const char *names[GOAL_MAX];
    const JsonField counts = tally_field(field, ((const Game *)object)->level, names);
    return json_counts_type.write(&counts, object);
}

static const JsonType tally_type = {.read = read_tally, .write = write_tally};

/* Duel */

static void show_duel(const Game *game, cJSON *position)
{
    cJSON_AddStringToObject(position, "turn", side_names[game->duel.turn]);
    cJSON_AddStringToObject(position, "first", side_names[game->duel.first]);
    cJSON_AddNumberToObject(position, "round", duel_round(game));
    cJSON_AddNumberToObject(position, "turnMovesLeft", game->duel.moves_left);
    cJSON *scores = cJSON_AddArrayToObject(position, "scores");
    for (Side side = SIDE_PLAYER; side <= SIDE_RIVAL; side++)
        cJSON_AddItemToArray(scores, cJSON_CreateNumber((double)duel_side(game, side).score));
    position_show_cells(game, position);
}

static const JsonField duel_fields[] = {
    {.name = "entered", .type = &entered_type},
    {.name = "cells", .type = &position_cells_type, .required = true},
    {.name = "first", JSON_WORD(Game, duel.first, side_names), .required = true},
    {.name = "turn", JSON_WORD(Game, duel.turn, side_names), .required = true},
    {.name = "turnsDone", JSON_WHOLE(Game, duel.turns_done, 0, 2 * ROUND_MAX)},
    {.name = "turnMovesLeft", JSON_COUNTER(Game, duel.moves_left)},
    {.name = "earnedMove", JSON_SWITCH(Game, duel.has_earned_move)},
    {.name = "waitingScore", JSON_WHOLE(Game, duel.waiting.score, 0, SCORE_MAX)},
    {.name = "waitingBoosters",
     JSON_COUNTS(Game, duel.waiting.boosters.count, booster_names, BOOSTER_STOCK_MAX)},
    {.name = "waitingTally", JSON_MEMBER(Game, duel.waiting.tally, tally_type)},
};
const PositionPart duel_position = {show_duel, JSON_TABLE(duel_fields)};

/* What all modes keep */

/* Unlike ending_names, which are for people, these can never be reworded. */
static const char *const ending_keys[ENDING_COUNT] = {
    [ENDING_MOVES] = "moves", [ENDING_TIME] = "time", [ENDING_FUSE] = "fuse",
    [ENDING_STUCK] = "stuck", [ENDING_TRAY] = "tray", [ENDING_BEATEN] = "beaten",
    [ENDING_DRAWN] = "drawn",
};

static const JsonField shared_fields[] = {
    {.name = "status", JSON_WORD(Game, status, status_names), .required = true},
    {.name = "ending", JSON_WORD(Game, ending, ending_keys)},
    {.name = "score", JSON_WHOLE(Game, score, 0, SCORE_MAX), .required = true},
    {.name = "movesUsed", JSON_COUNTER(Game, moves_used), .required = true},
    {.name = "movesGranted", JSON_COUNTER(Game, moves_granted)},
    {.name = "clock", JSON_COUNTER(Game, clock)},
    {.name = "generator", JSON_SEED(Game, rng.state), .required = true},
    {.name = "boosters", JSON_COUNTS(Game, boosters.count, booster_names, BOOSTER_STOCK_MAX)},
    {.name = "boostersUsed", JSON_COUNTER(Game, boosters_used)},
    {.name = "tally", JSON_MEMBER(Game, tally, tally_type)},
    {.name = "waveCount", JSON_WHOLE(Game, counts.waves, 0, UINT32_MAX)},
    {.name = "clearedCount", JSON_WHOLE(Game, counts.cleared, 0, UINT32_MAX)},
    {.name = "shuffleCount", JSON_WHOLE(Game, counts.shuffles, 0, UINT32_MAX)},
};

static JsonTable all_fields(const Level *level, JsonField fields[static JSON_FIELD_MAX])
{
    const JsonTable own = position_part(level)->kept;
    memcpy(fields, shared_fields, sizeof shared_fields);
    memcpy(fields + COUNT_OF(shared_fields), own.fields, own.count * sizeof *fields);
    return (JsonTable){fields, COUNT_OF(shared_fields) + own.count};
}

cJSON *position_to_json(const Game *game)
{
    JsonField fields[JSON_FIELD_MAX];
    const JsonTable table = all_fields(game->level, fields);
    return json_table_write(&table, game, NULL);
}

static const char *counter_fault(const Game *game)
{
    const int left = game_moves_left(game);
    if (left < 0 || left > SPARE_MOVES_MAX)
        return "its moves do not fit the level's limit";
    if (game->status == STATUS_PLAYING && !game->ending && game_is_out_of_moves(game))
        return "it is still on, with no moves left";
    return NULL;
}

bool position_from_json(const JsonAt *at, const Level *level, Game *game)
{
    JsonField fields[JSON_FIELD_MAX];
    const JsonTable table = all_fields(level, fields);
    memset(game, 0, sizeof *game);
    game->level = level;
    if (!json_table_read(at, &table, game))
        return false;
    const char *fault = counter_fault(game);
    fault = fault ? fault : game_resume(game);
    return !fault || json_fault(at, "is impossible: %s", fault);
}

bool position_equal(const Game *a, const Game *b)
{
    /* A short cut, which at worst misses for padding that differs. */
    /* NOLINTNEXTLINE(*-suspicious-memory-comparison, cert-*) */
    if (memcmp(a, b, sizeof *a) == 0)
        return true;
    char *first = json_line(position_to_json(a)), *second = json_line(position_to_json(b));
    const bool equal = strcmp(first, second) == 0;
    free(first);
    free(second);
    return equal;
}
