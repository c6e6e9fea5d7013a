/* Whatever key control codes are put in, they come out in no fault and in nothing that is kept. */
#include "base/text.h"
#include "format/expedition_check.h"
#include "format/expedition_json.h"
#include "format/level_json.h"
#include "format/pack_json.h"
#include "support/expeditions.h"
#include "support/harmless.h"

/* A terminal acts on each: ESC, CSI, DEL and a right-to-left override. */
static const char *const codes[] = {"\033", "\xc2\x9b", "\177", "\xe2\x80\xae"};

static const char inventions[] =
    "{'seed': 1, 'startingPattern': ['rrbr.S', '......', '.A....', '......'],"
    " 'legend': {'A': {'ox': 1}, 'S': {'source': 'gun'}}, 'goals': [{'type': 'beast'}],"
    " 'elements': {'ox': {'countsAs': 'beast', 'help': 'Moo', 'onGone': {'hit': 'red'},"
    "  'look': {'name': 'Ox', 'glyph': 'o', 'ascii': 'o', 'art': ['(   )', '( o )', '(   )']}}},"
    " 'sources': {'gun': {'first': 'r'}}, 'triggers': [{'when': 'move', 'hit': 'ox'}],"
    " 'guide': [{'move': 'd1-c1', 'say': 'Here'}]}";

static void assert_tree_harmless(const cJSON *json)
{
    assert_harmless(json->string ? json->string : "");
    assert_harmless(cJSON_IsString(json) ? json->valuestring : "");
    for (const cJSON *child = json->child; child; child = child->next)
        assert_tree_harmless(child);
}

static void assert_world_harmless(World world)
{
    assert_harmless(world.character.name);
    assert_harmless(world.character.farewell);
    for (int i = 0; i < CHARACTER_LINE_MAX; i++)
        assert_harmless(world.character.lines[i]);
    for (size_t row = 0; row < COUNT_OF(world.picture.art); row++) {
        assert_harmless(world.character.portrait.art[row]);
        assert_harmless(world.layers[0].image.art[row]);
    }
}

static void assert_changes_harmless(const Changes *changes)
{
    for (const Change *each = changes->items; each < changes->items + changes->count; each++) {
        assert_harmless(each->name);
        assert_harmless(each->text);
        assert_harmless(each->family);
    }
}

static void assert_expedition_harmless(const Pack *pack, Errors *errors)
{
    Expedition *expedition = expedition_of_pack(pack, "p.json", errors);
    if (expedition && expedition_try_changes(expedition, "p.json", errors)) {
        assert_changes_harmless(&expedition->charms);
        assert_changes_harmless(&expedition->perils);
        assert_changes_harmless(&expedition->ranks);
    }
    expedition_free(expedition);
}

/* Returns whether it loads. */
static bool load_harmlessly(const cJSON *root)
{
    const char *text = scratch_keep(cJSON_PrintUnformatted(root));
    Errors errors = {0};
    Pack pack;
    const bool loads = pack_parse(&pack, text, strlen(text), "p.json", &errors);
    assert_harmless(scratch_keep(text_format("%s%s%s", pack.id, pack.title, pack.author)));
    assert_world_harmless(pack_world(&pack));
    for (size_t i = 0; i < pack.count; i++) {
        const Level level = pack_level(&pack, i);
        cJSON *json = level_to_json(&level);
        assert_tree_harmless(json);
        cJSON_Delete(json);
    }
    if (pack.expedition)
        assert_expedition_harmless(&pack, &errors);
    assert_harmless(packs_lines(&errors));
    pack_free(&pack);
    return loads;
}

/* Puts a code after the text, and in its place. Returns how many of those packs load. */
static int spoil_text(const cJSON *root, char **text)
{
    char *const sound = *text;
    int loaded = 0;
    for (size_t i = 0; sound && i < 2 * COUNT_OF(codes); i++) {
        *text = scratch_keep(text_format("%s%s", i % 2 ? sound : "", codes[i / 2]));
        loaded += load_harmlessly(root);
    }
    *text = sound;
    return loaded;
}

static int spoil_each_text(const cJSON *root, cJSON *json)
{
    int loaded = spoil_text(root, &json->string) + spoil_text(root, &json->valuestring);
    for (cJSON *child = json->child; child; child = child->next)
        loaded += spoil_each_text(root, child);
    return loaded;
}

static void no_key_or_text_lets_a_control_code_through(void **state)
{
    (void)state;
    short_expedition_path();
    const char *const packs[] = {packs_sample(), quoted(inventions), scratch_read("hike.json")};
    for (size_t i = 0; i < COUNT_OF(packs); i++) {
        cJSON *root = cJSON_Parse(packs[i]);
        assert_true(load_harmlessly(root));
        assert_true(spoil_each_text(root, root) > 0);
        cJSON_Delete(root);
    }
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(no_key_or_text_lets_a_control_code_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
