#include "cli/sim_report.h"

#include <inttypes.h>

#include "base/text.h"
#include "cli/heat_map.h"
#include "cli/progress_bar.h"
#include "game/mode.h"
#include "view/canvas.h"
#include "view/star_needs.h"

enum { ID_WIDTH = 20, RATE_BAR = 20, CHART_BAR = 40, CHART_ROWS = 10 };

static void print_id(const char *id)
{
    printf("%s%*s ", id, MAX(ID_WIDTH - canvas_text_width(id), 0), "");
}

/* The table */

void sim_report_heading(void)
{
    printf("%-*s %-*s %6s %11s %7s %10s\n", ID_WIDTH, "level", RATE_BAR, "games won", "",
           "95% range", "moves", "score");
}

void sim_report_row(const Level *level, const SimPlan *plan, const SimResult *result)
{
    const Interval rate = sim_win_interval(result, SIGMAS_95);
    print_id(level->id);
    if (level_has_goal(level)) {
        progress_bar_print(stdout, sim_win_rate(result), RATE_BAR);
        printf(" %5.1f%% %5.1f-%-5.1f", 100 * sim_win_rate(result), 100 * rate.low,
               100 * rate.high);
    } else {
        printf("%-*s %6s %11s", RATE_BAR, "(no goal)", "", "");
    }
    printf(" %7.1f %10" PRId64 "\n", (double)result->moves / (double)result->games,
           histogram_percentile(&result->scores, 50));
    if (level->mode->has_rival)
        printf("  against the %s bot; the first mover won %.1f%% of those decided\n",
               bot_spec_name(sim_rival(level, plan)).text, 100 * sim_first_win_rate(result));
}

/* One level */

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

/* A few freak games would squeeze the rest into one row, so the last row is open-ended. Unless
 * `limit` is 0, a row starts just past it, under a rule. The shares are of `total`. */
static void print_chart(const Histogram *histogram, int64_t limit, uint64_t total)
{
    const int64_t least = histogram_percentile(histogram, 0),
                  most = histogram_percentile(histogram, 99);
    const int64_t step = round_step((most - least) / CHART_ROWS), edge = limit ? limit + 1 : 0;
    const int64_t first = least - ((least - edge) % step + step) % step;
    const int rows = (int)((most - first) / step) + 1;
    uint64_t counts[CHART_ROWS + 2], tallest = 1;
    for (int row = 0; row < rows; row++) {
        const int64_t end = row + 1 < rows ? first + (row + 1) * step : INT64_MAX;
        counts[row] = histogram_between(histogram, first + row * step, end);
        tallest = MAX(tallest, counts[row]);
    }
    for (int row = 0; row < rows; row++) {
        const int64_t from = first + row * step;
        if (limit && from > limit && (row == 0 || from == edge))
            printf("  %22s past the limit of %" PRId64 "\n", "--------", limit);
        char label[32];
        snprintf(label, sizeof label, "from %" PRId64, MAX(from, 0));
        print_share(label, counts[row], tallest, total);
    }
}

static void print_summary(const char *title, const Histogram *histogram)
{
    printf("\n%s: mean %.1f, 10%% %" PRId64 ", median %" PRId64 ", 90%% %" PRId64, title,
           histogram_mean(histogram), histogram_percentile(histogram, 10),
           histogram_percentile(histogram, 50), histogram_percentile(histogram, 90));
}

static void print_scores(const SimResult *result)
{
    print_summary("Score", &result->scores);
    printf(", best %" PRId64 "\n", result->best_score);
    print_chart(&result->scores, 0, result->games);
}

