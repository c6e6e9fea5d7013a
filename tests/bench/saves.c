/* What a long life of play costs: the real program on a pty, with more and more stored. */
#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "format/installed_packs.h"
#include "format/pack_json.h"
#include "play/campaign.h"
#include "saved/identity/kinship.h"
#include "saved/progress/book.h"
#include "support/figures.h"
#include "support/games.h"
#include "support/player.h"

enum { STARTS = 21, PACK_LEVELS = 5 };

/* What is stored */

static void win(Book *book, const char *pack_key, const char *level_id, int games)
{
    static uint64_t game = UINT64_C(1) << 45;
    LevelProgress *level = book_level(book, pack_key, level_id);
    level->stars = 2;
    for (int i = 0; i < games; i++)
        book_list_score(level, (Score){20000 + 50 * i, time(NULL), .game = game++});
}

static void write_book(Book *book)
{
    scratch_write("state/sweetfall/progress.json", scratch_keep(book_text(book)));
    book_free(book);
    Progress *progress = progress_load(&(Errors){0});
    progress_award_badges(progress);
    progress_free(progress);
}

/* A daily is won on each day up to yesterday, and a level of the campaign on every other one. */
static void store_days(int days)
{
    Book book = {0};
    for (Day day = day_today() - days; day < day_today(); day++) {
        book_note_day(&book, &(DailyResult){day, (UINT64_C(1) << 46) + (uint64_t)day, true, 2,
                                            23450, 18, 19, 100, .waves = "121311241112131125"});
        win(&book, DAILY_PACK_ID, day_text(day).text, 1);
    }
    InstalledPacks packs = installed_packs_load_built_in();
    int levels = days / 2;
    for (const Pack *pack = packs.items; pack < packs.items + packs.count; pack++)
        for (size_t i = 0; i < pack->count && levels > 0 && campaign_includes(pack); i++, levels--)
            win(&book, pack->id, pack_level_id(pack, i), 2);
    installed_packs_free(&packs);
    write_book(&book);
}

static void store_games(int games)
{
    Progress *progress = progress_load(&(Errors){0});
    for (int i = 0; i < games; i++) {
        const char *level = scratch_keep(text_format("{'levelId': %d}", i));
        Session *session = session_dealt(progress, level_written(level), 1);
        session_play_first(session, 3);
        session_close(session);
    }
    progress_free(progress);
}

static const char *install_pack(int number)
{
    const char *levels = "";
    for (int i = 0; i < PACK_LEVELS; i++)
        levels = scratch_keep(text_format("%s%s{'moveLimit': %d, 'targetScore': %d}", levels,
                                          i ? ", " : "", 20 + i, 9000 + number));
    return scratch_write(scratch_keep(text_format("data/sweetfall/packs/own-%d.json", number)),
                         quoted(scratch_keep(text_format("{'levels': [%s]}", levels))));
}

/* So many are installed and won through, and a tenth as many more were never opened. */
static void store_packs(int packs)
{
    Book book = {0};
    for (int number = 0; number < packs + packs / 10; number++) {
        Pack pack;
        assert_true(pack_load(&pack, install_pack(number), &(Errors){0}));
        snprintf(pack.key.text, sizeof pack.key.text, "own~%016x", (unsigned)number);
        for (size_t i = 0; number < packs && i < pack.count; i++)
            win(&book, pack.key.text, pack_level_id(&pack, i), 1);
        if (number < packs) {
            SeenPack *seen = seen_pack_of(&pack);
            kinship_take_samples(&pack, seen);
            seen->revision = 1;
            book_seen_pack(&book, seen);
        }
        pack_free(&pack);
    }
    write_book(&book);
}

/* Measuring */

static bool has_frame(Pty *pty, const void *unused)
{
    (void)unused;
    return pty->frames > 0;
}

static Pty *start(const char *const *args)
{
    Pty *pty = PTY_START(.args = args, .home = SCRATCH_HOME);
    pty_wait(pty, has_frame, NULL, "a frame");
    return pty;
}

/* The least of some tries, which is the one that other programs held up least. */
static double first_frame(void)
{
    double least = INFINITY;
    for (int i = 0; i < STARTS; i++) {
        Pty *pty = start(NULL);
        least = fmin(least, (double)(pty->last_arrival - pty->started) / 1000);
        pty_close(pty);
    }
    return least;
}

/* The processor time that the program has used once it has done all that it was asked. */
static double milliseconds_used(Pty *pty)
{
    clockid_t clock;
    struct timespec used;
    pty_sync(pty);
    pty_sync(pty);
    assert_int_equal(clock_getcpuclockid(pty->pid, &clock), 0);
    assert_int_equal(clock_gettime(clock, &used), 0);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static void print_since(Pty *pty, double before)
{
    printf(" %8.1f", milliseconds_used(pty) - before);
}

static void time_keys(Pty *pty, const char *keys)
{
    const double before = milliseconds_used(pty);
    pty_type(pty, keys);
    print_since(pty, before);
}

static void time_page(Pty *pty, const char *row)
{
    const double before = milliseconds_used(pty);
    pty_click_on(pty, row);
    print_since(pty, before);
}

static void time_menu(void)
{
    Pty *pty = start(WORDS("--speed", "off"));
    print_since(pty, 0);
    static const char *const rows[] = {"Daily", "Scores", "Lifetime"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        time_page(pty, rows[i]);
        if (i + 1 < COUNT_OF(rows))
            pty_type(pty, "q");
    }
    time_keys(pty, "q");
    printf(" %8.1f", figures_peak_megabytes(pty->pid));
    pty_close(pty);
}

/* A hint takes the cursor to its move, which is then to the right or down. */
static void time_move(const char *level)
{
    Pty *pty = start(WORDS("play", scratch_write("level.json", quoted(level)), "--speed", "off"));
    pty_type(pty, "i");
    time_keys(pty, SHIFT_DOWN SHIFT_RIGHT);
    pty_close(pty);
}

static void print_row(void store(int count), int count, const char *unit)
{
    scratch_setup(NULL);
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    store(count);
    printf("%5d %-12s %8.1f", count, unit, first_frame());
    time_menu();
    time_move("{'seed': 1, 'levelId': 'endless'}");
    time_move("{'seed': 1, 'targetScore': 1}");
    putchar('\n');
    fflush(stdout);
    scratch_teardown(NULL);
}

int main(void)
{
    text_init();
    puts("In ms: the first frame by the clock, and the rest in processor time, with two redraws.");
    printf("%-18s %8s %8s %8s %8s %8s %8s %8s %8s %8s\n", "stored", "frame", "ready", "calendar",
           "scores", "lifetime", "menu", "peak MB", "move", "win");
    print_row(store_days, 0, "days");
    for (int days = 3650, divisor = 100; divisor; divisor /= 10)
        print_row(store_days, days / divisor, "days");
    for (int games = 10; games <= 1000; games *= 10)
        print_row(store_games, games, "saved games");
    for (int packs = 10; packs <= 1000; packs *= 10)
        print_row(store_packs, packs, "packs");
    return 0;
}
