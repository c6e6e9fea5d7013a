/* The common types of json/table.h. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "json/schema.h"

/* A struct's member of any integer type. Those under 32 bits are unsigned. */
typedef union {
    uint8_t bits8;
    uint16_t bits16;
    uint32_t bits32;
    int64_t bits64;
} Integer;

static int64_t load(const JsonField *field, const void *object)
{
    Integer integer;
    memcpy(&integer, json_field_of(field, object), field->size);
    if (field->size == sizeof integer.bits32)
        return field->min < 0 ? (int64_t)(int32_t)integer.bits32 : (int64_t)integer.bits32;
    return field->size == 1 ? integer.bits8 : field->size == 2 ? integer.bits16 : integer.bits64;
}

static bool store(const JsonField *field, void *object, int64_t value)
{
    const Integer integer = field->size == 1   ? (Integer){.bits8 = (uint8_t)value}
                            : field->size == 2 ? (Integer){.bits16 = (uint16_t)value}
                            : field->size == 4 ? (Integer){.bits32 = (uint32_t)value}
                                               : (Integer){.bits64 = value};
    memcpy(json_field_in(field, object), &integer, field->size);
    return true;
}

static cJSON *range_schema(const JsonField *field, const char *type)
{
    return json_literal("{\"type\": \"%s\", \"minimum\": %" PRId64 ", \"maximum\": %" PRId64 "}",
                        type, field->min, field->max);
}

static bool read_whole(const JsonAt *at, const JsonField *field, void *object)
{
    int64_t whole;
    return json_read_whole(at, field->min, field->max, &whole) && store(field, object, whole);
}

static cJSON *write_whole(const JsonField *field, const void *object)
{
    const int64_t whole = load(field, object);
    return whole < field->min || whole > field->max ? NULL : cJSON_CreateNumber((double)whole);
}

static cJSON *whole_schema(const JsonField *field)
{
    return range_schema(field, "integer");
}

const JsonType json_whole_type = {read_whole, write_whole, whole_schema};

static cJSON *write_counter(const JsonField *field, const void *object)
{
    return cJSON_CreateNumber((double)MIN(load(field, object), field->max));
}

const JsonType json_counter_type = {read_whole, write_counter, whole_schema};

static bool read_millionths(const JsonAt *at, const JsonField *field, void *object)
{
    double number;
    return json_read_number(at, (double)field->min, (double)field->max, &number) &&
           store(field, object, llround(number * MILLION));
}

static cJSON *write_millionths(const JsonField *field, const void *object)
{
    return cJSON_CreateNumber((double)load(field, object) / MILLION);
}

static cJSON *millionths_schema(const JsonField *field)
{
    return range_schema(field, "number");
}

const JsonType json_millionths_type = {read_millionths, write_millionths, millionths_schema};

static bool read_switch(const JsonAt *at, const JsonField *field, void *object)
{
    bool on;
    return json_read_switch(at, &on) && store(field, object, on);
}

static cJSON *write_switch(const JsonField *field, const void *object)
{
    return cJSON_CreateBool(load(field, object) != 0);
}

static cJSON *switch_schema(const JsonField *field)
{
    (void)field;
    return json_literal("{\"type\": \"boolean\"}");
}

const JsonType json_switch_type = {read_switch, write_switch, switch_schema};

static bool read_word(const JsonAt *at, const JsonField *field, void *object)
{
    int index;
    return json_read_word(at, field->words, field->word_count, &index) &&
           store(field, object, index);
}

static cJSON *write_word(const JsonField *field, const void *object)
{
    const char *word = field->words[load(field, object)];
    return word ? cJSON_CreateString(word) : NULL;
}

static cJSON *word_schema(const JsonField *field)
{
    return json_words_schema(field->words, field->word_count);
}

const JsonType json_word_type = {read_word, write_word, word_schema};

/* As it will be kept, and so without the spaces around it. */
static size_t count_characters(const cJSON *string)
{
    const JsonAt at = json_root(string, NULL);
    const size_t size = strlen(string->valuestring) + 1;
    char *text = memory_new(size, 1);
    json_read_text(&at, text, size);
    const size_t count = mbstowcs(NULL, text, 0);
    free(text);
    return count;
}

static bool read_text(const JsonAt *at, const JsonField *field, void *object)
{
    const char *text = cJSON_GetStringValue(at->json);
    const bool may_be_long = field->max && text && strlen(text) > (size_t)field->max;
    const size_t count = may_be_long ? count_characters(at->json) : 0;
    if (count > (size_t)field->max)
        return json_fault(at, "is %zu characters long; the limit is %" PRId64, count, field->max);
    return json_read_text(at, json_field_in(field, object), field->size);
}

static cJSON *write_text(const JsonField *field, const void *object)
{
    const char *text = json_field_of(field, object);
    return *text ? cJSON_CreateString(text) : NULL;
}

static cJSON *text_schema(const JsonField *field)
{
    return json_literal("{\"type\": \"string\", \"maxLength\": %zu}",
                        field->max ? (size_t)field->max : field->size - 1);
}

const JsonType json_text_type = {read_text, write_text, text_schema};

static bool read_seed(const JsonAt *at, const JsonField *field, void *object)
{
    uint64_t seed;
    return json_read_seed(at, &seed) && store(field, object, (int64_t)seed);
}

/* As text from 15 digits on, where cJSON's printing starts to round. */
static cJSON *write_seed(const JsonField *field, const void *object)
{
    const uint64_t seed = (uint64_t)load(field, object);
    return seed < UINT64_C(100000000000000) ? cJSON_CreateNumber((double)seed)
                                            : json_literal("\"%" PRIu64 "\"", seed);
}

static cJSON *seed_schema(const JsonField *field)
{
    (void)field;
    return json_literal("{\"type\": [\"integer\", \"string\"], \"minimum\": 0,"
                        " \"exclusiveMaximum\": 9007199254740992, \"pattern\": \"^[0-9]{1,20}$\"}");
}

const JsonType json_seed_type = {read_seed, write_seed, seed_schema};

static bool read_object(const JsonAt *at, const JsonField *field, void *object)
{
    return json_table_read(at, field->table, json_field_in(field, object));
}

static cJSON *write_object(const JsonField *field, const void *object)
{
    return json_unless_empty(json_table_write(field->table, json_field_of(field, object), NULL));
}

static cJSON *object_schema(const JsonField *field)
{
    return json_table_schema(field->table);
}

const JsonType json_object_type = {read_object, write_object, object_schema};
