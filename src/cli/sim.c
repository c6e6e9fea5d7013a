#include <stdlib.h>

#include "base/clock.h"
#include "base/parallel.h"
#include "cli/bot_option.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "cli/shared.h"
#include "cli/sim_report.h"
#include "report/sim_json.h"

static const Option option_games = {.name = "games",
                                    .kind = OPTION_NUMBER,
                                    .value = "N",
                                    .help = "games for each level (1000)",
                                    .least = 1,
                                    .most = 1000000000,
                                    .preset = 1000};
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

static SimPlan read_plan(const Arguments *arguments, BotSpec bot, ProgressBar *bar)
{
    const int jobs = (int)arguments_number(arguments, &option_jobs);
    return (SimPlan){
        .bot = bot_spec_or(bot, bot_spec(BOT_GREEDY)),
        .first_seed = arguments_number(arguments, &option_seed),
        .games = arguments_number(arguments, &option_games),
        .max_moves = (int)arguments_number(arguments, &option_max_moves),
        .jobs = jobs ? jobs : parallel_cores(),
        .on_progress = progress_bar_advance,
        .context = bar,
    };
}

static void simulate_level(const Level *level, const SimPlan *plan, bool as_json, bool is_alone)
{
    SimResult result = {0};
    const int64_t start = clock_microseconds();
    sim_run(level, plan, &result);
    const double seconds = (double)(clock_microseconds() - start + 1) / MILLION;
    progress_bar_hide(plan->context);
    if (as_json) {
        char *line = sim_json_text(level, &result, seconds);
        puts(line);
        free(line);
    } else {
        sim_report_row(level, &result);
        if (is_alone)
            sim_report_details(level, &result);
    }
    fflush(stdout);
    sim_free(&result);
}

static ExitStatus simulate(const Arguments *arguments)
{
    BotSpec bot;
    if (!bot_option_read(arguments, &bot))
        return EXIT_USAGE;
    Pack pack;
    if (!cli_open_pack(&pack, arguments->operands[0]))
        return EXIT_FAULT;
    const LevelRange levels = cli_levels(arguments, &pack);
    const bool as_json = arguments_has(arguments, &option_json);
    const double games = (double)arguments_number(arguments, &option_games);
    ProgressBar bar = progress_bar_start("simulating", (double)levels.count * games);
    const SimPlan plan = read_plan(arguments, bot, &bar);

    if (levels.count && !as_json) {
        printf("The %s bot, %.0f game%s a level\n\n", bot_spec_name(plan.bot).text, games,
               games > 1 ? "s" : "");
        sim_report_heading();
    }
    for (size_t i = 0; i < levels.count; i++) {
        const Level level = pack_level(&pack, levels.first + i);
        simulate_level(&level, &plan, as_json, levels.count == 1);
    }
    pack_free(&pack);
    return levels.count ? EXIT_DONE : EXIT_FAULT;
}

const Command command_sim = {
    .name = "sim",
    .operands = "PACK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "have a bot play each level many times",
    .details = "Plays the seeds from S on as they come, with no fair deals and no boosters. A\n"
               "level with a seed keeps that deal, and only the bot's play varies. The table\n"
               "has the mean moves and the median score; one level also gets histograms.",
    .options = {&option_level, &option_games, &option_bot, &option_skill, &option_seed,
                &option_max_moves, &option_jobs, &option_json},
    .run = simulate,
};
