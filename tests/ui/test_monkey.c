/* Random keys, clicks and resizes, which must never crash or hang the real program. */
#include <stdlib.h>

#include "support/expeditions.h"
#include "support/monkey.h"
#include "support/program.h"

/* Short levels of each mode, so that the monkey meets their endings. */
static const char pack[] =
    "{\"world\": {\"palette\": {\"sky\": [17, 61]}, \"character\": {\"name\": \"菓\", \"lines\": "
    "[\"Hi\"]},"
    "\"scenery\": [{\"image\": {\"palette\": {\"g\": 28}, \"rows\": [\"g\", \"gg\"]}}],"
    "\"picture\": {\"palette\": {\"r\": 9}, \"rows\": [\"r.r\"], \"art\": [\"<3\"]}},"
    "\"defaults\": {\"boardRows\": 5, \"boardCols\": 5, \"candyTypes\": 3}, \"levels\": ["
    "{\"title\": \"菓子 e\u0301\", \"moveLimit\": 2, \"targetScore\": 600},"
    "{\"moveLimit\": 1, \"targetScore\": 9e8, \"seed\": 1, \"boosters\": {\"moves\": 1, "
    "\"hammer\": 3, \"switch\": 3}},"
    "{\"mode\": \"blitz\", \"timeLimit\": 1, \"intro\": \"Quick!\"},"
    "{\"startingPattern\": [\"rrbr.\", \".....\", \"..i..\"], \"targetScore\": 1, \"outro\": "
    "\"Done.\","
    "\"guide\": [{\"move\": \"d1-c1\", \"say\": \"Press {select}. Then go left, which makes "
    "three.\"}]},"
    "{\"mode\": \"bloom\", \"layers\": [{\"rows\": [\"...\", \"...\"]}], \"boosters\": {\"pack\": "
    "1}}]}";

static void let_loose_with(const char *const *args, uint64_t seed, const char *letters)
{
    setenv("XDG_DATA_HOME", scratch_path("data"), true); /* the menu can make packs */
    monkey_let_loose(&(PtyOptions){.args = args, .home = scratch_path("state")}, seed, letters);
}

static void let_loose(const char *const *args, uint64_t seed)
{
    let_loose_with(args, seed, NULL);
}

static void the_menus_survive(void **state)
{
    (void)state;
    let_loose(WORDS("--speed", "fast"), 1);
}

static void the_daily_survives(void **state)
{
    (void)state;
    let_loose(WORDS("play", "daily", "--speed", "off"), 11);
}

static void every_mode_survives(void **state)
{
    (void)state;
    const char *path = scratch_write("pack.json", pack);
    let_loose(WORDS("play", path, "--speed", "off"), 2);
    let_loose(WORDS("play", path, "--race", "bot", "--ascii"), 3);
}

static void duels_survive(void **state)
{
    (void)state;
    let_loose(WORDS("play", "duels", "--level", "frost", "--speed", "off"), 9);
    let_loose(WORDS("play", "duels", "--level", "hoot", "--two-players", "--ascii"), 10);
}

static void expeditions_survive(void **state)
{
    (void)state;
    static const char letters[] = "\r\r\r\r\rHJKLHJKLHJKLcxn?";
    let_loose_with(WORDS("play", short_expedition_path(), "--speed", "off"), 11, letters);
    let_loose_with(WORDS("play", "expedition", "--ascii", "--speed", "fast"), 12, letters);
}

static void a_replay_survives(void **state)
{
    (void)state;
    const Ran solved = sweetfall("solve", scratch_write("pack.json", pack));
    let_loose(WORDS("replay", scratch_write("record.json", solved.out)), 4);
}

static void the_editor_of_elements_survives(void **state)
{
    (void)state;
    static const char letters[] = "EEEEEE\r\r\r\rdddddpaacccrxXgmz#+-*.jjjj12uUF[]";
    const char *path = scratch_write(
        "pack.json",
        "{\"elements\": {\"pie\": {\"size\": [2, 2], \"onHit\": {\"blast\": 1}}},"
        " \"startingPattern\": [\"PP..\", \"PP..\", \"....\"], \"legend\": {\"P\": {\"pie\": 1}}}");
    let_loose_with(WORDS("edit", path, "--speed", "off"), 7, letters);
    let_loose_with(WORDS("edit", path, "--ascii", "--no-color"), 8, letters);
}

static void the_editor_survives(void **state)
{
    (void)state;
    static const char letters[] = ".g_-j@v^=#*!%kc;,OB+xxaa<>mz{}/eEWVqFtTuU[][]s09\177";
    const char *path = scratch_write("pack.json", pack);
    let_loose_with(WORDS("edit", path, "--speed", "off"), 5, letters);
    let_loose_with(WORDS("edit", path, "--ascii", "--no-color"), 6, letters);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_menus_survive),
        scratch_test(every_mode_survives),
        scratch_test(duels_survive),
        scratch_test(the_daily_survives),
        scratch_test(a_replay_survives),
        scratch_test(the_editor_survives),
        scratch_test(the_editor_of_elements_survives),
        scratch_test(expeditions_survive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
