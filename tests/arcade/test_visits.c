/* The arcade's screens, through the real program. */
#include <inttypes.h>
#include <unistd.h>

#include "arcade/store/tables.h"
#include "base/text.h"
#include "bot/bot.h"
#include "support/arcade.h"
#include "view/widgets.h"

/* The host's own pack: one level that any move wins. */
static const char own_pack[] =
    "{\"packId\": \"house\", \"title\": \"House\", \"levels\": [{\"title\": "
    "\"Porch\", \"seed\": 7, \"moveLimit\": 9, \"targetScore\": 1}]}";

static void a_key_has_a_nickname_and_saves_which_a_code_shares(void **state)
{
    (void)state;
    Pty *first = ARCADE_START_WITH_KEY("AAAA", NULL);
    arcade_choose_name(first, "Zoë");
    pty_expect(first, "Hello, Zoë!");
    arcade_choose(first, "Account", "Add another key");
    arcade_choose(first, "Add another key", "within 10 minutes");
    const char *code = scratch_keep(db_find_text(arcade_db(), "SELECT code FROM key_codes"));
    assert_true(pty_shows(first, code));
    pty_type(first, "qq" HOME ENTER);
    pty_expect(first, "MOVES");
    pty_sync(first);
    pty_close(first);

    Pty *second = ARCADE_START_WITH_KEY("BBBB", NULL);
    arcade_choose(second, "I have one", "Your code");
    pty_paste(second, code);
    pty_type(second, ENTER);
    pty_expect(second, "Hello, Zoë!");
    pty_expect(second, "Continue");
    pty_close(second);

    Pty *stranger = ARCADE_START_WITH_KEY("CCCC", NULL);
    arcade_choose_name(stranger, "Max");
    pty_expect(stranger, "How to play");
    assert_false(pty_shows(stranger, "Continue"));
    pty_close(stranger);
}

static void a_guest_is_told_what_is_not_kept_and_leaves_nothing(void **state)
{
    (void)state;
    for (int is_killed = 1; is_killed >= 0; is_killed--) {
        Pty *pty = ARCADE_START(NULL);
        pty_expect(pty, "With no SSH key you are a guest");
        pty_type(pty, ENTER);
        pty_expect(pty, "First Pick");
        pty_type(pty, ENTER);
        pty_expect(pty, "MOVES");
        pty_sync(pty);
        assert_int_not_equal(rmdir("guests"), 0);
        if (!is_killed) {
            pty_type(pty, "qq");
            assert_int_equal(pty_wait_exit(pty), 0);
        }
        pty_close(pty);
    }
    assert_int_equal(rmdir("guests") | rmdir("players") | rmdir(WAKEUP_FOLDER), 0);
}

static void an_invitation_a_phrase_and_a_rematch(void **state)
{
    (void)state;
    Pty *ann = arcade_start_in_lobby("ann"), *bob = ARCADE_START("--player", "bob");
    for (int accepts = 0; accepts < 2; accepts++) {
        arcade_choose(ann, "bob", "Invite to a duel");
        arcade_choose(ann, "Invite to a duel", "Asking bob");
        pty_expect(bob, "Duel ann?");
        pty_type(bob, accepts ? "\031" : "\016");
        pty_expect(ann, accepts ? "Round 1/5 · 0:" : "bob cannot duel");
        pty_expect_gone(bob, "Duel ann?");
        pty_type(ann, "\f");
        pty_expect_gone(ann, "bob cannot duel");
    }
    pty_expect(bob, "Round 1/5");
    pty_type(bob, "t" DOWN ENTER);
    pty_expect(ann, "bob: “Good luck!”");
    const char *seed = scratch_keep(
        text_format("%llu", (unsigned long long)arcade_last_duel()->record->attempt.seed));
    assert_false(pty_shows(ann, seed));

    pty_type(bob, "q" DOWN ENTER);
    pty_expect(ann, "Your rating: 1016 (+16)");
    assert_true(pty_shows(ann, seed));
    pty_expect(bob, "ann wins!");
    pty_run_for(bob, 900); /* the dialog ignores Enter so soon after one */
    arcade_choose(ann, "Rematch", "Asking bob");
    pty_expect(bob, "ann wants a rematch");
    pty_click_on(bob, "Rematch");
    pty_expect_gone(ann, "Your rating");
    assert_int_equal(arcade_last_duel()->id, 2);
    pty_close(ann);
    pty_expect(bob, "ann dropped out");
    pty_close(bob);
}

