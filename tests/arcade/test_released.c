/* The database as each release wrote it. The fixture is a backup taken while people played. */
#include <unistd.h>

#include "arcade/store/tables.h"
#include "base/text.h"
#include "support/arcade.h"

static char *fixtures;

/* Makes a copy of it the working directory. */
static void enter_schema_1(void)
{
    scratch_copy(fixtures, "old");
    assert_int_equal(chdir(scratch_path("old/schema-1")), 0);
}

static char *schema_of(Database *db)
{
    return scratch_keep(db_find_text(
        db, "SELECT group_concat(sql, ';') FROM (SELECT sql FROM sqlite_master ORDER BY name)"));
}

static void it_has_the_schema_of_a_new_arcade_and_rows_in_every_table(void **state)
{
    (void)state;
    enter_schema_1();
    Database *db = db_open(NULL);
    assert_string_equal(schema_of(db), schema_of(arcade_db()));
    for (Rows tables = db_select(db, "SELECT name FROM sqlite_master WHERE type = 'table'");
         rows_next(&tables);) {
        const char *name = rows_text(&tables);
        if (!db_find_int(db, scratch_keep(text_format("SELECT count(*) FROM %s", name))))
            fail_msg("%s is empty", name);
    }
    db_close(db);
}

static void every_game_in_it_replays(void **state)
{
    (void)state;
    enter_schema_1();
    Database *db = db_open(NULL);
    int count = 0;
    for (Rows rows = db_select(db, "SELECT replay FROM scores UNION ALL SELECT record FROM duels"
                                   " UNION ALL SELECT record FROM broadcasts");
         rows_next(&rows);) {
        char *rest = scratch_keep(text_copy(rows_text(&rows)));
        for (const char *text; (text = strsep(&rest, REPLAY_BREAK)); count++) {
            Record *record = record_parse(text);
            assert_true(record && record_verify(record, NULL));
            record_free(record);
        }
    }
    assert_int_equal(count, 10);
    db_close(db);
}

static void its_keys_codes_and_duels_go_on(void **state)
{
    (void)state;
    enter_schema_1();
    Database *db = db_open(NULL);
    assert_int_equal(players_with_key(db, "ssh-ed25519 AAAA"), players_named(db, "keyholder"));
    db_run(db, "UPDATE key_codes SET expires = ?", sql_int(INT64_MAX));
    const char *code = scratch_keep(db_find_text(db, "SELECT code FROM key_codes"));
    assert_int_equal(players_redeem_code(db, "new", code, NULL), players_named(db, "Zoë"));

    LiveDuel duel;
    assert_true(live_duel_load(db, 2, &duel));
    assert_int_equal(duel.ending, DUEL_GOES_ON);
    assert_string_equal(duel.sides[SIDE_PLAYER].name.text, "bob");
    assert_string_equal(duel.sides[SIDE_RIVAL].name.text, "Guest 16");
    record_free(duel.record);
    db_close(db);
}

static void the_program_shows_all_of_it(void **state)
{
    (void)state;
    enter_schema_1();
    assert_string_equal(arcade_run("scores").out, scratch_read("old/schema-1.txt"));
    assert_contains(arcade_run("--limits").out, "sessions             50");
    assert_contains(arcade_run("--players").out, "192.0.2.1\t-\t-\tbanned");
    assert_contains(arcade_run("--player", "rude").err, "closed this arcade to you");
    assert_string_equal(arcade_run("--who").out, "");

    Pty *pty = ARCADE_START("--player", "ann", "scores");
    pty_expect(pty, "1 won");
    pty_type(pty, ENTER END);
    pty_expect(pty, " wins");
    pty_type(pty, "q" LEFT ENTER ENTER END);
    pty_expect(pty, "· won");
    pty_type(pty, "q" LEFT ENTER ENTER ENTER); /* of an expedition whose pack has gone */
    pty_expect(pty, "ann · Field");
    assert_false(pty_shows(pty, "★"));
    pty_close(pty);
}

int main(void)
{
    fixtures = realpath("tests/fixtures/arcade", NULL);
    const struct CMUnitTest tests[] = {
        arcade_test(it_has_the_schema_of_a_new_arcade_and_rows_in_every_table),
        arcade_test(every_game_in_it_replays),
        arcade_test(its_keys_codes_and_duels_go_on),
        arcade_test(the_program_shows_all_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
