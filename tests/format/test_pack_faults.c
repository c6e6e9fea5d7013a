/* What faulty packs are told, and that the schema agrees wherever the fault is one of structure. */
#include <glob.h>
#include <stdlib.h>

#include "base/text.h"
#include "format/pack_json.h"
#include "support/packs.h"

#define WITH_CELL(cell) "{'legend': {'A': " cell "}}"
#define ELEMENT(keys) "{'elements': {'ox': {" keys "}}}"
#define BLOOM(keys) "{'mode': 'bloom', " keys "}"

typedef struct {
    const char *pack, *message;
} Fault;

static const Fault of_structure[] = {
    {"[{}]", "p.json: must be a level {...} or a pack {\"levels\": [...]}, not an array"},
    {"{'levels': []}", "levels must have 1 to 10000 levels, not 0"},
    {"{'levels': {}}", "levels must be an array of levels, not an object"},
    {"{'levels': [3]}", "levels[0]: must be an object, not 3"},
    {"{'level': [{}]}", "unknown key \"level\"; did you mean \"levels\"?"},
    {"{'_comment': ''}", "unknown key \"_comment\"; did you mean \"comment\"?"},
    {"{'//': '', 'levels': [{}]}", "unknown key \"//\"; did you mean \"comment\"?"},
    {"{'description': ''}", "unknown key \"description\"; did you mean \"tip\"?"},
    {"{'description': '', 'levels': [{}]}",
     "unknown key \"description\"; did you mean \"comment\"?"},
    {"{'Name': ''}", "unknown key \"Name\"; did you mean \"title\"?"},
    {"{'stars': [1, 2]}", "unknown key \"stars\"; did you mean \"starScores\"?"},
    {"{'type': 'blitz'}", "unknown key \"type\"; did you mean \"mode\"?"},
    {"{'board': []}", "unknown key \"board\"; did you mean \"startingPattern\"?"},
    {"{'fish': true, 'levels': [{}]}", "key \"fish\" belongs in \"defaults\", or in a level"},
    {ELEMENT("'color': 9"), "elements.ox: key \"color\" belongs in \"look\""},
    {"{'size': 5}", "unknown key \"size\"; did you mean \"boardRows\"?"},
    {"{'width': 5}", "unknown key \"width\"; did you mean \"boardCols\"?"},
    {"{'defaults': {'height': 5}, 'levels': [{}]}",
     "unknown key \"height\"; did you mean \"boardRows\"?"},
    {"{'goals': [{'type': 'red', 'amount': 5}]}",
     "unknown key \"amount\"; did you mean \"count\"?"},
    {"{'format': 1, 'moveLimit': 5}",
     "p.json: \"format\" is a key of a pack, but there are no \"levels\""},
    {"{'format': 2, 'levels': [{}]}", "format 2 needs a newer sweetfall"},
    {"{'format': 0, 'levels': [{}]}", "format must be 1, not 0"},
    {"{'defaults': [], 'levels': [{}]}", "defaults must be an object"},
    {"{'defaults': {'levelId': 1}, 'levels': [{}]}", "\"levelId\" cannot have a default"},
    {"{'defaults': {'pots': 9}, 'levels': [{}]}",
     "defaults.pots must be a whole number from 0 to 4"},
    {"{'defaults': {'mode': 'blitz'}, 'levels': [{'fish': true}]}", "this level's mode is blitz"},
    {"{'levels': [{'pots': 1}]}",
     "key \"pots\" is for bloom levels, and this level's mode is swap"},
    {"{'streakWindow': 1}", "is for blitz levels"},
    {BLOOM("'goals': []"), "key \"goals\" is for swap, blitz and duel levels"},
    {"{'mode': 'blits'}", "mode cannot be \"blits\"; did you mean \"blitz\"?"},
    {"{'mode': 1}", "mode must be swap, blitz, bloom or duel, not 1"},
    {"{'moveLimit': 8.5}", "moveLimit must be a whole number from 1 to 999, not 8.5"},
    {"{'moveLimit': 0}", "not 0"},
    {"{'moveLimit': '1,000'}", "not \"1,000\""},
    {"{'moveLimit': '0x10'}", "not \"0x10\""},
    {"{'moveLimit': true}", "not true"},
    {"{'targetScore': 1e999}", "targetScore must be a whole number"},
    {"{'candyTypes': 8}", "from 3 to 7"},
    {"{'comboMultiplier': 0.5}", "must be a number from 1 to 10, not 0.5"},
    {"{'winRate': 50}", "winRate must be a number from 0 to 1, not 50"},
    {"{'winRate': true}", "not true"},
    {"{'refill': 0}", "refill must be true or false, not 0"},
    {"{'seed': -1}", "seed must be a whole number from 0 to 18446744073709551615"},
    {"{'seed': 9007199254740993}", "put it in quotes"},
    {"{'levelId': 1.5}", "levelId must be a whole number, or text in quotes"},
    {"{'levelId': ''}", "levelId is empty"},
    {"{'title': []}", "title must be text, not an array"},
    {"{'starScores': [1]}", "starScores must have 2 scores, not 1"},
    {"{'boosters': {'hamer': 1}}", "boosters: unknown key \"hamer\"; did you mean \"hammer\"?"},
    {"{'goals': {'type': 'jelly'}}", "goals must be an array of goals, not an object"},
    {"{'goals': [{'count': 1}]}", "goals[0]: key \"type\" is missing"},
    {"{'goals': [{'type': 'red', 'count': 0}]}", "goals[0].count must be"},
    {"{'goals': [{}, {}, {}, {}, {}, {}, {}]}", "goals has 7 goals; the limit is 6"},
    {"{'obstacles': [{'type': 'ice', 'dropWeight': 4}]}", "obstacles[0].dropWeight must be"},
    {"{'startingPattern': '...'}", "must be \"normal\" or an array of rows"},
    {"{'startingPattern': ['...', '...']}", "must have 3 to 16 rows, not 2"},
    {"{'startingPattern': ['..', '..', '..']}", "must have 3 to 16 cells in a row, not 2"},
    {"{'startingPattern': ['...', 111, '...']}", "startingPattern[1] must be a row of text"},
    {"{'legend': {'note': {}}}", "legend: key \"note\" must be one character"},
    {WITH_CELL("'red'"), "legend[\"A\"] must be an object, not \"red\""},
    {WITH_CELL("{'colour': 'red'}"), "did you mean \"color\"?"},
    {WITH_CELL("{'piece': 'ember'}"), "legend[\"A\"].piece must be hole, empty,"},
    {WITH_CELL("{'fuse': 100}"), "from 0 to 99"},
    {WITH_CELL("{'portal': 'q1'}"), "must be a cell's name"},
    {BLOOM("'flowers': [[13, 0]]"), "flowers[0][0] must be a number from 0 to 12, not 13"},
    {BLOOM("'flowers': [[0, 0, 'pink']]"), "flowers[0][2] must be red, green,"},
    {BLOOM("'flowers': [[0]]"), "flowers[0] must have 2 to 3 items"},
    {BLOOM("'layers': [{'offset': [0, 0]}]"), "layers[0]: key \"rows\" is missing"},
    {BLOOM("'bouquet': 'roses'"), "did you mean \"rose\"?"},

    {"{'elements': []}", "elements must be an object, not an array"},
    {"{'elements': {'two words': {}}}", "elements"},
    {"{'elements': {'abcdefghijklmnopqrstuvwx': {}}}", "23"},
    {ELEMENT("'move': true"), "elements.ox: unknown key \"move\"; did you mean \"moves\"?"},
    {ELEMENT("'slot': 'roof'"), "elements.ox.slot"},
    {ELEMENT("'layers': 10"), "elements.ox.layers must be a whole number from 1 to 9, not 10"},
    {ELEMENT("'size': [5, 1]"), "elements.ox.size[0] must be a whole number from 1 to 4, not 5"},
    {ELEMENT("'size': [2]"), "elements.ox.size must have 2"},
    {ELEMENT("'hitBy': 'blast'"), "elements.ox.hitBy must be an array"},
    {ELEMENT("'hitBy': ['bomb']"), "elements.ox.hitBy[0]"},
    {ELEMENT("'hitByColor': 'pink'"), "elements.ox.hitByColor"},
    {ELEMENT("'endless': 1"), "elements.ox.endless must be true or false, not 1"},
    {ELEMENT("'countsAs': 3"), "elements.ox.countsAs must be a name in quotes, not 3"},
    {ELEMENT("'onGone': {'blast': 16}"),
     "elements.ox.onGone.blast must be a whole number from 0 to 15"},
    {ELEMENT("'onGone': {'place': 'jelly'}"), "elements.ox.onGone.place must be an object"},
    {ELEMENT("'onMove': {'blast': 1, 'every': 0}"),
     "elements.ox.onMove.every must be a whole number from 1"},
    {"{'colors': ['red', 'blue']}", "colors must have 3 to 7 colours, not 2"},
    {"{'colors': {'red': 1001, 'blue': 1, 'white': 1}}",
     "colors.red must be a whole number from 0 to 1000"},
    {"{'colors': {'red': 0.5, 'blue': 1, 'white': 1}}", "colors.red must be a whole number"},
    {"{'colorScores': {'red': 101}}", "colorScores.red must be a number from 0 to 100, not 101"},
    {"{'wildRainbow': 1}", "wildRainbow must be true or false, not 1"},
    {"{'drops': [{'every': 2}]}", "drops[0]: key \"cell\" is missing"},
    {"{'drops': [{'cell': {}, 'chance': 2}]}",
     "drops[0].chance must be a number from 0 to 1, not 2"},
    {"{'drops': [{}, {}, {}, {}, {}, {}, {}, {}, {}]}", "drops has 9 drops; the limit is 8"},
    {"{'sources': {'gun': {'first': []}}}", "sources.gun.first must be"},
    {"{'sources': {'gun': {'frist': 'r'}}}",
     "sources.gun: unknown key \"frist\"; did you mean \"first\"?"},
    {WITH_CELL("{'source': 3}"), "legend[\"A\"].source must be true, false or a name"},
    {"{'mode': 'blitz', 'elements': {}}", "key \"elements\" is for swap"},
    {"{'mode': 'blitz', 'drops': []}", "key \"drops\" is for swap"},
    {BLOOM("'sources': {}"), "key \"sources\" is for swap"},
};

