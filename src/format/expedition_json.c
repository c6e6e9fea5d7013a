#include "format/expedition_json.h"

#include <string.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "format/level/element_library.h"
#include "format/level/form.h"
#include "format/level/thing_json.h"
#include "format/pack_json.h"
#include "json/name.h"
#include "json/patch.h"
#include "json/schema.h"

/* The keys of one change */

/* The board may have no such list yet, and so cannot be left to say that it is one. */
static bool adds_lists(const JsonAt *at, const cJSON *members[])
{
    static const FormKey lists[] = {KEY_GOALS, KEY_OBSTACLES, KEY_DROPS, KEY_TRIGGERS};
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const JsonAt list = json_child(at, members[lists[i]]);
        if (json_is_given(list.json) && !cJSON_IsArray(list.json))
            ok = json_must_be(&list, "an array of those to add");
    }
    return ok;
}

static bool read_part(const JsonAt *at, const JsonField *field, void *object)
{
    const cJSON *members[FORM_KEY_COUNT];
    *(const cJSON **)json_field_in(field, object) = at->json;
    return json_table_sort(at, &form_table, members) &&
           (field->offset != offsetof(Change, parts[CHANGE_ADD]) || adds_lists(at, members));
}

static cJSON *part_schema(const JsonField *field)
{
    (void)field;
    return json_literal("{\"type\": \"object\"}");
}

static const JsonType part_type = {.read = read_part, .schema = part_schema};

/* Gives the place of the name at `at` among `count`, which are those of `things`. */
static bool read_among(const JsonAt *at, const char *const names[], int count, const char *things,
                       int *index)
{
    char name[TEXT_SIZE(127)];
    if (!json_read_text(at, name, sizeof name))
        return false;
    for (*index = 0; *index < count; ++*index)
        if (names[*index] && strcmp(names[*index], name) == 0)
            return true;
    *index = json_find_word(name, names, (size_t)count);
    if (*index >= 0)
        return true;
    const char *meant = spelling_nearest(name, names, (size_t)count);
    return json_fault_in(at, "the pack has no %s %s%s%s%s", things, json_quote(name).text,
                         meant ? "; did you mean " : "", meant ? json_quote(meant).text : "",
                         meant ? "?" : "");
}

/* Its context is the pack. */
static bool read_boards(const JsonAt *at, const JsonField *field, void *object)
{
    const Pack *pack = at->context;
    const char *ids[BOARD_MAX];
    for (size_t i = 0; i < pack->count; i++)
        ids[i] = pack_level_id(pack, i);
    if (!json_expect_array(at, 1, BOARD_MAX, "ids of levels"))
        return false;
    bool ok = true;
    FOR_EACH_JSON (item, at) {
        int board;
        if (read_among(&item, ids, (int)pack->count, "level", &board))
            *(uint64_t *)json_field_in(field, object) |= UINT64_C(1) << board;
        else
            ok = false;
    }
    return ok;
}

static bool read_needs(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    Change *charm = object;
    const char *names[CHARM_MAX];
    int count = 0;
    FOR_EACH_JSON (other, at->parent->parent)
        names[count++] = cJSON_GetStringValue(json_member(other.json, "name"));
    if (!json_expect_array(at, 0, NEEDS_MAX, "names of charms"))
        return false;
    bool ok = true;
    FOR_EACH_JSON (item, at) {
        int needed;
        if (!read_among(&item, names, count, "charm", &needed))
            ok = false;
        else if ((size_t)needed == at->parent->index)
            ok = json_fault(&item, "is the charm itself");
        else
            charm->needs[charm->need_count++] = (uint8_t)needed;
    }
    return ok;
}

static cJSON *names_schema(const JsonField *field)
{
    return json_array_schema(json_literal("{\"type\": [\"string\", \"integer\"]}"), (int)field->min,
                             (int)field->max);
}

static const JsonType boards_type = {.read = read_boards, .schema = names_schema};
static const JsonType needs_type = {.read = read_needs, .schema = names_schema};

#define TEXT(member) #member, JSON_CHARACTERS(Change, member, json_text_type)
#define PART(verb) JSON_MEMBER(Change, parts[verb], part_type)

