/* Players, tables, bans, backups, and the database in trouble. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arcade/store/schema.h"
#include "arcade/store/tables.h"
#include "base/text.h"
#include "support/arcade.h"
#include "support/packs.h"

static PlayerId player(const char *name)
{
    return players_vouched_for(arcade_db(), name, NULL);
}

static Entry entry_of(TableKind kind, int number, int64_t points)
{
    Entry entry = {.table = {.kind = kind, .title = "Test", .position = -number},
                   .points = points,
                   .replay = scratch_keep(text_format("replay of %d", (int)points))};
    text_append(entry.table.key, sizeof entry.table.key, "%d", number);
    text_append(entry.wording.figure, sizeof entry.wording.figure, "%d", (int)points);
    return entry;
}

static int enter(const char *name, int64_t points)
{
    const Entry entry = entry_of(TABLE_LEVELS, 1, points);
    int place;
    assert_true(tables_enter(arcade_db(), player(name), &entry, &place));
    return place;
}

static void assert_sound(void)
{
    assert_string_equal(scratch_keep(db_find_text(arcade_db(), "PRAGMA integrity_check")), "ok");
}

static void a_code_adds_one_key_once_and_soon(void **state)
{
    (void)state;
    Database *db = arcade_db();
    Errors errors = {0};
    const PlayerId ann = players_add(db, "key 1", "O'Ann", NULL);
    assert_false(players_add(db, "key 2", "oann", &errors));
    assert_contains(packs_lines(&errors), "O'Ann is taken");
    assert_false(players_vouched_for(db, "O'Ann", NULL));

    KeyCode code;
    assert_true(players_offer_code(db, ann, &code, NULL));
    assert_false(players_redeem_code(db, "key 2", code.text + 1, NULL));
    const Nickname sloppy = nickname_folded(code.text);
    assert_int_equal(players_redeem_code(db, "key 2", sloppy.text, NULL), ann);
    assert_int_equal(players_with_key(db, "key 2"), ann);
    assert_false(players_redeem_code(db, "key 3", code.text, NULL));

    assert_true(players_offer_code(db, ann, &code, NULL));
    db_run(db, "UPDATE key_codes SET expires = expires - 600000");
    assert_false(players_redeem_code(db, "key 3", code.text, &errors));
    assert_contains(packs_lines(&errors), "run out");
}

static void a_table_keeps_each_players_best_and_a_hundred_rows(void **state)
{
    (void)state;
    Database *db = arcade_db();
    assert_int_equal(enter("ann", 500), 1);
    assert_int_equal(enter("ann", 400), 0);
    assert_int_equal(enter("bob", 600), 1);
    assert_int_equal(enter("ann", 550), 2);
    const Table table = {tables_find(db, TABLE_LEVELS, "1"), .kind = TABLE_LEVELS};
    assert_string_equal(scratch_keep(tables_replay(db, &table, player("ann"))), "replay of 550");
    for (int i = 0; i < TABLE_ROWS_MAX; i++)
        assert_int_equal(enter(scratch_keep(text_format("p%d", i)), 400 - i), i < 98 ? i + 3 : 0);
    assert_int_equal(db_find_int(db, "SELECT count(*) FROM scores"), TABLE_ROWS_MAX);

    for (int day = 0; day < TABLE_DAYS_KEPT + 2; day++) {
        const Entry entry = entry_of(TABLE_DAILY, day, 1);
        assert_true(tables_enter(db, player("ann"), &entry, &(int){0}));
    }
    assert_contains(arcade_run("scores").out, "359 more: ask for \"scores daily\".");
    assert_false(tables_find(db, TABLE_DAILY, "1"));
    assert_true(tables_find(db, TABLE_DAILY, "2"));
}

static void the_host_bans_and_renames(void **state)
{
    (void)state;
    enter("ann", 500);
    enter("bob", 400);
    assert_int_equal(arcade_run("--rename", "ANN", "Bob").status, 1);
    assert_int_equal(arcade_run("--rename", "ANN", "Anna").status, 0);
    assert_contains(arcade_run("--player", "ann", "scores").out, "  1  Anna  ");
    assert_contains(arcade_run("--ban", "ann").err, "no player is called");

    assert_int_equal(arcade_run("--ban", "anna").status, 0);
    assert_contains(arcade_run("--player", "ann", "scores").err, "closed this arcade");
    assert_contains(arcade_run("scores", "levels").out, "  1  bob  ");
    assert_contains(arcade_run("--players").out, "banned");
    assert_int_equal(arcade_run("--unban", "anna").status, 0);
    assert_contains(arcade_run("scores").out, "  2  bob  ");

    assert_contains(arcade_run("--ban", "2001:db8::5").out, "2001:db8::/64 is banned");
    setenv("SSH_CONNECTION", "2001:db8::6 1 ::1 22", true);
    assert_contains(arcade_run("scores").err, "closed this arcade");
}

static void a_backup_is_a_whole_arcade(void **state)
{
    (void)state;
    enter("ann", 500);
    assert_int_equal(arcade_run("--backup").status, 0);
    assert_int_equal(arcade_run("--backup").status, 0);
    assert_contains(arcade_run("--dir", "backup", "scores").out, "ann");
}

static void a_process_killed_in_mid_change_leaves_no_lock_and_no_trace(void **state)
{
    (void)state;
    enter("ann", 500);
    const pid_t child = fork();
    if (child == 0) {
        Database *own = db_open(NULL);
        db_begin(own);
        db_run(own, "UPDATE scores SET replay = zeroblob(1000000), points = 1");
        raise(SIGKILL);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_int_equal(enter("bob", 400), 2);
    assert_sound();
}

/* A limit on the size of files fails a write as a full disk does. */
static void a_change_that_finds_no_room_is_taken_back_whole(void **state)
{
    (void)state;
    enter("ann", 500);
    Entry large = entry_of(TABLE_LEVELS, 2, 600);
    large.replay = scratch_keep(text_format("%*s", TABLE_REPLAY_MAX, ""));
    const PlayerId bob = player("bob");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){TABLE_REPLAY_MAX, usual.rlim_max});
    const bool is_entered = tables_enter(arcade_db(), bob, &large, &(int){0});
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(is_entered);
    assert_false(tables_find(arcade_db(), TABLE_LEVELS, "2"));
    assert_true(tables_enter(arcade_db(), bob, &large, &(int){0}));
    assert_sound();
}

static void a_newer_or_damaged_database_is_left_alone(void **state)
{
    (void)state;
    db_run(arcade_db(), scratch_keep(text_format("PRAGMA user_version = %d", SCHEMA_VERSION + 1)));
    assert_contains(arcade_run("scores").err, "newer version");
    Errors errors = {0};
    assert_false(players_add(arcade_db(), "key", "ann", &errors));
    assert_contains(packs_lines(&errors), "upgraded");

    scratch_write("other/arcade.db", "not a database, though it is somebody's");
    assert_contains(arcade_run("--dir", scratch_path("other"), "scores").err, "not a database");
    assert_string_equal(scratch_read("other/arcade.db"), "not a database, though it is somebody's");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        arcade_test(a_code_adds_one_key_once_and_soon),
        arcade_test(a_table_keeps_each_players_best_and_a_hundred_rows),
        arcade_test(the_host_bans_and_renames),
        arcade_test(a_backup_is_a_whole_arcade),
        arcade_test(a_process_killed_in_mid_change_leaves_no_lock_and_no_trace),
        arcade_test(a_change_that_finds_no_room_is_taken_back_whole),
        arcade_test(a_newer_or_damaged_database_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