static const Fault of_meaning[] = {
    {"{'goals': [{'type': 'score'}]}", "cannot be \"score\"; give the level a \"targetScore\""},
    {"{'legend': {'\\u001b': {}}}", "legend: key \"\\u001b\" is a control character"},
    {"{'moveLimit': 1, 'MoveLimit': 2}", "key \"moveLimit\" is given twice"},
    {"{'legend': {'A': {}, 'A': {}}}", "legend: key \"A\" is given twice"},
    {"{'levels': [{'levelId': 2}, {}]}",
     "levels[1] (2): duplicate levelId: levels[0] has the same"},
    {"{'seed': '18446744073709551616'}", "seed must be a whole number"},
    {"{'starMoves': [1, 2]}",
     "starMoves counts what is left of a moveLimit, and the level has none"},
    {"{'moveLimit': 5, 'starMoves': [1, 5]}",
     "starMoves: no win can have 5 left of a moveLimit of 5"},
    {"{'timeLimit': 9, 'starSeconds': [0, 9]}",
     "starSeconds: no win can have 9 left of a timeLimit of 9"},
    {"{'starScores': [2, 1]}", "three stars (1) cannot need less than two (2)"},
    {"{'boosters': {'pot': 1}}", "boosters: swap has no \"pot\""},
    {"{'goals': [{'type': 'red'}]}", "the goal \"red\" needs a count"},
    {"{'goals': [{'type': 'empty', 'count': 1}]}", "takes no count"},
    {"{'obstacles': [{'type': 'ice'}]}", "ice needs a count or a dropWeight"},
    {"{'obstacles': [{'type': 'ice', 'count': 1, 'layers': 3}]}", "at most 2 for ice, not 3"},
    {"{'boardRows': 4, 'startingPattern': ['...', '...', '...']}", "boardRows is 4, but"},
    {"{'boardCols': 4, 'floorPattern': ['...', '...', '...']}", "boardCols is 4, but floorPattern"},
    {"{'startingPattern': ['...', '...', '...'], 'floorPattern': ['....', '....', '....']}",
     "floorPattern has 3 rows of 4, but startingPattern has 3 rows of 3"},
    {"{'startingPattern': ['j..', '...', '...'], 'floorPattern': ['J..', '...', '...']}",
     "disagree on the jelly at a1"},
    {WITH_CELL("{'piece': 'empty', 'ice': 1}"), "\"ice\" needs a candy or a piece of one cell"},
    {WITH_CELL("{'frosting': 1, 'color': 'red'}"), "\"color\" needs a candy, not \"frosting\""},
    {WITH_CELL("{'frosting': 1, 'piece': 'cake'}"), "one piece at most: frosting or cake"},
    {WITH_CELL("{'ice': 1, 'chain': 1}"), "one cover at most"},
    {WITH_CELL("{'special': 'row', 'fuse': 3}"), "cannot be special and have a fuse"},
    {WITH_CELL("{'piece': 'hole', 'jelly': 1}"), "a hole has no floor"},
    {"{'startingPattern': ['.B.', '...', '...'], 'legend': {'B': {'piece': 'bomb'}}}",
     "the bomb at b1"},
    {BLOOM("'layers': [], 'flowers': []"), "the pile is given twice"},
    {BLOOM("'layers': [{'rows': ['.j.']}]"), "layers[0]: row 1 has \"j\""},
    {BLOOM("'layers': [{'offset': [10.5, 0], 'rows': ['...']}]"), "off the field, at [12.5, 0]"},
    {BLOOM("'bouquet': ['__']"), "has no colour letter"},
    {BLOOM("'bouquet': ['rx']"), "bouquet row 1 has \"x\""},
    /* The modes' own checks are tested with the modes; these show that a pack reaches them. */
    {"{'levels': [{'goals': [{'type': 'jelly'}]}]}", "p.json: levels[0]: goals[0]: nothing"},
    {"{'mode': 'blitz', 'startingPattern': ['j..', '...', '...']}", "blitz lacks"},
    {BLOOM("'layers': [{'rows': ['....']}]"), "multiple of 3"},
};

