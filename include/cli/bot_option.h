/* The --bot and --skill options. A command that has one has both. */
#pragma once

#include "cli/options.h"
#include "game/bot_spec.h"

extern const Option option_bot, option_skill;

/* Gives {0} if neither is there. On wrong usage, says so and returns false. */
bool bot_option_read(const Arguments *arguments, BotSpec *bot);
