#include "base/text.h"
#include "saved/settings.h"
#include "support/games.h"

static const char file[] = "state/sweetfall/settings.json";

static void every_setting_is_saved_and_comes_back(void **state)
{
    (void)state;
    Errors notices = {0};
    const Settings usual = settings_load(&notices);
    Settings changed = usual;
    assert_true(settings_set(&changed, SETTING_THEME, "/my \"own\".json"));
    for (SettingId id = 0; (int)id < SETTING_COUNT; id++) {
        settings_step(&changed, id, -1);
        assert_true(settings_save(&changed, id, &notices));
    }
    const Settings loaded = settings_load(&notices);
    for (SettingId id = 0; (int)id < SETTING_COUNT; id++) {
        assert_string_equal(settings_get(&loaded, id), settings_get(&changed, id));
        assert_string_not_equal(settings_get(&loaded, id), settings_get(&usual, id));
    }
    assert_int_equal(notices.count, 0);
}

static void saving_one_setting_leaves_the_others_as_filed(void **state)
{
    (void)state;
    Errors notices = {0};
    Settings here = settings_default(), there = settings_default();
    here.ascii = here.bell = true;
    there.speed = SPEED_OFF;
    settings_save(&there, SETTING_SPEED, &notices);
    settings_save(&here, SETTING_BELL, &notices);
    const Settings loaded = settings_load(&notices);
    assert_true(loaded.bell && !loaded.ascii && loaded.speed == SPEED_OFF);
}

static void a_theme_whose_name_is_no_text_cannot_damage_the_file(void **state)
{
    (void)state;
    Errors notices = {0};
    Settings settings = {.bell = true, .theme = "./caf\xe9.json"};
    assert_true(settings_save(&settings, SETTING_BELL, &notices));
    assert_false(settings_save(&settings, SETTING_THEME, &notices));
    assert_true(settings_load(&notices).bell);
    expect_notice(&notices, "./caf?.json is not plain text");
}

static void a_value_that_does_not_fit_is_refused(void **state)
{
    (void)state;
    Settings settings = settings_default();
    assert_false(settings_set(&settings, SETTING_SPEED, "warp"));
    assert_false(settings_set(&settings, SETTING_THEME, scratch_keep(text_format("%1024s", "x"))));
    assert_true(settings_set(&settings, SETTING_TILES, "Large"));
    assert_true(settings.tiles == TILES_LARGE && settings.speed == SPEED_NORMAL);

    scratch_write(file, quoted("{'format': 1, 'theme': ' '}"));
    settings = settings_load(&(Errors){0});
    assert_string_equal(settings.theme, "candy");
}

static void a_damaged_file_is_set_aside_and_a_newer_one_left(void **state)
{
    (void)state;
    Errors notices = {0};
    const char *damaged = quoted("{'format': 1, 'bell': true, 'speed': 'warp'}");
    scratch_write(file, damaged);
    const Settings settings = settings_load(&notices);
    assert_false(settings.bell);
    expect_notice(&notices, "speed must be");
    assert_string_equal(scratch_read("state/sweetfall/settings.json.damaged"), damaged);

    scratch_write(file, "{\"format\": 99}");
    assert_false(settings_save(&settings, SETTING_BELL, &notices));
    expect_notice(&notices, "newer");
    assert_string_equal(scratch_read(file), "{\"format\": 99}");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(every_setting_is_saved_and_comes_back),
        scratch_test(saving_one_setting_leaves_the_others_as_filed),
        scratch_test(a_theme_whose_name_is_no_text_cannot_damage_the_file),
        scratch_test(a_value_that_does_not_fit_is_refused),
        scratch_test(a_damaged_file_is_set_aside_and_a_newer_one_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
