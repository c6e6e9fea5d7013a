/* A number as JSON spells it. */
#pragma once

typedef struct {
    char text[32];
} JsonNumberText;

/* The shortest text that reads back as the same number. */
JsonNumberText json_number_text(double number);
