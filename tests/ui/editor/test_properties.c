/* The editor's lists of keys, through the real program. */
#include "base/text.h"
#include "support/editing.h"
#include "support/packs.h"

static void a_property_steps_types_and_refuses(void **state)
{
    (void)state;
    scratch_write(
        EDITED_FILE,
        "{\"obstacles\": [{\"type\": \"ice\", \"dropWeight\": 0.1, \"comment\": \"rare\"}]}");
    Pty *pty = editing_start();
    pty_type(pty, "e" ENTER "ab" LEFT "e\u0301x" LEFT "\177ß" ENTER DOWN DOWN DOWN "1000" ENTER);
    pty_expect(pty, "not \"1000\"");
    pty_type(pty, "\177\177" ENTER RIGHT RIGHT LEFT);
    pty_click_on(pty, "obstacles");
    pty_type(pty, ENTER DOWN RIGHT RIGHT DOWN "3 2" ENTER "q" END UP UP UP UP ENTER RIGHT
                                              "q" DOWN DOWN LEFT RIGHT);
    editing_save(pty);
    editing_leave(pty, "qqq");
    const char *text = scratch_read(EDITED_FILE);
    assert_contains(text, "\"title\": \"aßxb\"");
    assert_contains(text, "\"moveLimit\": 11");
    assert_contains(text, "\"dropWeight\": 0.1, \"comment\": \"rare\", \"count\": 2");
    assert_contains(text, "{ \"type\": \"chain\", \"count\": 3, \"layers\": 2");
    assert_contains(text, "\"boosters\": { \"hammer\": 1 }");
    assert_contains(text, "\"winRate\": 0.05");
}

static void a_count_steps_down_to_the_next_round_number(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE,
                  "{\"mode\": \"blitz\", \"goals\": [{\"type\": \"red\", \"count\": 7},"
                  " {\"type\": \"green\", \"count\": 14}]}");
    Pty *pty = editing_start();
    pty_type(pty, "e" DOWN DOWN DOWN DOWN DOWN DOWN ENTER LEFT DOWN LEFT);
    editing_save(pty);
    editing_leave(pty, "qqqq");
    assert_contains(scratch_read(EDITED_FILE), "\"red\", \"count\": 5 }");
    assert_contains(scratch_read(EDITED_FILE), "\"green\", \"count\": 10 }");
}

static void an_obstacle_that_drops_outlasts_its_count(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE,
                  "{\"obstacles\": [{\"type\": \"jelly\", \"count\": 1, \"dropWeight\": 0.1},"
                  " {\"type\": \"ice\", \"count\": 1}]}");
    Pty *pty = editing_start();
    pty_type(pty, "e" DOWN DOWN DOWN DOWN DOWN DOWN DOWN ENTER LEFT DOWN LEFT);
    editing_save(pty);
    editing_leave(pty, "qqqq");
    assert_contains(scratch_read(EDITED_FILE),
                    "[{ \"type\": \"jelly\", \"count\": 0, \"dropWeight\": 0.1 }]");
}

static void a_duel_is_given_a_rival_and_play_tested(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE,
                  "{\"mode\": \"duel\", \"rival\": {\"portrait\": {\"art\": [\"(oo)\"]}}}");
    Pty *pty = editing_start();
    pty_expect(pty, "wins");
    pty_type(pty, "e" DOWN DOWN DOWN "3" ENTER DOWN ENTER);
    pty_expect(pty, "trick");
    pty_type(pty, ENTER "Frost" ENTER DOWN ENTER "casual:0.2" ENTER DOWN ENTER "1" ENTER "q");
    pty_type(pty, DOWN ENTER ENTER "Brr." ENTER "t");
    pty_expect(pty, "Frost (bot)");
    pty_expect(pty, "Round 1/3");
    pty_expect(pty, "Brr.");
    pty_expect(pty, "(oo)");
    pty_type(pty, "q");
    editing_save(pty);
    pty_close(pty);
    assert_contains(scratch_read(EDITED_FILE), "\"bot\": \"casual:0.2\"");
    assert_contains(scratch_read(EDITED_FILE), "\"trick\": { \"blast\": 1 }");
}

static void an_element_is_invented_drawn_painted_and_played(void **state)
{
    (void)state;
    Pty *pty = editing_start_new();
    pty_type(pty, "Eaice" ENTER);
    pty_expect(pty, "already means something");
    pty_type(pty, "\025pie" ENTER);
    pty_expect(pty, "elements › pie");
    pty_type(pty, DOWN RIGHT DOWN "2 2" ENTER DOWN DOWN DOWN ENTER);
    pty_expect(pty, "! elements.pie: only what takes");
    pty_type(pty, "u" END UP UP UP ENTER "1" ENTER "q");
    pty_expect(pty, "blast 1");

    pty_type(pty, "dXm" SHIFT_LEFT UP "+ c" RIGHT ENTER "gQ" ENTER "p");
    pty_expect(pty, "pie 1");
    pty_type(pty, ">" UP UP LEFT LEFT "m m"
                  "mm" DOWN DOWN DOWN DOWN "W " RIGHT "V ");
    pty_type(pty, "e" DOWN DOWN DOWN DOWN DOWN DOWN ENTER);
    pty_type(pty, DOWN DOWN DOWN DOWN DOWN DOWN RIGHT "qq");
    pty_expect(pty, "clear pie (all)");
    pty_expect(pty, "Bot wins");
    editing_save(pty);
    editing_leave(pty, "qq");

    const char *text = scratch_read(EDITED_FILE);
    assert_contains(text, "\"size\": [2, 2]");
    assert_contains(text, "\"onGone\": { \"blast\": 1 }");
    assert_contains(text, "\".+.+.\"");
    assert_contains(text, "\".###.\"");
    assert_contains(text, "\"glyph\": \"Q\"");
    assert_contains(text, "\"light\": ");
    assert_contains(text, "\". A A . . A A .\",\n        \". A A . . A A .\"");
    assert_contains(text, "\"A\": { \"pie\": 2 }");
    assert_contains(text, "\". # B . . . . .\"");
    assert_contains(text, "\"B\": { \"source\": true }");
    editing_expect_playable("1", "MOVES");
}

