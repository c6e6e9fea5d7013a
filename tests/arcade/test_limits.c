/* What the host allows, and what one visitor cannot do to the others, through the real program. */
#include <signal.h>

#include "support/arcade.h"

static void each_limit_refuses_politely(void **state)
{
    (void)state;
    arcade_limit("sessions=2");
    arcade_limit("per-address=1");
    setenv("SSH_CONNECTION", "192.0.2.1 1 192.0.2.9 22", true);
    Pty *ann = arcade_start_in_lobby("ann");
    arcade_assert_sent_away(ARCADE_START(NULL), "your address has as many");
    setenv("SSH_CONNECTION", "192.0.2.2 1 192.0.2.9 22", true);
    Pty *bob = arcade_start_in_lobby("bob");
    arcade_assert_sent_away(ARCADE_START(NULL), "the arcade is full");
    assert_contains(arcade_run("--who").out, "bob\t192.0.2.2\t-\n");

    pty_close(bob); /* which kills it, and so frees its place */
    bob = arcade_start_in_lobby("bob");
    arcade_run("--ban", "bob");
    arcade_assert_sent_away(bob, "closed this arcade");
    pty_close(ann);

    arcade_limit("idle-seconds=1");
    arcade_assert_sent_away(ARCADE_START(NULL), "You were away");
    arcade_limit("free-megabytes=1000000000");
    arcade_assert_sent_away(ARCADE_START(NULL), "disk is nearly full");
}

static void a_huge_window_is_drawn_on_in_part_and_at_a_limited_rate(void **state)
{
    (void)state;
    arcade_limit("columns=80");
    arcade_limit("rows=24");
    arcade_limit("frames=5");
    Pty *pty = PTY_START(.program = ARCADE_PROGRAM, .args = ARCADE_WORDS("--player", "ann"),
                         .cols = 300, .rows = 100);
    pty_expect(pty, "only 80×24 of your window");
    int x, y;
    assert_true(pty_find(pty, "quit", &x, &y));
    assert_true(x < 80 && y == 23);
    for (int i = 0; i < 30; i++) {
        pty_type(pty, i % 2 ? UP : DOWN);
        pty_run_for(pty, 10);
    }
    assert_true((int64_t)pty->frames <= 2 + 5 * (pty->last_arrival - pty->started) / 1000000);
    pty_close(pty);
}

static void a_crowd_shares_the_frames_of_animation(void **state)
{
    (void)state;
    arcade_limit("all-frames=1");
    Pty *ann = ARCADE_START("--player", "ann");
    pty_expect(ann, "First Pick");
    pty_type(ann, ENTER);
    arcade_await(ann, "SELECT count(game) FROM visits");

    Pty *bob = ARCADE_START("--player", "bob"); /* whose menu opens with falling candies */
    pty_expect(bob, "Hello");
    pty_run_for(bob, 700);
    const int64_t unanimated = 5;
    assert_true((int64_t)bob->frames <=
                unanimated + 10 * (bob->last_arrival - bob->started) / 1000000);
    pty_close(ann);
    pty_close(bob);
}

static void a_stalled_watcher_holds_up_no_one(void **state)
{
    (void)state;
    Pty *ann = ARCADE_START("--player", "ann", "duel"),
        *bob = ARCADE_START("--player", "bob", "duel");
    pty_expect(ann, "Round 1/5");
    pty_expect(bob, "Round 1/5");
    Pty *stalled = ARCADE_START("--player", "cy", "watch", "ann");
    pty_expect(stalled, "Live");
    pty_sync(stalled);
    pty_sync(stalled);
    pty_expect(ann, "1 watching");
    assert_int_equal(kill(stalled->pid, SIGSTOP), 0);
    const VisitId visit = db_find_int(arcade_db(), "SELECT max(id) FROM visits");
    for (int i = 0; i < 70000; i++) /* more than its pipe holds */
        wakeup_send(visit);
    for (int i = 0; i < 4; i++)
        arcade_play_move(ann, "ann", bob);
    kill(stalled->pid, SIGCONT);
    pty_type(stalled, LEFT);
    pty_expect(stalled, " of 4");
    pty_close(stalled);
    pty_close(ann);
    pty_close(bob);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        arcade_test(each_limit_refuses_politely),
        arcade_test(a_huge_window_is_drawn_on_in_part_and_at_a_limited_rate),
        arcade_test(a_crowd_shares_the_frames_of_animation),
        arcade_test(a_stalled_watcher_holds_up_no_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
