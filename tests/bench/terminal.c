/* What the game costs on a terminal: the real program on a pty, at 80 by 24 in xterm-256color. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "support/figures.h"
#include "support/player.h"

/* Quiet for this long, the screen has settled: more than any gap inside an animation. */
enum { QUIET = 450, SAMPLES = 31, SLOW_MOVES = 5, SLOW_LINK = 16000 };

#define LEVEL(side)                                                                                \
    "{\"boardRows\": " #side ", \"boardCols\": " #side                                             \
    ", \"seed\": 7, \"moveLimit\": 888, \"targetScore\": 9e8}"

/* A figure with no target has the limit INFINITY. */
static void report(const char *what, double value, const char *unit, double limit)
{
    printf("%-52s %9.*f %-6s", what, value < 100 && *unit ? 2 : 0, value, unit);
    if (limit < INFINITY)
        printf(" limit %g%s", limit, value > limit ? ", MISSED" : "");
    putchar('\n');
    fflush(stdout);
}

static double milliseconds_until_shown(const Pty *pty, int64_t since)
{
    return (double)(pty->last_arrival - since) / 1000;
}

static bool has_new_frame(Pty *pty, const void *frames)
{
    return pty->frames > *(const size_t *)frames;
}

static void await_frame(Pty *pty)
{
    pty_wait(pty, has_new_frame, &(size_t){pty->frames}, "a frame");
}

static void settle(Pty *pty)
{
    for (size_t bytes = SIZE_MAX; bytes != pty->bytes;) {
        bytes = pty->bytes;
        pty_run_for(pty, QUIET);
    }
}

static Pty *start(Player *player, PtyOptions options)
{
    player->moves = 0;
    options.args = WORDS("play", player->path, "--no-idle-hint");
    Pty *pty = pty_start(&options);
    player_settle(pty);
    settle(pty);
    return pty;
}

/* Starting */

static void time_first_frame(const char *what, const char *const *args)
{
    double times[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        Pty *pty = PTY_START(.args = args);
        await_frame(pty);
        times[i] = milliseconds_until_shown(pty, pty->started);
        pty_close(pty);
    }
    report(what, figures_median(times, SAMPLES), "ms", 10);
}

/* A hint takes the cursor to its move, which is then to the right or down. */
static void finish_by_hints(Pty *pty)
{
    enum { TRIES_MAX = 200 };
    for (int try = 0; !pty_shows(pty, "Leave"); try++) {
        if (try == TRIES_MAX)
            abort();
        pty_type(pty, "i");
        pty_sync(pty);
        pty_type(pty, try % 2 ? SHIFT_DOWN : SHIFT_RIGHT);
        settle(pty);
    }
}

static void measure_memory(void)
{
    enum { LEVELS = 3 };
    Pty *pty = PTY_START(.args = NULL);
    for (int level = 0; level < LEVELS; level++) {
        pty_type(pty, ENTER);
        settle(pty);
        finish_by_hints(pty);
    }
    const double megabytes = figures_peak_megabytes(pty->pid);
    report("peak memory, from the menu through three levels", megabytes, "MB", 8);
    pty_close(pty);
}

/* Keys */

static double time_cursor_keys(Pty *pty)
{
    double times[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        static const char *const round[] = {RIGHT, RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP};
        const int64_t began = clock_microseconds();
        pty_type(pty, round[(size_t)i % COUNT_OF(round)]);
        await_frame(pty);
        times[i] = milliseconds_until_shown(pty, began);
        pty_run_for(pty, 5);
    }
    return figures_median(times, SAMPLES);
}

static void measure_keys(Player *player)
{
    Pty *pty = start(player, (PtyOptions){0});
    report("cursor key to output, median", time_cursor_keys(pty), "ms", 1);

    pty_type(pty, " ");
    pty_expect(pty, "q drop");
    const int64_t began = clock_microseconds();
    pty_type(pty, ESCAPE);
    pty_expect(pty, "q back");
    report("Esc to output", milliseconds_until_shown(pty, began), "ms", 50);
    pty_close(pty);
}

static void measure_idling(const Player *player)
{
    enum { IDLE_HINT_OVER = 8000, WATCH = 3000 };
    Pty *pty = PTY_START(.args = WORDS("play", player->path));
    pty_run_for(pty, IDLE_HINT_OVER);
    settle(pty);
    const size_t bytes = pty->bytes;
    const double wakings = figures_of_process(pty->pid, "voluntary_ctxt_switches:");
    pty_run_for(pty, WATCH);
    report("bytes in 3 idle seconds, after the idle hint", (double)(pty->bytes - bytes), "", 0);
    report("wake-ups in the same",
           figures_of_process(pty->pid, "voluntary_ctxt_switches:") - wakings, "", 0);
    pty_close(pty);
}

/* Moves */

typedef struct {
    double seconds[SLOW_MOVES], frames[SLOW_MOVES];
    double most_behind;
} Costs;

/* Counts from the key that makes the swap. */
static Costs play_moves(Player *player, PtyOptions link, int count)
{
    Costs costs = {0};
    Pty *pty = start(player, link);
    pty->most_frames_behind = 0;
    for (int i = 0; i < count; i++) {
        const char *key = player_reach(pty, player_think(player));
        pty_sync(pty);
        const int64_t began = clock_microseconds();
        const size_t frames = pty->frames;
        pty_type(pty, key);
        player_expect(player, pty);
        settle(pty);
        costs.seconds[i] = milliseconds_until_shown(pty, began) / 1000;
        costs.frames[i] = (double)(pty->frames - frames);
    }
    costs.most_behind = (double)pty->most_frames_behind;
    pty_close(pty);
    return costs;
}

static void measure_links(Player *player)
{
    const Costs fast = play_moves(player, (PtyOptions){0}, SLOW_MOVES);
    Costs slow = play_moves(player, (PtyOptions){.bytes_per_second = SLOW_LINK}, SLOW_MOVES);
    for (int i = 0; i < SLOW_MOVES; i++)
        slow.seconds[i] -= fast.seconds[i];
    report("a move ends later at 16 KB/s by, most", figures_largest(slow.seconds, SLOW_MOVES), "s",
           0.5);

    Costs far = play_moves(player, (PtyOptions){.round_trip = 200}, SLOW_MOVES);
    report("frames in a move at a 200 ms round trip, median",
           figures_median(far.frames, SLOW_MOVES), "", INFINITY);
}

static void measure_lag(Player *player)
{
    const PtyOptions large = {.cols = 116, .rows = 42, .bytes_per_second = SLOW_LINK};
    report("frames behind at 116 by 42 and 16 KB/s, most", play_moves(player, large, 2).most_behind,
           "", 2);
}

/* A board that is small enough gets sprites even at this size. */
static void measure_sprites(void)
{
    Player *player = player_new(LEVEL(7));
    player->bot = BOT_RANDOM;
    puts("on a board of 7 by 7, with medium tiles:");
    measure_links(player);
    player_free(player);
}

int main(void)
{
    scratch_setup(NULL);
    setenv("TMPDIR", scratch_path(""), true);
    Player *player = player_new(LEVEL(9));
    player->bot = BOT_RANDOM;

    time_first_frame("exec to the menu's first frame, median", NULL);
    time_first_frame("exec to a board's first frame, median", WORDS("play", player->path));
    measure_memory();
    measure_keys(player);
    measure_idling(player);
    measure_links(player);
    measure_lag(player);
    player_free(player);
    measure_sprites();
    return scratch_teardown(NULL);
}
