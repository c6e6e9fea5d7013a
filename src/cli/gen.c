#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"
#include "bot/generate.h"
#include "cli/bot_option.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "cli/win_rate.h"
#include "editor/draft.h"
#include "format/level/element_library.h"
#include "modes/modes.h"

static const Option option_mode = {.name = "mode",
                                   .kind = OPTION_CHOICE,
                                   .help = "which game (swap)",
                                   .choices = mode_names,
                                   .choice_count = MODE_COUNT,
                                   .preset = MODE_SWAP};
static const Option option_pack_seed = {.name = "seed",
                                        .kind = OPTION_NUMBER,
                                        .value = "S",
                                        .help = "which pack, as a whole number (1)",
                                        .most = UINT64_MAX,
                                        .preset = 1};
static const Option option_count = {.name = "count",
                                    .kind = OPTION_NUMBER,
                                    .value = "N",
                                    .help = "how many levels (10)",
                                    .least = 1,
                                    .most = PACK_LEVEL_MAX,
                                    .preset = 10};

typedef struct {
    GeneratePlan plan;
    uint64_t seed;
    WinRateSlope slope;
    size_t count;
    Level *levels;
    ProgressBar bar;
} Job;

static void generate_one(void *context, uint64_t index)
{
    Job *job = context;
    generate_level(&job->levels[index], &job->plan, rng_seeded(job->seed).state + index,
                   win_rate_at(job->slope, (size_t)index, job->count));
    progress_bar_advance(&job->bar, 1);
}

static void print_pack(const Job *job)
{
    char *id = text_format("%s-%" PRIu64, mode_names[job->plan.mode], job->seed);
    Draft *draft = draft_new(id, NULL);
    for (size_t i = 0; i < job->count; i++)
        draft_insert(draft, i, &job->levels[i]);
    char *text = draft_text(draft);
    fputs(text, stdout);
    free(text);
    draft_free(draft);
    free(id);
}

static ExitStatus generate(const Arguments *arguments)
{
    const ElementLibrary *library = element_library();
    Job job = {
        .plan = {(ModeId)arguments_number(arguments, &option_mode),
                 .ready = {library->items, library->count}},
        .seed = arguments_number(arguments, &option_pack_seed),
        .count = (size_t)arguments_number(arguments, &option_count),
    };
    if (!win_rate_read(arguments, &job.slope) || !bot_option_read(arguments, &job.plan.bot))
        return EXIT_USAGE;
    job.levels = memory_new(job.count, sizeof(Level));
    job.bar = progress_bar_start("generating", (double)job.count);
    parallel_for(parallel_cores(), job.count, generate_one, &job);
    progress_bar_hide(&job.bar);
    print_pack(&job);
    free(job.levels);
    return EXIT_DONE;
}

const Command command_gen = {
    .name = "gen",
    .summary = "print a new pack of tuned levels",
    .details = "Each level is tuned so that the bot wins --win-rate of its games. The bot is\n"
               "greedy unless you choose. The same options always give the same pack.",
    .options = {&option_mode, &option_count, &option_pack_seed, &option_win_rate, &option_bot,
                &option_skill},
    .run = generate,
};
