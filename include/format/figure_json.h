/* A figure as a theme writes a candy, and a level an element's look. */
#pragma once

#include "board/figure.h"
#include "json/table.h"

/* Of a Figure. Reading changes only the parts that are given, and writing leaves out the rest. */
extern const JsonTable figure_table;
