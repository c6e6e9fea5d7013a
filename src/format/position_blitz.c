/* What a position of blitz adds: the streak, and the gems in the air. Its cells hold each gem where
 * it will land. */
#include "format/position_json.h"
#include "modes/blitz/blitz.h"

enum { CLOCK_MAX = TIME_LIMIT_MAX * 1000 };

typedef struct {
    char cell[sizeof(SpotName)];
    uint8_t height;
    uint32_t since;
} Fall;

static const JsonField fall_fields[] = {
    {.name = "cell", JSON_TEXT(Fall, cell), .required = true},
    {.name = "eighths", JSON_WHOLE(Fall, height, 1, UINT8_MAX), .required = true},
    {.name = "since", JSON_WHOLE(Fall, since, 0, CLOCK_MAX), .required = true},
};
static const JsonTable fall_table = JSON_TABLE(fall_fields);
_Static_assert(HEIGHT_STEPS == 8, "stored heights are in eighths of a cell");

static bool read_fall(const JsonAt *at, BlitzState *blitz)
{
    Fall fall = {0};
    Spot spot;
    if (!json_table_read(at, &fall_table, &fall))
        return false;
    const char *rest = spot_parse(fall.cell, &spot);
    if (!rest || *rest)
        return json_fault_in(at, "\"%s\" is not the name of a cell", fall.cell);
    blitz->falling |= cells_of(spot);
    blitz->height[spot] = fall.height;
    blitz->fall_start[spot_col(spot)] = fall.since;
    return true;
}

static bool read_falling(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    if (!json_expect_array(at, 0, SPOT_COUNT, "gems"))
        return false;
    FOR_EACH_JSON (item, at)
        if (!read_fall(&item, &((Game *)object)->blitz))
            return false;
    return true;
}

static cJSON *write_falling(const JsonField *field, const void *object)
{
    (void)field;
    const BlitzState *blitz = &((const Game *)object)->blitz;
    cJSON *falls = cJSON_CreateArray();
    FOR_EACH_SPOT (spot, blitz->falling) {
        Fall fall = {.height = blitz->height[spot], .since = blitz->fall_start[spot_col(spot)]};
        memcpy(fall.cell, spot_name(spot).text, sizeof fall.cell);
        cJSON_AddItemToArray(falls, json_table_write(&fall_table, &fall, NULL));
    }
    return falls;
}

static void show(const Game *game, cJSON *position)
{
    position_show_cells(game, position);
    cJSON *falling = cJSON_AddArrayToObject(position, "falling");
    FOR_EACH_SPOT (spot, game->blitz.falling)
        cJSON_AddItemToArray(falling, cJSON_CreateString(spot_name(spot).text));
    cJSON_AddNumberToObject(position, "streak", game->blitz.streak);
    cJSON_AddBoolToObject(position, "powerPlay", blitz_has_power(game));
}

static const JsonType falling_type = {.read = read_falling, .write = write_falling};
static const JsonField fields[] = {
    {.name = "cells", .type = &position_cells_type, .required = true},
    {.name = "falling", .type = &falling_type},
    {.name = "streak", JSON_COUNTER(Game, blitz.streak)},
    {.name = "lastTap", JSON_WHOLE(Game, blitz.last_tap, 0, CLOCK_MAX)},
};
const PositionPart blitz_position = {show, JSON_TABLE(fields)};
