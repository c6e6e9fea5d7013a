/* How long the real program makes a player wait, on a pty. Each time is from a key until all that
 * it sets off is done and a whole redraw has arrived, in milliseconds: the worst of a few tries. */
#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/text.h"
#include "format/pack_json.h"
#include "support/player.h"
#include "support/test.h"
#include "support/workloads.h"
#include "view/skin.h"

enum { TRIES = 3, KEY_LIMIT = 50, LIMITED_LEVELS = 1000, STEP_MAX = 9 };

typedef struct {
    const char *name, *keys;
} Step;

/* A table of the same steps, taken from several starts. The steps end with {0}. */
typedef struct {
    const char *title;
    Step steps[STEP_MAX];
} Table;

static double milliseconds_since(const Pty *pty, int64_t began)
{
    return (double)(pty->last_arrival - began) / 1000;
}

static double time_keys(Pty *pty, const char *keys)
{
    const int64_t began = clock_microseconds();
    pty_type(pty, keys);
    pty_sync(pty);
    return milliseconds_since(pty, began);
}

static void print_heading(const Table *table)
{
    printf("\n%-28s %8s", table->title, "start");
    for (const Step *step = table->steps; step->name; step++)
        printf(" %8s", step->name);
    putchar('\n');
}

/* A pack of more than LIMITED_LEVELS may take time in proportion. */
static void print_row(const Table *table, const char *name, int levels, const PtyOptions *options)
{
    double start = 0, worst[STEP_MAX] = {0};
    for (int try = 0; try < TRIES; try++) {
        Pty *pty = pty_start(options);
        pty_expect(pty, "q ");
        start = fmax(start, milliseconds_since(pty, pty->started));
        pty_sync(pty);
        for (size_t i = 0; table->steps[i].name; i++)
            worst[i] = fmax(worst[i], time_keys(pty, table->steps[i].keys));
        pty_close(pty);
    }
    printf("%-28s %8.1f", name, start);
    bool is_slow = false;
    for (size_t i = 0; table->steps[i].name; i++) {
        printf(" %8.1f", worst[i]);
        is_slow |= worst[i] > KEY_LIMIT * fmax(1, (double)levels / LIMITED_LEVELS);
    }
    puts(is_slow ? "  MISSED" : "");
    fflush(stdout);
}

#define ROW(table, name, ...) print_row(table, name, 0, &(PtyOptions){__VA_ARGS__})
#define PACK_ROW(table, levels, ...)                                                               \
    print_row(table, scratch_keep(text_format("%d levels", levels)), levels,                       \
              &(PtyOptions){__VA_ARGS__})

/* A hint takes the cursor to its move, and one half of this then makes it, in every mode. */
#define HINTED_MOVE " " RIGHT " " DOWN

static const Table playing = {
    .title = "playing",
    .steps = {{"cursor", LEFT},
              {"hint", "i"},
              {"move", HINTED_MOVE},
              {"undo", "u"},
              {"help", "?"},
              {"restart", "qr"}},
};

static void time_levels(void)
{
    Pack pack;
    assert_true(pack_load(&pack, WORKLOAD_LEVELS, &(Errors){0}));
    print_heading(&playing);
    for (size_t i = 0; i < pack.count; i++)
        ROW(&playing, pack_level_id(&pack, i),
            .args = WORDS("play", WORKLOAD_LEVELS, "--level", pack_level_id(&pack, i)));
    pack_free(&pack);
    ROW(&playing, "a hopeless pile", .args = WORDS("play", workload_hopeless_pile()));

    for (TileSize tiles = TILES_TINY; tiles <= TILES_LARGE; tiles++)
        ROW(&playing, scratch_keep(text_format("16x16, %s tiles", tile_size_names[tiles])),
            .args = WORDS("play", WORKLOAD_LEVELS, "--level", "16x16-7-colours", "--tiles",
                          tile_size_names[tiles]),
            .cols = 160, .rows = 72);
}

static void time_saved_games(void)
{
    static const Table table = {
        .title = "from the menu",
        .steps = {{"continue", ENTER},
                  {"hint", "i"},
                  {"move", HINTED_MOVE},
                  {"undo", "u"},
                  {"leave", "q"}},
    };
    print_heading(&table);
    for (int moves = 1000; moves <= 10000; moves *= 10) {
        workload_zen(moves);
        ROW(&table, scratch_keep(text_format("zen after %d moves", moves)), .home = SCRATCH_HOME);
    }
}

static void time_lists(void)
{
    static const Table campaign = {
        .title = "from the menu",
        .steps = {{"packs", DOWN ENTER}, {"map", ENTER}, {"level", ENTER}, {"leave", "q"}},
    };
    print_heading(&campaign);
    ROW(&campaign, "the campaign", .args = NULL);

    static const Table table = {
        .title = "a pack",
        .steps = {{"down", DOWN},
                  {"end", END},
                  {"map", "\t"},
                  {"page up", PAGE_UP},
                  {"level", ENTER},
                  {"leave", "q"}},
    };
    print_heading(&table);
    for (int levels = 100; levels <= PACK_LEVEL_MAX; levels *= 10)
        PACK_ROW(&table, levels, .args = WORDS("play", workload_pack(levels)));
}

static void time_editor(void)
{
    static const Table table = {
        .title = "the editor",
        .steps = {{"cursor", LEFT},
                  {"paint", "r "},
                  {"undo", "u"},
                  {"tune", "T"},
                  {"test", "t"},
                  {"list", "qq"},
                  {"copy", "c"},
                  {"save", "s"}},
    };
    static const char *const extremes[] = {"3x3", "16x16-3-colours", "blitz", "bloom-384"};
    print_heading(&table);
    size_t size;
    const char *text = scratch_keep(file_read(WORKLOAD_LEVELS, MEBIBYTE, &size, &(Errors){0}));
    for (size_t i = 0; i < COUNT_OF(extremes); i++)
        ROW(&table, extremes[i],
            .args = WORDS("edit", scratch_write("copy.json", text), "--level", extremes[i]));
    ROW(&table, "a hopeless pile", .args = WORDS("edit", workload_hopeless_pile(), "--level", "1"));
    for (int levels = 100; levels <= PACK_LEVEL_MAX; levels *= 10)
        PACK_ROW(&table, levels - TRIES,
                 .args = WORDS("edit", workload_pack(levels - TRIES), "--level", "1"));
}

/* Each try saves one more level. */
static void time_own_packs(void)
{
    static const Table table = {
        .title = "an installed pack",
        .steps = {{"packs", END UP UP UP ENTER},
                  {"open", ENTER},
                  {"copy", "c"},
                  {"save", "s"},
                  {"leave", "q"},
                  {"menu", "q"},
                  {"packs", HOME DOWN ENTER END}},
    };
    print_heading(&table);
    const char *data = scratch_keep(text_format("XDG_DATA_HOME=%s", scratch_path("data")));
    for (int levels = 100; levels <= PACK_LEVEL_MAX; levels *= 10) {
        size_t size;
        char *text = file_read(workload_pack(levels - TRIES), PACK_SIZE_MAX, &size, &(Errors){0});
        scratch_write("data/sweetfall/packs/own.json", scratch_keep(text));
        PACK_ROW(&table, levels - TRIES, .env = WORDS(data));
    }
}

int main(void)
{
    text_init();
    scratch_setup(NULL);
    setenv("TMPDIR", scratch_path(""), true);
    time_levels();
    time_saved_games();
    time_lists();
    time_editor();
    time_own_packs();
    return scratch_teardown(NULL);
}
