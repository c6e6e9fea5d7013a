/* What the arcade makes of what comes from outside, and what a guest's process cannot do. */
#include <errno.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arcade/door/caller.h"
#include "arcade/door/sandbox.h"
#include "arcade/door/words.h"
#include "base/text.h"
#include "support/arcade.h"
#include "support/packs.h"

static void a_nickname_is_tidied_or_refused_with_its_cause(void **state)
{
    (void)state;
    static const struct {
        const char *typed, *name, *cause;
    } cases[] = {
        {"  Ann \t Lee ", "Ann Lee", NULL},
        {"Ann\u00A0Lee\r\n", "Ann Lee", NULL},
        {"O'Neil--", "O'Neil--", NULL},
        {"菓子", "菓子", NULL},
        {"Zoe\u0308", "Zoe\u0308", NULL},
        {"सुनील", "सुनील", NULL},
        {"sixteen-letters.", "sixteen-letters.", NULL},
        {"seventeen-letters", NULL, "at most 16"},
        {"菓菓菓菓菓菓菓菓菓", NULL, "at most 16"},
        {"", NULL, "needs a letter"},
        {"-.-", NULL, "needs a letter"},
        {"a\033[2J", NULL, "only letters"},
        {"a\xff", NULL, "only letters"},
        {"ann\u200b", NULL, "only letters"},
        {"\u202eann", NULL, "only letters"},
        {"\u3164", NULL, "only letters"},
        {"x'); DROP", NULL, "only letters"},
        {"Pip (bot)", NULL, "only letters"},
        {"%s{undo}", NULL, "only letters"},
        {"Guest 12", NULL, "itself uses"},
        {"192.0.2.7", NULL, "IP address"},
        {"192.0.2.7 x", NULL, "IP address"},
        {"YOU", NULL, "itself uses"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Errors errors = {0};
        Nickname name;
        if (nickname_read(cases[i].typed, &name, &errors) != !cases[i].cause)
            fail_msg("%s", cases[i].typed);
        if (cases[i].cause)
            assert_contains(packs_lines(&errors), cases[i].cause);
        else
            assert_string_equal(name.text, cases[i].name);
    }
    assert_string_equal(nickname_folded("É. Van-Dam").text, "évandam");
    assert_string_equal(nickname_folded("E\u0301. Van-Dam").text, "évandam");
    assert_string_equal(nickname_folded("Dvor\u030Ca\u0301k Zoe\u0308").text, "dvořákzoë");
}

static void only_a_few_words_mean_anything(void **state)
{
    (void)state;
    static const struct {
        const char *typed, *meant;
        WordsKind kind;
    } cases[] = {
        {" ", "", WORDS_NONE},
        {"duel", " duel", WORDS_DUEL},
        {" DUEL  Green Tea\n", " duel greentea", WORDS_DUEL},
        {"duel --dir /etc", " duel diretc", WORDS_DUEL},
        {"'duel fig'", " duel fig", WORDS_DUEL},
        {"\uFEFF“Duel\u00A0fig”.", " duel fig", WORDS_DUEL},
        {"duel\u3000菓子", " duel 菓子", WORDS_DUEL},
        {"duel ???", "", WORDS_UNKNOWN},
        {"watch ann", " watch ann", WORDS_WATCH},
        {"scores", " scores", WORDS_SCORES},
        {"scores;id", "", WORDS_UNKNOWN},
        {"--player ann", "", WORDS_UNKNOWN},
        {"/usr/lib/openssh/sftp-server", "", WORDS_UNKNOWN},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Words words = words_read(cases[i].typed);
        assert_int_equal(words.kind, cases[i].kind);
        assert_string_equal(words_text(&words).text, cases[i].meant);
    }
}

static void an_address_counts_as_its_household(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"192.0.2.7 50000 192.0.2.1 22", "192.0.2.7"},
        {"::ffff:192.0.2.7", "192.0.2.7"},
        {"2001:db8:1:2:a:b:c:d 1 ::1 22", "2001:db8:1:2::/64"},
        {"2001:db8:1:2::/64", "2001:db8:1:2::/64"},
    };
    Address address;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(address_read(cases[i][0], &address));
        assert_string_equal(address.text, cases[i][1]);
    }
    assert_false(address_read("ann", &address));
    assert_false(address_read("192.0.2.0/24", &address));
    assert_false(address_read("2001:db8::/32", &address));
}

static void a_code_is_known_however_it_is_typed(void **state)
{
    (void)state;
    static const char *const forms[] = {"%s", "play %s", "sweetfall play %s", "'%s'\r\n", "%s."};
    ShortCodeText code = short_code_text(&(ShortCode){SHORT_CODE_GAME, {123456789, 7, 900}, 3});
    const char *meant = scratch_keep(text_format(" %s", code.text));
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const size_t before = strcspn(forms[i], "%");
        const Words words = words_read(scratch_keep(
            text_format("%.*s%s%s", (int)before, forms[i], code.text, forms[i] + before + 2)));
        assert_string_equal(words_text(&words).text, meant);
    }
    const Words sloppy = words_read(nickname_folded(code.text).text);
    assert_string_equal(words_text(&sloppy).text, meant);
    code.text[2] = code.text[2] == '7' ? '8' : '7';
    assert_contains(arcade_run(code.text).err, "That code is mistyped");
}

