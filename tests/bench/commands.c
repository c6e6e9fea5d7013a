/* Each command that needs no terminal, as a shell runs it: the time from exec to exit and the peak
 * memory, for an input and for a larger one. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "support/figures.h"
#include "support/program.h"
#include "support/workloads.h"

enum { ROUNDS = 5, PATIENCE_MILLISECONDS = 1500 };

#define WORDS_OF(...) scratch_keep(text_format(__VA_ARGS__))
#define SWEETFALL(...) WORDS_OF("'" SWEETFALL_PROGRAM "' " __VA_ARGS__)

typedef struct {
    double milliseconds, megabytes;
    double work; /* milliseconds of processor time, on all cores */
} Cost;

static double milliseconds_of(struct timeval time)
{
    return (double)time.tv_sec * 1000 + (double)time.tv_usec / 1000;
}

static Cost run_once(const char *command)
{
    const char *line =
        WORDS_OF("exec %s >'%s' 2>'%s'", command, scratch_path("out"), scratch_path("err"));
    const int64_t began = clock_microseconds();
    const pid_t child = fork();
    if (child == 0) {
        execlp("sh", "sh", "-c", line, (char *)NULL);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0)
        fail_msg("%s failed: %s", command, scratch_read("err"));
    return (Cost){(double)(clock_microseconds() - began) / 1000, (double)usage.ru_maxrss / 1024,
                  milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime)};
}

/* The median of a few runs, or of as many as patience allows. */
static Cost run(const char *command)
{
    double times[ROUNDS], total = 0;
    Cost cost;
    size_t count = 0;
    do {
        cost = run_once(command);
        total += times[count++] = cost.milliseconds;
    } while (count < ROUNDS && total < PATIENCE_MILLISECONDS);
    cost.milliseconds = figures_median(times, count);
    return cost;
}

static void heading(const char *text)
{
    printf("\n%-44s %9s %6s   %9s %6s\n", text, "ms", "MB", "ms", "MB");
}

static void compare(const char *what, const char *small, const char *large)
{
    const Cost first = run(small), second = run(large);
    printf("%-44s %9.1f %6.1f   %9.1f %6.1f\n", what, first.milliseconds, first.megabytes,
           second.milliseconds, second.megabytes);
    fflush(stdout);
}

static void compare_on(const char *verb, const char *small, const char *large)
{
    compare(verb, SWEETFALL("%s '%s'", verb, small), SWEETFALL("%s '%s'", verb, large));
}

static void report_work(const char *what, double milliseconds, int aim)
{
    printf("%-44s %9.1f ms of processor time; the aim is under %d\n", what, milliseconds, aim);
    fflush(stdout);
}

/* The commands */

static void time_packs(void)
{
    const char *ten = workload_pack(10), *hundred = workload_pack(100);
    const char *thousand = workload_pack(1000), *most = workload_pack(10000);
    heading("10 levels | 100");
    compare_on("check", ten, hundred);
    compare_on("sim --games 100", ten, hundred);
    compare_on("tune --win-rate 0.5", ten, hundred);

    heading("1,000 levels | 10,000");
    compare_on("check --quick", thousand, most);
    compare_on("list", thousand, most);
    compare_on("run --json --level 999", thousand, most);
    compare_on("solve --level 999", thousand, most);
}

static void compare_tools(const char *text, const char *small, const char *large)
{
    heading(text);
    compare_on("run --json", small, large);
    compare_on("check", small, large);
    compare_on("sim --games 10 --jobs 1", small, large);
}

static void time_inventions(void)
{
    compare_tools("100 levels of 2 elements and triggers | 16", workload_inventions(100, 2),
                  workload_inventions(100, 16));
    compare_tools("100 levels of 16 | 1,000", workload_inventions(100, 16),
                  workload_inventions(1000, 16));
    compare_tools("an expedition of 6 boards | 64", workload_expedition(6, 6, 60),
                  workload_expedition(64, 6, 60));
    compare_tools("2 stages | 12", workload_expedition(20, 2, 60), workload_expedition(20, 12, 60));
    compare_tools("12 charms | 128", workload_expedition(20, 6, 12),
                  workload_expedition(20, 6, 128));
}

static void time_records(void)
{
    const char *records[] = {workload_zen(1000), workload_zen(10000)};
    const char *zen = scratch_write("zen.json", "{\"seed\": 1}"), *feeds[2];
    for (int i = 0; i < 2; i++) {
        run_once(WORDS_OF("jq -r '.moves[]' '%s'", records[i]));
        feeds[i] = scratch_path(WORDS_OF("moves-%d", i));
        assert_int_equal(rename(scratch_path("out"), feeds[i]), 0);
    }
    heading("1,000 moves of zen | 10,000");
    compare_on("replay --verify", records[0], records[1]);
    compare("run --json -", SWEETFALL("run --json '%s' - <'%s'", zen, feeds[0]),
            SWEETFALL("run --json '%s' - <'%s'", zen, feeds[1]));
}

