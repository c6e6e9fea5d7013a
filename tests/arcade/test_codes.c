/* Codes in the arcade: those that it gives, and those that it takes after the host's name. */
#include "base/short_code.h"
#include "base/text.h"
#include "support/arcade.h"

static void a_code_cannot_choose_the_seed_of_an_expedition(void **state)
{
    (void)state;
    const ShortCodeText code = short_code_text(&(ShortCode){SHORT_CODE_EXPEDITION, {1, 2, 3}, 3});
    Pty *ann = arcade_start_in_lobby("ann");
    pty_type(ann, "q");
    arcade_choose(ann, "Enter a code", "paste their message");
    pty_type(ann, code.text);
    pty_type(ann, ENTER);
    pty_expect(ann, "An expedition here takes no code");
    pty_close(ann);

    ann = ARCADE_START("--player", "ann", code.text);
    pty_expect(ann, "Sorry: an expedition here takes no code");
    pty_close(ann);
}

static void the_line_that_a_player_shares_brings_a_friend_to_the_same_deal(void **state)
{
    (void)state;
    static const char command[] = "ssh -t play@games.example.org ";
    setenv("USER", "play", true);
    Pty *ann = ARCADE_START("--host", "games.example.org", "--player", "ann");
    arcade_choose(ann, "First Pick", "MOVES");
    pty_type(ann, "p");
    arcade_choose(ann, "Share", command);
    const char *after = strstr(pty_text(ann), command) + strlen(command);
    const char *code = scratch_keep(text_format("%.*s", (int)strcspn(after, " \n"), after));
    pty_close(ann);

    setenv("SSH_ORIGINAL_COMMAND", code, true);
    assert_contains(arcade_run(NULL).err, code);
    Pty *bob = ARCADE_START_WITH_KEY("BBBB", NULL);
    arcade_choose_name(bob, "bob");
    pty_expect(bob, "MOVES");
    pty_type(bob, "p");
    arcade_choose(bob, "Share", code);
    pty_close(bob);
}

static void a_code_after_the_hosts_name_adds_a_key(void **state)
{
    (void)state;
    const PlayerId ann = players_add(arcade_db(), "ssh-ed25519 AAAA", "Ann", NULL);
    KeyCode code;
    assert_true(players_offer_code(arcade_db(), ann, &code, NULL));
    arcade_assert_sent_away(ARCADE_START(code.text), "you came with none");
    arcade_assert_sent_away(ARCADE_START_WITH_KEY("AAAA", code.text), "has a nickname");
    Pty *second = ARCADE_START_WITH_KEY("BBBB", code.text);
    pty_expect(second, "Hello, Ann!");
    pty_close(second);
    arcade_assert_sent_away(ARCADE_START_WITH_KEY("CCCC", code.text), "been used");
}

static void a_code_that_is_given_for_a_nickname_adds_the_key_too(void **state)
{
    (void)state;
    const PlayerId ann = players_add(arcade_db(), "ssh-ed25519 AAAA", "Ann", NULL);
    KeyCode code;
    assert_true(players_offer_code(arcade_db(), ann, &code, NULL));
    Pty *second = ARCADE_START_WITH_KEY("BBBB", NULL);
    arcade_choose_name(second, code.text);
    pty_expect(second, "Hello, Ann!");
    pty_close(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        arcade_test(a_code_cannot_choose_the_seed_of_an_expedition),
        arcade_test(the_line_that_a_player_shares_brings_a_friend_to_the_same_deal),
        arcade_test(a_code_after_the_hosts_name_adds_a_key),
        arcade_test(a_code_that_is_given_for_a_nickname_adds_the_key_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
