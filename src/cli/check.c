#include <stdlib.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"
#include "cli/bot_option.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "cli/shared.h"
#include "expedition/trials.h"
#include "format/expedition_check.h"
#include "format/expedition_json.h"
#include "format/pack_argument.h"
#include "modes/swap/idle_rules.h"
#include "report/check_json.h"

static const Option option_quick = {.name = "quick", .help = "validate only, without the bot"};
static const Option option_strict = {.name = "strict", .help = "fail on a warning too"};

typedef struct {
    CheckedPack *checked;
    BotSpec bot; /* or {0} for each level's own */
    ProgressBar bar;
} Job;

static void playtest_one(void *context, uint64_t task)
{
    Job *job = context;
    Level level = pack_level(&job->checked->pack, (size_t)task);
    const BotSpec bot = bot_spec_or(job->bot, level.win_rate_bot);
    /* One bot is not held to the win rate that a level gives for another. */
    if (level.win_rate_bot.kind && !bot_spec_equal(bot, level.win_rate_bot))
        level.win_rate_is = WIN_RATE_UNSET;
    level.win_rate_bot = bot;
    job->checked->playtests[task] = playtest_level(&level);
    progress_bar_advance(&job->bar, 1);
}

static void playtest(CheckedPack *checked, BotSpec bot)
{
    const Pack *pack = &checked->pack;
    checked->playtests = memory_new(pack->count, sizeof *checked->playtests);
    Job job = {checked, bot, progress_bar_start("checking", (double)pack->count)};
    parallel_for(parallel_cores(), pack->count, playtest_one, &job);
    progress_bar_hide(&job.bar);

    for (size_t i = 0; i < pack->count; i++)
        if (checked->playtests[i].is_warning)
            errors_add(&checked->warnings, "%s: levels[%zu] (%s): warning: %s", checked->name, i,
                       pack_level_id(pack, i), checked->playtests[i].text);
}

static void playtest_expedition(const Pack *pack, const char *name, BotSpec bot, Errors *warnings)
{
    enum { BATCH = 4, GAMES = 60 };
    Expedition *expedition = expedition_of_pack(pack, name, warnings);
    warnings->place = name;
    expedition_warn_of_misfits(expedition, warnings);
    TrialPlan plan = {bot_spec_or(bot, bot_spec(BOT_GREEDY)), PICK_BEST, 1, parallel_cores(),
                      .games = BATCH};
    while (plan.first_seed < GAMES && !trials_run(expedition, &plan).wins)
        plan.first_seed += BATCH;
    if (plan.first_seed == GAMES)
        errors_add(warnings, "warning: the %s bot won none of %d expeditions",
                   bot_spec_name(plan.bot).text, GAMES);
    warnings->place = NULL;
    expedition_free(expedition);
}

/* These are no warnings: a level may be meant to be played for its score alone, and a trigger in
 * the defaults may be meant for only some levels. */
static void note_oddities(CheckedPack *checked, size_t index)
{
    Level level;
    pack_read_level(&checked->pack, index, &level);
    Errors notes = {0};
    if ((level.move_limit || level_can_run_out(&level)) && !level_has_goal(&level))
        errors_add(&notes, "it cannot be won, only played for a score, as it has no "
                           "\"targetScore\" or \"goals\"");
    idle_rules_note(&level, &notes);
    for (size_t i = 0; i < notes.count; i++)
        errors_add(&checked->notes, "%s: levels[%zu] (%s): note: %s", checked->name, index,
                   level.id, notes.items[i]);
    errors_free(&notes);
}

static void print_words(const CheckedPack *checked)
{
    const size_t levels = checked->pack.count, warnings = checked->warnings.count;
    errors_print(&checked->notes, stdout);
    for (size_t i = 0; checked->playtests && i < levels; i++)
        if (checked->playtests[i].verdict == PLAYTEST_SOLVABLE)
            printf("%s: levels[%zu] (%s): %s\n", checked->name, i, pack_level_id(&checked->pack, i),
                   checked->playtests[i].text);
    printf("%s: %s, %zu level%s", checked->name, checked->ok ? "ok" : "failed", levels,
           TEXT_PLURAL(levels));
    if (warnings)
        printf(", %zu warning%s", warnings, TEXT_PLURAL(warnings));
    putchar('\n');
}

static void print(const CheckedPack *checked, bool as_json)
{
    errors_print(&checked->errors, stderr);
    errors_print(&checked->warnings, stderr);
    if (as_json) {
        char *line = check_json_text(checked);
        puts(line);
        free(line);
    } else if (checked->pack.count) {
        print_words(checked);
    }
    fflush(stdout); /* keeps each pack's lines together where both streams go to one file */
}

static bool check_one(const Arguments *arguments, const char *operand, BotSpec bot)
{
    CheckedPack checked = {.name = text_copy(file_label(operand))};
    text_defuse(checked.name);
    const bool is_valid = pack_open(&checked.pack, operand, &checked.errors);
    const bool plays = is_valid && !arguments_has(arguments, &option_quick);
    for (size_t i = 0; !checked.pack.expedition && i < checked.pack.count; i++)
        note_oddities(&checked, i);
    if (plays && checked.pack.expedition)
        playtest_expedition(&checked.pack, checked.name, bot, &checked.warnings);
    else if (plays)
        playtest(&checked, bot);
    checked.ok = is_valid && !(checked.warnings.count && arguments_has(arguments, &option_strict));
    print(&checked, arguments_has(arguments, &option_json));

    free(checked.name);
    pack_free(&checked.pack);
    errors_free(&checked.errors);
    errors_free(&checked.warnings);
    errors_free(&checked.notes);
    free(checked.playtests);
    return checked.ok;
}

static ExitStatus check(const Arguments *arguments)
{
    BotSpec bot;
    if (!bot_option_read(arguments, &bot))
        return EXIT_USAGE;
    bool ok = true;
    for (int i = 0; i < arguments->operand_count; i++)
        ok &= check_one(arguments, arguments->operands[i], bot);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command command_check = {
    .name = "check",
    .operands = "PACK...",
    .least_operands = 1,
    .most_operands = OPERANDS_ANY,
    .summary = "find the faults in packs, and levels that cannot be won",
    .details = "Lists every fault. If there is none, a bot plays each level, and a warning names\n"
               "any that it never wins or that is far from its winRate. Puzzles are searched.\n"
               "The bot is --bot, or else the level's winRateBot, or else the greedy one.\n"
               "An expedition is played whole. The status is 1 if a pack has a fault.",
    .options = {&option_quick, &option_strict, &option_bot, &option_skill, &option_json},
    .run = check,
};
