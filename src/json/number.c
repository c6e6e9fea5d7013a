#include "json/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

JsonNumberText json_number_text(double number)
{
    JsonNumberText spelled;
    if (number == floor(number) && !signbit(number) && number < 0x1p64) {
        *text_put_digits(spelled.text, (uint64_t)number) = '\0';
        return spelled;
    }
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(spelled.text, sizeof spelled.text, "%.*g", digits, number);
        if (strtod(spelled.text, NULL) == number)
            break;
    }
    return spelled;
}
