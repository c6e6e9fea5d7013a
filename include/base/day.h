/* Dates in UTC, by which the daily is the same for everyone. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* Counted from 1 January 1970. */
typedef int32_t Day;
enum { SECONDS_A_DAY = 24 * 60 * 60, DAYS_A_WEEK = 7, DAY_MAX = 2932896 /* in the year 9999 */ };

Day day_of(time_t time);
Day day_today(void);
int day_seconds_left(void);

/* Monday is 0. */
int day_of_week(Day day);

/* The first day of the month that is so many `months` after the day's. */
Day day_month_start(Day day, int months);

typedef struct {
    char text[40];
} DayText;

/* As strftime writes it, in English. */
DayText day_format(Day day, const char *format) __attribute__((format(strftime, 2, 0)));

/* "2027-01-31", and the way back from exactly that. */
DayText day_text(Day day);
bool day_parse(const char *text, Day *day);
