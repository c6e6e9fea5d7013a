/* run, replay --verify and list, through the real binary. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "support/games.h"
#include "support/pty.h"

/* c2-c3 makes a line of four, and a cake then falls to its exit. */
static const char puzzle[] =
    "{'levelId': 'p', 'refill': false, 'moveLimit': 3, 'goals': [{'type': 'cake', 'count': 1}],"
    " 'startingPattern': ['- - - -', '@ b r y', 'r r g r']}";

static const char *pack_of(const char *json)
{
    return scratch_write("pack.json", quoted(json));
}

static const char *puzzle_pack(void)
{
    return pack_of(puzzle);
}

static void the_board_is_printed_with_its_coordinates(void **state)
{
    (void)state;
    assert_string_equal(sweetfall("run", puzzle_pack()).out,
                        "    a  b  c  d\n"
                        " 1  -  -  -  -\n"
                        " 2  @  b  r  y\n"
                        " 3  rx rx gx rx\n"
                        "playing, score 0, moves used 0, moves left 3\n"
                        "still needed: cake 1\n");
    const char *pile =
        "{'mode': 'bloom', 'pots': 0, 'flowers': [[0, 0, 'red'], [0, 0, 'red'], [2, 0, 'red']]}";
    assert_contains(sweetfall("run", pack_of(pile), "3").out,
                    "tray 1/7: red\n2 flowers left, of which these are free:\n  red    2\n");
}

static void a_wave_scores_its_cakes_and_the_rush_is_marked(void **state)
{
    (void)state;
    const char *opening = sweetfall("run", puzzle_pack(), "--json").out;
    assert_contains(opening, quoted("{'status':'playing','score':0,'movesUsed':0,'movesLeft':3,"
                                    "'goals':[{'type':'cake','left':1}]"));
    assert_contains(opening, quoted("'legalMoves':['c2-c3','c3-d3'],'waves':[]}\n"));
    const char *won = sweetfall("run", puzzle_pack(), "--json", "c2-c3").out;
    assert_contains(won, quoted("'legalMoves':[],'waves':[{'hit':['a3','b3','c3','d3'],"
                                "'made':[{'cell':'c3','special':'row'}],'score':1300},{"));
    assert_contains(won, quoted("'rush':true}]}\n"));
}

static void an_illegal_move_prints_and_writes_nothing(void **state)
{
    (void)state;
    const Ran ran = sweetfall("run", puzzle_pack(), "--record", scratch_path("r.json"), "c2-d2");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "move 1 (c2-d2) is illegal");
    assert_string_equal(ran.out, "");
    assert_null(scratch_read("r.json"));
    assert_contains(sweetfall("run", puzzle_pack(), "--level", "nine").err, "no level \"nine\"");
}

static void a_line_may_end_in_a_carriage_return_alone(void **state)
{
    (void)state;
    const char *pack = puzzle_pack();
    assert_string_equal(sweetfall_fed("a1-a2\rc2-c3\r", "run", pack, "-").out,
                        sweetfall_fed("a1-a2\nc2-c3\n", "run", pack, "-").out);
}

static void lines_as_scripts_write_them_play_like_operands(void **state)
{
    (void)state;
    const char *pack = puzzle_pack();
    const char *input = scratch_keep(
        text_format("\xEF\xBB\xBFz\033\r\n\n%-9000s.\n\xC2\xA0 C2-c3\xC2\xA0 \r\nc2-c3", "c2-c3"));
    const Ran ran = sweetfall_fed(input, "run", pack, "--json", "-");
    const char *unread = "a move in this game names two cells, like c4-d4";
    assert_int_equal(ran.status, 0);
    assert_string_equal(
        ran.out, scratch_keep(text_format("%s{\"error\":\"z?: %s\"}\n{\"error\":\"%s: %s\"}\n%s"
                                          "{\"error\":\"c2-c3: the game has ended\"}\n",
                                          sweetfall("run", pack, "--json").out, unread, "c2-c3",
                                          "the line is longer than the limit of 255 bytes",
                                          sweetfall("run", pack, "--json", "c2-c3").out)));
}

static void each_line_is_answered_before_the_next_is_sent(void **state)
{
    (void)state;
    const char *pack = puzzle_pack();
    int moves[2] = {0}, answers[2] = {0};
    assert_true(pipe(moves) == 0 && pipe(answers) == 0);
    if (fork() == 0) {
        dup2(moves[0], STDIN_FILENO);
        dup2(answers[1], STDOUT_FILENO);
        close(moves[1]);
        alarm(10);
        execl(SWEETFALL_PROGRAM, "sweetfall", "run", pack, "--json", "-", (char *)NULL);
        _exit(127);
    }
    close(answers[1]);
    FILE *stream = fdopen(answers[0], "r");
    char line[BUFSIZ];
    assert_contains(fgets(line, sizeof line, stream), "\"playing\"");
    dprintf(moves[1], "c2-c3\n");
    assert_contains(fgets(line, sizeof line, stream), "\"won\"");
    close(moves[1]);
    fclose(stream);
    wait(NULL);
}