static void print_stars(const Level *level, const SimResult *result)
{
    static const char *const labels[STARS_MAX + 1] = {"none", "*", "**", "***"};
    const uint64_t half = sim_attempts(result, 0.5), most = sim_attempts(result, 0.95);
    printf("\nHalf of such players win within %" PRIu64 " attempt%s, and 95%% within %" PRIu64
           ". Stars:\n",
           half, TEXT_PLURAL(half), most);
    for (int stars = 0; stars <= STARS_MAX; stars++)
        print_share(labels[stars], result->stars[stars], result->games, result->games);
    if (level->mode->has_rival && !level->star_scores[1]) /* they go by what the rival scores */
        return;
    Game game;
    game_start(&game, level, level_sample_seed(level), (Boosters){0});
    for (int stars = 2; stars <= STARS_MAX; stars++) {
        const StarNeeds needs = star_needs(&game, stars);
        if (*needs.text) /* which begins with the stars, as the screen draws them */
            printf("For %s:%s\n", labels[stars], strchr(needs.text, ' '));
    }
}

static void print_moves_to_win(const Level *level, const SimResult *result)
{
    const Histogram *moves = &result->moves_to_win;
    const uint64_t never = result->studied_games - moves->count;
    print_summary("Moves needed to win", moves);
    putchar('\n');
    print_chart(moves, level->move_limit, result->studied_games);
    if (never)
        printf("  %22s %.1f%%\n", "never won", 100 * (double)never / (double)result->studied_games);
}

static void print_endings(const Level *level, const SimResult *result)
{
    const uint64_t others = result->games - result->wins;
    printf("\nWhy games %s:\n", level_has_goal(level) ? "were lost" : "ended");
    for (unsigned ending = 0; ending < ENDING_COUNT; ending++)
        if (result->endings[ending])
            print_share(sim_ending_name(ending), result->endings[ending], others, others);
}

static void print_losses(const Level *level, const SimResult *result)
{
    const Losses *losses = &result->losses;
    if (result->moves_past_limit)
        printf("%d more moves would have won %.0f%% of them.\n", NEAR_MISS_MOVES,
               100 * losses_share(losses, result->near_misses));
    printf("\nGoals that lost games missed:\n");
    for (int task = 0; task < TASK_COUNT; task++) {
        if (!task_name(level, task))
            continue;
        printf("  %22s %5.1f%%", task_name(level, task),
               100 * losses_share(losses, losses->missed[task]));
        if (losses->missed[task])
            printf(", with %.1f left on average", losses_mean_left(losses, task));
        putchar('\n');
    }
    heat_map_print(level, losses);
}

void sim_report_details(const Level *level, const SimResult *result)
{
    printf("\nPer move: %.2f legal moves, %.3f waves, %.2f cleared, %.5f shuffles\n",
           sim_per_move(result, result->legal_moves), sim_per_move(result, result->waves),
           sim_per_move(result, result->cleared), sim_per_move(result, result->shuffles));
    print_scores(result);
    if (result->wins)
        print_stars(level, result);
    if (result->moves_to_win.count && !level->mode->has_rival)
        print_moves_to_win(level, result);
    if (result->wins < result->games)
        print_endings(level, result);
    if (result->losses.count && !level->mode->has_rival)
        print_losses(level, result);
}

/* The curve */

void sim_report_curve_heading(const SimPlan *plan)
{
    printf("\nGames won by each bot: r random, c casual, g greedy, %s* several\n",
           plan->bot.kind == BOT_SEARCH ? "s search, " : "");
    printf("%-*s %-*s%s    r   c   g%s\n", ID_WIDTH, "level",
           AXIS_STEPS_MAX + 1 - (int)strlen("100%"), "0%", "100%",
           plan->bot.kind == BOT_SEARCH ? "   s" : "");
}

void sim_report_curve_row(const char *id, const Comparison *comparison)
{
    print_id(id);
    printf("%s ", comparison_axis(comparison, AXIS_STEPS_MAX).text);
    for (BotKind kind = BOT_RANDOM; kind <= BOT_SEARCH; kind++)
        if (comparison->has_played[kind])
            printf(" %3.0f", 100 * comparison->win_rate[kind]);
    puts(comparison_rewards_skill(comparison) ? "" : "  skill adds little");
}