static void each_fault_is_named(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(of_structure); i++)
        assert_contains(packs_faults(of_structure[i].pack), of_structure[i].message);
    for (size_t i = 0; i < COUNT_OF(of_meaning); i++)
        assert_contains(packs_faults(of_meaning[i].pack), of_meaning[i].message);
}

static void all_faults_are_listed_once_each(void **state)
{
    (void)state;
    assert_string_equal(
        packs_faults(
            "{'defaults': {'candyTypes': 2}, 'levels': [{},"
            "{'levelId': 'jam-jar', 'moveLimt': 1, 'startingPattern': ['...', '....', '...']},"
            "{'levelId': 9, 'startingPattern': ['A..', '.ZZ', '...'], 'legend': {'A': {'ice': 3}}},"
            "{'mode': 'blom', 'pots': 1, '\\u001b[2J': 0}]}"),
        "p.json: defaults.candyTypes must be a whole number from 3 to 7, not 2\n"
        "p.json: levels[1] (jam-jar): unknown key \"moveLimt\"; did you mean \"moveLimit\"?\n"
        "p.json: levels[1] (jam-jar): startingPattern row 2 has 4 cells, row 1 has 3\n"
        "p.json: levels[2] (9): legend[\"A\"].ice must be a whole number from 0 to 2, not 3\n"
        "p.json: levels[2] (9): startingPattern row 2 has \"Z\" at b2, which is neither built in "
        "nor in the legend\n"
        "p.json: levels[3]: unknown key \"?[2J\"\n"
        "p.json: levels[3]: mode cannot be \"blom\"; did you mean \"bloom\"?\n");
}