static void a_timed_record_is_stamped_and_verifies(void **state)
{
    (void)state;
    const char *record = scratch_path("r.json");
    const Ran ran = sweetfall("run", pack_of("{'mode': 'blitz'}"), "--seed", "18446744073709551615",
                              "--record", record, "a1", "wait", "b2@5000", "c3");
    assert_int_equal(ran.status, 0);
    const char *text = scratch_read("r.json");
    assert_contains(text, quoted("['a1@700','b2@5000','c3@5700']"));
    assert_contains(sweetfall("replay", record, "--verify").out,
                    "seed 18446744073709551615: playing");

    const Ran forged = sweetfall_fed(replaced(text, "@5700", "@4000"), "replay", "--verify", "-");
    assert_int_equal(forged.status, 1);
    assert_contains(forged.err, "standard input: move 3 (c3@4000) is illegal");
    assert_int_equal(sweetfall("replay", "--verify", scratch_path("none")).status, 1);
}

static void list_shows_the_progress(void **state)
{
    (void)state;
    const char *pack =
        pack_of("{'packId': 'test', 'levels': [{'title': '果園', 'targetScore': 1}, {}]}");
    scratch_write("state/sweetfall/progress.json",
                  quoted("{'format': 1, 'packs': {'test': {'1': {'stars': 2, 'scores': [{'score': "
                         "450, 'gameId': 1}]}}}}"));
    Progress *progress = progress_load(&(Errors){0});
    session_close(session_dealt(progress, level_written("{'levelId': 2}"), 1));
    progress_free(progress);
    assert_string_equal(sweetfall("list", pack).out,
                        "LEVEL  TITLE  MODE   STARS       BEST\n"
                        "1      果園   swap   **.          450\n"
                        "2             swap                  -  in progress\n");
    assert_contains(sweetfall("list", pack, "--json").out,
                    quoted("{'levelId':1,'title':'果園','mode':'swap','stars':2,'bestScore':450,"
                           "'locked':false,'saved':false}\n"));
    assert_contains(sweetfall("list", "--json").out, "\"builtIn\":true");
}

static void a_pack_and_a_record_are_not_taken_for_each_other(void **state)
{
    (void)state;
    static const char text[] = "{\"levels\": [{}]}";
    const char *pack = scratch_write("pack.json", text), *record = scratch_path("record.json");
    assert_int_equal(sweetfall("run", pack, "--record", scratch_path("./pack.json")).status, 2);
    assert_string_equal(scratch_read("pack.json"), text);
    assert_int_equal(sweetfall("run", pack, "--record", record).status, 0);
    assert_contains(sweetfall("check", record).err, "this is a record");
    assert_contains(sweetfall("replay", "--verify", pack).err, "this is a pack");
}

static void the_record_outlasts_a_driver_that_stops_the_run(void **state)
{
    (void)state;
    const char *level = scratch_write("level.json", "{\"timeLimit\": 9}");
    Pty *pty = PTY_START(.args = WORDS("run", level, "--record", scratch_path("record.json"), "-"));
    pty_type(pty, "wait@1234\nnonsense\n");
    pty_expect(pty, "error: nonsense");
    kill(pty->pid, SIGTERM);
    assert_int_equal(pty_wait_exit(pty), 1);
    pty_close(pty);
    assert_contains(scratch_read("record.json"), "wait@1234");

    const Ran early = sweetfall("run", level, "--record", scratch_path("none/record.json"), "-");
    assert_true(early.status == 1 && !*early.out);
}

static void verifying_says_whether_the_level_is_the_installed_one(void **state)
{
    (void)state;
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    const char *record = scratch_path("r.json");
    assert_int_equal(sweetfall("run", "orchard", "--record", record).status, 0);
    assert_contains(sweetfall("replay", "--verify", record).out, "boosters used 0\n");

    assert_int_equal(sweetfall("run", pack_of("{}"), "--record", record).status, 0);
    assert_contains(sweetfall("replay", "--verify", record).out, "; the pack is not installed\n");
    scratch_write("data/sweetfall/packs/pack.json", "{}");
    assert_contains(sweetfall("replay", "--verify", record).out, "boosters used 0\n");
    scratch_write("data/sweetfall/packs/pack.json", "{\"fish\": true}");
    assert_contains(sweetfall("replay", "--verify", record).out, "is not the installed one\n");
}

static void list_shows_days_and_ranks_where_there_are_no_stars(void **state)
{
    (void)state;
    scratch_write(
        "state/sweetfall/progress.json",
        quoted("{'format': 2, 'packs': {'expedition': {'rank 2': {'stars': 1}}}, 'dailies': ["
               "{'day': '2026-01-01', 'gameId': 1, 'ended': true, 'stars': 2}, "
               "{'day': '2026-01-02', 'gameId': 2, 'ended': true}]}"));
    const Ran ran = sweetfall("list");
    assert_string_equal(ran.err, "");
    assert_contains(ran.out, " 35  1 of 2 days won\n");
    assert_contains(ran.out, " 23  an expedition, at rank 3 of 8\n");
    assert_contains(ran.out, " 4      -  -\n");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(the_record_outlasts_a_driver_that_stops_the_run),
        scratch_test(a_pack_and_a_record_are_not_taken_for_each_other),
        scratch_test(the_board_is_printed_with_its_coordinates),
        scratch_test(a_wave_scores_its_cakes_and_the_rush_is_marked),
        scratch_test(an_illegal_move_prints_and_writes_nothing),
        scratch_test(a_line_may_end_in_a_carriage_return_alone),
        scratch_test(lines_as_scripts_write_them_play_like_operands),
        scratch_test(each_line_is_answered_before_the_next_is_sent),
        scratch_test(a_timed_record_is_stamped_and_verifies),
        scratch_test(list_shows_the_progress),
        scratch_test(verifying_says_whether_the_level_is_the_installed_one),
        scratch_test(list_shows_days_and_ranks_where_there_are_no_stars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
