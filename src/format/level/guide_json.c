#include "format/level/guide_json.h"

#include "game/level.h"
#include "json/schema.h"

static bool read_move(const JsonAt *at, const JsonField *field, void *step)
{
    Move *move = json_field_in(field, step);
    MoveText text;
    const JsonAt quiet = json_root(at->json, NULL);
    if (!json_read_text(&quiet, text.text, sizeof text.text) || !move_parse(text.text, move) ||
        move->kind > MOVE_PICK || move->clock != MOVE_UNSTAMPED)
        return json_must_be(at, "a swap like \"c4-d4\", a tap like \"c4\" or a flower's number");
    move->clock = 0;
    return true;
}

static cJSON *write_move(const JsonField *field, const void *step)
{
    return cJSON_CreateString(move_text(*(const Move *)json_field_of(field, step), false).text);
}

static cJSON *move_schema(const JsonField *field)
{
    (void)field;
    return json_literal("{\"type\": [\"string\", \"integer\"]}");
}

static const JsonType move_type = {read_move, write_move, move_schema};

static const JsonField step_fields[] = {
    {"move", JSON_MEMBER(GuideStep, move, move_type), .required = true,
     .help = "The move to point at"},
    {"say", JSON_CHARACTERS(GuideStep, say, json_text_type), .required = true,
     .help = "A sentence about it"},
};
const JsonTable guide_step_table = JSON_TABLE(step_fields);

static bool read_guide(const JsonAt *at, const JsonField *field, void *object)
{
    Guide *guide = json_field_in(field, object);
    *guide = (Guide){0};
    if (!json_expect_array(at, 0, GUIDE_STEP_MAX, "steps"))
        return false;
    bool ok = true;
    FOR_EACH_JSON (item, at) {
        GuideStep *step = &guide->steps[guide->count++];
        ok &= json_table_read(&item, &guide_step_table, step) &&
              (*step->say || json_fault_in(&item, "\"say\" is empty"));
    }
    if (!ok)
        *guide = (Guide){0};
    return ok;
}

static cJSON *write_guide(const JsonField *field, const void *object)
{
    const Guide *guide = json_field_of(field, object);
    return json_table_write_list(&guide_step_table, guide->steps, sizeof(GuideStep), guide->count,
                                 NULL);
}

static cJSON *guide_schema(const JsonField *field)
{
    (void)field;
    return json_array_schema(json_table_schema(&guide_step_table), 0, GUIDE_STEP_MAX);
}

const JsonType guide_type = {read_guide, write_guide, guide_schema};
