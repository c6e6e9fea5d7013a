#include "json/number.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Nearly every number is whole or in hundredths, and printf would take ten times as long. */
static JsonNumberText hundredths_text(uint32_t hundredths)
{
    JsonNumberText spelled = {""};
    size_t point = 1;
    for (uint32_t rest = hundredths / 100; rest >= 10; rest /= 10)
        point++;
    for (uint32_t rest = hundredths / 100, place = 1; place <= point; rest /= 10, place++)
        spelled.text[point - place] = (char)('0' + rest % 10);
    if (hundredths % 100) {
        spelled.text[point] = '.';
        spelled.text[point + 1] = (char)('0' + hundredths / 10 % 10);
    }
    if (hundredths % 10)
        spelled.text[point + 2] = (char)('0' + hundredths % 10);
    return spelled;
}

JsonNumberText json_number_text(double number)
{
    const double hundredths = number * 100;
    if (!signbit(number) && hundredths <= UINT32_MAX && (uint32_t)hundredths / 100.0 == number)
        return hundredths_text((uint32_t)hundredths);
    JsonNumberText spelled;
    const bool is_whole = number == floor(number) && fabs(number) <= 0x1p64;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(spelled.text, sizeof spelled.text, "%.*g", is_whole ? 20 : digits, number);
        if (strtod(spelled.text, NULL) == number)
            break;
    }
    return spelled;
}
