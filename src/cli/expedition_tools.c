#include "cli/expedition_tools.h"

#include <inttypes.h>

#include "base/parallel.h"
#include "cli/progress_bar.h"
#include "cli/shared.h"
#include "format/expedition_json.h"
#include "report/trials_json.h"

const Option option_rank = {.name = "rank",
                            .kind = OPTION_NUMBER,
                            .value = "N",
                            .help = "the rank of an expedition (1)",
                            .least = 1,
                            .most = RANK_MAX,
                            .preset = 1};

bool cli_rank(const Arguments *arguments, const Expedition *expedition, int *rank)
{
    const int most = expedition_rank_count(expedition);
    *rank = (int)arguments_number(arguments, &option_rank);
    if (*rank > most)
        cli_fault("%s has %d rank%s, so there is no rank %d", expedition->pack.id, most,
                  TEXT_PLURAL(most), *rank);
    return *rank <= most;
}

/* Simulating */

static void print_heading(const char *what, const char *taken)
{
    printf("\n%8s %8s %6s  %s\n", taken, "won", "", what);
}

static void print_count(const char *name, TrialCount count)
{
    printf("%8" PRIu64 " %8" PRIu64 " %5.0f%%  %s\n", count.taken, count.won,
           100.0 * (double)count.won / (double)MAX(count.taken, 1), name);
}

static void print_changes(const char *what, const Changes *changes, const TrialCount counts[])
{
    if (changes->count)
        print_heading(what, "taken");
    for (int i = 0; i < changes->count; i++)
        print_count(changes->items[i].name, counts[i]);
}

static void print_result(const Expedition *expedition, const TrialPlan *plan,
                         const TrialResult *result)
{
    printf("The %s bot, picking %s at rank %d, wins %" PRIu64 " of %" PRIu64 " (%.1f%%)\n",
           bot_spec_name(plan->bot).text, pick_names[plan->pick], plan->rank, result->wins,
           result->games, 100.0 * (double)result->wins / (double)result->games);
    print_heading("stage", "reached");
    for (int i = 0; i < expedition->stages.count; i++)
        print_count(json_number_text(i + 1).text, result->stages[i]);
    print_heading("board", "taken");
    for (size_t i = 0; i < expedition->pack.count; i++)
        print_count(pack_level_id(&expedition->pack, i), result->boards[i]);
    print_changes("peril", &expedition->perils, result->perils);
    if (plan->pick == PICK_NONE)
        return;
    print_changes("charm, and the expeditions won with it", &expedition->charms, result->charms);
    for (int i = 0, shown = 0; i < expedition->charms.count; i++)
        if (result->builds[i])
            printf("%s%17" PRIu64 "         with a build of %s\n", shown++ ? "" : "\n",
                   result->builds[i], expedition->charms.items[i].family);
}

void cli_simulate_expedition(const Expedition *expedition, TrialPlan plan, bool as_json)
{
    ProgressBar bar = progress_bar_start("simulating", (double)plan.games);
    plan.on_progress = progress_bar_advance;
    plan.context = &bar;
    const TrialResult result = trials_run(expedition, &plan);
    progress_bar_hide(&bar);
    if (as_json)
        cli_put_line(trials_json_text(expedition, &plan, &result));
    else
        print_result(expedition, &plan, &result);
}

/* Checking */

/* Tells of the first board that cannot take the last change of `stack` after the others. The first
 * place there is for the stage. */
static void warn_of_misfit(const Expedition *expedition, const Change *stack[], int count,
                           Errors *warnings)
{
    uint64_t tried = 0;
    Errors faults = {0};
    for (int stage = 0; stage < expedition->stages.count && !faults.count; stage++) {
        stack[0] = &expedition->stages.items[stage];
        for (uint64_t rest = stack[0]->boards & ~tried; rest && !faults.count; rest &= rest - 1) {
            const int board = __builtin_ctzll(rest);
            Level level;
            if (!expedition_level(expedition, board, stack, count, &level, &faults))
                errors_add(warnings, "warning: \"%s\" is left out on the board %s: %s",
                           stack[count - 1]->name, pack_level_id(&expedition->pack, (size_t)board),
                           faults.items[0]);
        }
        tried |= stack[0]->boards;
    }
    errors_free(&faults);
}

static void warn_of_misfits(const Expedition *expedition, Errors *warnings)
{
    const Change *stack[RANK_MAX];
    for (int i = 0; i < expedition->charms.count; i++)
        warn_of_misfit(expedition, (const Change *[]){NULL, &expedition->charms.items[i]}, 2,
                       warnings);
    for (int i = 0; i < expedition->perils.count; i++)
        warn_of_misfit(expedition, (const Change *[]){NULL, &expedition->perils.items[i]}, 2,
                       warnings);
    for (int i = 0; i < expedition->ranks.count; i++) {
        stack[1 + i] = &expedition->ranks.items[i];
        warn_of_misfit(expedition, stack, 2 + i, warnings);
    }
}

void cli_playtest_expedition(const Pack *pack, const char *name, BotSpec bot, Errors *warnings)
{
    enum { BATCH = 4, GAMES = 60 };
    Expedition *expedition = expedition_of_pack(pack, name, warnings);
    warnings->place = name;
    warn_of_misfits(expedition, warnings);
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