static void the_library_is_painted_by_name_and_copied_to_be_changed(void **state)
{
    (void)state;
    Pty *pty = editing_start_new();
    pty_type(pty, "qe");
    pty_expect(pty, "candyTypes");
    pty_click_on(pty, "elements");
    pty_type(pty, ENTER);
    pty_expect(pty, "library");
    pty_type(pty, "p ");
    pty_expect(pty, "crate 1");
    editing_save(pty);
    assert_contains(scratch_read(EDITED_FILE), "{ \"crate\": 1 }");
    assert_null(strstr(scratch_read(EDITED_FILE), "elements"));

    pty_type(pty, "E" ENTER DOWN RIGHT "qrbox" ENTER "p");
    pty_expect(pty, "box 1");
    editing_save(pty);
    assert_contains(scratch_read(EDITED_FILE), "{ \"box\": 1 }");
    assert_contains(scratch_read(EDITED_FILE), "\"moves\": true");

    /* Undo takes the element from under the screen that shows it. */
    pty_type(pty, "E" ENTER "du");
    pty_expect(pty, "library");
    editing_leave(pty, "Uqqq");
}

static void a_source_gets_its_drops_and_is_painted(void **state)
{
    (void)state;
    Pty *pty = editing_start_new();
    pty_type(pty, "e");
    pty_click_on(pty, "sources");
    pty_type(pty, ENTER "agun" ENTER ENTER "rrg" ENTER DOWN ENTER "a");
    pty_expect(pty, "sources › gun › drops › 1");
    pty_type(pty, ENTER "fish" ENTER DOWN "0.1" ENTER "qqqqqVV");
    pty_expect(pty, "source gun");
    pty_type(pty, " ");
    editing_save(pty);
    editing_leave(pty, "qq");
    const char *text = scratch_read(EDITED_FILE);
    assert_contains(text, "\"first\": \"rrg\"");
    assert_contains(text, "{ \"cell\": { \"special\": \"fish\" }, \"chance\": 0.1 }");
    assert_contains(text, "{ \"source\": \"gun\" }");
    editing_expect_playable("1", "MOVES");
}

static void a_table_closes_on_a_level_that_lacks_its_key(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE,
                  quoted("{'levels': [{}, {'mode': 'bloom', 'layers': [{'rows': ['...']}]}]}"));
    Pty *pty = editing_start();
    pty_type(pty, "e" DOWN DOWN DOWN DOWN DOWN DOWN ENTER);
    pty_expect(pty, "frosting");
    assert_false(pty_shows(pty, "d draw"));
    pty_type(pty, "]");
    pty_expect(pty, "traySize");
    pty_close(pty);
}

static void an_element_with_no_help_is_explained(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE, quoted("{'elements': {'ox': {'stopsBlast': true}}}"));
    Pty *pty = editing_start();
    pty_type(pty, "E");
    pty_expect(pty, "beam");
    pty_close(pty);
}

static void a_trigger_that_can_never_act_is_told_of(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE,
                  quoted("{'triggers': [{'when': 'make', 'of': 'fish', 'points': 1}]}"));
    Pty *pty = editing_start();
    pty_type(pty, "e");
    pty_click_on(pty, "triggers");
    pty_type(pty, ENTER);
    pty_expect(pty, "It can never act: fish is");
    pty_close(pty);
}

static void a_world_and_an_expedition_are_named_tested_in_and_kept(void **state)
{
    (void)state;
    static const char world[] = "'world': { 'character': { 'name': 'Dune' } },",
                      expedition[] = "'expedition': { 'comment': 'mine', 'stages': [{}] },";
    scratch_write(
        EDITED_FILE,
        quoted(scratch_keep(text_format(
            "{%s %s 'levels': [{'moveLimit': 9, 'targetScore': 9000, 'intro': 'Hello.'}]}", world,
            expedition))));
    Pty *pty = editing_start();
    pty_type(pty, "t");
    pty_expect(pty, "Dune");
    pty_type(pty, "q");
    pty_expect(pty, "Bot wins");
    pty_type(pty, "qp" DOWN ENTER "Sands" ENTER END "x");
    pty_expect(pty, "Use a text editor; see EXPEDITIONS.");
    pty_expect(pty, "sweetfall-levels(5)");
    pty_expect(pty, "stages");
    editing_save(pty);
    editing_leave(pty, "qq");
    assert_contains(scratch_read(EDITED_FILE), quoted("'title': 'Sands'"));
    assert_contains(scratch_read(EDITED_FILE), quoted(world));
    assert_contains(scratch_read(EDITED_FILE), quoted(expedition));
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_property_steps_types_and_refuses),
        scratch_test(a_count_steps_down_to_the_next_round_number),
        scratch_test(an_obstacle_that_drops_outlasts_its_count),
        scratch_test(a_duel_is_given_a_rival_and_play_tested),
        scratch_test(an_element_is_invented_drawn_painted_and_played),
        scratch_test(the_library_is_painted_by_name_and_copied_to_be_changed),
        scratch_test(a_source_gets_its_drops_and_is_painted),
        scratch_test(a_table_closes_on_a_level_that_lacks_its_key),
        scratch_test(an_element_with_no_help_is_explained),
        scratch_test(a_trigger_that_can_never_act_is_told_of),
        scratch_test(a_world_and_an_expedition_are_named_tested_in_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
