#include "base/rng.h"
#include "base/text.h"
#include "saved/settings.h"
#include "support/games.h"
#include "ui/editor/keys.h"

static const char file[] = "state/sweetfall/settings.json";

static Settings load(const char *keys, Errors *notices)
{
    scratch_write(
        file, quoted(scratch_keep(text_format("{'format': 2, 'bell': true, 'keys': %s}", keys))));
    return settings_load(notices);
}

static void names_are_read_as_people_write_them(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        Key key;
    } cases[] = {
        {"z", 'z'},
        {" z ", 'z'},
        {"Z", 'Z'},
        {"shift+z", 'Z'},
        {"я", L'я'},
        {"-", '-'},
        {"+", '+'},
        {" ", ' '},
        {"SPACE", ' '},
        {"ctrl + r", KB_CONTROL('r')},
        {"Shift-left", KB_SHIFT_LEFT},
        {"Page Up", KB_PAGE_UP},
        {"", 0},
        {"zz", 0},
        {"Ctrl-", 0},
        {"\033", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(key_from_name(cases[i].name), cases[i].key);
}

static void a_slip_is_named_and_costs_that_key_alone(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"'undo': 'Ctrl-Alt-Z'", "keys.undo must be one key"},
        {"'undo': [true]", "keys.undo[0] must be one key"},
        {"'undo': 'Ctrl-C'", "keys.undo: Ctrl-C is taken by the terminal"},
        {"'undo': 'Esc'", "keys.undo: Esc always keeps its meaning"},
        {"'undo': 'n'", "keys.undo: n is a key of \"hint\" too"},
        {"'undoo': 'z'", "did you mean \"undo\""},
        {"'undo': ['u', 5, 6, 7, 8]", "keys.undo[4]: a control can have no more than 4 keys"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Errors notices = {0};
        const Settings settings =
            load(scratch_keep(text_format("{'hint': 'n', %s}", cases[i][0])), &notices);
        expect_notice(&notices, cases[i][1]);
        assert_true(settings.bell);
        assert_true(keymap_has(&settings.keys, CONTROL_HINT, 'n'));
        assert_true(keymap_has(&settings.keys, CONTROL_UNDO, 'u'));
    }
}

static void saving_another_setting_keeps_a_slip_to_be_mended(void **state)
{
    (void)state;
    Errors notices = {0};
    const Settings settings = load("{'undo': 'Bakspace'}", &notices);
    expect_notice(&notices, "Bakspace");
    assert_true(settings_save(&settings, SETTING_MOUSE, &notices));
    assert_contains(scratch_read(file), "Bakspace");
}

static void change_at_random(Keymap *keymap, Rng *rng)
{
    static const Key keys[] = {'q', 'a',  'z',  'u',    'U',     ' ',
                               '"', '\\', L'й', KB_TAB, KB_HOME, KB_CONTROL('r')};
    const Control control = (Control)rng_below(rng, CONTROL_COUNT);
    if (rng_below(rng, 3) == 0)
        keymap_clear(keymap, control);
    if (rng_below(rng, 3) == 0)
        keymap_reset(keymap, control);
    else
        keymap_add(keymap, control, keys[rng_below(rng, COUNT_OF(keys))]);
}

static void expect_unshared(const Keymap *keymap, Control owner, Key key)
{
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (control_table[control].screens & control_table[owner].screens)
            assert_int_equal(keymap_has(keymap, control, key), control == owner);
}

static void each_of_the_editors_controls_knows_its_screens(void **state)
{
    (void)state;
    static const struct {
        const Binding *table;
        unsigned screen;
    } screens[] = {{level_list_keys, ON_LEVELS},     {paint_screen_keys, ON_PAINT},
                   {properties_keys, ON_PROPERTIES}, {entry_list_keys, ON_ENTRIES},
                   {sprite_screen_keys, ON_SPRITE},  {difficulty_keys, ON_DIFFICULTY}};
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Keymap keymap = {0};
        keymap_add(&keymap, control, L'я');
        for (size_t i = 0; i < COUNT_OF(screens); i++)
            assert_int_equal(keys_look_up(&keymap, screens[i].table, L'я').action != ACTION_NONE,
                             (control_table[control].screens & screens[i].screen) != 0);
    }
}

static void no_key_is_shared_and_all_come_back_from_the_file(void **state)
{
    (void)state;
    Rng rng = rng_seeded(1);
    Errors notices = {0};
    for (int round = 0; round < 20; round++) {
        Settings settings = settings_default();
        settings.keys.is_azerty = round % 2;
        for (int i = 0; i < 10 * round; i++)
            change_at_random(&settings.keys, &rng);
        assert_true(settings_save_keys(&settings, &notices));
        Keymap loaded = settings_load(&notices).keys;
        loaded.is_azerty = settings.keys.is_azerty;
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            const KeyList list = keymap_keys(&settings.keys, control),
                          back = keymap_keys(&loaded, control);
            assert_memory_equal(&list, &back, sizeof list);
            for (const Key *key = list.keys; *key; key++)
                expect_unshared(&settings.keys, control, *key);
        }
    }
    assert_int_equal(notices.count, 0);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(names_are_read_as_people_write_them),
        scratch_test(a_slip_is_named_and_costs_that_key_alone),
        scratch_test(saving_another_setting_keeps_a_slip_to_be_mended),
        scratch_test(each_of_the_editors_controls_knows_its_screens),
        scratch_test(no_key_is_shared_and_all_come_back_from_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
