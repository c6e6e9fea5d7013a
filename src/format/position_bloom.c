/* What a position of bloom adds: the pile, the pots and the tray. */
#include "format/position_json.h"
#include "modes/bloom/flowers.h"

/* Lists of colours, in which null stands for none */

static bool read_hues(const JsonAt *at, size_t min, size_t max, uint8_t hues[], size_t *count)
{
    if (!json_expect_array(at, min, max, "colours"))
        return false;
    *count = 0;
    FOR_EACH_JSON (item, at) {
        int hue = HUE_NONE;
        if (json_is_given(item.json) && !json_read_word(&item, hue_names, HUE_COUNT, &hue))
            return false;
        hues[(*count)++] = (uint8_t)hue;
    }
    return true;
}

static cJSON *write_hues(const uint8_t hues[], int count)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(list,
                             hues[i] ? cJSON_CreateString(hue_names[hues[i]]) : cJSON_CreateNull());
    return list;
}

static bool read_pile(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    Game *game = object;
    size_t count = (size_t)game->level->pile.flower_count;
    if (!read_hues(at, count, count, game->bloom.hue, &count))
        return false;
    for (int flower = 0; flower < (int)count; flower++)
        if (game->bloom.hue[flower])
            flowers_add(&game->bloom.left, flower);
    return true;
}

static cJSON *write_pile(const JsonField *field, const void *object)
{
    (void)field;
    const Game *game = object;
    return write_hues(game->bloom.hue, game->level->pile.flower_count);
}

static bool read_tray(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    BloomState *bloom = &((Game *)object)->bloom;
    size_t count = 0;
    const bool is_read = read_hues(at, 0, TRAY_MAX, bloom->tray, &count);
    bloom->tray_count = (uint8_t)count;
    return is_read;
}

static cJSON *write_tray(const JsonField *field, const void *object)
{
    (void)field;
    const BloomState *bloom = &((const Game *)object)->bloom;
    return write_hues(bloom->tray, bloom->tray_count);
}

/* A file lists the unopened pots in the order in which they open. */
static void copy_reversed(uint8_t to[], const uint8_t from[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = from[count - 1 - i];
}

static bool read_unopened(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    BloomState *bloom = &((Game *)object)->bloom;
    uint8_t hues[BUNCH_MAX];
    size_t count;
    if (!read_hues(at, 0, BUNCH_MAX, hues, &count))
        return false;
    copy_reversed(bloom->unopened, hues, count);
    bloom->unopened_count = (uint8_t)count;
    return true;
}

static cJSON *write_unopened(const JsonField *field, const void *object)
{
    (void)field;
    const BloomState *bloom = &((const Game *)object)->bloom;
    uint8_t hues[BUNCH_MAX];
    copy_reversed(hues, bloom->unopened, bloom->unopened_count);
    return write_hues(hues, bloom->unopened_count);
}

/* The open pots; a place with no pot left for it has no colour */

static const JsonField pot_fields[] = {
    {.name = "color", JSON_WORD(Pot, hue, hue_names)},
    {.name = "filled", JSON_WHOLE(Pot, filled, 0, BUNCH - 1)},
};
static const JsonTable pot_table = JSON_TABLE(pot_fields);

static bool read_pots(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    BloomState *bloom = &((Game *)object)->bloom;
    if (!json_expect_array(at, 0, POT_PLACES, "pots"))
        return false;
    FOR_EACH_JSON (item, at)
        if (!json_table_read(&item, &pot_table, &bloom->pots[bloom->pot_count++]))
            return false;
    return true;
}

static cJSON *pots_to_json(const BloomState *bloom, bool with_empty_places)
{
    cJSON *pots = cJSON_CreateArray();
    for (const Pot *pot = bloom->pots; pot < bloom->pots + bloom->pot_count; pot++)
        if (pot->hue || with_empty_places)
            cJSON_AddItemToArray(pots, json_table_write(&pot_table, pot, NULL));
    return pots;
}

static cJSON *write_pots(const JsonField *field, const void *object)
{
    (void)field;
    return pots_to_json(&((const Game *)object)->bloom, true);
}

/* For scripts */

/* A position has hundreds of these words, so the tree only points to them. */
static cJSON *flower_to_json(const Game *game, int flower, bool shows)
{
    const Flower place = game->level->pile.flowers[flower];
    const bool is_free = flowers_has(&game->bloom.free, flower);
    const char *color = hue_names[game->bloom.hue[flower]];
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObjectCS(json, "number", cJSON_CreateNumber(flower + 1));
    cJSON_AddItemToObjectCS(json, "x", cJSON_CreateNumber((double)place.x / FLOWER_WIDTH));
    cJSON_AddItemToObjectCS(json, "y", cJSON_CreateNumber((double)place.y / FLOWER_HEIGHT));
    cJSON_AddItemToObjectCS(json, "color", cJSON_CreateStringReference(color));
    cJSON_AddItemToObjectCS(json, "covered", cJSON_CreateBool(!is_free));
    if (!shows && !is_free)
        cJSON_AddItemToObjectCS(json, "hidden", cJSON_CreateTrue());
    return json;
}

static void show(const Game *game, cJSON *position)
{
    const BloomState *bloom = &game->bloom;
    const FlowerSet showing = pile_showing(game->level, &bloom->left);
    cJSON *flowers = cJSON_AddArrayToObject(position, "flowers");
    FOR_EACH_FLOWER (flower, &bloom->left)
        cJSON_AddItemToArray(flowers, flower_to_json(game, flower, flowers_has(&showing, flower)));
    cJSON_AddItemToObject(position, "pots", pots_to_json(bloom, false));
    cJSON_AddItemToObject(position, "tray", write_tray(NULL, game));
    cJSON_AddNumberToObject(position, "traySize", game->level->pile.tray_size);
}

static const JsonType pile_type = {.read = read_pile, .write = write_pile};
static const JsonType pots_type = {.read = read_pots, .write = write_pots};
static const JsonType unopened_type = {.read = read_unopened, .write = write_unopened};
static const JsonType tray_type = {.read = read_tray, .write = write_tray};
static const JsonField fields[] = {
    {.name = "pile", .type = &pile_type, .required = true},
    {.name = "pots", .type = &pots_type},
    {.name = "unopenedPots", .type = &unopened_type},
    {.name = "tray", .type = &tray_type},
    {.name = "trayPeak", JSON_WHOLE(Game, bloom.tray_peak, 0, TRAY_MAX)},
};
const PositionPart bloom_position = {show, JSON_TABLE(fields)};
