#include "saved/settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "format/theme.h"
#include "saved/keymap_json.h"
#include "saved/state_file.h"
#include "json/table.h"

static const char file_name[] = "settings.json";
static const char *const switch_names[] = {"off", "on"};
static const char *const keyboard_names[] = {"auto", "qwerty", "azerty"};

#define TEXT(member) SETTING_IS_TEXT, 0, NULL, offsetof(Settings, member)
#define CHOICE(member, names) SETTING_IS_CHOICE, COUNT_OF(names), names, offsetof(Settings, member)
#define SWITCH(member) SETTING_IS_SWITCH, 2, switch_names, offsetof(Settings, member)

const Setting setting_table[SETTING_COUNT] = {
    {"theme", "theme", "Theme", "the colours and shapes", TEXT(theme)},
    {"tiles", "tiles", "Tiles", "the largest tiles to use", CHOICE(tiles, tile_size_names)},
    {"speed", "speed", "Animation", "how fast moves are shown", CHOICE(speed, speed_names)},
    {"ascii", "ascii", "ASCII only", "draw with plain ASCII", SWITCH(ascii)},
    {"color", "color", "Colour", "use colour", SWITCH(color)},
    {"mouse", "mouse", "Mouse", "take clicks and drags", SWITCH(mouse)},
    {"bell", "bell", "Bell", "ring the terminal's bell", SWITCH(bell)},
    {"idleHint", "idle-hint", "Idle hint", "show a move after a while", SWITCH(idle_hint)},
    {"keyboard", "keyboard", "Keyboard", "move by wasd, or by zqsd",
     CHOICE(keyboard, keyboard_names)},
    {"scenery", "scenery", "Scenery", "draw the world behind the board", SWITCH(scenery)},
};

_Static_assert(sizeof(TileSize) == sizeof(unsigned) && sizeof(Speed) == sizeof(unsigned) &&
                   sizeof(KeyboardKind) == sizeof(unsigned),
               "choices are reached as unsigned");

Settings settings_default(void)
{
    return (Settings){.theme = THEME_DEFAULT,
                      .tiles = TILES_AUTO,
                      .speed = SPEED_NORMAL,
                      .color = true,
                      .scenery = true,
                      .mouse = true,
                      .idle_hint = true};
}

static int get_choice(const Settings *settings, const Setting *setting)
{
    const void *member = (const char *)settings + setting->offset;
    return setting->kind == SETTING_IS_SWITCH ? *(const bool *)member
                                              : (int)*(const unsigned *)member;
}

static void set_choice(Settings *settings, const Setting *setting, int choice)
{
    void *member = (char *)settings + setting->offset;
    if (setting->kind == SETTING_IS_SWITCH)
        *(bool *)member = choice;
    else
        *(unsigned *)member = (unsigned)choice;
}

const char *settings_get(const Settings *settings, SettingId id)
{
    const Setting *setting = &setting_table[id];
    return setting->choices ? setting->choices[get_choice(settings, setting)] : settings->theme;
}

bool settings_set(Settings *settings, SettingId id, const char *text)
{
    const Setting *setting = &setting_table[id];
    if (!setting->choices) {
        const size_t size = strlen(text) + 1;
        return *text && size <= sizeof settings->theme && memmove(settings->theme, text, size);
    }
    const int choice = text_find(text, setting->choices, (size_t)setting->choice_count);
    if (choice >= 0)
        set_choice(settings, setting, choice);
    return choice >= 0;
}

void settings_step(Settings *settings, SettingId id, int step)
{
    const Setting *setting = &setting_table[id];
    const int count = setting->choice_count;
    if (count)
        set_choice(settings, setting, (get_choice(settings, setting) + step + count) % count);
}

/* The file */

static JsonField field_of(const Setting *setting)
{
    static const JsonField kinds[] = {
        [SETTING_IS_TEXT] = {JSON_TEXT(Settings, theme)},
        [SETTING_IS_CHOICE] = {.type = &json_word_type, .size = sizeof(unsigned)},
        [SETTING_IS_SWITCH] = {.type = &json_switch_type, .size = sizeof(bool)},
    };
    JsonField field = kinds[setting->kind];
    field.name = setting->key;
    field.offset = setting->offset;
    field.words = setting->choices;
    field.word_count = (size_t)setting->choice_count;
    return field;
}

