#include "json/day.h"

#include "base/day.h"

static bool read_day(const JsonAt *at, const JsonField *field, void *object)
{
    DayText date;
    return json_read_text(at, date.text, sizeof date.text) &&
           (day_parse(date.text, json_field_in(field, object)) ||
            json_must_be(at, "a date such as 2027-01-31"));
}

static cJSON *write_day(const JsonField *field, const void *object)
{
    return cJSON_CreateString(day_text(*(const Day *)json_field_of(field, object)).text);
}

const JsonType json_day_type = {.read = read_day, .write = write_day};