static void a_duel_that_is_resigned_is_nobodys_turn(void **state)
{
    (void)state;
    Pty *ann = ARCADE_START("--player", "ann", "duel", "fig");
    Pty *bob = ARCADE_START("--player", "bob", "duel", "fig");
    pty_expect(ann, "Round 1/5");
    pty_expect(bob, "Round 1/5");
    enum { ALL = 3 };
    Pty *const all[ALL] = {bob, ann, ARCADE_START("--player", "cy", "watch", "ann")};
    for (size_t i = 0; i < ALL; i++) {
        pty_resize(all[i], 160, 40); /* where the result leaves the panel in view */
        pty_expect(all[i], " turn");
    }
    pty_type(bob, "q" DOWN ENTER);
    for (size_t i = 0; i < ALL; i++) {
        pty_expect(all[i], all[i] == ann ? "You win" : "ann wins");
        pty_expect_gone(all[i], " turn");
    }
    for (size_t i = 0; i < ALL; i++)
        pty_close(all[i]);
}

static void a_bot_passes_the_time_until_a_person_comes(void **state)
{
    (void)state;
    Pty *ann = ARCADE_START("--player", "ann", "duel");
    arcade_choose(ann, "Play Pip (bot)", "Round 1/5");
    assert_true(pty_shows(ann, "Pip (bot)"));
    Pty *bob = arcade_start_in_lobby("bob");
    arcade_choose(bob, "wants a duel", "Duel now");
    arcade_choose(bob, "Duel now", "Round 1/5");
    pty_expect_gone(ann, "Pip (bot)");
    arcade_play_move(ann, "ann", bob);
    pty_close(ann);
    pty_close(bob);
}

static void a_turn_runs_out_on_both_screens(void **state)
{
    (void)state;
    arcade_limit("turn-seconds=1");
    Pty *ann = ARCADE_START("--player", "ann", "duel", "fig");
    Pty *bob = ARCADE_START("--player", "bob", "duel", "FIG");
    pty_expect(ann, "let 3 turns run out");
    pty_expect(bob, "let 3 turns run out");
    pty_close(ann);
    pty_close(bob);
}

/* Makes the greedy bot's swap in the game that is being watched, and returns the new score. */
static int64_t swap_on_show(Pty *pty)
{
    arcade_await(pty, "SELECT count(*) FROM broadcasts");
    Record *record = arcade_game_on_show();
    Game *game = &record->attempt.game;
    const Move move = bot_reply(bot_spec(BOT_GREEDY), game, 1);
    arcade_type_swap(pty, move);
    game_play(game, move, NULL);
    const int64_t score = game->score;
    record_free(record);
    return score;
}

static void a_game_in_the_hosts_pack_is_watched_and_reaches_its_table(void **state)
{
    (void)state;
    scratch_write("arcade/sweetfall/packs/house.json", own_pack);
    Pty *ann = ARCADE_START("--player", "ann");
    arcade_choose(ann, "Swap", "The Orchard");
    pty_type(ann, END ENTER);
    pty_expect(ann, "Porch");
    pty_type(ann, ENTER);
    pty_expect(ann, "MOVES");

    Pty *bob = PTY_START(.program = ARCADE_PROGRAM,
                         .args = ARCADE_WORDS("--player", "bob", "watch"), .cols = 40, .rows = 20);
    arcade_choose(bob, "Porch", "Watch");
    pty_click_on(bob, "Watch");
    arcade_await(bob, "SELECT max(watched_visit) FROM visits");
    pty_expect(ann, "1 is watching you");
    pty_expect(bob, "Live");
    const Numeral score = widget_numeral(swap_on_show(ann));
    arcade_await(ann, "SELECT count(*) FROM scores");
    pty_expect(bob, score.text);
    pty_expect(ann, "No. 1 in the arcade: Porch");
    const Ran ran = arcade_run("scores");
    assert_contains(ran.out, "Levels: Porch\n  1  ann");
    assert_contains(ran.out, score.text);

    pty_close(ann);
    pty_type(bob, "q");
    arcade_choose(bob, "Score tables", "Ratings");
    pty_type(bob, LEFT ENTER ENTER END);
    pty_expect(bob, "Move 1 of 1");
    pty_close(bob);
}

static void one_who_says_no_is_not_watched(void **state)
{
    (void)state;
    Pty *ann = ARCADE_START("--player", "ann");
    arcade_choose(ann, "Account", "Others may watch me");
    pty_type(ann, ENTER "q" HOME ENTER);
    pty_expect(ann, "MOVES");
    Pty *bob = ARCADE_START("--player", "bob", "watch", "Ann");
    pty_expect(bob, "ann would rather not be watched");
    arcade_await(bob, "SELECT max(watched_visit) FROM visits");
    pty_sync(ann);
    pty_sync(ann);
    assert_false(db_find_int(arcade_db(), "SELECT count(*) FROM broadcasts"));
    assert_false(pty_shows(ann, "watching you"));
    pty_close(ann);
    pty_close(bob);
}

