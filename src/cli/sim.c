#include <inttypes.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"
#include "base/user_file.h"
#include "cli/bot_option.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "cli/rank_option.h"
#include "cli/shared.h"
#include "cli/sim_report.h"
#include "cli/trials_report.h"
#include "format/expedition_json.h"
#include "format/installed_packs.h"
#include "game/mode.h"
#include "report/sim_json.h"
#include "report/trials_json.h"

static const Option option_games = {.name = "games",
                                    .kind = OPTION_NUMBER,
                                    .value = "N",
                                    .help = "games for each level (1000), or expeditions (200)",
                                    .least = 1,
                                    .most = 1000000000,
                                    .preset = 1000};
static const Option option_first_seed = {.name = "seed",
                                         .kind = OPTION_NUMBER,
                                         .value = "S",
                                         .help = "the first game's seed (1)",
                                         .most = UINT64_MAX,
                                         .preset = 1};
static const Option option_max_moves = {.name = "max-moves",
                                        .kind = OPTION_NUMBER,
                                        .value = "N",
                                        .help = "cut a game short after so many moves (10000)",
                                        .least = 1,
                                        .most = 1000000000,
                                        .preset = SIM_MOVES_DEFAULT};
static const Option option_jobs = {.name = "jobs",
                                   .kind = OPTION_NUMBER,
                                   .value = "N",
                                   .help = "threads to use (one for each core)",
                                   .least = 1,
                                   .most = JOBS_MAX};
static const Option option_rival = {.name = "rival",
                                    .kind = OPTION_TEXT,
                                    .value = "random|casual|greedy|search",
                                    .help =
                                        "its rival in a duel (the level's, or else the same bot)"};
static const Option option_lost = {.name = "lost",
                                   .kind = OPTION_TEXT,
                                   .value = "FILE",
                                   .help = "write the record of a typical lost game of one level"};
static const Option option_compare = {.name = "compare",
                                      .help = "with --json, add the other bots' win rates"};
static const Option option_expedition = {
    .name = "expedition", .help = "play whole expeditions; with no PACK, the built-in one"};
static const Option option_pick = {.name = "pick",
                                   .kind = OPTION_CHOICE,
                                   .help = "how it picks an expedition's charms (best)",
                                   .choices = pick_names,
                                   .choice_count = COUNT_OF(pick_names),
                                   .preset = PICK_BEST};

/* Enough to know a share within a point or two, and few enough to cost a long run nothing. */
enum { STUDIED_GAMES = 2000 };

typedef struct {
    const Pack *pack;
    LevelRange levels;
    SimPlan plan;
    bool as_json;
    Comparison *comparisons; /* for each level, if they are wanted; {0} where it has no goal */
    UserFile lost;           /* with no path if it is not wanted */
    Errors errors;
} Job;

typedef struct {
    BotSpec bot, rival; /* each {0} if it is not given */
} Bots;

static SimPlan read_plan(const Arguments *arguments, Bots bots, ProgressBar *bar)
{
    const int jobs = (int)arguments_number(arguments, &option_jobs);
    return (SimPlan){
        .bot = bot_spec_or(bots.bot, bot_spec(BOT_GREEDY)),
        .rival = bots.rival,
        .first_seed = arguments_number(arguments, &option_first_seed),
        .games = arguments_number(arguments, &option_games),
        .max_moves = (int)arguments_number(arguments, &option_max_moves),
        .jobs = jobs ? jobs : parallel_cores(),
        .on_progress = progress_bar_advance,
        .context = bar,
    };
}

static void write_lost_game(Job *job, const Level *level, const Losses *losses)
{
    if (!losses->count) {
        errors_add(&job->errors, "%s: not written, as no game was lost", job->lost.path);
        return;
    }
    MoveList line = {0};
    const uint64_t deal = sim_replay(level, &job->plan, losses_typical_seed(losses), &line);
    char *text = cli_record_text(job->pack, level, deal, &line);
    user_file_write(&job->lost, text, &job->errors);
    free(text);
    free(line.items);
}

static void simulate_level(Job *job, size_t index)
{
    const Level level = pack_level(job->pack, job->levels.first + index);
    SimResult result = {0};
    const int64_t start = clock_microseconds();
    sim_run(&level, &job->plan, &result);
    const double seconds = (double)(clock_microseconds() - start + 1) / MILLION;
    Comparison *comparison =
        job->comparisons && level_has_goal(&level) ? &job->comparisons[index] : NULL;
    if (comparison)
        *comparison = compare_bots(&level, &job->plan, &result);
    progress_bar_hide(job->plan.context);
    if (job->as_json) {
        cli_put_line(sim_json_text(&level, &job->plan, &result, comparison, seconds));
    } else {
        sim_report_row(&level, &job->plan, &result);
        if (job->levels.count == 1)
            sim_report_details(&level, &result);
    }
    fflush(stdout);
    if (job->lost.path)
        write_lost_game(job, &level, &result.losses);
    sim_free(&result);
}

static void print_curve(const Job *job)
{
    size_t rows = 0;
    for (size_t i = 0; i < job->levels.count; i++) {
        if (!job->comparisons[i].has_played[BOT_RANDOM])
            continue;
        if (rows++ == 0)
            sim_report_curve_heading(&job->plan);
        sim_report_curve_row(pack_level_id(job->pack, job->levels.first + i), &job->comparisons[i]);
    }
}

static bool has_duel(const Pack *pack, LevelRange levels)
{
    for (size_t i = 0; i < levels.count; i++)
        if (pack_level(pack, levels.first + i).mode->has_rival)
            return true;
    return false;
}

