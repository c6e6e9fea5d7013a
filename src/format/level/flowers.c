#include "format/level/flowers.h"

#include <math.h>

#include "format/level/grid.h"
#include "json/schema.h"

/* The furthest that a flower may start from the corner, in the whole flowers that files use. */
enum { X_MAX = FLOWER_X_MAX / FLOWER_WIDTH, Y_MAX = FLOWER_Y_MAX / FLOWER_HEIGHT };

static bool read_place(const JsonAt *x_at, Flower *flower)
{
    JsonAt y_at = *x_at;
    y_at.json = x_at->json->next;
    y_at.index++;
    double x = 0, y = 0;
    bool ok = json_read_number(x_at, 0, X_MAX, &x);
    ok &= json_read_number(&y_at, 0, Y_MAX, &y);
    *flower =
        (Flower){.x = (uint8_t)lround(x * FLOWER_WIDTH), .y = (uint8_t)lround(y * FLOWER_HEIGHT)};
    return ok;
}

static cJSON *write_place(Flower flower)
{
    return cJSON_CreateDoubleArray(
        (double[]){(double)flower.x / FLOWER_WIDTH, (double)flower.y / FLOWER_HEIGHT}, 2);
}

static cJSON *place_schema(bool with_hue)
{
    cJSON *schema =
        json_literal("{\"type\": \"array\", \"minItems\": 2, \"maxItems\": %d, \"prefixItems\": ["
                     "{\"type\": \"number\", \"minimum\": 0, \"maximum\": %d},"
                     "{\"type\": \"number\", \"minimum\": 0, \"maximum\": %d}]}",
                     2 + with_hue, X_MAX, Y_MAX);
    if (with_hue)
        cJSON_AddItemToObject(schema, "items", json_words_schema(hue_names, HUE_COUNT));
    return schema;
}

/* As a list */

static bool read_flower(const JsonAt *at, Flower *flower)
{
    if (!json_expect_array(at, 2, 3, "items (x, y and perhaps a colour)"))
        return false;
    const JsonAt x_at = json_child(at, at->json->child);
    const JsonAt hue_at = {x_at.json->next->next, at->errors, at, .index = 2};
    int hue = HUE_NONE;
    bool ok = read_place(&x_at, flower);
    ok &= !json_is_given(hue_at.json) || json_read_word(&hue_at, hue_names, HUE_COUNT, &hue);
    flower->hue = (uint8_t)hue;
    return ok;
}

static bool read_flowers(const JsonAt *at, const JsonField *field, void *object)
{
    Flowers *flowers = json_field_in(field, object);
    *flowers = (Flowers){0};
    if (!json_expect_array(at, 0, FLOWER_MAX, "flowers"))
        return false;
    bool ok = true;
    FOR_EACH_JSON (item, at)
        ok &= read_flower(&item, &flowers->items[flowers->count++]);
    return ok;
}

static cJSON *write_flowers(const JsonField *field, const void *object)
{
    const Flowers *flowers = json_field_of(field, object);
    cJSON *list = flowers->count ? cJSON_CreateArray() : NULL;
    for (const Flower *flower = flowers->items; flower < flowers->items + flowers->count;
         flower++) {
        cJSON *item = write_place(*flower);
        if (flower->hue)
            cJSON_AddItemToArray(item, cJSON_CreateString(hue_names[flower->hue]));
        cJSON_AddItemToArray(list, item);
    }
    return list;
}

static cJSON *flowers_schema(const JsonField *field)
{
    (void)field;
    return json_array_schema(place_schema(true), 0, FLOWER_MAX);
}

const JsonType flowers_type = {read_flowers, write_flowers, flowers_schema};

/* As layers */

typedef struct {
    Flower offset;
    TextGrid grid;
} Layer;

static bool read_offset(const JsonAt *at, const JsonField *field, void *object)
{
    if (!json_expect_array(at, 2, 2, "numbers"))
        return false;
    const JsonAt x_at = json_child(at, at->json->child);
    return read_place(&x_at, json_field_in(field, object));
}

static cJSON *write_offset(const JsonField *field, const void *object)
{
    return write_place(*(const Flower *)json_field_of(field, object));
}

static cJSON *offset_schema(const JsonField *field)
{
    (void)field;
    return place_schema(false);
}

static bool read_rows(const JsonAt *at, const JsonField *field, void *object)
{
    return grid_from_json(at, 1, json_field_in(field, object));
}

static cJSON *write_rows(const JsonField *field, const void *object)
{
    return grid_to_json(json_field_of(field, object));
}

static cJSON *rows_schema(const JsonField *field)
{
    (void)field;
    return grid_schema(1);
}

static const JsonType offset_type = {read_offset, write_offset, offset_schema};
static const JsonType rows_type = {read_rows, write_rows, rows_schema};

static const JsonField layer_fields[] = {
    {.name = "offset",
     JSON_MEMBER(Layer, offset, offset_type),
     .help = "Where the picture's top left corner is, in flower widths"},
    {.name = "rows",
     JSON_MEMBER(Layer, grid, rows_type),
     .required = true,
     .help = "A flower for each '.' or colour letter, and none for '_'"},
};
static const JsonTable layer_table = JSON_TABLE(layer_fields);