/* The keys stay as they were written, so that saving another setting loses none that has a slip. */
typedef struct {
    Settings settings;
    cJSON *keys; /* or NULL */
} SettingsFile;

static bool read_file(const JsonAt *at, void *file)
{
    JsonField fields[SETTING_COUNT + 2] = {[SETTING_COUNT] = {.name = "format"}, {.name = "keys"}};
    for (int id = 0; id < SETTING_COUNT; id++)
        fields[id] = field_of(&setting_table[id]);
    Settings read = settings_default();
    if (!json_table_read(at, &(JsonTable)JSON_TABLE(fields), &read))
        return false;
    if (!*read.theme)
        settings_set(&read, SETTING_THEME, THEME_DEFAULT);
    *(SettingsFile *)file =
        (SettingsFile){read, cJSON_Duplicate(json_member(at->json, "keys"), true)};
    return true;
}

static bool write_file(const SettingsFile *file, Errors *notices)
{
    cJSON *json = cJSON_CreateObject();
    for (int id = 0; id < SETTING_COUNT; id++) {
        const JsonField field = field_of(&setting_table[id]);
        cJSON_AddItemToObject(json, field.name, field.type->write(&field, &file->settings));
    }
    if (file->keys)
        cJSON_AddItemToObject(json, "keys", cJSON_Duplicate(file->keys, true));
    char *text = state_file_text(json);
    const bool written = state_file_write(file_name, text, notices);
    free(text);
    return written;
}

/* A slip among the keys costs that key alone. */
static Keymap read_keys(const cJSON *keys, Errors *notices)
{
    enum { FAULTS_TOLD = 3 };
    Errors faults = {0};
    const JsonAt root = json_root(NULL, &faults), at = json_child(&root, keys);
    const Keymap keymap = json_is_given(keys) ? keymap_from_json(&at) : (Keymap){0};
    for (size_t i = 0; i < MIN(faults.count, FAULTS_TOLD); i++)
        errors_add(notices, "Passed over in %s: %s", file_name, faults.items[i]);
    errors_free(&faults);
    return keymap;
}

bool settings_allow_color(void)
{
    const char *no_color = getenv("NO_COLOR");
    return !no_color || !*no_color;
}

Settings settings_load(Errors *notices)
{
    SettingsFile file = {.settings = settings_default()};
    state_file_read(file_name, read_file, &file, notices);
    file.settings.keys = read_keys(file.keys, notices);
    cJSON_Delete(file.keys);
    file.settings.color &= settings_allow_color();
    return file.settings;
}

/* A file's name may have bytes that JSON cannot hold, or that reading would change. */
static bool can_be_filed(const char *text, Errors *notices)
{
    char *plain = text_copy(text);
    text_defuse(plain);
    const bool is_plain = strcmp(plain, text) == 0;
    free(plain);
    return is_plain || errors_add(notices, "Not saved: the name %s is not plain text", text);
}

/* Saves the setting that `id` points at, or with NULL the keys. */
static bool save_part(const Settings *settings, const SettingId *id, Errors *notices)
{
    const int lock = state_file_lock(notices);
    SettingsFile file = {.settings = settings_default()};
    const bool is_read = lock >= 0 && state_file_read(file_name, read_file, &file, notices) !=
                                          STATE_FILE_UNTOUCHABLE;
    if (id) {
        settings_set(&file.settings, *id, settings_get(settings, *id));
    } else {
        cJSON_Delete(file.keys);
        file.keys = keymap_to_json(&settings->keys);
    }
    const bool written = is_read && write_file(&file, notices);
    state_file_unlock(lock);
    cJSON_Delete(file.keys);
    return written;
}

bool settings_save(const Settings *settings, SettingId id, Errors *notices)
{
    return can_be_filed(settings_get(settings, id), notices) && save_part(settings, &id, notices);
}

bool settings_save_keys(const Settings *settings, Errors *notices)
{
    return save_part(settings, NULL, notices);
}
