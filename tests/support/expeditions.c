#include "support/expeditions.h"

#include "format/expedition_json.h"
#include "format/pack_argument.h"

const char *short_expedition_path(void)
{
    return scratch_write(
        "hike.json",
        quoted(
            "{'packId': 'hike', 'title': 'The Hike', 'defaults': {'boardRows': 5, 'boardCols': 5,"
            "  'candyTypes': 4, 'moveLimit': 2, 'targetScore': 100},"
            "'levels': [{'title': 'Field'}, {'title': '菓子', 'boosters': {'moves': 1}}],"
            "'expedition': {'stages': [{}, {}, {}], 'charms': ["
            "  {'name': 'Tip', 'text': 'Each move pays.', 'icon': {'keg': 1},"
            "   'add': {'triggers': [{'when': 'move', 'points': 7}]}},"
            "  {'name': 'Jar', 'text': 'More moves.', 'add': {'moveLimit': 1}},"
            "  {'name': 'Gem', 'rare': true, 'times': {'comboScoreBase': 2}, 'text': 'Everything"
            " everywhere sparkles tremendously, whereupon everything afterwards pays twofold.'}],"
            "'perils': [{'name': 'Cliff', 'text': 'Too high.', 'set': {'targetScore': 9e9}}],"
            "'ranks': [{'name': 'Dusk', 'text': 'Less time.', 'add': {'moveLimit': -1}}]}}"));
}

Expedition *expedition_named(const char *argument)
{
    Errors errors = {0};
    Pack pack;
    if (!pack_open(&pack, argument, &errors))
        fail_msg("%s", packs_lines(&errors));
    Expedition *expedition = expedition_of_pack(&pack, argument, &errors);
    pack_free(&pack);
    assert_non_null(expedition);
    return expedition;
}

const Change *change_named(const Changes *changes, const char *name)
{
    for (int i = 0; i < changes->count; i++)
        if (strcmp(changes->items[i].name, name) == 0)
            return &changes->items[i];
    fail_msg("there is no %s", name);
    return NULL;
}
