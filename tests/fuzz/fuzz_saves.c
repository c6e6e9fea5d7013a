/* The input stands as the settings, the progress, a saved game or their order. What loads can be
 * played on and saved again, and what does not is never lost. */
#include <stdlib.h>

#include "base/text.h"
#include "format/pack_json.h"
#include "fuzz/exercise.h"
#include "saved/identity.h"
#include "saved/saves.h"
#include "saved/settings.h"

static void use_settings(Errors *notices, Rng *rng)
{
    Settings settings = settings_load(notices);
    const SettingId changed = (SettingId)rng_below(rng, SETTING_COUNT);
    settings_step(&settings, changed, 1);
    if (!settings_save(&settings, changed, notices) || !settings_save_keys(&settings, notices))
        return;
    const size_t known = notices->count;
    const Settings again = settings_load(notices);
    assert_int_equal(notices->count, known);
    for (SettingId id = 0; (int)id < SETTING_COUNT; id++) {
        assert_harmless(settings_get(&settings, id));
        assert_string_equal(settings_get(&again, id), settings_get(&settings, id));
    }
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const KeyList kept = keymap_keys(&settings.keys, control),
                      read = keymap_keys(&again.keys, control);
        assert_memory_equal(&read, &kept, sizeof kept);
    }
}

static void assert_same_life(const Progress *read, const Progress *kept)
{
    const Stats figures = progress_stats(read), kept_figures = progress_stats(kept);
    assert_memory_equal(&figures, &kept_figures, sizeof figures);
    assert_int_equal(progress_badges(read), progress_badges(kept));
    assert_int_equal(progress_day_count(read), progress_day_count(kept));
    const Boosters boosters = progress_boosters(read), kept_boosters = progress_boosters(kept);
    assert_memory_equal(&boosters, &kept_boosters, sizeof boosters);
}

static void use_progress(Errors *notices, Rng *rng)
{
    Progress *progress = progress_load(notices);
    const Level *level = exercise_level(rng);
    Pack pack;
    assert_true(pack_parse(&pack, "{}", 2, "level.json", notices));
    identity_recognise(&pack, progress);
    identity_remember(&pack, progress);
    progress_award_badges(progress);
    progress_spend(progress, 1, progress_boosters(progress));
    if (progress_add(progress, &(Achievement){"test", level, 3, .score = {.score = 500, .game = 1}})
            .saved) {
        const size_t known = notices->count;
        Progress *again = progress_load(notices);
        assert_int_equal(notices->count, known);
        assert_int_equal(progress_of_level(again, "test", level->id)->stars, 3);
        assert_int_equal(progress_of_level(again, "test", "1")->scores[0].score,
                         progress_of_level(progress, "test", "1")->scores[0].score);
        const PackKey key = pack.key;
        identity_recognise(&pack, again);
        assert_string_equal(pack.key.text, key.text);
        assert_same_life(again, progress);
        progress_free(again);
    }
    pack_free(&pack);
    progress_free(progress);
}

static void use_game(Errors *notices, Rng *rng)
{
    Progress *progress = progress_load(notices);
    Session *session = session_continue(progress);
    if (session)
        exercise(session, NULL, rng);
    session_close(session);
    progress_free(progress);
}

static void use_order(Errors *notices, Rng *rng)
{
    Progress *progress = progress_load(notices);
    Session *session = session_start(&(SessionSetup){"test", .level = exercise_level(rng),
                                                     .has_seed = true, .progress = progress});
    session_save(session);
    Paths games = saves_list();
    assert_int_equal(games.count, 1);
    assert_string_equal(games.items[0], session_record(session)->file);
    file_free_paths(&games);
    session_close(session);
    progress_free(progress);
}

/* The first whose key is in the input. */
static const struct {
    const char *key, *name;
    void (*use)(Errors *notices, Rng *rng);
} kinds[] = {
    {"\"level\"", "state/sweetfall/games/game.json", use_game},
    {"\"packs\"", "state/sweetfall/progress.json", use_progress},
    {"\"games\"", "state/sweetfall/recent.json", use_order},
    {"", "state/sweetfall/settings.json", use_settings},
};

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    size_t kind = 0;
    while (!strstr(text, kinds[kind].key))
        kind++;
    const char *name = kinds[kind].name;
    harness_write(name, text, size);
    Errors notices = {0};
    kinds[kind].use(&notices, rng);

    const char *told = packs_lines(&notices);
    assert_harmless(told);
    if (strstr(told, "was set aside"))
        assert_string_equal(scratch_read(scratch_keep(text_format("%s.damaged", name))), text);
    else if (strstr(told, "is left alone"))
        assert_string_equal(scratch_read(name), text);
}
