#include "cli/trials_report.h"

#include <inttypes.h>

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

void trials_report(const Expedition *expedition, const TrialPlan *plan, const TrialResult *result)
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
