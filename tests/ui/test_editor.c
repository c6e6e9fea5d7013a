/* The editor, through the real program. */
#include <signal.h>
#include <unistd.h>

#include "base/text.h"
#include "format/pack_json.h"
#include "support/player.h"
#include "support/program.h"

#define FILE_NAME "pack.json"

static Pty *edit(void)
{
    Pty *pty = PTY_START(.args = WORDS("edit", scratch_path(FILE_NAME)), .home = SCRATCH_HOME);
    pty_expect(pty, FILE_NAME);
    return pty;
}

/* Goes to the paint screen of a new pack. */
static Pty *edit_new(void)
{
    Pty *pty = edit();
    pty_expect(pty, "pack.json · new");
    return pty;
}

static void save(Pty *pty)
{
    pty_type(pty, "s");
    pty_expect(pty, "Saved /");
}

static void leave(Pty *pty, const char *keys)
{
    pty_type(pty, keys);
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
}

static void expect_playable(const char *id, const char *on_screen)
{
    const Ran ran = sweetfall("check", scratch_path(FILE_NAME));
    assert_string_equal(ran.err, "");
    assert_int_equal(ran.status, 0);
    Pty *pty = PTY_START(.args = WORDS("play", scratch_path(FILE_NAME), "--level", id));
    pty_expect(pty, on_screen);
    pty_close(pty);
}

static void a_duel_is_given_a_rival_and_play_tested(void **state)
{
    (void)state;
    scratch_write(FILE_NAME,
                  "{\"mode\": \"duel\", \"rival\": {\"portrait\": {\"art\": [\"(oo)\"]}}}");
    Pty *pty = edit();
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
    save(pty);
    pty_close(pty);
    assert_contains(scratch_read(FILE_NAME), "\"bot\": \"casual:0.2\"");
    assert_contains(scratch_read(FILE_NAME), "\"trick\": { \"blast\": 1 }");
}

/* Only a chip has a glyph; the palette's is the one that is left. */
static void a_board_of_nine_rows_is_painted_in_sprites(void **state)
{
    (void)state;
    for (int cols = 9; cols <= 11; cols += 2) {
        scratch_write(FILE_NAME,
                      scratch_keep(text_format("{\"boardRows\": 9, \"boardCols\": %d}", cols)));
        Pty *pty = edit();
        pty_expect(pty, "random");
        pty_type(pty, "r ");
        pty_expect(pty, "5  cherry");
        pty_expect(pty, "unsaved");
        const char *screen = pty_text(pty);
        assert_ptr_equal(strstr(strstr(screen, "●") + 1, "●"), NULL);
        assert_int_equal(pty_shows(pty, "page 1 of 3"), cols == 11);
        pty_type(pty, "s");
        pty_expect(pty, "Saved");
        pty_close(pty);
    }
}

static void a_level_of_each_mode_is_built_saved_and_played(void **state)
{
    (void)state;
    Pty *pty = edit_new();
    pty_type(pty, "mj " SHIFT_LEFT UP UP UP LEFT LEFT "_ ");
    pty_type(pty, "e" ENTER "Варенье 菓子" ENTER DOWN DOWN DOWN "30" ENTER);
    pty_type(pty, DOWN DOWN "x" DOWN ENTER ENTER "qq");
    pty_expect(pty, "all jelly");
    pty_expect(pty, "Bot wins");

    pty_type(pty, "qa" DOWN ENTER "B z" RIGHT ENTER);
    pty_expect(pty, "bomb");

    pty_type(pty,
             "qa" DOWN DOWN ENTER " " SHIFT_RIGHT SHIFT_RIGHT SHIFT_DOWN SHIFT_LEFT SHIFT_LEFT "a");
    pty_expect(pty, "no multiple of 3");
    pty_type(pty, "r ");
    pty_expect(pty, "Bot wins");
    save(pty);
    leave(pty, "qq");

    const char *text = scratch_read(FILE_NAME);
    assert_contains(text, "\"title\": \"Варенье 菓子\"");
    assert_contains(text, "\"moveLimit\": 30");
    assert_contains(text, "\n        \"_ . . . . . . _\",\n");
    assert_contains(text, "\n        \". . j j j j . .\",\n");
    assert_contains(text, "\"goals\": [{ \"type\": \"jelly\" }]");
    assert_contains(text, "\". . . A . . . . .\"");
    expect_playable("1", "MOVES");
    expect_playable("2", "TIME");
    expect_playable("3", "tray 0/5");
}