static void what_is_too_long_is_refused_with_the_limit(void **state)
{
    (void)state;
    assert_int_equal(
        strlen(packs_level(scratch_keep(text_format("{'title': '%0255d'}", 0)), 0).title), 255);
    assert_string_equal(packs_faults(scratch_keep(text_format("{'title': '%0256d'}", 0))),
                        "p.json: title is 256 characters long; the limit is 255\n");
    const char *layers = "{'rows': ['.']}";
    for (int i = 0; i < FLOWER_MAX / 12; i++)
        layers = scratch_keep(text_format("%s, {'rows': ['............']}", layers));
    assert_string_equal(packs_faults(scratch_keep(text_format(BLOOM("'layers': [%s]"), layers))),
                        "p.json: layers have 385 flowers; the limit is 384\n");
}

/* Prints each file of the list on which the schema's verdict is not the one that the list gives. */
static const char judge[] = "import json, sys, jsonschema\n"
                            "load = lambda path: json.load(open(path, encoding='utf-8'))\n"
                            "schema = load(sys.argv[1])\n"
                            "jsonschema.Draft202012Validator.check_schema(schema)\n"
                            "validator = jsonschema.Draft202012Validator(schema)\n"
                            "for line in open(sys.argv[2]):\n"
                            "    verdict, path = line.rstrip().split(' ', 1)\n"
                            "    if validator.is_valid(load(path)) != (verdict == 'good'):\n"
                            "        print('not', verdict, path, str(load(path))[:99])\n"
                            "print('judged')\n";

