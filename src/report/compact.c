/* A bot may ask for millions of positions, so they are written straight out and not through cJSON.
 * Nothing in one needs escaping. */
#include "report/compact.h"

#include <inttypes.h>

#include "base/text.h"
#include "board/cell_word.h"
#include "game/action.h"
#include "game/duel.h"
#include "game/goals.h"
#include "game/mode.h"
#include "modes/blitz/falls.h"
#include "modes/bloom/flowers.h"
#include "json/value.h"

#define UNSEEN_MARK '?'
#define NOTHING_MARK '-'
#define FALLING_MARK '~'

enum { LINE_SIZE = SPOT_COUNT * (sizeof(CellWord) + 1) + ACTION_COUNT_MAX * sizeof "512" + 1024 };

/* Each of these writes at `end`, and returns the new end. */

static char *put_key(char *end, const char *key)
{
    return stpcpy(stpcpy(stpcpy(end, ",\""), key), "\":");
}

static char *put_number(char *end, const char *key, int64_t number)
{
    return text_put_digits(put_key(end, key), (uint64_t)number);
}

static char *put_limit(char *end, const char *key, bool has_limit, int64_t left)
{
    return has_limit ? put_number(end, key, left) : stpcpy(put_key(end, key), "null");
}

/* One of an array that is open. */
static char *put_item(char *end, int number)
{
    return text_put_digits(end[-1] == '[' ? end : stpcpy(end, ","), (uint64_t)number);
}

static char *open_array(char *end, const char *key)
{
    return stpcpy(put_key(end, key), "[");
}

static char *open_string(char *end, const char *key)
{
    return stpcpy(put_key(end, key), "\"");
}

/* The modes */

/* Most cells are a candy and no more, and are spelled without looking at every plane. */
static char *put_cells(char *end, const Game *game, Cells falling, Cells unseen)
{
    const Board *board = &game->board;
    const Cells bare = board_candies(board) & ~board_any_of(board, board->used);
    end = open_string(end, "cells");
    FOR_EACH_SPOT (spot, board_frame(board)) {
        if (cells_has(unseen, spot))
            *end++ = UNSEEN_MARK;
        else if (cells_has(bare, spot))
            *end++ = HUE_MARKS[board_hue_at(board, spot)];
        else
            end = stpcpy(end, cell_word(&game->level->elements, board_get(board, spot)).text);
        if (cells_has(falling, spot))
            *end++ = FALLING_MARK;
        *end++ = ' ';
    }
    return stpcpy(end - 1, "\"");
}

static char *compact_swap(char *end, const Game *game)
{
    return put_cells(end, game, CELLS_NONE, CELLS_NONE);
}

static char *compact_blitz(char *end, const Game *game)
{
    end = put_cells(end, game, game->blitz.falling, blitz_unseen(game));
    return put_number(end, "streak", game->blitz.streak);
}

/* The score, goals and boosters of the line are those of the side whose turn it is. */
static char *compact_duel(char *end, const Game *game)
{
    end = put_number(compact_swap(end, game), "turn", game->duel.turn);
    end = put_number(end, "round", duel_round(game));
    end = put_number(end, "turnMovesLeft", game->duel.moves_left);
    return put_number(end, "waitingScore", game->duel.waiting.score);
}

static char hue_mark(uint8_t hue)
{
    return (char)(hue ? HUE_MARKS[hue] : NOTHING_MARK);
}

static char *put_flowers(char *end, const Game *game)
{
    const BloomState *bloom = &game->bloom;
    const FlowerSet showing = pile_showing(game->level, &bloom->left);
    end = open_string(end, "flowers");
    for (int flower = 0; flower < game->level->pile.flower_count; flower++) {
        if (flowers_has(&showing, flower) || flowers_has(&bloom->free, flower))
            *end++ = hue_mark(bloom->hue[flower]);
        else
            *end++ = flowers_has(&bloom->left, flower) ? UNSEEN_MARK : NOTHING_MARK;
    }
    return stpcpy(end, "\"");
}

