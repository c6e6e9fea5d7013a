/* An Image as JSON: {"palette": {"g": "#40a040"}, "rows": [".gg.", "gggg"], "art": ["(oo)"]}. */
#pragma once

#include "json/table.h"

/* For a member that is an Image. The field's `max` is the most pixels that it may have each way. */
extern const JsonType image_type;