static Point cell_point(Pty *pty, int row, int col)
{
    Point a;
    pty_expect(pty, "a    b    c");
    pty_find(pty, "a    b    c", &a.x, &a.y);
    return (Point){a.x + 5 * col, a.y + 1 + (5 * row + 3) / 2};
}

static void drag_cells(Pty *pty, int row, int col, int to_row, int to_col)
{
    const Point from = cell_point(pty, row, col), to = cell_point(pty, to_row, to_col);
    pty_drag(pty, from.x, from.y, to.x, to.y);
}

static void the_mouse_paints_and_plants(void **state)
{
    (void)state;
    Pty *pty = edit_new();
    pty_resize(pty, 80, 25); /* for the letters above the board */
    pty_expect(pty, "a    b    c");
    pty_click_on(pty, "jelly");
    drag_cells(pty, 1, 1, 1, 5);
    drag_cells(pty, 1, 3, 1, 3);
    drag_cells(pty, 6, 0, 6, 7);
    pty_type(pty, "u");
    pty_click_on(pty, "belt");
    drag_cells(pty, 3, 6, 3, 4);
    pty_click_on(pty, "portal");
    drag_cells(pty, 0, 0, 5, 7);
    pty_expect(pty, "h6  random, portal from a1");

    pty_resize(pty, 80, 24);
    pty_type(pty, "qa" DOWN DOWN ENTER);
    pty_expect(pty, "0 flowers");
    pty_drag(pty, 33, 5, 55, 5);
    pty_expect(pty, "6 flowers");
    save(pty);
    leave(pty, "qq");
    const char *text = scratch_read(FILE_NAME);
    assert_contains(text, "\". j j . j j . .\"");
    assert_null(strstr(text, "j j j"));
    assert_contains(text, "\". . . . B B B .\"");
    assert_contains(text, "\"B\": { \"belt\": \"left\" }");
    assert_contains(text, "\". . . . . .\"");
}

static void a_click_means_the_flower_that_is_seen(void **state)
{
    (void)state;
    scratch_write(FILE_NAME, "{\"mode\": \"bloom\", \"flowers\": [[0, 0], [1, 0], [0.5, 0]]}");
    Pty *pty = edit();
    pty_type(pty, "rc");
    pty_expect(pty, "dye red");
    pty_click(pty, 29, 2);
    pty_expect(pty, "red in layer 2");
    pty_type(pty, "v");
    pty_drag(pty, 30, 2, 44, 8);
    pty_expect(pty, "red in layer 1");
    save(pty);
    leave(pty, "qq");
    assert_contains(scratch_read(FILE_NAME), "[[0, 0], [1, 0], [4, 2.5, \"red\"]]");
}

static void unsaved_work_survives_any_end(void **state)
{
    (void)state;
    const int signals[] = {SIGHUP, SIGTERM, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        scratch_write(FILE_NAME, "{}");
        Pty *pty = edit();
        pty_expect(pty, "d4  random");
        pty_type(pty, "c ");
        pty_expect(pty, "d4  chocolate");
        if (signals[i] == SIGHUP)
            pty_hang_up(pty);
        else
            kill(pty->pid, signals[i]);
        pty_wait_exit(pty);
        pty_close(pty);
        assert_string_equal(scratch_read(FILE_NAME), "{}");

        pty = edit();
        pty_expect(pty, "Unsaved work");
        leave(pty, "q");
        pty = edit();
        pty_click_on(pty, "Recover them");
        pty_expect(pty, "d4  chocolate");
        save(pty);
        leave(pty, "qq");
        assert_contains(scratch_read(FILE_NAME), ". . . c . . . .");
    }
}