static void time_generating(void)
{
    static const char *const modes[] = {"swap", "blitz", "bloom"};
    heading("1 level | 10");
    for (size_t i = 0; i < COUNT_OF(modes); i++)
        compare_on(WORDS_OF("gen --seed 1 --mode %s --count", modes[i]), "1", "10");

    putchar('\n');
    for (size_t i = 0; i < COUNT_OF(modes); i++)
        report_work(WORDS_OF("gen --mode %s, for each level", modes[i]),
                    run_once(SWEETFALL("gen --count 40 --mode %s", modes[i])).work / 40, 100);
}

static void time_full_reports(void)
{
    static const char *const levels[] = {
        "glacier --level the-summit", WORKLOAD_LEVELS " --level portals-and-belts",
        WORKLOAD_LEVELS " --level blitz", WORKLOAD_LEVELS " --level bloom-30"};
    putchar('\n');
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        report_work(WORDS_OF("sim's full report on%s", strrchr(levels[i], ' ')),
                    run_once(SWEETFALL("sim %s", levels[i])).work, 1000);
}

static void time_extremes(void)
{
    static const char *const pairs[][2] = {
        {"3x3", "16x16-7-colours"},
        {"portals-and-belts", "16x16-3-colours"},
        {"obstacles", "blitz"},
        {"bloom-30", "bloom-384"},
    };
    static const char *const verbs[] = {
        "run --json",
        "sim --bot random",
        "sim --games 100",
        "sim --games 2 --bot search",
    };
    for (size_t pair = 0; pair < COUNT_OF(pairs); pair++) {
        heading(WORDS_OF("%s | %s", pairs[pair][0], pairs[pair][1]));
        for (size_t i = 0; i < COUNT_OF(verbs); i++)
            compare(verbs[i],
                    SWEETFALL("%s " WORKLOAD_LEVELS " --level %s", verbs[i], pairs[pair][0]),
                    SWEETFALL("%s " WORKLOAD_LEVELS " --level %s", verbs[i], pairs[pair][1]));
    }
}

/* Ratios, each of two commands that are run in turn */

enum { RATIO_MOVES = 3000000, BASELINE_SHARE = 20 };

static const char *random_moves(const char *level, int moves_a_game, int moves, int jobs)
{
    return SWEETFALL("sim " WORKLOAD_LEVELS " --level %s --bot random --games %d --jobs %d", level,
                     moves / moves_a_game, jobs);
}

static void report_ratio(const char *what, const char *slow, const char *fast, double scale)
{
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++)
        ratios[i] = scale * run_once(slow).milliseconds / run_once(fast).milliseconds;
    printf("%-44s %8.2f×\n", what, figures_median(ratios, ROUNDS));
    fflush(stdout);
}

/* BASELINE names another engine's program. Given a count of moves and one of colours, it must play
 * that many random moves by the plain rules on a board of 9 by 9. */
static void time_simulator(void)
{
    static const struct {
        const char *level;
        int moves_a_game;
    } boards[] = {{"plain", 500}, {"specials", 500}, {"obstacles", 30}};
    heading("3 million random moves | 30 million");
    compare("sim --bot random --jobs 1", random_moves("plain", 500, RATIO_MOVES, 1),
            random_moves("plain", 500, 10 * RATIO_MOVES, 1));

    putchar('\n');
    report_ratio("two cores to one", random_moves("plain", 500, RATIO_MOVES, 1),
                 random_moves("plain", 500, RATIO_MOVES, 2), 1);
    const char *baseline = getenv("BASELINE");
    for (size_t i = 0; baseline && i < COUNT_OF(boards); i++)
        report_ratio(WORDS_OF("%s to the baseline, on one core", boards[i].level),
                     WORDS_OF("%s %d 6", baseline, RATIO_MOVES / BASELINE_SHARE),
                     random_moves(boards[i].level, boards[i].moves_a_game, RATIO_MOVES, 1),
                     BASELINE_SHARE);
}

/* OLD_PROGRAM names a release to compare with, by processor time. */
static void time_against_release(const char *old)
{
    enum { TURNS = 21 };
    const char *one = workload_pack(1), *ten = workload_pack(10), *thousand = workload_pack(1000);
    const char *const lines[][2] = {
        {"run", one},
        {"run", thousand},
        {"list", thousand},
        {"check --quick", thousand},
        {"sim --games 100", ten},
        {"sim --games 100 --json", ten},
    };
    printf("\nprocessor time, to that of %s\n", old);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *words = WORDS_OF("%s '%s'", lines[i][0], lines[i][1]);
        double ratios[TURNS];
        for (int turn = 0; turn < TURNS; turn++)
            ratios[turn] = run_once(SWEETFALL("%s", words)).work /
                           run_once(WORDS_OF("'%s' %s", old, words)).work;
        printf("%-24s %-19s %8.2f×\n", lines[i][0], strrchr(lines[i][1], '/') + 1,
               figures_median(ratios, TURNS));
    }
}

int main(void)
{
    text_init();
    scratch_setup(NULL);
    heading("with no input");
    compare("--version | --help", SWEETFALL("--version"), SWEETFALL("--help"));
    compare("list | schema", SWEETFALL("list"), SWEETFALL("schema"));
    time_packs();
    time_inventions();
    time_records();
    time_generating();
    time_full_reports();
    time_extremes();
    time_simulator();
    if (getenv("OLD_PROGRAM"))
        time_against_release(getenv("OLD_PROGRAM"));
    return scratch_teardown(NULL);
}
