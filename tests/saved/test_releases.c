/* All that a player stored with each release opens whole, and is still whole once it has been
 * written to. tests/fixtures/README.md says what the fixtures hold. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "editor/editor.h"
#include "format/theme_search.h"
#include "play/daily.h"
#include "play/game_code.h"
#include "play/journey_code.h"
#include "play/journey_session.h"
#include "saved/saves.h"
#include "saved/seen_deals.h"
#include "saved/settings.h"
#include "saved/state_file.h"
#include "support/calendar.h"
#include "support/fixtures.h"
#include "support/saving.h"

typedef struct {
    const char *folder;
    size_t games, best_games;
    int64_t stars, wins;
    Boosters boosters;
} Release;

static Release first = {"tests/fixtures/format-1-release",
                        11,
                        11,
                        13,
                        9,
                        {.count = {[BOOSTER_SHUFFLE] = 1, [BOOSTER_PACK] = 1}}};
static Release second = {
    "tests/fixtures/format-2-release",
    9,
    8,
    13,
    6,
    {.count = {[BOOSTER_HAMMER] = 1, [BOOSTER_SWITCH] = 1, [BOOSTER_PACK] = 1}}};

static int setup(void **state)
{
    const int result = scratch_setup(state);
    scratch_copy(((const Release *)*state)->folder, "state");
    setenv("XDG_DATA_HOME", scratch_path("state/data"), true);
    progress = progress_load(&notices);
    return result;
}

static const char *fixture(const Release *release, const char *name)
{
    return scratch_keep(text_format("%s/sweetfall/%s", release->folder, name));
}

static const char *stored(const char *name)
{
    return scratch_read(scratch_keep(text_format("state/sweetfall/%s", name)));
}

static Day day_named(const char *date)
{
    Day day;
    assert_true(day_parse(date, &day));
    return day;
}

/* Every release */

static void the_progress_is_whole_before_and_after_a_change(void **state)
{
    const Release *release = *state;
    for (int changes = 0; changes < 2; changes++) {
        const Stats stats = progress_stats(progress);
        const Boosters own = progress_boosters(progress);
        assert_int_equal(stats.of[STAT_STARS], release->stars);
        assert_int_equal(stats.of[STAT_WINS], release->wins);
        assert_memory_equal(&own, &release->boosters, sizeof own);
        assert_string_equal(progress_bouquet(progress, 0)->name, "rose");
        assert_int_equal(progress_streak_to(progress, day_named("2026-12-31")), 2);

        save_game(EASY_LEVEL, 1);
        assert_nothing_dropped(stored("progress.json"), fixture(release, "progress.json"));
        progress_free(progress);
        progress = progress_load(&notices);
    }
}

static void each_game_goes_on_in_its_own_file(void **state)
{
    const Release *release = *state;
    Paths games = saves_list();
    assert_int_equal(games.count, release->games);
    for (size_t i = 0; i < games.count; i++) {
        Record *record = saves_load(games.items[i], &notices);
        assert_nothing_dropped(
            scratch_keep(record_text(record)),
            fixture(release, scratch_keep(text_format("games/%s", games.items[i]))));
        const int moves = record->attempt.game.moves_used;
        record_free(record);

        Session *session = session_open(progress, games.items[i]);
        session_play_first(session, 1);
        assert_true(session_record(session)->attempt.game.moves_used == moves + 1);
        assert_true(record_verify(session_record(session), &notices));
        const char *text = scratch_keep(record_text(session_record(session)));
        if (session_game(session)->status == STATUS_PLAYING)
            assert_string_equal(stored(scratch_keep(text_format("games/%s", games.items[i]))),
                                text);
        session_close(session);
    }
    file_free_paths(&games);
}

static void verify(const Record *record, time_t time, void *count)
{
    (void)time;
    *(size_t *)count += record_verify(record, &notices);
}

static void each_best_game_verifies(void **state)
{
    size_t count = 0;
    saves_visit_best(verify, &count, &notices);
    assert_int_equal(count, ((const Release *)*state)->best_games);
}

static void the_settings_and_their_theme_open(void **state)
{
    const Settings settings = settings_load(&notices);
    Theme theme;
    assert_true(theme_load(&theme, settings.theme, &notices));
    assert_string_equal(theme.candies[HUE_RED].name, "heart");
    assert_true(settings_save(&settings, SETTING_MOUSE, &notices));
    assert_nothing_dropped(stored("settings.json"), fixture(*state, "settings.json"));
}

static void an_installed_pack_has_its_stars(void **state)
{
    (void)state;
    assert_contains(sweetfall("list", "seaside").out, "***");
}

/* Format 1 */

static void a_pack_that_was_played_by_its_path_has_its_stars_and_its_game(void **state)
{
    (void)state;
    const char *listed = sweetfall("list", scratch_path("state/meadow.json")).out;
    assert_contains(listed, "***");
    assert_contains(listed, "in progress");
}