static void a_changed_file_is_not_overwritten_unasked(void **state)
{
    (void)state;
    Pty *pty = edit_new();
    pty_type(pty, "c ");
    scratch_write(FILE_NAME, LONG_LEVEL);
    pty_type(pty, "s");
    pty_expect(pty, "The file has changed");
    pty_type(pty, "qqq");
    pty_click_on(pty, "Save and leave");
    pty_click_on(pty, "Save mine under");
    pty_type(pty, ENTER);
    pty_expect(pty, "such a file");
    leave(pty, "2" ENTER);
    assert_string_equal(scratch_read(FILE_NAME), LONG_LEVEL);
    assert_contains(scratch_read(FILE_NAME "2"), ". c .");

    pty = edit();
    pty_expect(pty, "Long Haul");
    scratch_write(FILE_NAME, "{}");
    pty_type(pty, "s");
    pty_click_on(pty, "Overwrite theirs");
    pty_expect(pty, "Saved /");
    leave(pty, "qq");
    assert_contains(scratch_read(FILE_NAME), "Long Haul");
}

static void a_guess_at_caps_lock_never_saves_over_the_file(void **state)
{
    (void)state;
    Pty *pty = edit_new();
    pty_type(pty, "c qX");
    pty_expect(pty, "CAPS");
    pty_type(pty, "S");
    pty_expect(pty, "Save as");
    assert_null(scratch_read(FILE_NAME));
    pty_close(pty);
}

static void a_failed_save_says_why_and_loses_nothing(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = WORDS("edit", scratch_path("later/pack.json")));
    pty_expect(pty, "d4  random");
    pty_type(pty, "c qq" ENTER);
    pty_expect(pty, "Not saved");
    pty_expect(pty, "No such");
    scratch_write("later/other", "");
    pty_click_on(pty, "Try again");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    assert_contains(scratch_read("later/pack.json"), ". c .");
}

static void leaving_asks_and_may_throw_the_work_away(void **state)
{
    (void)state;
    Pty *pty = edit_new();
    pty_type(pty, "c qq");
    pty_expect(pty, "Save before leaving?");
    leave(pty, DOWN ENTER);
    assert_null(scratch_read(FILE_NAME));
    leave(edit_new(), "qq");
}

static void a_test_touches_no_progress_and_tuning_sets_the_limit(void **state)
{
    (void)state;
    scratch_write(FILE_NAME, "{\"moveLimit\": 1, \"targetScore\": 3000, \"seed\": 7}");
    Player *player = player_new(scratch_read(FILE_NAME));
    Pty *pty = edit();
    pty_expect(pty, "Bot wins");
    pty_type(pty, "t");
    player_settle(pty);
    player_type(pty, player_think(player));
    pty_click_on(pty, "Leave");
    pty_expect(pty, "Bot wins");
    assert_int_equal(access(scratch_path("state/sweetfall"), F_OK), -1);

    pty_type(pty, "T");
    pty_expect(pty, "Tuned for 50%");
    save(pty);
    leave(pty, "qq");
    player_free(player);
    const char *tuned =
        sweetfall_fed("{\"moveLimit\": 1, \"targetScore\": 3000, \"seed\": 7}", "tune", "-").out;
    assert_string_equal(scratch_read(FILE_NAME), tuned);
}

