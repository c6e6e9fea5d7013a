/* The host's commands, while people play. */
#include <unistd.h>

#include "arcade/door/folder.h"
#include "support/arcade.h"

static void a_bad_command_names_its_cause(void **state)
{
    (void)state;
    assert_contains(arcade_run("--limit", "rows=5").err, "from 24 to 500");
    assert_contains(arcade_run("--limit", "rows=30x").err, "whole number");
    assert_contains(arcade_run("--limit", "row=30").err, "no limit is called 'row'");
    assert_int_equal(arcade_run("--rename", "ann").status, 2);
    assert_int_equal(arcade_run("--ban", "Ann", "Lee").status, 2);
    assert_contains(arcade_run("--ban", "192.0.2.0/24").err, "not one address");
    assert_contains(arcade_run("--host", "play@example.org").err, "NAME or NAME:PORT");
    assert_int_equal(arcade_run("--nonsense").status, 2);
    assert_contains(arcade_run("--player", "a/b").err, "only letters");
    assert_contains(arcade_run("--dir", scratch_write("file", ""), "scores").err,
                    "Not a directory");
    assert_int_equal(arcade_run("--limit", "players=0").status, 0);
    assert_contains(arcade_run("--limits").out, "players               0");
    assert_contains(arcade_run("--player", "ann", "scores").err, "no room");
}

static void a_command_makes_no_arcade_where_there_is_none(void **state)
{
    (void)state;
    const Ran ran =
        program_run_other(ARCADE_PROGRAM, NULL, WORDS("--dir", "typo", "--ban", "192.0.2.7"));
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "no arcade has been opened in typo");
    assert_int_not_equal(access("typo", F_OK), 0);
}

static void the_usual_folder_is_the_public_one_if_there_is_one(void **state)
{
    (void)state;
    const char *public = scratch_path("arcade");
    assert_string_equal(scratch_keep(folder_usual(public)), public);
    assert_contains(scratch_keep(folder_usual(scratch_path("none"))), "/sweetfall-arcade");
}

static void the_folder_may_be_named_after_a_command(void **state)
{
    (void)state;
    players_vouched_for(arcade_db(), "ann", NULL);
    const Ran ran =
        program_run_other(ARCADE_PROGRAM, NULL, WORDS("--rename", "ann", "Anna", "--dir", "."));
    assert_string_equal(ran.out, "ann is now Anna.\n");
}

static void a_list_has_headings_only_for_a_terminal(void **state)
{
    (void)state;
    Pty *ann = arcade_start_in_lobby("菓子"), *host = ARCADE_START("--who");
    assert_int_equal(pty_wait_exit(host), 0);
    int heading = 0, address = 0, row;
    assert_true(pty_find(host, "ADDRESS", &heading, &row) &&
                pty_find(host, "local", &address, &row));
    assert_int_equal(address, heading);
    assert_string_equal(arcade_run("--who").out, "菓子\tlocal\t-\n");
    pty_close(host);
    pty_close(ann);
}

static void a_banned_duellist_loses_at_once(void **state)
{
    (void)state;
    static const struct {
        const char *name, *whom;
        bool has_dropped;
    } cases[] = {{"rude", "rude", false}, {"gone", "gone", true}, {"last", "192.0.2.7", false}};
    arcade_limit("return-seconds=600");
    arcade_limit("turn-seconds=600");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *ann = ARCADE_START("--player", "ann", "duel");
        Pty *rude = PTY_START(.program = ARCADE_PROGRAM,
                              .args = ARCADE_WORDS("--player", cases[i].name, "duel"),
                              .env = WORDS("SSH_CONNECTION=192.0.2.7 1 192.0.2.9 22"));
        pty_expect(ann, "Round 1/5");
        pty_expect(rude, "Round 1/5");
        if (cases[i].has_dropped) {
            pty_close(rude);
            pty_expect(ann, "to come back");
        }
        assert_int_equal(arcade_run("--ban", cases[i].whom).status, 0);
        if (!cases[i].has_dropped)
            arcade_assert_sent_away(rude, "closed this arcade to you");
        pty_expect(ann, "You win!");
        pty_close(ann);
    }
}

static void closing_sends_everyone_away_with_their_games_saved(void **state)
{
    (void)state;
    Pty *ann = ARCADE_START("--player", "ann");
    arcade_choose(ann, "First Pick", "MOVES");
    assert_string_equal(arcade_run("--close").out, "The arcade is closed.\n");
    arcade_assert_sent_away(ann, "closed the arcade for now");
    arcade_assert_sent_away(ARCADE_START(NULL), "closed the arcade for now");
    for (int i = 0; i < 2; i++)
        assert_string_equal(arcade_run("--open").out, "The arcade is open.\n");
    ann = ARCADE_START("--player", "ann");
    pty_expect(ann, "Continue");
    pty_close(ann);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        arcade_test(a_bad_command_names_its_cause),
        arcade_test(a_command_makes_no_arcade_where_there_is_none),
        arcade_test(the_usual_folder_is_the_public_one_if_there_is_one),
        arcade_test(the_folder_may_be_named_after_a_command),
        arcade_test(a_list_has_headings_only_for_a_terminal),
        arcade_test(a_banned_duellist_loses_at_once),
        arcade_test(closing_sends_everyone_away_with_their_games_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
