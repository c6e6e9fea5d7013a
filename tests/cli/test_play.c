/* The commands that need a terminal. */
#include "base/text.h"
#include "support/games.h"
#include "support/player.h"
#include "support/program.h"

#define TO_WIN "{\"seed\": 3, \"moveLimit\": 30, \"targetScore\": 9000}"

static void without_a_terminal_they_say_how_to_get_one(void **state)
{
    (void)state;
    const char *level = scratch_write("level.json", TO_WIN);
    const char *record = scratch_write("record.json", sweetfall("solve", level).out);
    const Ran runs[] = {sweetfall("--ascii"), sweetfall("play"), sweetfall("play", level),
                        sweetfall("replay", record)};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        assert_int_equal(runs[i].status, 1);
        assert_string_equal(runs[i].out, "");
        assert_contains(runs[i].err, "ssh -t");
    }
}

static void a_bad_file_is_refused_before_the_terminal_is_touched(void **state)
{
    (void)state;
    const char *bad = scratch_write("bad.json", "{\"moveLimt\": 3}");
    const char *const *const commands[] = {
        WORDS("play", bad),   WORDS("play", "--race", bad), WORDS("play", "--level", "bad.json"),
        WORDS("replay", bad), WORDS("--theme", bad),
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = PTY_START(.args = commands[i], .cols = 200);
        assert_int_equal(pty_wait_exit(pty), 1);
        assert_true(pty_shows(pty, "bad.json"));
        assert_int_equal(pty->wipes + pty->frames, 0);
        pty_close(pty);
    }
}

static void a_pack_may_come_from_standard_input(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = PTY_START(.args = WORDS("play", "-", "--speed", "off"), .input = player->path);
    player_settle(pty);
    player_move(player, pty);
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
    player_free(player);
}

static void a_seed_overrides_the_levels_own(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    game_start(player->history, &player->level, 99, (Boosters){0});
    Pty *pty = PTY_START(.args = WORDS("play", player->path, "--seed", "99", "--speed", "off"));
    player_move(player, pty);
    player_move(player, pty);
    pty_close(pty);
    player_free(player);
}

/* Plays the level to its end away from the terminal, and takes the player back to the deal. */
static const char *record_of(Player *player)
{
    const char *moves = "";
    while (player_game(player)->status == STATUS_PLAYING)
        moves =
            scratch_keep(text_format("%s%s\n", moves, move_text(player_think(player), false).text));
    const char *path = scratch_path("record.json");
    assert_int_equal(sweetfall_fed(moves, "run", player->path, "--record", path, "-").status, 0);
    player->moves = 0;
    return path;
}

static void a_race_is_on_the_rivals_deal(void **state)
{
    (void)state;
    Player *player = player_new(TO_WIN);
    const char *record = record_of(player);
    assert_int_equal(sweetfall("play", "--race", record, "--seed", "1").status, 2);

    Pty *pty = PTY_START(.args = WORDS("play", "--race", record, "--speed", "off"));
    while (player_game(player)->status == STATUS_PLAYING)
        player_type(pty, player_think(player));
    pty_expect(pty, "You tied with the rival");
    pty_close(pty);
    player_free(player);
}

static void a_race_is_won_by_the_higher_score(void **state)
{
    (void)state;
    Player *player = player_new("{\"seed\": 3, \"moveLimit\": 1}");
    const Game dealt = *player_game(player);
    Move moves[2] = {0}; /* the worst and the best */
    int64_t least = INT64_MAX, most = 0;
    for (unsigned i = 0; i < dealt.move_count; i++) {
        Game game = dealt;
        game_play(&game, game_move(&dealt, i), NULL);
        moves[0] = game.score < least ? game_move(&dealt, i) : moves[0];
        moves[1] = game.score > most ? game_move(&dealt, i) : moves[1];
        least = MIN(least, game.score);
        most = MAX(most, game.score);
    }
    const char *record = scratch_path("record.json");
    for (int wins = 0; wins < 2; wins++) {
        sweetfall("run", player->path, "--record", record, move_text(moves[!wins], false).text);
        Pty *pty = PTY_START(.args = WORDS("play", "--race", record, "--speed", "off"));
        player_settle(pty);
        player_type(pty, moves[wins]);
        pty_expect(pty, wins ? "You beat the rival" : "You lost to the rival");
        pty_close(pty);
    }
    player_free(player);
}