static void a_visitor_who_asks_for_no_colour_gets_none(void **state)
{
    (void)state;
    Pty *ann = PTY_START(.program = ARCADE_PROGRAM, .args = ARCADE_WORDS("--player", "ann"),
                         .env = WORDS("NO_COLOR=1"));
    pty_expect(ann, "Lobby");
    const VTermScreenCell corner = pty_cell(ann, 0, 12);
    assert_true(VTERM_COLOR_IS_DEFAULT_BG(&corner.bg));
    pty_close(ann);
}

static void a_new_nickname_reaches_a_duel_and_its_watchers(void **state)
{
    (void)state;
    Pty *rude = ARCADE_START("--player", "Rude", "duel");
    Pty *bob = ARCADE_START("--player", "bob", "duel");
    pty_expect(rude, "Round 1/5");
    Pty *cy = ARCADE_START("--player", "cy", "watch", "rude");
    pty_expect(cy, "Live: Rude");
    pty_expect(bob, "1 watching");
    assert_int_equal(arcade_run("--rename", "rude", "Kind").status, 0);
    pty_expect(cy, "Live: Kind");
    pty_expect_gone(cy, "Rude");
    pty_expect_gone(bob, "Rude");
    pty_close(rude);
    pty_close(bob);
    pty_close(cy);
}

static void a_player_is_shown_no_path_file_or_editor(void **state)
{
    (void)state;
    const PlayerId player = players_vouched_for(arcade_db(), "ann", NULL);
    scratch_write(
        scratch_keep(text_format("arcade/players/%" PRId64 "/sweetfall/progress.json", player)),
        "{");
    Pty *ann = arcade_start_in_lobby("ann");
    pty_expect(ann, "set aside as progress");
    pty_type(ann, "q");
    arcade_choose(ann, "Races", "You and a bot");
    assert_false(pty_shows(ann, "FILE"));
    pty_type(ann, "q");
    arcade_choose(ann, "Settings", "Keys");
    pty_click_on(ann, "Keys");
    pty_expect_gone(ann, "Settings");
    pty_type(ann, END);
    pty_expect(ann, "Reset all");
    assert_false(pty_shows(ann, "editor"));
    pty_close(ann);
}

static bool has_scenery(Pty *pty, const void *context)
{
    (void)context;
    return pty_cell(pty, 0, 20).bg.indexed.idx != pty_cell(pty, 0, 39).bg.indexed.idx;
}

static void the_pages_have_scenery_in_a_large_window(void **state)
{
    (void)state;
    static const char *const pages[][2] = {{"Score tables", "No one has a rating"},
                                           {"Duel anyone", "Waiting for a rival"}};
    Pty *ann = arcade_start_in_lobby("ann");
    pty_resize(ann, 120, 40);
    pty_expect(ann, "╯");
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        pty_wait(ann, has_scenery, NULL, "the lobby's scenery");
        arcade_choose(ann, pages[i][0], pages[i][1]);
        pty_wait(ann, has_scenery, NULL, "the page's scenery");
        pty_type(ann, "q");
        pty_expect(ann, "Here now");
    }
    pty_close(ann);
}

/* A window that has just grown is blank below, which must not pass for scenery. */
static bool sky_is_painted(Pty *pty, const void *context)
{
    (void)context;
    return pty_cell(pty, 0, 2).bg.indexed.idx != pty_cell(pty, 0, 20).bg.indexed.idx;
}

static void a_watched_expedition_has_its_scenery(void **state)
{
    (void)state;
    Pty *ann = ARCADE_START("--player", "ann");
    arcade_choose(ann, "Expeditions", "Set out for");
    arcade_choose(ann, "Set out for", "which way?");
    pty_type(ann, ENTER);
    pty_expect(ann, "MOVES");
    Pty *bob = ARCADE_START("--player", "bob", "watch", "ann");
    pty_expect(bob, "MOVES");
    pty_resize(bob, 120, 40);
    pty_wait(bob, sky_is_painted, NULL, "the expedition's scenery");
    pty_close(bob);
    pty_close(ann);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        arcade_test(a_key_has_a_nickname_and_saves_which_a_code_shares),
        arcade_test(a_guest_is_told_what_is_not_kept_and_leaves_nothing),
        arcade_test(an_invitation_a_phrase_and_a_rematch),
        arcade_test(a_duel_that_is_resigned_is_nobodys_turn),
        arcade_test(a_bot_passes_the_time_until_a_person_comes),
        arcade_test(a_turn_runs_out_on_both_screens),
        arcade_test(a_game_in_the_hosts_pack_is_watched_and_reaches_its_table),
        arcade_test(one_who_says_no_is_not_watched),
        arcade_test(a_visitor_who_asks_for_no_colour_gets_none),
        arcade_test(a_new_nickname_reaches_a_duel_and_its_watchers),
        arcade_test(a_player_is_shown_no_path_file_or_editor),
        arcade_test(the_pages_have_scenery_in_a_large_window),
        arcade_test(a_watched_expedition_has_its_scenery),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