static ExitStatus simulate_levels(const Arguments *arguments, const Pack *pack, LevelRange levels,
                                  Bots bots)
{
    const uint64_t games = arguments_number(arguments, &option_games);
    const char *lost = arguments_text(arguments, &option_lost);
    if (lost && levels.count > 1)
        return usage_error(arguments->command, "--lost is for one level: choose it with --level");
    if (bots.rival.kind && !has_duel(pack, levels))
        return usage_error(arguments->command, "--rival is for duels, and there is none to play");
    ProgressBar bar = progress_bar_start("simulating", (double)levels.count * (double)games);
    Job job = {pack, levels, read_plan(arguments, bots, &bar),
               arguments_has(arguments, &option_json),
               .lost = lost ? user_file_note(lost) : (UserFile){0}};
    if (job.as_json || levels.count == 1) /* a table of several shows nothing of the study */
        job.plan.studied_games = STUDIED_GAMES;
    if (!job.as_json || arguments_has(arguments, &option_compare))
        job.comparisons = memory_new(levels.count, sizeof *job.comparisons);

    if (!job.as_json) {
        printf("The %s bot, %" PRIu64 " game%s a level\n\n", bot_spec_name(job.plan.bot).text,
               games, TEXT_PLURAL(games));
        sim_report_heading();
    }
    for (size_t i = 0; i < levels.count; i++)
        simulate_level(&job, i);
    if (!job.as_json)
        print_curve(&job);
    free(job.comparisons);
    return cli_report(&job.errors);
}

static void run_trials(const Expedition *expedition, TrialPlan plan, bool as_json)
{
    ProgressBar bar = progress_bar_start("simulating", (double)plan.games);
    plan.on_progress = progress_bar_advance;
    plan.context = &bar;
    const TrialResult result = trials_run(expedition, &plan);
    progress_bar_hide(&bar);
    if (as_json)
        cli_put_line(trials_json_text(expedition, &plan, &result));
    else
        trials_report(expedition, &plan, &result);
}

static ExitStatus simulate_expedition(const Arguments *arguments, const Pack *pack, BotSpec bot)
{
    enum { USUAL_GAMES = 200 };
    const Option *const for_levels[] = {&option_level, &option_rival,   &option_max_moves,
                                        &option_lost,  &option_compare, NULL};
    for (size_t i = 0; for_levels[i]; i++)
        if (arguments_has(arguments, for_levels[i]))
            return usage_error(arguments->command, "--%s is not for a whole expedition",
                               for_levels[i]->name);
    if (!pack->expedition)
        return cli_fault("%s is no expedition: it has no key \"expedition\"", pack->id);
    const SimPlan usual = read_plan(arguments, (Bots){.bot = bot}, NULL);
    TrialPlan plan = {usual.bot, (Pick)arguments_number(arguments, &option_pick),
                      .jobs = usual.jobs, .first_seed = usual.first_seed,
                      .games = arguments_has(arguments, &option_games) ? usual.games : USUAL_GAMES};
    Expedition *expedition = expedition_of_pack(pack, pack->id, &(Errors){0});
    const bool ok = rank_option_read(arguments, expedition, &plan.rank);
    if (ok)
        run_trials(expedition, plan, arguments_has(arguments, &option_json));
    expedition_free(expedition);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

static ExitStatus simulate_pack(const Arguments *arguments, const Pack *pack, Bots bots)
{
    if (arguments_has(arguments, &option_expedition) ||
        (pack->expedition && !arguments_has(arguments, &option_level)))
        return simulate_expedition(arguments, pack, bots.bot);
    if (arguments_has(arguments, &option_pick) || arguments_has(arguments, &option_rank))
        return usage_error(arguments->command, "--pick and --rank are for a whole expedition");
    const LevelRange levels = cli_levels(arguments, pack);
    return levels.count ? simulate_levels(arguments, pack, levels, bots) : EXIT_FAULT;
}

static ExitStatus simulate(const Arguments *arguments)
{
    const char *lost = arguments_text(arguments, &option_lost);
    if (lost && strcmp(lost, "-") == 0)
        return usage_error(arguments->command, "--lost needs a file, as the report goes to '-'");
    Bots bots = {0};
    if (!bot_option_read(arguments, &bots.bot))
        return EXIT_USAGE;
    if (!arguments->operand_count && !arguments_has(arguments, &option_expedition))
        return usage_error(arguments->command, "needs PACK");
    const char *rival = arguments_text(arguments, &option_rival);
    if (rival && !bot_spec_parse(rival, &bots.rival))
        return usage_error(arguments->command, "--rival takes " BOT_SPEC_WORDS ", not '%s'", rival);
    Pack pack;
    if (!arguments->operand_count)
        pack = installed_packs_load_expedition();
    else if (!cli_open_pack(&pack, arguments->operands[0]))
        return EXIT_FAULT;
    const ExitStatus status = simulate_pack(arguments, &pack, bots);
    pack_free(&pack);
    return status;
}

const Command command_sim = {
    .name = "sim",
    .operands = "[PACK]",
    .most_operands = 1,
    .summary = "have a bot play each level many times, and say why it loses",
    .details = "The bot is greedy unless you choose. It plays the seeds from S on, fair or not,\n"
               "with no boosters; a level with a seed keeps its deal. The table has the mean\n"
               "moves and the median score, and the curve under it compares the bots. A single\n"
               "level is explained in full. In a duel the sides take turns to open, and use\n"
               "their boosters. An expedition is played whole, unless --level names a board.",
    .options = {&option_level, &option_games, &option_bot, &option_skill, &option_rival,
                &option_first_seed, &option_max_moves, &option_jobs, &option_lost, &option_json,
                &option_compare, &option_expedition, &option_pick, &option_rank},
    .run = simulate,
};
