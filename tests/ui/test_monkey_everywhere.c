/* Left alone, the monkey seldom finds the deeper screens. Here it is led to each and let loose, and
 * the screens that it was on are counted against those in the sources. */
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "base/util.h"
#include "support/monkey.h"
#include "support/packs.h"
#include "support/program.h"

enum { SCREEN_MAX = 128 };

/* It does one of the three. */
typedef struct {
    const char *await, *click, *keys;
} Step;

/* The way to a screen. */
typedef struct {
    const char *command, *pack; /* with neither, the menu */
    Step steps[3];
} Way;

/* clang-format off */
#define CLICK(text) {.click = (text)}
#define KEYS(text) {.keys = (text)}
#define AWAIT(text) {.await = (text)}
/* clang-format on */

/* A legal swap on PATTERN, which drops its cake where it cannot be delivered. */
#define SWAP KEYS("lljJ")
#define PATTERN "'seed': 1, 'startingPattern': ['gbyrg', 'ygrgb', 'bygrb', 'vvvv@', '____b']"
#define PIT "{" PATTERN ", 'goals': [{'type': 'cake', 'count': 1}]}"
#define EASY "{" PATTERN ", 'targetScore': 1, 'moveLimit': 9}"
#define SHORT "{" PATTERN ", 'targetScore': 9e8, 'moveLimit': 1, 'boosters': {'moves': 1}}"
#define WORLD "{'world': {'palette': {'sky': [17, 61]}}, 'levels': [" EASY "]}"
#define TREK                                                                                       \
    "{'levels': [" EASY ", " EASY "], 'expedition': {'stages': [{}, {}],"                          \
    " 'charms': [{'name': 'Jar', 'text': 'More moves.', 'add': {'moveLimit': 1}}]}}"
#define PIE "{'levels': [{'elements': {'pie': {}}}, {}]}"

static const Way ways[] = {
    {0},
    {.steps = {CLICK("Swap")}},
    {.steps = {CLICK("Endless")}},
    {.steps = {CLICK("Daily")}},
    {.steps = {CLICK("Daily"), KEYS(LEFT ENTER)}},
    {.steps = {CLICK("Expeditions")}},
    {.steps = {CLICK("Duels")}},
    {.steps = {CLICK("Races")}},
    {.steps = {CLICK("Enter a code")}},
    {.steps = {CLICK("Saved games")}},
    {.steps = {CLICK("Saved games"), KEYS("\177")}},
    {.steps = {CLICK("Scores")}},
    {.steps = {CLICK("Scores"), KEYS(ENTER)}},
    {.steps = {CLICK("Scores"), KEYS("\t")}},
    {.steps = {CLICK("Bouquets")}},
    {.steps = {CLICK("Badges")}},
    {.steps = {CLICK("Lifetime")}},
    {.steps = {CLICK("Settings")}},
    {.steps = {CLICK("Settings"), CLICK("Keys")}},
    {.steps = {CLICK("Settings"), CLICK("Keys"), KEYS(ENTER)}},
    {.steps = {CLICK("Editor")}},
    {.steps = {KEYS("?")}},

    {"play", EASY, {{0}}},
    {"play", EASY, {KEYS("p")}},
    {"play", EASY, {SWAP, AWAIT("Play again")}},
    {"play", PIT, {SWAP, AWAIT("No way left")}},
    {"play", SHORT, {SWAP, AWAIT("End the game")}},
    {"play", WORLD, {SWAP, AWAIT("The end of")}},

    {"play", TREK, {KEYS(ENTER)}},
    {"play", TREK, {KEYS(ENTER "c")}},
    {"play", TREK, {KEYS(ENTER ENTER)}},
    {"play", TREK, {KEYS(ENTER ENTER "x")}},
    {"play", TREK, {KEYS(ENTER ENTER), SWAP, AWAIT("Choose a charm")}},
    {"play", TREK, {KEYS(ENTER ENTER "x" DOWN ENTER), AWAIT("Expedition over")}},

    {"edit", PIE, {{0}}},
    {"edit", PIE, {KEYS("p")}},
    {"edit", PIE, {KEYS("/")}},
    {"edit", PIE, {KEYS("D")}},
    {"edit", PIE, {KEYS("e")}},
    {"edit", PIE, {KEYS("e"), CLICK("goals"), KEYS(ENTER)}},
    {"edit", PIE, {KEYS(ENTER)}},
    {"edit", PIE, {KEYS(ENTER "E")}},
    {"edit", PIE, {KEYS(ENTER "Ed")}},
};

/* Each time in a home of its own, since the monkey also changes the keys and the settings. */
static Pty *follow(const Way *way, const char *visit)
{
    if (!way->pack) /* the menu has more to show with these */
        scratch_copy("tests/fixtures/format-2-release", visit);
    const char *home = scratch_path(visit);
    const char *pack = scratch_write(scratch_keep(text_format("%s/pack.json", visit)),
                                     quoted(way->pack ? way->pack : ""));
    setenv("XDG_DATA_HOME", scratch_keep(text_format("%s/data", home)), true);
    const int folder = (int)(strrchr(SWEETFALL_PROGRAM, '/') - SWEETFALL_PROGRAM);
    Pty *pty = PTY_START(.program = scratch_keep(
                             text_format("%.*s/tests/ui/watched_game", folder, SWEETFALL_PROGRAM)),
                         .args = way->pack ? WORDS(way->command, pack, "--speed", "off")
                                           : WORDS("--speed", "off"),
                         .home = home);
    pty_expect(pty, "q ");
    for (const Step *step = way->steps; step < way->steps + COUNT_OF(way->steps); step++) {
        if (step->await)
            pty_expect(pty, step->await);
        if (step->click)
            pty_click_on(pty, step->click);
        if (step->keys)
            pty_type(pty, step->keys);
        pty_sync(pty);
    }
    return pty;
}

typedef struct {
    long items[SCREEN_MAX];
    size_t count;
} Seen;

static void note_screens(Seen *seen, const char *log)
{
    for (char *end; *log; log = end + 1) {
        const long screen = strtol(log, &end, 10);
        size_t place = 0;
        while (place < seen->count && seen->items[place] != screen)
            place++;
        assert_true(place < SCREEN_MAX);
        seen->items[place] = screen;
        seen->count = MAX(seen->count, place + 1);
    }
}

/* Only the screen that it starts on counts, so that no luck is needed to pass. */
static void visit(const Way *way, uint64_t seed, Seen *seen)
{
    Pty *pty = follow(way, scratch_keep(text_format("visit-%d", (int)seed)));
    scratch_write("seen", "");
    pty_sync(pty);
    note_screens(seen, scratch_read("seen"));
    assert_int_equal(unlink(scratch_path("seen")), 0);
    monkey_take_over(pty, seed, NULL);
}

static void the_monkey_survives_every_screen(void **state)
{
    (void)state;
    setenv("SCREENS_SEEN", scratch_path("seen"), true);
    Seen seen = {0};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        visit(&ways[i], i, &seen);

    const Ran defined = program_run_other(
        "grep", NULL, WORDS("-rnE", "const ScreenType [a-z_]+ =", "--include=*.c", "src/ui"));
    size_t count = 0;
    for (const char *end = defined.out; (end = strchr(end, '\n')); end++)
        count++;
    if (seen.count != count)
        fprintf(stderr, "Each of these needs a way that ends on it:\n%s", defined.out);
    assert_int_equal(seen.count, count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(the_monkey_survives_every_screen)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