static void the_form_steps_types_and_refuses(void **state)
{
    (void)state;
    scratch_write(
        FILE_NAME,
        "{\"obstacles\": [{\"type\": \"ice\", \"dropWeight\": 0.1, \"comment\": \"rare\"}]}");
    Pty *pty = edit();
    pty_type(pty, "e" ENTER "ab" LEFT "e\u0301x" LEFT "\177ß" ENTER DOWN DOWN DOWN "1000" ENTER);
    pty_expect(pty, "not \"1000\"");
    pty_type(pty, "\177\177" ENTER RIGHT RIGHT LEFT);
    pty_click_on(pty, "obstacles");
    pty_type(pty, ENTER DOWN RIGHT RIGHT DOWN "3 2" ENTER "q" END UP UP UP UP ENTER RIGHT
                                              "q" DOWN DOWN LEFT RIGHT);
    save(pty);
    leave(pty, "qqq");
    const char *text = scratch_read(FILE_NAME);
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
    scratch_write(FILE_NAME, "{\"mode\": \"blitz\", \"goals\": [{\"type\": \"red\", \"count\": 7},"
                             " {\"type\": \"green\", \"count\": 14}]}");
    Pty *pty = edit();
    pty_type(pty, "e" DOWN DOWN DOWN DOWN DOWN DOWN ENTER LEFT DOWN LEFT);
    save(pty);
    leave(pty, "qqqq");
    assert_contains(scratch_read(FILE_NAME), "\"red\", \"count\": 5 }");
    assert_contains(scratch_read(FILE_NAME), "\"green\", \"count\": 10 }");
}

static void an_obstacle_that_drops_outlasts_its_count(void **state)
{
    (void)state;
    scratch_write(FILE_NAME,
                  "{\"obstacles\": [{\"type\": \"jelly\", \"count\": 1, \"dropWeight\": 0.1},"
                  " {\"type\": \"ice\", \"count\": 1}]}");
    Pty *pty = edit();
    pty_type(pty, "e" DOWN DOWN DOWN DOWN DOWN DOWN DOWN ENTER LEFT DOWN LEFT);
    save(pty);
    leave(pty, "qqqq");
    assert_contains(scratch_read(FILE_NAME),
                    "[{ \"type\": \"jelly\", \"count\": 0, \"dropWeight\": 0.1 }]");
}

static void levels_are_copied_moved_found_and_deleted(void **state)
{
    (void)state;
    scratch_write(
        FILE_NAME,
        "{\"levels\": [{\"title\": \"Ash\"}, {\"title\": \"Birch\"}, {\"title\": \"Cedar\"}]}");
    Pty *pty = edit();
    pty_type(pty, "cJ/ced" ENTER "m1" ENTER "/2" ENTER "x");
    pty_expect(pty, "Deleted Birch");
    save(pty);
    leave(pty, "q");
    Pack pack;
    assert_true(pack_load(&pack, scratch_path(FILE_NAME), &(Errors){0}));
    assert_int_equal(pack.count, 3);
    for (size_t i = 0; i < pack.count; i++)
        assert_string_equal(pack_level_id(&pack, i), WORDS("3", "1", "4")[i]);
    pack_free(&pack);
}

static void a_faulty_level_is_mended(void **state)
{
    (void)state;
    scratch_write(FILE_NAME,
                  "{\"levels\": [{}, {\"moveLimt\": 9, \"goals\": [{\"type\": \"jelly\"}]}]}");
    Pty *pty = edit();
    pty_expect(pty, "1 with faults");
    pty_type(pty, "!" ENTER "j ");
    pty_expect(pty, "cannot be read");
    pty_type(pty, "F ");
    pty_expect(pty, "Bot wins");
    save(pty);
    leave(pty, "qq");
    expect_playable("2", "MOVES");
}

static void a_pack_copied_in_the_menu_is_listed(void **state)
{
    (void)state;
    const char *data = scratch_keep(text_format("XDG_DATA_HOME=%s", scratch_path("data")));
    Pty *pty = PTY_START(.env = WORDS(data));
    pty_click_on(pty, "Editor");
    pty_click_on(pty, "Copy The Orchard");
    pty_type(pty, "Orchard" ENTER);
    pty_expect(pty, "orchard-2.json");
    pty_type(pty, "p" DOWN ENTER "Windfalls" ENTER "qs");
    pty_expect(pty, "Saved /");
    pty_type(pty, "q");
    pty_click_on(pty, "New pack");
    pty_type(pty, ENTER);
    pty_expect(pty, "my-levels.json");
    pty_type(pty, "qqq");
    pty_expect(pty, "Quit");
    pty_click_on(pty, "Swap");
    pty_type(pty, END);
    pty_expect(pty, "Windfalls");
    pty_expect(pty, "My levels");
    pty_close(pty);
}

