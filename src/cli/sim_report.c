#include "cli/sim_report.h"

#include <inttypes.h>

#include "cli/progress_bar.h"
#include "view/canvas.h"

enum { ID_WIDTH = 20, RATE_BAR = 20, CHART_BAR = 40, CHART_ROWS = 10 };

void sim_report_heading(void)
{
    printf("%-*s %-*s %6s %11s %7s %10s\n", ID_WIDTH, "level", RATE_BAR, "games won", "",
           "95% range", "moves", "score");
}

void sim_report_row(const Level *level, const SimResult *result)
{
    const Interval rate = sim_win_interval(result, SIGMAS_95);
    printf("%s%*s ", level->id, MAX(ID_WIDTH - canvas_text_width(level->id), 0), "");
    if (level_has_goal(level)) {
        progress_bar_print(stdout, sim_win_rate(result), RATE_BAR);
        printf(" %5.1f%% %5.1f-%-5.1f", 100 * sim_win_rate(result), 100 * rate.low,
               100 * rate.high);
    } else {
        printf("%-*s %6s %11s", RATE_BAR, "(no goal)", "", "");
    }
    printf(" %7.1f %10" PRId64 "\n", (double)result->moves / (double)result->games,
           histogram_percentile(&result->scores, 50));
}

/* The least of 1, 2, 5, 10, 20... that is more than `least`. */
static int64_t round_step(int64_t least)
{
    int64_t power = 1;
    while (5 * power <= least)
        power *= 10;
    return power > least ? power : 2 * power > least ? 2 * power : 5 * power;
}

static void print_share(const char *label, uint64_t count, uint64_t tallest, uint64_t total)
{
    printf("  %22s ", label);
    progress_bar_print(stdout, (double)count / (double)tallest, CHART_BAR);
    printf(" %5.1f%%\n", 100 * (double)count / (double)total);
}

/* A few freak games would squeeze the rest into one row, so the last row is open-ended. */
static void print_chart(const char *title, const Histogram *histogram)
{
    const int64_t least = histogram_percentile(histogram, 0),
                  most = histogram_percentile(histogram, 99);
    const int64_t step = round_step((most - least) / CHART_ROWS), first = least / step * step;
    const int rows = (int)((most - first) / step) + 1;
    uint64_t counts[CHART_ROWS + 2], tallest = 1;
    for (int row = 0; row < rows; row++) {
        const int64_t end = row + 1 < rows ? first + (row + 1) * step : INT64_MAX;
        counts[row] = histogram_between(histogram, first + row * step, end);
        tallest = MAX(tallest, counts[row]);
    }
    printf("\n%s: mean %.1f, 10%% %" PRId64 ", median %" PRId64 ", 90%% %" PRId64 "\n", title,
           histogram_mean(histogram), histogram_percentile(histogram, 10),
           histogram_percentile(histogram, 50), histogram_percentile(histogram, 90));
    for (int row = 0; row < rows; row++) {
        char label[32];
        snprintf(label, sizeof label, "from %" PRId64, first + row * step);
        print_share(label, counts[row], tallest, histogram->count);
    }
}

void sim_report_details(const Level *level, const SimResult *result)
{
    print_chart("Score", &result->scores);
    if (result->wins)
        print_chart("Moves needed to win", &result->winning_moves);
    const uint64_t others = result->games - result->wins;
    if (others)
        printf("\nWhy games %s:\n", level_has_goal(level) ? "were lost" : "ended");
    for (unsigned ending = 0; ending < ENDING_COUNT; ending++)
        if (result->endings[ending])
            print_share(sim_ending_name(ending), result->endings[ending], others, others);
    printf("\nPer move: %.2f legal moves, %.3f waves, %.2f cleared, %.5f shuffles\n",
           sim_per_move(result, result->legal_moves), sim_per_move(result, result->waves),
           sim_per_move(result, result->cleared), sim_per_move(result, result->shuffles));
}
