#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "support/games.h"

static const char file[] = "state/sweetfall/progress.json";

static Gains finish(Progress *progress, const Level *level, int stars, int64_t score, uint64_t game)
{
    return progress_add(progress,
                        &(Achievement){"orchard", level, stars,
                                       .score = {score, (int64_t)game, game, {.hints = true}}});
}

static const Level *numbered(int id)
{
    return level_written(scratch_keep(text_format("{'levelId': %d}", id)));
}

static void the_best_five_scores_are_listed_and_stars_never_fall(void **state)
{
    (void)state;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    static const int scores[] = {30, 50, 10, 50, 40, 20, 5}, ranks[] = {1, 1, 3, 2, 3, 5, 0};
    for (size_t i = 0; i < COUNT_OF(scores); i++)
        assert_int_equal(finish(progress, numbered(1), i == 1 ? 3 : 1, scores[i], i + 1).rank,
                         ranks[i]);
    assert_int_equal(finish(progress, numbered(1), 1, SCORE_MAX, 1).rank, 1);
    progress_free(progress);

    progress = progress_load(&notices);
    const LevelProgress *level = progress_of_level(progress, "orchard", "1");
    static const int64_t listed[] = {SCORE_MAX, 50, 50, 40, 20};
    assert_int_equal(level->stars, 3);
    assert_int_equal(level->score_count, SCORE_LIST_MAX);
    for (int i = 0; i < SCORE_LIST_MAX; i++)
        assert_int_equal(level->scores[i].score, listed[i]);
    assert_true(level->scores[1].time == 2 && level->scores[1].marks.hints);
    assert_int_equal(progress_of_level(progress, "other", "1")->stars, 0);
    progress_free(progress);
}

static void only_new_stars_earn_boosters_and_each_kind_in_turn(void **state)
{
    (void)state;
    Progress *progress = progress_load(&(Errors){0});
    for (int game = 0; game < 16; game++)
        finish(progress, numbered(game % 8), 2, 1, (uint64_t)game + 1);
    const Boosters expected = {{1, 1, 1, 1}}, own = progress_boosters(progress);
    assert_memory_equal(&own, &expected, sizeof own);
    progress_free(progress);
}

static int hammers_for(Progress *progress, const char *key, const char *id, int stars)
{
    const Level *level = level_written(scratch_keep(text_format("{'levelId': '%s'}", id)));
    return progress_add(progress, &(Achievement){.pack_key = key, .level = level, .stars = stars})
        .earned.count[BOOSTER_HAMMER];
}

/* The second file has kept a key of format 1, which is also a built-in pack's. The third has not
 * been seen since format 1. */
static void the_stars_of_a_file_bring_no_booster_nearer(void **state)
{
    (void)state;
    Progress *progress = progress_load(&(Errors){0});
    progress_add_seen_pack(progress, seen_pack_of(&(Pack){.id = "orchard", .key = {"orchard"}}));
    for (int stars = 1; stars <= STARS_MAX; stars++) {
        assert_int_equal(hammers_for(progress, "farm~0123456789abcdef", "a", stars), 0);
        assert_int_equal(hammers_for(progress, "orchard", "made-up", stars), 0);
        assert_int_equal(hammers_for(progress, "unseen", "a", stars), 0);
    }
    assert_int_equal(hammers_for(progress, "orchard", "first-pick", 3), 0);
    assert_int_equal(hammers_for(progress, "daily", "any", 1), 1);
    progress_free(progress);
}

static void boosters_of_a_listed_game_never_come_back(void **state)
{
    (void)state;
    Progress *progress = progress_load(&(Errors){0});
    finish(progress, numbered(1), 2, 1, 1);
    finish(progress, numbered(2), 2, 1, 2);
    assert_false(progress_spend(progress, 3, (Boosters){{2}}));
    assert_true(progress_spend(progress, 3, (Boosters){{1}}));
    finish(progress, numbered(3), 1, 1, 3);
    progress_spend(progress, 3, (Boosters){0});
    assert_int_equal(progress_boosters(progress).count[BOOSTER_HAMMER], 0);
    progress_free(progress);
}

static void each_bouquet_is_collected_once(void **state)
{
    (void)state;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    const char *plain = "{'mode': 'bloom', 'layers': [{'rows': ['...']}]}";
    const Level *drawn = level_written(replaced(plain, "]}]", "]}], 'bouquet': ['r_', 'gg']"));
    assert_true(finish(progress, level_written(plain), 1, 1, 1).new_bouquet);
    assert_false(finish(progress, level_written(plain), 1, 1, 2).new_bouquet);
    assert_true(finish(progress, drawn, 1, 1, 3).new_bouquet);
    progress_free(progress);

    progress = progress_load(&notices);
    assert_int_equal(progress_bouquet_count(progress), 2);
    assert_memory_equal(progress_bouquet(progress, 1), &drawn->pile.bouquet, sizeof(Bouquet));
    progress_free(progress);
}

static void processes_that_finish_at_once_lose_nothing(void **state)
{
    (void)state;
    enum { PROCESSES = 3, EACH = 8 };
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    for (int process = 0; process < PROCESSES; process++) {
        if (fork())
            continue;
        for (int i = process * EACH; i < (process + 1) * EACH; i++)
            while (!finish(progress, numbered(i), 2, 1, (uint64_t)i + 1).saved)
                continue;
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    progress_refresh(progress);
    for (int i = 0; i < PROCESSES * EACH; i++)
        assert_int_equal(progress_of_level(progress, "orchard", numbered(i)->id)->stars, 2);
    assert_int_equal(progress_boosters(progress).count[BOOSTER_MOVES], 3);
    progress_free(progress);
}

static void what_is_sound_in_a_damaged_file_is_kept(void **state)
{
    (void)state;
    Errors notices = {0};
    scratch_write(
        file,
        quoted("{'format': 1, 'packs': {'orchard': {'1': {'stars': 9}, '2': {'stars': 2}}}}"));
    Progress *progress = progress_load(&notices);
    expect_notice(&notices, "progress.json.damaged");
    progress_free(progress);
    progress = progress_load(&notices);
    assert_int_equal(progress_of_level(progress, "orchard", "2")->stars, 2);
    assert_int_equal(notices.count, 0);
    progress_free(progress);
}

static void a_newer_file_is_left_alone(void **state)
{
    (void)state;
    Errors notices = {0};
    scratch_write(file, "{\"format\": 99}");
    Progress *progress = progress_load(&notices);
    expect_notice(&notices, "newer");
    assert_false(finish(progress, numbered(1), 1, 1, 1).saved);
    expect_notice(&notices, "newer");
    assert_int_equal(progress_of_level(progress, "orchard", "1")->stars, 1);
    assert_string_equal(scratch_read(file), "{\"format\": 99}");
    progress_free(progress);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(the_best_five_scores_are_listed_and_stars_never_fall),
        scratch_test(only_new_stars_earn_boosters_and_each_kind_in_turn),
        scratch_test(the_stars_of_a_file_bring_no_booster_nearer),
        scratch_test(boosters_of_a_listed_game_never_come_back),
        scratch_test(each_bouquet_is_collected_once),
        scratch_test(processes_that_finish_at_once_lose_nothing),
        scratch_test(what_is_sound_in_a_damaged_file_is_kept),
        scratch_test(a_newer_file_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