/* Each kind of change takes a run of these. */
/* NOLINTBEGIN(bugprone-sizeof-expression): a part is a pointer */
static const JsonField change_fields[] = {
    {"boards", JSON_MEMBER(Change, boards, boards_type), .min = 1, .max = BOARD_MAX,
     .help = "The levels that may be met there; all if absent"},
    {"set", PART(CHANGE_SET), .help = "Level keys to put in place of the board's own"},
    {"add", PART(CHANGE_ADD), .help = "Numbers to add to the board's, and items for its arrays"},
    {"times", PART(CHANGE_TIMES), .help = "Numbers to multiply the board's by"},
    {TEXT(name), .required = true, .help = "What it is called"},
    {TEXT(text), .required = true, .help = "What it does, in a sentence"},
    {TEXT(family), .help = "Charms of a family that is held are offered more often"},
    {"icon", JSON_MEMBER(Change, icon, thing_type), .help = "A cell that is its picture"},
    {"rare", JSON_SWITCH(Change, is_rare), .help = "Only a peril's route offers it"},
    {"needs", .type = &needs_type, .max = NEEDS_MAX,
     .help = "It is offered only to a player who holds one of these charms"},
};
/* NOLINTEND(bugprone-sizeof-expression) */
enum { FIELD_PARTS = 1, FIELD_NAME = 4, FIELD_FAMILY = 6 };

/* The lists */

static const JsonField expedition_fields[4];

/* By the place of its list among the expedition's keys. */
static JsonTable table_of(const JsonField *list)
{
    const size_t ends[] = {FIELD_NAME, COUNT_OF(change_fields), FIELD_FAMILY, FIELD_FAMILY};
    const size_t first = list == expedition_fields ? 0 : FIELD_PARTS;
    return (JsonTable){change_fields + first, ends[list - expedition_fields] - first};
}

static bool is_sound(const JsonAt *at, const Changes *list)
{
    const Change *change = &list->items[at->index];
    if (!*change->name || !*change->text)
        return json_fault_in(at, "\"%s\" is empty", *change->name ? "text" : "name");
    for (size_t other = 0; other < at->index; other++)
        if (json_is_word(list->items[other].name, change->name))
            return json_fault_in(at, "the name \"%s\" is given twice", change->name);
    return change->parts[CHANGE_SET] || change->parts[CHANGE_ADD] || change->parts[CHANGE_TIMES] ||
           json_fault_in(at, "it changes nothing: give it \"set\", \"add\" or \"times\"");
}

static bool read_list(const JsonAt *at, const JsonField *field, void *object)
{
    Expedition *expedition = object;
    Changes *list = json_field_in(field, object);
    if (!json_expect_array(at, (size_t)field->min, (size_t)field->max, field->name))
        return false;
    list->items = memory_new((size_t)cJSON_GetArraySize(at->json), sizeof *list->items);
    const bool has_stages = list == &expedition->stages;
    const JsonTable table = table_of(field);
    bool ok = true;
    FOR_EACH_JSON (item, at) {
        item.context = has_stages ? &expedition->pack : at->context;
        ok &= json_table_read_outer(&item, &table, &list->items[list->count++], &form_table,
                                    "\"set\", \"add\" or \"times\"") &&
              (has_stages || is_sound(&item, list));
    }
    return ok;
}

static cJSON *list_schema(const JsonField *field)
{
    const JsonTable table = table_of(field);
    return json_array_schema(json_table_schema(&table), (int)field->min, (int)field->max);
}

static const JsonType list_type = {.read = read_list, .schema = list_schema};

#define LIST(member, most) #member, JSON_MEMBER(Expedition, member, list_type), .max = (most)

static const JsonField expedition_fields[] = {
    {LIST(stages, STAGE_MAX), .min = 1, .required = true, .help = "One for each board to be won"},
    {LIST(charms, CHARM_MAX), .help = "What a won board offers, to change all later ones"},
    {LIST(perils, PERIL_MAX), .help = "What makes one route of each two harder"},
    {LIST(ranks, RANK_MAX - 1), .help = "What each rank after the first adds to every board"},
};
static const JsonTable expedition_table = JSON_TABLE(expedition_fields);

cJSON *expedition_schema(void)
{
    return json_table_schema(&expedition_table);
}

/* The whole */

/* Every key but the defaults' legend is spelled out. Patterns keep their author's characters, as a
 * change may use those too. */
static cJSON *spelled_out(const JsonAt *at, const LevelForm *defaults, const Level *level)
{
    LevelForm written, form;
    form_read(at, defaults, &written);
    written.elements.shared = NULL;
    if (!written.pattern.start.rows && !written.pattern.floor.rows) {
        written.pattern.rows = level->pattern.rows;
        written.pattern.cols = level->pattern.cols;
    }
    form_of_level(level, &written, &form);
    cJSON *json = form_to_json(&form);
    form_free(&form);
    form_free(&written);
    return json;
}

