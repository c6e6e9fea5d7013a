#include "bot/tune.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "base/user_file.h"
#include "cli/bot_option.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "cli/shared.h"
#include "cli/win_rate.h"
#include "editor/draft.h"
#include "format/installed_packs.h"

#define NEAR_ENOUGH 0.1

static const Option option_output = {
    .name = "output",
    .letter = 'o',
    .kind = OPTION_TEXT,
    .value = "FILE",
    .help = "replace this file, which may be PACK, instead of printing"};

typedef struct {
    const Pack *pack;
    size_t first, count; /* the levels to tune */
    Slope slope;
    BotSpec bot; /* or {0} for each level's own */
    Level *levels;
    Tuning *tunings;
    ProgressBar bar;
} Job;

static Millionths wanted_rate(const Job *job, size_t index)
{
    const Level *level = &job->levels[index];
    return level->win_rate_is == WIN_RATE_SET
               ? level->win_rate
               : win_rate_at(job->slope, job->first + index, job->pack->count);
}

static void tune_one(void *context, uint64_t task)
{
    Job *job = context;
    const size_t index = (size_t)task;
    Level *level = &job->levels[index];
    *level = pack_level(job->pack, job->first + index);
    const BotSpec own = level->win_rate_bot;
    level->win_rate_bot = bot_spec_or(job->bot, own);
    job->tunings[index] = tune_level(level, wanted_rate(job, index));
    if (level->win_rate_is != WIN_RATE_SET || job->tunings[index].win_rate == 0)
        level->win_rate_bot = own;
    progress_bar_advance(&job->bar, 1);
}

static void report_setting(const Level *level, Tuning tuning, double wanted)
{
    if (tuning.knob == KNOB_MOVE_LIMIT)
        fprintf(stderr, "moveLimit %d", level->move_limit);
    else if (tuning.knob == KNOB_TARGET_SCORE)
        fprintf(stderr, "targetScore %" PRId64, level->target_score);
    else
        fprintf(stderr, "tightness %g", (double)level->pile.tightness / MILLION);
    fprintf(stderr, ", the bot wins %.0f%%", 100 * tuning.win_rate);
    if (level->win_rate_is == WIN_RATE_SET)
        fprintf(stderr, " for its winRate of %g", wanted);
    if (fabs(tuning.win_rate - wanted) > NEAR_ENOUGH)
        fprintf(stderr, "; no setting comes nearer to %.0f%%", 100 * wanted);
}

static void report(const Level *level, Tuning tuning, double wanted)
{
    fprintf(stderr, "%s: ", level->id);
    if (tuning.knob == KNOB_NONE)
        fprintf(stderr, "left alone: %s", tune_exemption(level));
    else if (tuning.win_rate == 0)
        fputs("left alone: the bot never won, whatever the setting", stderr);
    else
        report_setting(level, tuning, wanted);
    if (tuning.ceiling)
        fprintf(stderr, "; what stops it at the easiest: %s", tuning.ceiling);
    fputc('\n', stderr);
}

static void tune_levels(Draft *draft, const Pack *pack, LevelRange levels, Slope slope, BotSpec bot)
{
    Job job = {pack,
               levels.first,
               levels.count,
               slope,
               bot,
               memory_new(levels.count, sizeof(Level)),
               memory_new(levels.count, sizeof(Tuning)),
               progress_bar_start("tuning", (double)levels.count)};
    parallel_for(parallel_cores(), job.count, tune_one, &job);
    progress_bar_hide(&job.bar);
    for (size_t i = 0; i < job.count; i++) {
        report(&job.levels[i], job.tunings[i], (double)wanted_rate(&job, i) / MILLION);
        draft_put(draft, job.first + i, &job.levels[i]);
    }
    free(job.levels);
    free(job.tunings);
}

/* With no path, for standard output. */
static UserFile note_output(const Arguments *arguments)
{
    const char *path = arguments_text(arguments, &option_output);
    return path && strcmp(path, "-") != 0 ? user_file_note(path) : (UserFile){0};
}

static void write_draft(const Draft *draft, UserFile *output, Errors *errors)
{
    char *text = draft_file_text(draft, errors);
    if (!text)
        return;
    if (output->path)
        user_file_write(output, text, errors);
    else
        fputs(text, stdout);
    free(text);
}

static ExitStatus tune(const Arguments *arguments)
{
    Slope slope;
    BotSpec bot;
    if (!win_rate_read(arguments, &slope) || !bot_option_read(arguments, &bot))
        return EXIT_USAGE;
    Errors errors = {0};
    Pack pack = {0};
    LevelRange levels = {0};
    UserFile output = note_output(arguments); /* before the pack, which it may be, is read */
    Draft *draft = draft_open_named(arguments->operands[0], &errors);
    if (draft && draft_pack(draft, &pack, &errors))
        levels = cli_levels(arguments, &pack);
    if (levels.count) {
        tune_levels(draft, &pack, levels, slope, bot);
        write_draft(draft, &output, &errors);
    }
    pack_free(&pack);
    draft_free(draft);
    return cli_report(&errors) == EXIT_DONE && levels.count ? EXIT_DONE : EXIT_FAULT;
}

const Command command_tune = {
    .name = "tune",
    .operands = "PACK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "set each level's difficulty and star scores",
    .details = "Sets moveLimit (in bloom, tightness; in a level that ends without one, its\n"
               "targetScore) so that the greedy bot wins the level's winRate, or else\n"
               "--win-rate. All else stays as it was written. \"winRate\": false leaves a level\n"
               "alone.",
    .options = {&option_level, &option_win_rate, &option_bot, &option_skill, &option_output},
    .run = tune,
};
