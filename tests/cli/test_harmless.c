/* No command lets a file's text, or its name, reach the terminal as control codes. */
#include <stdlib.h>

#include "base/text.h"
#include "support/harmless.h"
#include "support/packs.h"

/* ESC, CSI, DEL and a right-to-left override: as JSON spells them, and raw with a stray byte. */
#define ESCAPED "x\\u001b[2J\\u009b\\u007f\\u202e"
#define RAW "x\033[2J\xc2\x9b\177\xe2\x80\xae\x9b"

static void expect(int status, Ran ran)
{
    assert_int_equal(ran.status, status);
    assert_true(*ran.out || *ran.err);
    assert_harmless(ran.out);
    assert_harmless(ran.err);
}

static const char *hostile_pack(const char *name)
{
    return scratch_write(name,
                         quoted("{'title': '" ESCAPED "', 'author': '" ESCAPED "', 'levels': [{"
                                "'levelId': '" ESCAPED "', 'title': '" ESCAPED "', 'tip': '" ESCAPED
                                "', 'comment': {'" ESCAPED "': '" ESCAPED "'}, 'winRate': 0.01,"
                                " 'moveLimit': 2, 'targetScore': 100}]}"));
}

static void a_sound_pack_is_shown_harmlessly(void **state)
{
    (void)state;
    const char *pack = hostile_pack("data/sweetfall/packs/" RAW ".json");
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    for (int i = 0; i < 2; i++) {
        const char *json = i ? "--json" : NULL;
        expect(0, sweetfall("list", json));
        expect(0, sweetfall("list", pack, json));
        expect(0, sweetfall("check", pack, json));
        expect(0, sweetfall("sim", pack, "--games", "2", json));
        expect(0, sweetfall_fed(RAW "\n", "run", pack, "-", json));
    }
    expect(0, sweetfall("tune", pack));
    const Ran solved = sweetfall("solve", pack);
    expect(0, solved);
    expect(0, sweetfall("replay", "--verify", scratch_write(RAW, solved.out)));
}

static void faults_are_told_harmlessly(void **state)
{
    (void)state;
    const char *const texts[] = {
        RAW,
        "{'" ESCAPED "': 1, 'mode': '" ESCAPED "', 'legend': {'\\u009b': {}, '" ESCAPED "': {}}}",
        "{'levels': [{'levelId': '" ESCAPED "', 'startingPattern': ['\\u001b..', '...', '...']}]}",
        "{'format': 1, 'level': {}, 'packId': '" ESCAPED "', 'moves': ['" ESCAPED "']}",
    };
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *file = scratch_write("data/sweetfall/packs/" RAW ".json", quoted(texts[i]));
        scratch_write("state/sweetfall/progress.json", quoted(texts[i]));
        expect(0, sweetfall("list"));
        expect(1, sweetfall("check", file, "--json"));
        expect(1, sweetfall("tune", file));
        expect(1, sweetfall("replay", file));
        expect(1, sweetfall("play", "--theme", file));
    }
}

static void arguments_are_quoted_harmlessly(void **state)
{
    (void)state;
    const char *pack = hostile_pack("p.json");
    expect(2, sweetfall(RAW));
    expect(2, sweetfall("run", "--" RAW));
    expect(2, sweetfall("run", "-\033"));
    expect(2, sweetfall("run", "--seed", RAW));
    expect(1, sweetfall("run", RAW));
    expect(1, sweetfall("run", pack, RAW));
    expect(1, sweetfall("run", pack, "--level", RAW));
    expect(1, sweetfall("run", pack, "--record", scratch_path(RAW "/" RAW)));
    expect(1, sweetfall("play", "--theme", RAW));
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_sound_pack_is_shown_harmlessly),
        scratch_test(faults_are_told_harmlessly),
        scratch_test(arguments_are_quoted_harmlessly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