static void the_line_for_a_friend_names_the_host(void **state)
{
    (void)state;
    static const struct {
        const char *connection, *host, *line;
    } cases[] = {
        {"198.51.100.7 1 192.0.2.1 22", NULL, "ssh -t play@192.0.2.1"},
        {"2001:db8::7 1 2001:db8::1 23", NULL, "ssh -t -p 23 play@2001:db8::1"},
        {"192.168.0.7 1 192.168.0.1 22", NULL, "ssh -t play@192.168.0.1"},
        {"198.51.100.7 1 172.31.0.1 22", NULL, "ssh -t play@HOST"}, /* behind a router */
        {"198.51.100.7 1 10.0.0.1 23", "example.org", "ssh -t -p 23 play@example.org"},
        {"198.51.100.7 1 10.0.0.1 23", "example.org:22", "ssh -t play@example.org"},
    };
    setenv("USER", "play", true);
    SshLine line;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        setenv("SSH_CONNECTION", cases[i].connection, true);
        assert_true(caller_ssh_line(cases[i].host, &line));
        assert_string_equal(line.text, cases[i].line);
    }
    static const char *const bad[] = {"", ":22", "a:", "a:65536", "a:22x", "a b"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(caller_ssh_line(bad[i], &line));
}

static void a_visitors_words_are_never_options(void **state)
{
    (void)state;
    assert_int_equal(arcade_run("--player", "ann", "scores").status, 0);
    setenv("SSH_CONNECTION", "192.0.2.7 50000 192.0.2.1 2222", true);
    setenv("USER", "play", true);
    static const char *const tries[] = {"--ban ann", "--who", "--dir elsewhere", "--help",
                                        "edit x"};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        setenv("SSH_ORIGINAL_COMMAND", tries[i], true);
        const Ran ran = arcade_run(NULL);
        assert_int_equal(ran.status, 1);
        assert_string_equal(ran.out, "");
        assert_contains(ran.err, "ssh -t -p 2222 play@192.0.2.1\n");
    }
    assert_false(players_get(arcade_db(), players_named(arcade_db(), "ann")).is_banned);
    assert_int_not_equal(access("elsewhere", F_OK), 0);

    setenv("SSH_ORIGINAL_COMMAND", "duel Fig", true);
    assert_contains(arcade_run(NULL).err, "ssh -t -p 2222 play@192.0.2.1 duel fig\n");
    setenv("SSH_ORIGINAL_COMMAND", "scores", true);
    assert_string_equal(arcade_run(NULL).out, "No scores yet.\n");
}

static void the_editor_and_the_commands_are_not_linked_in(void **state)
{
    (void)state;
    static const char *const absent[] = {
        " editor_", " draft_",   " pack_chooser_", " user_file_", " arguments_",
        " cli_",    " command_", " execv",         " pack_open",  " pack_locate"};
    const Ran ran = program_run_other("nm", NULL, WORDS(ARCADE_PROGRAM));
    assert_contains(ran.out, " play_open");
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        if (strstr(ran.out, absent[i]))
            fail_msg("it has%s", absent[i]);
}

static bool is_denied(int result)
{
    return result < 0 && errno == EACCES;
}

static void landlock_leaves_only_the_arcades_folder(void **state)
{
    (void)state;
    enum { CONFINED = 10, UNAVAILABLE, LOOSE };
    const char *outside = scratch_write("outside", "kept"), *fresh = scratch_path("fresh");
    const pid_t child = fork();
    if (child == 0) {
        if (sandbox_enter() == SANDBOX_UNAVAILABLE)
            _exit(UNAVAILABLE);
        const bool is_confined = is_denied(open(outside, O_RDONLY)) &&
                                 is_denied(open(outside, O_WRONLY)) && is_denied(unlink(outside)) &&
                                 is_denied(creat(fresh, 0600)) &&
                                 is_denied(symlink(outside, "link")) &&
                                 is_denied(execl("/bin/false", "false", (char *)NULL));
        _exit(is_confined && creat("inside", 0600) >= 0 ? CONFINED : LOOSE);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    if (WEXITSTATUS(status) != UNAVAILABLE)
        assert_int_equal(WEXITSTATUS(status), CONFINED);
    assert_string_equal(scratch_read("outside"), "kept");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        arcade_test(a_nickname_is_tidied_or_refused_with_its_cause),
        arcade_test(only_a_few_words_mean_anything),
        arcade_test(an_address_counts_as_its_household),
        arcade_test(a_code_is_known_however_it_is_typed),
        arcade_test(the_line_for_a_friend_names_the_host),
        arcade_test(a_visitors_words_are_never_options),
        arcade_test(the_editor_and_the_commands_are_not_linked_in),
        arcade_test(landlock_leaves_only_the_arcades_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
