#include "format/world_json.h"

#include "format/image_json.h"
#include "format/tint_json.h"
#include "json/schema.h"

/* Lists */

/* A list of like items in an array of the World, with their number in an int. */
typedef struct {
    JsonType type; /* first, so that a field's type leads back here */
    JsonField item;
    const char *plural;
    size_t count_offset;
} ListType;

static bool read_list(const JsonAt *at, const JsonField *field, void *world)
{
    const ListType *list = (const ListType *)field->type;
    if (!json_expect_array(at, 1, field->size / list->item.size, list->plural))
        return false;
    char *items = json_field_in(field, world);
    bool ok = true;
    FOR_EACH_JSON (item, at)
        ok &= list->item.type->read(&item, &list->item, items + item.index * list->item.size);
    *(int *)((char *)world + list->count_offset) = cJSON_GetArraySize(at->json);
    return ok;
}

static cJSON *list_schema(const JsonField *field)
{
    const ListType *list = (const ListType *)field->type;
    return json_array_schema(list->item.type->schema(&list->item), 1,
                             (int)(field->size / list->item.size));
}

#define LIST_OF(plural, count, ...)                                                                \
    {                                                                                              \
        {.read = read_list, .schema = list_schema}, {__VA_ARGS__}, plural, offsetof(World, count)  \
    }

/* The keys */

static const ListType sky =
    LIST_OF("colours", palette.sky_count, .type = &tint_type, .size = sizeof(Tint));

static const JsonField palette_fields[] = {
    {"sky", JSON_MEMBER(World, palette.sky, sky.type), .help = "Its bands, from the top down"},
    {"panel", JSON_MEMBER(World, palette.panel, tint_type), .help = "A dark colour behind words"},
    {"accent", JSON_MEMBER(World, palette.accent, tint_type), .help = "For titles and keys"},
    {"road", JSON_MEMBER(World, palette.road, tint_type), .help = "The road on the map"},
};
static const JsonTable palette = JSON_TABLE(palette_fields);

static const char *const spread_names[] = {"once", "across", "ground", "scatter"};

static const JsonField layer_fields[] = {
    {"image", JSON_MEMBER(SceneryLayer, image, image_type), .max = IMAGE_WIDTH_MAX,
     .required = true, .help = "What is drawn"},
    {"spread", JSON_WORD(SceneryLayer, spread, spread_names), .help = "How often it is drawn"},
    {"x", JSON_WHOLE(SceneryLayer, x, 0, PERCENT), .help = "From 0 at the left to 100"},
    {"y", JSON_WHOLE(SceneryLayer, y, 0, PERCENT), .help = "From 0 at the top to 100"},
};
static const JsonTable layer = JSON_TABLE(layer_fields);
static const ListType layers = LIST_OF("layers", layer_count, .type = &json_object_type,
                                       .table = &layer, .size = sizeof(SceneryLayer));

static const ListType heights = LIST_OF("heights", map.height_count, .type = &json_whole_type,
                                        .size = sizeof(int), .max = PERCENT);
static const ListType props = LIST_OF("images", map.prop_count, .type = &image_type,
                                      .size = sizeof(Image), .max = MAP_PROP_SIDE);

static const JsonField map_fields[] = {
    {"heights", JSON_MEMBER(World, map.heights, heights.type),
     .help = "How high each stop lies, from 0 to 100"},
    {"props", JSON_MEMBER(World, map.props, props.type), .help = "What stands by the road"},
};
static const JsonTable map = JSON_TABLE(map_fields);

static const ListType lines = LIST_OF("lines", character.line_count, .type = &json_text_type,
                                      .size = CHARACTER_LINE_SIZE, .max = CHARACTER_LINE_LENGTH);

static const JsonField character_fields[] = {
    {"name", JSON_CHARACTERS(World, character.name, json_text_type), .required = true,
     .help = "Who it is"},
    {"portrait", JSON_MEMBER(World, character.portrait, image_type), .max = CHARACTER_SIDE,
     .help = "What they look like"},
    {"lines", JSON_MEMBER(World, character.lines, lines.type),
     .help = "What they say on the map, from the first levels to the last"},
    {"farewell", JSON_CHARACTERS(World, character.farewell, json_text_type),
     .help = "What they say when the last level is won"},
};
static const JsonTable character = JSON_TABLE(character_fields);

/* An object whose keys are members of the World itself. */
#define PART(keys) .type = &json_object_type, .table = &(keys)

static const JsonField world_fields[] = {
    {"palette", PART(palette), .help = "The world's colours"},
    {"scenery", JSON_MEMBER(World, layers, layers.type),
     .help = "What is in front of the sky, from the back"},
    {"map", PART(map), .help = "The road through the levels"},
    {"character", PART(character), .help = "Who lives here"},
    {"picture", JSON_MEMBER(World, picture, image_type), .max = IMAGE_WIDTH_MAX,
     .help = "Fills in as stars are won"},
};
const JsonTable world_table = JSON_TABLE(world_fields);
