/* The "bouquet" key: a built-in picture's name, or rows of colour letters. */
#include "format/level/flowers.h"
#include "format/level/grid.h"
#include "modes/bloom/bouquets.h"
#include "json/schema.h"

_Static_assert((int)BOUQUET_SIDE_MAX == (int)SIDE_MAX, "a bouquet is read as a TextGrid");

static bool read_picture(const JsonAt *at, Bouquet *bouquet)
{
    TextGrid grid;
    if (!grid_from_json(at, 1, &grid))
        return false;
    *bouquet = (Bouquet){.rows = (uint8_t)grid.rows, .cols = (uint8_t)grid.cols};
    bool has_colour = false;
    for (int row = 0; row < grid.rows; row++) {
        for (int col = 0; col < grid.cols; col++) {
            const wchar_t symbol = grid.at[row][col];
            if (!hue_of_initial(symbol) && !wcschr(L"_-.", symbol))
                return json_fault(at,
                                  "row %d has \"%s\"; a picture takes only '_' and colour letters",
                                  row + 1, symbol_text(symbol).text);
            bouquet->hue[row][col] = (uint8_t)hue_of_initial(symbol);
            has_colour |= hue_of_initial(symbol) != HUE_NONE;
        }
    }
    return has_colour || json_fault(at, "has no colour letter, so there is nothing to fill");
}

static bool read_bouquet(const JsonAt *at, const JsonField *field, void *object)
{
    Bouquet *bouquet = json_field_in(field, object);
    if (cJSON_IsArray(at->json))
        return read_picture(at, bouquet);
    int index;
    if (!json_read_word(at, bouquet_names, BOUQUET_COUNT, &index))
        return false;
    *bouquet = bouquet_built_in(index);
    return true;
}

static cJSON *write_bouquet(const JsonField *field, const void *object)
{
    const Bouquet *bouquet = json_field_of(field, object);
    if (*bouquet->name)
        return cJSON_CreateString(bouquet->name);
    TextGrid grid = {.rows = bouquet->rows, .cols = bouquet->cols};
    for (int row = 0; row < grid.rows; row++) {
        for (int col = 0; col < grid.cols; col++) {
            const Hue hue = bouquet->hue[row][col];
            grid.at[row][col] = hue ? symbol_of_hue(hue) : SYMBOL_NOTHING;
        }
    }
    return grid.rows ? grid_to_json(&grid) : NULL;
}

static cJSON *bouquet_schema(const JsonField *field)
{
    (void)field;
    return json_either_schema(json_words_schema(bouquet_names, BOUQUET_COUNT), grid_schema(1));
}

const JsonType bouquet_type = {read_bouquet, write_bouquet, bouquet_schema};
