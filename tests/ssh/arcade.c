/* The arcade through a real ssh and sshd, which run_arcade.sh sets up. */
#include <stdlib.h>

#include "base/file.h"
#include "base/text.h"
#include "support/arcade.h"
#include "support/monkey.h"

static const char *config(void)
{
    const char *path = getenv("SSH_CONFIG");
    assert_non_null(path);
    return path;
}

static const char *new_key(const char *name)
{
    const char *path = scratch_path(name);
    const Ran made =
        program_run_other("ssh-keygen", NULL, WORDS("-qt", "ed25519", "-N", "", "-f", path));
    assert_int_equal(made.status, 0);
    return path;
}

static Pty *dial(const char *key, const char *words, int cols, int rows)
{
    return PTY_START(.program = "ssh",
                     .args = WORDS("-F", config(), "-t", "-i", key, "game", words), .cols = cols,
                     .rows = rows);
}

static void two_keys_duel_to_the_end_while_a_third_watches(void **state)
{
    (void)state;
    arcade_limit("turn-seconds=600");
    const char *bobs_key = new_key("bob");
    Pty *ann = dial(new_key("ann"), "duel fig", 80, 24), *bob = dial(bobs_key, "duel Fig", 120, 40);
    arcade_choose_name(ann, "ann");
    arcade_choose_name(bob, "bob");
    pty_expect(ann, "Round 1/5");
    pty_expect(bob, "Round 1/5");
    Pty *cy = dial(new_key("cy"), "watch bob", 40, 20);
    arcade_choose_name(cy, "cy");
    pty_expect(ann, "1 watching");
    for (int move = 0; move < 5; move++)
        arcade_play_move(ann, "ann", bob);

    pty_close(bob);
    pty_expect(ann, "bob dropped out");
    pty_expect(cy, "bob dropped out");
    bob = dial(bobs_key, "", 80, 24);
    pty_expect(bob, "Round ");
    pty_expect_gone(ann, "bob dropped out");
    while (!arcade_last_duel()->ending) {
        arcade_play_move(ann, "ann", bob);
        pty_sync(cy);
    }

    const LiveDuel *duel = arcade_last_duel();
    assert_int_equal(duel->ending, DUEL_PLAYED_OUT);
    const char *winner = duel->sides[duel->winner].name.text;
    pty_expect(cy, duel->has_winner ? scratch_keep(text_format("%s wins", winner)) : "A draw");
    pty_expect(*winner == 'a' ? ann : bob, duel->has_winner ? "1016 (+16)" : "1000 (+0)");
    const Ran ran =
        program_run_other("ssh", NULL, WORDS("-F", config(), "-i", bobs_key, "game", "scores"));
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out,
                    duel->has_winner
                        ? scratch_keep(text_format("1  %s%26s  1 won · 0 lost", winner, "1016"))
                        : "1000  0 won · 0 lost · 1 drawn");
    pty_close(ann);
    pty_close(bob);
    pty_close(cy);
}

static void no_key_makes_a_guest_and_no_command_runs(void **state)
{
    (void)state;
    const char *command = scratch_keep(text_format("touch %s", scratch_path("touched")));
    const Ran ran = program_run_other(
        "ssh", NULL, WORDS("-F", config(), "-o", "PubkeyAuthentication=no", "game", command));
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "ssh -t -p 2222 play@games.example.org\n");
    assert_null(scratch_read("touched"));

    Pty *pty = PTY_START(.program = "ssh",
                         .args = WORDS("-F", config(), "-o", "PubkeyAuthentication=no", "game"));
    pty_expect(pty, "With no SSH key");
    pty_type(pty, ENTER "\032" ENTER); /* Ctrl-Z leads to no shell */
    pty_expect(pty, "MOVES");
    pty_type(pty, "qq");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

/* Whether a traced call, made once the arcade was in its folder, stayed where it should. Folders on
 * the way to that one are only looked at, and the terminal's description is only read. */
static bool is_in_bounds(const char *call, const char *folder)
{
    const char *quote = strchr(call, '"');
    if (!quote || quote[1] != '/')
        return !strstr(call, "\"../") && !strstr(call, "/../");
    const size_t length = strcspn(quote + 1, "\"");
    const bool is_on_the_way = strncmp(quote + 1, folder, length) == 0;
    const bool only_looks = strstr(call, "stat") || strstr(call, "access") ||
                            strstr(call, "readlink") || strstr(call, "O_RDONLY");
    if (strncmp(quote + 1, folder, strlen(folder)) == 0)
        return true;
    if (is_on_the_way)
        return only_looks || strstr(call, "EEXIST");
    static const char *const readable[] = {"terminfo",       (SWEETFALL_DATADIR "/sweetfall"),
                                           "/etc/localtime", "/dev/urandom",
                                           "/proc/",         "/sys/devices/system/cpu"};
    for (size_t i = 0; i < COUNT_OF(readable); i++)
        if (strstr(quote, readable[i]))
            return only_looks;
    return false;
}

/* It goes by what the guests' processes ask the kernel for, so Landlock can hide nothing. */
static void a_monkey_of_guests_touches_nothing_outside_the_folder(void **state)
{
    (void)state;
    static const char *const words[] = {"", "duel", "watch", "scores"};
    const char *folder = scratch_keep(realpath(scratch_path(""), NULL));
    folder = scratch_keep(text_format("%s/monkeys", folder));
    for (size_t i = 0; i < COUNT_OF(words); i++)
        monkey_let_loose(&(PtyOptions){.program = "strace",
                                       .args = WORDS("-D", "-ff", "-qq", "-e", "trace=%file", "-o",
                                                     scratch_path("trace"), ARCADE_PROGRAM, "--dir",
                                                     folder, words[i])},
                         i, "\r\r\r\rjjjjklt/.~");
    size_t writes = 0, size;
    Paths traces = file_list(scratch_path(""), "trace.*");
    for (size_t i = 0; i < traces.count; i++) {
        char *text = scratch_keep(file_read(traces.items[i], 64 * (size_t)MEBIBYTE, &size, NULL));
        char *rest = strstr(text, "\nchdir(");
        assert_non_null(rest);
        for (const char *call; (call = strsep(&rest, "\n"));) {
            if (!is_in_bounds(call, folder))
                fail_msg("%s", call);
            writes += strstr(call, "/guests/") && strstr(call, "O_CREAT");
        }
    }
    file_free_paths(&traces);
    assert_true(writes > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        arcade_test(two_keys_duel_to_the_end_while_a_third_watches),
        arcade_test(no_key_makes_a_guest_and_no_command_runs),
        arcade_test(a_monkey_of_guests_touches_nothing_outside_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