static char *compact_bloom(char *end, const Game *game)
{
    const BloomState *bloom = &game->bloom;
    end = open_string(put_flowers(end, game), "pots");
    for (const Pot *pot = bloom->pots; pot < bloom->pots + POT_PLACES; pot++) {
        *end++ = hue_mark(pot->hue);
        end = stpcpy(text_put_digits(end, pot->filled), " ");
    }
    end = open_string(stpcpy(end - 1, "\""), "tray");
    for (int place = 0; place < game->level->pile.tray_size; place++)
        *end++ = hue_mark(bloom->tray[place]);
    return stpcpy(end, "\"");
}

/* What all modes have */

static char *put_goals(char *end, const Game *game)
{
    end = open_array(end, "goals");
    for (int goal = 0; goal < game->level->goal_count; goal++)
        end = put_item(end, goal_left(game, goal));
    return stpcpy(end, "]");
}

static char *put_boosters(char *end, const Game *game)
{
    const Mode *mode = game->level->mode;
    end = open_array(end, "boosters");
    for (int i = 0; i < mode->booster_count; i++)
        end = put_item(end, game->boosters.count[mode->boosters[i]]);
    return stpcpy(end, "]");
}

static char *put_actions(char *end, const Game *game)
{
    uint16_t actions[ACTION_COUNT_MAX];
    const unsigned count = action_list(game, actions);
    end = open_array(end, "actions");
    for (unsigned i = 0; i < count; i++)
        end = put_item(end, actions[i]);
    return stpcpy(end, "]");
}

char *compact_text(const Game *game)
{
#define PART(ID, name) compact_##name,
    static char *(*const parts[])(char *, const Game *) = {EACH_MODE(PART)};
    const Level *level = game->level;
    char line[LINE_SIZE];
    char *end = stpcpy(stpcpy(stpcpy(line, "{\"status\":\""), status_names[game->status]), "\"");
    end = put_number(end, "score", game->score);
    end = put_limit(end, "movesLeft", level->move_limit, game_moves_left(game));
    end = put_number(end, "clock", game->clock);
    end = put_limit(end, "clockLeft", level_is_timed(level), game_milliseconds_left(game));
    end = put_boosters(put_goals(end, game), game);
    end = parts[level->mode->id](end, game);
    stpcpy(put_actions(end, game), "}");
    return text_copy(line);
}

/* The description */

static void describe_layout(cJSON *json, const Level *level)
{
    if (level->mode->has_board) {
        cJSON_AddNumberToObject(json, "rows", level->pattern.rows);
        cJSON_AddNumberToObject(json, "cols", level->pattern.cols);
        return;
    }
    cJSON *flowers = cJSON_AddArrayToObject(json, "flowers");
    for (int i = 0; i < level->pile.flower_count; i++) {
        const Flower flower = level->pile.flowers[i];
        const double place[] = {(double)flower.x / FLOWER_WIDTH, (double)flower.y / FLOWER_HEIGHT};
        cJSON_AddItemToArray(flowers, cJSON_CreateDoubleArray(place, 2));
    }
}

static void describe_actions(cJSON *json, const Level *level)
{
    cJSON *actions = cJSON_AddArrayToObject(json, "actions");
    for (unsigned action = 0; action < action_count(level); action++) {
        Move move;
        cJSON_AddItemToArray(actions, action_move(level, action, &move)
                                          ? cJSON_CreateString(move_text(move, false).text)
                                          : cJSON_CreateNull());
    }
}

char *compact_description(const Level *level, uint64_t seed)
{
    cJSON *json = cJSON_CreateObject();
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    cJSON_AddStringToObject(json, "seed", digits);
    cJSON_AddNumberToObject(json, "targetScore", (double)level->target_score);
    cJSON *goals = cJSON_AddArrayToObject(json, "goals");
    for (int goal = 0; goal < level->goal_count; goal++)
        cJSON_AddItemToArray(goals, cJSON_CreateString(level->goals[goal].name));
    cJSON *boosters = cJSON_AddArrayToObject(json, "boosters");
    for (int i = 0; i < level->mode->booster_count; i++)
        cJSON_AddItemToArray(boosters, cJSON_CreateString(booster_names[level->mode->boosters[i]]));
    describe_layout(json, level);
    describe_actions(json, level);
    return json_line(json);
}