static void what_cannot_be_edited_is_refused(void **state)
{
    (void)state;
    const char *path = scratch_write(FILE_NAME, "{\"levels\": [{},]}");
    assert_contains(sweetfall("edit", path).err, "pack.json:1:");
    assert_contains(sweetfall("edit", "-").err, "only a plain file");
    scratch_write(FILE_NAME, "{}");
    assert_contains(sweetfall("edit", path, "--level", "9").err, "no level \"9\"");
    assert_contains(sweetfall("edit", path).err, "ssh -t");
}

static void an_element_is_invented_drawn_painted_and_played(void **state)
{
    (void)state;
    Pty *pty = edit_new();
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
    pty_expect(pty, "all pie");
    pty_expect(pty, "Bot wins");
    save(pty);
    leave(pty, "qq");

    const char *text = scratch_read(FILE_NAME);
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
    expect_playable("1", "MOVES");
}

static void the_library_is_painted_by_name_and_copied_to_be_changed(void **state)
{
    (void)state;
    Pty *pty = edit_new();
    pty_type(pty, "qe");
    pty_expect(pty, "candyTypes");
    pty_click_on(pty, "elements");
    pty_type(pty, ENTER);
    pty_expect(pty, "library");
    pty_type(pty, "p ");
    pty_expect(pty, "crate 1");
    save(pty);
    assert_contains(scratch_read(FILE_NAME), "{ \"crate\": 1 }");
    assert_null(strstr(scratch_read(FILE_NAME), "elements"));

    pty_type(pty, "E" ENTER DOWN RIGHT "qrbox" ENTER "p");
    pty_expect(pty, "box 1");
    save(pty);
    assert_contains(scratch_read(FILE_NAME), "{ \"box\": 1 }");
    assert_contains(scratch_read(FILE_NAME), "\"moves\": true");

    /* Undo takes the element from under the screen that shows it. */
    pty_type(pty, "E" ENTER "du");
    pty_expect(pty, "library");
    leave(pty, "Uqqq");
}

static void a_source_gets_its_drops_and_is_painted(void **state)
{
    (void)state;
    Pty *pty = edit_new();
    pty_type(pty, "e");
    pty_click_on(pty, "sources");
    pty_type(pty, ENTER "agun" ENTER ENTER "rrg" ENTER DOWN ENTER "a");
    pty_expect(pty, "sources › gun › drops › 1");
    pty_type(pty, ENTER "fish" ENTER DOWN "0.1" ENTER "qqqqqVV");
    pty_expect(pty, "source gun");
    pty_type(pty, " ");
    save(pty);
    leave(pty, "qq");
    const char *text = scratch_read(FILE_NAME);
    assert_contains(text, "\"first\": \"rrg\"");
    assert_contains(text, "{ \"cell\": { \"special\": \"fish\" }, \"chance\": 0.1 }");
    assert_contains(text, "{ \"source\": \"gun\" }");
    expect_playable("1", "MOVES");
}