/* Counts on past FLOWER_MAX, so that the message can say how many there were. */
static bool add_flower(const JsonAt *at, const Layer *layer, int row, int col, Flowers *flowers)
{
    const wchar_t symbol = layer->grid.at[row][col];
    if (symbol == SYMBOL_NOTHING || symbol == '-')
        return true;
    if (symbol != symbol_of_hue(hue_of_initial(symbol)))
        return json_fault_in(at,
                             "row %d has \"%s\"; a layer takes only '.', '_' and colour letters",
                             row + 1, symbol_text(symbol).text);
    const int x = layer->offset.x + col * FLOWER_WIDTH, y = layer->offset.y + row * FLOWER_HEIGHT;
    if (x > FLOWER_X_MAX || y > FLOWER_Y_MAX)
        return json_fault_in(
            at, "row %d has a flower off the field, at [%g, %g]; the limit is [%d, %d]", row + 1,
            (double)x / FLOWER_WIDTH, (double)y / FLOWER_HEIGHT, X_MAX, Y_MAX);
    if (flowers->count < FLOWER_MAX)
        flowers->items[flowers->count] =
            (Flower){(uint8_t)x, (uint8_t)y, (uint8_t)hue_of_initial(symbol)};
    flowers->count++;
    return true;
}

static bool read_layer(const JsonAt *at, Flowers *flowers)
{
    Layer layer = {0};
    if (!json_table_read(at, &layer_table, &layer))
        return false;
    bool ok = true;
    for (int row = 0; row < layer.grid.rows; row++) {
        bool row_ok = true;
        for (int col = 0; row_ok && col < layer.grid.cols; col++)
            row_ok = add_flower(at, &layer, row, col, flowers);
        ok &= row_ok;
    }
    return ok;
}

static bool read_layers(const JsonAt *at, const JsonField *field, void *object)
{
    Flowers *flowers = json_field_in(field, object);
    *flowers = (Flowers){0};
    if (!json_expect_array(at, 0, FLOWER_MAX, "layers"))
        return false;
    bool ok = true;
    FOR_EACH_JSON (layer, at)
        ok &= read_layer(&layer, flowers);
    if (flowers->count > FLOWER_MAX)
        ok = json_fault(at, "have %d flowers; the limit is %d", flowers->count, FLOWER_MAX);
    flowers->count = MIN(flowers->count, FLOWER_MAX);
    return ok;
}

/* Whether `next` can come after `last` in one picture: on the same lattice, in reading order. */
static bool shares_layer(Flower last, Flower next)
{
    return last.x % FLOWER_WIDTH == next.x % FLOWER_WIDTH &&
           last.y % FLOWER_HEIGHT == next.y % FLOWER_HEIGHT &&
           (next.y > last.y || (next.y == last.y && next.x > last.x));
}

/* Where the layer that begins with flower `first` ends. */
static int layer_end(const Flowers *flowers, int first)
{
    int end = first + 1;
    while (end < flowers->count && shares_layer(flowers->items[end - 1], flowers->items[end]))
        end++;
    return end;
}

static Layer layer_of(const Flower *first, const Flower *end)
{
    Layer layer = {.offset = {.x = first->x, .y = first->y}};
    for (const Flower *flower = first; flower < end; flower++)
        layer.offset.x = MIN(layer.offset.x, flower->x);
    for (int row = 0; row < SIDE_MAX; row++)
        wmemset(layer.grid.at[row], SYMBOL_NOTHING, SIDE_MAX);
    for (const Flower *flower = first; flower < end; flower++) {
        const int row = (flower->y - layer.offset.y) / FLOWER_HEIGHT,
                  col = (flower->x - layer.offset.x) / FLOWER_WIDTH;
        layer.grid.at[row][col] = symbol_of_hue(flower->hue);
        layer.grid.rows = row + 1;
        layer.grid.cols = MAX(layer.grid.cols, col + 1);
    }
    return layer;
}

static cJSON *write_layers(const JsonField *field, const void *object)
{
    const Flowers *flowers = json_field_of(field, object);
    cJSON *list = flowers->count ? cJSON_CreateArray() : NULL;
    for (int first = 0, end; first < flowers->count; first = end) {
        end = layer_end(flowers, first);
        const Layer layer = layer_of(flowers->items + first, flowers->items + end);
        cJSON_AddItemToArray(list, json_table_write(&layer_table, &layer, &(Layer){0}));
    }
    return list;
}

static cJSON *layers_schema(const JsonField *field)
{
    (void)field;
    return json_array_schema(json_table_schema(&layer_table), 0, FLOWER_MAX);
}

const JsonType layers_type = {read_layers, write_layers, layers_schema};

bool flowers_suit_layers(const Flowers *flowers)
{
    enum { FEWEST_IN_A_LAYER = 4 }; /* on average */
    int layers = 0;
    for (int first = 0; first < flowers->count; first = layer_end(flowers, first))
        layers++;
    for (int i = 0; i < flowers->count; i++)
        if (flowers->items[i].x > FLOWER_X_MAX || flowers->items[i].y > FLOWER_Y_MAX)
            return false;
    return layers * FEWEST_IN_A_LAYER <= flowers->count;
}
