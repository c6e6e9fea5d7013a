/* The daily through a terminal. Given arguments, this file is the program, on the
 * test's calendar. */
#include "base/base64.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "play/daily.h"
#include "play/game_code.h"
#include "support/calendar.h"
#include "support/player.h"
#include "support/program.h"

static const char *own_path;
static InstalledPacks packs;

#define START(...)                                                                                 \
    PTY_START(.program = own_path, .args = WORDS(__VA_ARGS__, "--speed", "off"),                   \
              .home = SCRATCH_HOME)

static const Pack *daily(void)
{
    return installed_packs_find(&packs, DAILY_PACK_ID);
}

static Player *player_of(Day day)
{
    Player *player = (void *)scratch_keep(memory_new(1, sizeof *player));
    player->level = daily_level(daily(), day);
    game_start(player->history, &player->level, player->level.seed, (Boosters){0});
    return player;
}

/* With the mouse, since the cursor leaps over holes. */
static void swap(Player *player, Pty *pty, Move move)
{
    const Point from = player_point(player, move.from), to = player_point(player, move.to);
    Game game = *player_game(player);
    game_play(&game, move, NULL);
    player->history[++player->moves] = game;
    pty_drag(pty, from.x, from.y, to.x, to.y);
    if (game.status == STATUS_PLAYING)
        player_expect(player, pty);
}

static void play_towards_a_win(Player *player, Pty *pty, int moves)
{
    const BotsDay bots = daily_ask_bots(&player->level);
    while (player->moves < MIN(moves, (int)bots.best.count))
        swap(player, pty, bots.best.items[player->moves]);
    free(bots.best.items);
}

/* The screen's text as far as the end of `last`, without the blanks that end its lines. */
static const char *as_copied(const char *text, const char *last)
{
    char lines[512] = "";
    for (const char *end = strstr(text, last) + strlen(last); text < end; text++)
        if (text[strspn(text, " ")] != '\n' || *text == '\n')
            text_append(lines, sizeof lines, "%c", *text);
    return scratch_keep(base64_encode(lines, strlen(lines)));
}

static void a_daily_is_played_across_midnight_and_a_dropped_link(void **state)
{
    (void)state;
    Player *player = player_of(A_MONDAY);
    calendar_set(A_MONDAY, SECONDS_A_DAY - 60);
    Pty *pty = START("--no-bell");
    pty_click_on(pty, "Daily");
    pty_expect(pty, "One attempt counts");
    pty_expect(pty, "Doodle: ");
    pty_type(pty, ENTER);
    pty_expect(pty, "This attempt counts");
    play_towards_a_win(player, pty, 2);
    static const char *const refusals[][2] = {
        {"u", "no undo"}, {"i", "no hints"}, {"1", "no boosters"}, {"r", "only one attempt"}};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        pty_type(pty, refusals[i][0]);
        pty_expect(pty, refusals[i][1]);
    }

    calendar_set(A_MONDAY + 1, 60);
    play_towards_a_win(player, pty, 4);
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_close(pty);

    pty = START("--no-bell");
    pty_expect(pty, "› Continue");
    pty_type(pty, ENTER);
    player_expect(player, pty);
    play_towards_a_win(player, pty, INT32_MAX);
    pty_expect(pty, "Streak: 1 day");
    pty_type(pty, "q");
    pty_expect(pty, "new · 1 day");
    pty_click_on(pty, "Daily");
    pty_expect(pty, "One attempt counts");
    pty_type(pty, LEFT);
    pty_expect(pty, "Won in");
    pty_expect(pty, "1 of 31 days played");
    pty_type(pty, ENTER);
    pty_click_on(pty, "Share your result");
    pty_expect(pty, "Sweetfall daily 2024-10-07 ★");
    pty_type(pty, "qqq");
    assert_int_equal(pty_wait_exit(pty), 0);

    assert_true(pty_is_restored(pty));
    const ShortCodeText code =
        game_code_of_day(&player->level, A_MONDAY, player_game(player)->score);
    assert_contains(pty_text(pty), "Sweetfall daily 2024-10-07 ★");
    assert_contains(pty_text(pty), code.text);
    assert_false(pty_shows(pty, player->level.title));
    const char *first = strstr(pty_text(pty), "Sweetfall daily");
    assert_string_equal(pty->clipboard, as_copied(first, code.text));
    pty_close(pty);
}

