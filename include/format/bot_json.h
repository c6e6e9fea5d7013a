/* A member that is a BotSpec, written as its name. One that names no bot is left out. */
#pragma once

#include "json/table.h"

extern const JsonType bot_spec_type;
