#include "cli/bot_option.h"

const Option option_bot = {.name = "bot",
                           .kind = OPTION_TEXT,
                           .value = "random|casual|greedy|search",
                           .help = "which bot plays; casual:K is casual with --skill K"};
const Option option_skill = {.name = "skill",
                             .kind = OPTION_TEXT,
                             .value = "K",
                             .help = "the casual bot's skill, from 0 to 1 (0.5)"};

bool bot_option_read(const Arguments *arguments, BotSpec *bot)
{
    const Command *command = arguments->command;
    const char *name = arguments_text(arguments, &option_bot);
    const char *skill = arguments_text(arguments, &option_skill);
    *bot = bot_spec(skill ? BOT_CASUAL : BOT_NONE);
    if (name && !bot_spec_parse(name, bot))
        usage_error(command, "--bot takes " BOT_SPEC_WORDS ", not '%s'", name);
    else if (skill && bot->kind != BOT_CASUAL)
        usage_error(command, "--skill is for the casual bot, not the %s one", bot_names[bot->kind]);
    else if (skill && !bot_skill_parse(skill, &bot->skill))
        usage_error(command, "--skill takes a number from 0 to 1, not '%s'", skill);
    else
        return true;
    return false;
}
