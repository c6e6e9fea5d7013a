#include "format/level/colors_json.h"

#include <string.h>

#include "board/cell.h"
#include "json/counts.h"
#include "json/schema.h"

enum { HUES_LEAST = 3, WEIGHT_MAX = 1000, SCORE_FACTOR_MAX = 100 };

/* Weights */

typedef struct {
    uint16_t of[HUE_COUNT];
} Weights;

static const JsonField weights_field = {JSON_COUNTS(Weights, of, hue_names, WEIGHT_MAX)};

static bool read_listed(const JsonAt *at, Weights *weights)
{
    bool ok = json_expect_array(at, HUES_LEAST, HUE_WHITE, "colours");
    if (!ok)
        return false;
    FOR_EACH_JSON (item, at) {
        int hue;
        if (!json_read_word(&item, hue_names, HUE_COUNT, &hue))
            ok = false;
        else if (weights->of[hue]++)
            ok = json_fault(at, "has %s twice; to make it likelier, give an object of weights",
                            hue_names[hue]);
    }
    return ok;
}

static bool read_weights(const JsonAt *at, const JsonField *field, void *object)
{
    Weights weights = {0};
    if (!cJSON_IsArray(at->json) && !cJSON_IsObject(at->json))
        return json_must_be(at, "an array of colours, or an object of their weights");
    if (cJSON_IsArray(at->json) ? !read_listed(at, &weights)
                                : !json_counts_type.read(at, &weights_field, &weights))
        return false;
    int count = 0;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        count += weights.of[hue] > 0;
    if (count < HUES_LEAST)
        return json_fault(at, "must give a weight to %d colours or more, not %d", HUES_LEAST,
                          count);
    memcpy(json_field_in(field, object), &weights, sizeof weights);
    return true;
}

static cJSON *write_weights(const JsonField *field, const void *object)
{
    const uint16_t *weights = json_field_of(field, object);
    const char *listed[HUE_COUNT];
    int count = 0;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        if (weights[hue] > 1)
            return json_counts_type.write(&weights_field, weights);
        if (weights[hue])
            listed[count++] = hue_names[hue];
    }
    return count ? cJSON_CreateStringArray(listed, count) : NULL;
}

static cJSON *weights_schema(const JsonField *field)
{
    (void)field;
    return json_either_schema(
        json_array_schema(json_words_schema(hue_names, HUE_COUNT), HUES_LEAST, HUE_WHITE),
        json_counts_type.schema(&weights_field));
}

const JsonType hue_weights_type = {read_weights, write_weights, weights_schema};

/* Scores */

static JsonTable scores_table(JsonField fields[static HUE_WHITE])
{
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        fields[hue - HUE_RED] =
            (JsonField){hue_names[hue], &json_millionths_type, hue * sizeof(Millionths),
                        sizeof(Millionths), .max = SCORE_FACTOR_MAX};
    return (JsonTable){fields, HUE_WHITE};
}

static const Millionths usual_scores[HUE_COUNT] = {0,       MILLION, MILLION, MILLION,
                                                   MILLION, MILLION, MILLION, MILLION};

static bool read_scores(const JsonAt *at, const JsonField *field, void *object)
{
    JsonField fields[HUE_WHITE];
    const JsonTable table = scores_table(fields);
    return json_table_read(at, &table, json_field_in(field, object));
}

static cJSON *write_scores(const JsonField *field, const void *object)
{
    JsonField fields[HUE_WHITE];
    const JsonTable table = scores_table(fields);
    const void *scores = json_field_of(field, object);
    return memcmp(scores, usual_scores, sizeof usual_scores) == 0
               ? NULL
               : json_table_write(&table, scores, usual_scores);
}

static cJSON *scores_schema(const JsonField *field)
{
    (void)field;
    JsonField fields[HUE_WHITE];
    const JsonTable table = scores_table(fields);
    return json_table_schema(&table);
}

const JsonType hue_scores_type = {read_scores, write_scores, scores_schema};
