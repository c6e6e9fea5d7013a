#include "json/number.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Nearly every number is one of these, and printf would take ten times as long over it. */
static JsonNumberText count_text(uint32_t count)
{
    JsonNumberText spelled = {""};
    size_t length = 1;
    for (uint32_t rest = count; rest >= 10; rest /= 10)
        length++;
    for (; length--; count /= 10)
        spelled.text[length] = (char)('0' + count % 10);
    return spelled;
}

JsonNumberText json_number_text(double number)
{
    if (!signbit(number) && number <= UINT32_MAX && number == (uint32_t)number)
        return count_text((uint32_t)number);
    JsonNumberText spelled;
    const bool is_whole = number == floor(number) && fabs(number) <= 0x1p64;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(spelled.text, sizeof spelled.text, "%.*g", is_whole ? 20 : digits, number);
        if (strtod(spelled.text, NULL) == number)
            break;
    }
    return spelled;
}
