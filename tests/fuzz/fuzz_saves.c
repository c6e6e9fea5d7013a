/* The input stands as the settings, the progress or a saved game. What loads can be played on and
 * saved again, and what does not is never lost. */
#include <stdlib.h>

#include "base/text.h"
#include "format/pack_json.h"
#include "fuzz/exercise.h"
#include "saved/identity.h"
#include "saved/settings.h"

static void use_settings(Errors *notices, Rng *rng)
{
    Settings settings = settings_load(notices);
    const SettingId changed = (SettingId)rng_below(rng, SETTING_COUNT);
    settings_step(&settings, changed, 1);
    if (!settings_save(&settings, changed, notices))
        return;
    const size_t known = notices->count;
    const Settings again = settings_load(notices);
    assert_int_equal(notices->count, known);
    for (SettingId id = 0; id <= SETTING_IDLE_HINT; id++) {
        assert_harmless(settings_get(&settings, id));
        assert_string_equal(settings_get(&again, id), settings_get(&settings, id));
    }
}

static void use_progress(Errors *notices, Rng *rng)
{
    Progress *progress = progress_load(notices);
    const Level *level = exercise_level(rng);
    Pack pack;
    assert_true(pack_parse(&pack, "{}", 2, "level.json", notices));
    identity_recognise(&pack, progress);
    identity_remember(&pack, progress);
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
        assert_int_equal(progress_bouquet_count(again), progress_bouquet_count(progress));
        const Boosters kept = progress_boosters(progress), read = progress_boosters(again);
        assert_memory_equal(&read, &kept, sizeof kept);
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

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    const bool is_game = strstr(text, "\"level\""), is_progress = strstr(text, "\"packs\"");
    const char *name = is_game       ? "state/sweetfall/games/game.json"
                       : is_progress ? "state/sweetfall/progress.json"
                                     : "state/sweetfall/settings.json";
    harness_write(name, text, size);
    Errors notices = {0};
    (is_game ? use_game : is_progress ? use_progress : use_settings)(&notices, rng);

    const char *told = packs_lines(&notices);
    assert_harmless(told);
    if (strstr(told, "was set aside"))
        assert_string_equal(scratch_read(scratch_keep(text_format("%s.damaged", name))), text);
    else if (strstr(told, "is left alone"))
        assert_string_equal(scratch_read(name), text);
}