static void a_friends_code_leads_to_the_attempt_and_then_to_practice(void **state)
{
    (void)state;
    Player *player = player_of(A_MONDAY);
    const ShortCodeText code = game_code_of_day(&player->level, A_MONDAY, 1234);
    calendar_set(A_MONDAY, 0);
    Pty *pty = START("play", code.text);
    pty_expect(pty, "This attempt counts");
    pty_expect(pty, "TO BEAT");
    play_towards_a_win(player, pty, INT32_MAX);
    pty_expect(pty, "You beat the sender's 1,234");
    pty_expect(pty, "New badge: Birdie");
    pty_type(pty, "r");
    pty_expect(pty, "Practice");
    pty_expect(pty, "u undo");
    pty_type(pty, "q");
    pty_wait_exit(pty);
    assert_contains(pty_text(pty), "Sweetfall daily 2024-10-07");
    pty_close(pty);

    pty = START("play", code.text);
    pty_expect(pty, "Practice");
    pty_close(pty);
    pty = START("play", "daily");
    pty_expect(pty, "Won in");
    pty_expect(pty, "1 of 31 days played");
    pty_type(pty, ENTER);
    pty_click_on(pty, "Watch the bot's way");
    pty_expect(pty, "Move ");
    pty_close(pty);
}

static void expect_forbidden(Pty *pty)
{
    pty_expect(pty, "play your one attempt first");
    pty_expect(pty, "October 2024");
    pty_close(pty);
}

static void no_seed_race_or_code_rehearses_the_attempt(void **state)
{
    (void)state;
    calendar_set(A_MONDAY, 0);
    const Level board = pack_level(daily(), daily_board(daily(), A_MONDAY));
    Record *record = record_new("daily", &board, player_of(A_MONDAY)->level.seed, (Boosters){0});
    const char *seed = scratch_keep(text_format("%llu", (unsigned long long)record->attempt.seed));
    const char *path = scratch_write("friend.json", scratch_keep(record_text(record)));
    ShortCodeText code;
    assert_true(game_code_of(daily(), record, &code));
    record_free(record);

    expect_forbidden(START("play", "daily", "--seed", seed));
    expect_forbidden(START("play", "--level", board.id, "--seed", seed));
    expect_forbidden(START("play", "daily", "--race", "bot"));
    expect_forbidden(START("play", "--race", path));
    expect_forbidden(START("play", code.text));
}

static void discarding_the_attempt_in_the_menu_gives_it_up(void **state)
{
    (void)state;
    calendar_set(A_MONDAY, 0);
    Pty *pty = START("play", "daily");
    pty_expect(pty, "This attempt counts");
    pty_type(pty, "q");
    pty_wait_exit(pty);
    pty_close(pty);

    pty = START("--no-bell");
    pty_click_on(pty, "Saved games");
    pty_type(pty, "\177");
    pty_expect(pty, "Give up your one attempt?");
    pty_type(pty, DOWN ENTER "q");
    pty_expect(pty, "Quit");
    pty_click_on(pty, "Daily");
    pty_expect(pty, "You gave this one up.");
    pty_type(pty, PAGE_UP ENTER);
    pty_expect(pty, "Saturday, 2024-09-07");
    pty_type(pty, ENTER);
    pty_expect(pty, "u undo");
    pty_close(pty);
}

static void any_game_is_shared_by_a_code_typed_loosely(void **state)
{
    (void)state;
    Pty *pty = START("play", "endless", "--level", "classic", "--seed", "77");
    pty_expect(pty, "RANK 1");
    pty_type(pty, "p");
    pty_click_on(pty, "Share this game");
    pty_expect(pty, "sweetfall play G");
    char first[8], second[8], rest[40];
    assert_int_equal(sscanf(strstr(pty_text(pty), "sweetfall play G"),
                            "sweetfall play %5s-%5s-%39s", first, second, rest),
                     3);
    pty_close(pty);

    first[0] = 'g';
    pty = PTY_START(.args = WORDS("play", first, second, rest));
    pty_expect(pty, "Classic");
    pty_type(pty, "p");
    pty_click_on(pty, "Share this game");
    pty_expect(pty, rest);
    pty_close(pty);
}

static int run_as_program(int argc, char **argv)
{
    const bool is_play = strcmp(argv[1], "play") == 0;
    const Command *command = is_play ? &command_play : &command_menu;
    Arguments arguments;
    return arguments_parse(&arguments, command, argc - is_play, argv + is_play)
               ? (int)command->run(&arguments)
               : EXIT_USAGE;
}

int main(int argc, char **argv)
{
    text_init();
    if (argc > 1)
        return run_as_program(argc, argv);
    own_path = argv[0];
    packs = installed_packs_load_built_in();
    const struct CMUnitTest tests[] = {
        scratch_test(a_daily_is_played_across_midnight_and_a_dropped_link),
        scratch_test(a_friends_code_leads_to_the_attempt_and_then_to_practice),
        scratch_test(no_seed_race_or_code_rehearses_the_attempt),
        scratch_test(discarding_the_attempt_in_the_menu_gives_it_up),
        scratch_test(any_game_is_shared_by_a_code_typed_loosely),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    installed_packs_free(&packs);
    return failed;
}