/* So that a charm can multiply them, the colours' scores are spelled out too. A board gives no
 * stars, and the moves that those ask for must not bar a change to its limit. */
static cJSON *board_json(const JsonAt *at, const LevelForm *defaults, const Level *level)
{
    cJSON *json = spelled_out(at, defaults, level), *scores = json_member(json, "colorScores");
    json_drop_member(json, json_member(json, "starMoves"));
    scores = scores ? scores : cJSON_AddObjectToObject(json, "colorScores");
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        if (!json_member(scores, hue_names[hue]))
            cJSON_AddNumberToObject(scores, hue_names[hue], 1);
    return json;
}

static void keep_boards(Expedition *expedition)
{
    LevelForm defaults = {0};
    pack_read_defaults(expedition->root, NULL, &defaults, &(Errors){0});
    const JsonAt levels = json_root(json_member(expedition->root, "levels"), NULL);
    FOR_EACH_JSON (at, &levels) {
        Level level;
        pack_read_level(&expedition->pack, at.index, &level);
        expedition->boards[at.index] = board_json(&at, &defaults, &level);
    }
    expedition->legend = defaults.pattern.legend;
}

static bool gather_icons(Expedition *expedition, const JsonAt *at)
{
    bool is_full = false;
    for (int i = 0; i < expedition->charms.count; i++) {
        Change *charm = &expedition->charms.items[i];
        if (charm->icon.piece == PIECE_HOLE)
            charm->icon.piece = PIECE_RAINBOW;
        definitions_require(&expedition->icon_elements, charm->icon.element, &is_full);
    }
    return !is_full || json_fault_in(at,
                                     "the icons of its charms can show no more than %d "
                                     "elements of the library",
                                     OWN_ELEMENT_MAX);
}

static bool read_expedition(Expedition *expedition, Errors *errors)
{
    const Pack *pack = &expedition->pack;
    if (pack->count > BOARD_MAX)
        return errors_add(errors, "an expedition can have %d levels, not %zu", BOARD_MAX,
                          pack->count);
    for (size_t i = 0; i < pack->count; i++)
        if (pack_level(pack, i).mode->id != MODE_SWAP)
            return errors_add(errors,
                              "levels[%zu] (%s): a board of an expedition must be of the "
                              "mode swap",
                              i, pack_level_id(pack, i));
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, NULL);
    element_library_add_names(&vocabulary);
    const JsonAt whole = {.json = expedition->root, .errors = errors, .context = &vocabulary};
    const JsonAt at = json_child(&whole, json_member(whole.json, "expedition"));
    if (!json_table_read(&at, &expedition_table, expedition))
        return false;
    json_drop_member(expedition->root, json_member(expedition->root, "world"));
    expedition->hash = json_hash_in_any_order(0, expedition->root);
    keep_boards(expedition);
    json_drop_member(expedition->root, json_member(expedition->root, "levels"));
    const uint64_t all = UINT64_MAX >> (BOARD_MAX - pack->count);
    for (int i = 0; i < expedition->stages.count; i++)
        if (!expedition->stages.items[i].boards)
            expedition->stages.items[i].boards = all;
    return gather_icons(expedition, &at);
}

Expedition *expedition_parse(const char *text, const char *name, Errors *errors)
{
    const char *const outer = errors->place;
    const size_t size = strlen(text);
    Expedition *expedition = memory_new(1, sizeof *expedition);
    errors->place = name;
    const bool ok =
        (size <= EXPEDITION_SIZE_MAX || errors_add(errors, "an expedition can take up 1 MiB")) &&
        pack_parse(&expedition->pack, text, size, name, errors) &&
        (expedition->pack.expedition || errors_add(errors, "it has no \"expedition\"")) &&
        (expedition->root = json_parse(text, size, name, errors)) &&
        read_expedition(expedition, errors);
    errors->place = outer;
    if (ok)
        return expedition;
    expedition_free(expedition);
    return NULL;
}

Expedition *expedition_of_pack(const Pack *pack, const char *name, Errors *errors)
{
    Expedition *expedition = expedition_parse(pack->expedition, name, errors);
    if (expedition) {
        memcpy(expedition->pack.id, pack->id, sizeof pack->id);
        memcpy(expedition->pack.title, pack->title, sizeof pack->title);
        expedition->pack.key = pack->key;
    }
    return expedition;
}