static void every_tool_is_in_reach_with_the_most_elements(void **state)
{
    (void)state;
    char level[1024] =
        "{\"obstacles\": [{\"type\": \"crate\", \"count\": 1}, {\"type\": \"rock\", \"count\": 1}, "
        "{\"type\": \"egg\", \"count\": 1}], \"elements\": {";
    for (int i = 0; i < DEFINED_ELEMENT_MAX; i++)
        text_append(level, sizeof level, "\"thing%c\": {}%s", 'a' + i,
                    i + 1 < DEFINED_ELEMENT_MAX ? ", " : "}}");
    scratch_write(FILE_NAME, level);
    Pty *pty = edit();
    pty_expect(pty, "page 1 of 2");
    pty_click_on(pty, "thingp");
    pty_type(pty, " R" RIGHT " ");
    pty_click_on(pty, "page 1 of 2");
    pty_expect(pty, "portal");
    pty_type(pty, PAGE_DOWN);
    pty_expect(pty, "page 1 of 2");
    save(pty);
    leave(pty, "qq");
    assert_contains(scratch_read(FILE_NAME), "{ \"thingp\": 1 }");
    assert_contains(scratch_read(FILE_NAME), "{ \"rock\": 1 }");
}

static void an_installed_pack_is_opened_by_its_id(void **state)
{
    (void)state;
    scratch_write("data/sweetfall/packs/file.json",
                  "{\"packId\": \"own\", \"levels\": [{\"title\": \"Alpha\"}]}");
    const char *data = scratch_keep(text_format("XDG_DATA_HOME=%s", scratch_path("data")));
    Pty *pty = PTY_START(.args = WORDS("edit", "own"), .env = WORDS(data));
    pty_expect(pty, "Alpha");
    pty_close(pty);
    assert_contains(sweetfall("edit", "orchard").err, "built in");
}

static void the_difficulty_screen_shows_the_heat_the_curve_and_another_bot(void **state)
{
    (void)state;
    scratch_write(FILE_NAME, "{\"levels\": [{\"title\": \"Gift\", \"targetScore\": 1}, "
                             "{\"moveLimit\": 5, \"specials\": false,"
                             "\"startingPattern\": [\".....\", \".....\", \"_....\", \"j_...\"], "
                             "\"goals\": [{\"type\": \"jelly\"}]}]}");
    Pty *pty = edit();
    pty_type(pty, "D");
    pty_expect(pty, ".   * !");
    pty_type(pty, DOWN "b");
    pty_expect(pty, "casual bot");
    pty_expect(pty, " 4  99     .  .  .");
    pty_expect(pty, "100% of losses miss jelly");
    pty_type(pty, "q");
    save(pty);
    leave(pty, "q");
    assert_contains(scratch_read(FILE_NAME), "\"winRateBot\": \"casual\"");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(an_installed_pack_is_opened_by_its_id),
        scratch_test(the_difficulty_screen_shows_the_heat_the_curve_and_another_bot),
        scratch_test(a_duel_is_given_a_rival_and_play_tested),
        scratch_test(a_board_of_nine_rows_is_painted_in_sprites),
        scratch_test(a_level_of_each_mode_is_built_saved_and_played),
        scratch_test(the_mouse_paints_and_plants),
        scratch_test(a_click_means_the_flower_that_is_seen),
        scratch_test(unsaved_work_survives_any_end),
        scratch_test(a_changed_file_is_not_overwritten_unasked),
        scratch_test(a_guess_at_caps_lock_never_saves_over_the_file),
        scratch_test(a_failed_save_says_why_and_loses_nothing),
        scratch_test(leaving_asks_and_may_throw_the_work_away),
        scratch_test(a_test_touches_no_progress_and_tuning_sets_the_limit),
        scratch_test(the_form_steps_types_and_refuses),
        scratch_test(a_count_steps_down_to_the_next_round_number),
        scratch_test(an_obstacle_that_drops_outlasts_its_count),
        scratch_test(levels_are_copied_moved_found_and_deleted),
        scratch_test(a_faulty_level_is_mended),
        scratch_test(an_element_is_invented_drawn_painted_and_played),
        scratch_test(the_library_is_painted_by_name_and_copied_to_be_changed),
        scratch_test(a_source_gets_its_drops_and_is_painted),
        scratch_test(every_tool_is_in_reach_with_the_most_elements),
        scratch_test(a_pack_copied_in_the_menu_is_listed),
        scratch_test(what_cannot_be_edited_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