/* A journal is named for its pack's path, so the fixture takes the place of a new one. */
static void the_editors_unsaved_work_is_recovered(void **state)
{
    (void)state;
    const char *path = scratch_path("state/meadow.json");
    const char *kept = stored("drafts/81296785c331dad8-1.journal");
    remove(scratch_path("state/sweetfall/drafts/81296785c331dad8-1.journal"));
    scratch_write(journal_left_of(path), kept);
    Editor *editor = editor_open(path, &notices);
    assert_true(editor->leftover && editor_recover(editor));
    assert_contains(scratch_keep(draft_text(editor->draft)), ". . . i i . . .");
    assert_contains(scratch_keep(draft_text(editor->draft)), ". . . . c . . .");
    editor_close(editor);
}

/* Format 2 */

static void the_days_badges_and_keys_are_as_they_were(void **state)
{
    (void)state;
    const DailyResult *won = progress_of_day(progress, day_named("2026-12-31"));
    assert_true(won->stars == 3 && won->moves == 11 && won->par == 15);
    assert_int_equal(daily_state_now(progress, day_named("2027-01-02")), DAILY_BEGUN);
    size_t attempts = 0;
    saves_visit_dailies(verify, &attempts, &notices);
    assert_int_equal(attempts, 2);
    assert_int_equal(__builtin_popcount(progress_badges(progress)), 2);
    const Settings settings = settings_load(&notices);
    assert_true(keymap_has(&settings.keys, CONTROL_HINT, 'n'));
}

static void a_deal_that_was_hinted_is_still_marked(void **state)
{
    (void)state;
    Record *hinted = saved_game_of("orchard", "windfall", &notices);
    assert_true(seen_deals_has(seen_deals_key(&hinted->level, hinted->attempt.seed)));
    record_free(hinted);
}

static void a_journey_opens_in_each_phase(void **state)
{
    unsigned phases = 0;
    const JourneyHeads heads = journeys_list(&notices);
    assert_int_equal(heads.count, 6);
    for (const JourneyHead *head = heads.items; head < heads.items + heads.count; head++) {
        JourneySession *session = journey_session_open(progress, journeys_load(head->id, &notices));
        const char *name =
            scratch_keep(text_format("expeditions/%s%" PRIu64 ".json",
                                     journey_head_is_under_way(head) ? "" : "ended/", head->id));
        assert_nothing_dropped(scratch_keep(state_file_text(saved_journey_to_json(session->saved))),
                               fixture(*state, name));
        phases |= 1U << session->saved->journey.phase;
        journey_session_close(session);
    }
    assert_int_equal(phases, (2U << JOURNEY_LOST) - 1);
    free(heads.items);
}

static ShortCode code_on_line(int line)
{
    const char *text = scratch_read("state/codes.txt");
    while (line--)
        text = strchr(text, '\n') + 1;
    ShortCode code;
    assert_true(short_code_read(scratch_keep(strndup(text, strcspn(text, "\n"))), &code));
    return code;
}

static void each_code_leads_to_its_game(void **state)
{
    (void)state;
    InstalledPacks packs = installed_packs_load();
    const ShortCode level = code_on_line(0), daily = code_on_line(1), trek = code_on_line(2);
    CodedGame game;
    assert_true(game_code_find(&level, &packs, &game, &notices));
    assert_true(strcmp(game.level.id, "shell") == 0 && game.seed == 7 && game.score == 5400);
    calendar_set(day_named("2027-01-02"), 0);
    assert_true(game_code_find(&daily, &packs, &game, &notices));
    assert_true(game.day == day_named("2026-12-31") && game.score == 120750);
    CodedJourney journey;
    assert_true(journey_code_find(&trek, &packs, &journey, &notices));
    assert_true(journey.seed == 5 && journey.score == 1200);
    expedition_free(journey.expedition);
    installed_packs_free(&packs);
}

#define release_test(test, release)                                                                \
    cmocka_unit_test_prestate_setup_teardown(test, setup, saving_teardown, &(release))
#define every_release_test(test) release_test(test, first), release_test(test, second)

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        every_release_test(the_progress_is_whole_before_and_after_a_change),
        every_release_test(each_game_goes_on_in_its_own_file),
        every_release_test(each_best_game_verifies),
        every_release_test(the_settings_and_their_theme_open),
        every_release_test(an_installed_pack_has_its_stars),
        release_test(a_pack_that_was_played_by_its_path_has_its_stars_and_its_game, first),
        release_test(the_editors_unsaved_work_is_recovered, first),
        release_test(the_days_badges_and_keys_are_as_they_were, second),
        release_test(a_deal_that_was_hinted_is_still_marked, second),
        release_test(a_journey_opens_in_each_phase, second),
        release_test(each_code_leads_to_its_game, second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
