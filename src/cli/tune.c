#include "bot/tune.h"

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

static const Option option_vary = {.name = "vary",
                                   .kind = OPTION_CHOICE,
                                   .help = "what to change (moves)",
                                   .choices = vary_names,
                                   .choice_count = VARY_COUNT,
                                   .preset = VARY_MOVES};
static const Option option_output = {
    .name = "output",
    .letter = 'o',
    .kind = OPTION_TEXT,
    .value = "FILE",
    .help = "replace this file, which may be PACK, instead of printing"};

/* What the options ask for. */
typedef struct {
    WinRateSlope slope;
    BotSpec bot; /* or {0} for each level's own */
    Vary vary;
} Request;

typedef struct {
    const Pack *pack;
    size_t first, count; /* the levels to tune */
    Request request;
    Level *levels;
    Tuning *tunings;
    ProgressBar bar;
} Job;

static Millionths wanted_rate(const Job *job, size_t index)
{
    const Level *level = &job->levels[index];
    return level->win_rate_is == WIN_RATE_SET
               ? level->win_rate
               : win_rate_at(job->request.slope, job->first + index, job->pack->count);
}

static void tune_one(void *context, uint64_t task)
{
    Job *job = context;
    const size_t index = (size_t)task;
    Level *level = &job->levels[index];
    *level = pack_level(job->pack, job->first + index);
    const BotSpec own = level->win_rate_bot;
    level->win_rate_bot = bot_spec_or(job->request.bot, own);
    job->tunings[index] =
        tune_level(level, (TunePlan){wanted_rate(job, index), .vary = job->request.vary});
    /* A level names a bot only for a winRate that it has been tuned to. */
    if (level->win_rate_is != WIN_RATE_SET || job->tunings[index].win_rate == 0)
        level->win_rate_bot = own;
    progress_bar_advance(&job->bar, 1);
}

static void report(const Job *job, size_t index)
{
    const Level written = pack_level(job->pack, job->first + index), *level = &job->levels[index];
    const Tuning *tuning = &job->tunings[index];
    const BotName bot = bot_spec_name(bot_spec_or(job->request.bot, level_bot(level)));
    const KnobChanges changes = knob_changes(&written, level);
    const double wanted = (double)wanted_rate(job, index) / MILLION;
    fprintf(stderr, "%s: ", level->id);
    if (tuning->knob == KNOB_NONE)
        fprintf(stderr, "left alone: %s", knob_exemption(level, job->request.vary));
    else if (tuning->win_rate == 0)
        fprintf(stderr, "left alone: the %s bot never won", bot.text);
    else
        fprintf(stderr, "%s; the %s bot wins %.0f%%", *changes.text ? changes.text : "as it was",
                bot.text, 100 * tuning->win_rate);
    if (*tuning->why_off)
        fprintf(stderr, "\n  It cannot be %.3g%%, as %s.", 100 * wanted, tuning->why_off);
    fputc('\n', stderr);
}

static void tune_levels(Draft *draft, const Pack *pack, LevelRange levels, Request request)
{
    Job job = {pack,
               levels.first,
               levels.count,
               request,
               memory_new(levels.count, sizeof(Level)),
               memory_new(levels.count, sizeof(Tuning)),
               progress_bar_start("tuning", (double)levels.count)};
    parallel_for(parallel_cores(), job.count, tune_one, &job);
    progress_bar_hide(&job.bar);
    for (size_t i = 0; i < job.count; i++) {
        report(&job, i);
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

/* An expedition's boards are never met as they are written, so no win rate of theirs says much. */
static bool is_tunable(const Pack *pack, Errors *errors)
{
    return !pack->expedition ||
           errors_add(errors,
                      "%s is an expedition, whose stages and charms decide how hard a board is: "
                      "change those, and measure them with 'sweetfall sim'",
                      pack->id);
}

static ExitStatus tune(const Arguments *arguments)
{
    Request request = {.vary = (Vary)arguments_number(arguments, &option_vary)};
    if (!win_rate_read(arguments, &request.slope) || !bot_option_read(arguments, &request.bot))
        return EXIT_USAGE;
    Errors errors = {0};
    Pack pack = {0};
    LevelRange levels = {0};
    UserFile output = note_output(arguments); /* before the pack, which it may be, is read */
    Draft *draft = draft_open_named(arguments->operands[0], &errors);
    if (draft && draft_pack(draft, &pack, &errors) && is_tunable(&pack, &errors))
        levels = cli_levels(arguments, &pack);
    if (levels.count) {
        tune_levels(draft, &pack, levels, request);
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
    .summary = "set each level's difficulty and stars",
    .details = "Has the bot win the level's winRate, or else --win-rate, by varying\n"
               "  moves   moveLimit; in bloom, tightness; in a timed level, targetScore;\n"
               "          in a duel, the skill of the rival's bot\n"
               "  goals   goals' counts, targetScore, and scattered obstacles' number and layers\n"
               "  colors  how many colours are dealt\n"
               "The bot is --bot, or else the level's winRateBot, or else the greedy one. All\n"
               "else stays as it was written. \"winRate\": false leaves a level alone.",
    .options = {&option_level, &option_win_rate, &option_vary, &option_bot, &option_skill,
                &option_output},
    .run = tune,
};