static void a_record_that_does_not_verify_cannot_be_raced(void **state)
{
    (void)state;
    const char *sound = sweetfall("solve", scratch_write("level.json", TO_WIN)).out;
    const char *illegal = replaced(sound, "'moves': [", "'moves': ['a1-h8',");
    const Ran ran = sweetfall("play", "--race", scratch_write("record.json", illegal));
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "record.json: move 1 (a1-h8) is illegal");
}

static void a_race_on_an_eased_level_earns_nothing_on_the_real_one(void **state)
{
    (void)state;
    Player *player = player_new("{\"packId\": \"orchard\", \"levels\": [{\"levelId\": "
                                "\"first-pick\", \"seed\": 1, \"targetScore\": 1}]}");
    Pty *pty = PTY_START(.args = WORDS("play", "--race", record_of(player), "--speed", "off"),
                         .home = SCRATCH_HOME);
    player_type(pty, player_think(player));
    pty_expect(pty, "Your first score");
    pty_close(pty);
    assert_null(strstr(sweetfall("list", "orchard", "--json").out, "\"stars\":3"));
    player_free(player);
}

static void a_replay_plays_pauses_and_steps(void **state)
{
    (void)state;
    Player *player = player_new(TO_WIN);
    Pty *pty = PTY_START(.args = WORDS("replay", record_of(player), "--speed", "off"));
    pty_expect(pty, "Move 1 of");
    pty_type(pty, " " HOME RIGHT RIGHT LEFT);
    pty_sync(pty);
    player->moves = 1;
    player_expect(player, pty);
    assert_true(pty_shows(pty, "paused"));
    pty_type(pty, END);
    pty_expect(pty, "· won");
    pty_close(pty);
    player_free(player);
}

static void the_daily_pack_opens_on_todays_challenge(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = WORDS("play", "daily"));
    pty_expect(pty, "This attempt counts");
    pty_close(pty);
}

static void a_race_on_an_installed_level_is_in_its_pack(void **state)
{
    (void)state;
    const char *win = sweetfall("solve", "orchard", "--level", "first-pick").out;
    Pty *pty = PTY_START(.args = WORDS("play", "--race", scratch_write("record.json", win),
                                       "--speed", "off", "--tiles", "tiny"),
                         .home = SCRATCH_HOME);
    pty_expect(pty, "The Orchard 1");
    pty_type(pty, "p");
    pty_expect(pty, "Share this game");
    pty_click_on(pty, "Share this game");
    pty_expect(pty, "A friend can play this deal");
    pty_close(pty);
}

static void only_the_ladders_own_rival_is_described(void **state)
{
    (void)state;
    const struct {
        const char *option;
        bool is_pip;
    } cases[] = {{"--bot=random", true}, {"--bot=greedy", false}, {"--two-players", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = PTY_START(.args = WORDS("play", "duels", cases[i].option, "--speed", "off"));
        pty_expect(pty, "q back");
        assert_int_equal(pty_shows(pty, "Pip swaps at random"), cases[i].is_pip);
        assert_int_equal(pty_shows(pty, "Pip"), strcmp(cases[i].option, "--two-players") != 0);
        pty_close(pty);
    }
}

static void a_levels_number_leads_to_its_id(void **state)
{
    (void)state;
    assert_contains(sweetfall("play", "orchard", "--level", "1").err, "mean \"first-pick\"?");
    assert_contains(sweetfall("play", "orchard", "--level", "17").err, "mean \"bramble\"?");
    assert_contains(sweetfall("play", "orchard", "--level", "Jam Jar").err, "mean \"jam-jar\"?");
    assert_contains(sweetfall("play", "orchard", "--level", "0").err, "shows the ids");
    assert_contains(sweetfall("play", "orchard", "--level", "18").err, "shows the ids");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_daily_pack_opens_on_todays_challenge),
        scratch_test(without_a_terminal_they_say_how_to_get_one),
        scratch_test(a_bad_file_is_refused_before_the_terminal_is_touched),
        scratch_test(a_pack_may_come_from_standard_input),
        scratch_test(a_seed_overrides_the_levels_own),
        scratch_test(a_race_is_on_the_rivals_deal),
        scratch_test(a_race_is_won_by_the_higher_score),
        scratch_test(a_record_that_does_not_verify_cannot_be_raced),
        scratch_test(a_race_on_an_eased_level_earns_nothing_on_the_real_one),
        scratch_test(a_replay_plays_pauses_and_steps),
        scratch_test(a_race_on_an_installed_level_is_in_its_pack),
        scratch_test(only_the_ladders_own_rival_is_described),
        scratch_test(a_levels_number_leads_to_its_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
