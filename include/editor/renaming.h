/* Respelling a name wherever a level's own keys have it, in the object that its author wrote. */
#pragma once

#include "json/parse.h"

void level_rename_element(cJSON *json, const char *old, const char *name);
void level_rename_source(cJSON *json, const char *old, const char *name);
