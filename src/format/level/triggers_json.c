#include "format/level/triggers_json.h"

#include "format/level/element_json.h"
#include "game/level.h"
#include "json/schema.h"

enum { WAVE_MAX = 100, POINTS_MAX = 1000000, TIMES_MAX = 999, GRANT_MAX = 9, STEP_MAX = 100 };
enum { PER_MOVE_MAX = 99 };

static const char *const when_names[] = {"clear", "make", "hit", "wave", "move"};
static const char *const sort_names[] = {
    NULL,    "red",     "green",   "blue", "yellow",  "purple",   "orange",
    "white", "striped", "wrapped", "fish", "rainbow", "dynamite", "special",
};
_Static_assert(COUNT_OF(sort_names) == SORT_SPECIAL + 1, "each sort has a name");

#define WHOLE(member, low, high) JSON_WHOLE(Trigger, member, low, high)

static const JsonField trigger_fields[] = {
    {"when", JSON_WORD(Trigger, when, when_names), .required = true,
     .help = "What it counts: pieces cleared, specials made, elements hit, waves or moves"},
    {"of", JSON_WORD(Trigger, of, sort_names), .help = "Only pieces of this colour or kind count"},
    {"fromWave", WHOLE(from_wave, 1, WAVE_MAX), .help = "Earlier waves of a move do not count"},
    {"least", WHOLE(least, 1, SPOT_COUNT),
     .help = "Counts one for each wave that has so many, and none for any other"},
    {"every", WHOLE(effect.every, 1, 9999), .help = "Acts at each so many that it counts"},
    {"max", WHOLE(max, 1, TIMES_MAX), .help = "The most times that it acts in a game"},
    {"perMove", WHOLE(per_move, 1, PER_MOVE_MAX),
     .help = "Once it has acted so often in a move, it rests until the next"},
    {"points", WHOLE(points, 1, POINTS_MAX), .help = "Scores so many points"},
    {"multiplier", JSON_MILLIONTHS(Trigger, multiplier, 0, STEP_MAX),
     .help = "Is added to what multiplies the points of candies, which starts at 1"},
    {"moves", WHOLE(moves, 1, GRANT_MAX), .help = "Grants so many moves"},
    EFFECT_FIELDS(Trigger, effect.),
};
const JsonTable trigger_table = JSON_TABLE(trigger_fields);

static const Trigger no_trigger = {.effect = {true, .blast = EFFECT_UNSET, .radius = EFFECT_UNSET}};

static const char *trigger_fault(const Trigger *trigger)
{
    if (trigger->of && trigger->when != WHEN_CLEAR && trigger->when != WHEN_MAKE)
        return "\"of\" is for \"clear\" and \"make\"";
    if (trigger->when == WHEN_MOVE && (trigger->least || trigger->from_wave))
        return "\"least\" and \"fromWave\" are not for \"move\"";
    if (trigger->moves && !trigger->max)
        return "\"moves\" needs a \"max\", so that a game comes to an end";
    if (!trigger_does_anything(trigger))
        return "it does nothing: give it \"points\", \"multiplier\", \"moves\", \"blast\", "
               "\"line\", \"hit\" or \"place\"";
    return effect_keys_fault(&trigger->effect);
}

static bool read_trigger(const JsonAt *at, Trigger *trigger)
{
    *trigger = no_trigger;
    if (!json_table_read(at, &trigger_table, trigger))
        return false;
    const char *fault = trigger_fault(trigger);
    return !fault || json_fault_in(at, "%s", fault);
}

static bool read_triggers(const JsonAt *at, const JsonField *field, void *object)
{
    if (!json_expect_array(at, 0, TRIGGER_MAX, "triggers"))
        return false;
    Triggers triggers = {0};
    bool ok = true;
    int moves = 0;
    FOR_EACH_JSON (item, at) {
        Trigger *trigger = &triggers.items[triggers.count++];
        ok &= read_trigger(&item, trigger);
        moves += trigger->moves * trigger->max;
    }
    if (moves > MOVE_LIMIT_MAX)
        ok = json_fault(at, "can grant %d moves in all, but the most is %d", moves, MOVE_LIMIT_MAX);
    if (ok)
        *(Triggers *)json_field_in(field, object) = triggers;
    return ok;
}

static cJSON *write_triggers(const JsonField *field, const void *object)
{
    const Triggers *triggers = json_field_of(field, object);
    return json_table_write_list(&trigger_table, triggers->items, sizeof(Trigger), triggers->count,
                                 &no_trigger);
}

static cJSON *triggers_schema(const JsonField *field)
{
    (void)field;
    return json_array_schema(json_table_schema(&trigger_table), 0, TRIGGER_MAX);
}

const JsonType triggers_type = {read_triggers, write_triggers, triggers_schema};
