#include "base/day.h"

#include <string.h>

#include "base/util.h"

Day day_of(time_t time)
{
    return (Day)CLAMP(time / SECONDS_A_DAY, 0, DAY_MAX);
}

Day day_today(void)
{
    return day_of(time(NULL));
}

int day_seconds_left(void)
{
    return SECONDS_A_DAY - (int)(time(NULL) % SECONDS_A_DAY);
}

int day_of_week(Day day)
{
    enum { THURSDAY = 3 }; /* the first day of all */
    return (day + THURSDAY) % DAYS_A_WEEK;
}

static struct tm parts_of(Day day)
{
    const time_t midnight = (time_t)((int64_t)day * SECONDS_A_DAY);
    struct tm parts = {0};
    gmtime_r(&midnight, &parts);
    return parts;
}

Day day_month_start(Day day, int months)
{
    struct tm parts = parts_of(day);
    parts.tm_mday = 1;
    parts.tm_mon += months;
    return day_of(timegm(&parts));
}

DayText day_format(Day day, const char *format)
{
    const struct tm parts = parts_of(day);
    DayText date = {""};
    strftime(date.text, sizeof date.text, format, &parts);
    return date;
}

DayText day_text(Day day)
{
    return day_format(day, "%Y-%m-%d");
}

bool day_parse(const char *text, Day *day)
{
    struct tm parts = {0};
    if (!strptime(text, "%Y-%m-%d", &parts))
        return false;
    *day = day_of(timegm(&parts));
    return strcmp(day_text(*day).text, text) == 0;
}