static void list_sound_packs(FILE *list)
{
    glob_t found;
    glob(PACKS_SAMPLE_PATH, 0, NULL, &found);
    glob("levels/*.json", GLOB_APPEND, NULL, &found);
    glob("tests/fuzz/*.json", GLOB_APPEND, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Pack pack;
        Errors errors = {0};
        pack_load(&pack, found.gl_pathv[i], &errors);
        assert_string_equal(packs_lines(&errors), "");
        pack_free(&pack);
        fprintf(list, "good %s\n", found.gl_pathv[i]);
    }
    globfree(&found);
    const char *mixed =
        "{'defaults': {'mode': 'blitz', 'fish': true}, 'levels': [{'streakWindow': 1},"
        "{'mode': null, 'fish': false, 'pots': null}]}";
    assert_string_equal(packs_faults(mixed), "");
    fprintf(list, "good %s\n", scratch_write("mixed.json", quoted(mixed)));
    fprintf(list, "good %s\n", scratch_write("lone.json", "{}"));
}

static void the_schema_agrees_with_the_loader(void **state)
{
    (void)state;
    FILE *list = fopen(scratch_write("list", ""), "w");
    list_sound_packs(list);
    for (size_t i = 0; i < COUNT_OF(of_structure); i++)
        fprintf(
            list, "bad %s\n",
            scratch_write(scratch_keep(text_format("%zu.json", i)), quoted(of_structure[i].pack)));
    fclose(list);

    const Ran schema = sweetfall("schema");
    assert_int_equal(schema.status, 0);
    const int status = system(scratch_keep(text_format(
        "/usr/bin/python3 '%s' '%s' '%s' >'%s' 2>&1", scratch_write("judge.py", judge),
        scratch_write("schema.json", schema.out), scratch_path("list"), scratch_path("verdicts"))));
    assert_string_equal(scratch_read("verdicts"), "judged\n");
    assert_int_equal(status, 0);
}

static void text_is_limited_in_characters_as_in_the_schema(void **state)
{
    (void)state;
    static const struct {
        const char *before, *after;
        int limit;
    } keys[] = {{"{'levelId': '", "'}", 127},
                {"{'title': '", "'}", 255},
                {"{'tip': '", "'}", 511},
                {"{'packId': '", "', 'levels': [{}]}", 255},
                {"{'author': '", "', 'levels': [{}]}", 255}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        char text[TEXT_SIZE(511)] = "";
        for (int count = 0; count < keys[i].limit; count++)
            text_append(text, sizeof text, "🍬");
        const char *start = scratch_keep(text_format("%s%s", keys[i].before, text));
        assert_string_equal(packs_faults(scratch_keep(text_format("%s%s", start, keys[i].after))),
                            "");
        assert_contains(packs_faults(scratch_keep(text_format("%s!%s", start, keys[i].after))),
                        "characters long; the limit is");
    }
}

static void a_wrong_colour_hides_no_other_letter_of_a_palette(void **state)
{
    (void)state;
    const char *pack = quoted("{'levels': [{}], 'world': {'picture': {'rows': ['abc'],"
                              " 'palette': {'a': 'pink', 'bb': 1, 'b': 1, 'c': 2}}}}");
    Errors errors = {0};
    assert_false(pack_parse(&(Pack){0}, pack, strlen(pack), "p.json", &errors));
    assert_int_equal(errors.count, 2);
    assert_contains(errors.items[0], "not \"pink\"");
    assert_contains(errors.items[1], "\"bb\" must be one ASCII character");
    errors_free(&errors);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_wrong_colour_hides_no_other_letter_of_a_palette),
        scratch_test(each_fault_is_named),
        scratch_test(all_faults_are_listed_once_each),
        scratch_test(what_is_too_long_is_refused_with_the_limit),
        scratch_test(the_schema_agrees_with_the_loader),
        scratch_test(text_is_limited_in_characters_as_in_the_schema),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
